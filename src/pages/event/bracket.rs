//! A knockout's tree.

use askama::Template;

use crate::model::Result;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::rounds::bracket::{self, BracketMatch, BracketSlot, BracketView};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "event/bracket.html")]
struct BracketPage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    bracket: BracketView,
}

const fn slots(tie: &BracketMatch) -> [&BracketSlot; 2] {
    [&tie.upper, &tie.lower]
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let bracket = bracket::get(cx, event.id)?;
    page(&BracketPage { ui, event, bracket })
}
