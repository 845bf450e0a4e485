//! Start numbers, which run from 1 without a gap.

use std::cmp::Reverse;

use crate::service::Result;
use crate::service::sheet::Roster;
use crate::store::entries::{self, Entry};
use crate::store::events::Event;
use crate::store::members::Member;
use crate::store::{Conn, EntryId};

/// By rating, the unrated last; then by name; then as they entered.
fn seeding(player: &Member) -> impl Ord + use<> {
    (Reverse(player.rating), deunicode::deunicode(&player.name()).to_lowercase())
}

/// Makes room for a newcomer, and returns their number.
pub(super) fn make_room(conn: &mut Conn, event: &Event, roster: &Roster, newcomer: &Member) -> Result<i32> {
    let key = seeding(newcomer);
    let is_behind = |entry: &&Entry| {
        let player = roster.player(entry.id);
        player.is_some_and(|player| player.rating <= newcomer.rating && seeding(player) > key)
    };
    let first_behind = roster.entries.iter().find(is_behind).filter(|_| !event.lots_drawn);
    let number = first_behind.map_or(roster.entries.len() as i32 + 1, |entry| entry.start_number);
    entries::shift_numbers(conn, event.id, number, 1)?;
    Ok(number)
}

pub(super) fn by_rating(roster: &Roster) -> Vec<EntryId> {
    let mut order: Vec<EntryId> = roster.entries.iter().map(|entry| entry.id).collect();
    order.sort_by_cached_key(|id| (roster.player(*id).map(seeding), *id));
    order
}

pub(super) fn renumber(conn: &mut Conn, roster: &Roster, order: &[EntryId]) -> Result<()> {
    for (id, start_number) in order.iter().zip(1..) {
        let entry = roster.entry(*id)?;
        if entry.start_number != start_number {
            entries::update(conn, &Entry { start_number, ..entry.clone() })?;
        }
    }
    Ok(())
}
