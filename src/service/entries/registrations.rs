//! Players ask to be entered, and whoever directs the event answers.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{EntryView, NewEntry, enter};
use crate::model::{
    Code, Error, EventId, LogKind, PlayerId, Registration, RegistrationId, Result, fault,
    printed_name,
};
use crate::service::core::{Context, EventPage, Note, Paging, Power, now};
use crate::service::players::{self, PlayerDetails, PlayerView};
use crate::store::{self, Conn, members, registrations};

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
    /// Players of that name who are in the register already.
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

fn view(conn: &mut Conn, waiting: Registration) -> Result<RegistrationView> {
    let player: PlayerDetails = serde_json::from_value(waiting.details)?;
    let namesakes = store::players::named(
        conn,
        &printed_name(&player.family_name, player.given_name.as_deref()),
    )?;
    let namesakes = namesakes
        .into_iter()
        .filter(|_| waiting.player_id.is_none())
        .map(players::view);
    let (id, created_at, player_id) = (waiting.id, waiting.created_at.and_utc(), waiting.player_id);
    Ok(RegistrationView {
        id,
        created_at,
        player_id,
        player,
        namesakes: namesakes.collect(),
    })
}

/// It needs no account.
pub(crate) fn create(
    cx: &Context<'_>,
    event: EventId,
    new: NewRegistration,
) -> Result<RegistrationView> {
    cx.pace_registration()?;
    cx.service.store.write(|conn| {
        cx.change_within(conn, event, Power::Read, |conn, access| {
            let waiting = registrations::of_event(conn, event)?;
            if !access.event.settings.registration_open
                || access.is_finished()
                || waiting.len() >= MOST_WAITING
            {
                return Err(Code::RegistrationClosed.into());
            }
            let (player_id, details) =
                match (new.player, cx.reader().and_then(|user| user.player_id)) {
                    (Some(details), _) => (None, details.checked()?),
                    (None, own) => {
                        let player = own
                            .map(|id| store::players::find(conn, id))
                            .transpose()?
                            .flatten();
                        let player = player.ok_or_else(|| fault("player", "required"))?;
                        if members::entry_of(conn, event, player.id)?.is_some() {
                            return Err(Code::AlreadyEntered
                                .with(|message| message.text("name", player.name())));
                        }
                        (own, PlayerDetails::of(&player).public())
                    }
                };
            let details = json!(details);
            if waiting
                .iter()
                .any(|other| other.player_id == player_id && other.details == details)
            {
                return Err(Code::AlreadyRegistered.into());
            }
            let request = Registration {
                id: RegistrationId::default(),
                event_id: event,
                player_id,
                details,
                created_at: now(),
            };
            let request = registrations::insert(conn, &request)?;
            Ok((
                Note::new(LogKind::RegistrationReceived)
                    .after(json!({"registration_id": request.id})),
                view(conn, request)?,
            ))
        })
    })
}

/// Only the event's organizers see private details.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<RegistrationView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Direct)?;
        let shown = |view: RegistrationView| {
            if access.has(Power::Own) {
                view
            } else {
                RegistrationView {
                    player: view.player.public(),
                    ..view
                }
            }
        };
        let page = paging.slice(registrations::of_event(conn, event)?, |waiting| {
            waiting.id.0
        })?;
        Ok(page
            .try_map(|waiting| view(conn, waiting).map(shown))?
            .at(access.event.revision))
    })
}

fn take(conn: &mut Conn, event: EventId, id: RegistrationId) -> Result<Registration> {
    let waiting = registrations::find(conn, id)?.filter(|waiting| waiting.event_id == event);
    let waiting = waiting.ok_or_else(|| Error::not_found("registration", id))?;
    registrations::delete(conn, id)?;
    Ok(waiting)
}

pub(crate) fn approve(
    cx: &Context<'_>,
    event: EventId,
    id: RegistrationId,
    approval: &Approval,
) -> Result<EntryView> {
    cx.change(event, Power::Direct, |conn, access| {
        let waiting = take(conn, event, id)?;
        let player_id = match approval.player_id.or(waiting.player_id) {
            Some(known) => known,
            None => {
                players::register(
                    conn,
                    cx.person()?.id,
                    serde_json::from_value(waiting.details)?,
                )?
                .id
            }
        };
        let (note, entry) = enter(
            conn,
            access,
            NewEntry {
                despite_eligibility: approval.despite_eligibility,
                ..NewEntry::of_player(player_id, None)
            },
        )?;
        Ok((note.before(json!({"registration_id": id})), entry))
    })
}

pub(crate) fn decline(cx: &Context<'_>, event: EventId, id: RegistrationId) -> Result<()> {
    cx.change(event, Power::Direct, |conn, _| {
        take(conn, event, id)?;
        Ok((
            Note::new(LogKind::RegistrationDeclined).before(json!({"registration_id": id})),
            (),
        ))
    })
}
