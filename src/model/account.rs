//! Users, their roles, and the tokens that they give to programs.

use chrono::NaiveDateTime;
use serde::Serialize;
use utoipa::ToSchema;

use super::{EventId, PlayerId, Result, TokenId, UserId, fault};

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
    /// What someone may do in one event. Only an API token can be a `viewer` or a `mirror`.
    enum StaffRole { Organizer, ChiefArbiter, Arbiter, Scorer, Committee, Viewer, Mirror }
}

impl StaffRole {
    pub(crate) fn require_fit_for_a_person(self) -> Result<()> {
        match self {
            Self::Organizer
            | Self::ChiefArbiter
            | Self::Arbiter
            | Self::Scorer
            | Self::Committee => Ok(()),
            Self::Viewer | Self::Mirror => Err(fault("role", "only_for_tokens")),
        }
    }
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
