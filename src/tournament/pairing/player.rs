//! What the Swiss rules derive from each entrant's earlier rounds.

use std::cmp::Ordering;

use super::Conditions;
use super::preference::{Preference, Seats};
use crate::tournament::{ByeKind, History, Meeting, Points, SeatResult, Turn};

/// One entrant before a round.
pub(super) struct Player {
    /// With this round's virtual points.
    pub score: Points,
    pub seats: Seats,
    pub preference: Option<Preference>,
    pub float_last_round: Option<Float>,
    pub float_two_rounds_ago: Option<Float>,
    /// In how many rounds they played no game, whatever the reason.
    pub unplayed_rounds: usize,
    /// C2: nobody who has had a win without playing gets the bye.
    pub may_have_bye: bool,
    /// Whether they go into the last round with more than half of the possible points.
    pub is_topscorer: bool,
    /// Their number, from one, among those who are or have been paired. It decides who opens
    /// between two who have not played yet.
    pub pairing_number: usize,
}

/// A round outside one's own score group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Float {
    /// Against a lower score, or with points for no game.
    Down,
    /// Against a higher score.
    Up,
}

/// Every entrant as the next round finds them, in start-number order.
pub(super) fn players(history: &History, conditions: &Conditions) -> Vec<Player> {
    let rounds_played = history.rounds();
    let scores_by_round = scores_by_round(history, conditions);
    let is_last_round = rounds_played + 1 == conditions.total_rounds;
    let possible_points = history.scoring.win * history.games_per_pairing * rounds_played;
    let pairing_numbers = pairing_numbers(history, conditions);

    let mut players = Vec::with_capacity(history.entrants.len());
    for (index, entrant) in history.entrants.iter().enumerate() {
        let score = scores_by_round[rounds_played][index];
        let games = entrant.turns.iter().filter_map(game_of);
        let seats = Seats(games.map(|game| game.seat).collect());
        let float_before = |rounds_ago: usize| {
            let round = rounds_played.checked_sub(rounds_ago)?;
            float(history, &scores_by_round[round], index, round)
        };
        players.push(Player {
            score,
            preference: seats.preference(),
            float_last_round: float_before(1),
            float_two_rounds_ago: float_before(2),
            unplayed_rounds: rounds_played - seats.0.len(),
            may_have_bye: !entrant.turns.iter().any(is_win_without_playing),
            is_topscorer: is_last_round && score * 2 > possible_points,
            pairing_number: pairing_numbers[index],
            seats,
        });
    }
    players
}

/// The meeting, unless it was forfeited. For pairing, a forfeit is neither a meeting nor a seat.
pub(super) fn game_of(turn: &Turn) -> Option<&Meeting> {
    turn.meeting().filter(|meeting| !meeting.is_forfeited())
}

fn is_win_without_playing(turn: &Turn) -> bool {
    match turn {
        Turn::Meeting(meeting) => {
            meeting.is_forfeited() && meeting.finished().any(SeatResult::is_win)
        }
        Turn::Bye(kind) => matches!(kind, ByeKind::Pairing | ByeKind::Full),
    }
}

/// The numbering skips those who have never been paired and are still away.
fn pairing_numbers(history: &History, conditions: &Conditions) -> Vec<usize> {
    let mut is_present = vec![false; history.entrants.len()];
    for &entrant in &conditions.present {
        is_present[entrant] = true;
    }

    let mut numbers = Vec::with_capacity(history.entrants.len());
    let mut number = 0;
    for (index, entrant) in history.entrants.iter().enumerate() {
        if is_present[index] || entrant.turns.iter().any(Turn::is_paired) {
            number += 1;
        }
        numbers.push(number);
    }
    numbers
}

/// Everyone's score going into each round, the next one included, with that round's virtual points.
fn scores_by_round(history: &History, conditions: &Conditions) -> Vec<Vec<Points>> {
    let mut real_scores = vec![Points::ZERO; history.entrants.len()];
    let mut by_round = Vec::new();
    for round in 0..=history.rounds() {
        let mut scores = real_scores.clone();
        if let Some(bonuses) = conditions.bonuses.get(round) {
            for (score, bonus) in scores.iter_mut().zip(bonuses) {
                *score = *score + *bonus;
            }
        }
        by_round.push(scores);

        for (score, entrant) in real_scores.iter_mut().zip(&history.entrants) {
            if let Some(turn) = entrant.turns.get(round) {
                *score = *score + points_for_pairing(history, turn);
            }
        }
    }
    by_round
}

/// A round's points, with each unfinished game counted as drawn.
fn points_for_pairing(history: &History, turn: &Turn) -> Points {
    let unfinished_games = match turn {
        Turn::Meeting(meeting) => meeting.results.len() - meeting.finished().count(),
        Turn::Bye(_) => 0,
    };
    history.points_for(turn) + history.scoring.draw * unfinished_games
}

/// How the entrant floated in a round, given everyone's scores going into it.
fn float(history: &History, scores: &[Points], entrant: usize, round: usize) -> Option<Float> {
    let turn = &history.entrants[entrant].turns[round];
    let Some(game) = game_of(turn) else {
        let lost_round = history.scoring.loss * history.games_per_pairing;
        return (history.points_for(turn) > lost_round).then_some(Float::Down);
    };
    match scores[entrant].cmp(&scores[game.opponent]) {
        Ordering::Greater => Some(Float::Down),
        Ordering::Equal => None,
        Ordering::Less => Some(Float::Up),
    }
}
