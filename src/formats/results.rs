//! A list of results to rate: a table with the columns date, first, second and score.

use std::collections::HashMap;

use chrono::NaiveDate;
use strum::EnumString;
use unicode_normalization::UnicodeNormalization;

use super::dates::{DateOrder, DateReader};
use super::roster::Options;
use super::spreadsheet::{self, Length, Row, Worksheet, cells, lists};
use super::{Flaw, FormatError};
use crate::model::names;
use crate::tournament::rating::RatedGame;

#[derive(Clone, Copy, EnumString, PartialEq)]
#[strum(serialize_all = "snake_case")]
enum Field {
    Date,
    First,
    Second,
    Score,
}

impl Field {
    const ALL: [Self; 4] = [Self::Date, Self::First, Self::Second, Self::Score];

    /// What its column may be called, as [`lists::heading_key`] spells it.
    fn headings(self) -> &'static str {
        match self {
            Self::Date => "date day played gamedate дата 日期 日付 対局日 날짜 kuupäev",
            Self::First => {
                "first firstplayer player1 playera первый игрок1 先手 棋手1 선수1 esimene mängija1"
            }
            Self::Second => {
                "second secondplayer player2 playerb второй игрок2 后手 後手 棋手2 선수2 teine mängija2"
            }
            Self::Score => "score result результат счёт счет 结果 結果 得分 결과 tulemus",
        }
    }

    /// Also reads a heading with a remark, such as `Date (DD/MM/YYYY)`.
    fn of(heading: &str) -> Option<Self> {
        let key = lists::heading_key(heading.split(['(', '（', '[']).next()?);
        Self::ALL
            .into_iter()
            .find(|field| field.headings().split(' ').any(|known| known == key))
    }
}

#[derive(Default)]
pub(crate) struct Results {
    pub names: Vec<String>,
    /// They know their players by their places in `names`.
    pub games: Vec<RatedGame<usize>>,
}

pub(crate) fn read(file: &[u8], options: &Options<'_>) -> Result<Results, FormatError> {
    let is_heading = |cell: &str| Field::of(cell).is_some();
    let contents = spreadsheet::read(file, options.encoding, is_heading, Length::Long)?;
    let has_headings = |sheet: &Worksheet| heading_row(&sheet.rows).is_some();
    let sheet = lists::choose_sheet(contents.sheets, options.sheet, has_headings)?
        .ok_or_else(no_headings)?;

    let (headings, body) = match heading_row(&sheet.rows) {
        Some(index) => (&sheet.rows[index].cells[..], &sheet.rows[index + 1..]),
        None => (&[][..], &sheet.rows[..]),
    };
    let columns = match options.columns {
        Some(list) => Columns::from_list(list)?,
        None => Columns::from_headings(headings)?,
    };

    let in_heading = DateOrder::stated_in(columns.cell(Field::Date, headings));
    let dates = match options.date_order.or(in_heading) {
        Some(order) => DateReader::with_order(order, options.this_year),
        None => {
            let mut all: Vec<&str> = body
                .iter()
                .map(|row| columns.cell(Field::Date, &row.cells))
                .collect();
            all.dedup();
            DateReader::for_column(all.into_iter(), options.this_year)
        }
    };

    let mut reader = Reader {
        columns,
        dates,
        days: HashMap::new(),
        places_by_cell: HashMap::new(),
        places_by_name: HashMap::new(),
        results: Results::default(),
    };
    for (index, row) in body.iter().enumerate() {
        // A comma within a cell, as in `0,5`, pushes the rest beyond the headings.
        let has_extra_cells = sheet.is_comma_separated
            && options.columns.is_none()
            && row.cells.len() > headings.len();
        let outcome = if has_extra_cells {
            Err(Flaw::new("extra_cells", ""))
        } else {
            reader.add(&row.cells)
        };

        let Err(flaw) = outcome else {
            continue;
        };
        let is_unknown_heading = index == 0 && headings.is_empty() && !has_a_number(&row.cells);
        if !is_unknown_heading && row.cells != headings && !reader.is_no_game(&row.cells) {
            return Err(FormatError::InRow(row.number, flaw));
        }
    }
    Ok(reader.results)
}

fn no_headings() -> FormatError {
    FormatError::flaw("no_result_headings", "")
}

fn has_a_number(cells: &[String]) -> bool {
    lists::filled(cells).any(|cell| cell.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// The first row that names at least three of the four columns.
fn heading_row(rows: &[Row]) -> Option<usize> {
    rows.iter()
        .take(lists::MOST_TITLE_ROWS)
        .position(|row| lists::filled(&row.cells).filter_map(Field::of).count() >= 3)
}

/// The column of each field, in the order of [`Field::ALL`].
struct Columns([usize; 4]);

impl Columns {
    fn from_headings(headings: &[String]) -> Result<Self, FormatError> {
        let fields: Vec<_> = headings.iter().map(|heading| Field::of(heading)).collect();
        Self::holding(&fields)
    }

    /// From a list such as `date,-,first,second,score`.
    fn from_list(list: &str) -> Result<Self, FormatError> {
        let fields: Vec<_> = list
            .split(',')
            .map(|name| name.trim().parse().ok())
            .collect();
        Self::holding(&fields)
    }

    /// Each field must be in exactly one column.
    fn holding(fields: &[Option<Field>]) -> Result<Self, FormatError> {
        let mut columns = [0; 4];
        for field in Field::ALL {
            let mut holders = (0..fields.len()).filter(|column| fields[*column] == Some(field));
            let (Some(column), None) = (holders.next(), holders.next()) else {
                return Err(no_headings());
            };
            columns[field as usize] = column;
        }
        Ok(Self(columns))
    }

    fn cell<'a>(&self, field: Field, row: &'a [String]) -> &'a str {
        row.get(self.0[field as usize]).map_or("", String::as_str)
    }
}

/// A long list has the same few days and names again and again, so each spelling is read once.
struct Reader<'a> {
    columns: Columns,
    dates: DateReader,
    days: HashMap<&'a str, NaiveDate>,
    places_by_cell: HashMap<&'a str, usize>,
    places_by_name: HashMap<String, usize>,
    results: Results,
}

impl<'a> Reader<'a> {
    fn add(&mut self, row: &'a [String]) -> Result<(), Flaw> {
        let date = self.day(self.columns.cell(Field::Date, row))?;
        let score = score(self.columns.cell(Field::Score, row))?;
        let first = self.place(self.columns.cell(Field::First, row))?;
        let second = self.place(self.columns.cell(Field::Second, row))?;
        if first == second {
            return Err(Flaw::new("not_two_players", ""));
        }
        self.results.games.push(RatedGame {
            date,
            players: [first, second],
            score,
        });
        Ok(())
    }

    /// Whether the row is a total, or has nothing in the columns of a game.
    fn is_no_game(&self, row: &[String]) -> bool {
        let has = |field: &Field| {
            self.columns
                .cell(*field, row)
                .contains(char::is_alphanumeric)
        };
        lists::is_remark(row) || !Field::ALL.iter().any(has)
    }

    fn day(&mut self, cell: &'a str) -> Result<NaiveDate, Flaw> {
        if let Some(day) = self.days.get(cell) {
            return Ok(*day);
        }
        let day = self.dates.day(&cells::value(cell)?.unwrap_or_default())?;
        self.days.insert(cell, day);
        Ok(day)
    }

    /// Adds a name that is new.
    fn place(&mut self, cell: &'a str) -> Result<usize, Flaw> {
        if let Some(place) = self.places_by_cell.get(cell) {
            return Ok(*place);
        }
        let name = cells::value(cell)?.ok_or_else(|| Flaw::new("not_two_players", ""))?;
        let names = &mut self.results.names;
        let known = self.places_by_name.entry(names::unspaced(&name));
        let place = *known.or_insert(names.len());
        if place == names.len() {
            names.push(name);
        }
        self.places_by_cell.insert(cell, place);
        Ok(place)
    }
}

/// The first player's share, from that alone or from a result such as `1-0`.
fn score(cell: &str) -> Result<f64, Flaw> {
    if let Some(share) = share(cell) {
        return Ok(share);
    }
    let text = cells::value(cell)?.ok_or_else(|| Flaw::new("no_score", ""))?;
    let (first, second) = match text.split_once(['-', '–', '—', ':', '：', '－']) {
        Some((first, second)) => (share(first), share(second)),
        None => (share(&text), share(&text).map(|share| 1.0 - share)),
    };
    match (first, second) {
        (Some(first), Some(second)) if first + second == 1.0 => Ok(first),
        _ => Err(Flaw::new("bad_score", text)),
    }
}

fn share(text: &str) -> Option<f64> {
    // This turns full-width digits into plain ones, and ½ into a fraction with its own slash.
    let text: String = text.trim().nfkc().collect();
    let share = match text.as_str() {
        "1⁄2" | "1/2" => 0.5,
        number => number.replace(',', ".").parse().ok()?,
    };
    [0.0, 0.5, 1.0].contains(&share).then_some(share)
}
