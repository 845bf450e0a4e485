//! The text of a game file, read a little at a time and with its lines counted.

use std::io::BufRead;

use crate::formats::FormatError;
use crate::formats::text::TextReader;

/// The most bytes in one line, or in one value of SGF.
pub(super) const LONGEST_PIECE: usize = 1 << 20;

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
    /// `None` if the file ended before one came.
    pub delimiter: Option<u8>,
}

pub(super) struct Line {
    pub number: usize,
    pub text: String,
}

impl<'a> Source<'a> {
    pub(super) fn new(text: TextReader<'a>) -> Self {
        Self { text, line: 1 }
    }

    fn next_byte(&mut self) -> Result<Option<u8>, FormatError> {
        let Some(&byte) = self.text.fill_buf()?.first() else {
            return Ok(None);
        };
        self.text.consume(1);
        if byte == b'\n' {
            self.line += 1;
        }
        Ok(Some(byte))
    }

    /// Reads up to the first of the delimiters, and past it.
    pub(super) fn until(
        &mut self,
        delimiters: &[u8],
        backslash: Backslash,
    ) -> Result<Piece, FormatError> {
        let mut bytes = Vec::new();
        let delimiter = loop {
            match self.next_byte()? {
                None => break None,
                Some(byte) if delimiters.contains(&byte) => break Some(byte),
                Some(b'\\') if backslash == Backslash::Escapes => match self.next_byte()? {
                    Some(escaped) => bytes.push(escaped),
                    None => break None,
                },
                Some(byte) => bytes.push(byte),
            }
            if bytes.len() > LONGEST_PIECE {
                return Err(self.too_long());
            }
        };
        let text = String::from_utf8(bytes).map_err(FormatError::damaged)?;
        Ok(Piece { text, delimiter })
    }

    pub(super) fn next_line(&mut self) -> Result<Option<Line>, FormatError> {
        let number = self.line;
        let piece = self.until(b"\n", Backslash::Plain)?;
        if piece.delimiter.is_none() && piece.text.is_empty() {
            return Ok(None);
        }
        // DOS programs end a file with Ctrl-Z.
        let text = piece.text.replace('\u{1a}', "");
        Ok(Some(Line { number, text }))
    }

    pub(super) fn too_long(&self) -> FormatError {
        self.fault("a line or a value is longer than 1 MB")
    }

    /// An error at the line that is being read.
    pub(super) fn fault(&self, cause: impl Into<String>) -> FormatError {
        FormatError::Line(self.line, cause.into())
    }
}
