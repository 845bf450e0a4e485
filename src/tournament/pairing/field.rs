//! The entrants before a Swiss round, and who may meet whom.

use std::cmp::Reverse;

use fixedbitset::FixedBitSet;
use strum::Display;

use super::Pairing;
use super::player::{Player, game_of, players};
use super::preference::Strength;
use crate::rules::Seat;
use crate::tournament::{History, Points};

/// All that decides the next round, beside the history.
#[derive(Clone, Debug, Default, Hash)]
pub(crate) struct Conditions {
    pub total_rounds: usize,
    /// What was drawn by lot before round 1.
    pub top_seed_opens: bool,
    /// Who is to be paired, in start-number order.
    pub present: Vec<usize>,
    /// Virtual points by round, then by entrant. What is left out is zero.
    pub bonuses: Vec<Vec<Points>>,
    /// No two members of one group may meet in this round.
    pub kept_apart: Vec<Vec<usize>>,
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

/// All entrants before a round. Each is known by their place in the start list.
pub(crate) struct Field {
    pub(super) players: Vec<Player>,
    /// Who is to be paired: by score, then by start number.
    pub(super) ranking: Vec<usize>,
    pub(super) top_seed_opens: bool,
    /// For each entrant, those whom they have played.
    met: Vec<FixedBitSet>,
    /// The groups in which the organiser lets no two meet.
    groups: Vec<FixedBitSet>,
    /// For each entrant, those whom the organiser keeps them apart from.
    apart: Vec<FixedBitSet>,
    /// For each entrant, one whom they may meet although the absolute criteria forbid it.
    pub(super) waived: Vec<Option<usize>>,
}

impl Field {
    pub(crate) fn new(history: &History, conditions: &Conditions) -> Self {
        let players = players(history, conditions);
        let mut ranking = conditions.present.clone();
        ranking.sort_by_key(|&entrant| (Reverse(players[entrant].score), entrant));
        let members = |group: &Vec<usize>| group.iter().copied().collect();
        let groups: Vec<FixedBitSet> = conditions.kept_apart.iter().map(members).collect();
        Self {
            ranking,
            top_seed_opens: conditions.top_seed_opens,
            met: past_opponents(history),
            apart: forbidden_opponents(players.len(), &groups),
            groups,
            waived: vec![None; players.len()],
            players,
        }
    }

    /// Leaves only some to be paired. The others keep their pairing numbers.
    pub(crate) fn narrowed(mut self, is_left: impl Fn(&usize) -> bool) -> Self {
        self.ranking.retain(is_left);
        self
    }

    /// Whether the absolute criteria C1 and C3 allow the pair, or have been waived for it.
    pub(crate) fn may_meet(&self, a: usize, b: usize) -> bool {
        let is_legal =
            !self.have_met(a, b) && !self.are_kept_apart(a, b) && !self.seats_clash(a, b);
        is_legal || self.waived[a] == Some(b)
    }

    /// For each entrant, all the others whom `may_meet` allows.
    pub(super) fn possible_opponents(&self) -> Vec<FixedBitSet> {
        let size = self.players.len();
        let bound_to = |seat: Seat| -> FixedBitSet {
            (0..size)
                .filter(|&entrant| self.required_seat(entrant) == Some(seat))
                .collect()
        };
        let bound_to_open = bound_to(Seat::First);
        let bound_not_to_open = bound_to(Seat::Second);

        let mut possible = Vec::with_capacity(size);
        for entrant in 0..size {
            let mut opponents = FixedBitSet::with_capacity(size);
            opponents.insert_range(..);
            opponents.remove(entrant);
            opponents.difference_with(&self.met[entrant]);
            opponents.difference_with(&self.apart[entrant]);
            match self.required_seat(entrant) {
                Some(Seat::First) => opponents.difference_with(&bound_to_open),
                Some(Seat::Second) => opponents.difference_with(&bound_not_to_open),
                None => {}
            }
            opponents.extend(self.waived[entrant]);
            possible.push(opponents);
        }
        possible
    }

    pub(super) fn have_met(&self, a: usize, b: usize) -> bool {
        self.met[a].contains(b)
    }

    pub(super) fn are_kept_apart(&self, a: usize, b: usize) -> bool {
        self.apart[a].contains(b)
    }

    /// The most players of this round who are in one group that is kept apart.
    pub(super) fn largest_group(&self) -> usize {
        let present: FixedBitSet = self.ranking.iter().copied().collect();
        let groups = self.groups.iter();
        let sizes = groups.map(|group| group.intersection_count(&present));
        sizes.max().unwrap_or(0)
    }

    /// C3: whether both must have the same seat.
    pub(super) fn seats_clash(&self, a: usize, b: usize) -> bool {
        let seat = self.required_seat(a);
        seat.is_some() && seat == self.required_seat(b)
    }

    /// The seat that an entrant prefers absolutely. C3 is lifted at a topscorer's table.
    fn required_seat(&self, entrant: usize) -> Option<Seat> {
        let player = &self.players[entrant];
        let preference = player.preference?;
        let is_required = preference.strength == Strength::Absolute && !player.is_topscorer;
        is_required.then_some(preference.seat)
    }

    /// Whether a pairing seats everyone once and meets the absolute criteria.
    pub(super) fn admits(&self, pairing: &Pairing) -> bool {
        let mut seated = Vec::new();
        for &(first, second) in &pairing.tables {
            if !self.may_meet(first, second) {
                return false;
            }
            seated.push(first);
            seated.push(second);
        }
        if let Some(holder) = pairing.bye {
            if !self.players[holder].may_have_bye {
                return false;
            }
            seated.push(holder);
        }

        let mut present = self.ranking.clone();
        present.sort_unstable();
        seated.sort_unstable();
        seated == present
    }

    /// What an arbiter should know before seating these two in this order.
    pub(crate) fn table_concerns(&self, first: usize, second: usize) -> Vec<Concern> {
        let mut concerns = Vec::new();
        if self.have_met(first, second) {
            concerns.push(Concern::Rematch);
        }
        if self.are_kept_apart(first, second) {
            concerns.push(Concern::KeptApart);
        }
        concerns.extend(self.seat_concerns(first, Seat::First));
        concerns.extend(self.seat_concerns(second, Seat::Second));
        concerns
    }

    fn seat_concerns(&self, entrant: usize, seat: Seat) -> Vec<Concern> {
        let seats = &self.players[entrant].seats;
        let mut concerns = Vec::new();
        if seats.would_be_third_running(seat) {
            concerns.push(Concern::ThreeInARow(entrant));
        }
        if seats.would_be_lopsided(seat) {
            concerns.push(Concern::SeatImbalance(entrant));
        }
        concerns
    }

    /// What an arbiter should know before giving that entrant the bye.
    pub(crate) fn bye_concern(&self, holder: usize) -> Option<Concern> {
        (!self.players[holder].may_have_bye).then_some(Concern::SecondBye)
    }

    /// Whether `a` has the higher score or, with the same score, the earlier start number.
    pub(super) fn ranks_above(&self, a: usize, b: usize) -> bool {
        (self.players[a].score, Reverse(a)) > (self.players[b].score, Reverse(b))
    }
}

fn past_opponents(history: &History) -> Vec<FixedBitSet> {
    let size = history.entrants.len();
    let mut met = vec![FixedBitSet::with_capacity(size); size];
    for (index, entrant) in history.entrants.iter().enumerate() {
        for game in entrant.turns.iter().filter_map(game_of) {
            met[index].insert(game.opponent);
        }
    }
    met
}

fn forbidden_opponents(size: usize, groups: &[FixedBitSet]) -> Vec<FixedBitSet> {
    let mut apart = vec![FixedBitSet::new(); size];
    for members in groups {
        for member in members.ones() {
            apart[member].union_with(members);
        }
    }
    apart
}
