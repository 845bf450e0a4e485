//! Asks before a change to a round that may take games away, and passes its reason on.

use crate::model::Result;
use crate::pages::forms::{self, Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::{Context, LossesView};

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
    let reason = ui.form.get("reason").map(|reason| reason.trim().to_owned());
    forms::once_agreed(
        cx,
        ui,
        &losses,
        question_about,
        |cx| change(cx, reason),
        conclude,
    )
}
