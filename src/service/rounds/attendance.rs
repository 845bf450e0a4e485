//! What follows for entries when a round is published, or when they leave during one.

use serde_json::{Value, json};

use crate::model::{Entry, EntryStatus, Game, GameId, Result, ResultSource};
use crate::rules::Seat;
use crate::service::core::Access;
use crate::service::sheet::Sheet;
use crate::store::{Conn, byes, entries, games};
use crate::tournament::{GameResult, SeatResult};

/// Brings entries into line with a published round, and describes the forfeits for the log. Nothing
/// of this happens to a draft, which can still be thrown away.
pub(super) fn settle(conn: &mut Conn, access: &Access, number: i32) -> Result<Value> {
    let sheet = Sheet::load(conn, &access.event)?;
    for (entry, turn) in sheet
        .roster
        .entries
        .iter()
        .zip(sheet.turns(sheet.round(number)?))
    {
        let has_requested_bye = sheet
            .byes
            .get(&(entry.id, number))
            .is_some_and(|kind| !kind.is_allocated());
        if has_requested_bye && (turn.is_paired() || entry.status == EntryStatus::Withdrawn) {
            byes::set(conn, entry.event_id, entry.id, number, None)?;
        }
        if turn.is_paired() && entry.first_round > number {
            entries::update(
                conn,
                &Entry {
                    first_round: number,
                    version: entry.version + 1,
                    ..entry.clone()
                },
            )?;
        }
    }
    let forfeits = forfeit_leavers(conn, &sheet, number, &[])?;
    super::lineups::seat(conn, &access.event, number)?;
    if sheet.has_bracket() {
        super::knockout::settle(conn, &access.event)?;
    }
    Ok(forfeits)
}

/// Only a Swiss stops pairing those who have left.
pub(super) fn forfeit_leavers(
    conn: &mut Conn,
    sheet: &Sheet,
    number: i32,
    spared: &[GameId],
) -> Result<Value> {
    let has_left = |entry| !sheet.is_swiss() && sheet.roster.has_left(entry);
    let games = sheet.round(number)?.tables.iter().flat_map(|table| {
        table
            .active_games()
            .map(move |game| (game, table.entries_in(game)))
    });
    let results = games
        .filter(|(game, _)| !game.has_started() && !spared.contains(&game.id))
        .filter_map(|(game, entries)| Some((game, forfeited(entries.map(has_left))?)));
    enter(conn, results)
}

/// The result of a game if either seat's player is away.
pub(super) fn forfeited(are_away: [bool; 2]) -> Option<GameResult> {
    let [first, second] = are_away.map(|is_away| {
        if is_away {
            SeatResult::ForfeitLoss
        } else {
            SeatResult::ForfeitWin
        }
    });
    GameResult::new(first, second)
}

/// The result of a game that this seat gives up, by forfeit or as a loss at the board.
pub(in crate::service) fn given_up(loser: Seat, is_forfeit: bool) -> GameResult {
    let (win, loss) = if is_forfeit {
        (SeatResult::ForfeitWin, SeatResult::ForfeitLoss)
    } else {
        (SeatResult::Win, SeatResult::Loss)
    };
    if loser == Seat::First {
        GameResult {
            first: loss,
            second: win,
        }
    } else {
        GameResult {
            first: win,
            second: loss,
        }
    }
}

/// Enters results, and describes them for the log.
pub(in crate::service) fn enter<'a>(
    conn: &mut Conn,
    results: impl Iterator<Item = (&'a Game, GameResult)>,
) -> Result<Value> {
    let enter = |(game, result): (&Game, GameResult)| {
        let mut game = Game {
            version: game.version + 1,
            ..game.clone()
        };
        game.set_result(Some(result), ResultSource::Entered);
        games::update(conn, &game)?;
        Ok(json!({"game_id": game.id, "result": result}))
    };
    results.map(enter).collect()
}
