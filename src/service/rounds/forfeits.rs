//! Results for games that someone who has withdrawn will not play.

use serde_json::{Value, json};

use crate::rules::Seat;
use crate::service::Result;
use crate::service::access::Access;
use crate::service::sheet::Sheet;
use crate::store::Conn;
use crate::store::entries::EntryStatus;
use crate::store::games::{self, Game, ResultSource};
use crate::tournament::{GameResult, SeatResult};

/// A round robin goes on pairing those who have left. Their games are forfeited on publication.
pub(super) fn for_leavers(conn: &mut Conn, access: &Access, number: i32) -> Result<Value> {
    let sheet = Sheet::load(conn, &access.event)?;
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
