//! Taking several moves back at once.

use askama::Template;
use serde::Deserialize;

use super::board_address;
use super::consent::{Proposal, result_caution};
use crate::model::{GameId, Message, Result, fault};
use crate::pages::forms::Outcome;
use crate::pages::game::GameDisplay;
use crate::pages::move_picker::{MovePicker, consequence};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::events;
use crate::service::games::edits::{self, RecordChange, RecordEdit};
use crate::service::views::{EventView, GameView};

#[derive(Template)]
#[template(path = "desk/board/take_back.html")]
struct TakeBackPage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: &'a GameDisplay<'a>,
    picker: MovePicker<'a>,
}

#[derive(Deserialize)]
struct TakeBack {
    #[serde(default)]
    seen: String,
    /// The last move that stays.
    moves: Option<usize>,
}

pub(super) fn is_possible(display: &GameDisplay<'_>) -> bool {
    display.board.rights.may_correct && display.has_record() && !display.game().record_flagged
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, display: GameDisplay<'_>) -> Result<Reply> {
    let game = display.game();
    page(&TakeBackPage {
        ui,
        event: events::get(cx, game.event_id)?,
        picker: MovePicker::new(ui, "moves", &game.state.actions, ui.form.number("moves")),
        display: &display,
    })
}

pub(super) fn act(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Outcome> {
    let request: TakeBack = ui.form.parse()?;
    let kept = request.moves.ok_or_else(|| fault("moves", "pick_a_move"))?;
    let edit = RecordEdit {
        seen: request.seen,
        change: RecordChange::KeepMoves(kept),
    };
    let forecast = edits::forecast(cx, id, &edit)?;

    let mut cautions = Vec::from_iter(result_caution(ui, &forecast));
    if kept == 0 || !cautions.is_empty() {
        let total = forecast.before.state.moves.len();
        cautions.insert(0, ui.say(&consequence(kept, total)));
    }
    let proposal = Proposal {
        game: id,
        edit: &edit,
        title: ui.t("take-back-question"),
        button: ui.t("take-back"),
        cautions,
    };
    proposal.carry_out(cx, ui, |game| {
        Ok(Outcome::done_and_go(told(game), board_address(id)))
    })
}

pub(super) fn told(game: &GameView) -> Message {
    Message::new("taken-back").number("number", game.state.moves.len())
}
