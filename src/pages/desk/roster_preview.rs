//! A roster's preview: what would become of each row, and the choices that change it.

use askama::Template;
use askama::filters::HtmlSafe;
use strum::VariantArray;

use super::preview_words::say_in_a_preview;
use super::reading::{Reading, ReadingFields, item_about};
use crate::model::{Eligibility, Message};
use crate::pages::forms::Choice;
use crate::pages::people;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::service::files::rosters::RosterOptions;
use crate::service::files::rosters::preview::{
    Fate, Field, Payment, PreviewedRow, RosterPreview, Section,
};

/// The rows that need no choice are only a sample beyond this many.
const MOST_PLAIN_ROWS: usize = 300;

#[derive(Template)]
#[template(path = "desk/roster_preview.html")]
pub(super) struct Preview<'a> {
    pub ui: &'a Ui,
    pub limits: Eligibility,
    /// In Base64. A pasted text stays in its own field.
    pub carried_file: Option<String>,
    pub reading: Reading<'a, Field>,
    pub options: RosterOptions,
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
    matches!(row.fate, Fate::Refused(_) | Fate::NotEligible) || needs_section(row)
}

const fn needs_section(row: &PreviewedRow) -> bool {
    matches!(row.fate, Fate::Unsorted(_) | Fate::NoSuchSection(_))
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
        Fate::Unsorted(fits) if fits.is_empty() => "fits_none",
        Fate::Unsorted(_) => "fits_several",
        Fate::NoSuchSection(_) => "no_such_section",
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

    /// Those that need a choice come first, and then those that differ from the register.
    fn rows(&self) -> Vec<&PreviewedRow> {
        let rows = self.found.rows.iter();
        let (mut listed, mut plain): (Vec<_>, Vec<_>) =
            rows.partition(|row| row.needs_choice || needs_section(row));
        plain.sort_by_key(|row| row.revision.is_none());
        for (index, row) in plain.into_iter().enumerate() {
            if index < MOST_PLAIN_ROWS
                || !self.chosen_for(row).is_empty()
                || !self.section_chosen_for(row).is_empty()
            {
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
            Fate::Unsorted(fits) if fits.is_empty() => Some(self.ui.t("preview-fits-none")),
            Fate::NoSuchSection(name) => {
                Some(self.ui.with("preview-no-such-section", "value", name))
            }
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
        people::joined([
            row.team.to_text(),
            people::summary(&details),
            birth,
            details.member_number.to_text(),
            self.payment(row),
        ])
    }

    /// With the sum that it replaces.
    fn payment(&self, row: &PreviewedRow) -> String {
        let paid = self.ui.t("paid");
        let sum = |amount| self.ui.language.money(amount, None);
        match (row.paid, row.paid_before) {
            (None, _) => String::new(),
            (Some(Payment::InFull), _) => paid,
            (Some(Payment::Amount(amount)), Some(before)) if before != amount => {
                format!("{paid} {} → {}", sum(before), sum(amount))
            }
            (Some(Payment::Amount(amount)), _) => format!("{paid} {}", sum(amount)),
        }
    }

    /// Such as `Club: Tartu → Tallinn`.
    fn differences(&self, row: &PreviewedRow) -> String {
        let Some([before, after]) = &row.revision else {
            return String::new();
        };
        let all = people::differences(self.ui, before, after).into_iter();
        people::joined(all.map(|it| {
            let before = if it.before.is_empty() {
                "–"
            } else {
                &it.before
            };
            format!("{}: {before} → {}", it.label, it.after)
        }))
    }

    fn differing_rows(&self) -> usize {
        self.found
            .rows
            .iter()
            .filter(|row| row.revision.is_some())
            .count()
    }

    /// Each section of a series, with how many rows go there.
    fn section_tallies(&self) -> Vec<Tally> {
        let tally = |section: &Section| Tally {
            label: section.name.clone(),
            count: self
                .found
                .rows
                .iter()
                .filter(|row| row.event == Some(section.id))
                .count(),
            class: "good",
        };
        self.found.sections.iter().map(tally).collect()
    }

    fn section_of(&self, row: &PreviewedRow) -> String {
        let mut sections = self.found.sections.iter();
        let found = sections.find(|section| row.event == Some(section.id));
        found.map(|section| section.name.clone()).to_text()
    }

    /// It is empty unless the row is to enter a series. The sections that they fit come first.
    fn section_choices(&self, row: &PreviewedRow) -> Vec<Choice> {
        let fits = match &row.fate {
            Fate::Unsorted(fits) => &fits[..],
            Fate::New | Fate::Known | Fate::NoSuchSection(_) if !self.found.sections.is_empty() => {
                &[]
            }
            _ => return Vec::new(),
        };
        let is_sorted = row.event.is_some() && self.section_chosen_for(row).is_empty();
        let first = if is_sorted {
            self.section_of(row)
        } else {
            self.ui.t("row-choose-section")
        };
        let mut open: Vec<&Section> = self
            .found
            .sections
            .iter()
            .filter(|section| section.is_open)
            .collect();
        open.retain(|section| !is_sorted || row.event != Some(section.id));
        open.sort_by_key(|section| !fits.contains(&section.id));

        let mut choices = vec![Choice::new("", first)];
        for section in open {
            let label = if needs_section(row) && !fits.contains(&section.id) {
                self.ui
                    .with("section-despite-limits", "name", &section.name)
            } else {
                section.name.clone()
            };
            choices.push(Choice::new(format!("{}:{}", row.number, section.id), label));
        }
        choices.push(Choice::new(
            format!("{}:skip", row.number),
            self.ui.t("row-leave-out"),
        ));
        choices
    }

    fn section_chosen_for(&self, row: &PreviewedRow) -> &str {
        item_about(row.number, self.options.sections.as_deref())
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
        item_about(row.number, self.options.rows.as_deref())
    }

    fn reading_fields(&self) -> ReadingFields<'_, Field> {
        let is_read =
            |field: &Field| !field.is_about_an_entry() || self.found.entry_fields.contains(field);
        let fields = Field::VARIANTS.iter().copied().filter(is_read);
        let is_needed = self.found.rows.is_empty() || self.has_doubtful_dates();
        self.reading
            .fields(fields.map(|field| (field, label_of(field))), is_needed)
    }

    fn has_doubtful_dates(&self) -> bool {
        self.found.rows.iter().any(|row| match &row.fate {
            Fate::Refused(cause) => cause.id == "flaw-ambiguous_date",
            _ => false,
        })
    }

    fn limits_in_words(&self) -> String {
        people::limits_in_words(self.ui, self.limits)
    }

    fn say(&self, message: Message) -> String {
        say_in_a_preview(self.ui, message)
    }
}

const fn label_of(field: Field) -> &'static str {
    match field {
        Field::Name => "whole-name",
        Field::FamilyName => "family-name",
        Field::GivenName => "given-name",
        Field::NativeName => "native-name",
        Field::ExternalId => "external-id",
        Field::MemberNumber => "member-number",
        Field::RenjunetId => "renjunet-id",
        Field::OnlineName => "online-name",
        Field::Country => "column-country",
        Field::Club => "column-club",
        Field::Team => "team",
        Field::Rating => "column-rating",
        Field::Rank => "grade",
        Field::Gender => "gender",
        Field::Birth => "date-or-year-of-birth",
        Field::Email => "email",
        Field::Phone => "phone",
        Field::MemberUntil => "member-until",
        Field::Uid => "column-uid",
        Field::Paid => "paid",
        Field::Section => "section",
    }
}
