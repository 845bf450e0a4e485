//! Games in our own notation: `name: value` lines, then actions. `#` starts a comment.

use super::FormatError;
use crate::rules::{Action, OpeningRule, Point, RecordKind, Seat, Wins};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Header {
    pub opening_rule: Option<OpeningRule>,
    pub wins: Option<Wins>,
    pub kind: Option<RecordKind>,
    pub black: Option<Seat>,
    pub complete: Option<bool>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Written {
    /// Where its actions start.
    pub line: usize,
    pub header: Header,
    pub actions: Vec<String>,
}

/// A game ends at a blank line, a header, or at a line that can only start another. A header holds for the
/// games after it until it is given again.
pub(crate) fn read(text: &str) -> Result<Vec<Written>, FormatError> {
    let (mut games, mut header, mut is_open) = (Vec::<Written>::new(), Header::default(), false);
    for (line, number) in text.lines().zip(1..) {
        is_open &= !line.trim().is_empty();
        let line = line.split('#').next().unwrap_or_default().trim();
        if header.set(line).map_err(|cause| FormatError::Line(number, cause))? {
            is_open = false;
            continue;
        }
        let actions = split(line);
        let Some(first) = actions.first() else { continue };
        match games.last_mut().filter(|game| is_open && !starts_another(game, first)) {
            Some(game) => game.actions.extend(actions),
            None => games.push(Written { line: number, header: header.clone(), actions }),
        }
        is_open = true;
    }
    if games.is_empty() { Err(FormatError::File("it holds no game".to_owned())) } else { Ok(games) }
}

/// Actions are separated by spaces, and may be numbered. Offers may have spaces after their commas.
fn split(line: &str) -> Vec<String> {
    let mut actions: Vec<String> = Vec::new();
    let is_move_number = |word: &&str| word.strip_suffix('.').is_some_and(|digits| digits.parse::<u16>().is_ok());
    for word in line.split_whitespace().filter(|word| !is_move_number(word)) {
        match actions.last_mut().filter(|last| last.contains(':') && last.ends_with([',', ':'])) {
            Some(unfinished) => unfinished.push_str(word),
            None => actions.push(word.to_owned()),
        }
    }
    actions
}

fn starts_another(game: &Written, first: &str) -> bool {
    let is_centre = |action: &str| action.parse() == Ok(Point::CENTRE);
    (is_centre(first) || matches!(first.parse(), Ok(Action::Strike(_))))
        && game.actions.iter().any(|action| is_centre(action))
}

impl Header {
    /// Whether the line is a header.
    fn set(&mut self, line: &str) -> Result<bool, String> {
        fn parsed<T: std::str::FromStr>(value: &str, expected: &str) -> Result<Option<T>, String> {
            value.to_lowercase().parse().map(Some).map_err(|_| format!("`{value:.60}` is not {expected}"))
        }
        let Some((name, value)) = line.split_once(':') else { return Ok(false) };
        let value = value.trim();
        match name.trim().to_lowercase().as_str() {
            "opening_rule" | "rule" => self.opening_rule = parsed(value, "an opening rule, such as soosorv-8")?,
            "wins" => self.wins = parsed(value, "automatic or claimed")?,
            "kind" => self.kind = parsed(value, "full, stones_only or irregular")?,
            "black" => self.black = parsed(value, "a seat: first or second")?,
            "complete" => self.complete = parsed(value, "true or false")?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}
