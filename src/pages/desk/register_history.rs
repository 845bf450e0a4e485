//! The register's history, newest first.

use actix_web::HttpResponse;
use askama::Template;

use super::submit::{Destination, serve, to_same_page};
use crate::model::{Code, PlayerChangeKind, PlayerId, Result, printed_name};
use crate::pages::text::{ToText, venue_time};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Page};
use crate::service::players::PlayerDetails;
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
    fn player_name(&self, change: &PlayerChangeView) -> String {
        let details = change.after.as_ref().or(change.before.as_ref());
        details
            .map(|details| printed_name(&details.family_name, details.given_name.as_deref()))
            .unwrap_or_default()
    }

    fn is_deletion(&self, change: &PlayerChangeView) -> bool {
        change.kind == PlayerChangeKind::Deleted
    }

    fn differences_of(&self, change: &PlayerChangeView) -> Vec<Difference> {
        let old = self.labelled(&change.before.clone().unwrap_or_default());
        let new = self.labelled(&change.after.clone().unwrap_or_default());

        let mut differences = Vec::new();
        for ((label, before), (_, after)) in old.into_iter().zip(new) {
            if before != after {
                differences.push(Difference {
                    label: self.ui.t(label),
                    before,
                    after,
                });
            }
        }
        differences
    }

    /// Each detail as text, after the id of its label.
    fn labelled(&self, details: &PlayerDetails) -> Vec<(&'static str, String)> {
        let gender = details
            .gender
            .map(|gender| self.ui.name_of("gender", gender));
        vec![
            ("family-name", details.family_name.clone()),
            ("given-name", details.given_name.to_text()),
            ("native-name", details.native_name.to_text()),
            ("column-country", details.country.to_text()),
            ("column-club", details.club.to_text()),
            ("column-rating", details.rating.to_text()),
            ("grade", details.rank.to_text()),
            ("external-id", details.external_id.to_text()),
            ("gender", gender.to_text()),
            ("birth-date", details.birth_date.to_text()),
            ("birth-year", details.birth_year.to_text()),
            ("email", details.email.to_text()),
            ("phone", details.phone.to_text()),
        ]
    }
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

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Destination> {
    match ui.form.action() {
        "anonymize-history" => {
            history::anonymize_deleted(cx, PlayerId(ui.form.id()?)).map(to_same_page)
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, ui| serve(cx, ui, |ui| act(cx, ui), |ui| show(cx, ui)))
        .await
}
