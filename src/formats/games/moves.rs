//! Move strings: solid or spaced, numbered or not, and with either lettering of the columns.

use serde::Deserialize;
use strum::EnumString;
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

/// The actions of one line. Offers may have spaces after their commas.
pub(crate) fn split(line: &str) -> Vec<String> {
    let mut actions: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        match actions
            .last_mut()
            .filter(|last| last.contains(':') && last.ends_with([',', ':']))
        {
            Some(unfinished) => unfinished.push_str(word),
            None if word.contains(':') => actions.push(without_number(word).to_owned()),
            None => {
                let parts = word
                    .split([',', ';', '，'])
                    .map(without_number)
                    .filter(|part| !part.is_empty());
                actions.extend(
                    parts.flat_map(|part| solid(part).unwrap_or_else(|| vec![part.to_owned()])),
                );
            }
        }
    }
    actions
}

fn without_number(word: &str) -> &str {
    word.split_once(['.', ')'])
        .filter(|(digits, _)| digits.parse::<u16>().is_ok())
        .map_or(word, |(_, rest)| rest)
}

/// Takes `h8i9--j10` apart.
fn solid(mut word: &str) -> Option<Vec<String>> {
    let mut moves = Vec::new();
    while !word.is_empty() {
        let length = match word.as_bytes() {
            [b'-', b'-', ..] => 2,
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', rest @ ..] => {
                2 + usize::from(rest.first().is_some_and(u8::is_ascii_digit))
            }
            _ => return None,
        };
        let (one, rest) = word.split_at(length);
        moves.push(if one == "--" { "pass" } else { one }.to_owned());
        word = rest;
    }
    Some(moves)
}

/// Brings a game to our lettering. Capitals without an I could be either, once they pass column H.
pub(super) fn reletter(
    actions: &mut [String],
    letters: Option<Letters>,
    line: usize,
) -> Result<(), FormatError> {
    let column = |point: &str| match point.as_bytes() {
        [letter, b'1'..=b'9', ..] if letter.is_ascii_alphabetic() => Some(char::from(*letter)),
        _ => None,
    };
    let columns: Vec<char> = actions
        .iter()
        .flat_map(|action| action.split([':', ',']))
        .filter_map(column)
        .collect();
    let has = |letter: char| {
        columns
            .iter()
            .any(|column| column.eq_ignore_ascii_case(&letter))
    };
    match letters {
        None if !has('i')
            && (has('p') || columns.iter().any(|column| ('J'..='O').contains(column))) =>
        {
            Err(FormatError::flaw("doubtful_letters", line))
        }
        Some(Letters::WithoutI) if has('i') => Err(FormatError::Line(
            line,
            "the game has a column I, so its letters run from a to o".to_owned(),
        )),
        Some(Letters::WithoutI) => {
            let shift = |point: &str| match column(point).map(|letter| letter.to_ascii_lowercase())
            {
                Some(letter @ 'j'..) => format!("{}{}", char::from(letter as u8 - 1), &point[1..]),
                _ => point.to_owned(),
            };
            actions.iter_mut().for_each(|action| {
                *action = action.split_inclusive([':', ',']).map(shift).collect()
            });
            Ok(())
        }
        _ => Ok(()),
    }
}
