//! Importing a whole event, from a TRF file, from an archive, or live from a hall.

use std::collections::{BTreeMap, HashSet};

use actix_web::HttpResponse;
use askama::Template;
use serde::Deserialize;

use super::rule_choice::{ChosenRule, RuleFields};
use crate::formats::dates::DateOrder;
use crate::model::{Code, Error, Message, Result, fault};
use crate::pages::forms::{Choice, Outcome, query_string};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, page};
use crate::service::core::Context;
use crate::service::events;
use crate::service::files::archive::import::{self as archive, ArchiveOptions};
use crate::service::files::trf_import::{self, DoubtfulLine, TrfOptions};
use crate::service::files::warning::FileWarning;
use crate::service::uploads::Purpose;

/// Proxies allow 4 KB for all the headers of an answer.
const LONGEST_QUERY: usize = 3000;
/// The address that leads to the new event carries them, and must stay short.
const MOST_DOUBTS_NAMED: usize = 20;

#[derive(Template)]
#[template(path = "desk/event_import.html")]
struct ImportPage<'a> {
    ui: &'a Ui,
    rules: RuleFields,
    /// The lines of the TRF file just sent that need someone to say who they are.
    doubts: Vec<DoubtfulLine>,
}

impl ImportPage<'_> {
    fn label_of(&self, doubt: &DoubtfulLine) -> String {
        let message = Message::new("import-line")
            .text("name", &doubt.name)
            .number("line", doubt.line);
        self.ui.say(&message)
    }

    fn choices_for(&self, doubt: &DoubtfulLine) -> Vec<Choice> {
        let candidates = doubt.candidates.iter();
        let mut choices: Vec<Choice> = candidates
            .map(|player| {
                let known = &player.details;
                let facts = [
                    player.name.clone(),
                    known.country.to_text(),
                    known.club.to_text(),
                    known.rating.to_text(),
                ];
                Choice::new(player.id, joined(facts))
            })
            .collect();
        choices.push(Choice::new("new", self.ui.t("is-someone-else")));
        choices
    }

    /// The box is offered once the reader has been told what replacing would set aside.
    fn offers_replacement(&self) -> bool {
        self.ui.was_refused_as(Code::ArchiveDiverges)
    }
}

#[derive(Deserialize)]
struct TrfForm {
    #[serde(default)]
    opening_rule: ChosenRule,
    name: Option<String>,
    rounds: Option<i32>,
    date_order: Option<DateOrder>,
    encoding: Option<String>,
    #[serde(default)]
    finished: bool,
    /// By line: a player's id, or `new`.
    #[serde(default)]
    rows: BTreeMap<usize, String>,
}

fn trf_options(ui: &Ui) -> Result<TrfOptions> {
    let sent: TrfForm = ui.form.parse()?;
    let rows = sent.rows.iter().map(|(line, who)| format!("{line}:{who}"));
    Ok(TrfOptions {
        opening_rule: sent.opening_rule.rule()?,
        name: sent.name,
        rounds: sent.rounds,
        rows: Some(rows.collect::<Vec<_>>().join(",")),
        date_order: sent.date_order,
        encoding: sent.encoding,
        finished: Some(sent.finished),
        rated: None,
    })
}

fn chosen_file(ui: &Ui) -> Result<&[u8]> {
    match ui.file_content() {
        [] => Err(fault("_upload", "no_file_chosen")),
        content => Ok(content),
    }
}

/// The service's cures are for programs, and the form has a field for each.
fn in_the_forms_terms(error: Error) -> Error {
    error.map_faults(|fault| {
        let is_about_a_line = fault.field.starts_with("rows[");
        if fault.field == "opening_rule" {
            fault.message = Message::new("fault-rule_not_in_file");
        } else if is_about_a_line && trf_import::DOUBTS.contains(&fault.code) {
            fault.message = Message::new("fault-say_who");
        } else if is_about_a_line {
            let line = fault
                .field
                .trim_matches(|letter: char| !letter.is_ascii_digit());
            fault.message = Message::new("flaw-at")
                .text("line", line)
                .part("value", fault.message.clone());
            fault.field = "_upload".to_owned();
        }
    })
}

/// That page, which then shows as many of an import's warnings as fit, the first of each kind first.
pub(super) fn address_with_warnings(path: &str, warnings: &[FileWarning]) -> String {
    if warnings.is_empty() {
        return path.to_owned();
    }
    let mut kinds = HashSet::new();
    let (firsts, others): (Vec<_>, Vec<_>) = warnings
        .iter()
        .partition(|warning| kinds.insert(&warning.code));

    let mut query = String::new();
    let mut has_more = false;
    for warning in firsts.into_iter().chain(others) {
        let parameter = query_string([("warning", &warning.detail)]) + "&";
        if query.len() + parameter.len() <= LONGEST_QUERY {
            query += &parameter;
        } else {
            has_more = true;
        }
    }
    query += &format!("more_warnings={has_more}");
    format!("{path}?{query}")
}

fn import_trf(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let import =
        trf_import::import(cx, &trf_options(ui)?, chosen_file(ui)?).map_err(in_the_forms_terms)?;
    let told = Message::new("event-imported").text("name", &import.event.settings.name);
    let desk = format!("/desk/events/{}", import.event.id);
    Ok(Outcome::done_and_go(
        told,
        address_with_warnings(&desk, &import.file_warnings),
    ))
}

/// The event's desk then lists the first of the players who may have been matched wrongly, or
/// registered twice.
fn import_archive(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let options: ArchiveOptions = ui.form.parse()?;
    let import = archive::import(cx, &options, chosen_file(ui)?)?;

    let doubts = import.doubtful_matches.iter().take(MOST_DOUBTS_NAMED);
    let namesakes = import.namesakes.iter().take(MOST_DOUBTS_NAMED);
    let kept = import.kept_event_id.map(|id| id.to_string());
    let notes = kept
        .iter()
        .map(|id| ("kept", id))
        .chain(doubts.map(|doubt| ("doubt", doubt)))
        .chain(namesakes.map(|line| ("namesake", line)));
    let told = Message::term("archive", import.outcome).text("name", &import.event.settings.name);
    let address = format!("/desk/events/{}?{}", import.event.id, query_string(notes));
    Ok(Outcome::done_and_go(
        told,
        address.trim_end_matches('?').to_owned(),
    ))
}

#[derive(Deserialize)]
struct HallForm {
    #[serde(default)]
    name: String,
}

/// Leads to the page on which the hall's token is made.
fn await_a_hall(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let HallForm { name } = ui.form.parse()?;
    let event = events::create_for_a_mirror(cx, &name)?;
    let told = Message::new("mirror-event-made").text("name", &event.settings.name);
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/events/{}/publishing", event.id),
    ))
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    match ui.form.action() {
        "import-trf" => import_trf(cx, ui),
        "import-archive" => import_archive(cx, ui),
        "await-hall" => await_a_hall(cx, ui),
        _ => Err(Code::FormExpired.into()),
    }
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    events::require_creator(cx)?;
    let mut doubts = Vec::new();
    if ui.form_for("import-trf").was_sent() {
        // If the file cannot be read, the refusal has said so already.
        doubts = trf_options(ui)
            .and_then(|options| trf_import::doubtful_lines(cx, &options, ui.file_content()))
            .unwrap_or_default();
    }
    page(&ImportPage {
        ui,
        rules: RuleFields::starting_blank(ui, "as-in-the-file"),
        doubts,
    })
}

pub(super) async fn handle(visit: UnreadVisit) -> HttpResponse {
    // A TRF file comes from the same people, and is smaller.
    visit.receive(Purpose::Archive).await.serve(act, show).await
}
