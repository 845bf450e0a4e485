//! When each running clock runs out, and when the service was last alive to see it.

use diesel::prelude::*;

use super::schema::{deadlines, heartbeat};
use super::{Conn, Result};
use crate::model::{EventId, Game, GameId, Pace};

const THE_SERVICE: &str = "service";

/// Makes the game's deadline that of its clock.
pub(crate) fn set(conn: &mut Conn, game: &Game) -> Result<()> {
    let Some((clock, due_ms)) = game.clock.as_ref().zip(game.deadline_ms()) else {
        return delete(conn, game.id);
    };
    let fields = (
        deadlines::due_ms.eq(due_ms),
        deadlines::is_live.eq(clock.pace() == Pace::Live),
    );
    let upsert = diesel::insert_into(deadlines::table)
        .values((
            deadlines::game_id.eq(game.id),
            deadlines::event_id.eq(game.event_id),
            fields,
        ))
        .on_conflict(deadlines::game_id)
        .do_update()
        .set(fields);
    query!(conn, |c| upsert.execute(c)).map(drop)
}

pub(crate) fn delete(conn: &mut Conn, game: GameId) -> Result<()> {
    query!(conn, |c| diesel::delete(deadlines::table.find(game))
        .execute(c))
    .map(drop)
}

#[diesel::dsl::auto_type(no_type_alias)]
fn at_pace(pace: Pace) -> _ {
    let is_live: bool = pace == Pace::Live;
    deadlines::table.filter(deadlines::is_live.eq(is_live))
}

pub(crate) fn earliest(conn: &mut Conn, pace: Pace) -> Result<Option<i64>> {
    let by_time = at_pace(pace)
        .order(deadlines::due_ms)
        .select(deadlines::due_ms);
    query!(conn, |c| by_time.first(c).optional())
}

/// The earliest of those that have passed.
pub(crate) fn passed(
    conn: &mut Conn,
    pace: Pace,
    now_ms: i64,
    limit: i64,
) -> Result<Vec<(EventId, GameId)>> {
    let passed = at_pace(pace)
        .filter(deadlines::due_ms.le(now_ms))
        .order(deadlines::due_ms)
        .limit(limit);
    query!(conn, |c| passed
        .select((deadlines::event_id, deadlines::game_id))
        .load(c))
}

pub(crate) fn events(conn: &mut Conn, pace: Pace) -> Result<Vec<EventId>> {
    query!(conn, |c| at_pace(pace)
        .select(deadlines::event_id)
        .distinct()
        .load(c))
}

/// 0 if no clock has ever run.
pub(crate) fn last_alive_ms(conn: &mut Conn) -> Result<i64> {
    let row = heartbeat::table
        .find(THE_SERVICE)
        .select(heartbeat::alive_ms);
    Ok(query!(conn, |c| row.first(c).optional())?.unwrap_or(0))
}

pub(crate) fn note_alive(conn: &mut Conn, now_ms: i64) -> Result<()> {
    let alive = heartbeat::alive_ms.eq(now_ms);
    let upsert = diesel::insert_into(heartbeat::table)
        .values((heartbeat::name.eq(THE_SERVICE), alive))
        .on_conflict(heartbeat::name)
        .do_update()
        .set(alive);
    query!(conn, |c| upsert.execute(c)).map(drop)
}
