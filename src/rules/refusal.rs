//! Why the rules do not take an action.

use super::{ActionKind, Opening, OpeningRule, Point, Symmetry, Zone};

/// Why the rules do not take an action. A refused action changes nothing.
///
/// A forbidden move is not refused: it is played, and loses.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The text, cut short if it is long, is neither an action nor a point.
    #[error("`{0}` is not an action or a point")]
    BadNotation(Box<str>),
    /// The rule calls for one of these kinds of action now.
    #[error("the rule calls for one of {0:?}")]
    UnexpectedAction(&'static [ActionKind]),
    /// There is a stone on that point.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// The stone belongs inside that zone.
    #[error("{0} is outside the central square of side {side}", side = .1.side())]
    OutsideZone(Point, Zone),
    /// The rule bars that opening.
    #[error("opening {0} is not allowed")]
    OpeningNotAllowed(Opening),
    /// A stone is due, and there may be no pass yet.
    #[error("no pass is allowed during the opening")]
    PassNotAllowed,
    /// The declaration must be from one to this.
    #[error("the number of offers must be from 1 to {0}")]
    CountOutOfRange(u8),
    /// There must be exactly this many offers.
    #[error("there must be {0} offers")]
    WrongOfferCount(u8),
    /// Two offers are the same move, by that symmetry of the four stones.
    #[error("{0} and {1} are the same move ({2})")]
    SymmetricOffers(Point, Point, Symmetry),
    /// The pick is not one of the offers.
    #[error("{0} was not offered")]
    NotOffered(Point),
    /// The rule is not among those left to strike.
    #[error("{0} is not left to strike")]
    NotListed(OpeningRule),
    /// There is nothing to claim, or the right has lapsed.
    #[error("there is nothing to claim")]
    ClaimRejected,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Telling real threes from false ones took far more work than any position from play needs.
    #[error("the position is too complex to judge")]
    TooComplex,
}

/// How many characters of unreadable text a refusal repeats.
const LONGEST_QUOTATION: usize = 60;

impl Refusal {
    /// A stable name for its cause, such as `outside_zone`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::BadNotation(_) => "bad_notation",
            Self::UnexpectedAction(_) => "unexpected_action",
            Self::Occupied(_) => "occupied",
            Self::OutsideZone(..) => "outside_zone",
            Self::OpeningNotAllowed(_) => "opening_not_allowed",
            Self::PassNotAllowed => "pass_not_allowed",
            Self::CountOutOfRange(_) => "count_out_of_range",
            Self::WrongOfferCount(_) => "wrong_offer_count",
            Self::SymmetricOffers(..) => "symmetric_offers",
            Self::NotOffered(_) | Self::NotListed(_) => "not_offered",
            Self::ClaimRejected => "claim_rejected",
            Self::GameOver => "game_over",
            Self::TooComplex => "too_complex",
        }
    }

    pub(super) fn bad_notation(text: &str) -> Self {
        Self::BadNotation(text.chars().take(LONGEST_QUOTATION).collect())
    }
}

/// A refusal, and the action of a list that met it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("action {place}: {refusal}")]
#[non_exhaustive]
pub struct RefusedAction {
    /// The action's place in the list, counted from one.
    pub place: usize,
    /// Why it was refused.
    pub refusal: Refusal,
}
