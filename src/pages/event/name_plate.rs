//! A name that is printed large, in its bearer's own script.

use askama::Template;
use askama::filters::HtmlSafe;
use unicode_width::UnicodeWidthStr;

use crate::model::is_same_country;

#[derive(Clone, Template)]
#[template(path = "event/parts/name_plate.html")]
pub(super) struct NamePlate {
    own: String,
    /// The Latin spelling, where that is another.
    latin: Option<String>,
    /// One character has different shapes in China, Taiwan and Japan, and the language picks the font.
    language: Option<&'static str>,
}

impl HtmlSafe for NamePlate {}

impl NamePlate {
    pub(super) fn new(name: &str, native_name: Option<&str>, country: Option<&str>) -> Self {
        let own = native_name.unwrap_or(name);
        Self {
            own: own.to_owned(),
            latin: (own != name).then(|| name.to_owned()),
            language: language_of(own, country),
        }
    }

    /// The class that makes it fit. A Chinese character takes the room of two letters.
    fn size(&self) -> &'static str {
        match self.own.width() {
            ..=10 => "short",
            11..=20 => "medium",
            21..=32 => "long",
            33..=64 => "longer",
            _ => "longest",
        }
    }
}

fn language_of(name: &str, country: Option<&str>) -> Option<&'static str> {
    let has =
        |letters: std::ops::RangeInclusive<char>| name.contains(|letter| letters.contains(&letter));
    let is_from = |code| country.is_some_and(|country| is_same_country(country, code));
    if has('가'..='힣') {
        Some("ko")
    } else if has('ぁ'..='ヺ') || (has('一'..='鿿') && is_from("JPN")) {
        Some("ja")
    } else if !has('一'..='鿿') {
        None
    } else if ["TPE", "HKG", "MAC"].into_iter().any(is_from) {
        Some("zh-Hant")
    } else {
        is_from("CHN").then_some("zh-Hans")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_country_tells_the_language_where_the_letters_do_not() {
        assert_eq!(language_of("김하늘", None), Some("ko"));
        assert_eq!(language_of("山田さくら", None), Some("ja"));
        assert_eq!(language_of("山田直", Some("Japan")), Some("ja"));
        assert_eq!(language_of("林直", Some("TPE")), Some("zh-Hant"));
        assert_eq!(language_of("林直", Some("CHN")), Some("zh-Hans"));
        assert_eq!(language_of("Иванов", Some("JPN")), None);
    }
}
