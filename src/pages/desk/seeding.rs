//! Seeding an event from the rating list, after a look at what would change.

use crate::model::{EventId, Message, Result};
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::ratings::dated;
use crate::service::ratings::seeding::{self, RatingChange, Seeding};

/// The dated lists that can be seeded from.
pub(super) fn list_choices(cx: &Context<'_>, ui: &Ui) -> Result<Vec<Choice>> {
    let dates = dated::all(cx)?.into_iter().map(|list| list.date);
    let choice = |date| {
        Choice::new(
            date,
            ui.with("rating-list-of", "date", ui.language.date(date)),
        )
    };
    Ok(dates.map(choice).collect())
}

fn in_words(change: &RatingChange) -> String {
    let [before, after] = [change.before, change.after]
        .map(|rating| rating.map_or_else(|| "–".to_owned(), |rating| rating.to_string()));
    format!("{}: {before} → {after}", change.name)
}

pub(super) fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let mut request: Seeding = ui.form.parse()?;
    request.dry_run = true;
    let foreseen = seeding::seed(cx, id, &request)?;
    if foreseen.changes.is_empty() {
        return Ok(Outcome::done(
            Message::new("seeded-nothing").number("count", foreseen.players),
        ));
    }

    let mut question = Question::new(ui.t("seed-question"), ui.t("seed-from-list"));
    if let Some(warning) = foreseen.warning {
        question = question
            .saying(warning)
            .saying(ui.t("scales-cure"))
            .destructive();
    } else if !foreseen.unlisted.is_empty() {
        question = question
            .saying(ui.say(&Message::new("seed-unlisted").texts("names", foreseen.unlisted)));
    }
    question = question.listing(
        ui.t("seed-effect"),
        foreseen.changes.iter().map(in_words).collect(),
    );
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    request.dry_run = false;
    let seeded = seeding::seed(cx, id, &request)?;
    Ok(Outcome::done(
        Message::new("seeded").number("count", seeded.players),
    ))
}
