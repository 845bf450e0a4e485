//! What a language calls a time zone.

use chrono_tz::Tz;
use icu_datetime::NoCalendarFormatter;
use icu_datetime::fieldsets::zone::ExemplarCity;
use icu_time::TimeZone;

use super::Language;
use crate::model::Message;

impl Language {
    /// The zone's city, such as `Tallinn`. A message `zone-…` stands in where people know another name.
    pub(crate) fn city_of(self, zone: Tz) -> String {
        let own_name = format!("zone-{}", zone.name().replace('/', "-").to_lowercase());
        if self.has_label(&own_name) {
            return self.say(&Message::new(own_name));
        }

        let known = TimeZone::from_iana_id(zone.name());
        match NoCalendarFormatter::try_new(self.locale().into(), ExemplarCity) {
            Ok(cities) if !known.is_unknown() => cities.format(&known.without_offset()).to_string(),
            _ => zone.name().to_owned(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zone_is_named_by_its_city_in_each_language() {
        assert_eq!(
            Language::English.city_of(Tz::America__Sao_Paulo),
            "São Paulo"
        );
        assert_eq!(Language::Russian.city_of(Tz::America__Lima), "Лима");
        assert_eq!(Language::Chinese.city_of(Tz::Asia__Shanghai), "北京、上海");
    }
}
