//! Measures an XLS file before it is read.
//!
//! The library that reads it fills the rectangle around each sheet's cells, and copies a shared
//! string into every cell that names it. So a small file could take gigabytes.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use super::{LARGEST_FILE, LARGEST_UNPACKED, MOST_CELLS, MOST_SHEETS, not_a_table, too_large};
use crate::formats::FormatError;

// The kinds of record that matter here.
const BEGIN: u16 = 0x809;
const SHEET: u16 = 0x85;
const SHARED_STRINGS: u16 = 0xfc;
const CONTINUE: u16 = 0x3c;
const STRING_CELL: u16 = 0xfd;
const NUMBER_RUN: u16 = 0xbd;
const OTHER_CELLS: [u16; 6] = [0x6, 0xd6, 0x203, 0x204, 0x205, 0x27e];

// The flags of a shared string.
const HAS_WIDE_CHARACTERS: u8 = 1;
const HAS_PHONETICS: u8 = 4;
const HAS_FORMATTING: u8 = 8;

/// Refuses a file that would take too much memory.
pub(super) fn require_modest_size(file: &[u8]) -> Result<(), FormatError> {
    let stream = workbook_stream(file)?;

    let mut sheet_offsets = HashSet::new();
    let mut area_of_earlier_sheets = 0;
    let mut extent = Extent::default();
    let mut string_cells = 0;
    for Record { kind, body } in records(&stream) {
        match kind {
            BEGIN => area_of_earlier_sheets += std::mem::take(&mut extent).area(),
            SHEET => {
                // Sheets that share an offset would each get a copy of the same cells.
                let is_new = sheet_offsets.insert(body.get(..4));
                if !is_new || sheet_offsets.len() > MOST_SHEETS {
                    return Err(too_large());
                }
            }
            // A run ends with the number of its last column.
            NUMBER_RUN => {
                extent.include(u16_at(body, 0), u16_at(body, body.len().saturating_sub(2)))
            }
            STRING_CELL => {
                extent.include(u16_at(body, 0), u16_at(body, 2));
                string_cells += 1;
            }
            _ if OTHER_CELLS.contains(&kind) => extent.include(u16_at(body, 0), u16_at(body, 2)),
            _ => {}
        }
    }

    let area = area_of_earlier_sheets + extent.area();
    let copied_text = string_cells * longest_shared_string(&stream);
    if area > 2 * MOST_CELLS || copied_text > LARGEST_UNPACKED {
        return Err(too_large());
    }
    Ok(())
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

/// The rectangle from a sheet's first corner to its farthest cell.
#[derive(Default)]
struct Extent {
    rows: usize,
    columns: usize,
}

impl Extent {
    fn include(&mut self, row: usize, column: usize) {
        self.rows = self.rows.max(row + 1);
        self.columns = self.columns.max(column + 1);
    }

    fn area(&self) -> usize {
        self.rows * self.columns
    }
}

struct Record<'a> {
    kind: u16,
    body: &'a [u8],
}

/// Each record starts with its kind and the length of its body.
fn records(mut stream: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let kind = u16_at(stream, 0) as u16;
        let length = u16_at(stream, 2);
        let (body, rest) = stream.get(4..)?.split_at_checked(length)?;
        stream = rest;
        Some(Record { kind, body })
    })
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

/// Its length in characters.
fn longest_shared_string(stream: &[u8]) -> usize {
    let mut records = records(stream);
    let Some(table) = records.find(|record| record.kind == SHARED_STRINGS) else {
        return 0;
    };

    let mut scanner = StringScanner::default();
    // The table starts with two counts of four bytes each.
    scanner.scan(skip(table.body, 8));
    for record in records.take_while(|record| record.kind == CONTINUE) {
        scanner.scan(record.body);
    }
    scanner.longest
}

/// Walks through the shared strings, each of which may run on in the next record.
#[derive(Default)]
struct StringScanner {
    longest: usize,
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
        self.longest = self.longest.max(self.characters_left);

        let mut rest = skip(bytes, 3);
        if flags & HAS_FORMATTING != 0 {
            self.extra_bytes_left += 4 * u16_at(rest, 0);
            rest = skip(rest, 2);
        }
        if flags & HAS_PHONETICS != 0 {
            self.extra_bytes_left += u16_at(rest, 0) | (u16_at(rest, 2) << 16);
            rest = skip(rest, 4);
        }
        rest
    }
}
