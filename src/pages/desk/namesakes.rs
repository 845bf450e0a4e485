//! Asks whether a new player is one who is registered already.

use askama::Template;

use crate::model::Result;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::players::{self, PlayerView};

#[derive(Template)]
#[template(path = "desk/namesakes.html")]
struct Question<'a> {
    ui: &'a Ui,
    candidates: Vec<PlayerView>,
}

impl Question<'_> {
    fn is_about_a_walk_in(&self) -> bool {
        self.ui.form.action() == "walk-in"
    }
}

/// The page with the question, if the form of that action was sent and raises it.
pub(super) fn question(cx: &Context<'_>, ui: &Ui, action: &str) -> Option<Result<Reply>> {
    if ui.form.action() != action || ui.form.get("_is_new").is_some() {
        return None;
    }
    // A form that is refused here is refused by its action too, whose page shows why.
    let candidates = players::candidates(cx, ui.form.read().ok()?).ok()?;
    (!candidates.is_empty()).then(|| page(&Question { ui, candidates }))
}
