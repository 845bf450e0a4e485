//! The events, and a new one.

use actix_web::HttpResponse;
use askama::Template;

use super::submit::{Destination, serve, to_page_with};
use crate::model::{Code, Result, UserRole};
use crate::pages::downloads::download;
use crate::pages::forms::query_string;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, Visit, page};
use crate::rules::OpeningRule;
use crate::service::core::{Context, Paging};
use crate::service::events;
use crate::service::events::directory::{self, Directory};
use crate::service::events::presets::{self, Preset};
use crate::service::files::{archive, trf_import};
use crate::service::judging::catalogue;
use crate::service::upkeep;
use crate::service::uploads::Purpose;
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/home.html")]
struct Home<'a> {
    ui: &'a Ui,
    directory: Directory,
    presets: Vec<Preset>,
    rules: Vec<OpeningRule>,
}

pub(super) fn opening_rules(cx: &Context<'_>) -> Result<Vec<OpeningRule>> {
    let rules = catalogue::rules(cx, &Paging::default())?.items;
    Ok(rules.iter().map(|rule| rule.name.0).collect())
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let page_number = ui.asked("page").parse().unwrap_or(1);
    page(&Home {
        ui,
        directory: directory::search(cx, ui.asked("q"), page_number)?,
        presets: presets::list(cx, &Paging::default())?.items,
        rules: opening_rules(cx)?,
    })
}

fn desk_of(event: EventView) -> Destination {
    Destination::Address(format!("/desk/events/{}", event.id))
}

/// The event's desk then lists the first of the players who may have been matched wrongly, or
/// registered twice.
fn import_archive(cx: &Context<'_>, ui: &Ui) -> Result<Destination> {
    let import = archive::import::import(cx, &ui.form.read()?, ui.file_content())?;
    let doubts = import.doubtful_matches.iter().take(20);
    let namesakes = import.namesakes.iter().take(20);
    let doubts = doubts.map(|doubt| ("doubt", doubt));
    let namesakes = namesakes.map(|line| ("namesake", line));
    let kept = import.kept_event_id.map(|id| id.to_string());
    let kept = kept.iter().map(|id| ("kept", id));
    let query = query_string(kept.chain(doubts).chain(namesakes));
    Ok(Destination::Address(format!(
        "/desk/events/{}?{query}",
        import.event.id
    )))
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        // A blank field leaves the preset's value alone.
        "create-event" => events::create(cx, form.clone().without_blanks().read()?).map(desk_of),
        "import-trf" => {
            let import = trf_import::import(cx, &form.read()?, ui.file_content())?;
            let desk = format!("/desk/events/{}", import.event.id);
            Ok(to_page_with(&desk, &import.file_warnings))
        }
        "import-archive" => import_archive(cx, ui),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: UnreadVisit) -> HttpResponse {
    // A TRF file comes from the same people, and is smaller.
    let visit = visit.receive(Purpose::Archive).await;
    visit
        .run(|cx, ui| serve(cx, ui, |ui| act(cx, ui), |ui| show(cx, ui)))
        .await
}

pub(super) async fn backup(visit: Visit) -> HttpResponse {
    download(visit, |cx, _| upkeep::download_backup(cx)).await
}
