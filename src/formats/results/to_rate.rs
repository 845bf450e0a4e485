//! A list of results to rate: a table with the columns date, first, second and score.

use std::collections::HashMap;

use super::table::{Field, GameTable, Readings, Wanted};
use crate::formats::roster::Options;
use crate::formats::spreadsheet::{Row, cells};
use crate::formats::{Flaw, FormatError};
use crate::model::names;
use crate::tournament::rating::RatedGame;

const COLUMNS: Wanted = Wanted {
    required: &[Field::Date, Field::First, Field::Second, Field::Result],
    optional: &[],
    flaw: "no_result_headings",
};

#[derive(Default)]
pub(crate) struct Results {
    pub names: Vec<String>,
    /// They know their players by their places in `names`.
    pub games: Vec<RatedGame<usize>>,
}

pub(crate) fn read(file: &[u8], options: &Options<'_>) -> Result<Results, FormatError> {
    let table = GameTable::open(file, options, &COLUMNS)?;
    let mut reader = Reader {
        table: &table,
        values: Readings::default(),
        places_by_cell: HashMap::new(),
        places_by_name: HashMap::new(),
        results: Results::default(),
    };
    for row in &table.body {
        if let Err(flaw) = reader.add(row)
            && !table.is_no_game(row)
        {
            return Err(FormatError::InRow(row.number, flaw));
        }
    }
    Ok(reader.results)
}

struct Reader<'a> {
    table: &'a GameTable,
    values: Readings<'a>,
    places_by_cell: HashMap<&'a str, usize>,
    places_by_name: HashMap<String, usize>,
    results: Results,
}

impl<'a> Reader<'a> {
    fn add(&mut self, row: &'a Row) -> Result<(), Flaw> {
        let table = self.table;
        table.require_no_extra_cells(row)?;
        let date = self.values.day(table, row)?;
        let score = self.values.result(table, row)?.share();
        let score = score.ok_or_else(|| Flaw::new("bad_score", table.cell(Field::Result, row)))?;
        let first = self.place(table.cell(Field::First, row))?;
        let second = self.place(table.cell(Field::Second, row))?;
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
