//! The index of the positions early in each finished game.

use diesel::prelude::*;

use super::schema::positions;
use super::{Conn, Result};
use crate::model::Game;
use crate::rules::{Action, Colour, Point, Symmetry};

pub(crate) const INDEXED_STONES: usize = 12;

/// The same for every order of the stones, and for each turn or mirror image of the board.
pub(crate) fn key(stones: &[(Point, Colour)]) -> i64 {
    let under = |symmetry: Symmetry| {
        stones.iter().fold(0, |key, (point, colour)| {
            key ^ mark(symmetry.apply(*point), *colour)
        })
    };
    Symmetry::ALL
        .into_iter()
        .map(under)
        .min()
        .unwrap_or_default()
        .cast_signed()
}

/// SplitMix64. Keys are stored, so it must never change.
const fn mark(point: Point, colour: Colour) -> u64 {
    let number = 1
        + point.column() as u64
        + 15 * point.row() as u64
        + if matches!(colour, Colour::White) {
            225
        } else {
            0
        };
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
    query!(conn, |c| diesel::delete(
        positions::table.filter(positions::game_id.eq(game.id))
    )
    .execute(c))?;
    let moves = game
        .actions
        .split_whitespace()
        .filter_map(|action| match action.parse().ok()? {
            Action::Stone(point) | Action::Pick(point) => Some(Some(point)),
            Action::Pass => Some(None),
            _ => None,
        });
    let stones: Vec<_> = moves
        .enumerate()
        .filter_map(|(index, point)| Some((point?, Colour::of_move(index))))
        .take(INDEXED_STONES)
        .collect();
    for count in 1..=stones.len() {
        let row = (
            positions::position_key.eq(key(&stones[..count])),
            positions::game_id.eq(game.id),
        );
        query!(conn, |c| diesel::insert_into(positions::table)
            .values(row)
            .execute(c))?;
    }
    Ok(())
}
