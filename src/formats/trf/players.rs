//! The `001` record, which holds one player and all their rounds.

use std::ops::RangeInclusive;

use strum::{Display, EnumString};

use super::dates::WrittenDate;
use super::line::{Line, parse_points, points_field};
use crate::formats::roster::{Name, Person};
use crate::formats::{FormatError, Notices};
use crate::rules::Seat;
use crate::tournament::{ByeKind, Points, Scoring, SeatResult};

// The columns of the fields.
const SEX: RangeInclusive<usize> = 10..=10;
const TITLE: RangeInclusive<usize> = 11..=13;
const NAME: RangeInclusive<usize> = 15..=47;
const RATING: RangeInclusive<usize> = 49..=52;
const COUNTRY: RangeInclusive<usize> = 54..=56;
const ID: RangeInclusive<usize> = 58..=68;
const BIRTH_DATE: RangeInclusive<usize> = 70..=79;
const POINTS: RangeInclusive<usize> = 81..=84;
const FIRST_ROUND_COLUMN: usize = 92;
const COLUMNS_PER_ROUND: usize = 10;

const MOST_ROUNDS: usize = 200;

pub(super) struct Player {
    pub line: usize,
    pub start_number: usize,
    pub name: String,
    /// Without the birth.
    pub person: Person,
    pub birth: Option<WrittenDate>,
    stated_points: Option<Points>,
    /// One for each round.
    cells: Vec<Cell>,
}

/// A field whose text may not suit its columns.
#[derive(Clone, Copy, Display, EnumString)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Detail {
    Name,
    Rank,
    Country,
    Id,
}

#[derive(Clone, Copy)]
pub(super) struct Game {
    /// The opponent's start number.
    pub opponent: usize,
    /// A forfeit may have none.
    pub seat: Option<Seat>,
    /// `None` while the game is being played.
    pub result: Option<SeatResult>,
    pub is_unrated: bool,
}

enum Cell {
    Blank,
    Bye(ByeKind),
    Game(Game),
}

impl Player {
    pub(super) fn read(line: &Line, notices: &mut Notices) -> Result<Self, FormatError> {
        // The field is columns 5 to 8, but a number that strays by one column is taken too.
        let start_number = line.start_number(4..=9)?;
        let round_columns = (FIRST_ROUND_COLUMN..=line.last_column()).step_by(COLUMNS_PER_ROUND);
        if round_columns.clone().count() > MOST_ROUNDS {
            return Err(line.fault(format!("it has more than {MOST_ROUNDS} rounds")));
        }
        let person = read_person(line, notices)?;
        if start_number == 0 {
            return Err(line.unexpected(5..=8, "a start number"));
        }

        Ok(Self {
            line: line.number,
            start_number,
            name: line.text(NAME),
            person,
            birth: known_text(line, BIRTH_DATE).map(|text| WrittenDate {
                line: line.number,
                text,
            }),
            stated_points: line.points(POINTS)?,
            cells: round_columns
                .map(|column| read_cell(line, column))
                .collect::<Result<_, _>>()?,
        })
    }

    pub(super) fn set_detail(&mut self, detail: Detail, text: String) {
        match detail {
            Detail::Name => {
                let name = Name::split(&text);
                self.person.family_name = name.family;
                self.person.given_name = name.given;
                self.name = text;
            }
            Detail::Rank => self.person.rank = Some(text),
            Detail::Country => self.person.country = Some(text),
            Detail::Id => self.person.external_id = Some(text),
        }
    }

    pub(super) fn last_round_with_game(&self) -> usize {
        self.cells
            .iter()
            .rposition(|cell| matches!(cell, Cell::Game(_)))
            .map_or(0, |index| index + 1)
    }

    pub(super) fn game(&self, round: usize) -> Option<Game> {
        match self.cells.get(round - 1)? {
            Cell::Game(game) => Some(*game),
            Cell::Blank | Cell::Bye(_) => None,
        }
    }

    pub(super) fn bye(&self, round: usize) -> Option<ByeKind> {
        match self.cells.get(round - 1)? {
            Cell::Bye(kind) => Some(*kind),
            Cell::Blank | Cell::Game(_) => None,
        }
    }

    /// The byes in the line, each with its round.
    pub(super) fn byes(&self) -> impl Iterator<Item = (usize, ByeKind)> {
        (1..=self.cells.len()).filter_map(|round| Some((round, self.bye(round)?)))
    }

    /// A total that differs from the results means a shifted line, or a point system that the file
    /// does not state.
    pub(super) fn check_points(
        &self,
        score: Points,
        paired_rounds: usize,
        scoring: &Scoring,
    ) -> Result<(), FormatError> {
        let Some(stated) = self.stated_points else {
            return Ok(());
        };
        // Programs differ on whether the total counts open games as drawn, and on how many of the
        // announced byes it includes. One that is too long for its columns is rounded.
        let games = (1..=paired_rounds).filter_map(|round| self.game(round));
        let open_games = games.filter(|game| game.result.is_none()).count();
        let agrees = |total: Points| {
            [total, total + scoring.draw * open_games]
                .into_iter()
                .any(|total| {
                    total == stated || parse_points(points_field(total).trim()) == Some(stated)
                })
        };
        if agrees(score) {
            return Ok(());
        }
        let mut total = score;
        for (_, kind) in self.byes().filter(|(round, _)| *round > paired_rounds) {
            total = total + scoring.for_bye(kind);
            if agrees(total) {
                return Ok(());
            }
        }

        let cause = format!(
            "the points are given as {stated}, but the results add up to {score}; state another \
             point system with a 162 line"
        );
        Err(FormatError::Line(self.line, cause))
    }
}

/// Reads the round that starts in that column.
fn read_cell(line: &Line, column: usize) -> Result<Cell, FormatError> {
    let columns = column..=column + 7;
    if let Ok(opponent) = line.start_number(column - 1..=column + 4) {
        let colour = line.text(column + 5..=column + 6).to_lowercase();
        let result = line.text(column + 7..=column + 8).to_uppercase();

        let cell = if opponent != 0 {
            parse_game(opponent, &colour, &result).map(Cell::Game)
        } else if result.is_empty() && line.text(columns.clone()).is_empty() {
            Some(Cell::Blank)
        } else {
            parse_bye(&result).map(Cell::Bye)
        };
        if let Some(cell) = cell {
            return Ok(cell);
        }
    }
    Err(line.unexpected(
        columns,
        "an opponent, a colour and a result such as `  12 w 1`",
    ))
}

/// Older programs write a bye as a result against nobody.
fn parse_bye(result: &str) -> Option<ByeKind> {
    match result {
        "U" => Some(ByeKind::Pairing),
        "F" | "+" | "1" | "W" => Some(ByeKind::Full),
        "H" | "=" | "D" => Some(ByeKind::Half),
        "Z" | "-" | "0" | "L" | "" => Some(ByeKind::Zero),
        _ => None,
    }
}

fn parse_game(opponent: usize, colour: &str, result: &str) -> Option<Game> {
    let is_unrated = matches!(result, "W" | "D" | "L");
    let result = match result {
        "1" | "W" => Some(SeatResult::Win),
        "=" | "D" => Some(SeatResult::Draw),
        "0" | "L" => Some(SeatResult::Loss),
        "+" => Some(SeatResult::ForfeitWin),
        "-" => Some(SeatResult::ForfeitLoss),
        "" | "?" | "*" => None,
        _ => return None,
    };
    let is_forfeit = result.is_some_and(|result| !result.is_played());
    let seat = match colour {
        "w" => Some(Seat::First),
        "b" => Some(Seat::Second),
        "-" | "" if is_forfeit => None,
        _ => return None,
    };
    Some(Game {
        opponent,
        seat,
        result,
        is_unrated,
    })
}

fn read_person(line: &Line, notices: &mut Notices) -> Result<Person, FormatError> {
    let name = Name::split(&line.text(NAME));
    let rating = line.integer(RATING, "a rating")? as i32;
    let gender = match line.text(SEX).to_lowercase().as_str() {
        "m" => Some("male"),
        "w" | "f" => Some("female"),
        "" | "-" => None,
        other => {
            notices.add_at(line.number, "unreadable_value", other);
            None
        }
    };
    Ok(Person {
        family_name: name.family,
        given_name: name.given,
        gender,
        rating: (rating > 0).then_some(rating),
        rank: known_text(line, TITLE),
        country: known_text(line, COUNTRY),
        external_id: known_text(line, ID),
        ..Person::default()
    })
}

/// Programs write a blank or a zero for what they do not know.
fn known_text(line: &Line, columns: RangeInclusive<usize>) -> Option<String> {
    let text = line.text(columns);
    if text.is_empty() || text == "0" {
        return None;
    }
    Some(text)
}
