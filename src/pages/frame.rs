//! What surrounds a page's own content. Each part is a template of its own, because whatever a
//! page includes or inherits is compiled into that page.

use askama::Template;
use askama::filters::HtmlSafe;

use super::ui::Ui;
use crate::service::views::EventView;

/// The icon, the stylesheet and the script that every page has.
#[derive(Template)]
#[template(path = "parts/site_assets.html")]
pub(super) struct SiteAssets<'a> {
    ui: &'a Ui,
}

impl HtmlSafe for SiteAssets<'_> {}

#[derive(Template)]
#[template(path = "parts/site_header.html")]
pub(super) struct SiteHeader<'a> {
    ui: &'a Ui,
}

impl HtmlSafe for SiteHeader<'_> {}

#[derive(Template)]
#[template(path = "parts/site_footer.html")]
pub(super) struct SiteFooter<'a> {
    ui: &'a Ui,
}

impl HtmlSafe for SiteFooter<'_> {}

/// Why the request was refused, where no form on the page has said so.
#[derive(Template)]
#[template(path = "parts/refusals.html")]
pub(super) struct Refusals<'a> {
    ui: &'a Ui,
}

impl HtmlSafe for Refusals<'_> {}

/// An event's name and tabs, on its public pages.
#[derive(Template)]
#[template(path = "event/heading.html")]
pub(super) struct EventHeading<'a> {
    ui: &'a Ui,
    event: &'a EventView,
}

impl HtmlSafe for EventHeading<'_> {}

/// The title and tabs of the desk's pages that belong to no event.
#[derive(Template)]
#[template(path = "desk/hub_heading.html")]
pub(super) struct HubHeading<'a> {
    ui: &'a Ui,
}

impl HtmlSafe for HubHeading<'_> {}

impl Ui {
    pub(super) const fn site_assets(&self) -> SiteAssets<'_> {
        SiteAssets { ui: self }
    }

    pub(super) const fn site_header(&self) -> SiteHeader<'_> {
        SiteHeader { ui: self }
    }

    pub(super) const fn site_footer(&self) -> SiteFooter<'_> {
        SiteFooter { ui: self }
    }

    pub(super) const fn refusals(&self) -> Refusals<'_> {
        Refusals { ui: self }
    }

    pub(super) const fn heading_of<'a>(&'a self, event: &'a EventView) -> EventHeading<'a> {
        EventHeading { ui: self, event }
    }

    pub(super) const fn hub_heading(&self) -> HubHeading<'_> {
        HubHeading { ui: self }
    }
}
