//! The cards that hold a list with several fields in a row: categories, and who is kept apart.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Card, TypedMoney};
use crate::event::Progress;
use crate::model::{Bond, Category, EntryId, Error, Gender, KeepApart, Result, Settings};

/// The service counts the rows that it is given. The form also has blank and removed ones.
fn at_rows_of_the_form(error: Error, list: &str, rows: &[usize]) -> Error {
    error.map_faults(|fault| {
        let moved = rows.iter().enumerate().find_map(|(given, row)| {
            let rest = fault.field.strip_prefix(&format!("{list}[{given}]"))?;
            Some(format!("{list}[{row}]{rest}"))
        });
        if let Some(field) = moved {
            fault.field = field;
        }
    })
}

#[derive(Deserialize)]
pub(super) struct Categories {
    #[serde(default)]
    categories: BTreeMap<usize, CategoryRow>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CategoryRow {
    name: String,
    shown_name: String,
    born_from: Option<i32>,
    born_to: Option<i32>,
    gender: Option<Gender>,
    /// Between commas.
    ranks: String,
    label: Option<String>,
    fee: Option<TypedMoney>,
    remove: bool,
}

impl Categories {
    fn kept(&self) -> impl Iterator<Item = (&usize, &CategoryRow)> {
        self.categories.iter().filter(|(_, row)| !row.remove)
    }
}

impl Card for Categories {
    const TITLE: &str = "categories";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        // Prizes have a page of their own. A row finds its category by the name that it showed.
        let prizes_of = |row: &CategoryRow| {
            let shown = settings
                .categories
                .iter()
                .find(|saved| saved.name == row.shown_name);
            shown.map(|saved| saved.prizes.clone()).unwrap_or_default()
        };
        let category = |row: &CategoryRow| Category {
            name: row.name.clone(),
            born_from: row.born_from,
            born_to: row.born_to,
            gender: row.gender,
            ranks: row
                .ranks
                .split([',', '，', '、'])
                .map(|rank| rank.trim().to_owned())
                .filter(|rank| !rank.is_empty())
                .collect(),
            label: row.label.clone(),
            fee: row.fee.map(|typed| typed.0),
            prizes: prizes_of(row),
        };
        settings.categories = self.kept().map(|(_, row)| category(row)).collect();
        Ok(())
    }

    fn place_faults(&self, error: Error) -> Error {
        let rows: Vec<usize> = self.kept().map(|(number, _)| *number).collect();
        at_rows_of_the_form(error, "categories", &rows)
    }
}

#[derive(Deserialize)]
pub(super) struct KeptApart {
    #[serde(default)]
    keep_apart: BTreeMap<usize, KeepApartRow>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct KeepApartRow {
    by: Option<Bond>,
    entry_ids: Vec<EntryId>,
    from_round: Option<i32>,
    to_round: Option<i32>,
    remove: bool,
}

impl KeepApartRow {
    /// `None` for a row that is removed, or for the spare one if it is not used.
    fn rule(&self) -> Option<KeepApart> {
        let by = self.by.filter(|_| !self.remove)?;
        Some(KeepApart {
            by,
            entry_ids: match by {
                Bond::Entries => self.entry_ids.clone(),
                Bond::Club | Bond::Country => Vec::new(),
            },
            from_round: self.from_round,
            to_round: self.to_round,
        })
    }
}

impl Card for KeptApart {
    const TITLE: &str = "keep-apart";

    fn write(&self, settings: &mut Settings, _: &Progress) -> Result<()> {
        settings.keep_apart = self
            .keep_apart
            .values()
            .filter_map(KeepApartRow::rule)
            .collect();
        Ok(())
    }

    fn place_faults(&self, error: Error) -> Error {
        let kept = self
            .keep_apart
            .iter()
            .filter(|(_, row)| row.rule().is_some());
        let rows: Vec<usize> = kept.map(|(number, _)| *number).collect();
        at_rows_of_the_form(error, "keep_apart", &rows)
    }
}
