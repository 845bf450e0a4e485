//! The events, and a new one.

use actix_web::HttpResponse;
use askama::Template;

use super::serve;
use crate::pages::downloads::download;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::rules::OpeningRule;
use crate::service::events::presets::{self, Preset};
use crate::service::events::{self, EventSearch, EventView};
use crate::service::files::{archive, trf_import};
use crate::service::judging::catalogue;
use crate::service::page::Paging;
use crate::service::vocabulary::UserRole;
use crate::service::{Code, Context, Result, upkeep};

#[derive(Template)]
#[template(path = "desk/home.html")]
struct Home<'a> {
    ui: &'a Ui,
    events: Vec<EventView>,
    presets: Vec<Preset>,
    rules: Vec<OpeningRule>,
}

pub(super) fn opening_rules(cx: &Context<'_>) -> Result<Vec<OpeningRule>> {
    Ok(catalogue::rules(cx, &Paging::default())?
        .items
        .iter()
        .map(|rule| rule.name.0)
        .collect())
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let events = events::list(cx, &EventSearch::default(), &Paging::default())?.items;
    page(&Home {
        ui,
        events,
        presets: presets::list(cx, &Paging::default())?.items,
        rules: opening_rules(cx)?,
    })
}

fn act(cx: &Context<'_>, Ui { form, file, .. }: &Ui) -> Result<Option<String>> {
    let (file, desk_of) = (file.as_deref().unwrap_or_default(), |event: EventView| {
        Some(format!("/desk/events/{}", event.id))
    });
    match form.action() {
        // A blank field leaves the preset's value alone.
        "create-event" => events::create(cx, form.clone().without_blanks().read()?).map(desk_of),
        "import-trf" => trf_import::import(cx, &form.read()?, file).map(desk_of),
        "import-archive" => {
            let done = archive::import::import(cx, file)?;
            let doubts = form_urlencoded::Serializer::new(String::new())
                .extend_pairs(
                    done.doubtful_matches
                        .iter()
                        .take(20)
                        .map(|pair| ("doubt", pair)),
                )
                .finish();
            Ok(Some(format!("/desk/events/{}?{doubts}", done.event.id)))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, ui| serve(cx, ui, |ui| act(cx, ui), |ui| show(cx, ui)))
        .await
}

pub(super) async fn backup(visit: Visit) -> HttpResponse {
    download(visit, |cx, _| upkeep::download_backup(cx)).await
}
