//! The ruling as it is printed and signed.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::{byline, case_address};
use crate::model::{DisputeId, Result};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::disputes::dossier::{self, Dossier};
use crate::service::events;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/cases/printed.html")]
struct PrintedRuling<'a> {
    ui: &'a Ui,
    event: EventView,
    dossier: Dossier,
}

struct SignatureLine {
    name: String,
    capacity: String,
}

impl PrintedRuling<'_> {
    /// Those who decided last, and then the parties, who sign that they were told.
    fn signature_lines(&self) -> Vec<SignatureLine> {
        let Some(last) = self.dossier.hearings.last() else {
            return Vec::new();
        };
        let mut officials: Vec<&String> = last.votes.iter().map(|vote| &vote.name).collect();
        if officials.is_empty() {
            officials.push(&last.grounds.name);
        }
        let officials = officials.into_iter().map(|name| SignatureLine {
            name: name.clone(),
            capacity: self.ui.name_of("told-level", last.level),
        });
        let parties = self.dossier.file.heading.parties.iter();
        let parties = parties.map(|party| SignatureLine {
            name: party.name.clone(),
            capacity: self.ui.t("printed-received"),
        });
        officials.chain(parties).collect()
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Reply> {
    let dossier = dossier::read(cx, id)?;
    let event = events::get(cx, dossier.file.heading.event_id)?;
    page(&PrintedRuling { ui, event, dossier })
}

pub(in crate::pages) async fn handle(visit: Visit, id: Path<DisputeId>) -> HttpResponse {
    visit.run(move |cx, ui| show(cx, ui, *id)).await
}
