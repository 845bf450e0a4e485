//! The first page: events that are running, coming and past, each under its series.

use actix_web::HttpResponse;
use askama::Template;

use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::Result;
use crate::service::core::Context;
use crate::service::events::programme::{self, Item, Programme};

#[derive(Template)]
#[template(path = "home.html")]
struct Home<'a> {
    ui: &'a Ui,
    programme: Programme,
}

impl Home<'_> {
    /// The page's items, in a group for each state.
    fn groups(&self) -> impl Iterator<Item = &[Item]> {
        self.programme
            .items
            .chunk_by(|one, other| one.status == other.status)
    }
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let page_number = ui.query.number("page").unwrap_or(1);
    let programme = programme::get(cx, ui.asked("q"), page_number)?;
    page(&Home { ui, programme })
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.run(|cx, ui| show(cx, ui)).await
}
