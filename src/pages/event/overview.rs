//! An event's first page, which opens on what is happening: how to enter, the play, or the winners.

use askama::Template;

use super::boards::SmallBoard;
use super::match_score::MatchScore;
use super::pairings::Pairings;
use super::ranking::Ranking;
use crate::model::{EventStatus, Message, Result};
use crate::pages::people::limits_in_words;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::Context;
use crate::service::events::playoffs;
use crate::service::rounds::schedule::{self, Schedule, ScheduledRound};
use crate::service::standings::{self, StandingsQuery, StandingsRow};
use crate::service::views::{EventView, GameSummary};
use crate::tournament::Format;

const BOARDS_SHOWN: usize = 6;
const TABLES_SHOWN: usize = 6;
const LEADERS_SHOWN: usize = 8;
const LAST_MEDAL: usize = 3;

#[derive(Template)]
#[template(path = "event/overview.html")]
struct Overview<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    schedule: Schedule,
    play: Option<Play<'a>>,
    score: Option<MatchScore<'a>>,
    /// `None` until a game has a result.
    ranking: Option<Ranking<'a>>,
    /// Of a finished event, each category's name with its winners.
    category_winners: Vec<(&'a str, Vec<StandingsRow>)>,
    playoffs: Vec<EventView>,
}

/// The latest round of an event that is running, or the games of a match.
struct Play<'a> {
    /// Its top tables.
    pairings: Pairings<'a>,
    boards: Vec<String>,
    games: usize,
    finished_games: usize,
    /// The ids of the games whose every move updates the page.
    followed: Vec<String>,
}

impl<'a> Play<'a> {
    fn load(cx: &Context<'_>, ui: &'a Ui, event: &'a EventView) -> Result<Self> {
        let mut pairings = Pairings::load(cx, ui, event, event.published_rounds)?;
        let (open, finished): (Vec<&GameSummary>, Vec<_>) = pairings
            .games()
            .partition(|game| game.heading.result.is_none());
        let recorded = open
            .iter()
            .chain(&finished)
            .filter(|game| game.kind.is_some());
        let mut shown: Vec<_> = recorded.take(BOARDS_SHOWN).collect();
        shown.sort_by_key(|game| {
            (
                game.heading.table,
                game.heading.board,
                game.heading.sequence,
            )
        });

        let mut boards = Vec::new();
        for game in &shown {
            boards.push(SmallBoard::load(cx, ui, &game.heading, game.black)?.to_string());
        }
        // The top tables get their boards with their first moves.
        let followed = shown.into_iter().chain(open.iter().take(BOARDS_SHOWN));
        let followed = followed.map(|game| game.heading.id.to_string()).collect();
        let (games, finished_games) = (open.len() + finished.len(), finished.len());

        pairings.keep_top_tables(TABLES_SHOWN);
        Ok(Self {
            pairings,
            boards,
            games,
            finished_games,
            followed,
        })
    }

    const fn is_over(&self) -> bool {
        self.finished_games == self.games
    }
}

impl Overview<'_> {
    fn address(&self, page: &str) -> String {
        format!("/events/{}{page}", self.event.id)
    }

    fn limits(&self) -> String {
        limits_in_words(self.ui, self.event.settings.eligibility)
    }

    fn progress(&self, play: &Play<'_>) -> String {
        let message = Message::new("games-finished")
            .number("count", play.finished_games)
            .number("total", play.games);
        self.ui.say(&message)
    }

    /// When the first round that is not published starts.
    fn next_start(&self) -> Option<String> {
        let next = self.schedule.rounds.iter().find(|round| !round.published)?;
        next.times.starts_at?;
        let message = Message::new("round-starts")
            .text("round", self.ui.round_name(self.event, next.number))
            .text("time", self.start_of(next));
        Some(self.ui.say(&message))
    }

    fn start_of(&self, round: &ScheduledRound) -> String {
        self.ui
            .venue_time(&round.times.starts_at, &self.schedule.time_zone)
    }

    fn has_times(&self) -> bool {
        self.schedule
            .rounds
            .iter()
            .any(|round| round.times.starts_at.is_some())
    }

    fn rows(&self) -> impl Iterator<Item = &StandingsRow> {
        self.ranking
            .iter()
            .flat_map(|ranking| &ranking.standings.rows)
    }

    /// A match has its score instead, and in a knockout nobody leads.
    fn leaders(&self) -> Vec<&StandingsRow> {
        let has_leaders = !self.event.settings.format.has_bracket();
        self.rows()
            .filter(|_| has_leaders)
            .take(LEADERS_SHOWN)
            .collect()
    }

    fn medallists(&self) -> Vec<&StandingsRow> {
        let settings = &self.event.settings;
        // Points alone do not say who won an event of an unknown format.
        let has_medals = settings.format != Format::Match && !settings.unknown.format;
        let best = self
            .rows()
            .filter(|row| has_medals && row.rank <= LAST_MEDAL);
        best.take(LEADERS_SHOWN).collect()
    }
}

fn category_winners<'a>(
    cx: &Context<'_>,
    event: &'a EventView,
) -> Result<Vec<(&'a str, Vec<StandingsRow>)>> {
    let mut winners = Vec::new();
    for category in &event.settings.categories {
        let query = StandingsQuery::of_category(category);
        let mut rows = standings::get(cx, event.id, &query)?.rows;
        rows.retain(|row| row.rank == 1);
        if !rows.is_empty() {
            winners.push((category.name.as_str(), rows));
        }
    }
    Ok(winners)
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let is_finished = event.status == EventStatus::Finished;
    let has_begun = event.published_rounds > 0;
    let shows_games = !is_finished || event.settings.format == Format::Match;
    let play = (has_begun && shows_games)
        .then(|| Play::load(cx, ui, event))
        .transpose()?;
    let awaits_first_result =
        event.published_rounds == 1 && play.as_ref().is_some_and(|play| play.finished_games == 0);
    let load_ranking = || Ranking::load(cx, ui, event, &StandingsQuery::default());
    page(&Overview {
        ui,
        event,
        schedule: schedule::get(cx, event.id)?,
        play,
        score: MatchScore::load(cx, ui, event)?,
        ranking: (has_begun && !awaits_first_result)
            .then(load_ranking)
            .transpose()?,
        category_winners: if is_finished {
            category_winners(cx, event)?
        } else {
            Vec::new()
        },
        playoffs: playoffs::list(cx, event.id)?,
    })
}
