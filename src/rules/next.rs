//! Whose turn it is, and what they may do.

use std::ops::RangeInclusive;

use super::{ActionKind, Colour, Seat, Zone};

/// Who acts next in a game, and what they may do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Next {
    /// Whose turn it is.
    pub seat: Seat,
    /// The colour that this seat holds. In an opening it may be placing the other colour's stone.
    pub colour: Colour,
    /// The kinds of action that are due.
    pub expects: &'static [ActionKind],
    /// Where a stone must go, if not anywhere.
    pub zone: Option<Zone>,
    /// The bounds of a declaration, or of the number of offers.
    pub count: Option<RangeInclusive<u8>>,
}
