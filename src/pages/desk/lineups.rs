//! A round's line-ups. Captains come here too.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use super::frame::Desk;
use super::round::consent::once_agreed;
use crate::model::{Code, EntryId, EventId, Message, PlayerId, Result};
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::rules::Seat;
use crate::service::core::{Context, Guarded, LossesView};
use crate::service::events;
use crate::service::rounds::lineup_sheets::{self, Fixture, LineupSheet, LineupSheets};
use crate::service::rounds::lineups::{self, LineupView, NewLineup};
use crate::service::rounds::overview;
use crate::service::views::{EventView, MemberView};

#[derive(Template)]
#[template(path = "desk/lineups/for_staff.html")]
struct StaffPage<'a> {
    ui: &'a Ui,
    desk: &'a Desk,
    sheets: Sheets<'a>,
}

/// A captain has no desk, and stays among the event's public pages.
#[derive(Template)]
#[template(path = "desk/lineups/for_captains.html")]
struct CaptainsPage<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    sheets: Sheets<'a>,
}

#[derive(Template)]
#[template(path = "desk/lineups/sheets.html")]
struct Sheets<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    all: LineupSheets,
}

impl HtmlSafe for Sheets<'_> {}

#[derive(Deserialize)]
struct LineupForm {
    #[serde(default)]
    player_ids: Vec<PlayerId>,
}

fn address_of(event: EventId, round: i32) -> String {
    format!("/desk/events/{event}/lineups?round={round}")
}

impl Sheets<'_> {
    fn address(&self) -> String {
        address_of(self.event.id, self.all.round)
    }

    /// Those whose line-ups the reader may see.
    fn visible(&self) -> Vec<&LineupSheet> {
        let teams = self.all.teams.iter();
        teams
            .filter(|sheet| sheet.lineup.players.is_some())
            .collect()
    }

    fn deadline(&self) -> String {
        if self.all.are_revealed {
            return self.ui.t("lineup-are-revealed");
        }
        match self.all.due_at {
            Some(time) => {
                let time = self.ui.venue_time(&time, &self.event.settings.time_zone);
                self.ui.with("lineups-until", "time", time)
            }
            None => self.ui.t("lineups-until-published"),
        }
    }

    /// How many have handed in, for a reader who looks after several teams.
    fn progress(&self) -> Option<String> {
        let mut playing = self.visible();
        playing.retain(|sheet| sheet.has_match());
        let handed_in = playing.iter().filter(|sheet| sheet.lineup.settled);
        let sentence = Message::new("lineup-progress")
            .number("count", handed_in.count())
            .number("all", playing.len());
        (playing.len() > 1 && !self.all.are_revealed).then(|| self.ui.say(&sentence))
    }

    fn fixture(&self, sheet: &LineupSheet) -> String {
        let sentence = match &sheet.fixture {
            Fixture::Unknown => Message::new("lineup-opponent-unknown"),
            Fixture::NoMatch => Message::new("lineup-no-match"),
            Fixture::Match {
                opponent, table, ..
            } => match table {
                Some(table) => Message::new("lineup-opponent-at").number("table", *table),
                None => Message::new("lineup-opponent"),
            }
            .text("name", opponent),
        };
        self.ui.say(&sentence)
    }

    fn boards_opened(&self, sheet: &LineupSheet) -> Option<String> {
        let Fixture::Match { seat, .. } = sheet.fixture else {
            return None;
        };
        Some(self.ui.t(match seat {
            Seat::First => "lineup-opens-odd",
            Seat::Second => "lineup-opens-even",
        }))
    }

    fn how_many(&self) -> String {
        let size = self.all.rules.lineup_size();
        let id = if size.start() == size.end() {
            "lineup-tick-exactly"
        } else {
            "lineup-tick-between"
        };
        let hint = Message::new(id)
            .number("least", *size.start())
            .number("most", *size.end());
        self.ui.say(&hint)
    }
}

fn players(sheet: &LineupSheet) -> &[MemberView] {
    sheet.lineup.players.as_deref().unwrap_or_default()
}

fn player_ids(sheet: &LineupSheet) -> Vec<PlayerId> {
    let players = players(sheet).iter();
    players.map(|player| player.player_id).collect()
}

fn roster(sheet: &LineupSheet) -> Vec<Choice> {
    let choice = |member: &MemberView| {
        let label = joined([
            member.name.clone(),
            member.native_name.to_text(),
            member.rating.to_text(),
        ]);
        Choice::new(member.player_id, label)
    };
    sheet.roster.iter().map(choice).collect()
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let load = || lineup_sheets::get(cx, id, ui.query.number("round"));
    match Desk::load(cx, id) {
        Ok(desk) => page(&StaffPage {
            ui,
            desk: &desk,
            sheets: Sheets {
                ui,
                event: &desk.event,
                all: load()?,
            },
        }),
        Err(error) if error.code() == Code::Forbidden => {
            let event = &events::get(cx, id)?;
            let all = load()?;
            let sheets = Sheets { ui, event, all };
            page(&CaptainsPage { ui, event, sheets })
        }
        Err(error) => Err(error),
    }
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let round = ui.form.number("_round").ok_or(Code::FormExpired)?;
    match ui.form.action() {
        "lineup" => hand_in(cx, ui, id, round),
        "close-lineups" => reveal(cx, ui, id, round),
        _ => Err(Code::FormExpired.into()),
    }
}

fn hand_in(cx: &Context<'_>, ui: &Ui, id: EventId, round: i32) -> Result<Outcome> {
    let team = EntryId(ui.form.id()?);
    let LineupForm { player_ids } = ui.form.parse()?;
    let new = NewLineup { player_ids };
    let hand_in = |cx: &Context<'_>| lineups::hand_in(cx, id, team, round, &new);
    let confirm = |lineup: LineupView| {
        let players = lineup.players.iter().flatten();
        let told = Message::new("lineup-saved")
            .text("team", &lineup.name)
            .number("round", round)
            .texts("names", players.map(|player| &player.name));
        Ok(Outcome::done_and_go(told, address_of(id, round)))
    };

    if let Guarded::Done(lineup) = cx.guard_games(None, hand_in)? {
        return confirm(lineup);
    }
    let ask = |_: &LossesView| Question::new(ui.t("lineup-change-question"), ui.t("lineup-change"));
    once_agreed(cx, ui, ask, |cx, _| hand_in(cx), confirm)
}

fn reveal(cx: &Context<'_>, ui: &Ui, id: EventId, round: i32) -> Result<Outcome> {
    let title = ui.with("lineup-reveal-question", "round", round);
    let teams = overview::get(cx, id, round)?.teams_without_lineup;
    let question = Question::new(title, ui.t("close-lineups"))
        .saying(ui.t("lineup-reveal-effect"))
        .listing(ui.t("lineup-missing-for-good"), teams);
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    lineups::close(cx, id, round)?;
    let told = Message::new("lineup-revealed").number("round", round);
    let address = format!("/desk/events/{id}/rounds/{round}");
    Ok(Outcome::done_and_go(told, address))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_players_too(*id, act, show).await
}
