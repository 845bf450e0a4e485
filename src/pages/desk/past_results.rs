//! Importing a table of past results. The file may be large, so it stays in its field and is sent each time.

use actix_web::HttpResponse;
use askama::Template;
use serde::Deserialize;

use super::past_results_preview::Preview;
use super::reading::{Reading, ReadingForm};
use super::rule_choice::{ChosenRule, RuleFields};
use crate::model::{Code, Message, Result, fault};
use crate::pages::forms::Outcome;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, page};
use crate::service::core::Context;
use crate::service::events;
use crate::service::files::past_results::{self, ResultsOptions};
use crate::service::uploads::Purpose;

#[derive(Template)]
#[template(path = "desk/past_results.html")]
struct PastResults<'a> {
    ui: &'a Ui,
    rules: RuleFields,
    preview: Option<Preview<'a>>,
}

#[derive(Deserialize)]
struct ResultsForm {
    #[serde(default)]
    opening_rule: ChosenRule,
    #[serde(default)]
    first_opened: bool,
    #[serde(default)]
    keep_stored: bool,
    /// Who some names are and which rows are left out, each as the service takes it.
    #[serde(default)]
    choices: Vec<String>,
    #[serde(default)]
    import: bool,
}

fn draw(ui: &Ui, preview: Option<Preview<'_>>) -> Result<Reply> {
    page(&PastResults {
        ui,
        rules: RuleFields::starting_blank(ui, "staff-choose"),
        preview,
    })
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    events::require_creator(cx)?;
    draw(ui, None)
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    events::require_creator(cx)?;
    let form: ResultsForm = ui.form.parse()?;
    let file = ui.file_content();
    if file.is_empty() {
        return Err(fault("_upload", "no_file_chosen"));
    }
    let rule = form
        .opening_rule
        .rule()?
        .ok_or_else(|| fault("opening_rule", "required"))?;
    let sent: ReadingForm = ui.form.parse()?;
    let mut options = ResultsOptions {
        opening_rule: Some(rule),
        first_opened: Some(form.first_opened),
        encoding: sent.encoding.clone(),
        sheet: sent.sheet.clone(),
        date_order: sent.date_order,
        ..ResultsOptions::default()
    };

    // The preview below gives the cause if the file cannot be read.
    let outline = past_results::outline(cx, &options, file).unwrap_or_default();
    let reading = Reading::new(ui, sent, file, outline);
    if reading.is_of_same_table() {
        options.columns.clone_from(&reading.columns);
        options.rows = Some(form.choices.join(","));
        options.keep_stored = Some(form.keep_stored);
    }

    let found = match past_results::preview(cx, &options, file) {
        Err(error) if error.code() == Code::UnreadableFile => Err(error.message()),
        found => Ok(found?),
    };
    let preview = Preview {
        ui,
        reading,
        options,
        found,
    };
    if !(form.import && preview.reading.is_as_previewed() && preview.is_ready()) {
        return draw(ui, Some(preview)).map(Outcome::Page);
    }

    let imported = past_results::import(cx, &preview.options, file)?;
    let events = imported
        .events
        .iter()
        .filter(|event| event.action == "create");
    let told = Message::new("past-results-imported")
        .number("events", events.count())
        .number("games", imported.games);
    Ok(Outcome::done_and_go(told, "/desk".to_owned()))
}

pub(super) async fn handle(visit: UnreadVisit) -> HttpResponse {
    visit
        .receive(Purpose::PastResults)
        .await
        .serve(act, show)
        .await
}
