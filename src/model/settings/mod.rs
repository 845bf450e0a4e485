//! All that an organizer chooses for an event.

mod bounds;
mod choices;
mod limits;
mod online;
mod prizes;
mod schema;
mod team_rules;
mod time_control;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{EntryId, Money, Result, RuleName, Visibility, WinsName, fault};
use crate::tournament::standings::{Ranking, Tiebreak, Unplayed};
use crate::tournament::{Format, Scoring};

pub(crate) use choices::*;
pub(crate) use online::*;
pub(crate) use prizes::*;
pub(crate) use team_rules::*;
pub(crate) use time_control::*;

// This is the stored form as well as the API's, so a new field needs a default.
// The bounds in the `#[schema]` attributes, here and in the nested types, are what `check` enforces.
/// All that an organizer chooses for an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = EventSettings, example = json!({"format": "round_robin"}))]
pub(crate) struct Settings {
    #[schema(example = "Spring Cup", min_length = 1, max_length = 200)]
    pub name: String,
    /// It can change until round 1 is paired.
    pub format: Format,
    /// A name from `GET /opening-rules`. It can change until a game has an action.
    pub opening_rule: RuleName,
    /// Whether a five or a forbidden move ends a game at once (the default), or when it is claimed.
    /// A change leaves games that have a record as they are.
    #[serde(default)]
    pub wins: WinsName,
    /// Whether a player with a link or a linked account may enter their own actions, on their own turn.
    #[serde(default)]
    pub players_enter_actions: bool,
    #[serde(default)]
    pub self_service: SelfService,
    /// How long the moves of a game without a result are kept from all but the staff and its players.
    #[serde(default)]
    #[schema(example = 0, minimum = 0, maximum = 7200)]
    pub move_delay_seconds: i32,
    pub time_control: Option<TimeControl>,
    #[serde(default)]
    pub clocks: Clocks,
    #[serde(default)]
    pub online: OnlineRules,
    /// The venue's IANA time zone; `UTC` by default.
    #[serde(default = "utc")]
    #[schema(example = "Europe/Tallinn")]
    pub time_zone: String,
    #[schema(max_length = 200)]
    pub location: Option<String>,
    #[schema(max_length = 5000)]
    pub description: Option<String>,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    #[serde(default)]
    pub visibility: Visibility,
    /// Whether its games count for ratings.
    #[serde(default)]
    pub rated: bool,
    /// The number of rounds of a Swiss. A round robin's follows from its entries.
    #[schema(minimum = 1, maximum = 99)]
    pub rounds: Option<i32>,
    /// 1 (the default) for a single round robin, 2 for a double one.
    #[serde(default = "one")]
    #[schema(minimum = 1, maximum = 2)]
    pub cycles: u8,
    /// 1 (the default), or 2 for two games a round in which each player opens once. In a match or a
    /// knockout, the games of each match.
    #[serde(default = "one")]
    #[schema(minimum = 1, maximum = 24)]
    pub games_per_pairing: u8,
    /// For a round robin or a Swiss of teams.
    pub teams: Option<TeamRules>,
    #[serde(default)]
    pub matches: MatchRules,
    #[serde(default)]
    pub eligibility: Eligibility,
    /// The lowest table number. By default 1 or, in a series, the one after the earlier sections' tables.
    #[schema(minimum = 1, maximum = 9000)]
    pub first_table: Option<i32>,
    /// Whether number 1 opens in round 1 of a Swiss. By default it is drawn by lot. In a match or a
    /// knockout, whether the higher seed opens the first game, as by default.
    pub top_seed_opens: Option<bool>,
    #[serde(default)]
    pub acceleration: Acceleration,
    #[serde(default)]
    #[schema(max_items = 200)]
    pub keep_apart: Vec<KeepApart>,
    /// Whether entries must check in. A Swiss pairs only those who have.
    #[serde(default)]
    pub check_in: bool,
    /// Whether players can ask to be entered.
    #[serde(default)]
    pub registration_open: bool,
    /// How long a ruling can be appealed: 60 minutes by default, from the ruling or from the round's
    /// `ends_at`, whichever is later.
    #[serde(default = "an_hour")]
    #[schema(example = 60, minimum = 0, maximum = 43200)]
    pub appeal_minutes: i32,
    /// Whether a player's second warning in one game loses it.
    #[serde(default)]
    pub second_warning_loses: bool,
    /// What each entry is to pay, unless one of its categories has a `fee`. While it is `null`, `entry_fee` holds.
    pub fee: Option<Money>,
    /// The same in whole units, rounded down. Setting either sets the other.
    #[schema(minimum = 0, maximum = 100000000)]
    pub entry_fee: Option<i32>,
    /// Of the fees and the prizes, as a code of ISO 4217.
    #[schema(example = "EUR")]
    pub currency: Option<String>,
    /// Whether the staff are warned of players whose membership ends before the event does.
    #[serde(default)]
    pub checks_membership: bool,
    /// What each round that a late entry missed is worth: `zero` by default.
    #[serde(default)]
    pub late_entry_bye: ByeValue,
    #[serde(default)]
    pub early_leavers: EarlyLeavers,
    /// 1, ½ and 0 by default.
    #[serde(default)]
    pub scoring: Scoring,
    /// In order. By default Sonneborn-Berger, direct encounter and wins for a round robin, and
    /// Buchholz and Sonneborn-Berger for a Swiss.
    #[serde(default)]
    #[schema(example = json!(["sonneborn_berger", "direct_encounter"]), max_items = 12)]
    pub tiebreaks: Vec<Tiebreak>,
    #[serde(default)]
    pub unplayed: Unplayed,
    /// What an unrated player counts as in rating tie-breaks. Without it they are dropped if anyone
    /// is unrated.
    #[schema(minimum = 0, maximum = 4000)]
    pub unrated_rating: Option<i32>,
    #[serde(default)]
    #[schema(max_items = 40)]
    pub categories: Vec<Category>,
    #[serde(default)]
    pub prizes: Prizes,
    /// How many of its players count for a club or a country. With it, the pages show those standings.
    #[schema(minimum = 1, maximum = 100)]
    pub best_of_club: Option<i32>,
    #[serde(default)]
    pub unknown: Unknowns,
}

/// No pairing, result or place depends on these, so two copies of an event may differ in them.
pub(crate) const SETTINGS_BESIDE_PLAY: [&str; 22] = [
    "name",
    "location",
    "description",
    "start_date",
    "end_date",
    "time_zone",
    "visibility",
    "rated",
    "registration_open",
    "entry_fee",
    "fee",
    "currency",
    "checks_membership",
    "prizes",
    "best_of_club",
    "unknown",
    "eligibility",
    "categories",
    "first_table",
    "move_delay_seconds",
    "players_enter_actions",
    "self_service",
];

fn utc() -> String {
    "UTC".to_owned()
}

const fn an_hour() -> i32 {
    60
}

const fn one() -> u8 {
    1
}

impl Settings {
    /// Of a Swiss.
    pub(crate) fn most_rounds() -> usize {
        schema::maximum_of_setting("rounds")
    }

    /// The time control, if the service runs it.
    pub(crate) fn server_clock(&self) -> Option<TimeControl> {
        self.time_control.filter(|_| self.clocks == Clocks::Server)
    }

    /// Whether the service runs clocks at which both players are present.
    pub(crate) fn is_played_live(&self) -> bool {
        self.server_clock()
            .is_some_and(|control| !control.is_correspondence())
    }

    pub(crate) fn is_played_by_correspondence(&self) -> bool {
        self.server_clock()
            .is_some_and(TimeControl::is_correspondence)
    }

    /// What an entry pays that is in no category with a fee.
    pub(crate) fn standard_fee(&self) -> Option<Money> {
        self.fee.or(self.entry_fee.map(Money::from_whole_units))
    }

    pub(crate) fn set_standard_fee(&mut self, fee: Option<Money>) {
        self.fee = fee;
        self.entry_fee = fee.map(Money::whole_units);
    }

    /// Whether anyone has to pay.
    pub(crate) fn has_fees(&self) -> bool {
        let of_categories = self.categories.iter().filter_map(|category| category.fee);
        of_categories
            .chain(self.standard_fee())
            .any(|fee| fee > Money::ZERO)
    }

    /// The whole field's prizes, and then those of each category.
    pub(crate) fn prize_lists(&self) -> impl Iterator<Item = (Option<&Category>, &[Prize])> {
        let of_categories = self
            .categories
            .iter()
            .map(|category| (Some(category), &category.prizes[..]));
        std::iter::once((None, &self.prizes.places[..])).chain(of_categories)
    }

    pub(crate) fn has_prizes(&self) -> bool {
        self.prize_lists().any(|(_, prizes)| !prizes.is_empty())
    }

    pub(crate) fn takes_players_actions(&self) -> bool {
        self.players_enter_actions || self.clocks == Clocks::Server
    }

    /// How many games a pairing has: one on each board for teams.
    pub(crate) fn games_at_a_table(&self) -> usize {
        self.teams
            .map_or(self.games_per_pairing, |teams| teams.boards)
            .into()
    }

    pub(crate) fn names_entry(&self, entry: EntryId) -> bool {
        self.matches.holder_entry_id == Some(entry)
            || self
                .keep_apart
                .iter()
                .any(|rule| rule.entry_ids.contains(&entry))
    }

    /// Refuses settings that name an entry which `exists` does not know.
    pub(crate) fn check_entries_named(&self, exists: impl Fn(EntryId) -> bool) -> Result<()> {
        if let Some(holder) = self.matches.holder_entry_id
            && !exists(holder)
        {
            return Err(fault("matches.holder_entry_id", "no_such_entry"));
        }
        for (index, rule) in self.keep_apart.iter().enumerate() {
            if !rule.entry_ids.iter().all(|entry| exists(*entry)) {
                return Err(fault(
                    &format!("keep_apart[{index}].entry_ids"),
                    "no_such_entry",
                ));
            }
        }
        Ok(())
    }

    /// TRF holds one game a round, between two players, and says of each who opened it.
    pub(crate) const fn fits_trf(&self) -> bool {
        let is_known = !self.unknown.openers && self.unknown.rounds_from.is_none();
        is_known
            && self.games_per_pairing == 1
            && self.teams.is_none()
            && !self.format.has_bracket()
    }

    pub(crate) fn default_tiebreaks(&self) -> &'static [Tiebreak] {
        match self.teams {
            Some(teams) => Tiebreak::team_defaults(teams.primary),
            None => Tiebreak::defaults(self.format),
        }
    }

    pub(crate) fn ranking(&self) -> Ranking<'_> {
        Ranking {
            tiebreaks: &self.tiebreaks,
            unplayed: self.unplayed,
            unrated_rating: self.unrated_rating,
        }
    }
}
