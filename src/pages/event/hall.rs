//! The screen in the hall. Its script cuts the lists into pages that fit, and turns them.

use std::ops::RangeInclusive;

use askama::Template;
use strum::{Display, VariantArray};

use super::match_score::MatchScore;
use super::pairings::Pairings;
use super::ranking::Ranking;
use crate::model::{EventStatus, Result};
use crate::pages::qr;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::rounds::schedule::{self, ScheduledRound};
use crate::service::standings::StandingsQuery;
use crate::service::views::EventView;

const USUAL_SECONDS: u32 = 10;
const POSSIBLE_SECONDS: RangeInclusive<u32> = 3..=600;

#[derive(Clone, Copy, Display, PartialEq, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum List {
    Tables,
    Names,
    Standings,
}

#[derive(Template)]
#[template(path = "event/hall.html")]
struct Hall<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    pairings: Option<Pairings<'a>>,
    ranking: Ranking<'a>,
    score: Option<MatchScore<'a>>,
    /// The round that is being played or, once that is over, the next.
    due_round: Option<ScheduledRound>,
}

impl Hall<'_> {
    /// Those that the address asks for, as in `show=tables,names`.
    fn chosen_lists(&self) -> Vec<List> {
        let asked: Vec<&str> = self
            .ui
            .query
            .all("show")
            .flat_map(|value| value.split(','))
            .collect();
        let mut chosen = List::VARIANTS.to_vec();
        chosen.retain(|list| asked.contains(&list.to_string().as_str()));
        match chosen.as_slice() {
            [] if self.event.status == EventStatus::Finished => vec![List::Standings],
            [] => List::VARIANTS.to_vec(),
            _ => chosen,
        }
    }

    /// Until there are pairings, the standings tell who has entered.
    fn shows(&self, list: List) -> bool {
        match self.pairings {
            Some(_) => self.chosen_lists().contains(&list),
            None => list == List::Standings,
        }
    }

    fn seconds(&self) -> u32 {
        let asked = self.ui.query.number("seconds").unwrap_or(USUAL_SECONDS);
        asked.clamp(*POSSIBLE_SECONDS.start(), *POSSIBLE_SECONDS.end())
    }

    fn address(&self) -> String {
        format!("{}/events/{}", self.ui.origin, self.event.id)
    }
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let latest = event.published_rounds;
    let pairings = (latest > 0)
        .then(|| Pairings::load(cx, ui, event, latest))
        .transpose()?;
    let is_being_played = pairings.as_ref().is_some_and(Pairings::has_open_games);

    let due = if is_being_played { latest } else { latest + 1 };
    let mut rounds = schedule::get(cx, event.id)?.rounds.into_iter();
    page(&Hall {
        ui,
        event,
        pairings,
        score: MatchScore::load(cx, ui, event)?,
        ranking: Ranking::load(cx, ui, event, &StandingsQuery::default())?,
        due_round: rounds
            .find(|round| round.number == due && event.status != EventStatus::Finished),
    })
}
