//! The register's history, newest first.

use actix_web::HttpResponse;
use askama::Template;

use crate::model::{Message, PlayerChangeKind, PlayerId, Result};
use crate::pages::forms::{Outcome, Question};
use crate::pages::people::{self, Difference};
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

impl RegisterHistory<'_> {
    fn is_deletion(&self, change: &PlayerChangeView) -> bool {
        change.kind == PlayerChangeKind::Deleted
    }

    fn signature(&self, change: &PlayerChangeView) -> String {
        people::joined([change.user.to_text(), self.ui.venue_time(&change.at, "UTC")])
    }

    fn differences_of(&self, change: &PlayerChangeView) -> Vec<Difference> {
        let [before, after] =
            [&change.before, &change.after].map(|details| details.clone().unwrap_or_default());
        people::differences(self.ui, &before, &after)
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
