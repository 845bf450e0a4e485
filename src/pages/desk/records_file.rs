//! Importing a round's records from one file.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::frame::Desk;
use crate::formats::games::Letters;
use crate::model::{Code, Error, EventId, Message, Result, fault};
use crate::pages::forms::{Choice, Outcome};
use crate::pages::game::colour_at;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, page};
use crate::rules::{Colour, Seat};
use crate::service::core::Context;
use crate::service::files::game_import::round::{self, Preview, RoundFileOptions};
use crate::service::games::records_due;
use crate::service::uploads::Purpose;
use crate::service::views::GameView;

#[derive(Template)]
#[template(path = "desk/records_file.html")]
struct RecordsFile<'a> {
    ui: &'a Ui,
    desk: Desk,
    /// Of the file that was just sent.
    preview: Option<Preview>,
}

impl RecordsFile<'_> {
    fn rounds(&self) -> Vec<Choice> {
        let event = &self.desk.event;
        let rounds = 1..=event.published_rounds;
        rounds
            .map(|number| Choice::new(number, self.ui.round_name(event, number)))
            .collect()
    }

    /// The box stays once it is ticked, since the next sending needs it too.
    fn offers_replacing(&self, preview: &Preview) -> bool {
        preview.needs_replacing()
            || self
                .ui
                .form
                .get("replace")
                .is_some_and(|value| value == "true")
    }
}

/// The opener first.
fn players_of(game: &GameView) -> [(Colour, &str); 2] {
    [Seat::First, Seat::Second].map(|seat| {
        (
            colour_at(seat, game.state.black.0),
            game.heading.name_at(seat),
        )
    })
}

#[derive(Deserialize)]
struct RecordsForm {
    round: i32,
    #[serde(default)]
    store: bool,
    #[serde(default)]
    replace: bool,
    letters: Option<Letters>,
    encoding: Option<String>,
    reason: Option<String>,
}

fn show_with(cx: &Context<'_>, ui: &Ui, id: EventId, preview: Option<Preview>) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    if desk.event.mirrored {
        return Err(Code::EventMirrored.into());
    }
    if !records_due::get(cx, id)?.may_type_in {
        return Err(Error::forbidden("score"));
    }
    page(&RecordsFile { ui, desk, preview })
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    show_with(cx, ui, id, None)
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let sent: RecordsForm = ui.form.parse()?;
    let file = ui.file_content();
    if file.is_empty() {
        return Err(fault("_upload", "no_file_chosen"));
    }
    let options = RoundFileOptions {
        replace: sent.replace,
        letters: sent.letters,
        encoding: sent.encoding,
        reason: sent.reason,
        ..RoundFileOptions::default()
    };

    let preview = round::preview(cx, id, sent.round, &options, file).map_err(in_the_forms_terms)?;
    if !sent.store || preview.has_obstacles() {
        return show_with(cx, ui, id, Some(preview)).map(Outcome::Page);
    }
    let stored = preview.store(cx)?;
    let told = Message::new("records-stored")
        .number("count", stored.count_changed())
        .number("round", sent.round);
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/events/{id}/records"),
    ))
}

/// The readers' cures name the options of the API, and the form has a field for each.
fn in_the_forms_terms(error: Error) -> Error {
    match error.message().id.as_ref() {
        "flaw-doubtful_letters" => fault("letters", "which_letters"),
        "flaw-undecodable" => fault("encoding", "which_encoding"),
        _ => error,
    }
}

pub(super) async fn handle(visit: UnreadVisit, id: Path<EventId>) -> HttpResponse {
    let visit = visit.receive(Purpose::Records(*id)).await;
    visit.serve_about(*id, act, show).await
}
