//! Carries a change out once its sender has seen the games that it takes away.

use super::{Outcome, Question};
use crate::model::Result;
use crate::pages::ui::Ui;
use crate::service::core::{Context, Guarded, LossesView};

/// `ask` words the question about the `foreseen` losses. It is put again if `change` would lose more
/// by the time that it is agreed to. `conclude` says what has happened.
pub(in crate::pages) fn once_agreed<T>(
    cx: &Context<'_>,
    ui: &Ui,
    foreseen: &LossesView,
    ask: impl Fn(&LossesView) -> Question,
    change: impl FnOnce(&Context<'_>) -> Result<T>,
    conclude: impl FnOnce(T) -> Result<Outcome>,
) -> Result<Outcome> {
    let question = ask(foreseen);
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    match cx.guard_games(Some(&foreseen.consent), change)? {
        Guarded::Done(answer) => conclude(answer),
        Guarded::WouldLose(losses) => Ok(Outcome::Ask(ask(&losses))),
    }
}
