//! The index of the positions early in each finished game.

use diesel::prelude::*;

use super::schema::positions;
use super::{Conn, Result};
use crate::model::Game;
use crate::rules::{Action, Colour, Point, Symmetry};

pub(crate) const INDEXED_STONES: usize = 12;

/// The same for every order of the stones, and for each turn or mirror image of the board.
pub(crate) fn key(stones: &[(Point, Colour)]) -> i64 {
    let keys = Symmetry::ALL
        .into_iter()
        .map(|symmetry| key_under(symmetry, stones));
    keys.min().unwrap_or_default().cast_signed()
}

fn key_under(symmetry: Symmetry, stones: &[(Point, Colour)]) -> u64 {
    let mut key = 0;
    for (point, colour) in stones {
        key ^= mark(symmetry.apply(*point), *colour);
    }
    key
}

/// SplitMix64. Keys are stored, so it must never change.
const fn mark(point: Point, colour: Colour) -> u64 {
    let first_of_colour: u64 = match colour {
        Colour::Black => 1,
        Colour::White => 226,
    };
    let number = first_of_colour + point.column() as u64 + 15 * point.row() as u64;
    let mut bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Indexes a game that has changed, if the change matters to the index.
pub(super) fn follow(conn: &mut Conn, old: &Game, new: &Game) -> Result<()> {
    let is_indexed = old.result().is_some() && old.actions == new.actions;
    if is_indexed { Ok(()) } else { index(conn, new) }
}

/// Searches find only games with a result, so a running game's moves cost nothing here.
pub(super) fn index(conn: &mut Conn, game: &Game) -> Result<()> {
    if game.result().is_none() {
        return Ok(());
    }
    let old_rows = positions::table.filter(positions::game_id.eq(game.id));
    query!(conn, |c| diesel::delete(old_rows).execute(c))?;

    let stones = first_stones(game);
    for count in 1..=stones.len() {
        let row = (
            positions::position_key.eq(key(&stones[..count])),
            positions::game_id.eq(game.id),
        );
        let insert = diesel::insert_into(positions::table).values(row);
        query!(conn, |c| insert.execute(c))?;
    }
    Ok(())
}

/// The stones that are indexed, in the order of play. A pass takes a turn and places none.
fn first_stones(game: &Game) -> Vec<(Point, Colour)> {
    let mut stones = Vec::new();
    let mut moves = 0;
    for action in game.actions.split_whitespace() {
        match action.parse() {
            Ok(Action::Stone(point) | Action::Pick(point)) => {
                stones.push((point, Colour::of_move(moves)));
                moves += 1;
            }
            Ok(Action::Pass) => moves += 1,
            _ => {}
        }
        if stones.len() == INDEXED_STONES {
            break;
        }
    }
    stones
}
