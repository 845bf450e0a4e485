//! Typed readings of what a log entry holds as `old_value` and `new_value`.
//!
//! Entries of older versions and of other installations may lack any field, or hold one of another
//! shape. Each field is therefore read by itself, and one that cannot be read is absent.

use chrono::{DateTime, NaiveDate, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use super::{
    Acceleration, ByeValue, Category, Clocks, Decision, DisputeId, DisputeStatus, EarlyLeavers,
    Eligibility, EntryId, EventId, GameId, GameStatus, KeepApart, Level, MatchRules, MemberId,
    Money, OnlineRules, PairingId, PlayerId, Prizes, Remedy, RequestKind, RuleName, SeatName,
    SelfService, StaffRole, TeamRules, TimeControl, Unknowns, UserId, Visibility, WarningCode,
    WinsName,
};
use crate::tournament::standings::{Tiebreak, Unplayed};
use crate::tournament::{ByeKind, Format, GameResult, Points, Scoring};

/// Declares a struct whose every field falls back to its default if it is missing or unreadable.
macro_rules! reading {
    ($(#[$meta:meta])* struct $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Default, PartialEq, Deserialize)]
        #[serde(default)]
        pub(crate) struct $name {
            $($(#[$field_meta])* #[serde(deserialize_with = "or_default")] pub $field: $type,)*
        }
    };
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(read_details(&Value::deserialize(deserializer)?))
}

/// Details of another shape altogether read as empty.
pub(crate) fn read_details<T: DeserializeOwned + Default>(details: &Value) -> T {
    T::deserialize(details).unwrap_or_default()
}

/// The fields of an object that `T` has a variant for.
pub(crate) fn read_fields<T: DeserializeOwned>(details: &Value) -> Vec<T> {
    let fields = details.as_object().into_iter().flatten();
    fields
        .filter_map(|(name, value)| T::deserialize(json!({name: value})).ok())
        .collect()
}

reading! {
    /// As much of one game as the change touched.
    struct LoggedGame {
        result: Option<GameResult>,
        unrated: bool,
        rated_result: Option<GameResult>,
        /// The whole record or, where actions were added, only those.
        actions: Option<Vec<String>>,
        /// How many actions the record had before some were added.
        action_count: Option<usize>,
        black: Option<SeatName>,
        draw_offered_by: Option<SeatName>,
    }
}

reading! {
    /// One game of a change to several.
    struct ListedGame {
        game_id: Option<GameId>,
        status: Option<GameStatus>,
        /// A forfeit is listed with its result alone.
        result: Option<GameResult>,
        game: LoggedGame,
    }
}

impl ListedGame {
    pub(crate) fn counted_result(&self) -> Option<GameResult> {
        self.result.or(self.game.result)
    }
}

reading! {
    struct LoggedGames {
        #[serde(alias = "games")]
        results: Vec<ListedGame>,
    }
}

reading! {
    /// Seconds on each seat's clock.
    struct LoggedClocks {
        first: Option<i32>,
        second: Option<i32>,
    }
}

reading! {
    /// A change to clocks that the service runs.
    struct LoggedTime {
        seat: Option<SeatName>,
        seconds: Option<i64>,
        days: Option<i64>,
    }
}

reading! {
    /// A withdrawal, which has these if the service made it.
    struct LoggedAbsence {
        no_shows: Option<i64>,
    }
}

reading! {
    /// How a league was filled from last season's.
    struct LoggedLeague {
        from_event_id: Option<EventId>,
        level: Option<usize>,
        relegated: Option<usize>,
    }
}

reading! {
    /// Why the service did not go on by itself.
    struct LoggedStop {
        /// The code of an error.
        cause: String,
    }
}

reading! {
    struct LoggedRound {
        tables: Vec<LoggedTable>,
        byes: Vec<LoggedBye>,
        overridden: Vec<WarningCode>,
    }
}

reading! {
    struct LoggedTable {
        table: Option<i32>,
        first: Option<EntryId>,
        second: Option<EntryId>,
    }
}

reading! {
    struct LoggedBye {
        entry_id: Option<EntryId>,
        kind: Option<ByeKind>,
    }
}

reading! {
    struct LoggedCase {
        dispute_id: Option<DisputeId>,
        status: Option<DisputeStatus>,
        pairing_id: Option<PairingId>,
        entry_ids: Vec<EntryId>,
        level: Option<Level>,
        decision: Option<Decision>,
        remedies: Option<Vec<Remedy>>,
    }
}

reading! {
    /// What a player asked for.
    struct LoggedRequest {
        request: Option<RequestKind>,
        reported: Option<GameResult>,
    }
}

reading! {
    /// A change to one entry.
    struct LoggedEntry {
        player_id: Option<PlayerId>,
        first_round: Option<i32>,
        points: Option<Points>,
        member_ids: Vec<MemberId>,
    }
}

reading! {
    /// A change to several entries, which may concern another event.
    struct LoggedEntries {
        entry_ids: Vec<EntryId>,
        entries: Vec<ListedEntry>,
        checked_in: Option<bool>,
        #[serde(alias = "from_event_id")]
        other_event_id: Option<EventId>,
        /// Of lots that the service drew.
        seed: Option<String>,
        /// The place that a play-off is for.
        rank: Option<usize>,
        undone_changes: Option<usize>,
    }
}

reading! {
    struct ListedEntry {
        entry_id: Option<EntryId>,
        rating: Option<i32>,
        playoff_score: Option<Points>,
        amount_paid: Option<Money>,
    }
}

reading! {
    /// The role of a user, or of the API token with that name.
    struct LoggedRole {
        user_id: Option<UserId>,
        name: Option<String>,
        role: Option<StaffRole>,
    }
}

reading! {
    /// Where a webhook or a mirror sends. The rest of its address may hold a secret.
    struct LoggedHost {
        host: Option<String>,
    }
}

/// One value of an entry, a team or a round's times. Only those that changed are logged.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LoggedField {
    Rating(Option<i32>),
    CheckedIn(bool),
    Paid(Option<i32>),
    AmountPaid(Option<Money>),
    FixedTable(Option<i32>),
    Labels(Vec<String>),
    PlayoffScore(Points),
    Name(String),
    PlayerIds(Vec<Option<PlayerId>>),
    CaptainId(Option<UserId>),
    StartsAt(Option<DateTime<Utc>>),
    EndsAt(Option<DateTime<Utc>>),
}

/// One field of `Settings`.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LoggedSetting {
    Name(String),
    Format(Format),
    OpeningRule(RuleName),
    Wins(WinsName),
    PlayersEnterActions(bool),
    SelfService(SelfService),
    MoveDelaySeconds(i32),
    TimeControl(Option<TimeControl>),
    Clocks(Clocks),
    Online(OnlineRules),
    TimeZone(String),
    Location(Option<String>),
    Description(Option<String>),
    StartDate(Option<NaiveDate>),
    EndDate(Option<NaiveDate>),
    Visibility(Visibility),
    Rated(bool),
    Rounds(Option<i32>),
    Cycles(u8),
    GamesPerPairing(u8),
    Teams(Option<TeamRules>),
    Matches(MatchRules),
    Eligibility(Eligibility),
    FirstTable(Option<i32>),
    TopSeedOpens(Option<bool>),
    Acceleration(Acceleration),
    KeepApart(Vec<KeepApart>),
    CheckIn(bool),
    RegistrationOpen(bool),
    AppealMinutes(i32),
    SecondWarningLoses(bool),
    EntryFee(Option<i32>),
    Fee(Option<Money>),
    Currency(Option<String>),
    ChecksMembership(bool),
    LateEntryBye(ByeValue),
    EarlyLeavers(EarlyLeavers),
    Scoring(Scoring),
    Tiebreaks(Vec<Tiebreak>),
    Unplayed(Unplayed),
    UnratedRating(Option<i32>),
    Categories(Vec<Category>),
    Prizes(Prizes),
    BestOfClub(Option<i32>),
    Unknown(Unknowns),
}
