//! The cases about a game, as its page links to them.

use crate::model::{DisputeId, Message, Result};
use crate::pages::ui::Ui;
use crate::service::core::{Context, Paging};
use crate::service::disputes::{self, DisputeSearch, DisputeSummary};
use crate::service::events;
use crate::service::games::board::BoardView;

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

    let event = board.game.event_id;
    let zone = events::get(cx, event)?.settings.time_zone;
    let search = DisputeSearch::default();
    let cases = Paging::all(|paging| disputes::list(cx, event, &search, paging))?;
    let is_about_game = |case: &&DisputeSummary| {
        case.pairing_id == Some(relatives.pairing)
            && case
                .game_id
                .is_none_or(|game| relatives.same_place.contains(&game))
    };
    let links = cases.iter().filter(is_about_game).map(|case| CaseLink {
        id: case.id,
        claim: shortened(&case.summary),
        state: ui.name_of("case", case.status),
        deadline: case.appeal_until.map(|until| {
            ui.say(&Message::new("game-appeal-until").text("time", ui.venue_time(&until, &zone)))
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
