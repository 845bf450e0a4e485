//! The stored ids and values that requests and views carry. Callers of the service name them from here.

pub(crate) use crate::store::choices::Eligibility;
pub(crate) use crate::store::disputes::Signature;
pub(crate) use crate::store::entries::EntryStatus;
pub(crate) use crate::store::events::EventStatus;
pub(crate) use crate::store::games::{GameStatus, ResultSource};
pub(crate) use crate::store::players::Gender;
pub(crate) use crate::store::rounds::RoundStatus;
pub(crate) use crate::store::rulings::Level;
pub(crate) use crate::store::time_control::TimeControl;
pub(crate) use crate::store::users::UserRole;
pub(crate) use crate::store::{
    AdjustmentId, AttachmentId, DisputeId, EntryId, EventId, GameId, PlayerId, RegistrationId,
    SeriesId, TokenId, UserId,
};
