//! Who is due to open. FIDE's rules speak of colours; read the first seat for White.

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Preference {
    pub seat: Seat,
    pub strength: Strength,
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Strength {
    Mild,
    Strong,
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

    pub(super) fn preference(&self) -> Option<Preference> {
        let (last, balance) = (*self.0.last()?, self.balance());
        let evening = if balance > 0 {
            Seat::Second
        } else {
            Seat::First
        };
        let (seat, strength) = match balance.abs() {
            2.. => (evening, Strength::Absolute),
            _ if self.would_be_third_running(last) => (!last, Strength::Absolute),
            1 => (evening, Strength::Strong),
            _ => (!last, Strength::Mild),
        };
        Some(Preference { seat, strength })
    }

    pub(super) fn would_be_third_running(&self, seat: Seat) -> bool {
        self.0.ends_with(&[seat, seat])
    }

    pub(super) fn would_be_lopsided(&self, seat: Seat) -> bool {
        (self.balance() + lean(seat)).abs() > 2
    }
}

const fn lean(seat: Seat) -> i32 {
    match seat {
        Seat::First => 1,
        Seat::Second => -1,
    }
}
