//! Queries on games.

use diesel::dsl::{exists, select};
use diesel::prelude::*;

use super::schema::{games, members, pairings, rounds};
use super::{Conn, Json, Result};
use crate::event::SeatedGame;
use crate::model::{
    BySeat, Clock, EntryId, EventId, ForRating, Game, GameId, GameStatus, GameTimes, LeaversGame,
    Member, MemberId, PairingId, ResultSource, RoundStatus,
};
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
        leavers_game: Option<LeaversGame>,
        noted_black_seat: Option<String>,
        times: Json<GameTimes>,
        clock: Json<Option<Box<Clock>>>,
        for_rating: Json<ForRating>,
    }
}

by_id!(games, Game, GameId: update_changed, delete);

/// Saves a game that was changed on its own, and keeps the index of positions up to date.
pub(crate) fn save(conn: &mut Conn, old: &Game, new: &Game) -> Result<()> {
    update_changed(conn, old, new)?;
    super::positions::follow(conn, old, new)
}

type TableAndRound = (i32, i32, RoundStatus, bool);

/// In one query, since every move asks it. That gives a row for each player.
pub(crate) fn find_seated(conn: &mut Conn, id: GameId) -> Result<Option<SeatedGame>> {
    let player = members::id.nullable();
    let plays = player
        .eq(games::first_member_id)
        .or(player.eq(games::second_member_id));
    let seated = games::table
        .inner_join(pairings::table.inner_join(rounds::table))
        .left_join(members::table.on(plays))
        .filter(games::id.eq(id));
    let place = (
        pairings::table_number,
        rounds::number,
        rounds::status,
        rounds::locked,
    );
    let rows: Vec<(Game, TableAndRound, Option<Member>)> = query!(conn, |c| seated
        .select((Game::as_select(), place, Option::<Member>::as_select()))
        .load(c))?;

    let mut found: Option<SeatedGame> = None;
    for (game, (table_number, round_number, round_status, is_round_locked), member) in rows {
        let seated = found.get_or_insert(SeatedGame {
            game,
            table_number,
            round_number,
            round_status,
            is_round_locked,
            players: BySeat::default(),
        });
        let id = member.as_ref().map(|member| member.id);
        if id == seated.game.first_member_id {
            seated.players.first.clone_from(&member);
        }
        if id == seated.game.second_member_id {
            seated.players.second = member;
        }
    }
    Ok(found)
}

pub(crate) fn event_of(conn: &mut Conn, id: GameId) -> Result<Option<EventId>> {
    query!(conn, |c| games::table
        .find(id)
        .select(games::event_id)
        .first(c)
        .optional())
}

/// The game, and every replay or annulled game in its place, oldest first.
pub(crate) fn in_place_of(conn: &mut Conn, game: &Game) -> Result<Vec<Game>> {
    let same_place = games::table
        .filter(games::pairing_id.eq(game.pairing_id))
        .filter(games::board.eq(game.board))
        .filter(games::sequence.eq(game.sequence));
    query!(conn, |c| same_place
        .order(games::id)
        .select(Game::as_select())
        .load(c))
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

/// The member's games in published rounds, but for the annulled ones.
pub(crate) fn published_of(conn: &mut Conn, member: MemberId) -> Result<Vec<GameId>> {
    let plays = games::first_member_id
        .eq(member)
        .or(games::second_member_id.eq(member));
    let published = games::table
        .inner_join(pairings::table.inner_join(rounds::table))
        .filter(plays)
        .filter(games::status.ne(GameStatus::Annulled))
        .filter(rounds::status.eq(RoundStatus::Published))
        .order(games::id);
    query!(conn, |c| published.select(games::id).load(c))
}

/// Whether a game of a published round awaits its result.
pub(crate) fn any_open(conn: &mut Conn, event: EventId) -> Result<bool> {
    let open = games::table
        .inner_join(pairings::table.inner_join(rounds::table))
        .filter(games::event_id.eq(event))
        .filter(games::status.eq(GameStatus::Active))
        .filter(games::first_result.is_null())
        .filter(rounds::status.eq(RoundStatus::Published));
    query!(conn, |c| select(exists(open)).get_result(c))
}

/// The entry's games that have a clock and no result, in order of id.
pub(crate) fn on_the_clock_for(conn: &mut Conn, entry: EntryId) -> Result<Vec<Game>> {
    let squad = members::table
        .filter(members::entry_id.eq(entry))
        .select(members::id);
    let squad: Vec<MemberId> = query!(conn, |c| squad.load(c))?;
    let mut games = played_by(conn, &squad)?;
    games.retain(|game| game.clock.is_some() && game.is_active() && game.result().is_none());
    Ok(games)
}
