use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::entries::EntryStatus;
use super::players::{Gender, Player, printed_name};
use super::schema::{entries, members};
use super::{Conn, EntryId, EventId, MemberId, PlayerId, Result, search};

/// A player in an entry, with their details as this event prints them.
#[derive(
    Clone,
    Default,
    PartialEq,
    Queryable,
    Selectable,
    Insertable,
    AsChangeset,
    Serialize,
    Deserialize,
)]
#[diesel(table_name = members, treat_none_as_null = true, treat_none_as_default_value = false)]
pub(crate) struct Member {
    #[diesel(skip_insertion)]
    pub id: MemberId,
    pub event_id: EventId,
    pub entry_id: EntryId,
    pub roster_place: i32,
    pub player_id: PlayerId,
    pub family_name: String,
    pub given_name: Option<String>,
    pub native_name: Option<String>,
    pub country: Option<String>,
    pub club: Option<String>,
    /// Frozen at entry.
    pub rating: Option<i32>,
    pub rank: Option<String>,
    pub gender: Option<Gender>,
    pub birth_year: Option<i32>,
    pub external_id: Option<String>,
}

impl Member {
    pub(crate) fn name(&self) -> String {
        printed_name(&self.family_name, self.given_name.as_deref())
    }

    pub(crate) fn answers_to(&self, query: &str) -> bool {
        let key = search::name_key(&self.name(), self.native_name.as_deref());
        search::words(query).iter().all(|word| key.contains(word))
    }

    pub(crate) fn with_names_of(self, player: &Player) -> Self {
        let Player {
            family_name,
            given_name,
            native_name,
            external_id,
            ..
        } = player.clone();
        Self {
            family_name,
            given_name,
            native_name,
            external_id,
            ..self
        }
    }

    /// Everything but the rating.
    pub(crate) fn with_details_of(self, player: &Player) -> Self {
        let Player {
            country,
            club,
            rank,
            gender,
            birth_year,
            ..
        } = player.clone();
        Self {
            player_id: player.id,
            country,
            club,
            rank,
            gender,
            birth_year,
            ..self.with_names_of(player)
        }
    }
}

by_id!(members, Member, MemberId: find, update, delete);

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
