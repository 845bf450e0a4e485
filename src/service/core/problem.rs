//! An error as clients get it.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{
    Divergence, EntryId, Error, Fault, GameId, Message, PointName, SendFailure, Warning,
    WarningCode,
};
use crate::render::Language;
use crate::rules::Refusal;

/// An error, as RFC 9457 lays it out.
#[derive(Serialize, ToSchema)]
pub(crate) struct Problem {
    /// The name of the HTTP status.
    pub title: String,
    pub status: u16,
    /// The stable name of the cause. The manual lists them all; more may be added.
    pub code: String,
    /// The cause and the cure, for a person.
    pub detail: String,
    /// With the code `invalid`, what is wrong with each field.
    pub errors: Vec<FieldError>,
    /// For a refused action, its place in the list that was sent, counted from 1.
    pub action: Option<usize>,
    /// With the code `symmetric_offers`, which two and why.
    pub offers: Option<SameOffers>,
    /// In a request about many games, the one at fault.
    pub game_id: Option<GameId>,
    /// With the code `override_required`, what must be overridden.
    pub warnings: Vec<WarningView>,
    /// With the code `archive_diverges`, what each side has that the other lacks.
    pub divergence: Option<Divergence>,
}

/// Two offers that are the same move.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct SameOffers {
    pub first: PointName,
    pub second: PointName,
    /// What takes the first to the second and leaves the four stones as they are: `identity`,
    /// `quarter_turn_left`, `half_turn`, `quarter_turn_right`, `vertical_mirror`, `horizontal_mirror`,
    /// `rising_mirror` or `falling_mirror`. Its centre or axis need not be the board's.
    #[schema(example = "horizontal_mirror")]
    pub symmetry: String,
}

impl SameOffers {
    pub(in crate::service) fn of(refusal: &Refusal) -> Option<Self> {
        let Refusal::SymmetricOffers(first, second, symmetry) = *refusal else {
            return None;
        };
        Some(Self {
            first: PointName(first),
            second: PointName(second),
            symmetry: symmetry.to_string(),
        })
    }
}

#[derive(Serialize, ToSchema)]
pub(crate) struct FieldError {
    /// Its path, such as `scoring.win` or `black[3]`.
    pub field: String,
    /// Such as `required`, `unknown_field`, `too_long` or `out_of_range`.
    pub code: &'static str,
    pub detail: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Warning)]
pub(crate) struct WarningView {
    pub code: WarningCode,
    #[schema(example = "These have already played each other: Tamm Mari, Nakamura Aoi.")]
    pub detail: String,
    /// Whom it concerns.
    pub entry_ids: Vec<EntryId>,
}

/// Why a request to another host did not succeed.
#[derive(Serialize, ToSchema)]
#[schema(as = SendFailure)]
pub(crate) struct FailureView {
    /// `not_public`, `unknown_host`, `no_connection`, `timeout`, `insecure`, `redirected` or `status`. For a
    /// mirror also `not_tengen`, `token_refused`, `copy_diverges` or `refused`. More may be added.
    #[schema(example = "timeout")]
    pub code: &'static str,
    #[schema(example = "No answer came in time.")]
    pub detail: String,
}

impl SendFailure {
    pub(in crate::service) fn view(&self, language: Language) -> FailureView {
        FailureView {
            code: self.code(),
            detail: language.say(&self.message()),
        }
    }
}

impl Warning {
    pub(in crate::service) fn view(&self, language: Language) -> WarningView {
        WarningView {
            code: self.code,
            detail: language.say(&self.message),
            entry_ids: self.entries.clone(),
        }
    }
}

impl Fault {
    fn view(&self, language: Language) -> FieldError {
        FieldError {
            field: self.field.clone(),
            code: self.code,
            detail: language.say(&self.message),
        }
    }
}

impl Error {
    pub(crate) fn problem(&self, language: Language) -> Problem {
        let details = self.details();
        let status = details.code.status();
        Problem {
            title: language.say(&Message::term("status", status)),
            status,
            code: details.code.to_string(),
            detail: language.say(&details.message),
            errors: details
                .faults
                .iter()
                .map(|fault| fault.view(language))
                .collect(),
            action: details.action,
            offers: details.refusal.as_ref().and_then(SameOffers::of),
            game_id: details.game,
            divergence: details.divergence.clone(),
            warnings: details
                .warnings
                .iter()
                .map(|warning| warning.view(language))
                .collect(),
        }
    }
}
