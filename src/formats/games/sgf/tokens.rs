//! Takes SGF apart, even where a program has not escaped the brackets in a value.
//!
//! Nothing but a value ends in `]`. So if another comes before the next value starts, the first one
//! was part of the text, and so is all that lies between the two.

use crate::formats::FormatError;
use crate::formats::games::source::{Backslash, LONGEST_PIECE, Piece, Source};

pub(super) enum Token {
    Open,
    Close,
    /// One value of a property.
    Value {
        name: String,
        text: String,
    },
    /// Text that means nothing in SGF.
    Stray(String),
}

pub(super) struct Tokens<'a> {
    source: Source<'a>,
    /// The line in which the latest token starts.
    pub line: usize,
    /// What lies before the next value, without that value's name.
    gap: String,
    /// How many bytes of the gap have been given out, and the line after them.
    given: usize,
    line_in_gap: usize,
    /// The name of the value after the gap, or `None` at the end of the file.
    coming: Option<String>,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(mut source: Source<'a>) -> Result<Self, FormatError> {
        let start = source.until(b"[", Backslash::Plain)?;
        let mut tokens = Self {
            source,
            line: 1,
            gap: String::new(),
            given: 0,
            line_in_gap: 1,
            coming: None,
        };
        tokens.enter_gap(start, 1, "");
        Ok(tokens)
    }

    pub(super) fn next(&mut self) -> Result<Option<Token>, FormatError> {
        if let Some(token) = self.next_in_gap() {
            return Ok(Some(token));
        }
        let Some(name) = self.coming.take() else {
            return Ok(None);
        };
        self.line = self.source.line;
        let text = self.read_value(&name)?;
        Ok(Some(Token::Value { name, text }))
    }

    /// A semicolon is no token, since moves need no help from their nodes to be in order.
    fn next_in_gap(&mut self) -> Option<Token> {
        let blank = self.rest().len() - self.rest().trim_start_matches(is_filler).len();
        self.advance(blank);
        self.line = self.line_in_gap;

        let rest = self.rest();
        let (token, length) = if rest.is_empty() {
            return None;
        } else if rest.starts_with(')') {
            (Token::Close, 1)
        } else if opens_a_tree(rest) {
            (Token::Open, 1)
        } else {
            let mut later_signs = rest.char_indices().skip(1);
            let end = later_signs.find(|(_, sign)| matches!(sign, '(' | ')' | ';' | '\n'));
            let length = end.map_or(rest.len(), |(index, _)| index);
            (Token::Stray(rest[..length].trim().to_owned()), length)
        };
        self.advance(length);
        Some(token)
    }

    fn rest(&self) -> &str {
        &self.gap[self.given..]
    }

    fn advance(&mut self, bytes: usize) {
        self.line_in_gap += self.rest()[..bytes].matches('\n').count();
        self.given += bytes;
    }

    /// Reads from just after a value's opening bracket to just after that of the next.
    fn read_value(&mut self, name: &str) -> Result<String, FormatError> {
        let mut value = self.read_to_closing_bracket()?;
        let mut unclosed = unclosed_brackets(&value);
        loop {
            let line = self.source.line;
            let gap = self.source.until(b"[]", Backslash::Plain)?;
            let more = match gap.delimiter {
                // A doubled bracket.
                Some(b']') if gap.text.is_empty() && unclosed <= 0 => continue,
                Some(b']') => format!("]{}", gap.text),
                // Prose between two bracketed words of one comment.
                Some(_) if unclosed > 0 && is_prose(&gap.text) => {
                    format!("]{}[{}", gap.text, self.read_to_closing_bracket()?)
                }
                Some(_) | None => {
                    self.enter_gap(gap, line, name);
                    return Ok(value);
                }
            };
            unclosed += unclosed_brackets(&more);
            value += &more;
            if value.len() > LONGEST_PIECE {
                return Err(self.source.too_long());
            }
        }
    }

    fn read_to_closing_bracket(&mut self) -> Result<String, FormatError> {
        let piece = self.source.until(b"]", Backslash::Escapes)?;
        match piece.delimiter {
            Some(_) => Ok(piece.text),
            None => Err(self.cut_short()),
        }
    }

    /// A name holds for all the values that follow it directly.
    fn enter_gap(&mut self, gap: Piece, line: usize, last_name: &str) {
        self.gap = gap.text;
        self.given = 0;
        self.line_in_gap = line;
        if gap.delimiter.is_none() {
            return;
        }
        if self.gap.trim().is_empty() {
            self.coming = Some(last_name.to_owned());
            return;
        }
        let start = before_name(&self.gap).len();
        let name = &self.gap[start..];
        // As in `version [2]`.
        let is_a_word =
            name.ends_with(' ') && !name.contains(|sign: char| sign.is_ascii_uppercase());
        if is_a_word {
            self.coming = Some(String::new());
            return;
        }
        self.coming = Some(short_name(name.trim()));
        self.gap.truncate(start);
    }

    pub(super) fn fault(&self, cause: impl Into<String>) -> FormatError {
        FormatError::Line(self.line, cause.into())
    }

    pub(super) fn cut_short(&self) -> FormatError {
        self.source
            .fault("the game has no closing bracket, so the file is cut short")
    }
}

/// DOS programs end a file with Ctrl-Z, and joined files have a byte-order mark each.
fn is_filler(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ';' | '\u{1a}' | '\u{feff}')
}

/// A bracket before a word, as in `(version 2)`, opens none.
fn opens_a_tree(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| {
        let rest = rest.trim_start();
        rest.is_empty() || rest.starts_with([';', '(', ')'])
    })
}

fn before_name(gap: &str) -> &str {
    gap.trim_end()
        .trim_end_matches(|sign: char| sign.is_ascii_alphabetic())
}

/// Whether a gap holds anything but brackets, semicolons and a name in capitals.
fn is_prose(gap: &str) -> bool {
    let signs = gap
        .trim_end()
        .trim_end_matches(|sign: char| sign.is_ascii_uppercase());
    !signs
        .chars()
        .all(|sign| is_filler(sign) || matches!(sign, '(' | ')'))
}

fn unclosed_brackets(text: &str) -> isize {
    text.matches('[').count().cast_signed() - text.matches(']').count().cast_signed()
}

/// Older files spell names out, as in `AddBlack`, and some have them all in small letters.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() {
        name.to_ascii_uppercase()
    } else {
        capitals
    }
}
