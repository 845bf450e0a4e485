//! A list of results to rate: CSV with the columns `date,first,second,score`.

use std::collections::HashMap;

use csv::StringRecord;

use super::FormatError;
use super::dates::DateReader;
use crate::tournament::rating::RatedGame;

const HEADINGS: [&str; 4] = ["date", "first", "second", "score"];
const LATEST_YEAR: i32 = 2069;

#[derive(Default)]
pub(crate) struct Results {
    pub names: Vec<String>,
    /// They know their players by their places in `names`.
    pub games: Vec<RatedGame<usize>>,
    places: HashMap<String, usize>,
}

pub(crate) fn read(text: &str) -> Result<Results, FormatError> {
    let mut reader = csv::ReaderBuilder::new()
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());

    let headings = reader.headers().map_err(FormatError::damaged)?;
    if !headings.iter().map(str::to_lowercase).eq(HEADINGS) {
        let cause = "the headings must be date,first,second,score";
        return Err(FormatError::Line(1, cause.to_owned()));
    }

    let mut results = Results::default();
    let mut record = StringRecord::new();
    while reader
        .read_record(&mut record)
        .map_err(FormatError::damaged)?
    {
        if record.iter().all(str::is_empty) {
            continue;
        }
        if let Err(cause) = results.add(&record) {
            let line = record.position().map_or(0, csv::Position::line);
            return Err(FormatError::Line(line as usize, cause.to_owned()));
        }
    }
    Ok(results)
}

impl Results {
    fn add(&mut self, record: &StringRecord) -> Result<(), &'static str> {
        let date = record.get(0).unwrap_or_default();
        let first = record.get(1).unwrap_or_default();
        let second = record.get(2).unwrap_or_default();
        let score = record.get(3).unwrap_or_default();

        let has_two_players = !first.is_empty() && !second.is_empty() && first != second;
        if !has_two_players || record.len() > HEADINGS.len() {
            return Err("a game has a date, two different players and a score");
        }
        let score = match score.parse() {
            Ok(score) if [0.0, 0.5, 1.0].contains(&score) => score,
            _ => return Err("the first player's score is 1, 0.5 or 0"),
        };
        let Ok(date) = DateReader::for_column([date].into_iter(), LATEST_YEAR).day(date) else {
            return Err("a date is written as 2027-03-27");
        };

        let players = [self.place_of(first), self.place_of(second)];
        self.games.push(RatedGame {
            date,
            players,
            score,
        });
        Ok(())
    }

    /// Adds a name that is new.
    fn place_of(&mut self, name: &str) -> usize {
        if let Some(place) = self.places.get(name) {
            return *place;
        }
        let place = self.names.len();
        self.names.push(name.to_owned());
        self.places.insert(name.to_owned(), place);
        place
    }
}
