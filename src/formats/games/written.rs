//! One game as a file holds it, whatever the format.

use crate::formats::FormatError;
use crate::rules::{Action, ActionKind, Colour, OpeningRule, RecordKind, Seat, Wins};

/// More than any game has. The service has a lower limit of its own.
const MOST_ACTIONS: usize = 5000;

/// One game as a file holds it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Written {
    /// The line in which it starts.
    pub line: usize,
    pub header: Header,
    pub about: About,
    pub actions: Vec<String>,
    /// When each action was made, in Unix milliseconds. Only SGF holds these and the next.
    pub times: Vec<Option<i64>>,
    /// What was left on the clock after each action, in milliseconds. It is written, and not read.
    pub time_left: Vec<i64>,
    /// Whether it comes from a format that cannot hold swaps and offers.
    pub has_stones_only: bool,
}

/// What a record is judged under, as far as the file says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    pub opening_rule: Option<OpeningRule>,
    pub wins: Option<Wins>,
    pub kind: Option<RecordKind>,
    /// The seat that ended as Black.
    pub black: Option<Seat>,
    /// Whether the record is the whole game, so that a last five or foul was claimed.
    pub complete: Option<bool>,
}

/// What a file says of a game beside its moves. Unknown text is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct About {
    pub event: String,
    pub round: String,
    /// Such as `3`, or `3.2` for the second board or game of table 3.
    pub table: String,
    pub date: String,
    pub black: String,
    pub white: String,
    /// The players, if their colours are not known.
    pub players: Vec<String>,
    /// `None` if the file states no result. Otherwise the winner, who is `None` after a draw.
    pub result: Option<Option<Colour>>,
}

impl About {
    /// Two lines to go under a diagram.
    pub(crate) fn caption(&self) -> [String; 2] {
        let Self {
            event,
            round,
            black,
            white,
            result,
            ..
        } = self;
        let score = match result {
            Some(Some(Colour::Black)) => "1 : 0",
            Some(Some(Colour::White)) => "0 : 1",
            Some(None) => "½ : ½",
            None => "–",
        };
        let players = match &self.players[..] {
            [one, other] => format!("{one:.20} – {other:.20}"),
            _ => format!("● {black:.20}  {score}  {white:.20} ○"),
        };
        let occasion = format!("{event:.45} · {round:.10}");
        let occasion = occasion.trim_matches([' ', '·']);
        [
            players.replace(char::is_control, " "),
            occasion.replace(char::is_control, " "),
        ]
    }
}

impl Written {
    /// An empty game from a format that cannot hold swaps and offers.
    pub(super) fn of_stones(line: usize) -> Self {
        Self {
            line,
            has_stones_only: true,
            ..Self::default()
        }
    }

    /// Whether it has a swap, an offer or another step of an opening rule.
    pub(crate) fn has_opening_steps(&self) -> bool {
        self.actions
            .iter()
            .filter_map(|action| action.parse::<Action>().ok()?.kind())
            .any(|kind| kind > ActionKind::Pass)
    }

    pub(super) fn push(&mut self, action: String) -> Result<(), FormatError> {
        if self.actions.len() == MOST_ACTIONS {
            let cause = format!("the game has more than {MOST_ACTIONS} actions");
            return Err(FormatError::Line(self.line, cause));
        }
        self.actions.push(action);
        Ok(())
    }

    pub(super) fn push_time(&mut self, text: &str) {
        if self.times.len() < MOST_ACTIONS {
            let time = chrono::DateTime::parse_from_rfc3339(text).ok();
            self.times.push(time.map(|time| time.timestamp_millis()));
        }
    }

    pub(super) fn extend(&mut self, actions: Vec<String>) -> Result<(), FormatError> {
        for action in actions {
            self.push(action)?;
        }
        Ok(())
    }
}
