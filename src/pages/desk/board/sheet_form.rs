//! Takes a scoresheet's form: shows what it holds, or saves it.

use serde::Deserialize;

use super::board_address;
use super::consent::{Proposal, result_caution};
use super::notes::{self, Colours};
use super::sheet_page::{self, Draft};
use crate::formats::games::{Letters, Options};
use crate::model::{
    Asked, GameId, KindName, Message, OwnSheet, PointName, Result, SeatName, fault,
};
use crate::pages::forms::{Outcome, Question};
use crate::pages::game::GameDisplay;
use crate::pages::own;
use crate::pages::requests::told_of_sending;
use crate::pages::ui::Ui;
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::files::game_import::reading::{self, SheetInput, SheetReading};
use crate::service::games;
use crate::service::games::edits::{self, RecordChange, RecordEdit};
use crate::service::games::scoresheet::Scoresheet;
use crate::service::requests::making;
use crate::service::views::GameView;

#[derive(Deserialize)]
pub(super) struct SheetForm {
    #[serde(default)]
    seen: String,
    /// In any notation that a game file may have.
    #[serde(default)]
    moves: String,
    kind: Option<KindName>,
    black: Option<SeatName>,
    letters: Option<Letters>,
    #[serde(default)]
    complete: bool,
    reason: Option<String>,
    #[serde(default)]
    then: Then,
    /// Without script, a click on the board sends its point.
    point: Option<PointName>,
}

#[derive(Clone, Copy, Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Then {
    /// Nothing is stored.
    #[default]
    Show,
    Save,
    /// Save, and go to the next scoresheet that is missing.
    Next,
    /// A player sends it in, for the opponent or the staff to confirm.
    Send,
}

#[derive(Deserialize)]
struct FileForm {
    letters: Option<Letters>,
    game: Option<usize>,
    encoding: Option<String>,
}

impl SheetForm {
    fn read(&self, cx: &Context<'_>, id: GameId) -> Result<SheetReading> {
        let input = SheetInput {
            content: self.moves.as_bytes(),
            options: Options {
                encoding: Some("utf-8"),
                letters: self.letters,
            },
            game: None,
            kind: self.kind.map(|kind| kind.0),
            black: self.black.map(|seat| seat.0),
            complete: self.complete,
        };
        reading::read(cx, id, &input).map_err(|error| {
            // Only a file has a field for choosing among its games.
            if error.blames("game") {
                fault("moves", "several_games")
            } else {
                error
            }
        })
    }

    pub(super) fn into_draft(mut self, cx: &Context<'_>, id: GameId) -> Draft {
        let mut reading = self.read(cx, id);
        if let (Some(point), Ok(so_far)) = (self.point, &reading) {
            self.moves = [so_far.actions.join(" "), point.0.to_string()].join(" ");
            self.letters = None;
            reading = self.read(cx, id);
        }
        Draft {
            text: self.moves,
            letters: self.letters,
            reading,
        }
    }
}

pub(super) fn take_sheet(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Outcome> {
    let sheet: SheetForm = ui.form.parse()?;
    match sheet.then {
        Then::Save | Then::Next => save(cx, ui, id, sheet),
        Then::Send => send_in(cx, ui, id, &sheet),
        Then::Show => {
            let display = GameDisplay::load(cx, ui, id)?;
            let draft = sheet.into_draft(cx, id);
            sheet_page::show_draft(cx, ui, &display, draft).map(Outcome::Page)
        }
    }
}

/// A file only fills the scoresheet in, so that it is seen on the board before it is saved.
pub(super) fn take_file(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Outcome> {
    let choices: FileForm = ui.form.parse()?;
    if ui.file_content().trim_ascii().is_empty() {
        return Err(fault("file", "choose_game_file"));
    }
    let input = SheetInput {
        content: ui.file_content(),
        options: Options {
            encoding: choices.encoding.as_deref(),
            letters: choices.letters,
        },
        game: choices.game,
        complete: true,
        ..SheetInput::default()
    };
    let reading = reading::read(cx, id, &input)?;
    let draft = Draft {
        text: reading.actions.join(" "),
        letters: None,
        reading: Ok(reading),
    };
    let display = GameDisplay::load(cx, ui, id)?;
    sheet_page::show_draft(cx, ui, &display, draft).map(Outcome::Page)
}

fn save(cx: &Context<'_>, ui: &Ui, id: GameId, sheet: SheetForm) -> Result<Outcome> {
    let stored = games::get(cx, id)?;
    let reading = sheet.read(cx, id)?;
    let disagreement = sheet_page::disagreement(ui, &stored.heading, &reading);
    if let Some(refusal) = reading.refusal {
        return Err(refusal);
    }
    let is_empty = reading.actions.is_empty();
    if is_empty && stored.state.actions.is_empty() {
        return note_black_alone(cx, &stored, sheet.black);
    }
    let black = match reading.black {
        Some(black) => black,
        None if is_empty => Seat::First,
        None => return Err(fault("black", "say_who_had_black")),
    };

    // The question below quotes a record that came meanwhile, so agreeing replaces only that one.
    let stored_record = stored.state.actions.join(" ");
    let edit = RecordEdit {
        seen: stored_record.clone(),
        change: RecordChange::Replace(Scoresheet {
            times: Vec::new(),
            version: stored.heading.version,
            black: SeatName(black),
            actions: reading.actions,
            kind: KindName(reading.kind),
            complete: sheet.complete,
            reason: sheet.reason,
        }),
    };
    let forecast = edits::forecast(cx, id, &edit)?;

    let mut cautions = Vec::new();
    if !stored_record.is_empty() && stored_record != sheet.seen {
        cautions.push(ui.with(
            "sheet-came-meanwhile",
            "moves",
            stored.state.moves.join(" "),
        ));
    }
    if is_empty {
        cautions.push(ui.with("sheet-removes-record", "count", stored.state.moves.len()));
    }
    cautions.extend(result_caution(ui, &forecast));
    cautions.extend(reading.warnings.into_iter().map(|warning| warning.detail));
    cautions.extend(disagreement);

    let proposal = Proposal {
        game: id,
        edit: &edit,
        title: ui.t("sheet-question"),
        button: ui.t(if is_empty {
            "sheet-remove"
        } else {
            "sheet-save-anyway"
        }),
        cautions,
    };
    proposal.carry_out(cx, ui, |game| {
        let address = match sheet.then {
            Then::Next => sheet_page::address_after(cx, game)?,
            Then::Save | Then::Show | Then::Send => board_address(id),
        };
        Ok(Outcome::done_and_go(told(game), address))
    })
}

fn send_in(cx: &Context<'_>, ui: &Ui, id: GameId, sheet: &SheetForm) -> Result<Outcome> {
    let game = games::get(cx, id)?;
    let reading = sheet.read(cx, id)?;
    let disagreement = sheet_page::disagreement(ui, &game.heading, &reading);
    if let Some(refusal) = reading.refusal {
        return Err(refusal);
    }
    if reading.actions.is_empty() {
        return Err(fault("moves", "empty_scoresheet"));
    }
    let black = reading
        .black
        .ok_or_else(|| fault("black", "say_who_had_black"))?;
    if let Some(caution) = disagreement {
        let question = Question::new(ui.t("sheet-question"), ui.t("send")).saying(caution);
        if question.is_open(&ui.form) {
            return Ok(Outcome::Ask(question));
        }
    }

    let sheet = OwnSheet {
        black: SeatName(black),
        actions: reading.actions,
        kind: KindName(reading.kind),
    };
    let request = making::ask(
        cx,
        game.event_id,
        Asked::Scoresheet { game_id: id, sheet },
        None,
    )?;
    Ok(Outcome::done_and_go(
        told_of_sending(&request),
        own::address_in(game.event_id),
    ))
}

/// A scoresheet without moves can still say who had Black in a game that was played.
fn note_black_alone(cx: &Context<'_>, game: &GameView, black: Option<SeatName>) -> Result<Outcome> {
    match black {
        Some(black) if game.heading.result.is_some() && game.final_black != Some(black) => {
            let told = notes::note_black(cx, game.heading.id, &Colours { black })?;
            Ok(Outcome::done(told))
        }
        _ => Err(fault("moves", "empty_scoresheet")),
    }
}

fn told(game: &GameView) -> Message {
    let heading = &game.heading;
    let id = if game.state.actions.is_empty() {
        "sheet-removed"
    } else {
        "sheet-saved"
    };
    Message::new(id)
        .text("first", heading.name_at(Seat::First))
        .text("second", heading.name_at(Seat::Second))
        .number("count", game.state.moves.len())
}
