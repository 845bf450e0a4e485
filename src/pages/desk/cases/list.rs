//! An event's cases, and opening one: first its subject is chosen, and then the claim is written.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::{badge_class, byline, case_address, in_frame};
use crate::event::actions_through_move;
use crate::model::{
    DisputedPosition, EntryId, EventId, EventStatus, GameId, Message, PairingId, PointName, Result,
    fault,
};
use crate::pages::forms::{Choice, Form, Outcome, plainly, query_string};
use crate::pages::move_picker::MovePicker;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::render::case::CaseBrief;
use crate::service::core::{Context, Paging};
use crate::service::disputes::docket::{self, GameChoice, Opening, Subject};
use crate::service::disputes::opening::{self, NewDispute};
use crate::service::events::{self, EventSearch};
use crate::service::games;
use crate::service::views::EventView;

/// The parameters of the query that choose what a new case is about.
const SUBJECT_PARAMETERS: [&str; 4] = ["round", "game_id", "pairing_id", "conduct"];

#[derive(Template)]
#[template(path = "desk/cases/list.html")]
struct CaseList<'a> {
    ui: &'a Ui,
    cases: Vec<CaseBrief>,
    /// Or why the reader can open no case.
    opening: Result<Opening, String>,
}

#[derive(Template)]
#[template(path = "desk/cases/claim.html")]
struct ClaimForm<'a> {
    ui: &'a Ui,
    event: EventId,
    subject: String,
    is_about_conduct: bool,
    entries: Vec<Choice>,
    picker: Option<MovePicker<'a>>,
}

#[derive(Template)]
#[template(path = "desk/cases/choose_event.html")]
struct ChooseEvent<'a> {
    ui: &'a Ui,
    events: Vec<EventView>,
    /// This page's query, to be passed on to the chosen event.
    query: String,
}

#[derive(Deserialize)]
struct Claim {
    summary: String,
    /// As the board numbers it. 0 stands for no one move.
    disputed_move: Option<usize>,
    concerns: Option<EntryId>,
    also_concerns: Option<EntryId>,
    #[serde(default)]
    white_replied: bool,
}

/// The query without a subject, which still carries a position from the analysis board.
fn without_subject(ui: &Ui) -> Form {
    let query = ui.query.clone().without("lang");
    SUBJECT_PARAMETERS.into_iter().fold(query, Form::without)
}

fn choosing(ui: &Ui, parameter: &str, value: impl ToString) -> String {
    let query = without_subject(ui).with(parameter, value);
    format!("{}?{}", ui.path, query.encode())
}

impl CaseList<'_> {
    /// Whether the reader has begun to open a case.
    fn is_choosing(&self) -> bool {
        let mut parameters = SUBJECT_PARAMETERS.iter().chain(&["point"]);
        parameters.any(|name| !self.ui.asked(name).is_empty())
    }

    fn has_lost_subject(&self) -> bool {
        !self.ui.asked("game_id").is_empty() || !self.ui.asked("pairing_id").is_empty()
    }

    /// What was written about a game that stopped counting meanwhile.
    fn unsent_claim(&self) -> Option<&str> {
        self.ui.form.get("summary")
    }

    fn table_label(&self, round: &i32, table: &i32) -> String {
        let label = Message::new("case-table-of-round").number("round", *round);
        self.ui.say(&label.number("table", *table))
    }

    fn game_label(&self, game: &GameChoice, games: &[GameChoice]) -> String {
        if games.iter().any(|other| other.board != game.board) {
            return self.ui.with("case-board-number", "number", game.board);
        }
        self.ui.with("case-game-number", "number", game.sequence)
    }
}

impl ClaimForm<'_> {
    fn analysis_address(&self) -> String {
        let event = self.event.to_string();
        let query = [
            ("event", event.as_str()),
            ("game_id", self.ui.asked("game_id")),
        ];
        format!("/analysis?{}", query_string(query))
    }
}

fn subject_of(ui: &Ui) -> Subject {
    Subject {
        round: ui.query.number("round"),
        game_id: ui.query.number("game_id").map(GameId),
        pairing_id: ui.query.number("pairing_id").map(PairingId),
    }
}

fn show(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Reply> {
    let subject = subject_of(ui);
    let docket = docket::read(cx, event, &subject)?;
    let is_about_conduct = !ui.asked("conduct").is_empty();
    match docket.opening {
        Ok(opening) if opening.chosen.is_some() || is_about_conduct => {
            let has_position = !ui.asked("point").is_empty();
            let actions = match subject.game_id {
                Some(game) if !has_position => games::get(cx, game)?.state.actions,
                _ => Vec::new(),
            };
            let picked = ui.form.number("disputed_move");
            let entries = opening.entries.iter();
            let form = ClaimForm {
                ui,
                event,
                is_about_conduct,
                entries: entries
                    .map(|entry| Choice::new(entry.entry_id, &entry.name))
                    .collect(),
                subject: opening.chosen.unwrap_or_else(|| ui.t("case-about-conduct")),
                picker: (!actions.is_empty())
                    .then(|| MovePicker::for_naming(ui, "disputed_move", &actions, picked)),
            };
            in_frame(cx, ui, event, ui.t("open-case"), form)
        }
        opening => {
            let list = CaseList {
                ui,
                cases: docket.cases,
                opening: opening.map_err(|error| ui.say(&plainly(error.message()))),
            };
            in_frame(cx, ui, event, ui.t("cases"), list)
        }
    }
}

/// The position that the analysis board put in the query.
fn position(ui: &Ui, claim: &Claim) -> Result<Option<DisputedPosition>> {
    if ui.asked("point").is_empty() {
        return Ok(None);
    }
    let point = |text: &str| {
        let point = text
            .parse()
            .map_err(|_| fault("position", "bad_case_position"))?;
        Ok(PointName(point))
    };
    let stones = |colour| -> Result<Vec<PointName>> {
        ui.asked(colour).split_whitespace().map(point).collect()
    };
    Ok(Some(DisputedPosition {
        black: stones("black")?,
        white: stones("white")?,
        point: point(ui.asked("point"))?,
        white_replied: claim.white_replied,
    }))
}

fn open(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let claim: Claim = ui.form.parse()?;
    let subject = subject_of(ui);
    let disputed_move = claim.disputed_move.filter(|number| *number > 0);
    let mut action = None;
    if let Some((game, number)) = subject.game_id.zip(disputed_move) {
        let actions = games::get(cx, game)?.state.actions;
        let found = actions_through_move(&actions, number);
        action = Some(found.ok_or_else(|| fault("disputed_move", "move_is_gone"))?);
    }

    let new = NewDispute {
        position: position(ui, &claim)?,
        summary: claim.summary,
        game_id: subject.game_id,
        action,
        pairing_id: subject.pairing_id,
        entry_ids: claim
            .concerns
            .into_iter()
            .chain(claim.also_concerns)
            .collect(),
        ruling: None,
    };
    let address = case_address(opening::open(cx, event, new)?.heading.id);
    Ok(Outcome::done_and_go(Message::new("case-opened"), address))
}

pub(in crate::pages) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    let id = *id;
    visit.serve_players_too(id, open, show).await
}

fn show_running_events(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let running = EventSearch {
        status: Some(EventStatus::Running),
        ..EventSearch::default()
    };
    page(&ChooseEvent {
        ui,
        events: Paging::all(|paging| Ok(events::list(cx, &running, paging)?.at(0)))?,
        query: ui.query.encode(),
    })
}

/// The analysis board belongs to no event, so a case that starts there must be given one.
pub(in crate::pages) async fn choose_event(visit: Visit) -> HttpResponse {
    visit.run(|cx, ui| show_running_events(cx, ui)).await
}
