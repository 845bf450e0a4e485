//! How a table is read: its letters, its sheet, its dates and its columns, as a preview lets someone change them.

use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use crate::formats::dates::DateOrder;
use crate::formats::roster::Outline;
use crate::model::digest;
use crate::pages::forms::Choice;
use crate::pages::people;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;

const IGNORED_COLUMN: &str = "-";

/// What its fields send.
#[derive(Deserialize)]
pub(super) struct ReadingForm {
    pub encoding: Option<String>,
    pub sheet: Option<String>,
    pub date_order: Option<DateOrder>,
    #[serde(default)]
    columns: Vec<String>,
    /// The fingerprints of what the last preview showed.
    table_seen: Option<String>,
    reading_seen: Option<String>,
}

/// `F` is what a column can hold.
pub(super) struct Reading<'a, F> {
    ui: &'a Ui,
    sent: ReadingForm,
    outline: Outline<F>,
    /// The list of columns for the service. It is `None` while they are as the headings say.
    pub columns: Option<String>,
    /// The fingerprint of the cells.
    table: String,
}

#[derive(Template)]
#[template(path = "desk/reading.html")]
pub(super) struct ReadingFields<'a, F: Display> {
    ui: &'a Ui,
    reading: &'a Reading<'a, F>,
    /// What a column can be said to hold.
    fields: Vec<Choice>,
    is_needed: bool,
    /// A workbook and a pasted text have no encoding to choose.
    has_encoding: bool,
}

impl<F: Display> HtmlSafe for ReadingFields<'_, F> {}

impl<'a, F: Display> Reading<'a, F> {
    pub(super) fn new(ui: &'a Ui, sent: ReadingForm, file: &[u8], outline: Outline<F>) -> Self {
        let table = digest(format!(
            "{} {:?} {:?}",
            digest(file),
            outline.sheet,
            outline.encoding
        ));
        let mut reading = Self {
            ui,
            sent,
            outline,
            columns: None,
            table,
        };
        let by_headings = (0..reading.outline.columns.len()).map(|column| reading.field_of(column));
        let chosen = &reading.sent.columns;
        if reading.is_of_same_table()
            && !chosen.is_empty()
            && !by_headings.eq(chosen.iter().cloned())
        {
            reading.columns = Some(chosen.join(","));
        }
        reading
    }

    /// Choices that were made for another table would fall on the wrong rows and columns.
    pub(super) fn is_of_same_table(&self) -> bool {
        self.sent.table_seen.as_ref() == Some(&self.table)
    }

    /// Whether its sender has seen the table read in this way.
    pub(super) fn is_as_previewed(&self) -> bool {
        self.sent.reading_seen == Some(self.fingerprint())
    }

    fn fingerprint(&self) -> String {
        digest(format!(
            "{} {:?} {:?}",
            self.table, self.columns, self.sent.date_order
        ))
    }

    /// `is_needed` unfolds them. `offered` are the fields, each with the message that names it.
    pub(super) fn fields(
        &self,
        offered: impl Iterator<Item = (F, &'static str)>,
        is_needed: bool,
    ) -> ReadingFields<'_, F> {
        let mut fields = vec![Choice::new(IGNORED_COLUMN, self.ui.t("column-left-out"))];
        fields.extend(offered.map(|(field, label)| Choice::new(field, self.ui.t(label))));
        let is_chosen = self.columns.is_some()
            || self.sent.date_order.is_some()
            || self.sent.encoding.is_some();
        ReadingFields {
            ui: self.ui,
            reading: self,
            fields,
            is_needed: is_needed || is_chosen,
            has_encoding: self.outline.sheets.is_empty() && !self.is_pasted(),
        }
    }

    fn is_pasted(&self) -> bool {
        self.ui.file.is_none()
            && self
                .ui
                .form
                .get("_text")
                .is_some_and(|text| !text.trim().is_empty())
    }

    /// What the reader should check about it.
    pub(super) fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        // Unicode tells itself apart for certain, and so needs no second look.
        if let Some(encoding) = self
            .outline
            .encoding
            .filter(|name| !name.starts_with("UTF"))
        {
            remarks.push(self.ui.with("roster-read-as", "encoding", encoding));
        }
        let columns = self.outline.columns.iter().enumerate();
        let ignored = columns.filter(|(index, _)| self.field_of(*index) == IGNORED_COLUMN);
        let ignored =
            people::joined(ignored.filter_map(|(_, column)| column.samples.first().cloned()));
        if !ignored.is_empty() {
            remarks.push(self.ui.with("columns-left-out", "columns", ignored));
        }
        remarks
    }

    fn field_of(&self, column: usize) -> String {
        let chosen = match &self.columns {
            Some(list) => list.split(',').nth(column).map(str::to_owned),
            None => self.outline.columns[column]
                .field
                .as_ref()
                .map(ToString::to_string),
        };
        chosen.unwrap_or_else(|| IGNORED_COLUMN.to_owned())
    }

    fn sheets(&self) -> Vec<Choice> {
        let undecided = self.outline.sheet.is_none().then(|| Choice::new("", "–"));
        let named = self
            .outline
            .sheets
            .iter()
            .map(|name| Choice::new(name, name));
        undecided.into_iter().chain(named).collect()
    }

    const fn date_order(&self) -> &'static str {
        match self.sent.date_order {
            Some(DateOrder::DayFirst) => "day_first",
            Some(DateOrder::MonthFirst) => "month_first",
            None => "",
        }
    }
}

/// The item of a list such as `5:12,7:new` that is about that place, or nothing.
pub(super) fn item_about(place: impl Display, list: Option<&str>) -> &str {
    let start = format!("{place}:");
    let mut items = list.unwrap_or_default().split(',');
    items
        .find(|item| item.starts_with(&start))
        .unwrap_or_default()
}
