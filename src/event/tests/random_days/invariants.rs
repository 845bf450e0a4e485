//! What must hold of an event whatever has happened in it. Nothing here asks the code under test how
//! a result counts.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::event::settle::Cause;
use crate::event::{EventState, Hall, PairedRound};
use crate::model::{EntryId, GameId, Subject};
use crate::rules::Seat;
use crate::tournament::knockout::{Bracket, Slot};
use crate::tournament::teams::PrimaryScore;
use crate::tournament::{ByeKind, GameResult, Points};

/// The table as a reader sees it, a line for each entry.
pub(super) fn standings(state: &EventState) -> Vec<String> {
    let mut lines = Vec::new();
    for row in state.placings().rows {
        let name = state.roster.name(state.roster.id_at(row.entrant));
        let tiebreaks: Vec<Option<f64>> = row
            .values
            .iter()
            .map(|value| value.map(f64::from))
            .collect();
        lines.push(format!("{}. {name} {} {tiebreaks:?}", row.rank, row.points));
    }
    lines
}

/// Whether a match keeps players whom a correction has put out of it.
pub(super) fn has_outdated_match(state: &EventState) -> bool {
    state.has_bracket()
        && state
            .rounds
            .iter()
            .any(|paired| paired.round.results_changed)
}

/// A client that goes by what a change says it touched misses nothing.
fn check_effects(before: &EventState, state: &EventState) {
    let effects = state.effects_since(before);
    if standings(before) != standings(state) {
        assert!(effects.touched.contains(&Subject::Standings), "{effects:?}");
    }
    for paired in state.published() {
        for game in paired.active_games() {
            let old_result = before.game(game.id).ok().and_then(|old| old.result());
            let is_newly_published = paired.number() > before.last_published();
            if game.result() != old_result || is_newly_published {
                assert!(effects.game_ids.contains(&game.id), "{effects:?}");
            }
            if game.result() != old_result {
                assert!(effects.touched.contains(&Subject::Results), "{effects:?}");
            }
        }
    }
}

pub(super) fn check(before: &EventState, state: &EventState) {
    check_effects(before, state);
    for paired in before
        .published()
        .iter()
        .filter(|paired| paired.round.locked)
    {
        let now = state.round(paired.number()).unwrap();
        assert_eq!(results(now), results(paired), "a locked round changed");
    }
    for paired in &state.rounds {
        check_round(state, paired);
    }
    check_points(state);
    if !has_outdated_match(state) {
        check_settled(state);
    }
    if state.has_bracket() {
        check_bracket(state);
    }
}

fn results(paired: &PairedRound) -> Vec<(GameId, Option<GameResult>)> {
    paired
        .active_games()
        .map(|game| (game.id, game.result()))
        .collect()
}

fn check_round(state: &EventState, paired: &PairedRound) {
    let byes = state.byes_in(paired);
    let mut seated: Vec<EntryId> = paired
        .tables
        .iter()
        .flat_map(|table| table.pairing.entries())
        .collect();
    seated.extend(byes.iter().map(|(entry, _)| *entry));
    assert!(are_distinct(&seated), "someone is twice in a round");
    if !state.has_bracket() {
        assert_eq!(
            seated.len(),
            state.roster.entries().len(),
            "someone is missing from a round"
        );
    }

    let pairing_byes = byes.iter().filter(|(_, kind)| *kind == ByeKind::Pairing);
    assert!(pairing_byes.count() < 2, "a round has two pairing byes");
    let numbers = paired.tables.iter().map(|table| table.pairing.table_number);
    assert!(are_distinct(numbers), "two tables share a number");
    let places = paired
        .active_games()
        .map(|game| (game.pairing_id, game.board, game.sequence));
    assert!(are_distinct(places), "two games share a place");

    for game in paired.active_games().filter(|game| game.result().is_none()) {
        assert!(!paired.round.locked, "a locked round has an open game");
        assert!(
            !game.members().has_empty_seat(),
            "an empty seat has not forfeited"
        );
    }
}

fn are_distinct<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

/// No consequence may wait for some later change to bring it about.
fn check_settled(state: &EventState) {
    let mut again = state.clone();
    again.unsettled.insert(Cause::Results { round: 1 });
    again.settle(&Hall::default()).unwrap();

    for (paired, settled_again) in state.rounds.iter().zip(&again.rounds) {
        assert_eq!(
            results(paired),
            results(settled_again),
            "a consequence was not drawn"
        );
    }
}

/// Works the points out again from the games.
fn check_points(state: &EventState) {
    let settings = state.settings();
    let rows = state.placings().rows;
    if !state.has_bracket() {
        let is_ordered = rows.is_sorted_by_key(|row| (row.disqualified, Points::ZERO - row.points));
        assert!(is_ordered, "the standings are not in order of points");
    }
    if settings
        .teams
        .is_some_and(|teams| teams.primary == PrimaryScore::MatchPoints)
    {
        return;
    }

    let ranked: HashSet<EntryId> = rows
        .iter()
        .map(|row| state.roster.id_at(row.entrant))
        .collect();
    let mut earned: HashMap<EntryId, Vec<Points>> = HashMap::new();
    for made in &state.adjustments {
        earned.entry(made.entry_id).or_default().push(made.points);
    }
    for paired in state.published() {
        for (entry, kind) in state.byes_in(paired) {
            earned
                .entry(entry)
                .or_default()
                .push(state.bye_points(kind));
        }
    }
    for (_, table) in state.published_tables() {
        if !table.pairing.entries().all(|entry| ranked.contains(&entry)) {
            continue;
        }
        for game in table.active_games() {
            for seat in [Seat::First, Seat::Second] {
                if let Some((entry, result)) = table.entries_in(game)[seat].zip(game.result()) {
                    earned
                        .entry(entry)
                        .or_default()
                        .push(settings.scoring.for_result(result.of(seat)));
                }
            }
        }
    }

    for row in rows {
        let own = earned
            .remove(&state.roster.id_at(row.entrant))
            .unwrap_or_default();
        assert_eq!(
            row.points,
            own.into_iter().sum(),
            "the points are not those of the results"
        );
    }
}

/// Each match seats the winners of the two before it, unless its round is marked.
fn check_bracket(state: &EventState) {
    let Bracket(rounds) = state.bracket(state.last_paired());
    for (earlier, paired) in rounds.iter().zip(state.rounds.iter().skip(1)) {
        if paired.round.results_changed {
            continue;
        }
        for (place, feeders) in earlier.chunks(2).enumerate() {
            assert!(feeders.iter().all(|tie| tie.winner != Slot::Undecided));
            let winners = feeders.iter().filter_map(|tie| tie.winner.entrant());
            let due: BTreeSet<EntryId> = winners.map(|seed| state.roster.id_at(seed)).collect();
            let table = paired.table_in_bracket(place).into_iter();
            let seated: BTreeSet<EntryId> =
                table.flat_map(|table| table.pairing.entries()).collect();
            assert_eq!(seated, due, "a match does not seat the winners");
        }
    }
}
