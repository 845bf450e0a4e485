//! The page on which a paper scoresheet is copied. Script reads its answers too, to follow the typing.

use askama::Template;

use super::scoresheet_address;
use super::sheet_form::SheetForm;
use crate::event::{NumberedMove, numbered_moves};
use crate::formats::games::Letters;
use crate::model::{Message, Result, ResultSource};
use crate::pages::forms::{Choice, plainly};
use crate::pages::game::{GameDisplay, grid, verdict};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::render::diagram::Diagram;
use crate::rules::{Colour, Point, RecordKind, Seat, Wins};
use crate::service::core::{Context, Paging};
use crate::service::events;
use crate::service::files::game_import::reading::{self, SheetInput, SheetReading};
use crate::service::games::{self, GameSearch, RecordFilter};
use crate::service::views::{EventView, GameHeading, GameView};
use crate::tournament::GameResult;

/// A scoresheet that is not saved yet.
pub(super) struct Draft {
    pub text: String,
    pub letters: Option<Letters>,
    pub reading: Result<SheetReading>,
}

#[derive(Template)]
#[template(path = "desk/board/scoresheet.html")]
struct SheetPage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: &'a GameDisplay<'a>,
    draft: Draft,
    empty_board: String,
    /// How many other games have a result and no record.
    others_missing: usize,
}

/// One point of the board, with the stone that the draft has on it.
struct SheetCell {
    point: Point,
    stone: Option<NumberedMove>,
    is_refused: bool,
}

impl SheetPage<'_> {
    fn reading(&self) -> Option<&SheetReading> {
        self.draft.reading.as_ref().ok()
    }

    fn actions(&self) -> &[String] {
        self.reading().map_or(&[], |reading| &reading.actions)
    }

    /// The place of the action that the rules refuse, counted from 1, or else 0.
    fn refused_place(&self) -> usize {
        let refusal = self.reading().and_then(|reading| reading.refusal.as_ref());
        refusal
            .and_then(|error| error.details().action)
            .unwrap_or(0)
    }

    fn cells(&self) -> Vec<SheetCell> {
        let moves = numbered_moves(self.actions());
        let cell = |point| {
            let stone = moves.iter().rfind(|played| played.point == Some(point));
            SheetCell {
                point,
                stone: stone.copied(),
                is_refused: stone.is_some_and(|stone| stone.place == self.refused_place()),
            }
        };
        grid().map(cell).collect()
    }

    /// The result that stands, to be held against the paper.
    fn result(&self) -> String {
        let heading = &self.display.game().heading;
        match heading.result {
            Some(result) => self.ui.say(&verdict(heading, result)),
            None => self.ui.t("game-without-result"),
        }
    }

    /// The record that was there when the page was first opened.
    fn seen(&self) -> String {
        match self.ui.form.get("seen") {
            Some(seen) => seen.to_owned(),
            None => self.display.record(),
        }
    }

    fn kind(&self) -> String {
        match self.reading() {
            Some(reading) => reading.kind.to_string(),
            None => self.ui.form.get("kind").unwrap_or_default().to_owned(),
        }
    }

    fn kinds(&self) -> Vec<RecordKind> {
        let mut kinds = vec![RecordKind::StonesOnly, RecordKind::Full];
        if self.display.board.rights.may_let_irregularity_stand {
            kinds.push(RecordKind::Irregular);
        }
        kinds
    }

    fn black(&self) -> String {
        match self.reading() {
            Some(reading) => reading
                .black
                .map(|seat| seat.to_string())
                .unwrap_or_default(),
            None => self.ui.form.get("black").unwrap_or_default().to_owned(),
        }
    }

    fn players(&self) -> Vec<Choice> {
        let choice = |seat| Choice::new(seat, self.display.name_at(seat));
        [Seat::First, Seat::Second].map(choice).to_vec()
    }

    /// Whether the text could have its columns lettered in two ways, or is said to.
    fn asks_for_letters(&self) -> bool {
        self.draft.letters.is_some() || self.is_doubtful()
    }

    fn is_doubtful(&self) -> bool {
        let refusal = self.draft.reading.as_ref().err();
        refusal.is_some_and(|error| error.blames("letters"))
    }

    /// Only a win that must be claimed depends on whether the game went on.
    fn asks_if_complete(&self) -> bool {
        self.display.game().state.wins.0 == Wins::Claimed
    }

    fn starts_complete(&self) -> bool {
        is_complete(self.display)
    }

    /// Why the draft could not be saved as it is.
    fn problem(&self) -> Option<String> {
        // A refused form says the same.
        if self.ui.refusal.is_some() {
            return None;
        }
        let error = match &self.draft.reading {
            Ok(reading) => reading.refusal.as_ref()?,
            Err(error) => error,
        };
        let message = match error.details().faults.first() {
            Some(fault) => fault.message.clone(),
            None => error.message(),
        };
        Some(self.ui.say(&plainly(message)))
    }

    fn warnings(&self) -> Vec<String> {
        let Some(reading) = self.reading() else {
            return Vec::new();
        };
        let heading = &self.display.game().heading;
        let of_file = reading
            .warnings
            .iter()
            .map(|warning| warning.detail.clone());
        of_file
            .chain(disagreement(self.ui, heading, reading))
            .collect()
    }

    /// How the moves end the game, if they do.
    fn ending(&self) -> Option<String> {
        Some(self.ui.say(&Message::from(self.reading()?.outcome?)))
    }
}

/// Whether the game was played and its scoresheet is still to be copied.
pub(super) fn is_awaited(display: &GameDisplay<'_>) -> bool {
    !display.has_record() && was_played(&display.game().heading)
}

fn was_played(game: &GameHeading) -> bool {
    game.result.is_some_and(|result| result.first.is_played())
}

/// A record that is still growing must not have its last move claimed for it.
fn is_complete(display: &GameDisplay<'_>) -> bool {
    let game = display.game();
    !display.has_record() || game.state.outcome.is_some() || game.heading.result.is_some()
}

/// Warns if the moves give another result than the one that was entered, and that will stand.
pub(super) fn disagreement(ui: &Ui, game: &GameHeading, reading: &SheetReading) -> Option<String> {
    let standing = game
        .result
        .filter(|_| game.result_source != Some(ResultSource::Record))?;
    let black = reading.black?;
    let winner = reading.outcome?.winner.map(|colour| match colour {
        Colour::Black => black,
        Colour::White => !black,
    });
    let shown = GameResult::won_by(winner);
    let message = Message::new("sheet-disagrees")
        .part("shown", verdict(game, shown))
        .part("standing", verdict(game, standing));
    (shown != standing).then(|| ui.say(&message))
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, display: GameDisplay<'_>) -> Result<Reply> {
    let id = display.game().heading.id;
    let sent = ui
        .form
        .parse::<SheetForm>()
        .ok()
        .filter(|_| ui.form.action() == "sheet");
    let draft = match sent {
        Some(sheet) => sheet.into_draft(cx, id),
        None => stored_draft(cx, &display),
    };
    show_draft(cx, ui, &display, draft)
}

fn stored_draft(cx: &Context<'_>, display: &GameDisplay<'_>) -> Draft {
    let game = display.game();
    let text = reading::as_on_paper(&display.board).join(" ");
    let black = if display.has_record() {
        Some(game.state.black)
    } else {
        game.final_black
    };
    let input = SheetInput {
        content: text.as_bytes(),
        kind: display.has_record().then_some(game.state.kind.0),
        black: black.map(|seat| seat.0),
        complete: is_complete(display),
        ..SheetInput::default()
    };
    Draft {
        reading: reading::read(cx, game.heading.id, &input),
        letters: None,
        text,
    }
}

pub(super) fn show_draft(
    cx: &Context<'_>,
    ui: &Ui,
    display: &GameDisplay<'_>,
    draft: Draft,
) -> Result<Reply> {
    page(&SheetPage {
        ui,
        event: events::get(cx, display.game().event_id)?,
        empty_board: Diagram::default().svg(&ui.t("scoresheet")),
        others_missing: missing_after(cx, display.game())?.len(),
        display,
        draft,
    })
}

/// The other games that have a result and no record, from the next table on and then from the first.
fn missing_after(cx: &Context<'_>, game: &GameView) -> Result<Vec<GameHeading>> {
    let search = GameSearch {
        record: Some(RecordFilter::Missing),
        ..GameSearch::default()
    };
    let unrecorded = Paging::all(|paging| games::list(cx, game.event_id, &search, paging))?;
    let mut missing: Vec<GameHeading> = unrecorded
        .into_iter()
        .map(|other| other.heading)
        .filter(|other| other.id != game.heading.id && was_played(other))
        .collect();

    let place = |game: &GameHeading| [game.round, game.table, game.board, game.sequence];
    missing.sort_by_key(|other| (place(other) < place(&game.heading), place(other)));
    Ok(missing)
}

/// The next scoresheet that is missing, or the list of records if there is none.
pub(super) fn address_after(cx: &Context<'_>, game: &GameView) -> Result<String> {
    Ok(match missing_after(cx, game)?.first() {
        Some(next) => scoresheet_address(next.id),
        None => format!("/desk/events/{}/records", game.event_id),
    })
}
