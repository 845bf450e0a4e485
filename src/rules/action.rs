//! What can happen in a game, and its notation.

use std::fmt;
use std::str::FromStr;

use strum::Display;

use super::{Colour, OpeningRule, Point, Refusal};

/// Anything that can happen in a game. It is read from, and displayed in, the notation shown here.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `h8`: a stone of the colour that is due.
    Stone(Point),
    /// `pass`
    Pass,
    /// `swap`: the players exchange colours.
    Swap,
    /// `stay`: they do not. Any other action of play implies it.
    Stay,
    /// `extend`: under Super Sakata, two more stones and the choice passes on.
    Extend,
    /// `declare:5`: the number of offers.
    Declare(u32),
    /// `offer:g8,i7,j9`: Black's candidates for the fifth move.
    Offer(Box<[Point]>),
    /// `pick:i7`: the offer that becomes the fifth stone.
    Pick(Point),
    /// `strike:rif`: under the rejection system, a rule that will not be played.
    Strike(OpeningRule),
    /// `resign:white`
    Resign(Colour),
    /// `flag:black`: that player ran out of time.
    Flag(Colour),
    /// `flag:both`
    FlagBoth,
    /// `draw`: by agreement.
    Draw,
    /// `claim:white`: that player claims a five, or Black's forbidden move.
    Claim(Colour),
}

/// The kinds of action that a rule can call for. Endings can come at any time, and have none.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "each is named after the action that it stands for"
)]
pub enum ActionKind {
    Stone,
    Pass,
    Swap,
    Stay,
    Extend,
    Declare,
    Offer,
    Pick,
    Strike,
}

impl Action {
    /// Its kind, or `None` for an ending.
    pub const fn kind(&self) -> Option<ActionKind> {
        Some(match self {
            Self::Stone(_) => ActionKind::Stone,
            Self::Pass => ActionKind::Pass,
            Self::Swap => ActionKind::Swap,
            Self::Stay => ActionKind::Stay,
            Self::Extend => ActionKind::Extend,
            Self::Declare(_) => ActionKind::Declare,
            Self::Offer(_) => ActionKind::Offer,
            Self::Pick(_) => ActionKind::Pick,
            Self::Strike(_) => ActionKind::Strike,
            Self::Resign(_) | Self::Flag(_) | Self::FlagBoth | Self::Draw | Self::Claim(_) => {
                return None;
            }
        })
    }

    /// Whether it gets a number on the board, as a stone and a pass do.
    pub(crate) const fn is_move(&self) -> bool {
        matches!(self, Self::Stone(_) | Self::Pick(_) | Self::Pass)
    }

    fn parse(text: &str) -> Option<Self> {
        let Some((verb, argument)) = text.split_once(':') else {
            return match text {
                "pass" => Some(Self::Pass),
                "swap" => Some(Self::Swap),
                "stay" => Some(Self::Stay),
                "extend" => Some(Self::Extend),
                "draw" => Some(Self::Draw),
                _ => text.parse().ok().map(Self::Stone),
            };
        };
        match (verb, argument.trim()) {
            ("declare", count) => parse_count(count).map(Self::Declare),
            ("offer", points) => parse_points(points).map(Self::Offer),
            ("pick", point) => point.parse().ok().map(Self::Pick),
            ("strike", rule) => parse_single_rule(rule).map(Self::Strike),
            ("resign", colour) => colour.parse().ok().map(Self::Resign),
            ("flag", "both") => Some(Self::FlagBoth),
            ("flag", colour) => colour.parse().ok().map(Self::Flag),
            ("claim", colour) => colour.parse().ok().map(Self::Claim),
            _ => None,
        }
    }
}

fn parse_count(digits: &str) -> Option<u32> {
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // A number too large to hold is still a number, and is refused as out of range.
    Some(digits.parse().unwrap_or(u32::MAX))
}

fn parse_points(list: &str) -> Option<Box<[Point]>> {
    list.split(',')
        .map(|point| point.trim().parse().ok())
        .collect()
}

/// Any rule but the rejection system, which cannot be on its own list.
fn parse_single_rule(name: &str) -> Option<OpeningRule> {
    let rule: OpeningRule = name.parse().ok()?;
    (!rule.is_rejection()).then_some(rule)
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // Nearly all text is already trimmed and in lower case, and trying that first saves a copy.
        Self::parse(text)
            .or_else(|| Self::parse(&text.trim().to_lowercase()))
            .ok_or_else(|| Refusal::bad_notation(text))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Swap => f.write_str("swap"),
            Self::Stay => f.write_str("stay"),
            Self::Extend => f.write_str("extend"),
            Self::Declare(count) => write!(f, "declare:{count}"),
            Self::Offer(points) => {
                let points: Vec<String> = points.iter().map(Point::to_string).collect();
                write!(f, "offer:{}", points.join(","))
            }
            Self::Pick(point) => write!(f, "pick:{point}"),
            Self::Strike(rule) => write!(f, "strike:{rule}"),
            Self::Resign(colour) => write!(f, "resign:{colour}"),
            Self::Flag(colour) => write!(f, "flag:{colour}"),
            Self::FlagBoth => f.write_str("flag:both"),
            Self::Draw => f.write_str("draw"),
            Self::Claim(colour) => write!(f, "claim:{colour}"),
        }
    }
}
