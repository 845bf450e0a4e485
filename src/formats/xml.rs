//! XML as a stream of opening tags, closing tags and text.

use std::fmt::Display;
use std::io::{BufRead, Take};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::FormatError;

const DEEPEST: usize = 100;
/// The most bytes in one tag, or in one run of text.
const LONGEST_PIECE: u64 = 1 << 20;

pub(super) enum Piece {
    Open(Tag),
    /// The name of the tag that closes.
    Close(String),
    Text(String),
}

/// An opening tag. Its name and those of its attributes are without their namespaces.
pub(super) struct Tag {
    pub name: String,
    attributes: Vec<(String, String)>,
}

impl Tag {
    fn new(start: &BytesStart<'_>) -> Result<Self, quick_xml::Error> {
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute?;
            let name = attribute.key.local_name().as_ref().to_owned();
            let value = attribute.normalized_value(XmlVersion::Explicit1_0)?;
            attributes.push((name, value.into_owned()));
        }
        Ok(Self {
            name: start.local_name().as_ref().to_owned(),
            attributes,
        })
    }

    /// A missing attribute is empty.
    pub(super) fn attribute(&self, name: &str) -> &str {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map_or("", |(_, value)| value)
    }

    /// The length in bytes of the longest attribute's value.
    pub(super) fn longest_value(&self) -> usize {
        let lengths = self.attributes.iter().map(|(_, value)| value.len());
        lengths.max().unwrap_or(0)
    }
}

pub(super) struct Pieces<R> {
    reader: Reader<Take<R>>,
    buffer: Vec<u8>,
    depth: usize,
    /// The line in which the latest piece ended.
    pub line: usize,
}

impl<R: BufRead> Pieces<R> {
    pub(super) fn new(source: R) -> Self {
        // The limit is set anew before each piece.
        let mut reader = Reader::from_reader(source.take(0));
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            buffer: Vec::new(),
            depth: 0,
            line: 1,
        }
    }

    pub(super) const fn is_outside_all_tags(&self) -> bool {
        self.depth == 0
    }

    /// Passes over comments, declarations and processing instructions.
    pub(super) fn next(&mut self) -> Result<Option<Piece>, FormatError> {
        let line = self.line;
        loop {
            self.buffer.clear();
            self.reader.get_mut().set_limit(LONGEST_PIECE);
            let event = self.reader.read_event_into(&mut self.buffer);
            if self.reader.get_ref().limit() == 0 {
                return Err(fault(line, "a tag or a text is longer than 1 MB"));
            }
            let event = event.map_err(|error| unreadable(line, &error))?;
            self.line += event.matches('\n').count();

            let piece = match event {
                Event::Start(_) if self.depth == DEEPEST => {
                    return Err(fault(line, format!("tags nest deeper than {DEEPEST}")));
                }
                Event::Start(start) => {
                    self.depth += 1;
                    Piece::Open(Tag::new(&start).map_err(|error| fault(line, error))?)
                }
                Event::End(end) => {
                    self.depth = self.depth.saturating_sub(1);
                    Piece::Close(end.local_name().as_ref().to_owned())
                }
                Event::Text(text) => Piece::Text(text.xml10_content().into_owned()),
                Event::CData(text) => Piece::Text(text.xml10_content().into_owned()),
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", &*name);
                    let text = quick_xml::escape::unescape(&reference)
                        .map_err(|error| fault(line, error))?;
                    Piece::Text(text.into_owned())
                }
                Event::Eof if self.depth > 0 => {
                    let cause = "the file ends before its tags do, so it is cut short";
                    return Err(fault(line, cause));
                }
                Event::Eof => return Ok(None),
                _ => continue,
            };
            return Ok(Some(piece));
        }
    }
}

fn fault(line: usize, cause: impl Display) -> FormatError {
    FormatError::Line(line, format!("{:.200}", cause.to_string()))
}

/// An error of decoding stays as it is, since it knows its own line and is translated.
fn unreadable(line: usize, error: &quick_xml::Error) -> FormatError {
    if let quick_xml::Error::Io(error) = error
        && let Some(error) = FormatError::carried_by(error)
    {
        return error;
    }
    fault(line, error)
}

/// Text for an attribute or an element. XML has no way to write most control characters.
pub(super) fn escape(text: &str) -> String {
    quick_xml::escape::escape(text.replace(is_unwritable, " ")).into_owned()
}

fn is_unwritable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
}
