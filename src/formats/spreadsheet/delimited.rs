//! Reads CSV, TSV and pasted text.

use super::collector::Collector;
use super::{MOST_COLUMNS, Worksheet, too_large};
use crate::formats::FormatError;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// Stands in for the separator of a table of one column, whose cells may hold any of the others.
const NO_SEPARATOR: char = '\u{1f}';
/// How many lines are looked at to choose the separator.
const SAMPLE_LINES: usize = 50;
/// Excel writes up to 16,384 empty cells in a row.
const MOST_SEPARATORS_IN_A_LINE: usize = 20_000;

pub(super) fn read(
    text: &str,
    is_heading: fn(&str) -> bool,
    mut collector: Collector,
) -> Result<Vec<Worksheet>, FormatError> {
    let stated = stated_separator(text);
    let table = if stated.is_some() {
        // The line's end stays, so that the rows keep their numbers.
        &text[text.find('\n').unwrap_or(text.len())..]
    } else {
        text
    };
    let table = with_ascii_separators(table);
    let separator = stated.unwrap_or_else(|| likeliest_separator(&table, is_heading));
    let table = with_checked_quotes(&table, separator)?;

    collector.begin_sheet("")?;
    collect_cells(table.as_bytes(), separator, &mut collector)?;
    collector.sheets[0].is_comma_separated = separator == ',';
    Ok(collector.sheets)
}

/// Excel's first line may name the separator, as in `sep=;`.
fn stated_separator(text: &str) -> Option<char> {
    let first_line = text.lines().next()?.trim_matches('"');
    let (start, rest) = first_line.split_at_checked(4)?;
    if !start.eq_ignore_ascii_case("sep=") {
        return None;
    }
    rest.chars().next().filter(char::is_ascii)
}

/// Chinese keyboards type full-width commas and semicolons. They separate cells if nothing else does.
fn with_ascii_separators(text: &str) -> String {
    if text.contains(SEPARATORS) {
        return text.to_owned();
    }
    text.replace('，', ",").replace('；', ";")
}

/// What speaks for a separator. The fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// The most column names that it gives in one line.
    headings: usize,
    /// Whether it occurs in that line. `NO_SEPARATOR` fits a line that is one heading.
    fits_headings: bool,
    lines_with_it: usize,
}

fn likeliest_separator(text: &str, is_heading: fn(&str) -> bool) -> char {
    std::iter::once(NO_SEPARATOR)
        .chain(SEPARATORS)
        .max_by_key(|separator| evidence_for(*separator, text, is_heading))
        .unwrap_or(',')
}

fn evidence_for(separator: char, text: &str, is_heading: fn(&str) -> bool) -> Evidence {
    let mut evidence = Evidence {
        headings: 0,
        fits_headings: false,
        lines_with_it: 0,
    };
    for line in text.lines().take(SAMPLE_LINES) {
        let cells = line.split(separator).take(MOST_COLUMNS);
        let headings = cells.filter(|cell| is_heading(cell)).count();
        let occurs = line.contains(separator);
        let fits = occurs || (separator == NO_SEPARATOR && headings > 0);

        if headings > evidence.headings {
            evidence.headings = headings;
            evidence.fits_headings = fits;
        } else if headings == evidence.headings {
            evidence.fits_headings |= fits;
        }
        evidence.lines_with_it += usize::from(occurs);
    }
    evidence
}

/// Where a character stands in relation to quotation marks.
#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    Outside,
    Inside,
    /// Directly after a closing mark, where another mark makes the two a literal one.
    JustClosed,
}

/// Drops the spaces that people type before an opening quote, and refuses a quote that is never
/// closed. The CSV library would silently read both as something else.
fn with_checked_quotes(text: &str, separator: char) -> Result<String, FormatError> {
    let mut checked = String::with_capacity(text.len());
    let mut quoting = Quoting::Outside;
    let mut is_at_cell_start = true;
    let mut line = 1;
    let mut line_of_opening_quote = 0;
    let mut separators_in_line = 0;

    for character in text.chars() {
        let is_separator = character == separator;
        if is_at_cell_start && !is_separator && matches!(character, ' ' | '\u{a0}') {
            continue;
        }

        // A quote that ends in mid-cell on a later line was a stray one, and has swallowed the
        // rows between.
        let may_follow_quote = is_separator || matches!(character, '"' | ' ' | '\n');
        if quoting == Quoting::JustClosed && line_of_opening_quote < line && !may_follow_quote {
            return Err(FormatError::flaw("open_quote", line_of_opening_quote));
        }

        quoting = match (character, quoting) {
            ('"', Quoting::Inside) => Quoting::JustClosed,
            ('"', _) if is_at_cell_start => {
                line_of_opening_quote = line;
                Quoting::Inside
            }
            ('"', Quoting::JustClosed) | (_, Quoting::Inside) => Quoting::Inside,
            _ => Quoting::Outside,
        };
        is_at_cell_start = quoting != Quoting::Inside && (is_separator || character == '\n');

        if character == '\n' {
            line += 1;
            separators_in_line = 0;
        } else if is_at_cell_start {
            separators_in_line += 1;
        }
        if separators_in_line > MOST_SEPARATORS_IN_A_LINE {
            return Err(too_large());
        }
        checked.push(character);
    }

    if quoting == Quoting::Inside {
        return Err(FormatError::flaw("open_quote", line_of_opening_quote));
    }
    Ok(checked)
}

fn collect_cells(
    text: &[u8],
    separator: char,
    collector: &mut Collector,
) -> Result<(), FormatError> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(text);

    let mut row = 0;
    let mut previous_start = 0;
    let mut record = csv::StringRecord::new();
    while reader
        .read_record(&mut record)
        .map_err(FormatError::damaged)?
    {
        // The library places a record before the empty lines that precede it.
        let mut start = record
            .position()
            .map_or(previous_start, |position| position.byte() as usize);
        while text.get(start) == Some(&b'\n') {
            start += 1;
        }
        let passed = &text[previous_start..start];
        row += passed.iter().filter(|byte| **byte == b'\n').count();
        previous_start = start;

        for (column, cell) in record.iter().enumerate() {
            collector.set(row, column, cell)?;
        }
    }
    Ok(())
}
