//! Scores, which are kept as whole hundredths, and what each result and bye pays.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{ByeKind, SeatResult};

/// A score, with at most two decimals.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
)]
#[serde(try_from = "f64", into = "f64")]
#[schema(value_type = f64, example = 1.0)]
pub(crate) struct Points(i32);

impl Points {
    pub(crate) const ZERO: Self = Self(0);
    /// The largest number that is read. No real total reaches it, and sums of such do not overflow.
    const LIMIT: f64 = 20_000.0;
    /// The most that one game or one decision may be worth: 100 points.
    const LARGEST_AWARD: Self = Self(10_000);

    /// Whether one game or one decision may be worth this much.
    pub(crate) const fn is_modest(self) -> bool {
        self.0.abs() <= Self::LARGEST_AWARD.0
    }

    pub(crate) const fn from_hundredths(hundredths: i32) -> Self {
        Self(hundredths)
    }

    pub(crate) const fn hundredths(self) -> i32 {
        self.0
    }
}

impl TryFrom<f64> for Points {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let hundredths = (number * 100.0).round();
        let is_exact = (number * 100.0 - hundredths).abs() < 1e-6;
        if is_exact && number.abs() <= Self::LIMIT {
            Ok(Self(hundredths as i32))
        } else {
            Err("expected points from -20000 to 20000, with at most two decimals")
        }
    }
}

impl From<Points> for f64 {
    fn from(points: Points) -> Self {
        Self::from(points.0) / 100.0
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<usize> for Points {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as i32)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

/// What one game is worth. A forfeit win and a full-point bye pay a win, a half-point bye a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"win": 1, "draw": 0.5, "loss": 0, "pairing_bye": null}))]
pub(crate) struct Scoring {
    pub win: Points,
    pub draw: Points,
    /// For a game that was played. A forfeit loss pays nothing.
    pub loss: Points,
    /// For the bye that a Swiss pairing allocates. Without a value it pays a win.
    pub pairing_bye: Option<Points>,
}

impl Default for Scoring {
    fn default() -> Self {
        Self {
            win: Points(100),
            draw: Points(50),
            loss: Points::ZERO,
            pairing_bye: None,
        }
    }
}

impl Scoring {
    /// Whether a better result never pays less, and no bye pays more than a win.
    pub(crate) fn is_sound(&self) -> bool {
        let is_ordered = Points::ZERO <= self.loss
            && self.loss <= self.draw
            && self.draw <= self.win
            && self.loss < self.win;
        let is_bye_in_range = (Points::ZERO..=self.win).contains(&self.for_bye(ByeKind::Pairing));
        is_ordered && self.win.is_modest() && is_bye_in_range
    }

    pub(crate) const fn for_result(&self, result: SeatResult) -> Points {
        match result {
            SeatResult::Win | SeatResult::ForfeitWin => self.win,
            SeatResult::Draw => self.draw,
            SeatResult::Loss => self.loss,
            SeatResult::ForfeitLoss => Points::ZERO,
        }
    }

    pub(crate) fn for_bye(&self, kind: ByeKind) -> Points {
        match kind {
            ByeKind::Pairing => self.pairing_bye.unwrap_or(self.win),
            ByeKind::Full => self.win,
            ByeKind::Half => self.draw,
            ByeKind::Zero | ByeKind::Rest | ByeKind::Absent | ByeKind::NotEntered => Points::ZERO,
        }
    }
}
