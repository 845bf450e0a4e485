//! Changes a record, and asks first if that takes a result or other games away.

use crate::model::{GameId, Message, Result};
use crate::pages::forms::{Outcome, Question, once_agreed};
use crate::pages::game::verdict;
use crate::pages::ui::Ui;
use crate::service::core::{Context, Guarded, LossesView};
use crate::service::games::edits::{self, Forecast, RecordEdit};
use crate::service::views::GameView;

/// An edit, with the words in which to ask about it.
pub(super) struct Proposal<'a> {
    pub game: GameId,
    pub edit: &'a RecordEdit,
    pub title: String,
    /// The label of the button that agrees.
    pub button: String,
    /// What its sender must know first. If there is nothing, and no other game is lost, nobody is asked.
    pub cautions: Vec<String>,
}

impl Proposal<'_> {
    /// `conclude` says what has happened, once it has.
    pub(super) fn carry_out(
        &self,
        cx: &Context<'_>,
        ui: &Ui,
        conclude: impl FnOnce(&GameView) -> Result<Outcome>,
    ) -> Result<Outcome> {
        let apply = |cx: &Context<'_>| edits::apply(cx, self.game, self.edit);
        let losses = if self.cautions.is_empty() {
            match cx.guard_games(None, apply)? {
                Guarded::Done(game) => return conclude(&game),
                Guarded::WouldLose(losses) => losses,
            }
        } else {
            cx.rehearse(apply)?
        };

        let ask = |losses: &LossesView| self.question(ui, losses);
        once_agreed(cx, ui, &losses, ask, apply, |game| conclude(&game))
    }

    fn question(&self, ui: &Ui, losses: &LossesView) -> Question {
        let mut question = Question::new(&self.title, &self.button).destructive();
        for caution in &self.cautions {
            question = question.saying(caution);
        }
        question.listing(ui.t("edit-also-voids"), losses.sentences.clone())
    }
}

/// Says what becomes of the result that stands, unless it stays.
pub(super) fn result_caution(ui: &Ui, forecast: &Forecast) -> Option<String> {
    let heading = &forecast.before.heading;
    let old = verdict(heading, forecast.lost_result()?);
    let message = match forecast.after.heading.result {
        Some(new) => Message::new("edit-changes-result").part("new", verdict(heading, new)),
        None => Message::new("edit-removes-result"),
    };
    Some(ui.say(&message.part("old", old)))
}
