//! Users, their roles, and the tokens that they give to programs.

use chrono::NaiveDateTime;
use serde::Serialize;
use utoipa::ToSchema;

use super::{EventId, PlayerId, TokenId, UserId};

#[derive(Clone, PartialEq)]
pub(crate) struct User {
    pub id: UserId,
    pub version: i32,
    pub username: String,
    pub password_hash: String,
    pub role: UserRole,
    pub player_id: Option<PlayerId>,
    pub disabled: bool,
    pub full_name: Option<String>,
}

snake_case_enum! {
    /// An `admin` may do anything. An `organizer` may create events and register players. A
    /// `member` has only the roles that events give them.
    #[derive(Default)]
    enum UserRole {
        Admin,
        Organizer,
        #[default]
        Member,
    }
}

snake_case_enum! {
    /// What someone may do in one event.
    enum StaffRole { Organizer, ChiefArbiter, Arbiter, Scorer, Committee }
}

/// Lets a program act in one event, in the name of the user who made it.
#[derive(Clone, PartialEq)]
pub(crate) struct ApiToken {
    pub id: TokenId,
    pub event_id: EventId,
    pub user_id: UserId,
    pub name: String,
    pub role: StaffRole,
    pub secret_hash: String,
    pub created_at: NaiveDateTime,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StaffMember {
    pub user_id: UserId,
    #[schema(example = "scorer1")]
    pub username: String,
    pub role: StaffRole,
}
