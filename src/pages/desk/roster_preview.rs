//! A roster's preview: what would become of each row, and the choices that change it.

use askama::Template;
use askama::filters::HtmlSafe;
use strum::VariantArray;

use crate::model::message::Argument;
use crate::model::{Eligibility, Message};
use crate::pages::forms::{Choice, plainly};
use crate::pages::people;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::service::files::rosters::RosterOptions;
use crate::service::files::rosters::preview::{
    DateOrder, Fate, Field, Outline, PreviewedRow, RosterPreview,
};

pub(super) const IGNORED_COLUMN: &str = "-";
/// The rows that need no choice are only a sample beyond this many.
const MOST_PLAIN_ROWS: usize = 300;

#[derive(Template)]
#[template(path = "desk/roster_preview.html")]
pub(super) struct Preview<'a> {
    pub ui: &'a Ui,
    pub limits: Eligibility,
    /// In Base64. A pasted text stays in its own field.
    pub carried_file: Option<String>,
    /// The fingerprints of the cells, and of how they are read.
    pub table: String,
    pub reading: String,
    pub options: RosterOptions,
    pub outline: Outline,
    pub found: RosterPreview,
}

impl HtmlSafe for Preview<'_> {}

/// How many rows have one fate.
struct Tally {
    label: String,
    count: usize,
    class: &'static str,
}

fn stands_in_the_way(row: &PreviewedRow) -> bool {
    matches!(row.fate, Fate::Refused(_) | Fate::NotEligible)
}

pub(super) fn is_ready(preview: &RosterPreview) -> bool {
    preview.obstacle.is_none() && !preview.rows.iter().any(stands_in_the_way)
}

const fn word_for(fate: &Fate) -> &'static str {
    match fate {
        Fate::New => "new",
        Fate::Known => "known",
        Fate::AlreadyEntered => "entered",
        Fate::NotEligible => "not_eligible",
        Fate::Skipped => "skipped",
        Fate::Refused(_) => "refused",
    }
}

impl Preview<'_> {
    fn is_ready(&self) -> bool {
        is_ready(&self.found)
    }

    fn obstacle(&self) -> Option<String> {
        let obstacle = self.found.obstacle.clone()?;
        Some(self.say(obstacle))
    }

    fn tallies(&self) -> Vec<Tally> {
        let mut tallies: Vec<Tally> = Vec::new();
        for row in &self.found.rows {
            let label = self.fate_in_words(row);
            match tallies.iter_mut().find(|tally| tally.label == label) {
                Some(tally) => tally.count += 1,
                None => tallies.push(Tally {
                    label,
                    count: 1,
                    class: self.class_of(row),
                }),
            }
        }
        tallies
    }

    /// Those that need a choice come first.
    fn rows(&self) -> Vec<&PreviewedRow> {
        let rows = self.found.rows.iter();
        let (mut listed, plain): (Vec<_>, Vec<_>) = rows.partition(|row| row.needs_choice);
        for (index, row) in plain.into_iter().enumerate() {
            if index < MOST_PLAIN_ROWS || !self.chosen_for(row).is_empty() {
                listed.push(row);
            }
        }
        listed
    }

    fn unlisted_rows(&self) -> usize {
        self.found.rows.len() - self.rows().len()
    }

    fn fate_in_words(&self, row: &PreviewedRow) -> String {
        self.ui.name_of("fate", word_for(&row.fate))
    }

    fn class_of(&self, row: &PreviewedRow) -> &'static str {
        if stands_in_the_way(row) { "alert" } else { "" }
    }

    fn cause(&self, row: &PreviewedRow) -> Option<String> {
        match &row.fate {
            Fate::Refused(cause) => Some(self.say(cause.clone())),
            _ => None,
        }
    }

    fn name(&self, row: &PreviewedRow) -> String {
        row.details
            .as_ref()
            .map(people::name_of)
            .unwrap_or_default()
    }

    fn summary(&self, row: &PreviewedRow) -> String {
        let details = row.details.clone().unwrap_or_default();
        let birth = match details.birth_date {
            Some(date) => date.to_text(),
            None => details.birth_year.to_text(),
        };
        people::joined([row.team.to_text(), people::summary(&details), birth])
    }

    /// It is empty for a row that leaves nothing to choose.
    fn choices_for(&self, row: &PreviewedRow) -> Vec<Choice> {
        if !row.needs_choice && row.candidates.is_empty() {
            return Vec::new();
        }
        let choice = |answer: &str, label| Choice::new(format!("{}:{answer}", row.number), label);
        let mut choices = Vec::new();
        if row.needs_choice {
            choices.push(Choice::new("", self.ui.t("row-choose")));
        }
        for known in &row.candidates {
            let label = people::name_and_summary(&known.details);
            choices.push(if row.needs_choice {
                choice(&known.id.to_string(), label)
            } else {
                Choice::new("", label)
            });
        }
        if row.details.is_some() {
            choices.push(choice("new", self.ui.t("someone-new")));
        }
        choices.push(choice("skip", self.ui.t("row-leave-out")));
        choices
    }

    fn chosen_for(&self, row: &PreviewedRow) -> &str {
        let start = format!("{}:", row.number);
        let mut chosen = self.options.rows.as_deref().unwrap_or_default().split(',');
        chosen
            .find(|choice| choice.starts_with(&start))
            .unwrap_or_default()
    }

    fn unfolds_reading(&self) -> bool {
        self.found.rows.is_empty()
            || self.has_doubtful_dates()
            || self.options.columns.is_some()
            || self.options.date_order.is_some()
            || !self.encoding().is_empty()
    }

    fn has_doubtful_dates(&self) -> bool {
        self.found.rows.iter().any(|row| match &row.fate {
            Fate::Refused(cause) => cause.id == "flaw-ambiguous_date",
            _ => false,
        })
    }

    /// A workbook and a pasted text have no encoding to choose.
    fn has_encoding(&self) -> bool {
        self.carried_file.is_some() && self.outline.sheets.is_empty()
    }

    fn encoding(&self) -> &str {
        let named = self.options.encoding.as_deref();
        named.filter(|_| self.has_encoding()).unwrap_or_default()
    }

    /// Unicode tells itself apart for certain, and so needs no second look.
    fn guessed_encoding(&self) -> Option<String> {
        let found = self.outline.encoding.as_ref().map(ToString::to_string);
        found.filter(|name| self.has_encoding() && !name.starts_with("UTF"))
    }

    fn sheets(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if self.outline.sheet.is_none() {
            choices.push(Choice::new("", "–"));
        }
        choices.extend(
            self.outline
                .sheets
                .iter()
                .map(|name| Choice::new(name, name)),
        );
        choices
    }

    fn date_order(&self) -> &'static str {
        match self.options.date_order {
            Some(DateOrder::DayFirst) => "day_first",
            Some(DateOrder::MonthFirst) => "month_first",
            None => "",
        }
    }

    fn fields(&self) -> Vec<Choice> {
        let mut choices = vec![Choice::new(IGNORED_COLUMN, self.ui.t("column-left-out"))];
        for field in Field::VARIANTS {
            choices.push(Choice::new(field, self.ui.t(label_of(*field))));
        }
        choices
    }

    fn field_of(&self, column: usize) -> String {
        let chosen = match &self.options.columns {
            Some(list) => list.split(',').nth(column).map(str::to_owned),
            None => self.outline.columns[column]
                .field
                .map(|field| field.to_string()),
        };
        chosen.unwrap_or_else(|| IGNORED_COLUMN.to_owned())
    }

    /// The columns that hold something and are not read, each by its first cell.
    fn ignored_columns(&self) -> String {
        let columns = self.outline.columns.iter().enumerate();
        let ignored = columns.filter(|(index, _)| self.field_of(*index) == IGNORED_COLUMN);
        people::joined(ignored.filter_map(|(_, column)| column.samples.first().cloned()))
    }

    fn limits_in_words(&self) -> String {
        people::limits_in_words(self.ui, self.limits)
    }

    fn say(&self, message: Message) -> String {
        self.ui.say(&plainly(self.reworded(message)))
    }

    /// A message that names the options of the API has a twin that points to this page's choices.
    fn reworded(&self, mut message: Message) -> Message {
        if message.id == "fault" {
            return self.labelled_for_people(message);
        }
        let twin = format!("preview-{}", message.id);
        if self.ui.language.has_message(&twin) {
            message.id = twin.into();
        }
        for (_, argument) in &mut message.arguments {
            self.reword_within(argument);
        }
        message
    }

    fn reword_within(&self, argument: &mut Argument) {
        match argument {
            Argument::Message(part) => *part = self.reworded(part.clone()),
            Argument::List(items, _) => items.iter_mut().for_each(|item| self.reword_within(item)),
            Argument::Text(_) | Argument::Number(_) => {}
        }
    }

    /// Puts a label in place of the name of a field, or leaves the cause alone if there is none.
    fn labelled_for_people(&self, fault: Message) -> Message {
        let [(_, Argument::Text(field)), (_, Argument::Message(cause))] = &fault.arguments[..]
        else {
            return fault;
        };
        // A fault of a team carries the team's name already.
        match self.ui.known_label(field).filter(|_| cause.id != "fault") {
            Some(label) => Message::new("fault")
                .text("field", label)
                .part("cause", cause.clone()),
            None => cause.clone(),
        }
    }
}

const fn label_of(field: Field) -> &'static str {
    match field {
        Field::Name => "whole-name",
        Field::FamilyName => "family-name",
        Field::GivenName => "given-name",
        Field::NativeName => "native-name",
        Field::ExternalId => "external-id",
        Field::Country => "column-country",
        Field::Club => "column-club",
        Field::Team => "team",
        Field::Rating => "column-rating",
        Field::Rank => "grade",
        Field::Gender => "gender",
        Field::Birth => "date-or-year-of-birth",
        Field::Email => "email",
        Field::Phone => "phone",
    }
}
