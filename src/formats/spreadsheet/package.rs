//! Measures an XLSX or ODS file before it is read.
//!
//! The library that reads XLSX makes a record for each style and string, copies a font's name into
//! every style that uses it, and reads a part again for every sheet that names it. So a small file
//! could take gigabytes, or minutes.

use std::collections::{HashMap, HashSet};
use std::io::{self, BufReader, Cursor, Read, Write};

use zip::ZipArchive;

use super::{LARGEST_UNPACKED, MOST_CELLS, MOST_SHEETS, not_a_table, too_large};
use crate::formats::FormatError;
use crate::formats::xml::{Piece, Pieces, Tag};

pub(super) const WORKBOOK: &str = "xl/workbook.xml";
const MOST_PARTS: usize = 5000;
/// In all parts together. A cell takes four, and its text may take four more.
const MOST_TAGS: usize = 6 * MOST_CELLS;
/// Excel allows 65,000 styles, of a few elements each.
const MOST_ELEMENTS_OF_SETTINGS: usize = 300_000;
const MOST_BYTES_COPIED_INTO_STYLES: usize = 32 << 20;
const LONGEST_PATH: usize = 1000;

pub(super) type Package<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Unpacks every part, because the size that a part declares need not be true.
pub(super) fn require_modest_size(package: &mut Package<'_>) -> Result<(), FormatError> {
    if package.len() > MOST_PARTS {
        return Err(too_large());
    }
    let mut tally = Tally::default();
    for index in 0..package.len() {
        let part = package.by_index(index).map_err(FormatError::damaged)?;
        let room = (LARGEST_UNPACKED - tally.bytes) as u64;
        io::copy(&mut part.take(room + 1), &mut tally).map_err(FormatError::damaged)?;
        if tally.bytes > LARGEST_UNPACKED || tally.tags.max(tally.references) > MOST_TAGS {
            return Err(too_large());
        }
    }
    Ok(())
}

#[derive(Default)]
struct Tally {
    bytes: usize,
    tags: usize,
    /// Each, such as `&lt;`, is as much work to read as a tag.
    references: usize,
}

impl Write for Tally {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes += bytes.len();
        let count = |mark| bytes.iter().filter(|byte| **byte == mark).count();
        self.tags += count(b'<');
        self.references += count(b'&');
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Refuses an XLSX file whose settings would multiply what it holds.
pub(super) fn require_modest_settings(package: &mut Package<'_>) -> Result<(), FormatError> {
    // The parts that are measured here must be those that the library will read.
    for_each_element(package, "_rels/.rels", |tag| {
        let is_document = tag.attribute("Type").ends_with("/officeDocument");
        if is_document && plain_path(tag.attribute("Target")) != WORKBOOK {
            return Err(not_a_table());
        }
        Ok(())
    })?;
    for_each_element(package, "xl/theme/theme1.xml", |_| Ok(()))?;
    require_modest_styles(package)?;
    require_a_part_for_each_sheet(package)
}

fn require_modest_styles(package: &mut Package<'_>) -> Result<(), FormatError> {
    let mut styles = 0;
    let mut longest_text = 0;
    for_each_element(package, "xl/styles.xml", |tag| {
        styles += usize::from(tag.name == "xf");
        longest_text = longest_text.max(tag.longest_value());
        if styles * longest_text > MOST_BYTES_COPIED_INTO_STYLES {
            return Err(too_large());
        }
        Ok(())
    })
}

fn require_a_part_for_each_sheet(package: &mut Package<'_>) -> Result<(), FormatError> {
    let mut paths = HashMap::new();
    for_each_element(package, "xl/_rels/workbook.xml.rels", |tag| {
        let target = tag.attribute("Target");
        if target.len() > LONGEST_PATH {
            return Err(too_large());
        }
        let folder = if target.starts_with('/') { "" } else { "xl/" };
        paths.insert(
            tag.attribute("Id").to_owned(),
            plain_path(&format!("{folder}{target}")),
        );
        Ok(())
    })?;

    let mut names = HashSet::new();
    let mut parts = HashSet::new();
    for_each_element(package, WORKBOOK, |tag| {
        if tag.name != "sheet" {
            return Ok(());
        }
        let has_own_name = names.insert(tag.attribute("name").to_owned());
        let has_own_part = parts.insert(paths.get(tag.attribute("id")));
        if !has_own_name || !has_own_part {
            return Err(FormatError::damaged("two of its sheets are one"));
        }
        // Hidden sheets are not read, so there may be more of those.
        if names.len() > 10 * MOST_SHEETS {
            return Err(too_large());
        }
        Ok(())
    })
}

/// Goes through every part that the library could take for the one at `path`.
fn for_each_element(
    package: &mut Package<'_>,
    path: &str,
    mut visit: impl FnMut(&Tag) -> Result<(), FormatError>,
) -> Result<(), FormatError> {
    let mut count = 0;
    for index in 0..package.len() {
        let part = package.by_index(index).map_err(FormatError::damaged)?;
        if plain_path(&String::from_utf8_lossy(part.name_raw())) != path {
            continue;
        }
        let mut pieces = Pieces::new(BufReader::new(part));
        while let Some(piece) = pieces.next().map_err(|_| FormatError::damaged(path))? {
            let Piece::Open(tag) = piece else {
                continue;
            };
            count += 1;
            if count > MOST_ELEMENTS_OF_SETTINGS {
                return Err(too_large());
            }
            visit(&tag)?;
        }
    }
    Ok(())
}

/// Without the differences that do not count in a package.
fn plain_path(path: &str) -> String {
    let path = path.replace('\\', "/").to_ascii_lowercase();
    path.trim_start_matches('/').to_owned()
}
