//! Enters, corrects or withdraws one game's result.

use serde::Deserialize;

use super::consent::once_agreed;
use crate::model::{Code, GameId, Message, Result};
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::{Context, Guarded};
use crate::service::games::keying::{self, Effect, Keyed, NamedGame, ResultChange};
use crate::tournament::GameResult;

const NO_RESULT: &str = "none";

/// Both are written by `result_code`.
#[derive(Deserialize)]
struct ResultForm {
    result: String,
    seen: String,
}

/// How a form writes a result, by the game's own seats: `win loss`, or `none`.
pub(super) fn result_code(result: Option<GameResult>) -> String {
    match result {
        Some(result) => format!("{} {}", result.first, result.second),
        None => NO_RESULT.to_owned(),
    }
}

fn read_result(code: &str) -> Result<Option<GameResult>> {
    if code == NO_RESULT {
        return Ok(None);
    }
    let result = code
        .split_once(' ')
        .and_then(|(first, second)| GameResult::new(first.parse().ok()?, second.parse().ok()?));
    result.map(Some).ok_or_else(|| Code::FormExpired.into())
}

pub(super) fn enter(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let id = GameId(ui.form.id()?);
    let form: ResultForm = ui.form.parse()?;
    let seen = read_result(&form.seen)?;
    let wanted = read_result(&form.result)?;
    let set_result = |cx: &Context<'_>, reason: Option<String>| {
        let change = ResultChange {
            seen,
            wanted,
            reason,
        };
        keying::set_result(cx, id, change)
    };

    // A game's first result needs no reason, and seldom takes another game away.
    let game = match cx.guard_games(None, |cx| set_result(cx, None))? {
        Guarded::Done(keyed) if keyed.effect == Effect::NeedsReason => keyed.game,
        Guarded::Done(keyed) => return conclude(ui, &keyed, wanted),
        Guarded::WouldLose(_) => keying::find(cx, id)?,
    };
    once_agreed(
        cx,
        ui,
        |_| question(ui, &game, wanted),
        set_result,
        |keyed| conclude(ui, &keyed, wanted),
    )
}

fn conclude(ui: &Ui, keyed: &Keyed, wanted: Option<GameResult>) -> Result<Outcome> {
    let game = &keyed.game;
    let about_game = |id: &'static str| {
        Message::new(id)
            .part("game", game.title.clone())
            .part("stored", in_words(game, game.heading.result))
    };
    match keyed.effect {
        Effect::Saved => Ok(Outcome::done(about_game("keyed-saved"))),
        Effect::AlreadySo => Ok(Outcome::done(about_game("keyed-already"))),
        Effect::NeedsReason => Ok(Outcome::Ask(question(ui, game, wanted))),
        // This is no question, since its dialog would take the keys that are meant for the next tables.
        Effect::Clash => {
            let clash = about_game("keyed-clash").part("wanted", in_words(game, wanted));
            if ui.is_for_script() {
                // The tray puts the game above it.
                return Err(Code::StaleVersion.saying(clash));
            }
            let titled = about_game("keyed-about").part("sentence", clash);
            Err(Code::StaleVersion.saying(titled))
        }
    }
}

fn question(ui: &Ui, game: &NamedGame, wanted: Option<GameResult>) -> Question {
    let stored = game.heading.result;
    let step = match (stored, wanted) {
        (None, _) => "keyed-enter",
        (Some(_), Some(_)) => "keyed-correct",
        (Some(_), None) => "keyed-withdraw",
    };
    // Without an entered result, that of the record counts again.
    let afterwards = wanted.or(game.recorded_result);
    let line =
        |id: &'static str, result| ui.say(&Message::new(id).part("result", in_words(game, result)));

    let question = Question::new(ui.name_of(step, "question"), ui.t(step))
        .saying(ui.say(&game.title))
        .saying(line("keyed-now", stored))
        .saying(line("keyed-afterwards", afterwards));
    if stored.is_some() {
        question.needing_reason()
    } else {
        question
    }
}

/// Such as “0 : 1 (Bob wins)”, with each side where its row has it.
fn in_words(game: &NamedGame, result: Option<GameResult>) -> Message {
    let Some(result) = result else {
        return Message::new("keyed-no-result");
    };
    let heading = &game.heading;
    let by_side = if heading.is_reversed() {
        result.reversed()
    } else {
        result
    };
    let winner = [
        (result.first, &heading.first),
        (result.second, &heading.second),
    ]
    .into_iter()
    .find_map(|(got, player)| player.as_ref().filter(|_| got.is_win()));

    let id = match (winner, result.first.is_played()) {
        (Some(_), true) => "keyed-won",
        (Some(_), false) => "keyed-forfeited",
        (None, _) => "keyed-without-winner",
    };
    Message::new(id)
        .text("signs", by_side.signs())
        .text("name", winner.map_or("", |player| &player.name))
}
