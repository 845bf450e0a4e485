use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::registrations;
use super::{Conn, EventId, Json, PlayerId, RegistrationId, Result};

/// A request to be entered. It is deleted once it is answered.
#[derive(Clone, Queryable, Selectable, Insertable)]
#[diesel(table_name = registrations, treat_none_as_default_value = false)]
pub(crate) struct Registration {
    #[diesel(skip_insertion)]
    pub id: RegistrationId,
    pub event_id: EventId,
    /// If it came from an account that is linked to a player.
    pub player_id: Option<PlayerId>,
    pub details: Json<serde_json::Value>,
    pub created_at: NaiveDateTime,
}

by_id!(registrations, Registration, RegistrationId: find, delete, of_event);

pub(crate) fn delete_from(conn: &mut Conn, player: PlayerId) -> Result<()> {
    query!(conn, |c| diesel::delete(
        registrations::table.filter(registrations::player_id.eq(player))
    )
    .execute(c))
    .map(drop)
}
