//! An event's history in sentences, newest first and day by day.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::{DateTime, Datelike, NaiveDate};
use chrono_tz::Tz;
use strum::VariantArray;

use super::frame::Desk;
use crate::model::{DisputeId, EntryId, EventId, GameId, LogTopic, Message, Result, UserId};
use crate::pages::text::time_zone;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::render::log::Story;
use crate::service::core::Context;
use crate::service::log::LogSearch;
use crate::service::log::stories::{self, Chronicle};

/// A story with more lines than this keeps them in a fold.
const MOST_LINES_SHOWN: usize = 5;

#[derive(Template)]
#[template(path = "desk/log.html")]
struct Log<'a> {
    ui: &'a Ui,
    desk: Desk,
    lists: Vec<Filter>,
    days: Vec<Day>,
    older: Option<String>,
}

/// One list that narrows the log down.
struct Filter {
    parameter: &'static str,
    label: String,
    choices: Vec<Choice>,
}

struct Choice {
    value: String,
    name: String,
    is_chosen: bool,
}

struct Day {
    date: NaiveDate,
    name: String,
    lines: Vec<Line>,
}

struct Line {
    local_time: DateTime<Tz>,
    story: Story,
}

impl Line {
    fn clock(&self) -> String {
        self.local_time.format("%H:%M:%S").to_string()
    }

    fn is_folded(&self) -> bool {
        self.story.differences.len() > MOST_LINES_SHOWN
    }

    fn topic(&self) -> LogTopic {
        self.story.topic.unwrap_or(LogTopic::Event)
    }
}

impl Log<'_> {
    fn is_narrowed(&self) -> bool {
        let mut parameters = self.lists.iter().map(|filter| filter.parameter);
        parameters.any(|name| !self.ui.asked(name).is_empty())
            || !self.ui.asked("dispute_id").is_empty()
    }

    fn newest(&self) -> Option<String> {
        let query = self.ui.query.clone().without("cursor").encode();
        let is_later_page = !self.ui.asked("cursor").is_empty();
        is_later_page.then(|| format!("{}?{query}", self.ui.path))
    }
}

fn filter<Value: ToString>(
    ui: &Ui,
    parameter: &'static str,
    label: &str,
    choices: impl Iterator<Item = (Value, String)>,
) -> Filter {
    let choice = |(value, name): (Value, String)| Choice {
        is_chosen: ui.asked(parameter) == value.to_string(),
        value: value.to_string(),
        name,
    };
    Filter {
        parameter,
        label: ui.t(label),
        choices: choices.map(choice).collect(),
    }
}

fn filters_of(ui: &Ui, chronicle: &Chronicle) -> Vec<Filter> {
    let topics = LogTopic::VARIANTS
        .iter()
        .map(|topic| (topic, ui.name_of("log-topic", topic)));
    let rounds = (1..=chronicle.rounds).map(|n| (n, ui.with("round-number", "round", n)));
    let games = chronicle.games.iter();
    let games = games.map(|game| (game.id, game.name.clone()));
    let entries = chronicle.entries.iter();
    let entries = entries.map(|entry| (entry.entry_id, entry.name.clone()));
    let authors = chronicle.authors.iter();
    let authors = authors.map(|author| (author.id, author.name.clone()));
    let mut filters = vec![
        filter(ui, "topic", "log-filter-topic", topics),
        filter(ui, "round", "log-filter-round", rounds),
        filter(ui, "game_id", "log-filter-game", games),
        filter(ui, "entry_id", "log-filter-entry", entries),
        filter(ui, "user_id", "log-filter-author", authors),
    ];
    if !chronicle.link_holders.is_empty() {
        let holders = chronicle.link_holders.iter();
        let holders = holders.map(|entry| (entry.entry_id, entry.name.clone()));
        filters.push(filter(ui, "author_entry_id", "log-filter-link", holders));
    }
    filters
}

fn by_day(ui: &Ui, stories: Vec<Story>, zone: Tz) -> Vec<Day> {
    let mut days: Vec<Day> = Vec::new();
    for story in stories {
        let local_time = story.at.with_timezone(&zone);
        let date = local_time.date_naive();
        let line = Line { local_time, story };
        match days.last_mut() {
            Some(day) if day.date == date => day.lines.push(line),
            _ => days.push(Day {
                date,
                name: ui.language.say(&name_of_day(date)),
                lines: vec![line],
            }),
        }
    }
    days
}

fn name_of_day(date: NaiveDate) -> Message {
    Message::new("log-day")
        .number("weekday", date.weekday().number_from_monday())
        .number("day", date.day())
        .number("month", date.month())
        .number("year", date.year())
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let search = LogSearch {
        game_id: ui.query.number("game_id").map(GameId),
        entry_id: ui.query.number("entry_id").map(EntryId),
        user_id: ui.query.number("user_id").map(UserId),
        author_entry_id: ui.query.number("author_entry_id").map(EntryId),
        dispute_id: ui.query.number("dispute_id").map(DisputeId),
        round: ui.query.number("round"),
        topic: ui.asked("topic").parse().ok(),
        newest_first: Some(true),
    };
    let desk = Desk::load(cx, id)?;
    let cursor = ui.query.get("cursor").map(str::to_owned);
    let chronicle = stories::read(cx, id, &search, cursor)?;
    let zone = time_zone(&desk.event.settings.time_zone);
    page(&Log {
        ui,
        desk,
        lists: filters_of(ui, &chronicle),
        older: chronicle
            .page
            .next_cursor
            .map(|cursor| ui.link("cursor", cursor)),
        days: by_day(ui, chronicle.page.items, zone),
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.run(move |cx, ui| show(cx, ui, *id)).await
}
