//! Every way in which a request can fail.

use std::fmt::Display;

use strum::{EnumString, VariantArray};

use super::{Divergence, GameId, Message, Warning, WarningCode};
use crate::rules::{Refusal, RefusedAction};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! codes {
    ($($status:literal: $($code:ident),*;)*) => {
        /// Clients act on these, so none is ever renamed.
        #[derive(Clone, Copy, Debug, strum::Display, EnumString, VariantArray, PartialEq, Eq)]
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
    403: Forbidden, FormExpired, VerdictWithheld, ConflictOfInterest, NotSelfService;
    404: NotFound, LinkEnded;
    405: MethodNotAllowed;
    408: RequestTimeout;
    409: StaleVersion, SimultaneousChange, UsernameTaken, PlayerLinked, LastAdmin, UserInUse, ExternalIdTaken,
        PlayerInUse, PlayerNotDeleted, EventFinished, EventNotFinished, EventHasGames, SettingFixed, AlreadyEntered, EntryPaired, TooManyEntries,
        TooFewEntries, ScheduleFixed, RoundExists, AllRoundsPaired, RoundOutOfOrder, LaterRoundExists, RoundPublished, RoundNotPublished,
        RoundsRemaining, ResultsMissing, GameAnnulled, RecordUnreadable, NothingToTakeBack, NotYourTurn,
        LastOrganizer, NoLegalPairing, OverrideRequired, AlreadySeated, TableStarted, RoundHasGames,
        RoundLocked, OpenGames, StatusUnchanged, CannotKeepApart, WrongCaseState, CannotUndo, ResultRuled,
        Disqualified, DisputesOpen, RegistrationClosed, AlreadyRegistered, RuledHigher,
        CannotMerge, NotExportable, ArchiveDiverges, ArchiveTooLarge,
        GameNotNeeded, SeatEmpty, LineupClosed, NotEligible, TieForPlace,
        LineupsHidden, RequestOvertaken, NobodyToLink, NoDrawOffer,
        EventMirrored, MirrorOutOfStep, MirrorOfAnotherEvent,
        GameNotStarted, ClockPaused, TimeIsUp, NoClock, EmailUnavailable, RatingListExists, NoSections;
    413: BodyTooLarge;
    422: Invalid, IdempotencyKeyReused, BadNotation, UnexpectedAction, Occupied, OutsideZone, OpeningNotAllowed,
        PassNotAllowed, CountOutOfRange, WrongOfferCount, SymmetricOffers, NotOffered, ClaimRejected, GameOver,
        TooComplex, ColourMismatch,
        UnreadableFile;
    429: RateLimited;
    500: Internal;
    503: Unavailable,
        TooManyStreams, TooManyUploads;
}

impl Code {
    /// The error whose message takes the arguments that `describe` adds.
    pub(crate) fn with(self, describe: impl FnOnce(Message) -> Message) -> Error {
        self.saying(describe(Message::term("error", self)))
    }

    /// The error whose message names a round.
    pub(crate) fn in_round(self, number: i32) -> Error {
        self.with(|message| message.number("round", number))
    }

    pub(crate) fn saying(self, message: Message) -> Error {
        Error(Box::new(ErrorDetails {
            code: self,
            message,
            faults: Vec::new(),
            action: None,
            refusal: None,
            game: None,
            warnings: Vec::new(),
            divergence: None,
            retry_after: None,
        }))
    }
}

/// A code and the arguments of its message. It is put into words only on its way out.
#[derive(Debug)]
pub(crate) struct Error(Box<ErrorDetails>);

#[derive(Debug)]
pub(crate) struct ErrorDetails {
    pub code: Code,
    pub message: Message,
    pub faults: Vec<Fault>,
    /// The refused action's place in the list that was sent, counted from 1.
    pub action: Option<usize>,
    /// Why the rules refused it.
    pub refusal: Option<Refusal>,
    /// In a request about many games, the one at fault.
    pub game: Option<GameId>,
    pub warnings: Vec<Warning>,
    pub divergence: Option<Divergence>,
    retry_after: Option<u64>,
}

/// What is wrong with one field.
#[derive(Debug)]
pub(crate) struct Fault {
    pub field: String,
    pub code: &'static str,
    pub message: Message,
}

impl Error {
    pub(crate) fn code(&self) -> Code {
        self.0.code
    }

    pub(crate) fn details(&self) -> &ErrorDetails {
        &self.0
    }

    /// Whether the service or its database has failed, as against refusing.
    pub(crate) fn is_the_services_fault(&self) -> bool {
        self.code().status() >= 500
    }

    /// Whether it finds fault with that field.
    pub(crate) fn blames(&self, field: &str) -> bool {
        self.0.faults.iter().any(|fault| fault.field == field)
    }

    pub(crate) fn message(&self) -> Message {
        self.0.message.clone()
    }

    /// `thing` is translated by the message `thing-{thing}`.
    pub(crate) fn not_found(thing: &str, id: impl Display) -> Self {
        Code::NotFound.with(|message| {
            message
                .part("thing", Message::term("thing", thing))
                .text("id", id)
        })
    }

    /// Reports that `thing` as missing in place of whatever was, so that an answer about something in
    /// a private event does not reveal the event.
    pub(crate) fn or_not_found(self, thing: &str, id: impl Display) -> Self {
        if self.code() == Code::NotFound {
            Self::not_found(thing, id)
        } else {
            self
        }
    }

    /// `who` names those who are allowed, and is translated by the message `who-{who}`.
    pub(crate) fn forbidden(who: impl Display) -> Self {
        Code::Forbidden.with(|message| message.part("who", Message::term("who", who)))
    }

    pub(crate) fn invalid(faults: Vec<Fault>) -> Self {
        let causes = faults
            .iter()
            .map(|fault| labelled(&fault.field, fault.message.clone()));
        let mut error = Code::Invalid.with(|message| message.parts("faults", causes));
        error.0.faults = faults;
        error
    }

    /// Blames the action at that place in the list that was sent.
    pub(crate) fn at_action(mut self, place: usize) -> Self {
        self.0.message = Message::new("refused-action")
            .number("place", place)
            .part("cause", self.0.message);
        self.0.action = Some(place);
        self
    }

    pub(crate) fn saying(mut self, message: Message) -> Self {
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
        let is_unavailable = self.code().status() == 503;
        self.0.retry_after.or(is_unavailable.then_some(5))
    }

    /// Names whom the faults are about, for a request that names many.
    pub(crate) fn about(mut self, name: &str) -> Self {
        for fault in &mut self.0.faults {
            fault.message = labelled(format_args!("{name:.100}"), fault.message.clone());
        }
        Self::invalid(self.0.faults)
    }

    /// For a form whose fields are not those of the request that it stands for.
    pub(crate) fn renaming_fields(mut self, rename: impl Fn(&str) -> Option<String>) -> Self {
        for fault in &mut self.0.faults {
            if let Some(name) = rename(&fault.field) {
                fault.field = name;
            }
        }
        self
    }

    pub(crate) fn about_game(mut self, game: GameId) -> Self {
        self.0.message = Message::new("about-game")
            .text("id", game)
            .part("cause", self.0.message);
        self.0.game = Some(game);
        self
    }

    pub(crate) fn showing(mut self, divergence: Divergence) -> Self {
        self.0.divergence = Some(divergence);
        self
    }

    pub(crate) fn override_required(codes: &[WarningCode], warnings: Vec<Warning>) -> Self {
        let sentences = warnings.iter().map(|warning| warning.message.clone());
        let mut error = Code::OverrideRequired.with(|message| {
            message
                .sentences("warnings", sentences)
                .texts("codes", codes)
        });
        error.0.warnings = warnings;
        error
    }

    /// Lets a form move the faults to its own fields. The error's own sentence stays as it is.
    pub(crate) fn map_faults(mut self, change: impl FnMut(&mut Fault)) -> Self {
        self.0.faults.iter_mut().for_each(change);
        self
    }

    /// Keeps the cause in the server's log, since it may hold what a client should not see.
    pub(crate) fn internal(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Code::Internal.into()
    }
}

/// A cause, after the field or the name that it is about.
fn labelled(label: impl Display, cause: Message) -> Message {
    Message::new("fault")
        .text("field", label)
        .part("cause", cause)
}

impl From<Code> for Error {
    fn from(code: Code) -> Self {
        code.with(|message| message)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::internal(error)
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let code = refusal.code().parse().unwrap_or(Code::Invalid);
        let mut error = code.saying(Message::from(&refusal));
        error.0.refusal = Some(refusal);
        error
    }
}

impl From<RefusedAction> for Error {
    fn from(refused: RefusedAction) -> Self {
        Self::from(refused.refusal).at_action(refused.place)
    }
}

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
