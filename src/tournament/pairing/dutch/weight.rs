//! Many counts in one integer, so that comparing sums compares the counts in order of priority.

use derive_more::{Add, AddAssign, Sub, SubAssign, Sum};
use ethnum::I256;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, AddAssign, Sub, SubAssign, Sum,
)]
pub(super) struct Weight(I256);

impl Weight {
    pub(super) const ZERO: Self = Self(I256::ZERO);
    pub(super) const ONE: Self = Self(I256::ONE);
    /// Costs stay below this. The bits above are the solver's, for sums and doubled duals.
    const LIMIT: Self = Self(I256::from_words(1 << 116, 0));

    pub(super) fn times(self, count: usize) -> Self {
        Self(self.0 * I256::from(count as u64))
    }

    /// Itself if `counts`, otherwise nothing.
    pub(super) fn when(self, counts: bool) -> Self {
        if counts { self } else { Self::ZERO }
    }

    pub(super) fn scaled(self, unit: Self) -> Self {
        Self(self.0 * unit.0)
    }

    /// The unit of the count above one of this unit that can reach `most`, if it fits.
    pub(super) fn above(self, most: usize) -> Option<Self> {
        self.0
            .checked_mul(I256::from(most as u64 + 1))
            .map(Self)
            .filter(|unit| *unit <= Self::LIMIT)
    }
}

impl integer_blossom::Weight for Weight {
    const ZERO: Self = Self::ZERO;
    const ONE: Self = Self::ONE;

    fn inf() -> Self {
        Self(I256::MAX >> 2)
    }

    fn double(self) -> Self {
        self + self
    }

    fn half(self) -> Self {
        Self(self.0 >> 1)
    }
}

/// The cheapest way to pair some vertices and leave the rest out, as each one's partner. `pair` and
/// `leave` give `None` for what is not allowed, and no total reaches `ceiling`. If there is no way
/// at all, a vertex that may not be left out is.
pub(super) fn cheapest_matching(
    size: usize,
    ceiling: Weight,
    pair: impl Fn(usize, usize) -> Option<Weight>,
    leave: impl Fn(usize) -> Option<Weight>,
) -> Vec<Option<usize>> {
    // The solver finds the greatest gain, and a pair gains what leaving both out would have cost.
    let left_out: Vec<Weight> = (0..size)
        .map(|vertex| leave(vertex).unwrap_or(ceiling))
        .collect();
    let mut gains = vec![Weight::ZERO; size * size];
    for a in 0..size {
        for b in a + 1..size {
            gains[a * size + b] =
                pair(a, b).map_or(Weight::ZERO, |cost| left_out[a] + left_out[b] - cost);
        }
    }
    integer_blossom::max_weight_matching(&gains, size)
}
