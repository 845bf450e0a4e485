//! Measures an XLS file before it is read, and takes its formulas out.
//!
//! The library that reads it copies a shared string into every cell that names it, and spells out
//! every formula. So a small file could take gigabytes.

use std::collections::HashSet;
use std::io::{self, Cursor, Read, Write};

use super::{LARGEST_FILE, LARGEST_TEXT, MOST_CELLS, MOST_SHEETS, not_a_table, too_large};
use crate::formats::FormatError;

// The kinds of record that matter here.
const BEGIN: u16 = 0x809;
const END: u16 = 0xa;
const SHEET: u16 = 0x85;
const SHARED_STRINGS: u16 = 0xfc;
const CONTINUE: u16 = 0x3c;
const STRING_CELL: u16 = 0xfd;
const FORMULA_CELL: u16 = 0x6;
const NAMED_FORMULA: u16 = 0x18;
/// A record's kind and the length of its body.
const HEADER_LENGTH: usize = 4;
/// A formula's cell has its place and its value before the formula.
const START_OF_FORMULA: usize = 20;

// The flags of a shared string.
const HAS_WIDE_CHARACTERS: u8 = 1;
const HAS_PHONETICS: u8 = 4;
const HAS_FORMATTING: u8 = 8;

/// The same workbook with each formula's value alone, unless it would take too much memory.
pub(super) fn values_only(file: &[u8]) -> Result<Cursor<Vec<u8>>, FormatError> {
    let mut stream = workbook_stream(file)?;
    require_separate_sheets(&stream)?;
    require_modest_text(&stream)?;
    erase_formulas(&mut stream);
    in_container(&stream).map_err(FormatError::damaged)
}

/// A sheet that began within another would get a copy of its cells, and one that began within a
/// record would have cells that are not seen here.
fn require_separate_sheets(stream: &[u8]) -> Result<(), FormatError> {
    let mut stated_starts = Vec::new();
    let mut starts = HashSet::new();
    let mut depth = 0_usize;
    for Record { offset, kind, body } in records(stream) {
        match kind {
            SHEET => stated_starts.push(u32_at(body, 0)),
            BEGIN if depth == 0 => {
                starts.insert(offset);
                depth = 1;
            }
            BEGIN => depth += 1,
            END => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    if stated_starts.len() > MOST_SHEETS {
        return Err(too_large());
    }
    if !stated_starts.iter().all(|start| starts.remove(start)) {
        return Err(FormatError::damaged("its sheets overlap"));
    }
    Ok(())
}

fn require_modest_text(stream: &[u8]) -> Result<(), FormatError> {
    let of_kind = |kind| records(stream).filter(move |record| record.kind == kind);
    if of_kind(SHARED_STRINGS).count() > 1 {
        return Err(FormatError::damaged("it has two tables of strings"));
    }

    let lengths = shared_string_lengths(stream);
    // A cell has its row, its column and its style before the number of its string.
    let copied: usize = of_kind(STRING_CELL)
        .map(|cell| {
            lengths
                .get(u32_at(cell.body, 6))
                .copied()
                .unwrap_or(u16::MAX)
        })
        .map(usize::from)
        .sum();
    // A character may take three bytes.
    if lengths.len() > MOST_CELLS || 3 * copied > LARGEST_TEXT {
        return Err(too_large());
    }
    Ok(())
}

/// Leaves each cell an empty formula, and turns a named one into a record of no kind.
fn erase_formulas(stream: &mut [u8]) {
    let mut to_erase = Vec::new();
    for Record { offset, kind, body } in records(stream) {
        let start = offset + HEADER_LENGTH;
        match kind {
            FORMULA_CELL if body.len() > START_OF_FORMULA => {
                to_erase.push(start + START_OF_FORMULA..start + body.len());
            }
            NAMED_FORMULA => to_erase.push(offset..offset + size_of_val(&kind)),
            _ => {}
        }
    }
    for range in to_erase {
        stream[range].fill(0);
    }
}

fn in_container(stream: &[u8]) -> io::Result<Cursor<Vec<u8>>> {
    let mut container = cfb::CompoundFile::create(Cursor::new(Vec::new()))?;
    let mut workbook = container.create_stream("Workbook")?;
    workbook.write_all(stream)?;
    workbook.flush()?;
    drop(workbook);
    Ok(container.into_inner())
}

/// An XLS file is a container, in which one stream holds the workbook's records.
fn workbook_stream(file: &[u8]) -> Result<Vec<u8>, FormatError> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).map_err(FormatError::damaged)?;
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| container.is_stream(name))
        .ok_or_else(not_a_table)?;

    let mut stream = Vec::new();
    container
        .open_stream(name)
        .map_err(FormatError::damaged)?
        .take(LARGEST_FILE as u64)
        .read_to_end(&mut stream)
        .map_err(FormatError::damaged)?;
    Ok(stream)
}

struct Record<'a> {
    offset: usize,
    kind: u16,
    body: &'a [u8],
}

fn records(stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let offset = next;
        let kind = u16_at(stream, offset) as u16;
        next += HEADER_LENGTH + u16_at(stream, offset + 2);
        let body = stream.get(offset + HEADER_LENGTH..next)?;
        Some(Record { offset, kind, body })
    })
}

fn u32_at(bytes: &[u8], offset: usize) -> usize {
    u16_at(bytes, offset) | (u16_at(bytes, offset + 2) << 16)
}

/// Gives zero past the end.
fn u16_at(bytes: &[u8], offset: usize) -> usize {
    match bytes.get(offset..offset + 2) {
        Some(&[low, high]) => u16::from_le_bytes([low, high]).into(),
        _ => 0,
    }
}

fn skip(bytes: &[u8], count: usize) -> &[u8] {
    bytes.get(count..).unwrap_or_default()
}

/// In characters.
fn shared_string_lengths(stream: &[u8]) -> Vec<u16> {
    let mut records = records(stream);
    let Some(table) = records.find(|record| record.kind == SHARED_STRINGS) else {
        return Vec::new();
    };

    let mut scanner = StringScanner::default();
    // The table starts with two counts of four bytes each.
    scanner.scan(skip(table.body, 8));
    for record in records.take_while(|record| record.kind == CONTINUE) {
        scanner.scan(record.body);
    }
    scanner.lengths
}

/// Walks through the shared strings, each of which may run on in the next record.
#[derive(Default)]
struct StringScanner {
    lengths: Vec<u16>,
    /// How many characters of the current string are still to come.
    characters_left: usize,
    /// How many bytes of formatting and phonetics are still to come after them.
    extra_bytes_left: usize,
}

impl StringScanner {
    fn scan(&mut self, mut bytes: &[u8]) {
        while let Some(&first_byte) = bytes.first() {
            let mut flags = first_byte;
            if self.characters_left > 0 {
                // A string that runs on says again how wide its characters are.
                bytes = skip(bytes, 1);
            } else if self.extra_bytes_left == 0 {
                flags = bytes.get(2).copied().unwrap_or(0);
                bytes = self.begin_string(bytes, flags);
            }

            let width = if flags & HAS_WIDE_CHARACTERS == 0 {
                1
            } else {
                2
            };
            let characters = self.characters_left.min(bytes.len().div_ceil(width));
            self.characters_left -= characters;
            bytes = skip(bytes, characters * width);

            let extra_bytes = self.extra_bytes_left.min(bytes.len());
            self.extra_bytes_left -= extra_bytes;
            bytes = skip(bytes, extra_bytes);
        }
    }

    /// Reads a string's header, and gives what follows it.
    fn begin_string<'a>(&mut self, bytes: &'a [u8], flags: u8) -> &'a [u8] {
        self.characters_left = u16_at(bytes, 0);
        self.lengths.push(self.characters_left as u16);

        let mut rest = skip(bytes, 3);
        if flags & HAS_FORMATTING != 0 {
            self.extra_bytes_left += 4 * u16_at(rest, 0);
            rest = skip(rest, 2);
        }
        if flags & HAS_PHONETICS != 0 {
            self.extra_bytes_left += u32_at(rest, 0);
            rest = skip(rest, 4);
        }
        rest
    }
}
