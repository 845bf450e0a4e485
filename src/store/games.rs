use diesel::dsl::{exists, select};
use diesel::prelude::*;

use super::schema::games;
use super::{Conn, Json, Result};
use crate::model::{EventId, Game, GameId, GameStatus, MemberId, PairingId, ResultSource};
use crate::tournament::SeatResult;

record! {
    Game in games by id: GameId {
        event_id: EventId,
        pairing_id: PairingId,
        version: i32,
        board: i32,
        sequence: i32,
        status: GameStatus,
        first_member_id: Option<MemberId>,
        second_member_id: Option<MemberId>,
        opening_rule: Option<String>,
        wins: Option<String>,
        record_kind: Option<String>,
        actions: String,
        irregularity: Option<String>,
        held_back: Json<Vec<i64>>,
        black_seat: Option<String>,
        opening: Option<String>,
        outcome_winner: Option<String>,
        outcome_reason: Option<String>,
        outcome_kinds: Option<String>,
        first_result: Option<SeatResult>,
        second_result: Option<SeatResult>,
        result_source: Option<ResultSource>,
        disputed: bool,
        draw_offered_by: Option<String>,
        first_seconds_left: Option<i32>,
        second_seconds_left: Option<i32>,
    }
}

by_id!(games, Game, GameId: find);

/// Also keeps the index of positions up to date.
pub(crate) fn update(conn: &mut Conn, game: &Game) -> Result<()> {
    let update =
        diesel::update(games::table.find(game.id)).set(super::record::Record::values(game));
    query!(conn, |c| update.execute(c))?;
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
