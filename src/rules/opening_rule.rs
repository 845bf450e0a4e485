//! The opening rules by name. What each one asks of the players is in `step`.

use std::fmt;
use std::str::FromStr;

use super::step::{MOST_OFFERS, Step};
use super::{Colour, Opening};

/// How the first stones are placed and who ends up with which colour.
///
/// A rule is made from its name: `rif`, `swap`, `yamaguchi`, `soosorv`, `soosorv-N`, `tarannikov`,
/// `taraguchi`, `taraguchi-N`, `sakata`, `super-sakata`, `free`, or `rejection:A,B,C` for three of
/// those. N runs from 1 to 50, and the usual spellings are understood.
///
/// ```
/// use tengen::rules::{OpeningRule, UnknownRule};
///
/// assert_eq!("Soosyrv 8".parse::<OpeningRule>()?.to_string(), "soosorv-8");
/// assert!("soosorv-0".parse::<OpeningRule>().is_err());
/// # Ok::<(), UnknownRule>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpeningRule(Choice);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Choice {
    Single(Family),
    Rejection([Family; 3]),
}

/// A rule other than the rejection system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Family {
    Free,
    Rif,
    Swap,
    Yamaguchi,
    /// With the most offers that may be declared.
    Soosorv(u8),
    Tarannikov,
    /// With the number of offers.
    Taraguchi(u8),
    Sakata,
    SuperSakata,
}

/// The text names no opening rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not an opening rule")]
pub struct UnknownRule(String);

impl OpeningRule {
    /// The first stone on the centre, and nothing else.
    pub const FREE: Self = Self(Choice::Single(Family::Free));

    /// The rules that a game may come to be played under: three for the rejection system,
    /// otherwise this one.
    pub fn candidates(self) -> impl Iterator<Item = Self> {
        let families = match self.0 {
            Choice::Single(family) => [Some(family), None, None],
            Choice::Rejection(families) => families.map(Some),
        };
        families
            .into_iter()
            .flatten()
            .map(|family| Self(Choice::Single(family)))
    }

    /// Whether it is the rejection system, in which the players strike rules from a list.
    pub const fn is_rejection(self) -> bool {
        matches!(self.0, Choice::Rejection(_))
    }

    /// Whether a game under it can end with the colours exchanged.
    pub fn allows_swap(self) -> bool {
        self.candidates()
            .flat_map(Self::steps)
            .any(Step::is_chance_to_swap)
    }

    /// `None` for the rejection system.
    pub(crate) const fn family(self) -> Option<Family> {
        match self.0 {
            Choice::Single(family) => Some(family),
            Choice::Rejection(_) => None,
        }
    }

    pub(crate) fn steps(self) -> Vec<Step> {
        match self.0 {
            Choice::Single(family) => family.steps(),
            Choice::Rejection(_) => vec![Step::Strike(Colour::Black), Step::Strike(Colour::White)],
        }
    }

    pub(crate) const fn barred_openings(self) -> &'static [Opening] {
        match self.0 {
            Choice::Single(family) => family.barred_openings(),
            Choice::Rejection(_) => &[],
        }
    }
}

/// What each name means when no number follows it.
const NAMES: [(&str, Family); 9] = [
    ("free", Family::Free),
    ("rif", Family::Rif),
    ("swap", Family::Swap),
    ("yamaguchi", Family::Yamaguchi),
    ("soosorv", Family::Soosorv(4)),
    ("tarannikov", Family::Tarannikov),
    ("taraguchi", Family::Taraguchi(5)),
    ("sakata", Family::Sakata),
    ("super-sakata", Family::SuperSakata),
];

impl Family {
    /// Reads a name, with or without a number, whatever its case, accents and separators.
    fn parse(text: &str) -> Option<Self> {
        let plain = deunicode::deunicode(text)
            .to_ascii_lowercase()
            .replace("soosyrv", "soosorv");
        let number_start = plain
            .find(|character: char| character.is_ascii_digit())
            .unwrap_or(plain.len());
        let (name, number) = plain.split_at(number_start);

        let family = Self::named(name)?;
        if number.is_empty() {
            // A name that ends in a hyphen has lost its number.
            let is_cut_short = name.trim_end().ends_with('-');
            return (!is_cut_short).then_some(family);
        }
        family.with_offers(number.trim_end().parse().ok()?)
    }

    fn named(name: &str) -> Option<Self> {
        let letters = |name: &str| name.replace(['-', '_', ' '], "");
        let (_, family) = NAMES
            .into_iter()
            .find(|(known, _)| letters(known) == letters(name))?;
        Some(family)
    }

    /// The number in its name. A rule with its usual number of offers is written without one.
    pub(crate) fn number(self) -> Option<u8> {
        let is_usual = NAMES.iter().any(|(_, family)| *family == self);
        match self {
            Self::Soosorv(offers) | Self::Taraguchi(offers) if !is_usual => Some(offers),
            _ => None,
        }
    }

    /// `None` if the rule takes no number, or the number is out of range.
    fn with_offers(self, offers: u8) -> Option<Self> {
        if !(1..=MOST_OFFERS).contains(&offers) {
            return None;
        }
        match self {
            Self::Soosorv(_) => Some(Self::Soosorv(offers)),
            Self::Taraguchi(_) => Some(Self::Taraguchi(offers)),
            _ => None,
        }
    }
}

impl Choice {
    fn parse(text: &str) -> Option<Self> {
        let Some((system, list)) = text.split_once(':') else {
            return Family::parse(text).map(Self::Single);
        };
        if !system.trim().eq_ignore_ascii_case("rejection") {
            return None;
        }

        let families: Vec<Family> = list.split(',').map(Family::parse).collect::<Option<_>>()?;
        let [a, b, c] = families[..] else {
            return None;
        };
        let are_different = a != b && b != c && a != c;
        are_different.then_some(Self::Rejection([a, b, c]))
    }
}

impl FromStr for OpeningRule {
    type Err = UnknownRule;

    fn from_str(text: &str) -> Result<Self, UnknownRule> {
        Choice::parse(text)
            .map(Self)
            .ok_or_else(|| UnknownRule(text.to_owned()))
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A rule with its usual number of offers is written without the number.
        if let Some((name, _)) = NAMES.iter().find(|(_, family)| family == self) {
            return f.write_str(name);
        }
        match self {
            Self::Soosorv(offers) => write!(f, "soosorv-{offers}"),
            Self::Taraguchi(offers) => write!(f, "taraguchi-{offers}"),
            _ => Err(fmt::Error),
        }
    }
}

impl fmt::Display for OpeningRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Choice::Single(family) => family.fmt(f),
            Choice::Rejection([a, b, c]) => write!(f, "rejection:{a},{b},{c}"),
        }
    }
}
