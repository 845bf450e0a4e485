//! Reads XLSX, XLS and ODS, after checking that they do not unpack to more than the limits.

use std::io::{BufReader, Cursor};

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::collector::Collector;
use super::{MOST_CELLS, Worksheet, ZIP_SIGNATURE, biff, not_a_table, ods, package, too_large};
use crate::formats::FormatError;

pub(super) fn read(file: &[u8], collector: Collector) -> Result<Vec<Worksheet>, FormatError> {
    let read = if file.starts_with(ZIP_SIGNATURE) {
        read_zipped
    } else {
        read_xls
    };
    // The library trusts some lengths that the file states, and panics if they are wrong.
    std::panic::catch_unwind(|| read(file, collector))
        .unwrap_or_else(|_| Err(FormatError::damaged("its records contradict each other")))
}

fn read_zipped(file: &[u8], collector: Collector) -> Result<Vec<Worksheet>, FormatError> {
    let mut archive = ZipArchive::new(Cursor::new(file)).map_err(FormatError::damaged)?;
    package::require_modest_size(&mut archive)?;

    if archive.index_for_name(package::WORKBOOK).is_some() {
        package::require_modest_settings(&mut archive)?;
        return read_xlsx(file, collector);
    }
    let content = archive.by_name("content.xml").map_err(|_| not_a_table())?;
    ods::read(BufReader::new(content), collector)
}

fn read_xlsx(file: &[u8], mut collector: Collector) -> Result<Vec<Worksheet>, FormatError> {
    let mut workbook = Xlsx::new(Cursor::new(file)).map_err(FormatError::damaged)?;
    for name in visible_names(workbook.sheets_metadata()) {
        collector.begin_sheet(&name)?;
        let mut cells = workbook
            .worksheet_cells_reader(&name)
            .map_err(FormatError::damaged)?;
        while let Some(cell) = cells.next_cell().map_err(FormatError::damaged)? {
            let (row, column) = cell.get_position();
            let value = Data::from(cell.get_value().clone());
            collector.set(row as usize, column as usize, &text_of(&value))?;
        }
    }
    Ok(collector.sheets)
}

fn read_xls(file: &[u8], mut collector: Collector) -> Result<Vec<Worksheet>, FormatError> {
    let mut options = XlsOptions::default();
    // The library fills the rectangle around each sheet's cells.
    options.max_cells = 2 * MOST_CELLS;
    let mut workbook = match Xls::new_with_options(biff::values_only(file)?, options) {
        Err(XlsError::CellLimitExceeded { .. }) => return Err(too_large()),
        outcome => outcome.map_err(FormatError::damaged)?,
    };
    for name in visible_names(workbook.sheets_metadata()) {
        collector.begin_sheet(&name)?;
        let range = workbook
            .worksheet_range(&name)
            .map_err(FormatError::damaged)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            collector.set(top as usize + row, left as usize + column, &text_of(value))?;
        }
    }
    Ok(collector.sheets)
}

fn visible_names(sheets: &[calamine::Sheet]) -> Vec<String> {
    sheets
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect()
}

fn text_of(value: &Data) -> String {
    match value {
        // A year that was typed into a column of dates is stored as a day number.
        Data::DateTime(time) if (1900.0..2100.0).contains(&time.as_f64()) => {
            time.as_f64().to_string()
        }
        // A result that was typed as 1:0 is stored as a time of day.
        Data::DateTime(time) if (0.0..1.0).contains(&time.as_f64()) => {
            let (_, _, _, hour, minute, ..) = time.to_ymd_hms_milli();
            format!("{hour}:{minute:02}")
        }
        Data::DateTime(time) => {
            let (year, month, day, ..) = time.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        _ => value.to_string(),
    }
}
