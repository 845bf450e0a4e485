//! Time zones as choices, each by a city and its offset from UTC.

use chrono::{DateTime, Offset, TimeZone, Utc};
use chrono_tz::{TZ_VARIANTS, Tz};

use crate::pages::forms::Choice;
use crate::pages::ui::Ui;

/// The other names in the database are abbreviations, or stand for whole countries.
const REGIONS: [&str; 9] = [
    "Africa",
    "America",
    "Antarctica",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
];

pub(super) struct ZoneChoices {
    /// The cities that the reader's language has a name for, from west to east.
    pub well_known: Vec<Choice>,
    /// By the names that the database gives them, in their order.
    pub others: Vec<Choice>,
}

impl ZoneChoices {
    /// `current` is offered even if it is no city.
    pub(super) fn new(ui: &Ui, current: Tz) -> Self {
        let now = Utc::now();
        let mut zones: Vec<Tz> = TZ_VARIANTS
            .into_iter()
            .filter(|zone| is_a_city(*zone) || *zone == Tz::UTC || *zone == current)
            .collect();
        zones.sort_by_key(|zone| {
            zone.offset_from_utc_datetime(&now.naive_utc())
                .fix()
                .local_minus_utc()
        });

        let (well_known, others): (Vec<Tz>, Vec<Tz>) = zones
            .into_iter()
            .partition(|zone| ui.language.has_label(&message_of(*zone)));
        let choice = |zone: Tz| Choice::new(zone, name_at(ui, zone, now));
        let mut others: Vec<Choice> = others.into_iter().map(choice).collect();
        others.sort_by(|one, other| one.label.cmp(&other.label));
        Self {
            well_known: well_known.into_iter().map(choice).collect(),
            others,
        }
    }
}

/// Such as `Tallinn (UTC+02:00)`, with the offset that it has today.
pub(super) fn name(ui: &Ui, zone: Tz) -> String {
    name_at(ui, zone, Utc::now())
}

fn name_at(ui: &Ui, zone: Tz, moment: DateTime<Utc>) -> String {
    let message = message_of(zone);
    let city = if ui.language.has_label(&message) {
        ui.t(message)
    } else {
        let last_part = zone.name().rsplit('/').next().unwrap_or_default();
        last_part.replace('_', " ")
    };
    format!("{city} (UTC{})", moment.with_timezone(&zone).format("%:z"))
}

fn message_of(zone: Tz) -> String {
    format!("zone-{}", zone.name().replace('/', "-").to_lowercase())
}

fn is_a_city(zone: Tz) -> bool {
    let region = zone.name().split_once('/').map(|(region, _)| region);
    region.is_some_and(|region| REGIONS.contains(&region))
}
