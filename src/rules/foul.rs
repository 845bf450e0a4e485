//! What a black stone amounts to: a five, a foul, or neither.

use std::fmt;

use strum::{Display, EnumString};

/// What a black stone on some point amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It neither wins nor loses.
    Legal,
    /// It makes exactly five in a row, which wins whatever else it makes.
    Five,
    /// It loses, for all of these reasons.
    Forbidden(Fouls),
}

impl Verdict {
    /// Its fouls, which are none unless it is forbidden.
    pub fn fouls(self) -> Fouls {
        match self {
            Self::Forbidden(fouls) => fouls,
            Self::Legal | Self::Five => Fouls::default(),
        }
    }
}

/// One reason for which a black move is forbidden.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two or more fours, on one line or on several.
    DoubleFour,
    /// Threes on two or more lines, each of which a legal move can make a straight four.
    DoubleThree,
}

impl Foul {
    /// Its bit in a set of [`Fouls`].
    const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A set of fouls. One stone can commit all three.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Fouls(u8);

impl Fouls {
    /// Whether it holds no foul.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds that foul.
    pub const fn contains(self, foul: Foul) -> bool {
        self.0 & foul.bit() != 0
    }

    /// Its fouls: overline, then double-four, then double-three.
    pub fn iter(self) -> impl Iterator<Item = Foul> {
        [Foul::Overline, Foul::DoubleFour, Foul::DoubleThree]
            .into_iter()
            .filter(move |foul| self.contains(*foul))
    }

    pub(super) const fn insert(&mut self, foul: Foul) {
        self.0 |= foul.bit();
    }

    /// The verdict on a black stone that commits these fouls and makes no five.
    pub(super) const fn verdict(self) -> Verdict {
        if self.is_empty() {
            Verdict::Legal
        } else {
            Verdict::Forbidden(self)
        }
    }
}

impl From<Foul> for Fouls {
    fn from(foul: Foul) -> Self {
        Self(foul.bit())
    }
}

impl FromIterator<Foul> for Fouls {
    fn from_iter<I: IntoIterator<Item = Foul>>(fouls: I) -> Self {
        let mut set = Self::default();
        for foul in fouls {
            set.insert(foul);
        }
        set
    }
}

impl fmt::Debug for Fouls {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
