//! Finds a table of games within a file: its sheet, its headings and its columns.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use chrono::NaiveDate;
use strum::{Display, EnumString, VariantArray};

use super::score;
use crate::formats::dates::{DateOrder, DateReader};
use crate::formats::roster::{Column, Options, Outline};
use crate::formats::spreadsheet::{self, Length, Row, Worksheet, cells, lists};
use crate::formats::{Flaw, FormatError};
use crate::tournament::GameResult;

#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Field {
    Event,
    Date,
    Round,
    First,
    Second,
    #[strum(to_string = "result", serialize = "score")]
    Result,
    /// The two ids tell namesakes apart.
    FirstId,
    SecondId,
}

impl Field {
    /// What its column may be called, as [`lists::heading_key`] spells it.
    const fn headings(self) -> &'static str {
        match self {
            Self::Event => {
                "event eventname tournament competition турнир соревнование 比赛 赛事 比賽 大会 大会名 대회 turniir võistlus"
            }
            Self::Date => "date day played gamedate дата 日期 日付 対局日 날짜 kuupäev",
            Self::Round => "round rd rnd тур раунд 轮次 輪次 轮 回戦 ラウンド 라운드 voor",
            Self::First => {
                "first firstplayer player1 playera первый игрок1 先手 棋手1 仮先 선수1 esimene mängija1"
            }
            Self::Second => {
                "second secondplayer player2 playerb второй игрок2 后手 後手 棋手2 仮後 선수2 teine mängija2"
            }
            Self::Result => "score result результат счёт счет 结果 結果 得分 결과 tulemus",
            Self::FirstId => "firstid id1 player1id",
            Self::SecondId => "secondid id2 player2id",
        }
    }

    /// Also reads a heading with a remark, such as `Date (DD/MM/YYYY)`.
    fn of(heading: &str) -> Option<Self> {
        let key = lists::heading_key(heading.split(['(', '（', '[']).next()?);
        let mut fields = Self::VARIANTS.iter().copied();
        fields.find(|field| field.headings().split(' ').any(|known| known == key))
    }
}

/// The colours head the players' columns in a table that has no others for them.
const COLOURS: [(Field, &str); 2] = [
    (Field::First, "black чёрные черные 黑方 黑 黒 흑 must"),
    (Field::Second, "white белые 白方 白 백 valge"),
];

/// The columns that a reader asks for.
pub(super) struct Wanted {
    pub required: &'static [Field],
    pub optional: &'static [Field],
    /// The code of the flaw, if a required one is missing or any is there twice.
    pub flaw: &'static str,
}

pub(super) struct GameTable {
    /// Empty if the sheet has no row of headings.
    headings: Vec<String>,
    pub heading_row: Option<usize>,
    /// The rows below the headings.
    pub body: Vec<Row>,
    /// What each column holds, if it is read.
    fields: Vec<Option<Field>>,
    dates: DateReader,
    pub encoding: Option<&'static str>,
    /// A comma within a cell, as in `0,5`, pushes the rest beyond the headings.
    refuses_extra_cells: bool,
}

fn read_sheets(file: &[u8], options: &Options<'_>) -> Result<spreadsheet::Contents, FormatError> {
    let is_heading = |cell: &str| Field::of(cell).is_some();
    spreadsheet::read(file, options.encoding, is_heading, Length::Long)
}

fn has_headings(sheet: &Worksheet) -> bool {
    heading_index(&sheet.rows).is_some()
}

/// Of the first row that names at least three columns.
fn heading_index(rows: &[Row]) -> Option<usize> {
    rows.iter()
        .take(lists::MOST_TITLE_ROWS)
        .position(|row| by_headings(&row.cells).iter().flatten().count() >= 3)
}

impl GameTable {
    pub(super) fn open(
        file: &[u8],
        options: &Options<'_>,
        wanted: &Wanted,
    ) -> Result<Self, FormatError> {
        let unfit = || FormatError::flaw(wanted.flaw, "");
        let contents = read_sheets(file, options)?;
        let mut sheet =
            lists::choose_sheet(contents.sheets, options.sheet, has_headings)?.ok_or_else(unfit)?;
        let heading_row =
            heading_index(&sheet.rows).and_then(|index| sheet.rows.drain(..=index).next_back());
        let heading_number = heading_row.as_ref().map(|row| row.number);
        let headings = heading_row.map(|row| row.cells).unwrap_or_default();

        let mut fields: Vec<Option<Field>> = match options.columns {
            Some(list) => list
                .split(',')
                .map(|name| name.trim().parse().ok())
                .collect(),
            None => by_headings(&headings),
        };
        for field in &mut fields {
            field.take_if(|field| {
                !wanted.required.contains(field) && !wanted.optional.contains(field)
            });
        }
        let count = |field: &Field| fields.iter().filter(|held| **held == Some(*field)).count();
        if wanted.required.iter().any(|field| count(field) != 1)
            || wanted.optional.iter().any(|field| count(field) > 1)
        {
            return Err(unfit());
        }

        Ok(Self {
            dates: date_reader(&fields, &headings, &sheet.rows, options),
            refuses_extra_cells: sheet.is_comma_separated && options.columns.is_none(),
            heading_row: heading_number,
            headings,
            body: sheet.rows,
            fields,
            encoding: contents.encoding,
        })
    }

    /// It is empty for a column that the table does not have.
    pub(super) fn cell<'a>(&self, field: Field, row: &'a Row) -> &'a str {
        cell_of(&self.fields, field, &row.cells)
    }

    pub(super) fn require_no_extra_cells(&self, row: &Row) -> Result<(), Flaw> {
        if self.refuses_extra_cells && row.cells.len() > self.headings.len() {
            return Err(Flaw::new("extra_cells", ""));
        }
        Ok(())
    }

    /// Whether a row that cannot be read as a game is not meant as one: a heading, a total or a remark.
    pub(super) fn is_no_game(&self, row: &Row) -> bool {
        let is_first = self
            .body
            .first()
            .is_some_and(|first| first.number == row.number);
        let has_a_number = lists::filled(&row.cells)
            .any(|cell| cell.starts_with(|sign: char| sign.is_ascii_digit()));
        let is_unknown_heading = is_first && self.headings.is_empty() && !has_a_number;
        let holds = |field: &Field| self.cell(*field, row).contains(char::is_alphanumeric);
        is_unknown_heading
            || row.cells == self.headings
            || lists::is_remark(&row.cells)
            || !Field::VARIANTS.iter().any(holds)
    }

    /// The headings of the columns that are not read.
    pub(super) fn ignored_columns(&self) -> Vec<String> {
        let headings = self.headings.iter().enumerate();
        let ignored = headings.filter(|(column, heading)| {
            !heading.is_empty() && self.fields.get(*column).is_none_or(Option::is_none)
        });
        ignored
            .map(|(_, heading)| format!("{heading:.100}"))
            .collect()
    }
}

/// A long table has the same few days and results again and again, so each spelling is read once.
#[derive(Default)]
pub(super) struct Readings<'a> {
    days: HashMap<&'a str, NaiveDate>,
    results: HashMap<&'a str, GameResult>,
}

impl<'a> Readings<'a> {
    pub(super) fn day(&mut self, table: &GameTable, row: &'a Row) -> Result<NaiveDate, Flaw> {
        let cell = table.cell(Field::Date, row);
        match self.days.entry(cell) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => {
                Ok(*new.insert(table.dates.day(&cells::value(cell)?.unwrap_or_default())?))
            }
        }
    }

    pub(super) fn result(&mut self, table: &GameTable, row: &'a Row) -> Result<GameResult, Flaw> {
        let cell = table.cell(Field::Result, row);
        match self.results.entry(cell) {
            Entry::Occupied(known) => Ok(*known.get()),
            Entry::Vacant(new) => Ok(*new.insert(score::read(cell)?)),
        }
    }
}

fn by_headings(headings: &[String]) -> Vec<Option<Field>> {
    let mut fields: Vec<Option<Field>> =
        headings.iter().map(|heading| Field::of(heading)).collect();
    for (field, words) in COLOURS {
        let names_colour = |heading: &String| {
            words
                .split(' ')
                .any(|word| word == lists::heading_key(heading))
        };
        if !fields.contains(&Some(field))
            && let Some(column) = headings.iter().position(names_colour)
        {
            fields[column] = Some(field);
        }
    }
    fields
}

fn cell_of<'a>(fields: &[Option<Field>], field: Field, cells: &'a [String]) -> &'a str {
    let column = fields.iter().position(|held| *held == Some(field));
    column
        .and_then(|column| cells.get(column))
        .map_or("", String::as_str)
}

/// The order of day and month comes from the options, or the heading, or else the dates themselves.
fn date_reader(
    fields: &[Option<Field>],
    headings: &[String],
    body: &[Row],
    options: &Options<'_>,
) -> DateReader {
    let in_heading = DateOrder::stated_in(cell_of(fields, Field::Date, headings));
    if let Some(order) = options.date_order.or(in_heading) {
        return DateReader::with_order(order, options.this_year);
    }
    let mut all: Vec<&str> = body
        .iter()
        .map(|row| cell_of(fields, Field::Date, &row.cells))
        .collect();
    all.dedup();
    DateReader::for_column(all.into_iter(), options.this_year)
}

/// A file's sheets and columns, for a person to choose from even when its games cannot be read.
pub(crate) fn outline(file: &[u8], options: &Options<'_>) -> Result<Outline<Field>, FormatError> {
    let contents = read_sheets(file, options)?;
    Ok(Outline::of(contents, options, has_headings, |rows| {
        let index = heading_index(&rows);
        let fields = index
            .map(|index| by_headings(&rows[index].cells))
            .unwrap_or_default();
        Column::all_of(&rows[index.unwrap_or(0)..], |column| {
            fields.get(column).copied().flatten()
        })
    }))
}
