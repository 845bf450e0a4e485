//! XML as a stream of opening tags, closing tags and text.

use std::io::{BufRead, Take};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::FormatError;

const DEEPEST: usize = 100;
/// Of one tag, or one run of text.
const LONGEST_PIECE: u64 = 1 << 20;

pub(super) enum Piece {
    Open(Tag),
    /// With the tag's name.
    Close(String),
    Text(String),
}

/// Names are without their namespace.
pub(super) struct Tag {
    pub name: String,
    attributes: Vec<(String, String)>,
}

impl Tag {
    fn new(start: &BytesStart<'_>) -> Result<Self, quick_xml::Error> {
        let mut attributes = Vec::new();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute?;
            let value = attribute.normalized_value(XmlVersion::Explicit1_0)?;
            attributes.push((
                attribute.key.local_name().as_ref().to_owned(),
                value.into_owned(),
            ));
        }
        Ok(Self {
            name: start.local_name().as_ref().to_owned(),
            attributes,
        })
    }

    /// An attribute, or nothing.
    pub(super) fn get(&self, name: &str) -> &str {
        self.attributes
            .iter()
            .find(|(key, _)| key == name)
            .map_or("", |(_, value)| value)
    }
}

pub(super) struct Pieces<R> {
    reader: Reader<Take<R>>,
    buffer: Vec<u8>,
    depth: usize,
    pub line: usize,
}

impl<R: BufRead> Pieces<R> {
    pub(super) fn new(source: R) -> Self {
        let mut reader = Reader::from_reader(source.take(0));
        reader.config_mut().expand_empty_elements = true;
        Self {
            reader,
            buffer: Vec::new(),
            depth: 0,
            line: 1,
        }
    }

    pub(super) fn next(&mut self) -> Result<Option<Piece>, FormatError> {
        let line = self.line;
        self.read().map_err(|cause| {
            if let Some(quick_xml::Error::Io(error)) = cause.downcast_ref()
                && let Some(error) = FormatError::carried_by(error)
            {
                return error;
            }
            FormatError::Line(line, format!("{:.200}", cause.to_string()))
        })
    }

    fn read(&mut self) -> Result<Option<Piece>, Box<dyn std::error::Error>> {
        loop {
            self.buffer.clear();
            self.reader.get_mut().set_limit(LONGEST_PIECE);
            let event = self.reader.read_event_into(&mut self.buffer);
            if self.reader.get_ref().limit() == 0 {
                return Err("a tag or a text is longer than 1 MB".into());
            }
            let event = event?;
            self.line += event.matches('\n').count();
            return Ok(Some(match event {
                Event::Start(_) if self.depth == DEEPEST => {
                    return Err(format!("tags nest deeper than {DEEPEST}").into());
                }
                Event::Start(start) => {
                    self.depth += 1;
                    Piece::Open(Tag::new(&start)?)
                }
                Event::End(end) => {
                    self.depth = self.depth.saturating_sub(1);
                    Piece::Close(end.local_name().as_ref().to_owned())
                }
                Event::Text(text) => Piece::Text(text.xml10_content().into_owned()),
                Event::CData(text) => Piece::Text(text.xml10_content().into_owned()),
                Event::GeneralRef(name) => {
                    Piece::Text(quick_xml::escape::unescape(&format!("&{};", &*name))?.into_owned())
                }
                Event::Eof if self.depth > 0 => {
                    return Err("the file ends before its tags do, so it is cut short".into());
                }
                Event::Eof => return Ok(None),
                _ => continue,
            }));
        }
    }
}

/// Text for an attribute or an element. XML has no way to write most control characters.
pub(super) fn escape(text: &str) -> String {
    let is_barred = |sign: char| sign.is_control() || matches!(sign, '\u{fffe}' | '\u{ffff}');
    quick_xml::escape::escape(text.replace(is_barred, " ")).into_owned()
}
