//! Workbooks, which are measured before they are read.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::{Book, LARGEST_UNPACKED, Sheet, biff, ods, too_large};
use crate::formats::FormatError;

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, FormatError> {
    let read = || {
        if bytes.starts_with(b"PK") {
            zipped(bytes)
        } else {
            xls(bytes)
        }
    };
    // The workbook reader trusts some lengths that the file states.
    let book = std::panic::catch_unwind(read)
        .unwrap_or_else(|_| Err(FormatError::damaged("its records contradict each other")))?;
    Ok(book.sheets)
}

fn zipped(bytes: &[u8]) -> Result<Book, FormatError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(FormatError::damaged)?;
    let mut room = LARGEST_UNPACKED as u64;
    for index in 0..archive.len() {
        // The size that a part declares need not be true.
        let mut part = archive
            .by_index(index)
            .map_err(FormatError::damaged)?
            .take(room + 1);
        room = room
            .checked_sub(io::copy(&mut part, &mut io::sink()).map_err(FormatError::damaged)?)
            .ok_or_else(too_large)?;
    }
    if archive.index_for_name("xl/workbook.xml").is_some() {
        return xlsx(bytes);
    }
    ods::read(BufReader::new(
        archive
            .by_name("content.xml")
            .map_err(|_| FormatError::flaw("not_a_table", ""))?,
    ))
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = sheets.iter().filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    shown.map(|sheet| sheet.name.clone()).collect()
}

fn xlsx(bytes: &[u8]) -> Result<Book, FormatError> {
    let (mut workbook, mut book) = (
        Xlsx::new(Cursor::new(bytes)).map_err(FormatError::damaged)?,
        Book::default(),
    );
    for name in visible(workbook.sheets_metadata()) {
        book.begin(&name)?;
        let mut cells = workbook
            .worksheet_cells_reader(&name)
            .map_err(FormatError::damaged)?;
        while let Some(cell) = cells.next_cell().map_err(FormatError::damaged)? {
            let (row, column) = cell.get_position();
            book.set(
                row as usize,
                column as usize,
                &text(&cell.get_value().clone().into()),
            )?;
        }
    }
    Ok(book)
}

fn xls(bytes: &[u8]) -> Result<Book, FormatError> {
    biff::measure(bytes)?;
    let (mut workbook, mut book) = (
        Xls::new(Cursor::new(bytes)).map_err(FormatError::damaged)?,
        Book::default(),
    );
    for name in visible(workbook.sheets_metadata()) {
        book.begin(&name)?;
        let range = workbook
            .worksheet_range(&name)
            .map_err(FormatError::damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().try_for_each(|(row, column, cell)| {
            book.set(top as usize + row, left as usize + column, &text(cell))
        })?;
    }
    Ok(book)
}

fn text(cell: &Data) -> String {
    match cell {
        // A year alone, typed into a column of dates.
        Data::DateTime(time) if (1900.0..2100.0).contains(&time.as_f64()) => {
            time.as_f64().to_string()
        }
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        _ => cell.to_string(),
    }
}
