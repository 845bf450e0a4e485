//! The `001` record.

use chrono::NaiveDate;

use super::line::Line;
use crate::formats::FormatError;
use crate::formats::roster::Person;
use crate::formats::roster::split_name;
use crate::rules::Seat;
use crate::tournament::{ByeKind, Points, Scoring, SeatResult};

const FIRST_ROUND_COLUMN: usize = 92;
const MOST_ROUNDS: usize = 200;

pub(super) struct Player {
    pub line: usize,
    pub number: usize,
    pub name: String,

    pub person: Person,
    points: Option<Points>,
    cells: Vec<Cell>,
}

/// The opponent's start number, the seat unless it was a forfeit without one, and the result so far.
type Game = (usize, Option<Seat>, Option<SeatResult>);

#[derive(Clone, Copy)]
enum Cell {
    Blank,
    Bye(ByeKind),
    Game(Game),
}

impl Player {
    pub(super) fn read(line: &Line) -> Result<Self, FormatError> {
        let number = Some(line.whole(4..=9, "a start number")?).filter(|number| *number > 0);
        let columns = (FIRST_ROUND_COLUMN..=line.len()).step_by(10);
        if columns.clone().count() > MOST_ROUNDS {
            return Err(line.fault(format!("it has more than {MOST_ROUNDS} rounds")));
        }
        let rating = Some(line.whole(49..=52, "a rating")? as i32).filter(|rating| *rating > 0);
        Ok(Self {
            line: line.number,
            person: Person {
                rating,
                ..person(line)
            },
            number: number.ok_or_else(|| line.unexpected(5..=8, "a start number"))?,
            name: line.text(15..=47),
            points: line.points(81..=84)?,
            cells: columns
                .map(|column| cell(line, column))
                .collect::<Result<_, _>>()?,
        })
    }

    /// Byes after it are announcements.
    pub(super) fn last_paired_round(&self) -> usize {
        self.cells
            .iter()
            .rposition(|cell| matches!(cell, Cell::Game(_) | Cell::Bye(ByeKind::Pairing)))
            .map_or(0, |index| index + 1)
    }

    pub(super) fn game(&self, round: usize) -> Option<Game> {
        if let Cell::Game(game) = self.cells.get(round - 1)? {
            Some(*game)
        } else {
            None
        }
    }

    pub(super) fn bye(&self, round: usize) -> Option<ByeKind> {
        if let Cell::Bye(kind) = self.cells.get(round - 1)? {
            Some(*kind)
        } else {
            None
        }
    }

    /// The byes in the line, each with its round.
    pub(super) fn byes(&self) -> impl Iterator<Item = (usize, ByeKind)> {
        (1..=self.cells.len()).filter_map(|round| Some((round, self.bye(round)?)))
    }

    /// A total that differs means a shifted line or a point system that the file does not state.
    /// Programs differ on whether it includes announced byes.
    pub(super) fn check_points(
        &self,
        score: Points,
        rounds: usize,
        scoring: &Scoring,
    ) -> Result<(), FormatError> {
        let mut totals = (rounds + 1..=self.cells.len() + 1).scan(score, |total, round| {
            let announced = self
                .bye(round)
                .map_or(Points::ZERO, |kind| scoring.for_bye(kind));
            Some(std::mem::replace(total, *total + announced))
        });
        match self
            .points
            .filter(|stated| *stated != score && !totals.any(|total| total == *stated))
        {
            Some(stated) => {
                let cause = format!(
                    "the points are given as {stated}, but the results add up to {score}; state another point system with a 162 line"
                );
                Err(FormatError::Line(self.line, cause))
            }
            None => Ok(()),
        }
    }
}

fn cell(line: &Line, column: usize) -> Result<Cell, FormatError> {
    let malformed = || {
        line.unexpected(
            column..=column + 7,
            "an opponent, a colour and a result such as `  12 w 1`",
        )
    };
    let opponent = line
        .whole(column - 1..=column + 4, "")
        .map_err(|_| malformed())?;
    let (colour, result) = (
        line.text(column + 5..=column + 6).to_lowercase(),
        line.text(column + 7..=column + 8).to_uppercase(),
    );
    if opponent == 0 {
        return Ok(match result.as_str() {
            "" if line.text(column..=column + 7).is_empty() => Cell::Blank,
            "U" => Cell::Bye(ByeKind::Pairing),
            // Older programs write a bye as a result against nobody.
            "F" | "+" | "1" => Cell::Bye(ByeKind::Full),
            "H" | "=" => Cell::Bye(ByeKind::Half),
            "Z" | "-" | "0" | "" => Cell::Bye(ByeKind::Zero),
            _ => return Err(malformed()),
        });
    }
    let result = match result.as_str() {
        "1" | "W" => Some(SeatResult::Win),
        "=" | "D" => Some(SeatResult::Draw),
        "0" | "L" => Some(SeatResult::Loss),
        "+" => Some(SeatResult::ForfeitWin),
        "-" => Some(SeatResult::ForfeitLoss),
        "" => None,
        _ => return Err(malformed()),
    };
    let seat = match colour.as_str() {
        "w" => Some(Seat::First),
        "b" => Some(Seat::Second),
        "-" | "" if result.is_some_and(|result| !result.is_played()) => None,
        _ => return Err(malformed()),
    };
    Ok(Cell::Game((opponent, seat, result)))
}

fn person(line: &Line) -> Person {
    let text = |columns| Some(line.text(columns)).filter(|text| !text.is_empty() && text != "0");
    let (family_name, given_name) = split_name(&line.text(15..=47));
    let gender = match line.text(10..=10).to_lowercase().as_str() {
        "m" => Some("male"),
        "w" | "f" => Some("female"),
        _ => None,
    };
    Person {
        family_name,
        given_name,
        gender,
        rank: text(11..=13),
        country: text(54..=56),
        external_id: text(58..=68),
        birth_date: NaiveDate::parse_from_str(&line.text(70..=79), "%Y/%m/%d").ok(),
        birth_year: line.text(70..=73).parse().ok().filter(|year| *year >= 1800),
        ..Person::default()
    }
}
