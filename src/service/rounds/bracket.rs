//! A knockout or a match, as it is drawn.

use serde::Serialize;
use utoipa::ToSchema;

use crate::event::{EventState, Table};
use crate::model::{EntryId, Error, EventId, PairingId, Result};
use crate::service::core::{Context, Power};
use crate::service::views::EntryName;
use crate::tournament::Points;
use crate::tournament::knockout::{Bracket, Slot, Tie};

#[derive(Serialize, ToSchema)]
#[schema(as = Bracket)]
pub(crate) struct BracketView {
    /// The event's revision when this was read.
    pub revision: i64,
    /// All of them, paired or not.
    pub rounds: Vec<BracketRound>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct BracketRound {
    pub number: i32,
    /// From the top. The winners of two neighbours meet in the next round.
    pub matches: Vec<BracketMatch>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct BracketMatch {
    /// Once its round is published.
    pub pairing_id: Option<PairingId>,
    pub third_place: bool,
    /// Whether a corrected result says that others belong here, though it has begun.
    pub outdated: bool,
    pub upper: BracketSlot,
    pub lower: BracketSlot,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct BracketSlot {
    pub entry: Option<EntryName>,
    /// Whether nobody will come: after a bye in the draw, or a double forfeit.
    pub empty: bool,
    pub points: Option<Points>,
    pub won: bool,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<BracketView> {
    let state = cx.snapshot(event, Power::Read)?.state;
    if !state.has_bracket() {
        return Err(Error::not_found("bracket", event));
    }

    let Bracket(ties_by_round) = state.bracket(state.last_published());
    let mut rounds = Vec::new();
    for (index, ties) in ties_by_round.iter().enumerate() {
        let published = state.published().get(index);
        let matches = ties.iter().enumerate().map(|(place, tie)| {
            let table = published.and_then(|paired| paired.table_in_bracket(place));
            match_view(&state, tie, table)
        });
        rounds.push(BracketRound {
            number: index as i32 + 1,
            matches: matches.collect(),
        });
    }
    Ok(BracketView {
        revision: state.event.revision,
        rounds,
    })
}

fn match_view(state: &EventState, tie: &Tie, table: Option<&Table>) -> BracketMatch {
    let [upper, lower] = tie.seated.map(|slot| {
        let entry = slot.entrant().map(|place| state.roster.id_at(place));
        BracketSlot {
            entry: entry.map(|id| EntryName::of(&state.roster, id)),
            empty: slot == Slot::Empty,
            points: table.and_then(|table| points_so_far(state, table, entry)),
            won: entry.is_some() && slot == tie.winner,
        }
    });
    BracketMatch {
        pairing_id: table.map(|table| table.pairing.id),
        third_place: tie.is_for_third_place,
        outdated: tie.is_outdated(),
        upper,
        lower,
    }
}

/// `None` until a game of the match has a result.
fn points_so_far(state: &EventState, table: &Table, entry: Option<EntryId>) -> Option<Points> {
    if table.games.iter().all(|game| game.result().is_none()) {
        return None;
    }
    let points = table.points(state.settings().scoring);
    Some(if table.pairing.first_entry_id == entry {
        points.first
    } else {
        points.second
    })
}
