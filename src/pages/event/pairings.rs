//! Who meets whom in a round, by table or by name.

use std::collections::{HashMap, HashSet};

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{EntryId, Message, PairingId, Result, sort_key};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::rounds::{self, bracket};
use crate::service::standings::{self, StandingsQuery};
use crate::service::views::{ByeView, EntryName, EventView, GameSummary, PairingView, RoundView};
use crate::tournament::{ByeKind, Points};

pub(super) struct Pairings<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    pub round: RoundView,
    /// Each entry's score before the round. There is none in round 1, or in a knockout.
    points: HashMap<EntryId, Points>,
    /// It is played beside a knockout's final.
    third_place: Option<PairingId>,
}

#[derive(Template)]
#[template(path = "event/parts/by_table.html")]
pub(super) struct ByTable<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    pairings: &'a Pairings<'a>,
}

#[derive(Template)]
#[template(path = "event/parts/by_name.html")]
pub(super) struct ByName<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    seatings: Vec<Seating<'a>>,
}

impl HtmlSafe for ByTable<'_> {}
impl HtmlSafe for ByName<'_> {}

/// Where one entry is in a round.
struct Seating<'a> {
    entry: &'a EntryName,
    table: Option<i32>,
    opens: bool,
    /// The opponent, or the kind of bye.
    against: String,
}

impl<'a> Pairings<'a> {
    pub(super) fn load(
        cx: &Context<'_>,
        ui: &'a Ui,
        event: &'a EventView,
        number: i32,
    ) -> Result<Self> {
        let mut round = rounds::get(cx, event.id, number)?;
        let has_bracket = event.settings.format.has_bracket();
        let unknown = event.settings.unknown;
        // Those who are out of a knockout are not missing from its later rounds, and a table of past
        // results does not say who was away.
        if has_bracket || unknown.format {
            round.byes.retain(|bye| bye.kind != ByeKind::Absent);
        }

        let mut points = HashMap::new();
        let last_counted = (number - 1).min(event.published_rounds);
        if last_counted > 0 && !has_bracket && unknown.is_real_round(number) {
            let query = StandingsQuery {
                round: Some(last_counted),
                category: None,
            };
            let rows = standings::get(cx, event.id, &query)?.rows;
            points.extend(rows.iter().map(|row| (row.entry.entry_id, row.points)));
        }
        Ok(Self {
            ui,
            event,
            round,
            points,
            third_place: third_place_table(cx, event)?,
        })
    }

    /// Keeps the tables and the byes of those entries.
    pub(super) fn narrow(&mut self, entries: &HashSet<EntryId>) {
        let is_wanted = |entry: &EntryName| entries.contains(&entry.entry_id);
        let RoundView { pairings, byes, .. } = &mut self.round;
        pairings.retain(|pairing| pairing.first.iter().chain(&pairing.second).any(is_wanted));
        byes.retain(|bye| is_wanted(&bye.entry));
    }

    pub(super) fn keep_top_tables(&mut self, count: usize) {
        self.round.pairings.truncate(count);
        self.round.byes.clear();
    }

    pub(super) const fn is_empty(&self) -> bool {
        self.round.pairings.is_empty() && self.round.byes.is_empty()
    }

    /// Those that count, in the order of their tables.
    pub(super) fn games(&self) -> impl Iterator<Item = &GameSummary> {
        let all = self
            .round
            .pairings
            .iter()
            .flat_map(|pairing| &pairing.games);
        all.filter(|game| game.heading.is_needed())
    }

    pub(super) fn has_open_games(&self) -> bool {
        self.games().any(|game| game.heading.result.is_none())
    }

    pub(super) const fn by_table(&self) -> ByTable<'_> {
        ByTable {
            ui: self.ui,
            event: self.event,
            pairings: self,
        }
    }

    pub(super) fn by_name(&self) -> ByName<'_> {
        let mut seatings: Vec<_> = self
            .round
            .byes
            .iter()
            .map(|bye| self.without_table(bye))
            .collect();
        for pairing in &self.round.pairings {
            seatings.extend(self.at_table(pairing, Seat::First));
            seatings.extend(self.at_table(pairing, Seat::Second));
        }
        seatings.sort_by_cached_key(|seating| sort_key(&seating.entry.name));
        ByName {
            ui: self.ui,
            event: self.event,
            seatings,
        }
    }

    fn at_table<'b>(&self, pairing: &'b PairingView, seat: Seat) -> Option<Seating<'b>> {
        let (entry, opponent) = match seat {
            Seat::First => (pairing.first.as_ref()?, pairing.second.as_ref()),
            Seat::Second => (pairing.second.as_ref()?, pairing.first.as_ref()),
        };
        Some(Seating {
            entry,
            table: opponent.map(|_| pairing.table),
            opens: opponent.is_some()
                && seat == Seat::First
                && !self.event.settings.unknown.openers,
            against: opponent.map_or_else(|| self.ui.t("byekind-rest"), |other| other.name.clone()),
        })
    }

    fn without_table<'b>(&self, bye: &'b ByeView) -> Seating<'b> {
        Seating {
            entry: &bye.entry,
            table: None,
            opens: false,
            against: self.ui.name_of("byekind", bye.kind),
        }
    }
}

impl ByTable<'_> {
    /// Its rating, and its points before the round.
    fn figures(&self, entry: &EntryName) -> String {
        let points = self.pairings.points.get(&entry.entry_id);
        let points = points.map(|points| self.ui.with("points-so-far", "points", points.to_text()));
        joined([entry.rating.to_text(), points.to_text()])
    }

    /// The sum of a team's boards or a match's games, once one has a result.
    fn total(&self, pairing: &PairingView) -> Option<String> {
        let has_result = pairing
            .games
            .iter()
            .any(|game| game.heading.result.is_some());
        let points = &pairing.points;
        (has_result && pairing.games.len() > 1)
            .then(|| format!("{} : {}", points.first.to_text(), points.second.to_text()))
    }

    /// What stands for a game until it has a result, and says what it is afterwards.
    fn label(&self, pairing: &PairingView, game: &GameSummary) -> String {
        let settings = &self.event.settings;
        let number = game.heading.sequence;
        let message = match pairing.games.len() {
            _ if number > settings.games_per_pairing.into() => Message::new("round-note-playoff"),
            2.. if settings.teams.is_none() => Message::new("game-number").number("number", number),
            _ => Message::new("see-game"),
        };
        self.ui.say(&message)
    }

    /// The games that get a line of their own under their table.
    fn listed_games<'b>(&self, pairing: &'b PairingView) -> Vec<&'b GameSummary> {
        let is_listed =
            self.event.settings.teams.is_some() && self.pairings.round.lineups_until.is_none();
        pairing.games.iter().filter(|_| is_listed).collect()
    }
}

fn third_place_table(cx: &Context<'_>, event: &EventView) -> Result<Option<PairingId>> {
    if !event.settings.format.has_bracket() {
        return Ok(None);
    }
    let rounds = bracket::get(cx, event.id)?.rounds.into_iter();
    let mut matches = rounds.flat_map(|round| round.matches);
    Ok(matches
        .find(|tie| tie.third_place)
        .and_then(|tie| tie.pairing_id))
}

/// The ids by which a row is marked as the reader's own.
fn entries_at(pairing: &PairingView) -> String {
    let entries = pairing.first.iter().chain(&pairing.second);
    let ids: Vec<String> = entries.map(|entry| entry.entry_id.to_string()).collect();
    ids.join(" ")
}

/// A board's players with each on their own team's side, and whether each opens.
fn sides_of(game: &GameSummary) -> [(&str, bool); 2] {
    let left = if game.heading.is_reversed() {
        Seat::Second
    } else {
        Seat::First
    };
    [left, !left].map(|seat| (game.heading.name_at(seat), seat == Seat::First))
}
