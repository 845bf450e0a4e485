//! A list of results to rate: CSV with the columns `date,first,second,score`.

use std::collections::HashMap;

use super::FormatError;
use crate::tournament::rating::RatedGame;

/// The players' names, and the games, which know them by their places in that list.
pub(crate) fn read(text: &str) -> Result<(Vec<String>, Vec<RatedGame<usize>>), FormatError> {
    let (mut names, mut places, mut games) = (Vec::new(), HashMap::new(), Vec::new());
    let mut reader = csv::ReaderBuilder::new()
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let columns: Vec<String> = reader
        .headers()
        .map_err(FormatError::damaged)?
        .iter()
        .map(str::to_lowercase)
        .collect();
    if columns != ["date", "first", "second", "score"] {
        return Err(FormatError::Line(
            1,
            "the headings must be date,first,second,score".to_owned(),
        ));
    }
    let mut record = csv::StringRecord::new();
    while reader
        .read_record(&mut record)
        .map_err(FormatError::damaged)?
    {
        let fault = |cause: &str| {
            FormatError::Line(
                record
                    .position()
                    .map_or(0, |position| position.line() as usize),
                cause.to_owned(),
            )
        };
        let [date, first, second, score] =
            [0, 1, 2, 3].map(|column| record.get(column).unwrap_or_default());
        if record.iter().all(str::is_empty) {
            continue;
        } else if first.is_empty() || second.is_empty() || first == second || record.len() > 4 {
            return Err(fault(
                "a game has a date, two different players and a score",
            ));
        }
        let players = [first, second].map(|name| {
            places.get(name).copied().unwrap_or_else(|| {
                places.insert(name.to_owned(), names.len());
                names.push(name.to_owned());
                names.len() - 1
            })
        });
        let score = score
            .parse()
            .ok()
            .filter(|score| [0.0, 0.5, 1.0].contains(score))
            .ok_or_else(|| fault("the first player's score is 1, 0.5 or 0"))?;
        games.push(RatedGame {
            date: date
                .parse()
                .map_err(|_| fault("a date is written as 2027-03-27"))?,
            players,
            score,
        });
    }
    Ok((names, games))
}
