//! Game records: our notation and plain move strings, SGF, Piskvork's PSQ, and RenjuNet's XML.

mod moves;
pub(crate) mod notation;
mod psq;
pub(crate) mod rif;
pub(crate) mod sgf;
mod source;
#[cfg(test)]
mod tests;

pub(crate) use moves::{Letters, split as split_moves};

use std::io::Read;

use self::source::Source;
use super::FormatError;
use crate::rules::{Action, ActionKind, Colour, OpeningRule, RecordKind, Seat, Wins};

/// More than any game has. The service has a lower limit of its own.
const MOST_ACTIONS: usize = 5000;

/// One game as a file holds it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Written {
    /// Where it starts.
    pub line: usize,
    pub header: Header,
    pub about: About,
    pub actions: Vec<String>,
    /// Whether it comes from a format that cannot hold swaps and offers.
    pub has_stones_only: bool,
}

/// What a record is judged under, as far as the file says.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    pub opening_rule: Option<OpeningRule>,
    pub wins: Option<Wins>,
    pub kind: Option<RecordKind>,
    pub black: Option<Seat>,
    pub complete: Option<bool>,
}

/// What a file says of a game beside its moves. Unknown text is empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct About {
    pub event: String,
    pub round: String,
    pub date: String,
    pub black: String,
    pub white: String,
    /// The winner, who is nobody after a draw.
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
        let score = result.map_or("–", |winner| {
            winner.map_or("½ : ½", |colour| {
                if colour == Colour::Black {
                    "1 : 0"
                } else {
                    "0 : 1"
                }
            })
        });
        let place = format!("{event:.45} · {round:.10}");
        [
            format!("● {black:.20}  {score}  {white:.20} ○"),
            place.trim_matches([' ', '·']).to_owned(),
        ]
        .map(|line| line.replace(char::is_control, " "))
    }
}

impl Written {
    pub(crate) fn has_opening_steps(&self) -> bool {
        let mut kinds = self
            .actions
            .iter()
            .filter_map(|action| action.parse::<Action>().ok()?.kind());
        kinds.any(|kind| kind > ActionKind::Pass)
    }

    fn add(&mut self, actions: impl IntoIterator<Item = String>) -> Result<(), FormatError> {
        self.actions
            .extend(actions.into_iter().take(MOST_ACTIONS + 1));
        if self.actions.len() > MOST_ACTIONS {
            return Err(FormatError::Line(
                self.line,
                format!("the game has more than {MOST_ACTIONS} actions"),
            ));
        }
        Ok(())
    }
}

/// Reads a file's games one at a time.
trait Reader {
    fn next(&mut self) -> Result<Option<Written>, FormatError>;
}

/// Whether `read` takes it for RenjuNet's layout.
pub(crate) fn is_xml(file: &[u8]) -> bool {
    Source::open(file).is_ok_and(|(_, start)| start.trim_start().starts_with('<'))
}

/// Recognizes the format by the content. It ends at the first error, and a file without a game is one.
pub(crate) fn read<'a>(
    file: impl Read + 'a,
    letters: Option<Letters>,
) -> impl Iterator<Item = Result<Written, FormatError>> + 'a {
    let open = |(source, start): (Source<'a>, String)| -> Box<dyn Reader + 'a> {
        let start = start.trim_start();
        if start.starts_with('<') {
            Box::new(rif::Games::new(source.into_inner()))
        } else if sgf::is_start(start) {
            Box::new(sgf::Games(source))
        } else if psq::is_start(start) {
            Box::new(psq::Games { source, open: None })
        } else {
            Box::new(notation::Games::new(source, letters))
        }
    };
    let (mut state, mut is_empty) = (Some(Source::open(file).map(open)), true);
    std::iter::from_fn(move || {
        match state
            .take()?
            .and_then(|mut reader| Ok((reader.next()?, reader)))
        {
            Ok((Some(game), reader)) => {
                (state, is_empty) = (Some(Ok(reader)), false);
                Some(Ok(game))
            }
            Ok((None, _)) => is_empty.then(|| Err(FormatError::flaw("no_game", ""))),
            Err(error) => Some(Err(error)),
        }
    })
}
