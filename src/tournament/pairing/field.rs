//! What the rules need to know of each entrant before a round, and who may meet whom.

use fixedbitset::FixedBitSet;
use strum::Display;

use super::preference::{Preference, Seats, Strength};
use super::{OpenerReason, Pairing};
use crate::rules::Seat;
use crate::tournament::{ByeKind, History, Meeting, Points, SeatResult, Turn};

/// All that decides the next round, beside the history.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Conditions {
    pub total_rounds: usize,
    pub top_seed_opens: bool,
    /// Who is to be paired, in start-number order.
    pub present: Vec<usize>,
    /// Virtual points by round, then by entrant. What is left out is zero.
    pub bonuses: Vec<Vec<Points>>,
    /// No two members of one group may meet in this round.
    pub kept_apart: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Float {
    Down,
    Up,
}

pub(super) struct Player {
    /// With this round's virtual points.
    pub score: Points,
    pub seats: Seats,
    pub preference: Option<Preference>,
    /// In the last round, and in the one before it.
    pub floats: [Option<Float>; 2],
    pub unplayed: usize,
    pub may_have_bye: bool,
    pub is_topscorer: bool,
    /// Their place among those who are or have been paired, which decides a first game's opener.
    number: usize,
}

/// What is wrong with a table or a bye.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Concern {
    Rematch,
    KeptApart,
    SecondBye,
    /// That entrant would have one seat three times running.
    ThreeInARow(usize),
    /// That entrant would have had one seat three times more than the other.
    SeatImbalance(usize),
}

/// Players are known by their place in the start list.
pub(crate) struct Field {
    pub(super) players: Vec<Player>,
    /// Who is to be paired: by score, then by start number.
    pub(super) ranking: Vec<usize>,
    top_seed_opens: bool,
    met: Vec<FixedBitSet>,
    apart: Vec<FixedBitSet>,
    /// Pairs that may meet although the absolute criteria forbid it.
    pub(super) waived: Vec<(usize, usize)>,
}

impl Field {
    pub(crate) fn new(history: &History, conditions: &Conditions) -> Self {
        let (size, round) = (history.entrants.len(), history.rounds());
        let scores = running_scores(history, conditions);
        let half_of_all = history.scoring.win * history.games_per_pairing * round;
        let mut is_numbered: Vec<bool> = history
            .entrants
            .iter()
            .map(|entrant| entrant.turns.iter().any(Turn::is_paired))
            .collect();
        conditions
            .present
            .iter()
            .for_each(|entrant| is_numbered[*entrant] = true);

        let (mut players, mut met, mut number) =
            (Vec::new(), vec![FixedBitSet::with_capacity(size); size], 0);
        for (index, entrant) in history.entrants.iter().enumerate() {
            let games: Vec<&Meeting> = entrant.turns.iter().filter_map(game_of).collect();
            games
                .iter()
                .for_each(|game| met[index].insert(game.opponent));
            let seats = Seats(games.iter().map(|game| game.seat).collect());
            number += usize::from(is_numbered[index]);
            players.push(Player {
                score: scores[round][index],
                preference: seats.preference(),
                seats,
                floats: [1, 2].map(|ago| {
                    round
                        .checked_sub(ago)
                        .and_then(|then| float(history, &scores[then], index, then))
                }),
                unplayed: round - games.len(),
                may_have_bye: !entrant.turns.iter().any(is_free_win),
                is_topscorer: round + 1 == conditions.total_rounds
                    && scores[round][index] * 2 > half_of_all,
                number,
            });
        }
        let mut apart = vec![FixedBitSet::new(); size];
        for group in &conditions.kept_apart {
            let members: FixedBitSet = group.iter().copied().collect();
            group
                .iter()
                .for_each(|member| apart[*member].union_with(&members));
        }
        let mut ranking = conditions.present.clone();
        ranking.sort_by_key(|entrant| (std::cmp::Reverse(players[*entrant].score), *entrant));
        Self {
            players,
            ranking,
            top_seed_opens: conditions.top_seed_opens,
            met,
            apart,
            waived: Vec::new(),
        }
    }

    /// Leaves only some to be paired. The others still count in the numbering for a first game's opener.
    pub(crate) fn narrowed(mut self, is_left: impl Fn(&usize) -> bool) -> Self {
        self.ranking.retain(is_left);
        self
    }

    /// The absolute criteria C1 and C3.
    pub(crate) fn may_meet(&self, a: usize, b: usize) -> bool {
        let is_legal =
            !self.met[a].contains(b) && !self.apart[a].contains(b) && !self.seats_clash(a, b);
        is_legal || self.waived.contains(&(a.min(b), a.max(b)))
    }

    pub(super) fn seats_clash(&self, a: usize, b: usize) -> bool {
        let (a, b) = (&self.players[a], &self.players[b]);
        let is_absolute = a
            .preference
            .is_some_and(|preference| preference.strength == Strength::Absolute);
        is_absolute && a.preference == b.preference && !a.is_topscorer && !b.is_topscorer
    }

    /// Whether a pairing seats everyone once and meets the absolute criteria.
    pub(super) fn admits(&self, pairing: &Pairing) -> bool {
        let mut seated: Vec<usize> = pairing
            .tables
            .iter()
            .flat_map(|(a, b)| [*a, *b])
            .chain(pairing.bye)
            .collect();
        let mut present = self.ranking.clone();
        seated.sort_unstable();
        present.sort_unstable();
        seated == present
            && pairing.tables.iter().all(|(a, b)| self.may_meet(*a, *b))
            && pairing
                .bye
                .is_none_or(|holder| self.players[holder].may_have_bye)
    }

    /// What an arbiter should know before seating these two so.
    pub(crate) fn table_concerns(&self, first: usize, second: usize) -> Vec<Concern> {
        let mut concerns = vec![
            (Concern::Rematch, self.met[first].contains(second)),
            (Concern::KeptApart, self.apart[first].contains(second)),
        ];
        for (entrant, seat) in [(first, Seat::First), (second, Seat::Second)] {
            let seats = &self.players[entrant].seats;
            concerns.extend([
                (
                    Concern::ThreeInARow(entrant),
                    seats.would_be_third_running(seat),
                ),
                (
                    Concern::SeatImbalance(entrant),
                    seats.would_be_lopsided(seat),
                ),
            ]);
        }
        concerns
            .into_iter()
            .filter_map(|(concern, applies)| applies.then_some(concern))
            .collect()
    }

    pub(crate) fn bye_concern(&self, holder: usize) -> Option<Concern> {
        (!self.players[holder].may_have_bye).then_some(Concern::SecondBye)
    }

    pub(super) fn ranks_above(&self, a: usize, b: usize) -> bool {
        (self.players[a].score, b) > (self.players[b].score, a)
    }

    /// The seat that `a` gets against `b`, by the first allocation rule that decides.
    pub(super) fn seat_for(&self, a: usize, b: usize) -> (Seat, OpenerReason) {
        if !self.ranks_above(a, b) {
            let (seat, reason) = self.seat_for(b, a);
            return (!seat, reason);
        }
        let (higher, lower) = (&self.players[a], &self.players[b]);
        let (own, other) = match (higher.preference, lower.preference) {
            (None, None) => {
                return (
                    if (higher.number % 2 == 1) == self.top_seed_opens {
                        Seat::First
                    } else {
                        Seat::Second
                    },
                    OpenerReason::Lot,
                );
            }
            (Some(own), Some(other)) if own.seat == other.seat => (own, other),
            (Some(own), _) => return (own.seat, OpenerReason::Preferences),
            (None, Some(other)) => return (!other.seat, OpenerReason::Preferences),
        };
        let claim = |player: &Player, strength| {
            (
                strength,
                if strength == Strength::Absolute {
                    player.seats.balance().abs()
                } else {
                    0
                },
            )
        };
        let (own_claim, other_claim) = (claim(higher, own.strength), claim(lower, other.strength));
        if own_claim != other_claim {
            return (
                if own_claim > other_claim {
                    own.seat
                } else {
                    !own.seat
                },
                OpenerReason::StrongerPreference,
            );
        }
        match higher
            .seats
            .0
            .iter()
            .rev()
            .zip(lower.seats.0.iter().rev())
            .find(|(had, other_had)| had != other_had)
        {
            Some((had, _)) => (!*had, OpenerReason::Alternation),
            None => (own.seat, OpenerReason::HigherRanked),
        }
    }
}

/// The meeting, unless it was forfeited.
fn game_of(turn: &Turn) -> Option<&Meeting> {
    turn.meeting().filter(|meeting| !meeting.is_forfeited())
}

fn is_free_win(turn: &Turn) -> bool {
    match turn {
        Turn::Meeting(meeting) => {
            meeting.is_forfeited() && meeting.finished().any(SeatResult::is_win)
        }
        Turn::Bye(kind) => matches!(kind, ByeKind::Pairing | ByeKind::Full),
    }
}

/// Everyone's score going into each round, with that round's virtual points. An unfinished game
/// counts as drawn.
fn running_scores(history: &History, conditions: &Conditions) -> Vec<Vec<Points>> {
    let mut real = vec![Points::ZERO; history.entrants.len()];
    let mut by_round = Vec::new();
    for round in 0..=history.rounds() {
        let bonus = |entrant: usize| {
            conditions
                .bonuses
                .get(round)
                .and_then(|bonuses| bonuses.get(entrant))
                .copied()
                .unwrap_or_default()
        };
        by_round.push(
            real.iter()
                .enumerate()
                .map(|(entrant, score)| *score + bonus(entrant))
                .collect(),
        );
        for (score, turn) in real.iter_mut().zip(
            history
                .entrants
                .iter()
                .filter_map(|entrant| entrant.turns.get(round)),
        ) {
            let unfinished = turn.meeting().map_or(0, |meeting| {
                meeting.results.len() - meeting.finished().count()
            });
            *score = *score + history.points_for(turn) + history.scoring.draw * unfinished;
        }
    }
    by_round
}

fn float(history: &History, scores: &[Points], entrant: usize, round: usize) -> Option<Float> {
    let turn = &history.entrants[entrant].turns[round];
    match game_of(turn) {
        Some(game) if scores[entrant] > scores[game.opponent] => Some(Float::Down),
        Some(game) => (scores[entrant] < scores[game.opponent]).then_some(Float::Up),
        None => (history.points_for(turn) > history.scoring.loss * history.games_per_pairing)
            .then_some(Float::Down),
    }
}
