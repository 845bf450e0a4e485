//! Filling next season's leagues: who goes up and down, and who declines.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use crate::model::{EntryId, EntryStatus, Error, EventId, EventStatus, Message, Result, SeriesId};
use crate::pages::event::all_entries;
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::entries::EntrySearch;
use crate::service::series::next_season::{self, NewSeason, Season, SeasonGroup, SeasonPlace};
use crate::service::series::{self, SeriesView};
use crate::service::views::EventView;

#[derive(Template)]
#[template(path = "desk/next_season.html")]
struct NextSeason<'a> {
    ui: &'a Ui,
    series: SeriesView,
    /// For each event, those who could play on.
    players: Vec<Vec<Choice>>,
    /// The reader's later series that could be filled anew.
    successors: Vec<Choice>,
    /// How one of those was filled, from which the form starts.
    last_request: Option<NewSeason>,
    preview: Option<Season>,
}

impl NextSeason<'_> {
    fn levels(&self) -> Vec<Choice> {
        let levels = 1..=self.series.events.len();
        levels
            .map(|level| Choice::new(level, self.ui.with("league-level", "number", level)))
            .collect()
    }

    fn declined(&self) -> &[EntryId] {
        self.last_request
            .as_ref()
            .map_or(&[], |last| &last.declined_entry_ids)
    }

    fn relegated(&self) -> usize {
        self.last_request.as_ref().map_or(2, |last| last.relegated)
    }

    fn successor(&self) -> String {
        self.last_request
            .as_ref()
            .and_then(|last| last.into_series_id)
            .map(|id| id.to_string())
            .unwrap_or_default()
    }

    /// At first, each event is a league below the one before, but for a play-off.
    fn usual_level(&self, event: &EventView) -> String {
        if let Some(last) = &self.last_request {
            let index = last
                .leagues
                .iter()
                .position(|groups| groups.contains(&event.id));
            return index.map(|index| index + 1).to_text();
        }
        let mut leagues = self
            .series
            .events
            .iter()
            .filter(|other| other.playoff_for.is_none());
        leagues
            .position(|league| league.id == event.id)
            .map(|index| (index + 1).to_string())
            .unwrap_or_default()
    }

    fn name_of(&self, group: &SeasonGroup) -> &str {
        let old = self
            .series
            .events
            .iter()
            .find(|event| event.id == group.from_event_id);
        old.map_or("", |event| &event.settings.name)
    }
}

/// The message and the badge's class for someone who changes leagues.
fn movement(group: &SeasonGroup, place: &SeasonPlace) -> Option<(&'static str, &'static str)> {
    match place.from_level.cmp(&group.level) {
        Ordering::Greater => Some(("promoted", "good")),
        Ordering::Less => Some(("relegated", "warning")),
        Ordering::Equal => None,
    }
}

#[derive(Deserialize)]
struct SeasonForm {
    /// By the event's id. One that is no league has none.
    #[serde(default)]
    groups: BTreeMap<i64, GroupFields>,
    relegated: usize,
    name: Option<String>,
    into_series_id: Option<SeriesId>,
    #[serde(default)]
    fill: bool,
}

#[derive(Deserialize)]
struct GroupFields {
    level: Option<usize>,
    #[serde(default)]
    declined: Vec<EntryId>,
}

impl From<SeasonForm> for NewSeason {
    fn from(sent: SeasonForm) -> Self {
        let mut leagues: BTreeMap<usize, Vec<EventId>> = BTreeMap::new();
        let mut declined_entry_ids = Vec::new();
        for (event, fields) in sent.groups {
            if let Some(level) = fields.level {
                leagues.entry(level).or_default().push(EventId(event));
                declined_entry_ids.extend(fields.declined);
            }
        }
        Self {
            leagues: leagues.into_values().collect(),
            relegated: sent.relegated,
            declined_entry_ids,
            name: sent.name,
            into_series_id: sent.into_series_id,
            dry_run: !sent.fill,
        }
    }
}

fn show_with(cx: &Context<'_>, ui: &Ui, id: SeriesId, preview: Option<Season>) -> Result<Reply> {
    let series = series::get(cx, id)?;
    if !series.may_edit {
        return Err(Error::forbidden("series"));
    }
    let mut players = Vec::new();
    for event in &series.events {
        let mut entries = all_entries(cx, event.id, &EntrySearch::default())?;
        entries.retain(|entry| entry.status == EntryStatus::Active);
        players.push(
            entries
                .iter()
                .map(|entry| Choice::new(entry.id, &entry.name))
                .collect(),
        );
    }

    let could_follow = |other: &&SeriesView| {
        let has_not_begun = other
            .events
            .iter()
            .all(|event| event.status == EventStatus::Upcoming);
        other.id > id && other.may_edit && !other.events.is_empty() && has_not_begun
    };
    let latest = series::list(
        cx,
        &Paging {
            limit: Some(50),
            cursor: None,
        },
    )?
    .items;
    let mut successors = Vec::new();
    let mut last_request = None;
    for other in latest.iter().filter(could_follow) {
        if let Some(request) = next_season::last_request(cx, id, other.id)? {
            successors.push(Choice::new(other.id, &other.details.name));
            last_request.get_or_insert(request);
        }
    }
    page(&NextSeason {
        ui,
        series,
        players,
        successors,
        last_request,
        preview,
    })
}

fn show(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Reply> {
    show_with(cx, ui, id, None)
}

fn act(cx: &Context<'_>, ui: &Ui, id: SeriesId) -> Result<Outcome> {
    let mut request = NewSeason::from(ui.form.parse::<SeasonForm>()?);
    let wants_preview = std::mem::replace(&mut request.dry_run, true);
    let plan = next_season::make(cx, id, &request)?;
    if wants_preview {
        return show_with(cx, ui, id, Some(plan)).map(Outcome::Page);
    }
    if let Some(question) =
        question_about_ties(ui, &plan).filter(|question| question.is_open(&ui.form))
    {
        return Ok(Outcome::Ask(question));
    }

    request.dry_run = false;
    let filled = next_season::make(cx, id, &request)?.series_id.unwrap_or(id);
    Ok(Outcome::done_and_go(
        Message::new("season-filled"),
        format!("/desk/series/{filled}"),
    ))
}

fn question_about_ties(ui: &Ui, plan: &Season) -> Option<Question> {
    let places = plan.groups.iter().flat_map(|group| &group.places);
    let tied: Vec<&String> = places
        .filter(|place| place.is_tied)
        .map(|place| &place.name)
        .collect();
    (!tied.is_empty()).then(|| {
        Question::new(ui.t("season-tie-question"), ui.t("season-fill"))
            .saying(ui.say(&Message::new("season-tie").texts("names", tied)))
    })
}

pub(super) async fn handle(visit: Visit, id: Path<SeriesId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
