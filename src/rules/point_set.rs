//! A set of points as bits, for working on the whole board at once.

use std::ops::{BitAnd, BitOr, Not, Range};

use super::Point;

/// A set of points in 256 bits: sixteen to a row, of which the last is never on the board.
/// That spare column keeps a shifted row of stones from wrapping round the edge.
#[derive(Clone, Copy, Default)]
pub(super) struct PointSet([u128; 2]);

/// How many bits apart the points of one column are.
pub(super) const ROW_BITS: u32 = 16;
/// The fifteen bits of a row that are on the board.
const WHOLE_ROW: u16 = 0x7fff;

impl PointSet {
    /// The set in which `bits_of_row` gives each row, with column `a` as the lowest bit.
    #[inline]
    pub(super) fn from_rows(bits_of_row: impl Fn(usize) -> u16) -> Self {
        let pack = |rows: Range<usize>| {
            let mut bits = 0;
            for row in rows.rev() {
                bits = bits << ROW_BITS | u128::from(bits_of_row(row));
            }
            bits
        };
        Self([pack(0..8), pack(8..15)])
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

/// Takes the points out one by one, row by row from `a1`.
impl Iterator for PointSet {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let [low, high] = &mut self.0;
        let bit = match (*low, *high) {
            (0, 0) => return None,
            (0, _) => 128 + take_lowest_bit(high),
            _ => take_lowest_bit(low),
        };
        Some(Point::from_bit(bit))
    }
}

/// Clears the lowest bit that is set, and returns its place.
#[inline]
const fn take_lowest_bit(bits: &mut u128) -> u8 {
    let place = bits.trailing_zeros() as u8;
    *bits &= *bits - 1;
    place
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
        Self([!self.0[0], !self.0[1]]) & Self::from_rows(|_| WHOLE_ROW)
    }
}
