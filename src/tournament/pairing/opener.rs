//! Which player of a pair opens: FIDE's colour allocation rules.

use std::cmp::Ordering;

use super::player::Player;
use super::preference::{Preference, Strength};
use super::{Field, OpenerReason};
use crate::rules::Seat;

/// One player's seat, and the rule that decided it.
#[derive(Clone, Copy)]
pub(super) struct Allocation {
    pub seat: Seat,
    pub reason: OpenerReason,
}

impl Allocation {
    const fn new(seat: Seat, reason: OpenerReason) -> Self {
        Self { seat, reason }
    }
}

impl Field {
    /// The seat that `entrant` gets against `opponent`.
    pub(super) fn seat_for(&self, entrant: usize, opponent: usize) -> Allocation {
        let own = &self.players[entrant];
        let other = &self.players[opponent];
        if self.ranks_above(entrant, opponent) {
            return self.seat_for_higher(own, other);
        }
        let opponents = self.seat_for_higher(other, own);
        Allocation::new(!opponents.seat, opponents.reason)
    }

    fn seat_for_higher(&self, higher: &Player, lower: &Player) -> Allocation {
        match (higher.preference, lower.preference) {
            (None, None) => Allocation::new(self.seat_by_lot(higher), OpenerReason::Lot),
            (Some(own), Some(other)) if own.seat == other.seat => contest(higher, lower, own.seat),
            (Some(own), _) => Allocation::new(own.seat, OpenerReason::Preferences),
            (None, Some(other)) => Allocation::new(!other.seat, OpenerReason::Preferences),
        }
    }

    /// Odd numbers get the seat that was drawn for the top seed, and even numbers the other one.
    fn seat_by_lot(&self, player: &Player) -> Seat {
        let top_seeds_seat = if self.top_seed_opens {
            Seat::First
        } else {
            Seat::Second
        };
        if player.pairing_number % 2 == 1 {
            top_seeds_seat
        } else {
            !top_seeds_seat
        }
    }
}

/// The higher player's seat when both want the same one.
fn contest(higher: &Player, lower: &Player, wanted: Seat) -> Allocation {
    match claim(higher).cmp(&claim(lower)) {
        Ordering::Greater => return Allocation::new(wanted, OpenerReason::StrongerPreference),
        Ordering::Less => return Allocation::new(!wanted, OpenerReason::StrongerPreference),
        Ordering::Equal => {}
    }

    // Going back to the latest game in which their seats differed, each now gets the other seat.
    let own_seats = higher.seats.0.iter().rev();
    let other_seats = lower.seats.0.iter().rev();
    for (&own, &other) in own_seats.zip(other_seats) {
        if own != other {
            return Allocation::new(!own, OpenerReason::Alternation);
        }
    }
    Allocation::new(wanted, OpenerReason::HigherRanked)
}

/// How much a player needs the seat that they want. The fields compare in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Claim {
    strength: Strength,
    /// It counts only between two absolute preferences, and is otherwise zero.
    imbalance: i32,
}

fn claim(player: &Player) -> Option<Claim> {
    let Preference { strength, .. } = player.preference?;
    let imbalance = match strength {
        Strength::Absolute => player.seats.balance().abs(),
        Strength::Strong | Strength::Mild => 0,
    };
    Some(Claim {
        strength,
        imbalance,
    })
}
