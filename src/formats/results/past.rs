//! A federation's past results: a table with the columns event, date, round, first, second and result.

use std::collections::HashMap;

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use super::table::{Field, GameTable, Readings, Wanted};
use crate::formats::roster::{Name, Options, Person, identifier};
use crate::formats::spreadsheet::{Row, cells};
use crate::formats::{Flaw, FormatError};
use crate::model::{Settings, fold, names};
use crate::tournament::GameResult;

const COLUMNS: Wanted = Wanted {
    required: &[
        Field::Event,
        Field::Date,
        Field::First,
        Field::Second,
        Field::Result,
    ],
    optional: &[Field::Round, Field::FirstId, Field::SecondId],
    flaw: "no_past_headings",
};

/// What stands in place of an opponent.
const WORDS_FOR_BYE: [&str; 12] = [
    "bye",
    "(bye)",
    "free",
    "spielfrei",
    "свободен",
    "пропуск",
    "轮空",
    "輪空",
    "不戦",
    "抜け番",
    "부전승",
    "vaba",
];

#[derive(Default)]
pub(crate) struct PastResults {
    /// The names of the events, each as it is first spelled.
    pub events: Vec<String>,
    /// One for each spelling of a name, with each id that it has.
    pub people: Vec<Person>,
    pub games: Vec<PastGame>,
    /// The rows that cannot be read, each with its number.
    pub flaws: Vec<(usize, Flaw)>,
    pub heading_row: Option<usize>,
    pub ignored_columns: Vec<String>,
    /// The encoding that a text was read in. A workbook has none.
    pub encoding: Option<&'static str>,
}

/// One row. It knows its event and its players by their places in their lists.
#[derive(Clone, Copy)]
pub(crate) struct PastGame {
    pub row: usize,
    pub event: usize,
    pub date: NaiveDate,
    pub round: Option<usize>,
    pub first: usize,
    /// `None` for a bye, which is worth the first's result.
    pub second: Option<usize>,
    pub result: GameResult,
}

impl PastGame {
    pub(crate) fn players(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::once(self.first).chain(self.second)
    }
}

pub(crate) fn read(file: &[u8], options: &Options<'_>) -> Result<PastResults, FormatError> {
    let table = GameTable::open(file, options, &COLUMNS)?;
    let mut reader = Reader {
        table: &table,
        readings: Readings::default(),
        event_above: None,
        date_above: None,
        events_by_name: HashMap::new(),
        people_by_cells: HashMap::new(),
        people_by_spelling: HashMap::new(),
        results: PastResults::default(),
    };
    for row in table.body.iter().filter(|row| !table.is_no_game(row)) {
        if let Err(flaw) = reader.add(row) {
            reader.results.flaws.push((row.number, flaw));
        }
    }
    let has_only_byes = reader
        .results
        .games
        .iter()
        .all(|game| game.second.is_none());
    if has_only_byes && reader.results.flaws.is_empty() {
        return Err(FormatError::flaw("no_past_games", ""));
    }
    Ok(PastResults {
        heading_row: table.heading_row,
        ignored_columns: table.ignored_columns(),
        encoding: table.encoding,
        ..reader.results
    })
}

struct Reader<'a> {
    table: &'a GameTable,
    readings: Readings<'a>,
    /// People write an event and its date once, in merged cells or in its first row. This has its cell too.
    event_above: Option<(&'a str, usize)>,
    date_above: Option<Result<NaiveDate, Flaw>>,
    events_by_name: HashMap<String, usize>,
    people_by_cells: HashMap<(&'a str, &'a str), Option<usize>>,
    people_by_spelling: HashMap<(String, Option<String>), usize>,
    results: PastResults,
}

impl<'a> Reader<'a> {
    fn add(&mut self, row: &'a Row) -> Result<(), Flaw> {
        let table = self.table;
        table.require_no_extra_cells(row)?;
        let event = self.event(row)?;
        if !table.cell(Field::Date, row).trim().is_empty() {
            self.date_above = Some(self.readings.day(table, row));
        }
        let first = self.person(row, Field::First, Field::FirstId)?;
        let second = self.person(row, Field::Second, Field::SecondId)?;
        if first.or(second).is_none() && table.cell(Field::Result, row).trim().is_empty() {
            // It only heads the games below it.
            return Ok(());
        }

        let date = self
            .date_above
            .clone()
            .ok_or_else(|| Flaw::new("no_day", ""))??;
        let round = round(table.cell(Field::Round, row))?;
        let result = self.readings.result(table, row)?;
        let (first, second, result) = match (first, second) {
            (Some(first), _) => (first, second, result),
            (None, Some(second)) => (second, None, result.reversed()),
            (None, None) => return Err(Flaw::new("not_two_players", "")),
        };
        self.results.games.push(PastGame {
            row: row.number,
            event,
            date,
            round,
            first,
            second,
            result,
        });
        Ok(())
    }

    fn event(&mut self, row: &'a Row) -> Result<usize, Flaw> {
        let cell = self.table.cell(Field::Event, row);
        if let Some((above, event)) = self.event_above
            && (cell == above || cell.trim().is_empty())
        {
            return Ok(event);
        }

        let name = cells::value(cell)?.ok_or_else(|| Flaw::new("no_event", ""))?;
        let events = &mut self.results.events;
        let event = *self
            .events_by_name
            .entry(fold(&name))
            .or_insert(events.len());
        if event == events.len() {
            events.push(name);
        }
        self.event_above = Some((cell, event));
        self.date_above = None;
        Ok(event)
    }

    /// `None` where nobody sits.
    fn person(&mut self, row: &'a Row, name: Field, id: Field) -> Result<Option<usize>, Flaw> {
        let written = (self.table.cell(name, row), self.table.cell(id, row));
        if let Some(known) = self.people_by_cells.get(&written) {
            return Ok(*known);
        }

        let name = cells::value(written.0)?
            .filter(|name| !WORDS_FOR_BYE.contains(&name.to_lowercase().as_str()));
        let external_id = cells::value(written.1)?.map(identifier).transpose()?;
        let place = name.map(|name| {
            let people = &mut self.results.people;
            let spelling = (names::unspaced(&name), external_id.clone());
            let place = *self
                .people_by_spelling
                .entry(spelling)
                .or_insert(people.len());
            if place == people.len() {
                let Name { family, given } = Name::split(&name);
                people.push(Person {
                    family_name: family,
                    given_name: given,
                    external_id,
                    ..Person::default()
                });
            }
            place
        });
        self.people_by_cells.insert(written, place);
        Ok(place)
    }
}

/// As `3`, `3.0`, `Round 3` or `第3轮`. `None` for a blank.
fn round(cell: &str) -> Result<Option<usize>, Flaw> {
    let Some(written) = cells::value(cell)? else {
        return Ok(None);
    };
    let plain: String = written.nfkc().collect();
    let digits = identifier(
        plain
            .trim_matches(|sign: char| !sign.is_ascii_digit())
            .to_owned(),
    )?;
    match digits.parse() {
        Ok(number)
            if (1..=Settings::most_rounds()).contains(&number) && !plain.starts_with('-') =>
        {
            Ok(Some(number))
        }
        _ => Err(Flaw::new("bad_round", written)),
    }
}
