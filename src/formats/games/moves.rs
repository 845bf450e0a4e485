//! Move strings: solid or spaced, numbered or not, and with either lettering of the columns.

use serde::Deserialize;
use strum::EnumString;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;

use crate::formats::FormatError;

/// How the columns are lettered: `a-o`, or `a-p` without I, as in older material.
#[derive(Clone, Copy, Debug, EnumString, PartialEq, Eq, Deserialize, ToSchema)]
pub(crate) enum Letters {
    #[serde(rename = "a-o")]
    #[strum(serialize = "a-o")]
    Plain,
    #[serde(rename = "a-p")]
    #[strum(serialize = "a-p")]
    WithoutI,
}

/// The actions of one line.
pub(crate) fn split(line: &str) -> Vec<String> {
    let mut actions: Vec<String> = Vec::new();
    let line = in_ascii_letters(line);
    let mut words = line.split_whitespace().peekable();
    while let Some(word) = words.next() {
        let is_before_move = words
            .peek()
            .is_some_and(|next| !next.starts_with(char::is_numeric));
        if let Some(last) = actions.last_mut()
            && is_unfinished(last)
        {
            last.push_str(word);
        } else if is_before_move && word.parse::<u16>().is_ok() {
            // A move's number may stand alone, as in `12 h8`.
        } else if word.contains(':') {
            actions.push(without_number(word).to_owned());
        } else {
            add_moves(word, &mut actions);
        }
    }
    actions
}

/// A Chinese or Japanese keyboard writes wide letters, and a Russian one has its own that look like ours.
fn in_ascii_letters(line: &str) -> String {
    const LOOK_ALIKES: [(char, char); 5] =
        [('а', 'a'), ('с', 'c'), ('е', 'e'), ('к', 'k'), ('о', 'o')];

    let mut letters = line.nfkc().peekable();
    let mut ascii = String::new();
    while let Some(letter) = letters.next() {
        let is_column = letters.peek().is_some_and(char::is_ascii_digit);
        let twin = LOOK_ALIKES
            .iter()
            .find(|(cyrillic, _)| is_column && *cyrillic == letter);
        ascii.push(twin.map_or(letter, |(_, latin)| *latin));
    }
    ascii
}

/// An action such as `offer:a1, b2` may have spaces after its colon and its commas.
fn is_unfinished(action: &str) -> bool {
    action.contains(':') && action.ends_with([',', ':'])
}

fn add_moves(word: &str, actions: &mut Vec<String>) {
    for part in word.split([',', ';', '、']).map(without_number) {
        match split_solid(part) {
            Some(moves) => actions.extend(moves),
            None => actions.push(part.to_owned()),
        }
    }
}

/// Drops a move's number, as in `12.h8` or `12)h8`.
fn without_number(word: &str) -> &str {
    match word.split_once(['.', ')']) {
        Some((digits, rest)) if digits.parse::<u16>().is_ok() => rest,
        _ => word,
    }
}

/// Takes `h8i9--j10` apart. Gives `None` if the word is anything but points and passes.
fn split_solid(mut word: &str) -> Option<Vec<String>> {
    let mut moves = Vec::new();
    while !word.is_empty() {
        let length = match word.as_bytes() {
            [b'-', b'-', ..] => 2,
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', b'0'..=b'9', ..] => 3,
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => 2,
            _ => return None,
        };
        let (first, rest) = word.split_at(length);
        let action = if first == "--" { "pass" } else { first };
        moves.push(action.to_owned());
        word = rest;
    }
    Some(moves)
}

/// Brings a game to our lettering, from a to o. `line` is where the game starts.
pub(super) fn reletter(
    actions: &mut [String],
    letters: Option<Letters>,
    line: usize,
) -> Result<(), FormatError> {
    let columns: Vec<char> = actions
        .iter()
        .flat_map(|action| action.split([':', ',']))
        .filter_map(column_of)
        .collect();
    let has_i = columns.iter().any(|column| matches!(column, 'i' | 'I'));
    // The books that skip I print capitals, so a capital past H could be in either lettering.
    let may_skip_i = columns
        .iter()
        .any(|column| matches!(column, 'J'..='P' | 'p'));

    match letters {
        None if may_skip_i && !has_i => Err(FormatError::flaw("doubtful_letters", line)),
        None | Some(Letters::Plain) => Ok(()),
        Some(Letters::WithoutI) if has_i => {
            let cause = "the game has a column I, so its letters run from a to o";
            Err(FormatError::Line(line, cause.to_owned()))
        }
        Some(Letters::WithoutI) => {
            for action in actions {
                *action = action
                    .split_inclusive([':', ','])
                    .map(close_gap_at_i)
                    .collect();
            }
            Ok(())
        }
    }
}

/// The letter of a word that looks like a point.
fn column_of(word: &str) -> Option<char> {
    match word.as_bytes() {
        [letter, b'1'..=b'9', ..] if letter.is_ascii_alphabetic() => Some(char::from(*letter)),
        _ => None,
    }
}

/// Moves a point beyond column I back by one letter.
fn close_gap_at_i(word: &str) -> String {
    match column_of(word).map(|letter| letter.to_ascii_lowercase()) {
        Some(letter @ 'j'..) => format!("{}{}", char::from(letter as u8 - 1), &word[1..]),
        _ => word.to_owned(),
    }
}
