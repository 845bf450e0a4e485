//! The records other than players'. One that would change a pairing is obeyed or refused, never skipped.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use chrono::NaiveDate;

use super::About;
use super::line::{Line, points};
use crate::formats::FormatError;
use crate::tournament::{ByeKind, Format, Points, Scoring};

#[derive(Default)]
pub(super) struct Headers {
    pub total_rounds: Option<usize>,
    pub top_seed_opens: Option<bool>,
    pub ranks_by_file_order: bool,
    pub scoring: Scoring,
    pub bonuses: Vec<Bonus>,
    /// In those rounds, no two of those start numbers meet.
    pub kept_apart: Vec<(RangeInclusive<usize>, Vec<usize>)>,
    pub absent_next: Vec<usize>,
    pub announced: HashMap<(usize, usize), ByeKind>,
    /// By start number and round, the kinds of bye that the standard has no letter for.
    pub exact_byes: HashMap<(usize, usize), ByeKind>,
    pub withdrawn: Vec<usize>,
    pub about: About,
    /// The `092` and `192` records.
    description: String,
    system: Option<(usize, String)>,
    /// Each start number that a record names, with that record's line.
    named: Vec<(usize, usize)>,
}

pub(super) struct Bonus {
    pub rounds: RangeInclusive<usize>,
    pub players: RangeInclusive<usize>,
    pub points: Points,
}

impl Headers {
    pub(super) fn read(&mut self, line: &Line) -> Result<(), FormatError> {
        let (code, rest) = (line.code(), line.rest());
        match code.as_str() {
            "012" => self.about.name = rest,
            "022" => self.about.location = rest,
            "042" => self.about.start_date = date(&rest),
            "052" => self.about.end_date = date(&rest),
            "XTR" => self.about.opening_rule = rest.parse().ok(),
            "XTW" => self.withdrawn = self.numbers(line, 4)?,
            "XTB" => {
                let kind = line
                    .text(9..=19)
                    .parse()
                    .map_err(|_| line.unexpected(9..=19, "a kind of bye"))?;
                let (round, numbers) = (line.whole(5..=7, "a round")?, self.numbers(line, 21)?);
                self.exact_byes
                    .extend(numbers.into_iter().map(|number| ((number, round), kind)));
            }
            "092" => self.description = rest.to_uppercase(),
            "192" => self.system = Some((line.number, rest.to_uppercase())),
            "142" | "XXR" => {
                self.total_rounds = Some(line.whole(4..=line.len(), "the number of rounds")?)
                    .filter(|rounds| (1..=999).contains(rounds))
            }
            "152" | "XXC" => rest
                .split_whitespace()
                .try_for_each(|word| self.read_lot(line, word))?,
            "250" => {
                let range = |from, to, what| {
                    Ok::<_, FormatError>(line.whole(from, what)?..=line.whole(to, what)?)
                };
                let (rounds, players) = (
                    range(15..=17, 19..=21, "a round")?,
                    range(23..=26, 28..=31, "a start number")?,
                );
                self.bonuses.push(Bonus {
                    rounds,
                    players,
                    points: line
                        .points(10..=13)?
                        .ok_or_else(|| line.unexpected(10..=13, "a number of points"))?,
                });
            }
            "XXA" => {
                let number = line.whole(5..=8, "a start number")?;
                for (column, round) in (10..=line.len()).step_by(5).zip(1..) {
                    let points = line.points(column..=column + 3)?.unwrap_or_default();
                    self.bonuses.push(Bonus {
                        rounds: round..=round,
                        players: number..=number,
                        points,
                    });
                }
            }
            "240" => {
                let kinds = [
                    ("F", ByeKind::Full),
                    ("H", ByeKind::Half),
                    ("Z", ByeKind::Zero),
                ];
                let (_, kind) = kinds
                    .into_iter()
                    .find(|(letter, _)| line.text(5..=5).eq_ignore_ascii_case(letter))
                    .ok_or_else(|| line.unexpected(5..=5, "F, H or Z"))?;
                let (round, numbers) = (line.whole(7..=9, "a round")?, self.numbers(line, 11)?);
                self.announced
                    .extend(numbers.into_iter().map(|number| ((number, round), kind)));
            }
            "XXZ" => {
                let numbers = self.numbers(line, 4)?;
                self.absent_next.extend(numbers);
            }
            "260" => {
                let last = Some(line.whole(9..=11, "a round")?)
                    .filter(|last| *last > 0)
                    .unwrap_or(usize::MAX);
                let group = (
                    line.whole(5..=7, "a round")?..=last,
                    self.numbers(line, 13)?,
                );
                self.kept_apart.push(group);
            }
            "XXP" => {
                let group = (1..=usize::MAX, self.numbers(line, 4)?);
                self.kept_apart.push(group);
            }
            "162" | "XXS" => {
                let words: Vec<&str> = rest
                    .split([' ', '='])
                    .filter(|word| !word.is_empty())
                    .collect();
                words.chunks(2).try_for_each(|pair| {
                    self.read_value(line, pair[0], pair.get(1).unwrap_or(&""))
                })?;
            }
            "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => self.read_value(line, &code, &rest)?,
            "299" => return Err(line.fault("point adjustments (299) are not supported")),
            "300" | "310" | "320" | "330" | "352" | "362" => {
                return Err(line.fault(format!("team events ({code}) are not supported")));
            }
            _ => {}
        }
        Ok(())
    }

    fn numbers(&mut self, line: &Line, column: usize) -> Result<Vec<usize>, FormatError> {
        let numbers: Vec<usize> = line
            .numbers_from(column)?
            .into_iter()
            .filter(|number| *number > 0)
            .collect();
        self.named
            .extend(numbers.iter().map(|number| (*number, line.number)));
        Ok(numbers)
    }

    fn read_lot(&mut self, line: &Line, word: &str) -> Result<(), FormatError> {
        match word.to_lowercase().as_str() {
            "w" | "white1" => self.top_seed_opens = Some(true),
            "b" | "black1" => self.top_seed_opens = Some(false),
            "rank" => self.ranks_by_file_order = true,
            _ => {
                return Err(line.fault(format!(
                    "`{word:.40}` is not an initial colour; write W or B"
                )));
            }
        }
        Ok(())
    }

    fn read_value(&mut self, line: &Line, name: &str, value: &str) -> Result<(), FormatError> {
        let value = points(value)
            .filter(|points| f64::from(*points) <= 100.0)
            .ok_or_else(|| {
                line.fault(format!("`{name:.10}` needs a number of points up to 100"))
            })?;
        match name.to_uppercase().as_str() {
            "W" | "BBW" => self.scoring.win = value,
            "D" | "BBD" => self.scoring.draw = value,
            "L" | "BBL" => self.scoring.loss = value,
            "P" | "BBU" | "PAB" => self.scoring.pairing_bye = Some(value),
            "Z" | "A" | "BBZ" | "BBF" | "ZPB" | "FL" if value == Points::ZERO => {}
            _ => return Err(line.fault(format!("`{name:.10}` cannot be worth {value}: only a win, a draw, a loss and the pairing bye have values of their own"))),
        }
        Ok(())
    }

    pub(super) fn check(&self, is_player: impl Fn(usize) -> bool) -> Result<(), FormatError> {
        if let Some((number, line)) = self.named.iter().find(|(number, _)| !is_player(*number)) {
            return Err(FormatError::Line(
                *line,
                format!("no player has start number {number}"),
            ));
        }
        let unsound = || {
            FormatError::File(
                "its point values make no sense: a win must pay the most, and a loss the least"
                    .to_owned(),
            )
        };
        self.scoring.is_sound().then_some(()).ok_or_else(unsound)
    }

    pub(super) fn announced_bye(&self, number: usize, round: usize) -> Option<ByeKind> {
        self.announced.get(&(number, round)).copied()
    }

    pub(super) fn format(&self) -> Format {
        let named = self
            .system
            .as_ref()
            .map_or(&self.description, |(_, system)| system)
            .replace([' ', '-', '_'], "");
        if named.contains("ROUNDROBIN") || named.contains("BERGER") {
            Format::RoundRobin
        } else {
            Format::Swiss
        }
    }

    pub(super) fn is_baku(&self) -> bool {
        self.system
            .as_ref()
            .is_some_and(|(_, system)| system.ends_with("_BAKU"))
    }

    pub(super) fn require_dutch(&self) -> Result<(), FormatError> {
        let is_ours = |system: &str| {
            matches!(
                system.trim_end_matches("_BAKU"),
                "FIDE_DUTCH" | "FIDE_DUTCH_2025" | "FIDE_DUTCH_2026"
            )
        };
        match self.system.as_ref().filter(|(_, system)| !is_ours(system)) {
            Some((line, system)) => Err(FormatError::Line(
                *line,
                format!("`{system:.40}` is not supported; only FIDE_DUTCH_2025 is"),
            )),
            None => Ok(()),
        }
    }
}

fn date(text: &str) -> Option<NaiveDate> {
    let read = |layout| {
        NaiveDate::parse_from_str(&text.replace(' ', ""), layout)
            .ok()
            .filter(|date| chrono::Datelike::year(date) >= 1800)
    };
    ["%Y/%m/%d", "%Y-%m-%d", "%Y.%m.%d", "%d.%m.%Y"]
        .into_iter()
        .find_map(read)
}
