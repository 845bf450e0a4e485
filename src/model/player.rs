//! A player in the federation's register, and their request to enter an event.

use std::ops::RangeInclusive;

use chrono::{NaiveDate, NaiveDateTime};

use super::{EventId, Identifiers, PlayerId, RegistrationId, UserId, names, search, sort_key};

pub(crate) const RATINGS: RangeInclusive<i32> = 0..=4000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub uid: String,
    pub version: i32,
    pub created_by: Option<UserId>,
    pub external_id: Option<String>,
    pub family_name: String,
    pub given_name: Option<String>,
    pub native_name: Option<String>,
    pub country: Option<String>,
    pub club: Option<String>,
    pub rating: Option<i32>,
    pub rank: Option<String>,
    pub gender: Option<Gender>,
    pub birth_date: Option<NaiveDate>,
    pub birth_year: Option<i32>,
    pub email: Option<String>,
    pub phone: Option<String>,
    /// What a search looks in.
    pub search_key: String,
    /// Gives the register's order.
    pub sort_key: String,
    /// What namesakes are found by, for the printed and for the native name.
    pub name_key: String,
    pub native_key: Option<String>,
    pub member_number: Option<String>,
    pub renjunet_id: Option<String>,
    pub online_name: Option<String>,
    /// The last day of their membership.
    pub member_until: Option<NaiveDate>,
}

snake_case_enum! {
    enum Gender { Female, Male, Other }
}

/// Family name, then given name.
pub(crate) fn printed_name(family: &str, given: Option<&str>) -> String {
    match given {
        Some(given) => format!("{family} {given}"),
        None => family.to_owned(),
    }
}

impl Player {
    pub(crate) fn name(&self) -> String {
        printed_name(&self.family_name, self.given_name.as_deref())
    }

    pub(crate) fn ids(&self) -> Identifiers<'_> {
        Identifiers([
            self.external_id.as_deref(),
            self.member_number.as_deref(),
            self.renjunet_id.as_deref(),
            self.online_name.as_deref(),
        ])
    }

    /// Brings the keys up to date with the names and the ids.
    pub(crate) fn index(&mut self) {
        let name = self.name();
        let native_name = self.native_name.as_deref();
        let ids = search::fold(&self.ids().values().collect::<Vec<_>>().join(" "));
        self.search_key = format!("{} {ids}", search::key_of_names(&name, native_name));
        self.sort_key = sort_key(&name);
        self.name_key = names::key(&name);
        self.native_key = native_name.map(names::key);
    }
}

/// A request to be entered. It is deleted once it is answered.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Registration {
    pub id: RegistrationId,
    pub event_id: EventId,
    /// If it came from an account that is linked to a player.
    pub player_id: Option<PlayerId>,
    pub details: serde_json::Value,
    pub created_at: NaiveDateTime,
}
