//! The page on which a webmaster chooses an embed, and copies its snippet.

use askama::Template;
use strum::{Display, EnumString, VariantArray};

use crate::model::Result;
use crate::pages::forms::{Choice, Form};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::render::Language;
use crate::service::core::Context;
use crate::service::views::EventView;

/// Of a table's frame, in pixels. A longer table scrolls in it.
const USUAL_HEIGHT: u32 = 600;

#[derive(Clone, Copy, Default, Display, EnumString, PartialEq, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Part {
    #[default]
    Standings,
    Pairings,
    Crosstable,
    Board,
    /// A board on a transparent ground, for a video stream.
    Overlay,
}

#[derive(Template)]
#[template(path = "event/sharing.html")]
struct Sharing<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    part: Part,
}

/// It is shown as text, so its own escaping must survive the page's.
#[derive(Template)]
#[template(path = "embed/snippet.html")]
struct Snippet {
    address: String,
    title: String,
    is_board: bool,
    height: u32,
}

impl Sharing<'_> {
    fn parts(&self) -> Vec<Part> {
        let mut parts = Part::VARIANTS.to_vec();
        parts.retain(|part| *part != Part::Crosstable || !self.event.settings.format.has_bracket());
        parts
    }

    const fn is_board(&self) -> bool {
        matches!(self.part, Part::Board | Part::Overlay)
    }

    fn rounds(&self) -> Vec<Choice> {
        let rounds = 1..=self.event.total_rounds;
        rounds
            .map(|number| Choice::new(number, self.ui.round_name(self.event, number)))
            .collect()
    }

    fn categories(&self) -> Vec<Choice> {
        let categories = self.event.settings.categories.iter();
        categories
            .map(|category| Choice::new(&category.name, &category.name))
            .collect()
    }

    fn languages() -> [Choice; Language::NAMES.len()] {
        Language::NAMES.map(|(tag, name)| Choice::new(tag, name))
    }

    /// Of the chosen embed, with those of the form's choices that apply to it.
    fn path(&self) -> String {
        let (name, options): (_, &[&str]) = match self.part {
            Part::Standings => ("standings", &["round", "category", "top", "theme"]),
            Part::Pairings => ("pairings", &["round", "top", "theme"]),
            Part::Crosstable => ("crosstable", &["theme"]),
            Part::Board => ("board", &["round", "table", "board", "theme"]),
            Part::Overlay => ("board", &["round", "table", "board"]),
        };
        let mut query = Form::default();
        for option in options {
            query = query.with(option, self.ui.asked(option).trim());
        }
        query = query.with("lang", self.ui.asked("language"));
        if self.part == Part::Overlay {
            query = query.with("ground", "transparent");
        }
        let path = format!(
            "/embed/events/{}/{name}?{}",
            self.event.id,
            query.without_blanks().encode()
        );
        path.trim_end_matches('?').to_owned()
    }

    fn address(&self) -> String {
        format!("{}{}", self.ui.origin, self.path())
    }

    fn snippet(&self) -> String {
        let snippet = Snippet {
            address: self.address(),
            title: format!(
                "{} · {}",
                self.ui.name_of("embed", self.part),
                self.event.settings.name
            ),
            is_board: self.is_board(),
            height: self.ui.query.number("height").unwrap_or(USUAL_HEIGHT),
        };
        snippet.to_string()
    }

    fn calendar(&self) -> String {
        format!("{}/events/{}/calendar.ics", self.ui.origin, self.event.id)
    }
}

pub(super) fn show(_: &Context<'_>, ui: &Ui, event: &EventView) -> Result<Reply> {
    let part = ui.asked("part").parse().unwrap_or_default();
    page(&Sharing { ui, event, part })
}
