//! What every kind of list has around its rows: other sheets, titles, headings and remarks.

use unicode_normalization::UnicodeNormalization;

use super::Worksheet;
use crate::formats::FormatError;

/// How far down the headings may stand.
pub(in crate::formats) const MOST_TITLE_ROWS: usize = 50;
const WORDS_FOR_TOTAL: [&str; 10] = [
    "total",
    "totals",
    "итого",
    "всего",
    "合计",
    "合計",
    "总计",
    "합계",
    "총계",
    "kokku",
];
const SECTION_TITLES: [&str; 14] = [
    "men",
    "women",
    "boys",
    "girls",
    "мужчины",
    "женщины",
    "男子",
    "女子",
    "男子组",
    "女子组",
    "남자부",
    "여자부",
    "mehed",
    "naised",
];
const COLONS: [char; 2] = [':', '：'];

/// The sheet of that name or, without a name, the only one that looks like a list. `None` if all
/// are empty.
pub(in crate::formats) fn choose_sheet(
    mut sheets: Vec<Worksheet>,
    name: Option<&str>,
    has_headings: fn(&Worksheet) -> bool,
) -> Result<Option<Worksheet>, FormatError> {
    // A text has one sheet, without a name to choose it by.
    let are_named = sheets.iter().any(|sheet| !sheet.name.is_empty());
    if let Some(name) = name.filter(|_| are_named) {
        let wanted = name.trim().to_lowercase();
        let index = sheets
            .iter()
            .position(|sheet| sheet.name.trim().to_lowercase() == wanted)
            .ok_or_else(|| which_sheet(&sheets))?;
        return Ok(Some(sheets.swap_remove(index)));
    }

    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.len() > 1 && sheets.iter().any(has_headings) {
        sheets.retain(has_headings);
    }
    if sheets.len() > 1 {
        return Err(which_sheet(&sheets));
    }
    Ok(sheets.pop())
}

fn which_sheet(sheets: &[Worksheet]) -> FormatError {
    let names: Vec<&str> = sheets.iter().map(|sheet| sheet.name.as_str()).collect();
    FormatError::flaw("which_sheet", names.join(", "))
}

/// A heading without the case, spaces and punctuation in which its spellings differ.
pub(in crate::formats) fn heading_key(heading: &str) -> String {
    heading
        .nfkc()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .take(60)
        .collect()
}

/// Whether the row is a total, or a line of its own such as `Women` or `Arbiter: Tamm`.
pub(in crate::formats) fn is_remark(cells: &[String]) -> bool {
    let mut filled = filled(cells);
    let first = filled.next().unwrap_or_default().trim().to_lowercase();
    let label = first.split(COLONS).next().unwrap_or_default().trim();
    if WORDS_FOR_TOTAL.contains(&label) {
        return true;
    }
    let is_alone = filled.next().is_none();
    let is_labelled = first.contains(COLONS) && !super::cells::is_error(&first);
    is_alone && (is_labelled || SECTION_TITLES.contains(&first.as_str()))
}

pub(in crate::formats) fn filled(cells: &[String]) -> impl Iterator<Item = &str> {
    cells
        .iter()
        .map(String::as_str)
        .filter(|cell| !cell.is_empty())
}
