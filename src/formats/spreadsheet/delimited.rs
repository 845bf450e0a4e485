//! CSV, TSV and pasted text.

use super::{Book, MOST_COLUMNS, Sheet, too_large};
use crate::formats::FormatError;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// For a table of one column, whose cells may hold any of those.
const NO_SEPARATOR: char = '\u{1f}';

pub(super) fn read(
    text: &str,
    is_heading: &dyn Fn(&str) -> bool,
) -> Result<Vec<Sheet>, FormatError> {
    let first = text.lines().next().unwrap_or_default().trim_matches('"');
    let stated = first
        .get(..4)
        .filter(|start| start.eq_ignore_ascii_case("sep="))
        .and_then(|_| first[4..].chars().next())
        .filter(char::is_ascii);
    let text = if stated.is_some() {
        &text[text.find('\n').unwrap_or(text.len())..]
    } else {
        text
    };
    let text = &if text.contains(SEPARATORS) {
        text.to_owned()
    } else {
        text.replace('，', ",").replace('；', ";")
    };
    let separator = stated.unwrap_or_else(|| separator(text, is_heading));

    let mut book = Book::default();
    book.begin("")?;
    let (text, mut row, mut counted) = (tighten(text, separator)?, 0, 0);
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8);
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record.map_err(FormatError::damaged)?;
        // A record's position lies before the empty lines that precede it.
        let mut start = record
            .position()
            .map_or(counted, |position| position.byte() as usize);
        start += text.as_bytes()[start..]
            .iter()
            .take_while(|byte| **byte == b'\n')
            .count();
        row += text.as_bytes()[counted..start]
            .iter()
            .filter(|byte| **byte == b'\n')
            .count();
        counted = start;
        record
            .iter()
            .enumerate()
            .try_for_each(|(column, cell)| book.set(row, column, cell))?;
    }
    book.sheets[0].has_commas = separator == ',';
    Ok(book.sheets)
}

/// The one that gives the most column names in one line or, failing that, the most frequent.
fn separator(text: &str, is_heading: &dyn Fn(&str) -> bool) -> char {
    let lines = || text.lines().take(50);
    let merit = |separator: &char| {
        let headings = |line: &str| {
            line.split(*separator)
                .take(MOST_COLUMNS)
                .filter(|cell| is_heading(cell))
                .count()
        };
        let best = lines()
            .map(|line| (headings(line), line.contains(*separator)))
            .max()
            .unwrap_or_default();
        let is_apt = best.1 || best.0 > 0 && *separator == NO_SEPARATOR;
        (
            best.0,
            is_apt,
            lines().filter(|line| line.contains(*separator)).count(),
        )
    };
    [NO_SEPARATOR]
        .into_iter()
        .chain(SEPARATORS)
        .max_by_key(merit)
        .unwrap_or(',')
}

/// Drops the spaces that people type before an opening quote, and refuses a quote that is never closed.
fn tighten(text: &str, separator: char) -> Result<String, FormatError> {
    let (mut tight, mut line, mut columns) = (String::with_capacity(text.len()), 1, 0);
    let (mut opened_in, mut is_start, mut previous) = (None, true, ' ');
    let mut quoted_from = 0;
    for sign in text.chars() {
        let is_long_quote = quoted_from < line;
        match sign {
            ' ' | '\u{a0}' if is_start && sign != separator => continue,
            // A quote that ends in mid-cell on a later line was a stray one, and has swallowed the rows between.
            _ if previous == '"'
                && is_long_quote
                && sign != separator
                && !"\" \n".contains(sign) =>
            {
                return Err(FormatError::flaw("open_quote", quoted_from));
            }
            '"' if opened_in.is_some() => (opened_in, previous) = (None, '"'),
            '"' if is_start => (opened_in, quoted_from) = (Some(line), line),
            '"' if previous == '"' => (opened_in, previous) = (Some(quoted_from), ' '),
            _ => previous = ' ',
        }
        is_start = opened_in.is_none() && (sign == separator || sign == '\n');
        columns = if sign == '\n' {
            0
        } else {
            columns + usize::from(is_start)
        };
        line += usize::from(sign == '\n');
        tight.push(sign);
        // Excel writes up to 16,384 empty cells in a row.
        if columns > 20_000 {
            return Err(too_large());
        }
    }
    opened_in.map_or(Ok(tight), |line| Err(FormatError::flaw("open_quote", line)))
}
