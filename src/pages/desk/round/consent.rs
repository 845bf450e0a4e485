//! Carries a change out once its sender has seen the games that it takes away.

use crate::model::Result;
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::{Context, Guarded, LossesView};

/// `change` is given the sender's reason, and `conclude` says what has happened.
pub(in crate::pages::desk) fn once_agreed<T>(
    cx: &Context<'_>,
    ui: &Ui,
    ask: impl Fn(&LossesView) -> Question,
    change: impl Fn(&Context<'_>, Option<String>) -> Result<T>,
    conclude: impl FnOnce(T) -> Result<Outcome>,
) -> Result<Outcome> {
    let question_about =
        |losses: &LossesView| ask(losses).listing(ui.t("round-losses"), losses.sentences.clone());

    // The reason comes with the answer, so the rehearsal makes do with any word.
    let losses = cx.rehearse(|cx| change(cx, Some(ui.t("reason"))))?;
    let question = question_about(&losses);
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    let reason = ui.form.get("reason").map(|reason| reason.trim().to_owned());
    match cx.guard_games(Some(&losses.consent), |cx| change(cx, reason))? {
        Guarded::Done(answer) => conclude(answer),
        Guarded::WouldLose(losses) => Ok(Outcome::Ask(question_about(&losses))),
    }
}
