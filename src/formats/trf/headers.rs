//! The records other than players'. One that would change a pairing is obeyed or refused, never
//! skipped.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use chrono::{Datelike, NaiveDate};

use super::About;
use super::line::{Line, parse_points};
use crate::formats::FormatError;
use crate::tournament::{ByeKind, Format, Points, Scoring};

const DUTCH_SYSTEMS: [&str; 3] = ["FIDE_DUTCH", "FIDE_DUTCH_2025", "FIDE_DUTCH_2026"];
const DATE_LAYOUTS: [&str; 4] = ["%Y/%m/%d", "%Y-%m-%d", "%Y.%m.%d", "%d.%m.%Y"];

/// Players are known here by their start numbers.
#[derive(Default)]
pub(super) struct Headers {
    pub about: About,
    pub total_rounds: Option<usize>,
    pub top_seed_opens: Option<bool>,
    /// Whether the order of the lines seeds the players, and not their start numbers.
    pub ranks_by_file_order: bool,
    pub scoring: Scoring,
    pub kept_apart: Vec<KeptApart>,
    pub absent_next_round: Vec<usize>,
    /// By start number and round, the byes that were asked for.
    pub announced: HashMap<(usize, usize), ByeKind>,
    /// By start number and round, the kinds of bye that the standard has no letter for.
    pub exact_byes: HashMap<(usize, usize), ByeKind>,
    pub withdrawn: Vec<usize>,
    pub bonuses: Vec<Bonus>,
    /// The kind of event in free words, in capitals. It counts only if no system is named.
    description: String,
    system: Option<System>,
    /// Headers may come before the players, so these are checked at the end.
    mentions: Vec<Mention>,
}

/// Players of whom no two may meet in those rounds.
pub(super) struct KeptApart {
    pub rounds: RangeInclusive<usize>,
    pub start_numbers: Vec<usize>,
}

/// Virtual points, which accelerate the pairing.
pub(super) struct Bonus {
    pub rounds: RangeInclusive<usize>,
    pub start_numbers: RangeInclusive<usize>,
    pub points: Points,
}

/// The pairing system that a line names.
struct System {
    line: usize,
    /// In capitals.
    name: String,
}

/// A start number in a header.
struct Mention {
    line: usize,
    start_number: usize,
}

impl Headers {
    pub(super) fn read(&mut self, line: &Line) -> Result<(), FormatError> {
        let code = line.code();
        let rest = line.rest();
        match code.as_str() {
            "012" => self.about.name = rest,
            "022" => self.about.location = rest,
            "042" => self.about.start_date = parse_date(&rest),
            "052" => self.about.end_date = parse_date(&rest),
            "092" => self.description = rest.to_uppercase(),
            "142" | "XXR" => self.read_total_rounds(line)?,
            "152" | "XXC" => self.read_lot(line)?,
            "162" | "XXS" => self.read_point_values(line)?,
            "BBW" | "BBD" | "BBL" | "BBZ" | "BBF" | "BBU" => {
                self.set_point_value(line, &code, &rest)?
            }
            "192" => {
                self.system = Some(System {
                    line: line.number,
                    name: rest.to_uppercase(),
                });
            }
            "240" => self.read_announced_byes(line)?,
            "XXZ" => {
                let absent = self.start_numbers(line, 4)?;
                self.absent_next_round.extend(absent);
            }
            "250" => self.read_bonus_of_group(line)?,
            "XXA" => self.read_bonuses_of_player(line)?,
            "260" => self.keep_apart(line, rounds_kept_apart(line)?, 13)?,
            "XXP" => self.keep_apart(line, 1..=usize::MAX, 4)?,
            "299" => return Err(line.fault("point adjustments (299) are not supported")),
            "300" | "310" | "320" | "330" | "352" | "362" => {
                return Err(line.fault(format!("team events ({code}) are not supported")));
            }
            // These three records are our own.
            "XTR" => self.about.opening_rule = rest.parse().ok(),
            "XTW" => self.withdrawn = self.start_numbers(line, 4)?,
            "XTB" => self.read_exact_byes(line)?,
            _ => {}
        }
        Ok(())
    }

    /// The start numbers from that column on, which are noted for [`Self::check`].
    fn start_numbers(&mut self, line: &Line, column: usize) -> Result<Vec<usize>, FormatError> {
        let start_numbers = line.start_numbers_from(column)?;
        for &start_number in &start_numbers {
            self.mentions.push(Mention {
                line: line.number,
                start_number,
            });
        }
        Ok(start_numbers)
    }

    fn read_total_rounds(&mut self, line: &Line) -> Result<(), FormatError> {
        let rounds = line.integer(4..=line.last_column(), "the number of rounds")?;
        self.total_rounds = (1..=999).contains(&rounds).then_some(rounds);
        Ok(())
    }

    fn read_lot(&mut self, line: &Line) -> Result<(), FormatError> {
        for word in line.rest().split_whitespace() {
            match word.to_lowercase().as_str() {
                "w" | "white1" => self.top_seed_opens = Some(true),
                "b" | "black1" => self.top_seed_opens = Some(false),
                "rank" => self.ranks_by_file_order = true,
                _ => {
                    let cause = format!("`{word:.40}` is not an initial colour; write W or B");
                    return Err(line.fault(cause));
                }
            }
        }
        Ok(())
    }

    /// Reads pairs such as `W 3.0` or `D=1`.
    fn read_point_values(&mut self, line: &Line) -> Result<(), FormatError> {
        let rest = line.rest();
        let mut words = rest.split([' ', '=']).filter(|word| !word.is_empty());
        while let Some(name) = words.next() {
            let value = words.next().unwrap_or_default();
            self.set_point_value(line, name, value)?;
        }
        Ok(())
    }

    fn set_point_value(&mut self, line: &Line, name: &str, value: &str) -> Result<(), FormatError> {
        let value = match parse_points(value) {
            Some(points) if f64::from(points) <= 100.0 => points,
            _ => return Err(line.fault(format!("`{name:.10}` needs a number of points up to 100"))),
        };
        match name.to_uppercase().as_str() {
            "W" | "BBW" => self.scoring.win = value,
            "D" | "BBD" => self.scoring.draw = value,
            "L" | "BBL" => self.scoring.loss = value,
            "P" | "BBU" | "PAB" => self.scoring.pairing_bye = Some(value),
            // These are absences and forfeits, which are always worth nothing.
            "Z" | "A" | "BBZ" | "BBF" | "ZPB" | "FL" if value == Points::ZERO => {}
            _ => {
                return Err(line.fault(format!(
                    "`{name:.10}` cannot be worth {value}: only a win, a draw, a loss and the \
                     pairing bye have values of their own"
                )));
            }
        }
        Ok(())
    }

    fn read_announced_byes(&mut self, line: &Line) -> Result<(), FormatError> {
        let kind = match line.text(5..=5).as_str() {
            "F" | "f" => ByeKind::Full,
            "H" | "h" => ByeKind::Half,
            "Z" | "z" => ByeKind::Zero,
            _ => return Err(line.unexpected(5..=5, "F, H or Z")),
        };
        let round = line.round(7..=9)?;
        for start_number in self.start_numbers(line, 11)? {
            self.announced.insert((start_number, round), kind);
        }
        Ok(())
    }

    fn read_exact_byes(&mut self, line: &Line) -> Result<(), FormatError> {
        let Ok(kind) = line.text(9..=19).parse::<ByeKind>() else {
            return Err(line.unexpected(9..=19, "a kind of bye"));
        };
        let round = line.round(5..=7)?;
        for start_number in self.start_numbers(line, 21)? {
            self.exact_byes.insert((start_number, round), kind);
        }
        Ok(())
    }

    fn read_bonus_of_group(&mut self, line: &Line) -> Result<(), FormatError> {
        let rounds = line.round(15..=17)?..=line.round(19..=21)?;
        let start_numbers = line.start_number(23..=26)?..=line.start_number(28..=31)?;
        let Some(points) = line.points(10..=13)? else {
            return Err(line.unexpected(10..=13, "a number of points"));
        };
        self.bonuses.push(Bonus {
            rounds,
            start_numbers,
            points,
        });
        Ok(())
    }

    /// The line has five columns for each round.
    fn read_bonuses_of_player(&mut self, line: &Line) -> Result<(), FormatError> {
        let start_number = line.start_number(5..=8)?;
        for (column, round) in (10..=line.last_column()).step_by(5).zip(1..) {
            self.bonuses.push(Bonus {
                rounds: round..=round,
                start_numbers: start_number..=start_number,
                points: line.points(column..=column + 3)?.unwrap_or_default(),
            });
        }
        Ok(())
    }

    fn keep_apart(
        &mut self,
        line: &Line,
        rounds: RangeInclusive<usize>,
        first_column: usize,
    ) -> Result<(), FormatError> {
        let start_numbers = self.start_numbers(line, first_column)?;
        self.kept_apart.push(KeptApart {
            rounds,
            start_numbers,
        });
        Ok(())
    }

    /// Checks what can be known only once the whole file is read.
    pub(super) fn check(&self, is_player: impl Fn(usize) -> bool) -> Result<(), FormatError> {
        for &Mention { line, start_number } in &self.mentions {
            if !is_player(start_number) {
                let cause = format!("no player has start number {start_number}");
                return Err(FormatError::Line(line, cause));
            }
        }
        if !self.scoring.is_sound() {
            let cause =
                "its point values make no sense: a win must pay the most, and a loss the least";
            return Err(FormatError::File(cause.to_owned()));
        }
        Ok(())
    }

    pub(super) fn format(&self) -> Format {
        let name = match &self.system {
            Some(system) => &system.name,
            None => &self.description,
        };
        let name = name.replace([' ', '-', '_'], "");
        if name.contains("ROUNDROBIN") || name.contains("BERGER") {
            Format::RoundRobin
        } else {
            Format::Swiss
        }
    }

    /// Whether the file names Baku acceleration and leaves its virtual points to be worked out.
    pub(super) fn implies_baku_bonuses(&self) -> bool {
        let is_baku = self
            .system
            .as_ref()
            .is_some_and(|system| system.name.ends_with("_BAKU"));
        is_baku && self.bonuses.is_empty()
    }

    pub(super) fn require_dutch(&self) -> Result<(), FormatError> {
        if let Some(System { line, name }) = &self.system
            && !DUTCH_SYSTEMS.contains(&name.trim_end_matches("_BAKU"))
        {
            let cause = format!("`{name:.40}` is not supported; only FIDE_DUTCH_2025 is");
            return Err(FormatError::Line(*line, cause));
        }
        Ok(())
    }
}

/// The rounds of a `260` record. Without a last round, it holds to the end.
fn rounds_kept_apart(line: &Line) -> Result<RangeInclusive<usize>, FormatError> {
    let last = match line.round(9..=11)? {
        0 => usize::MAX,
        last => last,
    };
    Ok(line.round(5..=7)?..=last)
}

fn parse_date(text: &str) -> Option<NaiveDate> {
    let text = text.replace(' ', "");
    DATE_LAYOUTS
        .iter()
        .filter_map(|layout| NaiveDate::parse_from_str(&text, layout).ok())
        // A layout that starts with the year would take the day of `25.03.27` for one.
        .find(|date| date.year() >= 1800)
}
