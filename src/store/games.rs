use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::schema::games;
use super::{Conn, EventId, GameId, Json, MemberId, PairingId, Result};
use crate::tournament::{GameResult, SeatResult};

/// The words of the record are plain text, so that a game stays readable whatever a later engine
/// makes of it.
#[derive(
    Clone, Default, Queryable, Selectable, Insertable, AsChangeset, Serialize, Deserialize,
)]
#[diesel(table_name = games, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(crate) struct Game {
    #[diesel(skip_insertion)]
    pub id: GameId,
    pub event_id: EventId,
    pub pairing_id: PairingId,
    pub version: i32,
    pub board: i32,
    pub sequence: i32,
    pub status: GameStatus,
    pub first_member_id: Option<MemberId>,
    pub second_member_id: Option<MemberId>,
    pub opening_rule: Option<String>,
    pub wins: Option<String>,
    pub record_kind: Option<String>,
    pub actions: String,
    pub irregularity: Option<String>,
    /// When each of the last actions was entered, in Unix milliseconds, while the public may not see it.
    pub held_back: Json<Vec<i64>>,
    pub black_seat: Option<String>,
    pub opening: Option<String>,
    pub outcome_winner: Option<String>,
    pub outcome_reason: Option<String>,
    pub outcome_kinds: Option<String>,
    pub first_result: Option<SeatResult>,
    pub second_result: Option<SeatResult>,
    pub result_source: Option<ResultSource>,
    /// Whether a case about it awaits a decision.
    pub disputed: bool,
    pub draw_offered_by: Option<String>,
    pub first_seconds_left: Option<i32>,
    pub second_seconds_left: Option<i32>,
}

words! {
    /// Only an `active` game counts.
    #[derive(Default)]
    enum GameStatus {
        #[default]
        Active,
        Annulled,
        NotNeeded,
    }
}

words! {
    /// Where a result came from. A record sets only a result that nobody entered.
    enum ResultSource { Record, Entered, Ruling }
}

impl Game {
    pub(crate) fn result(&self) -> Option<GameResult> {
        Some(GameResult {
            first: self.first_result?,
            second: self.second_result?,
        })
    }

    pub(crate) fn set_result(&mut self, result: Option<GameResult>, source: ResultSource) {
        self.first_result = result.map(|result| result.first);
        self.second_result = result.map(|result| result.second);
        self.result_source = result.map(|_| source);
        self.draw_offered_by = None;
    }

    pub(crate) const fn is_reversed(&self) -> bool {
        is_reversed(self.board, self.sequence)
    }

    pub(crate) fn result_for_pairing(&self) -> Option<GameResult> {
        self.result().map(|result| {
            if self.is_reversed() {
                result.reversed()
            } else {
                result
            }
        })
    }

    pub(crate) const fn members(&self) -> [Option<MemberId>; 2] {
        [self.first_member_id, self.second_member_id]
    }

    pub(crate) fn has_record(&self) -> bool {
        !self.actions.is_empty()
    }

    pub(crate) fn has_place_of(&self, other: &Self) -> bool {
        (self.pairing_id, self.board, self.sequence)
            == (other.pairing_id, other.board, other.sequence)
    }

    /// Whether dropping it would lose something.
    pub(crate) fn has_started(&self) -> bool {
        self.has_record() || self.result().is_some()
    }
}

/// Whether a game is opened from the pairing's second seat: on even boards, and in every other game of a match.
pub(crate) const fn is_reversed(board: i32, sequence: i32) -> bool {
    (board + sequence) % 2 == 1
}

by_id!(games, Game, GameId: find);

/// Also keeps the index of positions up to date.
pub(crate) fn update(conn: &mut Conn, game: &Game) -> Result<()> {
    query!(conn, |c| diesel::update(games::table.find(game.id))
        .set(game)
        .execute(c))?;
    super::positions::index(conn, game)
}

/// Like `update`, for what play can change. The keys are left out, since setting one has it checked and indexed anew.
pub(crate) fn update_play(conn: &mut Conn, game: &Game) -> Result<()> {
    macro_rules! columns {
        ($($name:ident),*) => { ($(games::$name.eq(&game.$name)),*) };
    }
    let record = columns!(
        opening_rule,
        wins,
        record_kind,
        actions,
        irregularity,
        held_back,
        draw_offered_by
    );
    let shown = columns!(
        black_seat,
        opening,
        outcome_winner,
        outcome_reason,
        outcome_kinds
    );
    let rest = columns!(
        version,
        first_result,
        second_result,
        result_source,
        first_seconds_left,
        second_seconds_left
    );
    query!(conn, |c| diesel::update(games::table.find(game.id))
        .set((record, shown, rest))
        .execute(c))?;
    super::positions::index(conn, game)
}

pub(crate) fn event_of(conn: &mut Conn, id: GameId) -> Result<Option<EventId>> {
    query!(conn, |c| games::table
        .find(id)
        .select(games::event_id)
        .first(c)
        .optional())
}

/// Those that are not annulled, by board and sequence.
pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<Game>> {
    let standing = games::table
        .filter(games::event_id.eq(event))
        .filter(games::status.ne(GameStatus::Annulled));
    query!(conn, |c| standing
        .order((games::board, games::sequence))
        .select(Game::as_select())
        .load(c))
}

/// Whether any of the event's games, even an annulled one, has a record or a result.
pub(crate) fn any_started(conn: &mut Conn, event: EventId) -> Result<bool> {
    let started = games::actions.ne("").or(games::first_result.is_not_null());
    query!(conn, |c| select(exists(
        games::table
            .filter(games::event_id.eq(event))
            .filter(started)
    ))
    .get_result(c))
}

/// Marks exactly these of the event's games. Their versions stay, so that nobody's entry goes stale.
pub(crate) fn mark_disputed(conn: &mut Conn, event: EventId, disputed: &[GameId]) -> Result<()> {
    let marked = games::table
        .filter(games::event_id.eq(event))
        .filter(games::disputed.eq(true));
    query!(conn, |c| diesel::update(marked)
        .set(games::disputed.eq(false))
        .execute(c))?;
    let listed = games::table.filter(games::id.eq_any(disputed));
    query!(conn, |c| diesel::update(listed)
        .set(games::disputed.eq(true))
        .execute(c))
    .map(drop)
}

/// Every game of the installation that has a record, in order of id.
pub(crate) fn recorded(conn: &mut Conn, after: GameId, limit: i64) -> Result<Vec<Game>> {
    let later = games::table
        .filter(games::id.gt(after))
        .filter(games::actions.ne(""))
        .order(games::id);
    query!(conn, |c| later
        .limit(limit)
        .select(Game::as_select())
        .load(c))
}

/// The games of these members, annulled ones too, in order of id.
pub(crate) fn played_by(conn: &mut Conn, members: &[MemberId]) -> Result<Vec<Game>> {
    let theirs = games::first_member_id
        .assume_not_null()
        .eq_any(members)
        .or(games::second_member_id.assume_not_null().eq_any(members));
    query!(conn, |c| games::table
        .filter(theirs)
        .order(games::id)
        .select(Game::as_select())
        .load(c))
}
