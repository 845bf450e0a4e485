use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::api_tokens;
use super::staff::StaffRole;
use super::{Conn, EventId, Result, TokenId, UserId};

/// Lets a program act in one event, in the name of the user who made it.
#[derive(Clone, Queryable, Selectable, Insertable)]
#[diesel(table_name = api_tokens)]
pub(crate) struct ApiToken {
    #[diesel(skip_insertion)]
    pub id: TokenId,
    pub event_id: EventId,
    pub user_id: UserId,
    pub name: String,
    pub role: StaffRole,
    pub secret_hash: String,
    pub created_at: NaiveDateTime,
}

by_id!(api_tokens, ApiToken, TokenId: find, delete, of_event);

pub(crate) fn with_secret(conn: &mut Conn, hash: &str) -> Result<Option<ApiToken>> {
    let token = api_tokens::table.filter(api_tokens::secret_hash.eq(hash));
    query!(conn, |c| token
        .select(ApiToken::as_select())
        .first(c)
        .optional())
}
