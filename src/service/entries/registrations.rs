//! Players ask to be entered, and whoever directs the event answers.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::enter;
use crate::event::NewEntry;
use crate::model::{
    Code, Error, EventId, LogKind, Player, PlayerId, Registration, RegistrationId, Result, fault,
};
use crate::service::core::{Context, EventPage, Note, Page, Paging, Power, now};
use crate::service::players::namesakes::{self, Identity, Matcher};
use crate::service::players::{self, PlayerDetails, PlayerView};
use crate::service::views::EntryView;
use crate::store::{self, Conn};

const MOST_WAITING: usize = 3000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"player": {"family_name": "Tamm", "given_name": "Mari", "country": "EST"}}))]
pub(crate) struct NewRegistration {
    /// Left out by a user whose account is linked to their player.
    pub player: Option<PlayerDetails>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Registration)]
pub(crate) struct RegistrationView {
    pub id: RegistrationId,
    pub created_at: DateTime<Utc>,
    /// If it came from that player's own account.
    pub player_id: Option<PlayerId>,
    pub player: PlayerDetails,
    /// Registered players of that name or a similar one, the likeliest first.
    #[schema(example = json!([]))]
    pub namesakes: Vec<PlayerView>,
    /// For the staff: the one of them whom a roster would match without asking.
    pub suggested_player_id: Option<PlayerId>,
}

/// The entry that a registration has become.
#[derive(Serialize, ToSchema)]
pub(crate) struct ApprovedEntry {
    #[serde(flatten)]
    pub entry: EntryView,
    /// If a player was registered for it: those who had that name already, or a similar one.
    #[schema(example = json!([]))]
    pub namesakes: Vec<PlayerView>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Approval {
    /// Who this is in the register. Without it, a player is registered from the details given.
    pub player_id: Option<PlayerId>,
    #[serde(default)]
    pub despite_eligibility: bool,
}

pub(in crate::service) fn views(
    conn: &mut Conn,
    waiting: Vec<Registration>,
) -> Result<Vec<RegistrationView>> {
    let mut people = Vec::new();
    for request in &waiting {
        people.push(Identity::new(PlayerDetails::deserialize(&request.details)?));
    }
    let matcher = Matcher::load(conn, &people)?;

    let mut views = Vec::new();
    for (request, person) in waiting.into_iter().zip(people) {
        let mut namesakes = Vec::new();
        let mut suggested = None;
        if request.player_id.is_none() {
            namesakes = matcher.namesakes(&person);
            suggested = namesakes::certain(&matcher.candidates(&person));
        }
        views.push(RegistrationView {
            id: request.id,
            created_at: request.created_at.and_utc(),
            player_id: request.player_id,
            player: person.details,
            namesakes,
            suggested_player_id: suggested.map(|player| player.id),
        });
    }
    Ok(views)
}

/// It needs no account.
pub(crate) fn create(
    cx: &Context<'_>,
    event: EventId,
    new: NewRegistration,
) -> Result<RegistrationView> {
    cx.pace_registration()?;
    cx.service.store.write(|conn| {
        let locked = cx.lock_event(conn, event, Power::Read)?.event;
        let waiting = store::registrations::of_event(conn, event)?;
        if !locked.settings.registration_open
            || locked.is_finished()
            || waiting.len() >= MOST_WAITING
        {
            return Err(Code::RegistrationClosed.into());
        }

        let mut request = Registration {
            id: RegistrationId::default(),
            event_id: event,
            player_id: None,
            details: Value::Null,
            created_at: now(),
        };
        if let Some(details) = new.player {
            // Only the federation can say who is a member.
            let details = PlayerDetails {
                member_until: None,
                ..details
            };
            request.details = json!(details.checked()?);
        } else {
            let player = own_player(cx, conn)?;
            if store::members::entry_of(conn, event, player.id)?.is_some() {
                return Err(
                    Code::AlreadyEntered.with(|message| message.text("name", player.name()))
                );
            }
            request.player_id = Some(player.id);
            request.details = json!(PlayerDetails::of(&player).public());
        }
        let is_same = |other: &Registration| {
            other.player_id == request.player_id && other.details == request.details
        };
        if waiting.iter().any(is_same) {
            return Err(Code::AlreadyRegistered.into());
        }

        let request = store::registrations::insert(conn, &request)?;
        let note =
            Note::new(LogKind::RegistrationReceived).after(json!({"registration_id": request.id}));
        cx.log(conn, &locked, note)?;
        let mut view = views(conn, vec![request])?.remove(0);
        // It follows from private details too, which the sender could otherwise find by trying.
        view.suggested_player_id = None;
        Ok(view)
    })
}

/// The player whose account the caller has.
pub(in crate::service) fn own_player(cx: &Context<'_>, conn: &mut Conn) -> Result<Player> {
    let required = || fault("player", "required");
    let id = cx
        .signed_in_user()
        .and_then(|user| user.player_id)
        .ok_or_else(required)?;
    store::players::find(conn, id)?.ok_or_else(required)
}

/// Only the event's organizers see private details.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<RegistrationView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Direct)?;
        let waiting = store::registrations::of_event(conn, event)?;
        let page = paging.slice(waiting, |waiting| waiting.id.0)?;
        let mut page = Page {
            items: views(conn, page.items)?,
            next_cursor: page.next_cursor,
        };
        if !access.has(Power::Own) {
            page = page.map(|view| RegistrationView {
                player: view.player.public(),
                ..view
            });
        }
        Ok(page.at(access.event.revision))
    })
}

pub(super) fn find(conn: &mut Conn, event: EventId, id: RegistrationId) -> Result<Registration> {
    store::registrations::find(conn, id)?
        .filter(|waiting| waiting.event_id == event)
        .ok_or_else(|| Error::not_found("registration", id))
}

/// Deletes a request, which is being answered.
pub(super) fn take(conn: &mut Conn, event: EventId, id: RegistrationId) -> Result<Registration> {
    let waiting = find(conn, event, id)?;
    store::registrations::delete(conn, id)?;
    Ok(waiting)
}

pub(crate) fn approve(
    cx: &Context<'_>,
    event: EventId,
    id: RegistrationId,
    approval: &Approval,
) -> Result<ApprovedEntry> {
    cx.change(event, Power::Direct, |conn, change| {
        let waiting = take(conn, event, id)?;
        let mut namesakes = Vec::new();
        let player = match approval.player_id.or(waiting.player_id) {
            Some(known) => known,
            None => {
                let details = serde_json::from_value(waiting.details)?;
                namesakes = namesakes::of(conn, &details)?;
                players::register(conn, cx.responsible_user()?.id, details)?.id
            }
        };

        let mut new = NewEntry::of_player(player, None);
        new.despite_eligibility = approval.despite_eligibility;
        let (note, entry) = enter(conn, change, new)?;
        let note = note.before(json!({"registration_id": id}));
        Ok((note, ApprovedEntry { entry, namesakes }))
    })
}

pub(crate) fn decline(cx: &Context<'_>, event: EventId, id: RegistrationId) -> Result<()> {
    cx.change_beside_state(event, Power::Direct, |conn, _| {
        take(conn, event, id)?;
        let note = Note::new(LogKind::RegistrationDeclined).before(json!({"registration_id": id}));
        Ok((note, ()))
    })
}
