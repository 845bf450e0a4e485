//! Tells apart the encodings that spreadsheets used before Unicode, or says that it cannot.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use super::FormatError;

const SAMPLE: usize = 64 << 10;

/// Decodes without a guess, by the encoding's `label` if there is one.
pub(crate) fn decode_exactly(
    bytes: &[u8],
    label: Option<&str>,
    knows_headers: impl Fn(&str) -> bool,
) -> Result<String, FormatError> {
    let named = |label: &str| {
        let known = Encoding::for_label_no_replacement(
            label
                .to_lowercase()
                .replace("cp936", "gbk")
                .replace("cp932", "sjis")
                .as_bytes(),
        );
        known.ok_or_else(|| FormatError::flaw("unknown_encoding", label))
    };
    let encoding = match (label.map(named).transpose()?, super::text::unicode(bytes)) {
        (Some(encoding), _) | (None, Some(encoding)) => encoding,
        (None, None) if bytes.contains(&0) => return Err(FormatError::flaw("not_text", "")),
        (None, None) => legacy(bytes, knows_headers)?,
    };
    let text = super::text::decode_as(bytes, encoding)?;
    let lost = text.lines().position(|line| line.contains('\u{fffd}'));
    lost.map_or(Ok(text), |index| {
        Err(FormatError::flaw("wrong_encoding", index + 1))
    })
}

/// `knows_headers` says whether a reading has column names in letters beyond ASCII, which settles it.
fn legacy(
    bytes: &[u8],
    knows_headers: impl Fn(&str) -> bool,
) -> Result<&'static Encoding, FormatError> {
    let reading = |encoding: &'static Encoding| {
        Some((
            encoding,
            encoding
                .decode_without_bom_handling_and_without_replacement(bytes)?
                .into_owned(),
        ))
    };
    let readings: Vec<_> = [WINDOWS_1252, WINDOWS_1251, GBK, BIG5, SHIFT_JIS]
        .into_iter()
        .filter_map(reading)
        .collect();
    let only = |fits: &dyn Fn(&'static Encoding, &str) -> bool| {
        let mut fitting = readings
            .iter()
            .filter(|(encoding, text)| fits(encoding, text));
        fitting
            .next()
            .filter(|_| fitting.next().is_none())
            .map(|(encoding, _)| *encoding)
    };
    let settled = only(&|_, text| knows_headers(text))
        .or_else(|| only(&|encoding, text| is_plausible(encoding, text, bytes)));
    settled.ok_or_else(|| {
        let sample = |(encoding, text): &(&'static Encoding, String)| {
            format!(
                "{} “{:.12}”",
                encoding.name(),
                foreign_words(text).next().unwrap_or_default()
            )
        };
        FormatError::flaw(
            "doubtful_encoding",
            readings.iter().map(sample).collect::<Vec<_>>().join(", "),
        )
    })
}

/// The likeliest of all encodings.
pub(super) fn likeliest(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(SAMPLE)], bytes.len() <= SAMPLE);
    detector.guess(None, Utf8Detection::Allow)
}

fn foreign_words(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |sign: char| {
        sign.is_ascii() && !sign.is_ascii_alphabetic() || "\u{a0}‘’“”«»–—№…".contains(sign)
    };
    text.split(is_break)
        .filter(|word| !word.is_ascii())
        .take(5000)
}

fn is_plausible(encoding: &'static Encoding, text: &str, bytes: &[u8]) -> bool {
    let mut words = foreign_words(text).map(|word| word.chars().collect::<Vec<_>>());
    if encoding == WINDOWS_1252 {
        let is_western = |word: Vec<char>| {
            word.iter().all(|letter| letter.is_alphabetic())
                && (word.len() == 1 || word.iter().any(char::is_ascii))
                && !word
                    .windows(3)
                    .any(|run| !run[1].is_ascii() && run[1].is_uppercase() && run[2].is_lowercase())
                && word.windows(4).all(|run| run.iter().any(char::is_ascii))
        };
        // Central European text looks much the same, with the wrong accents.
        let has_no_accents = foreign_words(text).next().is_none();
        words.all(is_western)
            && (has_no_accents || likeliest(bytes).decode_without_bom_handling(bytes).0 == text)
    } else if encoding == WINDOWS_1251 {
        let is_russian = |word: Vec<char>| {
            word.iter().all(|letter| matches!(letter, 'Ѐ'..='ӿ'))
                && !word
                    .windows(2)
                    .any(|pair| pair[0].is_lowercase() && pair[1].is_uppercase())
        };
        foreign_words(text).any(|word| word.chars().count() > 2) && words.all(is_russian)
    } else {
        let is_common = |sign: &char| is_everyday(encoding, &encoding.encode(&sign.to_string()).0);
        let signs: Vec<char> = words.flatten().filter(|sign| !sign.is_ascii()).collect();
        let joins_latin = foreign_words(text)
            .filter(|word| word.contains(|sign: char| sign.is_ascii()))
            .count();
        5 * signs.iter().filter(|sign| is_common(sign)).count() >= 4 * signs.len().max(1)
            && 2 * joins_latin < foreign_words(text).count()
    }
}

/// Each of these standards puts its punctuation and its frequent characters first.
fn is_everyday(encoding: &'static Encoding, sign: &[u8]) -> bool {
    match sign {
        [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe] if encoding == GBK => true,
        [0xa1..=0xc6, _] if encoding == BIG5 => true,
        [0x81..=0x98, _] => encoding == SHIFT_JIS,
        _ => false,
    }
}
