//! Sums of money, which are kept as whole hundredths so that they add up exactly.

use std::fmt;
use std::str::FromStr;

use derive_more::{Add, AddAssign, Sub, Sum};
use serde::{Deserialize, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

/// The currencies in which nothing smaller than a whole unit is paid out.
const WITHOUT_CENTS: [&str; 9] = [
    "CLP", "HUF", "IDR", "ISK", "JPY", "KRW", "PYG", "TWD", "VND",
];

/// A sum in the event's `currency`, with at most two decimals.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Add,
    AddAssign,
    Sub,
    Sum,
    Deserialize,
    ToSchema,
)]
#[serde(try_from = "f64")]
#[schema(value_type = f64, example = 7.5)]
pub(crate) struct Money(i64);

impl Money {
    pub(crate) const ZERO: Self = Self(0);
    /// The most that one fee or prize can be, in whole units.
    const LIMIT: f64 = 100_000_000.0;

    pub(crate) const fn from_hundredths(hundredths: i64) -> Self {
        Self(hundredths)
    }

    pub(crate) const fn hundredths(self) -> i64 {
        self.0
    }

    pub(crate) const fn from_whole_units(units: i32) -> Self {
        Self(units as i64 * 100)
    }

    /// Rounded down.
    pub(crate) const fn whole_units(self) -> i32 {
        (self.0 / 100) as i32
    }

    pub(crate) const fn is_whole(self) -> bool {
        self.0 % 100 == 0
    }

    /// What is still owed of it. Nothing is owed back.
    pub(crate) fn left_after(self, paid: Option<Self>) -> Self {
        (self - paid.unwrap_or_default()).max(Self::ZERO)
    }

    /// The smallest sum that can be handed over in that currency.
    pub(crate) fn smallest_in(currency: Option<&str>) -> Self {
        let has_cents = currency.is_none_or(|code| !WITHOUT_CENTS.contains(&code));
        Self(if has_cents { 1 } else { 100 })
    }

    /// Equal shares that add up to it exactly. What cannot be divided goes to the first ones, a `coin` each.
    pub(crate) fn shares(self, count: usize, coin: Self) -> Vec<Self> {
        let each = self.0 / coin.0 / count.max(1) as i64 * coin.0;
        let mut left_over = self.0 - each * count as i64;
        let mut shares = Vec::new();
        for _ in 0..count {
            let extra = left_over.min(coin.0);
            left_over -= extra;
            shares.push(Self(each + extra));
        }
        shares
    }
}

impl TryFrom<f64> for Money {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Self, Self::Error> {
        let hundredths = (number * 100.0).round();
        let is_exact = (number * 100.0 - hundredths).abs() < 1e-4;
        if is_exact && (0.0..=Self::LIMIT).contains(&number) {
            Ok(Self(hundredths as i64))
        } else {
            Err("expected a sum from 0 to 100000000, with at most two decimals")
        }
    }
}

impl From<Money> for f64 {
    fn from(money: Money) -> Self {
        money.0 as Self / 100.0
    }
}

/// A whole sum has no decimals, so that a reader of whole numbers can take it.
impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() {
            serializer.serialize_i64(self.0 / 100)
        } else {
            serializer.serialize_f64((*self).into())
        }
    }
}

/// As `20` or `7.50`.
impl fmt::Display for Money {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = if self.is_whole() { 0 } else { 2 };
        write!(out, "{:.decimals$}", f64::from(*self))
    }
}

/// As people write it: `7,50`, `€7.5`, `1 500 руб.` or `1,500.00`.
impl FromStr for Money {
    type Err = &'static str;

    fn from_str(written: &str) -> Result<Self, Self::Err> {
        const NOT_A_SUM: &str = "expected a sum such as 20 or 7.50";
        let plain: String = written.nfkc().collect();
        let first_digit = plain
            .find(|sign: char| sign.is_ascii_digit())
            .ok_or(NOT_A_SUM)?;
        let (before, rest) = plain.split_at(first_digit);
        let number = rest.trim_end_matches(|sign: char| !sign.is_ascii_digit());
        let after = &rest[number.len()..];
        // These would change what the digits mean, which the name of a currency does not.
        let is_negative = before.contains(['-', '−', '(']);
        let is_a_fraction = before == "." || before == ",";
        let is_multiplied = after.trim().eq_ignore_ascii_case("k")
            || after.contains(['%', '千', '万', '萬', '천', '만']);
        if is_negative || is_a_fraction || is_multiplied {
            return Err(NOT_A_SUM);
        }

        // No sum has three decimals, so a mark before three digits parts thousands.
        let (whole, decimals) = match number.rsplit_once(['.', ',']) {
            Some((whole, decimals)) if decimals.len() <= 2 => (whole, decimals),
            _ => (number, ""),
        };
        let groups: Vec<&str> = whole.split(['.', ',', ' ', '\'', '’']).collect();
        let is_grouped_rightly = groups[1..]
            .iter()
            .all(|group| group.len() == 3 && groups[0] != "0");
        let digits = format!("{}{decimals:0<2}", groups.concat());
        match digits.parse::<u64>() {
            Ok(hundredths) if is_grouped_rightly => Self::try_from(hundredths as f64 / 100.0),
            _ => Err(NOT_A_SUM),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sum(written: &str) -> Money {
        written.parse().unwrap()
    }

    #[test]
    fn a_sum_is_read_as_people_write_it() {
        for written in ["7.5", "7,50", "€7.50", "7,50 €", "EUR 7.50", "７．５"] {
            assert_eq!(sum(written).hundredths(), 750, "{written}");
        }
        for written in [
            "1500",
            "1 500 руб.",
            "1,500",
            "1.500,00",
            "¥1,500",
            "1500円",
            "1500,-",
        ] {
            assert_eq!(sum(written).hundredths(), 150_000, "{written}");
        }
    }

    #[test]
    fn what_could_be_misread_is_refused() {
        for written in [
            "",
            "cash",
            "-5",
            ".5",
            "0.505",
            "7.5050",
            "5 + 2",
            "2万",
            "3k",
            "1e3",
            "100000001",
        ] {
            assert!(written.parse::<Money>().is_err(), "{written}");
        }
    }

    #[test]
    fn shares_add_up_to_the_whole() {
        let in_euros = sum("100").shares(3, Money::smallest_in(Some("EUR")));
        assert_eq!(in_euros, ["33.34", "33.33", "33.33"].map(sum));

        let in_yen = sum("5000").shares(3, Money::smallest_in(Some("JPY")));
        assert_eq!(in_yen, ["1667", "1667", "1666"].map(sum));
    }
}
