//! What a file is sent for, which decides how large it may be and who may send it.

use crate::model::{DisputeId, EventId, GameId, Result, UserId};
use crate::service::core::{Context, Power};
use crate::service::disputes::evidence;
use crate::service::files::rosters::Destination;
use crate::service::files::{archive, game_import, past_results, rosters, trf_import};
use crate::service::{events, games};

#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Roster(Destination),
    Record(GameId),
    /// Those of a whole round.
    Records(EventId),
    Trf,
    PastResults,
    Archive,
    /// What a hall sends to its mirror.
    Parcel,
    Evidence(DisputeId),
}

impl Purpose {
    /// In bytes.
    pub(crate) const fn largest_file(self) -> usize {
        match self {
            Self::Roster(_) => rosters::LARGEST_FILE,
            Self::Record(_) | Self::Records(_) => game_import::LARGEST_FILE,
            Self::Trf => trf_import::LARGEST_FILE,
            Self::PastResults => past_results::LARGEST_FILE,
            Self::Archive | Self::Parcel => archive::LARGEST_FILE,
            Self::Evidence(_) => evidence::LARGEST_ATTACHMENT,
        }
    }

    /// Turns away, before the file is read, a caller whom its use case would refuse. That still
    /// checks for itself.
    pub(crate) fn allowed_sender(self, cx: &Context<'_>) -> Result<UserId> {
        let sender = cx.require_caller()?;
        match self {
            Self::Roster(destination) => rosters::require_permission(cx, destination)?,
            Self::Record(game) => {
                let event = games::get(cx, game)?.event_id;
                cx.look_up(|conn| cx.access(conn, event, Power::Score))?;
            }
            Self::Records(event) => {
                cx.look_up(|conn| cx.access(conn, event, Power::Score))?;
            }
            Self::Parcel => {
                cx.as_receiver_of_a_mirror()?;
            }
            Self::Trf | Self::PastResults | Self::Archive => {
                events::require_creator(cx)?;
            }
            Self::Evidence(case) => evidence::require_voice(cx, case)?,
        }
        Ok(sender)
    }
}
