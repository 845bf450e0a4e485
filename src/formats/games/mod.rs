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

use std::io::{BufRead, Read};

use self::source::Source;
use super::{FormatError, text};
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

/// What settles a file that could be read in more than one way.
#[derive(Clone, Copy, Default)]
pub(crate) struct Options<'a> {
    pub encoding: Option<&'a str>,
    pub letters: Option<Letters>,
}

/// The games of a file, one at a time. They end at the first error, and a file without a game
/// gives an error.
pub(crate) struct GameFile<'a> {
    /// The encoding that the file is read in.
    pub encoding: &'static str,
    /// Whether the file is in RenjuNet's layout.
    pub is_xml: bool,
    /// `None` after the last game or an error.
    reader: Option<Box<dyn Reader + 'a>>,
    has_given_a_game: bool,
}

impl<'a> GameFile<'a> {
    /// Recognizes the format by the start of the file.
    pub(crate) fn open(file: impl Read + 'a, options: Options<'_>) -> Result<Self, FormatError> {
        let mut text = text::decode(file, options.encoding)?;
        let encoding = text.encoding();
        let start = String::from_utf8_lossy(text.fill_buf()?).into_owned();
        let start = start.trim_start();

        let is_xml = start.starts_with('<');
        let reader: Box<dyn Reader + 'a> = if is_xml {
            Box::new(rif::Games::new(text))
        } else if sgf::is_start(start) {
            Box::new(sgf::Games(Source::new(text)))
        } else if psq::is_start(start) {
            Box::new(psq::Games {
                source: Source::new(text),
                open: None,
            })
        } else {
            Box::new(notation::Games::new(Source::new(text), options.letters))
        };
        Ok(Self {
            encoding,
            is_xml,
            reader: Some(reader),
            has_given_a_game: false,
        })
    }
}

impl Iterator for GameFile<'_> {
    type Item = Result<Written, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut reader = self.reader.take()?;
        match reader.next() {
            Ok(Some(game)) => {
                self.reader = Some(reader);
                self.has_given_a_game = true;
                Some(Ok(game))
            }
            Ok(None) if self.has_given_a_game => None,
            Ok(None) => Some(Err(FormatError::flaw("no_game", ""))),
            Err(error) => Some(Err(error)),
        }
    }
}
