//! One value for each seat of a game or a pairing.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BySeat<T> {
    pub first: T,
    pub second: T,
}

impl<T> BySeat<T> {
    pub(crate) fn from_fn(mut value_of: impl FnMut(Seat) -> T) -> Self {
        Self {
            first: value_of(Seat::First),
            second: value_of(Seat::Second),
        }
    }

    pub(crate) fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat {
            first: change(self.first),
            second: change(self.second),
        }
    }

    pub(crate) fn swapped(self) -> Self {
        Self {
            first: self.second,
            second: self.first,
        }
    }

    /// The first seat whose value meets the condition.
    pub(crate) fn seat_where(&self, condition: impl Fn(&T) -> bool) -> Option<Seat> {
        [Seat::First, Seat::Second]
            .into_iter()
            .find(|seat| condition(&self[*seat]))
    }
}

impl<T> BySeat<Option<T>> {
    pub(crate) const fn has_empty_seat(&self) -> bool {
        self.first.is_none() || self.second.is_none()
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.first.is_none() && self.second.is_none()
    }

    pub(crate) const fn as_ref(&self) -> BySeat<Option<&T>> {
        BySeat {
            first: self.first.as_ref(),
            second: self.second.as_ref(),
        }
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        }
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        match seat {
            Seat::First => &mut self.first,
            Seat::Second => &mut self.second,
        }
    }
}

impl<T> IntoIterator for BySeat<T> {
    type Item = T;
    type IntoIter = std::array::IntoIter<T, 2>;

    fn into_iter(self) -> Self::IntoIter {
        [self.first, self.second].into_iter()
    }
}
