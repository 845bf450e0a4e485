//! Named tokens for programs, each limited to one event and one role.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{
    ApiToken, Code, Error, EventId, Faults, LogKind, Result, StaffRole, TokenId, UserId, UserRole,
    digest,
};
use crate::service::core::{Caller, Context, EventPage, Note, Paging, Power, now, random_secret};
use crate::store::{Conn, api_tokens, staff, users};

pub(super) const PREFIX: &str = "tengen_";

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"role": "scorer"}))]
pub(crate) struct NewApiToken {
    /// The log shows it beside each change.
    #[schema(example = "Live boards", min_length = 1, max_length = 100)]
    pub name: String,
    /// Any but `organizer`. `committee` only reads.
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

fn view(
    ApiToken {
        id,
        name,
        role,
        user_id,
        created_at,
        ..
    }: ApiToken,
) -> ApiTokenView {
    ApiTokenView {
        id,
        name,
        role,
        user_id,
        created_at: created_at.and_utc(),
        token: None,
    }
}

pub(super) fn caller(conn: &mut Conn, secret: &str) -> Result<Caller> {
    let token = api_tokens::with_secret(conn, &digest(secret))?.ok_or(Code::InvalidToken)?;
    let organizes =
        staff::role_of(conn, token.event_id, token.user_id)? == Some(StaffRole::Organizer);
    let user = users::find(conn, token.user_id)?
        .filter(|user| !user.disabled && (organizes || user.role == UserRole::Admin));
    Ok(Caller {
        user: user.ok_or(Code::InvalidToken)?,
        sign_in_hash: String::new(),
        token: Some(token),
    })
}

pub(crate) fn create(
    cx: &Context<'_>,
    event: EventId,
    NewApiToken { mut name, role }: NewApiToken,
) -> Result<ApiTokenView> {
    cx.change_beside_state(event, Power::Own, |conn, _| {
        let mut faults = Faults::default();
        faults.line("name", &mut name, 100);
        faults.require(role != StaffRole::Organizer, "role", "not_for_tokens");
        faults.at_most("name", api_tokens::of_event(conn, event)?.len() + 1, 1000);
        faults.finish()?;
        let (secret, user_id) = (
            format!("{PREFIX}{}", random_secret()),
            cx.require_signed_in_user()?.id,
        );
        let token = ApiToken {
            id: TokenId::default(),
            event_id: event,
            user_id,
            name,
            role,
            secret_hash: digest(&secret),
            created_at: now(),
        };
        let made = view(api_tokens::insert(conn, &token)?);
        let note = Note::new(LogKind::TokenCreated).after(json!({"name": made.name, "role": role}));
        Ok((
            note,
            ApiTokenView {
                token: Some(secret),
                ..made
            },
        ))
    })
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<ApiTokenView>> {
    cx.read(|conn| {
        let revision = cx.access(conn, event, Power::Own)?.event.revision;
        Ok(paging
            .slice(api_tokens::of_event(conn, event)?, |token| token.id.0)?
            .map(view)
            .at(revision))
    })
}

pub(crate) fn revoke(cx: &Context<'_>, event: EventId, id: TokenId) -> Result<()> {
    cx.change_beside_state(event, Power::Own, |conn, _| {
        let token = api_tokens::find(conn, id)?.filter(|token| token.event_id == event);
        let token = token.ok_or_else(|| Error::not_found("token", id))?;
        api_tokens::delete(conn, id)?;
        Ok((
            Note::new(LogKind::TokenRevoked)
                .before(json!({"name": token.name, "role": token.role})),
            (),
        ))
    })
}
