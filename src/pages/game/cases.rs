//! The cases about a game or an entry, as their pages link to them.

use crate::model::{DisputeId, EntryId, Message, Result};
use crate::pages::ui::Ui;
use crate::service::core::{Context, Paging};
use crate::service::disputes::{self, DisputeSearch, DisputeSummary};
use crate::service::events;
use crate::service::games::board::BoardView;
use crate::service::views::EventView;

pub(in crate::pages) struct CaseLink {
    pub id: DisputeId,
    /// The start of the claim.
    pub claim: String,
    pub state: String,
    /// Until when it can be appealed, while it can.
    pub deadline: Option<String>,
}

/// A longer claim is read in its case.
const LONGEST_CLAIM: usize = 80;

/// Those that the reader may read, about this game, a game in its place, or its whole table.
pub(super) fn about(cx: &Context<'_>, ui: &Ui, board: &BoardView) -> Result<Vec<CaseLink>> {
    let relatives = &board.relatives;
    // Listing cases loads the whole event, which a page about one game otherwise does without.
    if !ui.homes.is_signed_in() || !relatives.has_cases {
        return Ok(Vec::new());
    }

    let is_about_game = |case: &DisputeSummary| {
        case.pairing_id == Some(relatives.pairing)
            && case
                .game_id
                .is_none_or(|game| relatives.same_place.contains(&game))
    };
    links(
        cx,
        ui,
        &events::get(cx, board.game.event_id)?,
        is_about_game,
    )
}

/// Those in which the entry is a party.
pub(in crate::pages) fn cases_of_entry(
    cx: &Context<'_>,
    ui: &Ui,
    event: &EventView,
    entry: EntryId,
) -> Result<Vec<CaseLink>> {
    links(cx, ui, event, |case| {
        case.parties.iter().any(|party| party.entry_id == entry)
    })
}

fn links(
    cx: &Context<'_>,
    ui: &Ui,
    event: &EventView,
    is_wanted: impl Fn(&DisputeSummary) -> bool,
) -> Result<Vec<CaseLink>> {
    let search = DisputeSearch::default();
    let cases = Paging::all(|paging| disputes::list(cx, event.id, &search, paging))?;
    let links = cases.into_iter().filter(is_wanted).map(|case| CaseLink {
        id: case.id,
        claim: shortened(&case.summary),
        state: ui.name_of("case", case.status),
        deadline: case.appeal_until.map(|until| {
            let time = ui.venue_time(&until, &event.settings.time_zone);
            ui.say(&Message::new("game-appeal-until").text("time", time))
        }),
    });
    Ok(links.collect())
}

fn shortened(claim: &str) -> String {
    if claim.chars().count() <= LONGEST_CLAIM {
        return claim.to_owned();
    }
    format!("{claim:.LONGEST_CLAIM$}…")
}
