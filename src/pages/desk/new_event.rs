//! The form for a new event.

use actix_web::HttpResponse;
use askama::Template;
use chrono::NaiveDate;
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};

use super::rule_choice::{ChosenRule, RuleFields};
use super::settings::format::{FORMATS, Sides};
use crate::model::{Message, Result, RuleName, Settings, TeamRules, Visibility, fault};
use crate::pages::forms::{Choice, Outcome};
use crate::pages::time_zones::ZoneChoices;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Fields};
use crate::service::events::{self, presets};
use crate::tournament::Format;

const USUAL_RULE: &str = "soosorv-8";

#[derive(Template)]
#[template(path = "desk/new_event.html")]
struct NewEventPage<'a> {
    ui: &'a Ui,
    presets: Vec<PresetOption>,
    rules: RuleFields,
    zones: ZoneChoices,
}

struct PresetOption {
    choice: Choice,
    /// What it sets, in a line.
    summary: String,
    /// Whether it is a Swiss that leaves the number of rounds to the organizer.
    needs_rounds: bool,
    is_for_teams: bool,
}

impl PresetOption {
    fn new(ui: &Ui, preset: &presets::Outline) -> Self {
        let settings = &preset.settings;
        Self {
            choice: Choice::new(&preset.name, ui.name_of("preset", &preset.name)),
            summary: summary_of(ui, settings),
            needs_rounds: preset.needs_rounds(),
            is_for_teams: settings.teams.is_some(),
        }
    }
}

/// The format, the clock and the tie-breaks, in a line.
fn summary_of(ui: &Ui, settings: &Settings) -> String {
    let mut facts = vec![ui.name_of("format", settings.format)];
    if let Some(teams) = settings.teams {
        facts.push(ui.with("boards-count", "count", teams.boards));
    }
    if let Some(rounds) = settings.rounds {
        facts.push(ui.with("rounds-count", "count", rounds));
    }
    if settings.games_per_pairing > 1 {
        facts.push(ui.with("games-count", "count", settings.games_per_pairing));
    }
    facts.extend(settings.time_control.map(|clock| ui.clock(&clock)));
    let tiebreaks = settings.tiebreaks.iter();
    facts.extend(tiebreaks.map(|tiebreak| ui.name_of("tiebreak", tiebreak)));
    facts.join(" · ")
}

#[derive(Deserialize)]
struct NewEventForm {
    #[serde(default)]
    name: String,
    location: Option<String>,
    start_date: Option<NaiveDate>,
    end_date: Option<NaiveDate>,
    time_zone: String,
    preset: Option<String>,
    format: Format,
    sides: Sides,
    rounds: Option<i32>,
    #[serde(default)]
    opening_rule: ChosenRule,
    #[serde(default)]
    rated: bool,
    #[serde(default)]
    check_in: bool,
    #[serde(default)]
    registration_open: bool,
    #[serde(default)]
    visibility: Visibility,
}

/// The request for the service. What it leaves out is left to the preset.
#[derive(Serialize)]
struct Request {
    name: String,
    location: Option<String>,
    start_date: Option<NaiveDate>,
    end_date: Option<NaiveDate>,
    time_zone: String,
    preset: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    format: Option<Format>,
    #[serde(skip_serializing_if = "Option::is_none")]
    teams: Option<TeamRules>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<i32>,
    opening_rule: RuleName,
    rated: bool,
    check_in: bool,
    registration_open: bool,
    visibility: Visibility,
}

impl NewEventForm {
    /// A browser also sends the fields that the chosen preset or format hides. They are dropped here.
    fn into_request(self) -> Result<Request> {
        let preset = self.preset.as_deref().map(presets::outline).transpose()?;
        let wants_teams = self.sides == Sides::Teams && !self.format.has_bracket();
        let (needs_rounds, is_for_teams) = match &preset {
            Some(preset) => (preset.needs_rounds(), preset.settings.teams.is_some()),
            None => (self.format == Format::Swiss, wants_teams),
        };
        let opening_rule = self.opening_rule.rule()?;
        Ok(Request {
            name: self.name,
            location: self.location,
            start_date: self.start_date,
            end_date: self.end_date,
            time_zone: self.time_zone,
            preset: self.preset,
            format: preset.is_none().then_some(self.format),
            teams: (preset.is_none() && wants_teams).then(TeamRules::default),
            rounds: self.rounds.filter(|_| needs_rounds),
            opening_rule: opening_rule.ok_or_else(|| fault("opening_rule.name", "required"))?,
            rated: self.rated,
            check_in: self.check_in,
            registration_open: self.registration_open && !is_for_teams,
            visibility: self.visibility,
        })
    }
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    events::require_creator(cx)?;
    let presets = presets::outlines()?;
    let mut rules = RuleFields::well_known(ui);
    rules.chosen = USUAL_RULE.to_owned();
    page(&NewEventPage {
        ui,
        presets: presets
            .iter()
            .map(|preset| PresetOption::new(ui, preset))
            .collect(),
        rules,
        zones: ZoneChoices::new(ui, Tz::UTC),
    })
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let request = ui.form.parse::<NewEventForm>()?.into_request()?;
    let event = events::create(cx, Fields::of(&request)?)?;
    let told = Message::new("event-created").text("name", &event.settings.name);
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/events/{}", event.id),
    ))
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.serve(act, show).await
}
