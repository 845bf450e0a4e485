//! Writes CSV and XLSX that open rightly in Excel.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

/// Spreadsheets run a cell of a CSV file that starts with one of these.
pub(in crate::formats) const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

pub(crate) struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

pub(crate) enum Cell {
    Empty,
    Text(String),
    Number(f64),
}

impl Cell {
    pub(crate) fn text(text: impl Into<Option<String>>) -> Self {
        match text.into() {
            Some(text) if !text.is_empty() => Self::Text(text),
            _ => Self::Empty,
        }
    }

    pub(crate) fn number(number: Option<impl Into<f64>>) -> Self {
        match number {
            Some(number) => Self::Number(number.into()),
            None => Self::Empty,
        }
    }

    fn in_csv(&self, decimal_mark: &str) -> String {
        match self {
            Self::Empty => String::new(),
            Self::Text(text) if text.starts_with(FORMULA_STARTS) => format!("'{text}"),
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string().replace('.', decimal_mark),
        }
    }
}

/// What parts the cells of a CSV file.
#[derive(Clone, Copy)]
pub(crate) enum Separator {
    Comma,
    /// Where Excel expects semicolons, it also expects decimal commas.
    Semicolon,
}

impl Separator {
    const fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
        }
    }

    const fn decimal_mark(self) -> &'static str {
        match self {
            Self::Comma => ".",
            Self::Semicolon => ",",
        }
    }
}

impl Table {
    pub(crate) fn csv(&self, separator: Separator) -> Result<Vec<u8>, csv::Error> {
        let decimal_mark = separator.decimal_mark();

        // Without a byte-order mark, Excel reads the file in the system's legacy encoding.
        let mut bytes = "\u{feff}".as_bytes().to_vec();
        let mut writer = csv::WriterBuilder::new()
            .delimiter(separator.byte())
            .terminator(csv::Terminator::CRLF)
            .from_writer(&mut bytes);
        writer.write_record(&self.headings)?;
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| cell.in_csv(decimal_mark)))?;
        }
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    }

    pub(crate) fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        // The default is the present moment, which would change the bytes each second.
        let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_creation_datetime(&created));

        let sheet = workbook.add_worksheet();
        sheet.write_row_with_format(0, 0, &self.headings, &Format::new().set_bold())?;
        sheet.set_freeze_panes(1, 0)?;
        for (cells, row) in self.rows.iter().zip(1..) {
            for (cell, column) in cells.iter().zip(0..) {
                match cell {
                    Cell::Empty => continue,
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(number) => sheet.write_number(row, column, *number)?,
                };
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    }
}
