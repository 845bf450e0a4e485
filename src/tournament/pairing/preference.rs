//! Who is due to open. FIDE's rules speak of colours; read the first seat for White.

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::rules::Seat;

/// The seat that a player is due to have next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preference {
    pub seat: Seat,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Strength {
    /// They have had both seats equally often, and would like to alternate.
    Mild,
    /// They have had the other seat once more.
    Strong,
    /// They have had the other seat at least twice more, or in both of their last games.
    Absolute,
}

/// The seats of the games that someone played, without the rounds that they did not.
#[derive(Clone, Debug, Default)]
pub(super) struct Seats(pub Vec<Seat>);

impl Seats {
    /// Games opened, less games not opened.
    pub(super) fn balance(&self) -> i32 {
        self.0.iter().map(|seat| lean(*seat)).sum()
    }

    /// `None` before their first game.
    pub(super) fn preference(&self) -> Option<Preference> {
        let last = *self.0.last()?;
        let balance = self.balance();
        let rarer = if balance > 0 {
            Seat::Second
        } else {
            Seat::First
        };
        let prefers = |seat, strength| Some(Preference { seat, strength });

        if balance.abs() >= 2 {
            return prefers(rarer, Strength::Absolute);
        }
        if self.would_be_third_running(last) {
            return prefers(!last, Strength::Absolute);
        }
        if balance != 0 {
            return prefers(rarer, Strength::Strong);
        }
        prefers(!last, Strength::Mild)
    }

    pub(super) fn would_be_third_running(&self, seat: Seat) -> bool {
        self.0.ends_with(&[seat, seat])
    }

    /// Whether that seat would leave them with one seat three times more than the other.
    pub(super) fn would_be_lopsided(&self, seat: Seat) -> bool {
        (self.balance() + lean(seat)).abs() > 2
    }
}

/// What a game in that seat adds to the balance.
const fn lean(seat: Seat) -> i32 {
    match seat {
        Seat::First => 1,
        Seat::Second => -1,
    }
}
