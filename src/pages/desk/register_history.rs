//! The register's history, newest first.

use actix_web::HttpResponse;
use askama::Template;

use crate::model::{Message, PlayerChangeKind, PlayerId, Result};
use crate::pages::forms::{Outcome, Question};
use crate::pages::people;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Page, Paging};
use crate::service::players::history::{self, HistorySearch, PlayerChangeView};

#[derive(Template)]
#[template(path = "desk/register_history.html")]
struct RegisterHistory<'a> {
    ui: &'a Ui,
    changes: Page<PlayerChangeView>,
}

/// One detail that a change touched.
struct Difference {
    label: String,
    before: String,
    after: String,
}

impl RegisterHistory<'_> {
    fn is_deletion(&self, change: &PlayerChangeView) -> bool {
        change.kind == PlayerChangeKind::Deleted
    }

    fn signature(&self, change: &PlayerChangeView) -> String {
        people::joined([change.user.to_text(), self.ui.venue_time(&change.at, "UTC")])
    }

    fn differences_of(&self, change: &PlayerChangeView) -> Vec<Difference> {
        let old = people::details_in_words(self.ui, &change.before.clone().unwrap_or_default());
        let new = people::details_in_words(self.ui, &change.after.clone().unwrap_or_default());

        let mut differences = Vec::new();
        for (before, after) in old.into_iter().zip(new) {
            if before.value != after.value {
                differences.push(Difference {
                    label: before.label,
                    before: before.value,
                    after: after.value,
                });
            }
        }
        differences
    }
}

fn player_name(change: &PlayerChangeView) -> String {
    let details = change.after.as_ref().or(change.before.as_ref());
    details.map(people::name_of).unwrap_or_default()
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let search = HistorySearch {
        player_id: ui.query.number("player_id").map(PlayerId),
    };
    page(&RegisterHistory {
        ui,
        changes: history::list(cx, &search, &ui.paging(50))?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let id = PlayerId(ui.form.id()?);
    let search = HistorySearch {
        player_id: Some(id),
    };
    let changes = history::list(cx, &search, &Paging::default())?.items;
    let name = changes.first().map(player_name).unwrap_or_default();
    let title = ui.with("anonymize-history-question", "name", name);
    let question = Question::new(title, ui.t("anonymize-history"))
        .saying(ui.t("anonymize-history-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    history::anonymize_deleted(cx, id)?;
    Ok(Outcome::done(Message::new("history-anonymized")))
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.serve(act, show).await
}
