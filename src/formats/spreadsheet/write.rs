//! CSV and XLSX that open rightly in Excel.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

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
        text.into()
            .filter(|text| !text.is_empty())
            .map_or(Self::Empty, Self::Text)
    }

    pub(crate) fn number(number: Option<impl Into<f64>>) -> Self {
        number.map_or(Self::Empty, |number| Self::Number(number.into()))
    }
}

/// Spreadsheets run a cell of a CSV file that starts with one of these.
pub(in crate::formats) const FORMULA_STARTS: [char; 6] = ['=', '+', '-', '@', '\t', '\r'];

impl Table {
    /// Where Excel expects semicolons, it also expects decimal commas.
    pub(crate) fn csv(&self, with_semicolons: bool) -> Result<Vec<u8>, csv::Error> {
        let spell = |cell: &Cell| match cell {
            Cell::Empty => String::new(),
            Cell::Text(text) if text.starts_with(FORMULA_STARTS) => format!("'{text}"),
            Cell::Text(text) => text.clone(),
            Cell::Number(number) => number
                .to_string()
                .replace('.', if with_semicolons { "," } else { "." }),
        };
        // Without the mark, Excel reads the file in the system's legacy encoding.
        let mut bytes = "\u{feff}".as_bytes().to_vec();
        let mut builder = csv::WriterBuilder::new();
        builder
            .delimiter(if with_semicolons { b';' } else { b',' })
            .terminator(csv::Terminator::CRLF);
        let mut writer = builder.from_writer(&mut bytes);
        writer.write_record(&self.headings)?;
        self.rows
            .iter()
            .try_for_each(|row| writer.write_record(row.iter().map(spell)))?;
        writer.flush()?;
        drop(writer);
        Ok(bytes)
    }

    pub(crate) fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        // The default is the present moment, which would change the bytes each second.
        let created = rust_xlsxwriter::ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook
            .set_properties(&rust_xlsxwriter::DocProperties::new().set_creation_datetime(&created));
        let sheet = workbook.add_worksheet();
        sheet
            .write_row_with_format(0, 0, &self.headings, &Format::new().set_bold())?
            .set_freeze_panes(1, 0)?;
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
