//! Named tokens for programs, each limited to one event and one role.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{
    ApiToken, Code, EntryId, Error, EventId, Faults, LogKind, Result, StaffRole, TokenId, UserId,
    UserRole, digest,
};
use crate::service::core::{Caller, Context, EventPage, Note, Paging, Power, now, random_secret};
use crate::store::{self, Conn};

pub(super) const PREFIX: &str = "tengen_";

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"role": "scorer"}))]
pub(crate) struct NewApiToken {
    /// The log shows it beside each change.
    #[schema(example = "Live boards", min_length = 1, max_length = 100)]
    pub name: String,
    /// Any but `organizer`. A `viewer` reads what is published, with the moves undelayed. `committee`
    /// also reads drafts, the log and cases. A `mirror` lets a hall keep this event as its copy.
    pub role: StaffRole,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ApiToken)]
pub(crate) struct ApiTokenView {
    pub id: TokenId,
    #[schema(example = "Live boards")]
    pub name: String,
    pub role: StaffRole,
    /// Who made it. It works only while they organize the event.
    pub user_id: UserId,
    pub created_at: DateTime<Utc>,
    /// Send it as `Authorization: Bearer …`. It is given only once, when it is made.
    pub token: Option<String>,
}

fn view(token: ApiToken) -> ApiTokenView {
    ApiTokenView {
        id: token.id,
        name: token.name,
        role: token.role,
        user_id: token.user_id,
        created_at: token.created_at.and_utc(),
        token: None,
    }
}

/// What the token of a request is good for.
#[derive(Serialize, ToSchema)]
pub(crate) struct Bearer {
    /// `api_token`, `link` for an entry's link, or `sign_in` for a user's access token. More may be added.
    #[schema(example = "api_token")]
    pub kind: &'static str,
    /// The one event that an API token or a link works in.
    #[schema(example = 1)]
    pub event_id: Option<EventId>,
    /// An API token's role there.
    pub role: Option<StaffRole>,
    /// An API token's name.
    #[schema(example = "Live boards")]
    pub name: Option<String>,
    /// A link's entry.
    pub entry_id: Option<EntryId>,
}

pub(crate) fn bearer(cx: &Context<'_>) -> Result<Bearer> {
    cx.require_caller()?;
    let token = cx.api_token();
    let link = cx.entry_link();
    let (kind, event_id) = match (token, link) {
        (Some(token), _) => ("api_token", Some(token.event_id)),
        (None, Some(link)) => ("link", Some(link.event_id)),
        (None, None) => ("sign_in", None),
    };
    Ok(Bearer {
        kind,
        event_id,
        role: token.map(|token| token.role),
        name: token.map(|token| token.name.clone()),
        entry_id: link.map(|link| link.entry_id),
    })
}

/// Who asks with this token. It works only while its maker is an admin or organizes its event.
pub(super) fn caller(conn: &mut Conn, secret: &str) -> Result<Caller> {
    let token = store::api_tokens::with_secret(conn, &digest(secret))?.ok_or(Code::InvalidToken)?;
    let role = store::staff::role_of(conn, token.event_id, token.user_id)?;
    let user = store::users::find(conn, token.user_id)?.ok_or(Code::InvalidToken)?;

    let owns_event = role == Some(StaffRole::Organizer) || user.role == UserRole::Admin;
    if user.disabled || !owns_event {
        return Err(Code::InvalidToken.into());
    }
    Ok(Caller {
        user,
        sign_in_hash: String::new(),
        token: Some(token),
    })
}

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: NewApiToken) -> Result<ApiTokenView> {
    let NewApiToken { mut name, role } = new;
    cx.change_beside_state(event, Power::Own, |conn, _| {
        let existing = store::api_tokens::of_event(conn, event)?.len();
        let mut faults = Faults::default();
        faults.line("name", &mut name, 100);
        faults.require(role != StaffRole::Organizer, "role", "not_for_tokens");
        faults.at_most("name", existing + 1, 1000);
        faults.finish()?;

        let secret = format!("{PREFIX}{}", random_secret());
        let token = ApiToken {
            id: TokenId::default(),
            event_id: event,
            user_id: cx.require_signed_in_user()?.id,
            name,
            role,
            secret_hash: digest(&secret),
            created_at: now(),
        };
        let mut made = view(store::api_tokens::insert(conn, &token)?);
        made.token = Some(secret);

        let note = Note::new(LogKind::TokenCreated).after(json!({"name": made.name, "role": role}));
        Ok((note, made))
    })
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<ApiTokenView>> {
    cx.read(|conn| {
        let revision = cx.access(conn, event, Power::Own)?.event.revision;
        let tokens = store::api_tokens::of_event(conn, event)?;
        let page = paging.slice(tokens, |token| token.id.0)?;
        Ok(page.map(view).at(revision))
    })
}

pub(crate) fn revoke(cx: &Context<'_>, event: EventId, id: TokenId) -> Result<()> {
    cx.change_beside_state(event, Power::Own, |conn, _| {
        let token = store::api_tokens::find(conn, id)?
            .filter(|token| token.event_id == event)
            .ok_or_else(|| Error::not_found("token", id))?;
        store::api_tokens::delete(conn, id)?;

        let before = json!({"name": token.name, "role": token.role});
        Ok((Note::new(LogKind::TokenRevoked).before(before), ()))
    })
}
