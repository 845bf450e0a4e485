//! A tie-break's value as an integer, so that rounding never separates two who are level.

use std::iter::Sum;

use crate::tournament::Points;

/// A tie-break's value in ten-thousandths, which hold the product of two scores exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value(i64);

impl Value {
    const UNIT: i64 = 10_000;

    pub(super) const fn whole(number: i64) -> Self {
        Self(number * Self::UNIT)
    }

    pub(super) fn product(a: Points, b: Points) -> Self {
        Self(i64::from(a.hundredths()) * i64::from(b.hundredths()))
    }

    /// One of that many equal parts, rounded to the nearest whole number. A half is rounded up.
    pub(super) fn rounded_share(self, parts: usize) -> Self {
        let divisor = Self::UNIT * parts.max(1) as i64;
        Self::whole((2 * self.0 + divisor).div_euclid(2 * divisor))
    }
}

impl From<Points> for Value {
    fn from(points: Points) -> Self {
        Self(i64::from(points.hundredths()) * 100)
    }
}

impl From<Value> for f64 {
    fn from(value: Value) -> Self {
        value.0 as Self / Value::UNIT as Self
    }
}

impl Sum for Value {
    fn sum<I: Iterator<Item = Self>>(values: I) -> Self {
        Self(values.map(|value| value.0).sum())
    }
}
