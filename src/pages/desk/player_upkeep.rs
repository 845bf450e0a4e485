//! Merging, erasing and deleting a player. Each says what will happen before it does.

use crate::model::{Message, PlayerId, Result};
use crate::pages::forms::{Outcome, Question};
use crate::pages::people::{self, Detail};
use crate::pages::ui::Ui;
use crate::service::core::{Context, Versioned};
use crate::service::players::upkeep::{self, Erasure, PlayerMerge};
use crate::service::players::{self, PlayerDetails, PlayerView, usage};

/// The details that `from` has and `to` has not, each after its label.
fn details_missing_in(ui: &Ui, to: &PlayerDetails, from: &PlayerDetails) -> Vec<String> {
    let theirs = people::details_in_words(ui, to);
    let mut missing = Vec::new();
    for (Detail { label, value }, other) in
        people::details_in_words(ui, from).into_iter().zip(theirs)
    {
        if !value.is_empty() && value != other.value {
            let labelled = Message::new("fault")
                .text("field", label)
                .text("cause", value);
            missing.push(ui.say(&labelled));
        }
    }
    missing
}

fn event_names(cx: &Context<'_>, player: PlayerId) -> Result<Vec<String>> {
    let events = usage::of(cx, player)?.events;
    Ok(events.into_iter().map(|event| event.name).collect())
}

pub(super) fn merge(
    cx: &Context<'_>,
    ui: &Ui,
    kept: &PlayerView,
    duplicate: PlayerId,
) -> Result<Outcome> {
    let duplicate = players::get(cx, duplicate)?;
    let merged = upkeep::preview_merge(cx, kept.id, duplicate.id)?;
    let about = |id: &'static str| {
        Message::new(id)
            .text("duplicate", &duplicate.name)
            .text("name", &kept.name)
    };
    let question = Question::new(ui.say(&about("merge-question")), ui.t("merge-button"))
        .saying(ui.t("merge-effect"))
        .listing(ui.t("merge-events"), event_names(cx, duplicate.id)?)
        .listing(
            ui.t("merge-gained"),
            details_missing_in(ui, &kept.details, &merged),
        )
        .listing(
            ui.t("merge-lost"),
            details_missing_in(ui, &merged, &duplicate.details),
        )
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    let request = PlayerMerge {
        duplicate_id: duplicate.id,
        version: Some(kept.version),
    };
    upkeep::merge(cx, kept.id, &request)?;
    Ok(Outcome::done(about("players-merged")))
}

pub(super) fn erase(cx: &Context<'_>, ui: &Ui, player: &PlayerView) -> Result<Outcome> {
    let request: Erasure = ui.form.parse()?;
    let remaining = request.remaining_of(player.id, player.details.clone());
    let title = ui.with("erase-question", "name", &player.name);
    let mut question = Question::new(title, ui.t("erase-button"))
        .listing(
            ui.t("erase-details"),
            details_missing_in(ui, &remaining, &player.details),
        )
        .saying(ui.t("erase-effect"))
        .destructive();
    if request.anonymize {
        let renaming = ui.with("erase-renames", "name", people::name_of(&remaining));
        question = question
            .listing(renaming, event_names(cx, player.id)?)
            .saying(ui.t("erase-ends-links"));
    }
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    upkeep::erase(cx, player.id, &request)?;
    Ok(Outcome::done(Message::new("details-erased")))
}

pub(super) fn delete(cx: &Context<'_>, ui: &Ui, player: &PlayerView) -> Result<Outcome> {
    let title = ui.with("delete-player-question", "name", &player.name);
    let question = Question::new(title, ui.t("delete-player"))
        .saying(ui.t("delete-player-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    players::delete(cx, player.id, &Versioned::default())?;
    let told = Message::new("player-deleted").text("name", &player.name);
    Ok(Outcome::done_and_go(told, "/desk/players".to_owned()))
}
