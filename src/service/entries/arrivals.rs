//! Entering one person at the desk, once everything that is in doubt about them has been answered.

use serde::Serialize;
use serde_json::json;

use super::newcomers::{NewDetails, Newcomer, Shortfall, Source};
use super::{enter, registrations};
use crate::event::{Entrance, EntryDetails, NewEntry};
use crate::model::{EntryId, EventId, Gender, LogKind, PlayerId, Result};
use crate::service::core::{Access, Context, EventChange, Note, Power};
use crate::service::players::{PlayerView, namesakes};
use crate::service::views::EntryView;
use crate::store::{self, Conn};

/// Who someone is, if the register has players of such a name.
#[derive(Clone, Copy)]
pub(crate) enum Who {
    Known(PlayerId),
    New,
}

pub(crate) struct Arrival {
    pub source: Source,
    pub who: Option<Who>,
    pub birth_year: Option<i32>,
    pub gender: Option<Gender>,
    pub despite_eligibility: bool,
    pub first_round: Option<i32>,
    pub checked_in: bool,
}

/// What must be answered before someone is entered.
pub(crate) enum Doubt {
    WhoIsIt {
        name: String,
        candidates: Vec<Namesake>,
    },
    Eligibility(Shortfall),
    /// Every round is published, so they could only join this one.
    LastRound {
        name: String,
        round: i32,
    },
}

pub(crate) struct Namesake {
    pub player: PlayerView,
    pub is_entered: bool,
}

#[derive(Serialize)]
pub(crate) struct Arrived {
    pub entry: EntryView,
    pub was_entered_before: bool,
    pub new_details: NewDetails,
}

/// The first thing that `admit` still needs to be told.
pub(crate) fn doubt(cx: &Context<'_>, event: EventId, arrival: &Arrival) -> Result<Option<Doubt>> {
    cx.read(|conn| {
        let snapshot = cx.snapshot_within(conn, event, Power::Direct)?;
        let is_entered = |player: PlayerId| snapshot.state.roster.entry_of(player).is_some();
        let newcomer = arrival.newcomer(conn, &snapshot.access)?;
        let name = newcomer.name();

        if let Some(player) = &newcomer.player {
            if is_entered(player.id) {
                return Ok(None);
            }
        } else if arrival.who.is_none() {
            let mut candidates = Vec::new();
            for player in namesakes::candidates(conn, &newcomer.offered)? {
                let is_entered = is_entered(player.id);
                candidates.push(Namesake { player, is_entered });
            }
            if !candidates.is_empty() {
                return Ok(Some(Doubt::WhoIsIt { name, candidates }));
            }
        }

        if !arrival.despite_eligibility
            && let Some(shortfall) = newcomer.shortfall(cx, conn, &snapshot.access)?
        {
            return Ok(Some(Doubt::Eligibility(shortfall)));
        }
        Ok(match snapshot.state.entrance() {
            Entrance::LastRoundOnly { round } if arrival.first_round.is_none() => {
                Some(Doubt::LastRound { name, round })
            }
            _ => None,
        })
    })
}

/// Registers or completes the player, enters them and answers their registration, or does none of it.
pub(crate) fn admit(cx: &Context<'_>, event: EventId, arrival: &Arrival) -> Result<Arrived> {
    cx.write(|conn| {
        let access = cx.access(conn, event, Power::Direct)?;
        let newcomer = arrival.newcomer(conn, &access)?;
        let (player, new_details) = newcomer.put_in_register(cx, conn, &access)?;
        if let Some(entry) = store::members::entry_of(conn, event, player)? {
            let entry = arrive_again(cx, conn, event, entry, &newcomer, arrival)?;
            return Ok(Arrived {
                entry,
                was_entered_before: true,
                new_details,
            });
        }

        let mut change = cx.begin_change(conn, event, Power::Direct)?;
        let new = NewEntry {
            despite_eligibility: arrival.despite_eligibility,
            first_round: arrival.first_round,
            checked_in: arrival.checked_in,
            ..NewEntry::of_player(player, None)
        };
        let (mut note, entry) = enter(conn, &mut change, new)?;
        if let Some(id) = newcomer.registration {
            registrations::take(conn, event, id)?;
            note = note.before(json!({"registration_id": id}));
        }
        change.finish(conn, note)?;
        Ok(Arrived {
            entry,
            was_entered_before: false,
            new_details,
        })
    })
}

/// Someone who is entered already needs no second entry. Their registration is closed, or they are
/// checked in.
fn arrive_again(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
    entry: EntryId,
    newcomer: &Newcomer,
    arrival: &Arrival,
) -> Result<EntryView> {
    let mut change = cx.begin_change(conn, event, Power::Direct)?;
    let note = match newcomer.registration {
        Some(id) => {
            registrations::take(conn, event, id)?;
            Note::new(LogKind::RegistrationDeclined).before(json!({"registration_id": id}))
        }
        None => check_in_if_asked(&mut change, entry, arrival)?,
    };
    change.finish(conn, note)?;
    change.entry_view(entry)
}

fn check_in_if_asked(change: &mut EventChange<'_>, id: EntryId, arrival: &Arrival) -> Result<Note> {
    let state = change.state();
    state.event.require_unfinished()?;
    let mut details = EntryDetails::of(state, state.roster.entry(id)?);
    let before = json!(details);
    details.checked_in |= arrival.checked_in;
    change.edit().set_entry_details(id, &details)?;
    Ok(Note::new(LogKind::EntryChanged)
        .entry(id)
        .changed(before, json!(details)))
}

impl Arrival {
    fn newcomer(&self, conn: &mut Conn, access: &Access) -> Result<Newcomer> {
        let mut newcomer = Newcomer::load(conn, access, &self.source)?;
        if let Some(Who::Known(player)) = self.who {
            newcomer.identify(conn, player)?;
        }
        newcomer.add(self.birth_year, self.gender)?;
        Ok(newcomer)
    }
}
