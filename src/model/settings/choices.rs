//! The parts of an event's settings that have a shape of their own.

use serde::{Deserialize, Serialize};
use strum::Display;
use utoipa::ToSchema;

use crate::model::{EntryId, Gender, Member, Message, Money, Prize, RequestKind, fold};
use crate::tournament::ByeKind;
use crate::tournament::matches::TieRule;

/// `baku` gives the top half virtual points for pairing in the first half of a Swiss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Acceleration {
    #[default]
    None,
    Baku,
}

/// A bye worth nothing, a draw or a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ByeValue {
    #[default]
    Zero,
    Half,
    Full,
}

impl From<ByeValue> for ByeKind {
    fn from(value: ByeValue) -> Self {
        match value {
            ByeValue::Zero => Self::Zero,
            ByeValue::Half => Self::Half,
            ByeValue::Full => Self::Full,
        }
    }
}

/// Whoever leaves a round robin forfeits their remaining games. With `strike_out`, one who has
/// played fewer than half drops out of the standings, and their games count for nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum EarlyLeavers {
    #[default]
    StrikeOut,
    Forfeit,
}

/// Who may not meet in some rounds of a Swiss.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeepApart {
    pub by: Bond,
    /// With `entries`, those of whom no two may meet.
    #[serde(default)]
    #[schema(example = json!([]), max_items = 200)]
    pub entry_ids: Vec<EntryId>,
    /// From round 1 by default.
    #[schema(minimum = 1, maximum = 99)]
    pub from_round: Option<i32>,
    /// To the end by default.
    #[schema(example = 2, minimum = 1, maximum = 99)]
    pub to_round: Option<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Bond {
    Club,
    Country,
    Entries,
}

impl KeepApart {
    pub(crate) fn applies_in(&self, round: i32) -> bool {
        (self.from_round.unwrap_or(1)..=self.to_round.unwrap_or(i32::MAX)).contains(&round)
    }
}

/// A part of the field that has standings of its own. An entry must meet every condition given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Category {
    #[schema(example = "Under 18", min_length = 1, max_length = 40)]
    pub name: String,
    /// The earliest year of birth.
    #[schema(example = 2009, minimum = 1800, maximum = 2999)]
    pub born_from: Option<i32>,
    /// The latest year of birth.
    #[schema(minimum = 1800, maximum = 2999)]
    pub born_to: Option<i32>,
    pub gender: Option<Gender>,
    /// Any one of these ranks.
    #[serde(default)]
    #[schema(example = json!([]), max_items = 40)]
    pub ranks: Vec<String>,
    #[schema(max_length = 40)]
    pub label: Option<String>,
    /// In place of the event's. An entry that is in several such categories pays the lowest.
    pub fee: Option<Money>,
    /// From first place down.
    #[serde(default)]
    #[schema(example = json!([]), max_items = 100)]
    pub prizes: Vec<Prize>,
}

impl Category {
    pub(crate) fn of_label(label: &str) -> Self {
        Self {
            name: label.to_owned(),
            label: Some(label.to_owned()),
            ..Self::default()
        }
    }

    pub(crate) fn admits(&self, player: &Member, labels: &[String]) -> bool {
        let eligibility = Eligibility {
            born_from: self.born_from,
            born_to: self.born_to,
            gender: self.gender,
        };
        let has_rank = match &player.rank {
            Some(rank) => self.ranks.is_empty() || is_among(&self.ranks, rank),
            None => self.ranks.is_empty(),
        };
        let has_label = self
            .label
            .as_ref()
            .is_none_or(|label| is_among(labels, label));
        eligibility.admits(player) && has_rank && has_label
    }
}

/// Without regard to case or accents.
fn is_among(words: &[String], word: &str) -> bool {
    words.iter().any(|other| fold(other) == fold(word))
}

/// What players may do for themselves, with their entry's link or their account. By default, none of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SelfService {
    pub check_in: bool,
    /// Ask for a bye or to withdraw, which an arbiter must grant.
    pub absences: bool,
    /// Report a result, which counts once the opponent or the staff confirm it.
    pub results: bool,
    /// Enter a scoresheet afterwards, which is confirmed likewise.
    pub scoresheets: bool,
}

impl SelfService {
    pub(crate) const fn takes_requests(self) -> bool {
        self.absences || self.results || self.scoresheets
    }

    pub(crate) const fn allows(self, kind: RequestKind) -> bool {
        match kind {
            RequestKind::Bye | RequestKind::Withdrawal => self.absences,
            RequestKind::Result => self.results,
            RequestKind::Scoresheet => self.scoresheets,
        }
    }
}

/// Who may enter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Eligibility {
    /// The earliest year of birth.
    #[schema(minimum = 1800, maximum = 2999)]
    pub born_from: Option<i32>,
    /// The latest year of birth.
    #[schema(minimum = 1800, maximum = 2999)]
    pub born_to: Option<i32>,
    pub gender: Option<Gender>,
}

impl Eligibility {
    pub(crate) const fn limits_age(self) -> bool {
        self.born_from.is_some() || self.born_to.is_some()
    }

    /// Whether `other` admits everyone whom this does.
    pub(crate) fn lies_within(self, other: Self) -> bool {
        let latest = |limits: Self| limits.born_to.unwrap_or(i32::MAX);
        self.born_from >= other.born_from
            && latest(self) <= latest(other)
            && (other.gender.is_none() || self.gender == other.gender)
    }

    pub(crate) fn admits(self, player: &Member) -> bool {
        let born = player.birth_year;
        let is_young_enough = self
            .born_from
            .is_none_or(|from| born.is_some_and(|year| year >= from));
        let is_old_enough = self
            .born_to
            .is_none_or(|to| born.is_some_and(|year| year <= to));
        let has_gender = self
            .gender
            .is_none_or(|gender| player.gender == Some(gender));
        is_young_enough && is_old_enough && has_gender
    }
}

/// How a match, or each match of a knockout, is settled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MatchRules {
    /// A knockout always has play-offs.
    pub tie: TieRule,
    /// How many play-off games are added at a time: 1 (the default), or 2 so that each player opens one.
    #[schema(minimum = 1, maximum = 2)]
    pub playoff_games: u8,
    /// With `tie: holder`, it must be named before the match is paired.
    pub holder_entry_id: Option<EntryId>,
    /// Whether the losers of a knockout's semi-finals play each other.
    pub third_place: bool,
}

impl Default for MatchRules {
    fn default() -> Self {
        Self {
            tie: TieRule::Playoff,
            playoff_games: 1,
            holder_entry_id: None,
            third_place: false,
        }
    }
}

/// What the source of an imported event did not say. The event has to store something in its place,
/// which is not to be shown as a fact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Unknowns {
    /// A game's `first` is only the player who was named first.
    pub openers: bool,
    /// From this round on, rounds only group the games so that nobody has two opponents in one.
    #[schema(minimum = 1, maximum = 99)]
    pub rounds_from: Option<i32>,
    /// The `format` is `swiss` only because that can hold any pairings.
    pub format: bool,
}

impl Unknowns {
    pub(crate) fn is_real_round(self, number: i32) -> bool {
        self.rounds_from.is_none_or(|first| number < first)
    }

    pub(crate) fn name_of_round(self, number: i32) -> Message {
        if self.is_real_round(number) {
            Message::new("round-number").number("round", number)
        } else {
            Message::new("group-of-games").number("number", number)
        }
    }
}
