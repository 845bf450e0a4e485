//! The rules of one game of renju: the board, fives and forbidden moves, and the opening rules.
//!
//! A [`Game`] takes [`Action`]s, refuses those that the rules do not allow, and says who acts next:
//!
//! ```
//! use tengen::rules::{ActionKind, Colour, Game, Reason, Seat, Wins};
//!
//! let mut game = Game::new("Soosõrv-8".parse()?, Wins::Automatic);
//! game.play_all("h8 h9 h10 swap g9 declare:3 stay".split(' '))?;
//!
//! let next = game.next().expect("the game is running");
//! assert_eq!((next.seat, next.colour), (Seat::Second, Colour::Black));
//! assert_eq!(next.expects, [ActionKind::Offer]);
//!
//! // A forbidden move is accepted, and loses.
//! game.play_all("offer:i8,g8,j9 pick:i8 a1 j10 a3 j11 a5 j8".split(' '))?;
//! let outcome = game.outcome().expect("j8 made a double-three");
//! assert_eq!(outcome.reason, Reason::ForbiddenMove);
//! assert_eq!(game.winner(), Some(Seat::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Board`] judges a position that has no history:
//!
//! ```
//! use tengen::rules::{Board, Foul, Point, Verdict};
//!
//! let black: Vec<Point> = ["g8", "h8", "f6", "f7"].iter().map(|p| p.parse()).collect::<Result<_, _>>()?;
//! let board = Board::from_stones(&black, &[])?;
//!
//! let f8 = "f8".parse()?;
//! assert_eq!(board.verdict(f8)?, Verdict::Forbidden(Foul::DoubleThree.into()));
//! assert_eq!(board.scan()?.forbidden, [(f8, Foul::DoubleThree.into())]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod board;
mod claims;
mod colour;
mod explanation;
mod foul;
mod game;
mod judge;
mod line;
mod next;
mod opening;
mod opening_rule;
mod outcome;
mod point;
mod point_set;
mod protocol;
mod refusal;
mod requirements;
mod scan;
mod shape;
mod step;
mod symmetry;

pub use action::{Action, ActionKind};
pub use board::Board;
pub use colour::{Colour, Seat};
pub use explanation::{Explanation, Finding, Pattern};
pub use foul::{Foul, Fouls, Verdict};
pub use game::{Game, RecordKind, Wins};
pub use line::Direction;
pub use next::Next;
pub use opening::Opening;
pub(crate) use opening_rule::Family;
pub use opening_rule::{OpeningRule, UnknownRule};
pub use outcome::{Outcome, Reason};
pub use point::{Point, Zone};
pub use refusal::{Refusal, RefusedAction};
pub use scan::Scan;
pub(crate) use step::{MOST_OFFERS, Step};
pub(crate) use symmetry::Symmetries;
pub use symmetry::Symmetry;
