//! Turns the bytes of a file into text, in one way for every format.

use std::io::{self, BufRead, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding};

use super::FormatError;

/// How many bytes are decoded at a time.
const CHUNK: usize = 64 << 10;
/// How far a guess looks for a byte beyond ASCII. It covers every upload, and bounds the memory
/// that a stream takes.
const LONGEST_LOOKAHEAD: usize = 16 << 20;
/// Windows' names for code pages, which the Encoding Standard knows under other labels.
const CODE_PAGES: [(&str, &str); 4] = [
    ("cp932", "sjis"),
    ("cp936", "gbk"),
    ("cp949", "euc-kr"),
    ("cp950", "big5"),
];

/// Opens a file as text, in the encoding that `label` names, or else the one that the file
/// declares, or else the likeliest.
pub(super) fn decode<'a>(
    mut file: impl Read + 'a,
    label: Option<&str>,
) -> Result<TextReader<'a>, FormatError> {
    let mut start = Vec::new();
    read_chunk(&mut file, &mut start)?;

    let encoding = if let Some(label) = label {
        named(label).ok_or_else(|| FormatError::flaw("unknown_encoding", label))?
    } else if let Some(encoding) = declared(&start) {
        encoding
    } else {
        guessed(&mut file, &mut start)?
    };

    Ok(TextReader {
        file: Box::new(Cursor::new(start).chain(file)),
        decoder: encoding.new_decoder_with_bom_removal(),
        chunk: String::new(),
        consumed: 0,
        line: 1,
        follows_carriage_return: false,
        state: State::Reading,
    })
}

fn named(label: &str) -> Option<&'static Encoding> {
    let mut label = label.to_lowercase();
    for (code_page, standard_label) in CODE_PAGES {
        label = label.replace(code_page, standard_label);
    }
    Encoding::for_label_no_replacement(label.as_bytes())
}

/// The encoding of a byte-order mark, of XML's declaration or of SGF's `CA`.
fn declared(start: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, _)) = Encoding::for_bom(start) {
        return Some(encoding);
    }
    let start = String::from_utf8_lossy(start);
    let label = xml_label(&start).or_else(|| sgf_label(&start))?;
    // The label was legible as ASCII, so it is wrong if it says UTF-16.
    named(label).filter(|encoding| encoding.is_ascii_compatible())
}

fn xml_label(start: &str) -> Option<&str> {
    let (declaration, _) = start.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let (_, value) = declaration.split_once("encoding")?;
    value.split(['"', '\'']).nth(1)
}

fn sgf_label(start: &str) -> Option<&str> {
    let (_, game) = start.split_once('(')?;
    let (_, value) = game.split_once("CA[")?;
    value.split(']').next()
}

/// ASCII tells nothing, so this reads on into `start` until one chunk after the first other byte.
fn guessed(file: &mut impl Read, start: &mut Vec<u8>) -> io::Result<&'static Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let mut fed = 0;
    let mut had_evidence = false;
    loop {
        let chunk = &start[fed..];
        let is_last = chunk.len() < CHUNK;
        let has_evidence = detector.feed(chunk, is_last);
        if is_last || had_evidence || start.len() > LONGEST_LOOKAHEAD {
            return Ok(detector.guess(None, Utf8Detection::Allow));
        }
        had_evidence = has_evidence;
        fed = start.len();
        read_chunk(file, start)?;
    }
}

/// Appends to `bytes`, and gives fewer than a chunk only at the end of the file.
fn read_chunk(file: &mut impl Read, bytes: &mut Vec<u8>) -> io::Result<usize> {
    file.take(CHUNK as u64).read_to_end(bytes)
}

/// A file of any length as UTF-8, with `\n` for every kind of line end.
///
/// Its errors convert to [`FormatError`]. The text before a byte that is wrong for the encoding
/// is given first, and then the error.
pub(super) struct TextReader<'a> {
    file: Box<dyn Read + 'a>,
    decoder: Decoder,
    chunk: String,
    /// How many bytes of the chunk have been handed out.
    consumed: usize,
    /// The line in which the chunk ends.
    line: usize,
    /// Whether the chunk ended in `\r`, whose `\n` may start the next.
    follows_carriage_return: bool,
    state: State,
}

enum State {
    Reading,
    Ended,
    Failed(FormatError),
}

impl TextReader<'_> {
    /// The standard name of the encoding, such as `windows-1251`.
    pub(super) fn encoding(&self) -> &'static str {
        self.decoder.encoding().name()
    }

    fn decode_chunk(&mut self) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(CHUNK);
        let is_last = read_chunk(&mut self.file, &mut bytes)? < CHUNK;
        let room = self
            .decoder
            .max_utf8_buffer_length_without_replacement(bytes.len())
            .ok_or(io::ErrorKind::OutOfMemory)?;
        let mut text = String::with_capacity(room);
        let (result, _) = self
            .decoder
            .decode_to_string_without_replacement(&bytes, &mut text, is_last);
        if text.contains('\0') {
            self.state = State::Failed(FormatError::flaw("not_text", ""));
            return Ok(());
        }

        self.chunk = self.with_plain_line_ends(&text);
        self.consumed = 0;
        self.line += self.chunk.matches('\n').count();
        if result != DecoderResult::InputEmpty {
            self.state = State::Failed(FormatError::Undecodable {
                line: self.line,
                encoding: self.encoding(),
            });
        } else if is_last {
            self.state = State::Ended;
        }
        Ok(())
    }

    fn with_plain_line_ends(&mut self, text: &str) -> String {
        let text = match text.strip_prefix('\n') {
            Some(rest) if self.follows_carriage_return => rest,
            _ => text,
        };
        self.follows_carriage_return = text.ends_with('\r');
        text.replace("\r\n", "\n").replace('\r', "\n")
    }
}

impl BufRead for TextReader<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.chunk.len() {
            match &self.state {
                State::Reading => self.decode_chunk()?,
                State::Ended => break,
                State::Failed(error) => return Err(error.clone().into()),
            }
        }
        Ok(&self.chunk.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, count: usize) {
        self.consumed += count;
    }
}

impl Read for TextReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

/// The whole text of a file.
#[derive(Debug, PartialEq)]
pub(crate) struct Text {
    pub content: String,
    /// The standard name of the encoding that it was read in.
    pub encoding: &'static str,
}

impl Text {
    pub(crate) fn read(file: &[u8], label: Option<&str>) -> Result<Self, FormatError> {
        let mut reader = decode(file, label)?;
        let mut content = io::read_to_string(&mut reader)?;
        // DOS programs end a file with Ctrl-Z.
        content.truncate(content.trim_end_matches('\u{1a}').len());
        Ok(Self {
            content,
            encoding: reader.encoding(),
        })
    }

    /// Refuses the U+FFFD that another program has left for a letter, so that no name is stored
    /// with one.
    pub(crate) fn require_no_lost_letters(&self) -> Result<(), FormatError> {
        let mut lines = self.content.lines();
        match lines.position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
            Some(index) => Err(FormatError::flaw("lost_letters", index + 1)),
            None => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{WINDOWS_1251, WINDOWS_1252};

    use super::*;

    fn encoding_of(file: &[u8], label: Option<&str>) -> &'static str {
        decode(file, label).unwrap().encoding()
    }

    #[test]
    fn a_name_comes_before_a_declaration_and_that_before_a_guess() {
        let sgf = b"(;CA[gb2312];B[hh])";
        assert_eq!(encoding_of(sgf, Some("big5")), "Big5");
        assert_eq!(encoding_of(sgf, None), "GBK");
        assert_eq!(encoding_of(b"(;B[hh])", None), "UTF-8");

        let xml = b"<?xml version='1.0' encoding='koi8-r'?><database/>";
        assert_eq!(encoding_of(xml, None), "KOI8-R");
        assert_eq!(encoding_of(b"\xef\xbb\xbf(;CA[gb2312])", None), "UTF-8");
        assert_eq!(encoding_of(b"\xfe\xff\0h\x008", None), "UTF-16BE");
    }

    #[test]
    fn windows_names_for_code_pages_are_labels() {
        assert_eq!(encoding_of(b"", Some("cp932")), "Shift_JIS");
        assert_eq!(encoding_of(b"", Some("CP936")), "GBK");
        assert_eq!(encoding_of(b"", Some("cp949")), "EUC-KR");
        assert_eq!(encoding_of(b"", Some("cp950")), "Big5");
        assert_eq!(encoding_of(b"", Some("cp1251")), "windows-1251");
        assert_eq!(
            Text::read(b"", Some("runes")),
            Err(FormatError::flaw("unknown_encoding", "runes"))
        );
    }

    #[test]
    fn a_guess_looks_past_a_long_start_in_ascii() {
        let content = "Smith\n".repeat(CHUNK) + "Заречнов Пётр\nЛесникова Юлия";
        let text = Text::read(&WINDOWS_1251.encode(&content).0, None).unwrap();
        assert_eq!(text.encoding, "windows-1251");
        assert!(text.content == content);
    }

    #[test]
    fn an_endless_stream_is_read_a_little_at_a_time() {
        let mut reader = decode(io::repeat(b'a'), None).unwrap();
        assert_eq!(reader.fill_buf().unwrap().len(), CHUNK);
    }

    #[test]
    fn a_letter_or_a_line_end_may_span_two_chunks() {
        let padding = "a".repeat(CHUNK - 1);
        for (end, expected) in [("蓝", "蓝"), ("\r\nb\rc", "\nb\nc")] {
            let text = Text::read(format!("{padding}{end}").as_bytes(), None).unwrap();
            assert_eq!(text.content.strip_prefix(&padding), Some(expected));
        }
    }

    #[test]
    fn bytes_that_are_wrong_for_the_encoding_are_refused_with_their_line() {
        let error = || FormatError::Undecodable {
            line: 3,
            encoding: "UTF-8",
        };
        let western = WINDOWS_1252.encode("name\rTamm\r\nMäe").0;
        assert_eq!(Text::read(&western, Some("utf-8")), Err(error()));

        let cut_within_a_letter = b"\xef\xbb\xbfname\nTamm\nM\xc3";
        assert_eq!(Text::read(cut_within_a_letter, None), Err(error()));
    }

    #[test]
    fn utf_16_without_a_mark_must_be_named() {
        let file = b"h\x008\0";
        let not_text = FormatError::flaw("not_text", "");
        assert_eq!(Text::read(file, None), Err(not_text));
        assert_eq!(Text::read(file, Some("utf-16le")).unwrap().content, "h8");
    }
}
