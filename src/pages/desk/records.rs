//! The games whose scoresheets are still to be typed in or looked at.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::frame::Desk;
use crate::model::{EventId, Result};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::games::{self, GameSearch, RecordFilter};
use crate::service::views::GameSummary;

#[derive(Template)]
#[template(path = "desk/records.html")]
struct Records<'a> {
    ui: &'a Ui,
    desk: Desk,
    /// Each list of games, after the id of its heading.
    lists: [(&'static str, Vec<GameSummary>); 2],
}

fn games_whose_record(
    cx: &Context<'_>,
    id: EventId,
    filter: RecordFilter,
) -> Result<Vec<GameSummary>> {
    let search = GameSearch {
        record: Some(filter),
        ..GameSearch::default()
    };
    Paging::all(|paging| games::list(cx, id, &search, paging))
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let disagreeing = games_whose_record(cx, id, RecordFilter::Disagrees)?;
    let missing = games_whose_record(cx, id, RecordFilter::Missing)?;
    page(&Records {
        ui,
        desk: Desk::load(cx, id)?,
        lists: [
            ("records-disagreeing", disagreeing),
            ("records-missing", missing),
        ],
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.run(move |cx, ui| show(cx, ui, *id)).await
}
