//! OpenDocument's `content.xml`. Its rows and cells repeat by a count, so empty ones are never written out.

use std::io::BufRead;

use super::{Book, too_large};
use crate::formats::FormatError;
use crate::formats::xml::{Piece, Pieces, Tag};

#[derive(Default)]
struct OpenCell {
    times: usize,
    value: String,
    text: String,
}

pub(super) fn read(source: impl BufRead) -> Result<Book, FormatError> {
    let (mut pieces, mut book) = (Pieces::new(source), Book::default());
    let (mut row, mut rows, mut column, mut in_comment) = (0, 1, 0, false);
    let (mut cell, mut cells) = (None::<OpenCell>, Vec::new());
    let times = |tag: &Tag, name| {
        tag.get(name)
            .parse()
            .map_or(1, |count: usize| count.min(1 << 24))
    };
    while let Some(piece) = pieces.next()? {
        match piece {
            Piece::Open(tag) => match tag.name.as_str() {
                "table" => {
                    book.begin(tag.get("name"))?;
                    row = 0;
                }
                "table-row" => (rows, column) = (times(&tag, "number-rows-repeated"), 0),
                "table-cell" | "covered-table-cell" => {
                    let value = format!("{:.10}{}", tag.get("date-value"), tag.get("value"));
                    cell = Some(OpenCell {
                        times: times(&tag, "number-columns-repeated"),
                        value,
                        text: String::new(),
                    });
                }
                "annotation" => in_comment = true,
                "p" | "s" | "tab" | "line-break" => {
                    cell.iter_mut().for_each(|cell| cell.text.push(' '))
                }
                _ => {}
            },
            Piece::Text(text) => cell
                .iter_mut()
                .filter(|_| !in_comment)
                .for_each(|cell| cell.text.push_str(&text)),
            Piece::Close(name) => match name.as_str() {
                "annotation" => in_comment = false,
                "table-cell" | "covered-table-cell" => {
                    let OpenCell { times, value, text } = cell.take().unwrap_or_default();
                    let shown = if value.is_empty() {
                        text.trim().to_owned()
                    } else {
                        value
                    };
                    if !shown.trim().is_empty() && times > 0 {
                        cells.push((column..column + times, shown));
                    }
                    column += times;
                    if cells.len() > super::MOST_COLUMNS {
                        return Err(too_large());
                    }
                }
                "table-row" if book.sheets.is_empty() => {
                    return Err(FormatError::flaw("not_a_table", ""));
                }
                "table-row" => {
                    for row in (row..row + rows).take_while(|_| !cells.is_empty()) {
                        for (columns, text) in &cells {
                            columns
                                .clone()
                                .try_for_each(|column| book.set(row, column, text))?;
                        }
                    }
                    row += rows;
                    cells.clear();
                }
                _ => {}
            },
        }
    }
    Ok(book)
}
