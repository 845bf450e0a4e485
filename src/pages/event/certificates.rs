//! Certificates, a sheet for each.

use askama::Template;

use super::name_plate::NamePlate;
use super::prizes::prize_passed_down;
use crate::model::{EntryId, EventStatus, Result};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::series;
use crate::service::standings::prizes::{self, Honour, Honoured};
use crate::service::views::EventView;
use crate::tournament::Points;

#[derive(Template)]
#[template(path = "event/certificates.html")]
struct Certificates<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    /// Its name, unless the event's own has that in it.
    series: Option<String>,
    honours: Vec<Honour>,
}

impl Certificates<'_> {
    fn is_early(&self) -> bool {
        self.event.status != EventStatus::Finished
    }

    fn distinction(&self, honour: &Honour) -> String {
        match honour.rank {
            _ if !honour.is_for_place => self.ui.t("certificate-for-taking-part"),
            rank @ 1..=3 => self.ui.name_of("certificate-place", rank),
            rank => self.ui.with("certificate-place", "rank", rank),
        }
    }

    fn prize_and_score(&self, honour: &Honour) -> String {
        // A knockout's points say nothing, and nobody wants to be handed a zero.
        let has_score = !self.event.settings.format.has_bracket() && honour.points > Points::ZERO;
        let score = has_score.then(|| {
            self.ui
                .with("certificate-points", "points", honour.points.to_text())
        });
        let prize = honour
            .prize
            .map(|prize| prize_passed_down(self.ui, prize, honour.rank));
        joined([prize.to_text(), score.to_text()])
    }
}

fn plate_of(honour: &Honour) -> NamePlate {
    let entry = &honour.entry;
    NamePlate::new(
        &entry.name,
        entry.native_name.as_deref(),
        entry.country.as_deref(),
    )
}

/// A team's players, or else a player's club.
fn under_the_name(honour: &Honour) -> String {
    if honour.members.is_empty() {
        return honour.entry.club.to_text();
    }
    let members = honour.members.iter();
    joined(members.map(|member| member.native_name.as_ref().unwrap_or(&member.name).clone()))
}

/// The class that colours it.
const fn metal_of(honour: &Honour) -> &'static str {
    match (honour.is_for_place, honour.rank) {
        (true, 1) => "gold",
        (true, 2) => "silver",
        (true, 3) => "bronze",
        _ => "plain",
    }
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let only = ui.query.number("entry").map(EntryId);
    let whom = if only.is_some() || ui.asked("for") == "everyone" {
        Honoured::Everyone
    } else {
        Honoured::Winners
    };
    let mut honours = prizes::honours(cx, event.id, whom)?;
    honours.retain(|honour| only.is_none_or(|entry| entry == honour.entry.entry_id));
    let series = event.series_id.map(|id| series::get(cx, id)).transpose()?;
    let series = series.map(|series| series.details.name);
    page(&Certificates {
        ui,
        event,
        series: series.filter(|name| !event.settings.name.contains(name)),
        honours,
    })
}
