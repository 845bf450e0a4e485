//! What follows for entries when a round is published, or when they leave during one.

use serde_json::{Value, json};

use crate::rules::Seat;
use crate::service::Result;
use crate::service::access::Access;
use crate::service::sheet::Sheet;
use crate::store::entries::{self, Entry, EntryStatus};
use crate::store::games::{self, Game, ResultSource};
use crate::store::{Conn, byes};
use crate::tournament::{GameResult, SeatResult};

/// Brings entries into line with a published round, and describes the forfeits for the log. Nothing
/// of this happens to a draft, which can still be thrown away.
pub(super) fn settle(conn: &mut Conn, access: &Access, number: i32) -> Result<Value> {
    let sheet = Sheet::load(conn, &access.event)?;
    for (entry, turn) in sheet.roster.entries.iter().zip(sheet.turns(sheet.round(number)?)) {
        let has_requested_bye = sheet.byes.get(&(entry.id, number)).is_some_and(|kind| !kind.is_allocated());
        if has_requested_bye && (turn.is_paired() || entry.status == EntryStatus::Withdrawn) {
            byes::set(conn, entry.event_id, entry.id, number, None)?;
        }
        if turn.is_paired() && entry.first_round > number {
            entries::update(conn, &Entry { first_round: number, version: entry.version + 1, ..entry.clone() })?;
        }
    }
    forfeit_leavers(conn, &sheet, number)
}

/// A round robin goes on pairing those who have left.
fn forfeit_leavers(conn: &mut Conn, sheet: &Sheet, number: i32) -> Result<Value> {
    let has_left = |member| {
        let entry = sheet.roster.member(member).and_then(|member| sheet.roster.entry(member.entry_id).ok());
        !sheet.is_swiss() && entry.is_some_and(|entry| entry.status == EntryStatus::Withdrawn)
    };
    let unstarted = sheet.round(number)?.games().filter(|game| !game.has_started());
    let results = unstarted.filter_map(|game| {
        let [first, second] = [game.first_member_id, game.second_member_id]
            .map(|member| if has_left(member) { SeatResult::ForfeitLoss } else { SeatResult::ForfeitWin });
        Some((game, GameResult::new(first, second)?))
    });
    enter(conn, results)
}

/// The result of a game that this seat gives up, by forfeit or as a loss at the board.
pub(in crate::service) fn given_up(loser: Seat, is_forfeit: bool) -> GameResult {
    let (win, loss) = if is_forfeit {
        (SeatResult::ForfeitWin, SeatResult::ForfeitLoss)
    } else {
        (SeatResult::Win, SeatResult::Loss)
    };
    if loser == Seat::First { GameResult { first: loss, second: win } } else { GameResult { first: win, second: loss } }
}

/// Enters results, and describes them for the log.
pub(in crate::service) fn enter<'a>(
    conn: &mut Conn,
    results: impl Iterator<Item = (&'a Game, GameResult)>,
) -> Result<Value> {
    let enter = |(game, result): (&Game, GameResult)| {
        let mut game = Game { version: game.version + 1, ..game.clone() };
        game.set_result(Some(result), ResultSource::Entered);
        games::update(conn, &game)?;
        Ok(json!({"game_id": game.id, "result": result}))
    };
    results.map(enter).collect()
}
