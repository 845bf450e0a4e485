//! A text of any length and encoding, read a little at a time.

use std::io::{BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::formats::{FormatError, encoding, text};

/// How much is looked at to tell the encoding and the format.
const START: u64 = 64 << 10;
const LONGEST_PIECE: usize = 1 << 20;

pub(super) struct Source<'a> {
    utf8: BufReader<Box<dyn Read + 'a>>,
    /// Of the next byte.
    pub line: usize,
}

impl<'a> Source<'a> {
    /// Also gives the text's start.
    pub(super) fn open(mut file: impl Read + 'a) -> Result<(Self, String), FormatError> {
        let mut start = Vec::new();
        file.by_ref()
            .take(START)
            .read_to_end(&mut start)
            .map_err(unreadable)?;
        let is_cut_utf8 =
            std::str::from_utf8(&start).is_err_and(|error| error.error_len().is_none());
        let unicode = text::unicode(&start).or(is_cut_utf8.then_some(UTF_8));
        let encoding = match (unicode, declared(&start)) {
            (_, Some(declared)) if start.is_ascii() || unicode.is_none() => declared,
            (unicode, _) => unicode.unwrap_or_else(|| encoding::likeliest(&start)),
        };
        let text = text::decode_as(&start, encoding)?;
        let utf8 = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .strip_bom(true)
            .build(Cursor::new(start).chain(file));
        Ok((
            Self {
                utf8: BufReader::new(Box::new(utf8)),
                line: 1,
            },
            text,
        ))
    }

    pub(super) fn into_inner(self) -> impl BufRead + 'a {
        self.utf8
    }

    pub(super) fn peek(&mut self) -> Result<Option<u8>, FormatError> {
        Ok(self.utf8.fill_buf().map_err(unreadable)?.first().copied())
    }

    /// Every kind of line end comes as `\n`.
    pub(super) fn byte(&mut self) -> Result<Option<u8>, FormatError> {
        let Some(byte) = self.peek()? else {
            return Ok(None);
        };
        self.utf8.consume(1);
        if byte == b'\r' && self.peek()? == Some(b'\n') {
            self.utf8.consume(1);
        }
        self.line += usize::from(matches!(byte, b'\r' | b'\n'));
        Ok(Some(if byte == b'\r' { b'\n' } else { byte }))
    }

    /// The text before `end`, and whether that came before the file's end. With `escapes`, a backslash
    /// makes the next byte plain.
    pub(super) fn until(&mut self, end: u8, escapes: bool) -> Result<(String, bool), FormatError> {
        let mut bytes = Vec::new();
        loop {
            match self.byte()? {
                Some(b'\\') if escapes => bytes.extend(self.byte()?),
                Some(byte) if byte != end => bytes.push(byte),
                last => return Ok((String::from_utf8_lossy(&bytes).into_owned(), last.is_some())),
            }
            if bytes.len() > LONGEST_PIECE {
                return Err(self.fault("a line or a value is longer than 1 MB"));
            }
        }
    }

    /// With its number.
    pub(super) fn next_line(&mut self) -> Result<Option<(usize, String)>, FormatError> {
        let (number, (text, has_end)) = (self.line, self.until(b'\n', false)?);
        Ok((has_end || !text.is_empty()).then(|| (number, text.replace('\u{1a}', ""))))
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> FormatError {
        FormatError::Line(self.line, cause.into())
    }
}

fn unreadable(cause: std::io::Error) -> FormatError {
    FormatError::File(cause.to_string())
}

/// By SGF's `CA` or by XML's declaration.
fn declared(start: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(start);
    let (_, rest) = start
        .split_once("CA[")
        .or_else(|| start.split_once("encoding=\""))?;
    Encoding::for_label_no_replacement(rest.split([']', '"']).next()?.as_bytes())
        .filter(|encoding| encoding.is_ascii_compatible())
}
