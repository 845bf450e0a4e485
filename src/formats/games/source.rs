//! The text of a game file, read a little at a time and with its lines counted.

use std::io::BufRead;

use crate::formats::FormatError;
use crate::formats::text::TextReader;

/// The most bytes in one line, or in one value of SGF.
const LONGEST_PIECE: usize = 1 << 20;

pub(super) struct Source<'a> {
    text: TextReader<'a>,
    /// The line that the next byte is in.
    pub line: usize,
}

/// What a backslash means in the text that is being read.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Backslash {
    Plain,
    /// It makes the next byte plain.
    Escapes,
}

/// The text before a delimiter.
pub(super) struct Piece {
    pub text: String,
    /// False if the file ended before the delimiter came.
    pub is_closed: bool,
}

pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: TextReader<'a>) -> Self {
        Self { text, line: 1 }
    }

    pub(super) fn next_byte(&mut self) -> Result<Option<u8>, FormatError> {
        let Some(&byte) = self.text.fill_buf()?.first() else {
            return Ok(None);
        };
        self.text.consume(1);
        if byte == b'\n' {
            self.line += 1;
        }
        Ok(Some(byte))
    }

    /// Reads up to the delimiter and past it.
    pub(super) fn until(
        &mut self,
        delimiter: u8,
        backslash: Backslash,
    ) -> Result<Piece, FormatError> {
        let mut bytes = Vec::new();
        let is_closed = loop {
            match self.next_byte()? {
                None => break false,
                Some(byte) if byte == delimiter => break true,
                Some(b'\\') if backslash == Backslash::Escapes => match self.next_byte()? {
                    Some(escaped) => bytes.push(escaped),
                    None => break false,
                },
                Some(byte) => bytes.push(byte),
            }
            if bytes.len() > LONGEST_PIECE {
                return Err(self.fault("a line or a value is longer than 1 MB"));
            }
        };
        let text = String::from_utf8(bytes).map_err(FormatError::damaged)?;
        Ok(Piece { text, is_closed })
    }

    pub(super) fn next_line(&mut self) -> Result<Option<Line>, FormatError> {
        let number = self.line;
        let piece = self.until(b'\n', Backslash::Plain)?;
        if !piece.is_closed && piece.text.is_empty() {
            return Ok(None);
        }
        // DOS programs end a file with Ctrl-Z.
        let text = piece.text.replace('\u{1a}', "");
        Ok(Some(Line { number, text }))
    }

    /// An error at the line that is being read.
    pub(super) fn fault(&self, cause: impl Into<String>) -> FormatError {
        FormatError::Line(self.line, cause.into())
    }
}
