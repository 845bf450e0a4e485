//! Time zones as choices, each by a city and its offset from UTC.

use std::collections::HashSet;

use chrono::Utc;
use chrono_tz::Tz;
use icu_time::zone::iana::IanaParserExtended;

use super::forms::Choice;
use super::times::offset_of;
use super::ui::Ui;
use crate::model::sort_key;

/// Where most renju is played.
const WELL_KNOWN: [Tz; 17] = [
    Tz::UTC,
    Tz::Europe__Budapest,
    Tz::Europe__Prague,
    Tz::Europe__Stockholm,
    Tz::Europe__Warsaw,
    Tz::Europe__Helsinki,
    Tz::Europe__Kyiv,
    Tz::Europe__Tallinn,
    Tz::Europe__Istanbul,
    Tz::Europe__Moscow,
    Tz::Asia__Yerevan,
    Tz::Asia__Hong_Kong,
    Tz::Asia__Macau,
    Tz::Asia__Shanghai,
    Tz::Asia__Taipei,
    Tz::Asia__Seoul,
    Tz::Asia__Tokyo,
];

pub(super) struct ZoneChoices {
    /// From west to east.
    pub well_known: Vec<Choice>,
    /// In the order of their names.
    pub others: Vec<Choice>,
}

impl ZoneChoices {
    /// `current` is offered even if it is no city.
    pub(super) fn new(ui: &Ui, current: Tz) -> Self {
        let mut others: HashSet<Tz> = cities().chain([current]).collect();
        others.retain(|zone| !WELL_KNOWN.contains(zone));

        let choice = |zone: Tz| Choice::new(zone, name(ui, zone));
        let mut others: Vec<Choice> = others.into_iter().map(choice).collect();
        others.sort_by_cached_key(|choice| sort_key(&choice.label));
        Self {
            well_known: WELL_KNOWN.map(choice).to_vec(),
            others,
        }
    }
}

/// Each once, although the database has several names for some.
fn cities() -> impl Iterator<Item = Tz> {
    let names = IanaParserExtended::new().iter().map(|zone| zone.canonical);
    let of_cities = names.filter(|name| name.contains('/') && !name.starts_with("Etc/"));
    of_cities.filter_map(|name| name.parse().ok())
}

/// Such as `Tallinn (UTC+2)`, with the offset that it has today.
pub(super) fn name(ui: &Ui, zone: Tz) -> String {
    let offset = offset_of(&Utc::now().with_timezone(&zone));
    format!("{} ({offset})", ui.language.city_of(zone))
}
