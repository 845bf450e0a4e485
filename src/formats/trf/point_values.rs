//! The records that say what a result is worth: `162`, JaVaFo's `XXS`, and bbpPairings' `BBW` and its like.

use std::collections::BTreeMap;

use super::line::{Line, parse_points};
use crate::formats::FormatError;
use crate::tournament::{Points, Scoring};

/// The last value of each code, which is in capitals and in JaVaFo's spelling if it has one.
#[derive(Default)]
pub(super) struct PointValues(BTreeMap<String, Stated>);

#[derive(Clone, Copy)]
struct Stated {
    line: usize,
    points: Points,
}

impl PointValues {
    /// Reads pairs such as `W 3.0`, `D=1` or `W10.0`.
    pub(super) fn read_pairs(&mut self, line: &Line) -> Result<(), FormatError> {
        let rest = line.rest();
        let mut words = rest
            .split(|sign: char| sign.is_whitespace() || sign == '=')
            .filter(|word| !word.is_empty());
        while let Some(word) = words.next() {
            let (code, value) = match word.find(|sign: char| sign.is_ascii_digit()) {
                Some(start) if start > 0 => word.split_at(start),
                _ => (word, words.next().unwrap_or_default()),
            };
            self.set(line, code, value)?;
        }
        Ok(())
    }

    pub(super) fn set(&mut self, line: &Line, code: &str, value: &str) -> Result<(), FormatError> {
        let points = match parse_points(value) {
            Some(points) if f64::from(points) <= 100.0 => points,
            _ => return Err(line.fault(format!("`{code:.10}` needs a number of points up to 100"))),
        };
        let code = code.to_uppercase();
        let code = match code.as_str() {
            "BBW" => "W",
            "BBD" => "D",
            "BBL" => "L",
            "BBU" | "P" => "PAB",
            other => other,
        };
        let line = line.number;
        self.0.insert(code.to_owned(), Stated { line, points });
        Ok(())
    }

    /// Refuses a value that an event cannot pay.
    pub(super) fn scoring(&self) -> Result<Scoring, FormatError> {
        let usual = Scoring::default();
        let scoring = Scoring {
            win: self.for_either_seat("W", usual.win)?,
            draw: self.for_either_seat("D", usual.draw)?,
            loss: self.for_either_seat("L", usual.loss)?,
            pairing_bye: self.0.get("PAB").map(|stated| stated.points),
        };

        for (code, &Stated { line, points }) in &self.0 {
            let (paid, rule) = match code.as_str() {
                "W" | "WW" | "BW" | "D" | "WD" | "BD" | "L" | "WL" | "BL" | "PAB" => continue,
                "FW" | "FPB" => (scoring.win, "a forfeit win and a full-point bye pay a win"),
                "HPB" | "X" => (
                    scoring.draw,
                    "a half-point bye and an open game count as a draw",
                ),
                "Z" | "A" | "BBZ" | "BBF" | "ZPB" | "FL" => {
                    (Points::ZERO, "an absence and a forfeit loss pay nothing")
                }
                _ => {
                    let cause = format!("`{code:.10}` is no result; write W, D, L or P");
                    return Err(FormatError::Line(line, cause));
                }
            };
            if points != paid {
                let cause = format!("`{code}` cannot be worth {points}, since {rule}");
                return Err(FormatError::Line(line, cause));
            }
        }

        if !scoring.is_sound() {
            let cause =
                "its point values make no sense: a win must pay the most, and a loss the least";
            return Err(FormatError::File(cause.to_owned()));
        }
        Ok(scoring)
    }

    /// JaVaFo has a code for each colour, such as `WD` and `BD`, beside the one for both.
    fn for_either_seat(&self, code: &str, usual: Points) -> Result<Points, FormatError> {
        let for_both = self.0.get(code).map_or(usual, |stated| stated.points);
        let white = self.0.get(&format!("W{code}"));
        let black = self.0.get(&format!("B{code}"));
        let Some(stated) = white.or(black) else {
            return Ok(for_both);
        };
        let paid = |stated: Option<&Stated>| stated.map_or(for_both, |stated| stated.points);
        if paid(white) != paid(black) {
            let cause =
                format!("`W{code}` and `B{code}` must be the same, since both seats score alike");
            return Err(FormatError::Line(stated.line, cause));
        }
        Ok(stated.points)
    }
}
