//! Many counts in one integer, so that comparing sums compares the counts in order of priority.
//!
//! The counts are like the digits of a number, each with a base of its own.

use derive_more::{Add, AddAssign, Sub, SubAssign, Sum};
use ethnum::I256;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, AddAssign, Sub, SubAssign, Sum,
)]
pub(super) struct Weight(I256);

impl Weight {
    pub(super) const ZERO: Self = Self(I256::ZERO);
    pub(super) const ONE: Self = Self(I256::ONE);
    /// Costs stay within this many bits. Those above are the solver's, for its penalties and prices.
    const BITS: u32 = 228;

    pub(super) fn times(self, count: usize) -> Self {
        Self(self.0 * I256::from(count as u64))
    }

    pub(super) fn halved(self) -> Self {
        Self(self.0 >> 1)
    }

    /// The same counts, moved up to leave room for less important ones below `unit`.
    #[cfg(test)]
    pub(super) fn scaled(self, unit: Self) -> Self {
        Self(self.0 * unit.0)
    }

    /// Given the unit of a count that can reach `most`, the unit of the next more important count.
    /// `None` if that does not fit.
    pub(super) fn above(self, most: usize) -> Option<Self> {
        let bits = I256::BITS - self.0.leading_zeros() + usize::BITS - most.leading_zeros();
        (bits <= Self::BITS).then(|| self.times(most + 1))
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
        self.halved()
    }
}

/// The cheapest way to pair some vertices and leave the rest out, as each one's partner.
///
/// `pair` and `leave` give the costs, or `None` for what is not allowed. No total may reach
/// `ceiling`. If there is no allowed way at all, the answer leaves out a vertex that may not be
/// left out.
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
            if let Some(cost) = pair(a, b) {
                gains[a * size + b] = left_out[a] + left_out[b] - cost;
            }
        }
    }
    integer_blossom::max_weight_matching(&gains, size)
}
