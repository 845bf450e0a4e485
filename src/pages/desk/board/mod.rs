//! A game on the desk: its board, its scoresheet, and taking its moves back.

mod consent;
mod controls;
mod notes;
mod play;
mod rating;
mod sheet_form;
mod sheet_page;
mod take_back;

use actix_web::HttpResponse;
use actix_web::web::Path;

use crate::model::{Code, GameId, Result};
use crate::pages::forms::Outcome;
use crate::pages::game::GameDisplay;
use crate::pages::own;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit};
use crate::service::core::Context;
use crate::service::uploads::Purpose;

fn board_address(game: GameId) -> String {
    format!("/desk/games/{game}")
}

fn scoresheet_address(game: GameId) -> String {
    format!("/desk/games/{game}?mode=scoresheet")
}

fn act(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Outcome> {
    match ui.form.action() {
        "play" | "type" => play::act(cx, ui, id),
        "decline-draw" => play::decline_draw(cx, id),
        "play-on" => play::let_play_on(cx, ui, id),
        "ready" => own::say_ready(cx, ui),
        "take-back" => take_back::act(cx, ui, id),
        "sheet" => sheet_form::take_sheet(cx, ui, id),
        "game-file" => sheet_form::take_file(cx, ui, id),
        "colours" => notes::note_black(cx, id, &ui.form.parse()?).map(Outcome::done),
        "counts-for" => rating::act(cx, ui, id),
        "time-left" => notes::note_time_left(cx, id, &ui.form.parse()?),
        _ => Err(Code::FormExpired.into()),
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Reply> {
    let display = GameDisplay::load(cx, ui, id)?;
    let may_correct = display.board.rights.may_correct;
    match ui.asked("mode") {
        "scoresheet" if may_correct || display.board.rights.may_send_sheet => {
            sheet_page::show(cx, ui, display)
        }
        "take-back" if take_back::is_possible(&display) => take_back::show(cx, ui, display),
        "rating" if display.board.rights.may_rate => rating::show(cx, ui, display),
        "next-scoresheet" if may_correct => {
            let address = sheet_page::address_after(cx, display.game())?;
            Ok(Reply::Redirect(address))
        }
        // A board that is open stays a board when its result arrives.
        "" if may_correct && ui.is_arriving() && sheet_page::is_awaited(&display) => {
            Ok(Reply::Redirect(ui.link("mode", "scoresheet")))
        }
        _ => play::show(cx, ui, display),
    }
}

pub(super) async fn handle(visit: UnreadVisit, id: Path<GameId>) -> HttpResponse {
    let id = id.into_inner();
    let visit = visit.receive(Purpose::Record(id)).await;
    visit.serve_players_too(id, act, show).await
}
