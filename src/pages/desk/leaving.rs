//! Withdrawing an entry, taking it back in, and removing it. Each says what will happen before it does.

use serde::Deserialize;

use super::entries::entries_address;
use crate::event::{OpenGames, Prospects};
use crate::model::{Message, Money, Result, fault};
use crate::pages::forms::{self, Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::{Context, LossesView, Reasoned, Versioned};
use crate::service::entries;
use crate::service::entries::absences::{self, Withdrawal};
use crate::service::events;
use crate::service::views::{EntryView, EventView};
use crate::tournament::Format;

#[derive(Deserialize)]
struct WithdrawalForm {
    open_games: Option<OpenGames>,
    reason: Option<String>,
}

pub(super) fn open_tables_in_words(ui: &Ui, prospects: &Prospects) -> Vec<String> {
    let mut tables = Vec::new();
    for table in &prospects.open_tables {
        let message = Message::new("open-table")
            .number("round", table.round)
            .number("table", table.number)
            .text("opponent", &table.opponent);
        tables.push(ui.say(&message));
    }
    tables
}

pub(super) fn withdraw(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let form: WithdrawalForm = ui.form.parse()?;
    let event = events::get(cx, entry.event_id)?;
    let prospects = entries::prospects(cx, event.id, entry.id)?;
    if form.open_games.is_none() && !prospects.open_tables.is_empty() {
        return Err(fault("open_games", "say_how_games_end"));
    }

    let question = || {
        let title = ui.with("withdraw-question", "name", &entry.name);
        let ending = match form.open_games {
            Some(OpenGames::Loss) => "open-games-lost",
            Some(OpenGames::Keep) => "open-games-kept",
            Some(OpenGames::Forfeit) | None => "open-games-forfeited",
        };
        let mut question = Question::new(title, ui.t("withdraw"))
            .listing(ui.t(ending), open_tables_in_words(ui, &prospects))
            .saying(ui.t(later_rounds(&event)))
            .destructive();
        if let Some(round) = prospects.draft_round {
            question = question.saying(ui.with("still-in-draft", "round", round));
        }
        question
    };
    let use_case = |cx: &Context<'_>| {
        let request = Withdrawal {
            version: None,
            open_games: form.open_games,
            reason: form.reason.clone(),
        };
        absences::withdraw(cx, event.id, entry.id, request)
    };
    let told = Message::new("has-withdrawn").text("name", &entry.name);
    once_agreed(cx, ui, question, use_case, told)
}

/// The id of the sentence about the rounds that a leaver misses.
fn later_rounds(event: &EventView) -> &'static str {
    match event.settings.format {
        Format::Swiss => "leaver-not-paired",
        Format::RoundRobin => "leaver-forfeits",
        Format::Knockout | Format::Match => "leaver-forfeits-match",
    }
}

pub(super) fn come_back(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let question = || {
        let title = ui.with("come-back-question", "name", &entry.name);
        Question::new(title, ui.t("come-back")).saying(ui.t("come-back-effect"))
    };
    let use_case = |cx: &Context<'_>| {
        let request = Reasoned {
            version: None,
            reason: ui.form.get("reason").map(str::to_owned),
        };
        absences::come_back(cx, entry.event_id, entry.id, request)
    };
    let told = Message::new("is-back").text("name", &entry.name);
    once_agreed(cx, ui, question, use_case, told)
}

/// Adds the games that `use_case` would void to the question, and runs it once that is agreed to.
fn once_agreed(
    cx: &Context<'_>,
    ui: &Ui,
    question: impl Fn() -> Question,
    use_case: impl Fn(&Context<'_>) -> Result<EntryView>,
    told: Message,
) -> Result<Outcome> {
    let ask =
        |losses: &LossesView| question().listing(ui.t("leaver-losses"), losses.sentences.clone());
    let losses = cx.rehearse(&use_case)?;
    forms::once_agreed(cx, ui, &losses, ask, use_case, |_| Ok(Outcome::done(told)))
}

pub(super) fn remove(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let title = ui.with("remove-entry-question", "name", &entry.name);
    let mut question = Question::new(title, ui.t("remove-entry"))
        .saying(ui.t("remove-entry-effect"))
        .destructive();
    if let Some(paid) = entry.details.amount_paid.filter(|paid| *paid > Money::ZERO) {
        question = question.saying(ui.with("remove-entry-paid", "paid", paid));
    }
    if !entries::prospects(cx, entry.event_id, entry.id)?
        .lineup_rounds
        .is_empty()
    {
        question = question.saying(ui.t("remove-entry-lineups"));
    }
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    entries::delete(cx, entry.event_id, entry.id, &Versioned::default())?;
    let told = Message::new("entry-removed").text("name", &entry.name);
    Ok(Outcome::done_and_go(told, entries_address(entry.event_id)))
}
