use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::FormatError;

/// Text as editors save it, with `\n` between lines. Bytes that are not Unicode are read as
/// Windows-1252, which keeps one character to a byte.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    decode_as(bytes, unicode(bytes).unwrap_or(WINDOWS_1252))
}

pub(super) fn decode_as(bytes: &[u8], encoding: &'static Encoding) -> Result<String, FormatError> {
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    if text.contains('\0') {
        return Err(FormatError::flaw("not_text", ""));
    }
    // DOS programs end a file with Ctrl-Z.
    Ok(text
        .trim_end_matches('\u{1a}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

/// The form of Unicode that the bytes are in, if they are in one.
pub(super) fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    // Without a mark, UTF-16 shows in the zero bytes of its separators and line ends.
    let count = |is_it: fn(&[u8]) -> bool| {
        bytes
            .chunks(2)
            .take(2000)
            .filter(|pair| is_it(pair))
            .count()
    };
    let (little, big) = (
        count(|pair| matches!(pair, [9..=126, 0])),
        count(|pair| matches!(pair, [0, 9..=126])),
    );
    let least = (bytes.len().min(4000) / 20).max(1);
    let has_nul = count(|pair| pair == [0, 0]) > 0;
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => Some(marked),
        None if !has_nul && little > 4 * big && little >= least => Some(UTF_16LE),
        None if !has_nul && big > 4 * little && big >= least => Some(UTF_16BE),
        None => std::str::from_utf8(bytes).is_ok().then_some(UTF_8),
    }
}
