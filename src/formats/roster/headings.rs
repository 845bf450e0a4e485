//! What a heading says that its column holds, be it a word or the question of a web form.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::columns::Field;
use crate::formats::spreadsheet::lists::heading_key as key;

/// A cell of this many bytes is a paragraph, and no heading.
const TOO_LONG_FOR_A_HEADING: usize = 200;
const BRACKETS: [char; 3] = ['(', '（', '['];

/// The lines of `headings.txt`, each with its words as [`key`] spells them.
static WORDS: LazyLock<HashMap<&str, Vec<String>>> = LazyLock::new(|| {
    let lines = include_str!("headings.txt").lines();
    lines
        .filter_map(|line| line.split_once(": "))
        .map(|(label, words)| (label, words.split(',').map(key).collect()))
        .collect()
});

static FIELDS: LazyLock<HashMap<&str, Field>> = LazyLock::new(|| {
    let mut fields = HashMap::new();
    for (label, headings) in WORDS.iter() {
        if let Ok(field) = label.parse::<Field>() {
            fields.extend(headings.iter().map(|heading| (heading.as_str(), field)));
        }
    }
    fields
});

fn words(label: &str) -> &'static [String] {
    WORDS.get(label).map_or(&[], Vec::as_slice)
}

/// Whether the line of that label lists the heading, or what it asks for.
pub(super) fn is_listed(label: &str, heading: &str) -> bool {
    words(label).contains(&key(heading)) || words(label).contains(&subject(heading))
}

pub(super) fn is_heading(cell: &str) -> bool {
    field_of(cell).is_some()
}

/// The field of a heading in either form.
pub(super) fn field_of(heading: &str) -> Option<Field> {
    named_by(heading).or_else(|| asked_for_by(heading))
}

/// The field of a heading such as `Name`, `Name (Latin)` or `姓名 / Name`.
pub(super) fn named_by(heading: &str) -> Option<Field> {
    read(heading, key, &['(', '（', '[', '/', '\n'])
}

/// The field of a heading such as `2. What is your full name?` or `Name - First`.
pub(super) fn asked_for_by(heading: &str) -> Option<Field> {
    read(heading, subject, &['(', '（', '[', '/', '\n', '?', '？']).or_else(|| {
        let (name, part) = heading.split_once([':', '-', '–'])?;
        let is_name = FIELDS.get(subject(name).as_str()) == Some(&Field::Name);
        part_of_name(part).filter(|_| is_name)
    })
}

/// Looks up the whole heading, or else what stands before a remark.
fn read(heading: &str, spell: fn(&str) -> String, remark_starts: &[char]) -> Option<Field> {
    if heading.len() >= TOO_LONG_FOR_A_HEADING {
        return None;
    }
    if let Some(field) = FIELDS.get(spell(heading).as_str()) {
        return Some(*field);
    }

    let (name, remark) = heading.split_once(remark_starts)?;
    let field = *FIELDS.get(spell(name).as_str())?;
    let remark_key = key(remark);
    if words("native_remark").contains(&remark_key) {
        return Some(Field::NativeName);
    }
    let is_name = matches!(field, Field::Name | Field::FamilyName | Field::GivenName);
    if is_name && words("other_part_of_name").contains(&remark_key) {
        return None;
    }
    if field == Field::Name && heading[name.len()..].starts_with(BRACKETS) {
        return part_of_name(remark).or(Some(field));
    }
    Some(field)
}

fn part_of_name(remark: &str) -> Option<Field> {
    let field = *FIELDS.get(key(remark).as_str())?;
    matches!(field, Field::FamilyName | Field::GivenName).then_some(field)
}

/// The key of what a question asks for.
fn subject(question: &str) -> String {
    let unnumbered = question.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let question = unnumbered
        .strip_prefix(['.', ')', '、', '．'])
        .unwrap_or(question);
    let key = key(question);

    let mut subject = key.as_str();
    while !FIELDS.contains_key(subject) {
        let starts = words("start_of_question").iter();
        let ends = words("end_of_question").iter();
        let shorter = starts
            .filter_map(|start| subject.strip_prefix(start.as_str()))
            .chain(ends.filter_map(|end| subject.strip_suffix(end.as_str())));
        match shorter.min_by_key(|rest| rest.len()) {
            Some(rest) => subject = rest,
            None => break,
        }
    }
    subject.to_owned()
}
