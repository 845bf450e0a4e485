//! The players in each entry, as their event prints them.

use std::collections::HashSet;

use diesel::prelude::*;

use super::schema::{entries, members};
use super::statements::{Cell, Update};
use super::{Conn, Result};
use crate::model::{EntryId, EntryStatus, EventId, Gender, Member, MemberId, PlayerId};

record! {
    Member in members by id: MemberId {
        event_id: EventId,
        entry_id: EntryId,
        roster_place: i32,
        player_id: PlayerId,
        family_name: String,
        given_name: Option<String>,
        native_name: Option<String>,
        country: Option<String>,
        club: Option<String>,
        rating: Option<i32>,
        rank: Option<String>,
        gender: Option<Gender>,
        birth_year: Option<i32>,
        external_id: Option<String>,
    }
}

by_id!(members, Member, MemberId: find, update, update_changed, delete);

/// Makes those members stand for that player, and changes nothing else of them.
pub(crate) fn set_player(conn: &mut Conn, ids: &[MemberId], player: PlayerId) -> Result<()> {
    for id in ids {
        let cells = vec![Cell::new(members::player_id, player)];
        Update::new("members", cells, members::id.eq(*id)).run(conn)?;
    }
    Ok(())
}

/// In roster order.
pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<Member>> {
    let entered = members::table
        .filter(members::event_id.eq(event))
        .order(members::roster_place);
    query!(conn, |c| entered.select(Member::as_select()).load(c))
}

/// In the order of their events' ids, which is the order to lock those events in.
pub(crate) fn of_player(conn: &mut Conn, player: PlayerId) -> Result<Vec<Member>> {
    let entered = members::table
        .filter(members::player_id.eq(player))
        .order(members::event_id);
    query!(conn, |c| entered.select(Member::as_select()).load(c))
}

/// Those who have an entry in that event.
pub(crate) fn players_in(conn: &mut Conn, event: EventId) -> Result<HashSet<PlayerId>> {
    let entered = members::table
        .inner_join(entries::table)
        .filter(members::event_id.eq(event))
        .filter(entries::status.ne(EntryStatus::Removed));
    let ids: Vec<PlayerId> = query!(conn, |c| entered.select(members::player_id).load(c))?;
    Ok(ids.into_iter().collect())
}

/// The player's entry in that event.
pub(crate) fn entry_of(
    conn: &mut Conn,
    event: EventId,
    player: PlayerId,
) -> Result<Option<EntryId>> {
    let theirs = members::player_id
        .eq(player)
        .and(members::event_id.eq(event));
    let entered = members::table
        .inner_join(entries::table)
        .filter(theirs)
        .filter(entries::status.ne(EntryStatus::Removed));
    query!(conn, |c| entered.select(entries::id).first(c).optional())
}
