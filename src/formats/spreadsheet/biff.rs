//! Measures an XLS file. Its reader fills the rectangle around each sheet's cells and copies a shared
//! string into every cell that names it, so a small file could take gigabytes.

use std::io::{Cursor, Read};

use super::{LARGEST_FILE, LARGEST_UNPACKED, MOST_CELLS, MOST_SHEETS, too_large};
use crate::formats::FormatError;

const BEGIN: u16 = 0x809;
const SHEET: u16 = 0x85;
const STRINGS: u16 = 0xfc;
const CONTINUE: u16 = 0x3c;
const STRING_CELL: u16 = 0xfd;
const NUMBER_RUN: u16 = 0xbd;
const OTHER_CELLS: [u16; 6] = [0x6, 0xd6, 0x203, 0x204, 0x205, 0x27e];

pub(super) fn measure(bytes: &[u8]) -> Result<(), FormatError> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(FormatError::damaged)?;
    let name = ["Workbook", "Book"]
        .into_iter()
        .find(|name| file.is_stream(name));
    let source = file.open_stream(name.ok_or_else(|| FormatError::flaw("not_a_table", ""))?);
    let mut stream = Vec::new();
    source
        .and_then(|source| source.take(LARGEST_FILE as u64).read_to_end(&mut stream))
        .map_err(FormatError::damaged)?;

    let (mut areas, mut sheets, mut references) = (vec![(0, 0)], Vec::new(), 0);
    for (kind, body) in records(&stream) {
        let last = areas.len() - 1;
        match kind {
            BEGIN => areas.push((0, 0)),
            SHEET => sheets.push(body.get(..4)),
            _ if kind == STRING_CELL || kind == NUMBER_RUN || OTHER_CELLS.contains(&kind) => {
                let column = word(
                    body,
                    if kind == NUMBER_RUN {
                        body.len().saturating_sub(2)
                    } else {
                        2
                    },
                );
                areas[last] = (
                    areas[last].0.max(word(body, 0) + 1),
                    areas[last].1.max(column + 1),
                );
                references += usize::from(kind == STRING_CELL);
            }
            _ => {}
        }
    }
    let mut strings = records(&stream).skip_while(|(kind, _)| *kind != STRINGS);
    let first = strings
        .next()
        .map(|(_, body)| body.get(8..).unwrap_or_default());
    let longest = longest_string(
        first.into_iter().chain(
            strings
                .take_while(|(kind, _)| *kind == CONTINUE)
                .map(|(_, body)| body),
        ),
    );
    let is_modest = sheets.len() <= MOST_SHEETS
        && sheets
            .iter()
            .enumerate()
            .all(|(index, start)| !sheets[..index].contains(start))
        && areas
            .iter()
            .map(|(rows, columns)| rows * columns)
            .sum::<usize>()
            <= 2 * MOST_CELLS
        && references * longest <= LARGEST_UNPACKED;
    if is_modest { Ok(()) } else { Err(too_large()) }
}

fn word(bytes: &[u8], at: usize) -> usize {
    bytes
        .get(at..at + 2)
        .map_or(0, |pair| u16::from_le_bytes([pair[0], pair[1]]).into())
}

fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    std::iter::from_fn(move || {
        let (kind, (body, rest)) = (
            word(stream, 0) as u16,
            stream.get(4..)?.split_at_checked(word(stream, 2))?,
        );
        stream = rest;
        Some((kind, body))
    })
}

/// In characters. A string may run on in the next record, which then says again how wide they are.
fn longest_string<'a>(parts: impl Iterator<Item = &'a [u8]>) -> usize {
    let (mut longest, mut characters, mut trailing) = (0, 0, 0);
    for mut part in parts {
        while let Some(&start) = part.first() {
            let mut flags = start;
            if characters > 0 {
                part = &part[1..];
            } else if trailing == 0 {
                (characters, flags) = (word(part, 0), part.get(2).copied().unwrap_or(0));
                let (runs, extension) = (usize::from(flags & 8 != 0), usize::from(flags & 4 != 0));
                trailing = runs * 4 * word(part, 3)
                    + extension * (word(part, 3 + 2 * runs) | word(part, 5 + 2 * runs) << 16);
                (longest, part) = (
                    longest.max(characters),
                    part.get(3 + 2 * runs + 4 * extension..).unwrap_or_default(),
                );
            }
            let width = 1 + usize::from(flags & 1);
            let here = characters.min(part.len().div_ceil(width));
            (characters, part) = (
                characters - here,
                part.get(here * width..).unwrap_or_default(),
            );
            let skipped = trailing.min(part.len());
            (trailing, part) = (trailing - skipped, &part[skipped..]);
        }
    }
    longest
}
