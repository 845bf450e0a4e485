//! The stored ids and values that requests and views carry. Callers of the service name them from here.

pub(crate) use crate::model::Eligibility;
pub(crate) use crate::model::EntryStatus;
pub(crate) use crate::model::EventStatus;
pub(crate) use crate::model::Gender;
pub(crate) use crate::model::Level;
pub(crate) use crate::model::RoundStatus;
pub(crate) use crate::model::Signature;
pub(crate) use crate::model::TimeControl;
pub(crate) use crate::model::UserRole;
pub(crate) use crate::model::{
    AdjustmentId, AttachmentId, DisputeId, EntryId, EventId, GameId, PlayerId, RegistrationId,
    SeriesId, TokenId, UserId,
};
pub(crate) use crate::model::{GameStatus, ResultSource};
