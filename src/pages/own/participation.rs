//! A player's page in one event: where to sit, how it has gone, and what they can do themselves.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::Utc;
use serde::Deserialize;

use super::correspondence::{self, RunningGames};
use super::headline::{Headline, place_in_words, round_in_play};
use super::home::for_a_stranger;
use super::{WaitingRoom, say_ready};
use crate::model::{
    Asked, Code, EventId, EventStatus, GameId, Message, RequestKind, RequestStatus, Result,
};
use crate::pages::clock_face::ClockFace;
use crate::pages::forms::{Choice, Outcome, Question, take_form};
use crate::pages::game::{self, CaseLink, verdict};
use crate::pages::requests::{self, RequestCard};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::render::clock::{describe_clock, describe_span};
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::entries::check_in;
use crate::service::own::participation::{self, DueLineup, OwnRound, Participation, PlayedGame};
use crate::service::requests::making;
use crate::tournament::{GameResult, SeatResult};

#[derive(Template)]
#[template(path = "own/participation.html")]
struct OwnPage<'a> {
    ui: &'a Ui,
    own: &'a Participation,
    headline: Headline,
    cases: Vec<CaseLink>,
    running_games: Option<RunningGames<'a>>,
}

/// How a game ended for the one who reports it.
#[derive(Clone, Copy, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Report {
    Won,
    Drew,
    Lost,
    OpponentAbsent,
}

#[derive(Deserialize)]
struct ReportForm {
    report: Report,
}

#[derive(Deserialize)]
struct AbsenceForm {
    round: Option<i32>,
    reason: Option<String>,
}

impl Report {
    const PLAYED: [Self; 3] = [Self::Won, Self::Drew, Self::Lost];

    const fn result_for(self, seat: Seat) -> GameResult {
        let (own, theirs) = match self {
            Self::Won => (SeatResult::Win, SeatResult::Loss),
            Self::Drew => (SeatResult::Draw, SeatResult::Draw),
            Self::Lost => (SeatResult::Loss, SeatResult::Win),
            Self::OpponentAbsent => (SeatResult::ForfeitWin, SeatResult::ForfeitLoss),
        };
        let (first, second) = match seat {
            Seat::First => (own, theirs),
            Seat::Second => (theirs, own),
        };
        GameResult { first, second }
    }
}

impl OwnPage<'_> {
    fn event_address(&self, page: &str) -> String {
        format!("/events/{}{page}", self.own.event.id)
    }

    fn games_in_play(&self) -> Vec<&PlayedGame> {
        let games = round_in_play(self.own)
            .into_iter()
            .flat_map(|(_, table)| &table.games);
        games
            .filter(|played| played.game.heading.result.is_none() && self.running_games.is_none())
            .collect()
    }

    fn waiting_room<'a>(&'a self, played: &'a PlayedGame) -> Option<WaitingRoom<'a>> {
        WaitingRoom::at(self.ui, &played.game.heading, played.seat)
    }

    fn is_live(&self) -> bool {
        self.own.event.settings.is_played_live() && self.own.event.status != EventStatus::Finished
    }

    /// The opening rule, the clock and the limit for lateness.
    fn terms_of_play(&self) -> String {
        let settings = &self.own.event.settings;
        let lateness = settings.online.lateness_seconds.map(|seconds| {
            Message::new("own-lateness").part("time", describe_span(seconds.into()))
        });
        let others = settings
            .time_control
            .as_ref()
            .map(describe_clock)
            .into_iter()
            .chain(lateness);
        let mut terms = vec![self.ui.language.rule_name(settings.opening_rule.0)];
        terms.extend(others.map(|term| self.ui.say(&term)));
        terms.join(" · ")
    }

    /// In a live event, until the start of a round that is not published yet.
    fn next_round_countdown(&self) -> Option<ClockFace<'_>> {
        let is_waiting =
            self.is_live() && round_in_play(self.own).is_none() && !self.own.has_withdrawn;
        let next = self
            .own
            .rounds
            .iter()
            .find(|round| !round.is_published && is_waiting)?;
        let start = next.starts_at.filter(|start| *start > Utc::now())?;
        Some(ClockFace::counting_down_to(self.ui, start))
    }

    /// Whose single moves update the page.
    fn followed(&self) -> String {
        let games = match self.running_games {
            Some(_) => correspondence::running_games(self.own),
            None => self.games_in_play().into_iter().take(1).collect(),
        };
        let ids: Vec<String> = games
            .iter()
            .map(|played| played.game.heading.id.to_string())
            .collect();
        if ids.is_empty() {
            "results".to_owned()
        } else {
            ids.join(" ")
        }
    }

    /// Where a table has several games, which one this is.
    fn game_title(&self, played: &PlayedGame) -> Option<String> {
        let settings = &self.own.event.settings;
        let heading = &played.game.heading;
        let message = if settings.teams.is_some() {
            Message::new("own-board").number("number", heading.board)
        } else if settings.games_per_pairing > 1 || heading.sequence > 1 {
            Message::new("own-game").number("number", heading.sequence)
        } else {
            return None;
        };
        let names = format!(
            "{} – {}",
            heading.name_at(Seat::First),
            heading.name_at(Seat::Second)
        );
        Some(self.ui.say(&message.text("names", names)))
    }

    /// Whether they have sent it themselves, or have the opponent's to answer first.
    fn is_asked(&self, played: &PlayedGame, kind: RequestKind) -> bool {
        self.own.requests.iter().any(|request| {
            let is_about_game = request
                .game
                .as_ref()
                .is_some_and(|game| game.id == played.game.heading.id);
            let stands = request.is_own || request.status == RequestStatus::Waiting;
            request.kind == kind && is_about_game && stands
        })
    }

    fn takes_report(&self, played: &PlayedGame) -> bool {
        played.may_report && !self.is_asked(played, RequestKind::Result)
    }

    fn takes_sheet(&self, played: &PlayedGame) -> bool {
        played.may_copy_sheet && !self.is_asked(played, RequestKind::Scoresheet)
    }

    /// Those that await their word come first.
    fn requests(&self) -> Vec<RequestCard<'_>> {
        let mut requests: Vec<_> = self.own.requests.iter().collect();
        requests.sort_by_key(|request| request.is_own);
        requests
            .into_iter()
            .map(|request| RequestCard::for_player(self.ui, request))
            .collect()
    }

    fn lineup_in_words(&self, lineup: &DueLineup) -> String {
        let message = match lineup.deadline {
            _ if lineup.is_handed_in => Message::new("own-lineup-handed-in"),
            Some(time) => Message::new("own-lineup-due-by").text(
                "time",
                self.ui.near_time(time, &self.own.event.settings.time_zone),
            ),
            None => Message::new("own-lineup-due"),
        };
        self.ui.say(&message.number("round", lineup.round))
    }

    fn place(&self) -> Option<String> {
        place_in_words(self.ui, self.own)
    }

    /// Those that have been published, or in which they have a bye.
    fn known_rounds(&self) -> Vec<&OwnRound> {
        let rounds = self.own.rounds.iter();
        rounds
            .filter(|round| round.is_published || round.bye.is_some())
            .collect()
    }

    fn bye_rounds(&self) -> Vec<Choice> {
        let choice = |round: &i32| Choice::new(round, self.ui.with("round-number", "round", round));
        self.own.may.bye_rounds.iter().map(choice).collect()
    }
}

/// A game's result, with the reader's side first.
fn own_result(played: &PlayedGame) -> String {
    let result = played.game.heading.result;
    match played.seat {
        Seat::First => result.to_text(),
        Seat::Second => result.map(GameResult::reversed).to_text(),
    }
}

fn show(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Reply> {
    let own = participation::get(cx, event)?;
    page(&OwnPage {
        ui,
        headline: Headline::of(ui, &own),
        running_games: RunningGames::of(ui, &own),
        cases: game::cases_of_entry(cx, ui, &own.event, own.entry.entry_id)?,
        own: &own,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let own = participation::get(cx, event)?;
    // One phone may have opened two children's links, and still show the first one's page.
    if ui
        .form
        .number("_entry")
        .is_some_and(|entry: i64| entry != own.entry.entry_id.0)
    {
        return Err(Code::FormExpired.into());
    }
    match ui.form.action() {
        "check-in" => {
            check_in::oneself(cx, event)?;
            Ok(Outcome::done(Message::new("own-checked-in")))
        }
        "ready" => say_ready(cx, ui),
        "take-leave" => correspondence::take_leave(cx, ui, event),
        "report" => report(cx, ui, &own),
        "ask-bye" => ask_for_bye(cx, ui, event),
        "ask-withdrawal" => ask_to_withdraw(cx, ui, event),
        _ => requests::act(cx, ui, event),
    }
}

fn report(cx: &Context<'_>, ui: &Ui, own: &Participation) -> Result<Outcome> {
    let game_id = GameId(ui.form.id()?);
    let ReportForm { report } = ui.form.parse()?;
    let tables = own.rounds.iter().filter_map(|round| round.table.as_ref());
    let mut games = tables.flat_map(|table| &table.games);
    let played = games
        .find(|played| played.game.heading.id == game_id)
        .ok_or(Code::FormExpired)?;

    let result = report.result_for(played.seat);
    let question = Question::new(ui.t("own-report-question"), ui.t("own-report"))
        .saying(ui.say(&verdict(&played.game.heading, result)));
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    let request = making::ask(cx, own.event.id, Asked::Result { game_id, result }, None)?;
    Ok(Outcome::done(requests::told_of_sending(&request)))
}

fn ask_for_bye(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let AbsenceForm { round, reason } = ui.form.parse()?;
    let round = round.ok_or(Code::FormExpired)?;
    let request = making::ask(cx, event, Asked::Bye { round }, reason)?;
    Ok(Outcome::done(requests::told_of_sending(&request)))
}

fn ask_to_withdraw(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let AbsenceForm { reason, .. } = ui.form.parse()?;
    let question = Question::new(ui.t("own-withdraw-question"), ui.t("own-withdraw"))
        .saying(ui.t("own-withdraw-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    let request = making::ask(cx, event, Asked::Withdrawal, reason)?;
    Ok(Outcome::done(requests::told_of_sending(&request)))
}

fn serve(cx: &Context<'_>, ui: &mut Ui, event: EventId) -> Result<Reply> {
    if !ui.homes.is_signed_in() && ui.is_arriving() {
        return for_a_stranger(ui);
    }
    take_form(
        cx,
        ui,
        |cx, ui| act(cx, ui, event),
        |cx, ui| show(cx, ui, event),
    )
}

pub(in crate::pages) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.run(move |cx, ui| serve(cx, ui, *id)).await
}
