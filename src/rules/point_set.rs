use std::ops::{BitAnd, BitOr, Not};

use super::Point;

/// A set of points in 256 bits: sixteen to a row, of which the last is never on the board.
/// That spare column keeps a shifted row of stones from wrapping round the edge.
#[derive(Clone, Copy, Default)]
pub(super) struct PointSet([u128; 2]);

impl PointSet {
    #[inline]
    pub(super) fn from_rows(row: impl Fn(usize) -> u16) -> Self {
        let half =
            |rows: std::ops::Range<usize>| rows.rfold(0, |bits, y| bits << 16 | u128::from(row(y)));
        Self([half(0..8), half(8..15)])
    }

    /// Moves every point `bits` places towards `a1`. `bits` is from 1 to 127.
    #[inline]
    pub(super) const fn back(self, bits: u32) -> Self {
        let [low, high] = self.0;
        Self([low >> bits | high << (128 - bits), high >> bits])
    }

    /// The reverse of [`back`](Self::back).
    #[inline]
    pub(super) const fn forward(self, bits: u32) -> Self {
        let [low, high] = self.0;
        Self([low << bits, high << bits | low >> (128 - bits)])
    }
}

impl Iterator for PointSet {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let (base, half) = [0, 128]
            .into_iter()
            .zip(&mut self.0)
            .find(|(_, half)| **half != 0)?;
        let bit = base + half.trailing_zeros() as u8;
        *half &= *half - 1;
        Some(Point::from_bit(bit))
    }
}

impl BitAnd for PointSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for PointSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Not for PointSet {
    type Output = Self;

    /// The other points of the board.
    #[inline]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]]) & Self::from_rows(|_| 0x7fff)
    }
}
