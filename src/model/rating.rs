//! The rating list, the dated lists that are kept of it, and the ratings that it starts from.

use chrono::{NaiveDate, NaiveDateTime};

use super::PlayerId;

/// A player's line of the rating list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rating {
    pub player_id: PlayerId,
    /// Among everyone.
    pub place: i32,
    /// Among those who are established and active.
    pub rank: Option<i32>,
    pub rating: f64,
    pub games: i32,
    pub provisional: bool,
    pub inactive: bool,
    pub history: Vec<(NaiveDate, f64)>,
}

/// What a player was rated on some day, by the federation's own list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StartingRating {
    pub player_id: PlayerId,
    pub rating: i32,
    pub as_of: NaiveDate,
    pub given_at: NaiveDateTime,
}

/// The list of one day, which later games and corrections leave alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RatingList {
    pub list_date: NaiveDate,
    pub kept_at: NaiveDateTime,
    pub player_count: i32,
}

/// A line of such a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptRating {
    pub list_date: NaiveDate,
    pub place: i32,
    pub player_id: PlayerId,
    pub rank: Option<i32>,
    pub rating: f64,
    pub games: i32,
    pub provisional: bool,
    pub inactive: bool,
    pub last_played: NaiveDate,
}

impl Rating {
    /// For a player without a game since their starting rating, it is that rating's day.
    pub(crate) fn last_played(&self) -> NaiveDate {
        let last = self.history.last();
        last.map(|(date, _)| *date).unwrap_or_default()
    }

    pub(crate) fn kept_for(&self, list_date: NaiveDate) -> KeptRating {
        KeptRating {
            list_date,
            place: self.place,
            player_id: self.player_id,
            rank: self.rank,
            rating: self.rating,
            games: self.games,
            provisional: self.provisional,
            inactive: self.inactive,
            last_played: self.last_played(),
        }
    }
}

/// Of its history it has only the last day.
impl From<KeptRating> for Rating {
    fn from(kept: KeptRating) -> Self {
        Self {
            player_id: kept.player_id,
            place: kept.place,
            rank: kept.rank,
            rating: kept.rating,
            games: kept.games,
            provisional: kept.provisional,
            inactive: kept.inactive,
            history: vec![(kept.last_played, kept.rating)],
        }
    }
}
