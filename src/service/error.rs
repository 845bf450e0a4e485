//! Every way in which a request can fail.

use strum::{Display, EnumString, VariantArray};

use super::problem::{FieldError, Problem, SameOffers};
use super::warning::{Warning, WarningCode};
use crate::formats::FormatError;
use crate::render::{Language, Message};
use crate::rules::{Refusal, RefusedAction};
use crate::store::{GameId, StoreError};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! codes {
    ($($status:literal: $($code:ident),*;)*) => {
        /// Clients act on these, so none is ever renamed.
        #[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq)]
        #[strum(serialize_all = "snake_case")]
        pub(crate) enum Code { $($($code,)*)* }

        impl Code {
            pub(crate) const fn status(self) -> u16 {
                match self { $($(Self::$code)|* => $status,)* }
            }
        }
    };
}

codes! {
    400: Unreadable;
    401: SignInRequired, InvalidCredentials, InvalidToken;
    403: Forbidden, FormExpired, VerdictWithheld, ConflictOfInterest;
    404: NotFound;
    405: MethodNotAllowed;
    408: RequestTimeout;
    409: StaleVersion, SimultaneousChange, UsernameTaken, PlayerLinked, LastAdmin, UserInUse, ExternalIdTaken,
        PlayerInUse, EventFinished, EventNotFinished, EventHasGames, SettingFixed, AlreadyEntered, EntryPaired, TooManyEntries,
        TooFewEntries, ScheduleFixed, RoundExists, AllRoundsPaired, RoundOutOfOrder, LaterRoundExists, RoundPublished, RoundNotPublished,
        RoundsRemaining, ResultsMissing, GameAnnulled, RecordUnreadable, NothingToTakeBack, NotYourTurn,
        LastOrganizer, NoLegalPairing, PairingTooHard, OverrideRequired, AlreadySeated, TableStarted, RoundHasGames,
        RoundLocked, OpenGames, StatusUnchanged, CannotKeepApart, WrongCaseState, CannotUndo, ResultRuled,
        Disqualified, DisputesOpen, RegistrationClosed, AlreadyRegistered, RuledHigher,
        CannotMerge, NotExportable, ArchiveDiverges,
        GameNotNeeded, SeatEmpty, LineupClosed, NotEligible, TieForPlace,
        LineupsHidden;
    413: BodyTooLarge;
    422: Invalid, IdempotencyKeyReused, BadNotation, UnexpectedAction, Occupied, OutsideZone, OpeningNotAllowed,
        PassNotAllowed, CountOutOfRange, WrongOfferCount, SymmetricOffers, NotOffered, ClaimRejected, GameOver,
        TooComplex, ColourMismatch,
        UnreadableFile;
    429: RateLimited;
    500: Internal;
    503: Unavailable,
        TooManyStreams;
}

impl Code {
    /// The error whose message takes the arguments that `describe` adds.
    pub(crate) fn with(self, describe: impl FnOnce(Message) -> Message) -> Error {
        self.saying(describe(Message::word("error", self)))
    }

    pub(crate) fn saying(self, message: Message) -> Error {
        Error(Box::new(Failure {
            code: self,
            message,
            faults: Vec::new(),
            action: None,
            offers: None,
            game: None,
            warnings: Vec::new(),
            retry_after: None,
        }))
    }
}

#[derive(Debug)]
pub(crate) struct Error(Box<Failure>);

#[derive(Debug)]
struct Failure {
    code: Code,
    message: Message,
    faults: Vec<Fault>,
    action: Option<usize>,
    offers: Option<SameOffers>,
    game: Option<GameId>,
    warnings: Vec<Warning>,
    retry_after: Option<u64>,
}

/// What is wrong with one field.
#[derive(Debug)]
pub(super) struct Fault {
    pub field: String,
    pub code: &'static str,
    pub message: Message,
}

impl Error {
    pub(crate) fn code(&self) -> Code {
        self.0.code
    }

    pub(super) fn message(&self) -> Message {
        self.0.message.clone()
    }

    /// `thing` is a word of the `thing` vocabulary.
    pub(crate) fn not_found(thing: &str, id: impl std::fmt::Display) -> Self {
        Code::NotFound.with(|message| {
            message
                .part("thing", Message::word("thing", thing))
                .text("id", id)
        })
    }

    /// Something in an event that is hidden from the caller is itself what is not found.
    pub(crate) fn hiding(self, thing: &str, id: impl std::fmt::Display) -> Self {
        if self.code() == Code::NotFound {
            Self::not_found(thing, id)
        } else {
            self
        }
    }

    /// `who` is the word of the `who` vocabulary that names those who may.
    pub(crate) fn forbidden(who: impl std::fmt::Display) -> Self {
        Code::Forbidden.with(|message| message.part("who", Message::word("who", who)))
    }

    pub(super) fn invalid(faults: Vec<Fault>) -> Self {
        let describe = |fault: &Fault| {
            Message::new("fault")
                .text("field", &fault.field)
                .part("cause", fault.message.clone())
        };
        let mut error =
            Code::Invalid.with(|message| message.parts("faults", faults.iter().map(describe)));
        error.0.faults = faults;
        error
    }

    /// Blames the action at that place in the list that was sent.
    pub(super) fn at_action(mut self, place: usize) -> Self {
        self.0.message = Message::new("refused-action")
            .number("place", place)
            .part("cause", self.0.message);
        self.0.action = Some(place);
        self
    }

    pub(super) fn saying(mut self, message: Message) -> Self {
        self.0.message = message;
        self
    }

    pub(crate) fn rate_limited(seconds: u64) -> Self {
        let mut error = Code::RateLimited.with(|message| message.number("seconds", seconds));
        error.0.retry_after = Some(seconds);
        error
    }

    /// In how many seconds the same request may succeed.
    pub(crate) fn retry_after(&self) -> Option<u64> {
        self.0
            .retry_after
            .or((self.code().status() == 503).then_some(5))
    }

    /// Says whom it is about, where a request names many.
    pub(super) fn about(mut self, name: &str) -> Self {
        self.0.faults.iter_mut().for_each(|fault| {
            fault.message = Message::new("fault")
                .text("field", format_args!("{name:.100}"))
                .part("cause", fault.message.clone())
        });
        Self::invalid(self.0.faults)
    }

    pub(super) fn about_game(mut self, game: GameId) -> Self {
        self.0.message = Message::new("about-game")
            .text("id", game)
            .part("cause", self.0.message);
        self.0.game = Some(game);
        self
    }

    pub(super) fn override_required(codes: &[WarningCode], warnings: Vec<Warning>) -> Self {
        let mut error = Code::OverrideRequired.with(|message| {
            message
                .sentences("warnings", warnings.iter().map(Warning::message))
                .texts("codes", codes)
        });
        error.0.warnings = warnings;
        error
    }

    /// Keeps the cause in the server's log, since it may hold what a client should not see.
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Code::Internal.into()
    }

    pub(crate) fn problem(&self, language: Language) -> Problem {
        let Failure {
            code,
            message,
            faults,
            action,
            offers,
            game,
            warnings,
            ..
        } = &*self.0;
        let describe = |fault: &Fault| FieldError {
            field: fault.field.clone(),
            code: fault.code,
            detail: language.say(&fault.message),
        };
        Problem {
            title: language.say(&Message::word("status", code.status())),
            status: code.status(),
            code: code.to_string(),
            detail: language.say(message),
            errors: faults.iter().map(describe).collect(),
            action: *action,
            offers: offers.clone(),
            game_id: *game,
            warnings: warnings
                .iter()
                .map(|warning| warning.view(language))
                .collect(),
        }
    }
}

impl From<Code> for Error {
    fn from(code: Code) -> Self {
        code.with(|message| message)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Unavailable(cause) => {
                tracing::warn!(%cause, "the database is unavailable");
                Code::Unavailable.into()
            }
            StoreError::Raced(_) => Code::SimultaneousChange.into(),
            StoreError::Other(cause) => Self::internal(cause),
        }
    }
}

impl From<FormatError> for Error {
    fn from(error: FormatError) -> Self {
        Code::UnreadableFile.saying(match error {
            FormatError::Line(line, cause) => Message::new("flaw-at")
                .number("line", line)
                .text("value", cause),
            FormatError::File(cause) => Message::new("error-unreadable_file").text("value", cause),
            FormatError::Flaw(flaw) => Message::word("flaw", flaw.code).text("value", flaw.value),
            FormatError::Undecodable { line, encoding } => Message::new("flaw-undecodable")
                .number("line", line)
                .text("encoding", encoding),
        })
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let mut error = refusal
            .code()
            .parse()
            .unwrap_or(Code::Invalid)
            .saying((&refusal).into());
        error.0.offers = SameOffers::of(&refusal);
        error
    }
}

impl From<RefusedAction> for Error {
    fn from(refused: RefusedAction) -> Self {
        Self::from(refused.refusal).at_action(refused.place)
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&Language::English.say(&self.0.message))
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_code_with_its_status() {
        let manual = include_str!("../../docs/errors.md");
        for code in Code::VARIANTS {
            assert!(
                manual.contains(&format!("| `{code}` | {} |", code.status())),
                "{code}"
            );
        }
    }
}
