//! The games whose scoresheets are still to be typed in or looked at.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::Desk;
use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Visit, page};
use crate::service::Context;
use crate::service::games::{self, GameSearch, GameSummary, RecordFilter};
use crate::service::page::Paging;
use crate::service::vocabulary::EventId;

#[derive(Template)]
#[template(path = "desk/records.html")]
struct Records<'a> {
    ui: &'a Ui,
    desk: Desk,
    /// Each under its heading.
    lists: [(&'static str, Vec<GameSummary>); 2],
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        let list = |filter| {
            Paging::all(|paging| {
                games::list(
                    cx,
                    *id,
                    &GameSearch {
                        record: Some(filter),
                        ..GameSearch::default()
                    },
                    paging,
                )
            })
        };
        let lists = [
            ("records-disagreeing", list(RecordFilter::Disagrees)?),
            ("records-missing", list(RecordFilter::Missing)?),
        ];
        page(&Records {
            ui,
            desk: Desk::load(cx, *id)?,
            lists,
        })
    };
    visit.run(work).await
}
