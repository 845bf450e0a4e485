use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::FormatError;

/// Text as editors save it, with `\n` between lines. Bytes that are not UTF-8 and carry no
/// byte-order mark are read as Windows-1252, which keeps one character to a byte.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    let encoding = match (Encoding::for_bom(bytes), bytes) {
        (Some((marked, _)), _) => marked,
        (None, [1..=127, 0, 1..=127, 0, ..]) => UTF_16LE,
        (None, [0, 1..=127, 0, 1..=127, ..]) => UTF_16BE,
        (None, _) if std::str::from_utf8(bytes).is_ok() => UTF_8,
        (None, _) => WINDOWS_1252,
    };
    let (text, _) = encoding.decode_with_bom_removal(bytes);
    if text.contains('\0') {
        return Err(FormatError::File("this is not a text file".to_owned()));
    }
    // DOS programs end a file with Ctrl-Z.
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}
