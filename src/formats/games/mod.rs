//! Game records: our notation and plain move strings, SGF, Piskvork's PSQ, and RenjuNet's XML.

mod moves;
pub(crate) mod notation;
mod psq;
pub(crate) mod rif;
pub(crate) mod sgf;
mod source;
#[cfg(test)]
mod tests;
mod written;

pub(crate) use moves::{Letters, split as split_moves};
pub(crate) use written::{About, Header, Written};

use std::io::{BufRead, Read};

use self::source::Source;
use super::{FormatError, Notices, text};

/// Reads a file's games one at a time.
trait Reader {
    /// Whatever it skips that the format gives no meaning to, it adds to `notices`.
    fn next(&mut self, notices: &mut Notices) -> Result<Option<Written>, FormatError>;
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
    /// About what has been read so far.
    pub notices: Notices,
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
            Box::new(sgf::Games::new(Source::new(text))?)
        } else if psq::is_start(start) {
            Box::new(psq::Games::new(Source::new(text)))
        } else {
            Box::new(notation::Games::new(Source::new(text), options.letters))
        };
        Ok(Self {
            encoding,
            is_xml,
            notices: Notices::default(),
            reader: Some(reader),
            has_given_a_game: false,
        })
    }
}

impl Iterator for GameFile<'_> {
    type Item = Result<Written, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut reader = self.reader.take()?;
        match reader.next(&mut self.notices) {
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
