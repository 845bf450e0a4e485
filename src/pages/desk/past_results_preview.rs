//! The preview of past results: their events, the names to ask about, and the rows to mend.

use askama::Template;
use askama::filters::HtmlSafe;
use strum::VariantArray;

use super::preview_words::say_in_a_preview;
use super::reading::{Reading, ReadingFields, item_about};
use crate::model::{Message, sort_key};
use crate::pages::forms::Choice;
use crate::pages::people;
use crate::pages::ui::Ui;
use crate::service::files::past_results::{
    Field, ImportedEvent, NameQuestion, ResultsOptions, ResultsPreview, RowRefusal,
};

/// Beyond this many, events and new players are only counted.
const MOST_LISTED: usize = 300;

#[derive(Template)]
#[template(path = "desk/past_results_preview.html")]
pub(super) struct Preview<'a> {
    pub ui: &'a Ui,
    pub reading: Reading<'a, Field>,
    pub options: ResultsOptions,
    /// Or why the file as a whole cannot be read.
    pub found: Result<ResultsPreview, Message>,
}

impl HtmlSafe for Preview<'_> {}

impl Preview<'_> {
    pub(super) fn is_ready(&self) -> bool {
        self.found
            .as_ref()
            .is_ok_and(|found| found.import.errors.is_empty())
    }

    /// Once only names are left to ask about, answering them and importing is one step.
    fn offers_import(&self, found: &ResultsPreview) -> bool {
        found.refusals.is_empty()
            && found
                .import
                .events
                .iter()
                .any(|event| event.action == "create")
    }

    fn say(&self, message: &Message) -> String {
        say_in_a_preview(self.ui, message.clone())
    }

    fn reading_fields(&self) -> ReadingFields<'_, Field> {
        let has_doubtful_dates = |found: &ResultsPreview| {
            found
                .refusals
                .iter()
                .any(|refusal| refusal.code == "ambiguous_date")
        };
        let is_needed = self.found.as_ref().map_or(true, has_doubtful_dates);
        let fields = Field::VARIANTS
            .iter()
            .map(|field| (*field, label_of(*field)));
        self.reading.fields(fields, is_needed)
    }

    fn summary(&self, found: &ResultsPreview) -> String {
        let import = &found.import;
        let events = |action| {
            import
                .events
                .iter()
                .filter(|event| event.action == action)
                .count()
        };
        let summary = Message::new("past-results-summary")
            .number("events", events("create"))
            .number("games", import.games)
            .number("players", new_players(found).count())
            .number("stored", events("unchanged") + events("differs"));
        self.ui.say(&summary)
    }

    fn has_differing_event(&self, found: &ResultsPreview) -> bool {
        found
            .import
            .events
            .iter()
            .any(|event| event.action == "differs")
    }

    fn facts_of(&self, event: &ImportedEvent) -> String {
        let ui = self.ui;
        let mut facts = vec![
            ui.language.date_range(event.start_date, event.end_date),
            ui.with("past-games-count", "count", event.games),
        ];
        // The names of a stored event are not looked up, so two spellings would count twice.
        if event.id.is_none() {
            facts.push(ui.with("players-count", "count", event.players));
        }
        facts.extend(
            event
                .rounds
                .map(|rounds| ui.with("past-rounds-count", "count", rounds)),
        );
        if !event.missing_rounds.is_empty() {
            facts.push(
                ui.say(&Message::new("past-rounds-missing").texts("rounds", &event.missing_rounds)),
            );
        }
        if event.games_without_round > 0 {
            facts.push(ui.with("past-without-round", "count", event.games_without_round));
        }
        people::joined(facts)
    }

    fn names_of_new_players(&self, found: &ResultsPreview) -> String {
        let mut names: Vec<String> = new_players(found).map(str::to_owned).collect();
        // In this order a slip of the pen stands beside the right spelling.
        names.sort_by_cached_key(|name| sort_key(name));
        if names.len() > MOST_LISTED {
            let more = self
                .ui
                .with("list-more", "count", names.len() - MOST_LISTED);
            names.truncate(MOST_LISTED);
            names.push(more);
        }
        people::joined(names)
    }

    fn choices_for(&self, question: &NameQuestion) -> Vec<Choice> {
        let choice =
            |answer: &str, label| Choice::new(format!("{}:{answer}", question.place), label);
        let unanswered = if question.needs_answer {
            "row-choose"
        } else {
            "someone-new"
        };
        let mut choices = vec![Choice::new("", self.ui.t(unanswered))];
        for known in &question.candidates {
            choices.push(choice(
                &known.id.to_string(),
                people::name_and_summary(&known.details),
            ));
        }
        if let Some((name, row)) = &question.other_spelling {
            let label = Message::new("past-same-as")
                .text("name", name)
                .number("row", *row);
            choices.push(choice("same", self.ui.say(&label)));
        }
        if question.needs_answer {
            choices.push(choice("new", self.ui.t("someone-new")));
        }
        choices
    }

    fn answer_to(&self, question: &NameQuestion) -> &str {
        item_about(&question.place, self.options.rows.as_deref())
    }

    /// Leaving its row out would only move such a refusal to the event's next row.
    fn can_be_left_out(&self, refusal: &RowRefusal) -> bool {
        !["event_differs", "ambiguous_date", "invalid"].contains(&refusal.code)
    }

    fn skipped_rows(&self) -> Vec<&str> {
        let items = self.options.rows.as_deref().unwrap_or_default().split(',');
        items
            .filter_map(|item| item.strip_suffix(":skip"))
            .collect()
    }
}

fn new_players(found: &ResultsPreview) -> impl Iterator<Item = &str> {
    let created = found
        .import
        .players
        .iter()
        .filter(|player| player.action == "create");
    created.map(|player| player.name.as_str())
}

const fn label_of(field: Field) -> &'static str {
    match field {
        Field::Event => "event",
        Field::Date => "past-column-date",
        Field::Round => "round",
        Field::First => "past-column-first",
        Field::Second => "past-column-second",
        Field::Result => "column-result",
        Field::FirstId => "past-column-first-id",
        Field::SecondId => "past-column-second-id",
    }
}
