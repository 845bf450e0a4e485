//! A knockout or a match, as it is drawn.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Error, EventId, PairingId, Result};
use crate::service::core::{Context, Power};
use crate::service::entries::EntryName;
use crate::service::sheet::{Sheet, Table};
use crate::tournament::Points;
use crate::tournament::knockout::{Slot, Tie};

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
    let sheet = cx.sheet(event, Power::Read)?;
    if !sheet.has_bracket() {
        return Err(Error::not_found("bracket", event));
    }
    let round = |(index, ties): (usize, &Vec<Tie>)| {
        let table = |place| {
            sheet
                .tie_table(index, place)
                .filter(|_| index < sheet.published().len())
        };
        BracketRound {
            number: index as i32 + 1,
            matches: ties
                .iter()
                .enumerate()
                .map(|(place, tie)| view(&sheet, tie, table(place)))
                .collect(),
        }
    };
    Ok(BracketView {
        revision: sheet.event.revision,
        rounds: sheet
            .bracket(sheet.last_published())
            .0
            .iter()
            .enumerate()
            .map(round)
            .collect(),
    })
}

fn view(sheet: &Sheet, tie: &Tie, table: Option<&Table>) -> BracketMatch {
    let [upper, lower] = tie.seated.map(|slot| {
        let entry = slot.entrant().map(|place| sheet.roster.entries[place].id);
        let points = table
            .filter(|table| table.games.iter().any(|game| game.result().is_some()))
            .map(|table| {
                let points = sheet.points_at(table);
                if table.pairing.first_entry_id == entry {
                    points.first
                } else {
                    points.second
                }
            });
        BracketSlot {
            entry: entry.map(|id| sheet.roster.entry_name(id)),
            empty: slot == Slot::Empty,
            points,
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
