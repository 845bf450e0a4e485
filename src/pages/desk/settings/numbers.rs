//! Numbers as people type them into the settings.

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::model::{Faults, Money};
use crate::tournament::{Points, Scoring};

/// A number that may have a fraction, after a point or a comma, or as ½.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(in crate::pages::desk) struct Decimal(pub f64);

impl TryFrom<String> for Decimal {
    type Error = &'static str;

    fn try_from(typed: String) -> Result<Self, Self::Error> {
        // A Chinese or Japanese keyboard gives wide digits.
        let plain: String = typed.replace('½', ".5").nfkc().collect();
        match plain.replace(',', ".").parse::<f64>() {
            Ok(number) if number.is_finite() => Ok(Self(number)),
            _ => Err("expected a number"),
        }
    }
}

/// A sum as people write it, such as `7,50`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub(in crate::pages::desk) struct TypedMoney(pub Money);

impl TryFrom<String> for TypedMoney {
    type Error = &'static str;

    fn try_from(typed: String) -> Result<Self, Self::Error> {
        typed.parse().map(Self)
    }
}

/// One that does not fit becomes the largest, which every such setting refuses by naming its range.
pub(in crate::pages::desk) fn small_number(typed: i32) -> u8 {
    typed.try_into().unwrap_or(u8::MAX)
}

/// The four fields of what a game or a match is worth.
#[derive(Default, Deserialize)]
pub(super) struct TypedScoring {
    win: Option<Decimal>,
    draw: Option<Decimal>,
    loss: Option<Decimal>,
    pairing_bye: Option<Decimal>,
}

impl TypedScoring {
    /// `group` is the name that its fields are under.
    pub(super) fn read(&self, faults: &mut Faults, group: &str) -> Scoring {
        let mut points = |name: &str, typed: Option<Decimal>| {
            let field = format!("{group}.{name}");
            let points = typed.and_then(|number| Points::try_from(number.0).ok());
            let is_usable =
                points.is_some_and(|points| points >= Points::ZERO && points.is_modest());
            faults.require(is_usable, &field, "not_points");
            points.unwrap_or_default()
        };
        Scoring {
            win: points("win", self.win),
            draw: points("draw", self.draw),
            loss: points("loss", self.loss),
            pairing_bye: self.pairing_bye.map(|bye| points("pairing_bye", Some(bye))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_is_read_however_it_is_written() {
        for typed in ["0.5", "0,5", "½", "０．５"] {
            assert_eq!(
                Decimal::try_from(typed.to_owned()).unwrap().0,
                0.5,
                "{typed}"
            );
        }
        assert!(Decimal::try_from("inf".to_owned()).is_err());
    }
}
