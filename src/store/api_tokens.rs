//! The tokens of programs. Only a hash of each secret is kept.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::api_tokens;
use super::{Conn, Result};
use crate::model::{ApiToken, EventId, StaffRole, TokenId, UserId};

record! {
    ApiToken in api_tokens by id: TokenId {
        event_id: EventId,
        user_id: UserId,
        name: String,
        role: StaffRole,
        secret_hash: String,
        created_at: NaiveDateTime,
    }
}

by_id!(api_tokens, ApiToken, TokenId: find, delete, of_event);

pub(crate) fn with_secret(conn: &mut Conn, hash: &str) -> Result<Option<ApiToken>> {
    let token = api_tokens::table.filter(api_tokens::secret_hash.eq(hash));
    query!(conn, |c| token
        .select(ApiToken::as_select())
        .first(c)
        .optional())
}
