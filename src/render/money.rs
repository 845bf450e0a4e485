//! Sums of money as each language writes them.

use super::Language;
use crate::model::Money;

impl Language {
    /// Such as `1,500 JPY`, or `7,50 EUR` in Russian.
    pub(crate) fn money(self, amount: Money, currency: Option<&str>) -> String {
        let (thousands_mark, decimal_mark) = match self {
            Self::English | Self::Chinese | Self::Japanese | Self::Korean => (',', '.'),
            Self::Russian | Self::Estonian => ('\u{a0}', ','),
        };
        let plain = amount.to_string();
        let (whole, cents) = plain.split_once('.').unwrap_or((&plain, ""));

        let mut written = String::new();
        for (index, digit) in whole.char_indices() {
            if index > 0 && (whole.len() - index) % 3 == 0 {
                written.push(thousands_mark);
            }
            written.push(digit);
        }
        if !cents.is_empty() {
            written = format!("{written}{decimal_mark}{cents}");
        }
        match currency {
            Some(code) => format!("{written}\u{a0}{code}"),
            None => written,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_marks() {
        let amount = Money::from_hundredths(123_456_750);

        assert_eq!(
            Language::English.money(amount, Some("EUR")),
            "1,234,567.50\u{a0}EUR"
        );
        assert_eq!(
            Language::Russian.money(amount, None),
            "1\u{a0}234\u{a0}567,50"
        );
    }
}
