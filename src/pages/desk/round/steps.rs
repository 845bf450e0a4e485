//! The steps that a whole round takes: from draft to published and locked, and back.

use super::RoundAddress;
use super::consent::once_agreed;
use super::tables::Waiver;
use crate::event::RoundLock;
use crate::model::{Message, Result};
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::{Context, LossesView, Reasoned, Versioned};
use crate::service::events::{self, agenda};
use crate::service::rounds::draft::{self, NewRound};
use crate::service::rounds::published::{self, Unpairing};
use crate::service::rounds::{self, overview};

impl RoundAddress {
    fn message(self, id: &'static str) -> Message {
        Message::new(id).number("round", self.number)
    }

    fn question(self, ui: &Ui, title: &'static str, button: &str) -> Question {
        Question::new(ui.say(&self.message(title)), ui.t(button))
    }

    /// Once the round is gone, the reader goes on to the event's overview.
    fn gone(self, told: &'static str) -> Outcome {
        Outcome::done_and_go(self.message(told), format!("/desk/events/{}", self.event))
    }
}

pub(super) fn publish(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    if let Some(question) = doubts_about_publishing(cx, ui, round)?
        && question.is_open(&ui.form)
    {
        return Ok(Outcome::Ask(question));
    }
    rounds::publish(cx, round.event, round.number, &ui.form.parse()?)?;
    Ok(Outcome::done(round.message("round-published")))
}

/// These break no rule, so the service does not ask about them.
fn doubts_about_publishing(
    cx: &Context<'_>,
    ui: &Ui,
    round: RoundAddress,
) -> Result<Option<Question>> {
    let has_outdated_qualifiers = !agenda::get(cx, round.event)?.outdated_qualifiers.is_empty();
    let draft = overview::get(cx, round.event, round.number)?;
    if !has_outdated_qualifiers && draft.teams_without_lineup.is_empty() {
        return Ok(None);
    }

    let mut question = round.question(ui, "round-publish-question", "publish");
    if has_outdated_qualifiers {
        question = question.saying(ui.t("round-publish-outdated"));
    }
    let about_lineups = match draft.lineups_open_until {
        Some(deadline) => {
            let zone = events::get(cx, round.event)?.settings.time_zone;
            ui.with(
                "lineup-missing-until",
                "time",
                ui.venue_time(&deadline, &zone),
            )
        }
        None => ui.t("lineup-missing-for-good"),
    };
    let teams = draft.teams_without_lineup;
    Ok(Some(question.listing(about_lineups, teams)))
}

pub(super) fn delete_draft(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    let question = round
        .question(ui, "round-delete-question", "delete-draft")
        .saying(ui.t("round-delete-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    rounds::delete(cx, round.event, round.number, &Versioned::default())?;
    Ok(round.gone("round-draft-deleted"))
}

pub(super) fn set_lock(cx: &Context<'_>, round: RoundAddress, lock: RoundLock) -> Result<Outcome> {
    published::set_locked(cx, round.event, round.number, lock, Reasoned::default())?;
    Ok(Outcome::done(round.message(match lock {
        RoundLock::Locked => "round-now-locked",
        RoundLock::Unlocked => "round-now-unlocked",
    })))
}

pub(super) fn unpair(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    let ask = |losses: &LossesView| {
        let question = round
            .question(ui, "round-unpair-question", "unpair")
            .destructive();
        if losses.has_play {
            question.needing_reason()
        } else {
            question
        }
    };
    let unpair = |cx: &Context<'_>, reason: Option<String>| {
        let request = Unpairing {
            version: None,
            give_up_games: true,
            reason,
        };
        published::unpair(cx, round.event, round.number, request)
    };
    once_agreed(cx, ui, ask, unpair, |()| Ok(round.gone("round-unpaired")))
}

pub(super) fn pair_next(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    let Waiver { overrides, reason } = ui.form.parse()?;
    let number = round.number + 1;
    let request = NewRound {
        number,
        overrides,
        reason,
        ..NewRound::default()
    };
    draft::create(cx, round.event, &request)?;

    let told = Message::new("round-drafted").number("round", number);
    let address = format!("/desk/events/{}/rounds/{number}", round.event);
    Ok(Outcome::done_and_go(told, address))
}
