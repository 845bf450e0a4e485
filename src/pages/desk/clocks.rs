//! The arbiter's screen of all boards: their clocks, who is connected, and pausing and adjusting.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::frame::Desk;
use super::settings::Decimal;
use crate::event::ClockSwitch;
use crate::model::{Code, EventId, GameId, GamePlace, Message, Result, SeatName, fault};
use crate::pages::clock_face::ClockFace;
use crate::pages::forms::{Choice, Outcome};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::render::clock::describe_span;
use crate::rules::Seat;
use crate::service::clocks::boards::{self, ClockedBoard};
use crate::service::clocks::{self, ClockAdjustment, ClockOrder};
use crate::service::core::Context;

#[derive(Template)]
#[template(path = "desk/clocks.html")]
struct Clocks<'a> {
    ui: &'a Ui,
    desk: Desk,
    boards: Vec<ClockedBoard>,
}

/// One player of a board.
struct SeatRow<'a> {
    name: &'a str,
    clock: Option<ClockFace<'a>>,
    /// `None` in correspondence, where nobody is expected to be.
    presence: Option<Presence>,
    is_to_act: bool,
}

#[derive(Clone, Copy, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
enum Presence {
    Connected,
    /// They have been at the board.
    Away,
    NotSeen,
}

fn is_paused(board: &ClockedBoard) -> bool {
    board
        .game
        .heading
        .clock
        .as_ref()
        .is_some_and(|clock| clock.is_paused())
}

fn has_a_running_clock(boards: &[ClockedBoard]) -> bool {
    !boards.iter().all(is_paused)
}

fn can_be_resumed(board: &ClockedBoard) -> bool {
    is_paused(board) && !board.game.heading.disputed
}

fn has_a_paused_clock(boards: &[ClockedBoard]) -> bool {
    boards.iter().any(can_be_resumed)
}

impl Clocks<'_> {
    fn rounds(&self) -> impl Iterator<Item = (i32, &[ClockedBoard])> {
        let rounds = self
            .boards
            .chunk_by(|one, other| one.game.heading.round == other.game.heading.round);
        rounds.map(|boards| (boards[0].game.heading.round, boards))
    }

    fn place_of(&self, board: &ClockedBoard) -> GamePlace {
        let game = &board.game.heading;
        GamePlace::of(
            &self.desk.event.settings,
            game.table,
            game.board,
            game.sequence,
        )
    }

    fn seats<'a>(&'a self, board: &'a ClockedBoard) -> [SeatRow<'a>; 2] {
        let game = &board.game.heading;
        [Seat::First, Seat::Second].map(|seat| {
            let clock = game.clock.as_ref();
            let presence = match clock {
                _ if board.is_connected(seat) => Presence::Connected,
                Some(clock) if clock.side(seat).ready => Presence::Away,
                _ => Presence::NotSeen,
            };
            SeatRow {
                name: game.name_at(seat),
                clock: clock.map(|clock| ClockFace::of(self.ui, clock, seat)),
                presence: self
                    .desk
                    .event
                    .settings
                    .is_played_live()
                    .then_some(presence),
                is_to_act: clock.is_some_and(|clock| clock.awaits(seat)),
            }
        })
    }

    /// How many of the round's players are not connected, in words, if any are not.
    fn absentees(&self, boards: &[ClockedBoard]) -> Option<String> {
        let seats = boards.iter().flat_map(|board| self.seats(board));
        let count = seats
            .filter(|seat| seat.presence.is_some_and(|is| is != Presence::Connected))
            .count();
        (count > 0).then(|| self.ui.with("not-connected-count", "count", count))
    }

    fn state_of(&self, board: &ClockedBoard) -> String {
        let game = &board.game.heading;
        match &game.clock {
            _ if game.disputed => self.ui.t("game-paused-by-case"),
            Some(clock) if clock.is_paused() => self.ui.t("game-paused"),
            Some(clock) if !clock.has_started() => self.ui.with(
                "game-starts-at",
                "time",
                self.desk.time_at_venue(self.ui, clock.starts_at),
            ),
            _ => self.ui.with("moves-made", "count", board.move_count),
        }
    }

    /// Until someone who has not shown up forfeits.
    fn forfeit_countdown(&self, board: &ClockedBoard) -> Option<ClockFace<'_>> {
        let (_, time) = board.game.heading.clock.as_ref()?.looming_forfeit()?;
        self.desk
            .event
            .settings
            .is_played_live()
            .then(|| ClockFace::counting_down_to(self.ui, time))
    }

    fn players(&self, board: &ClockedBoard) -> [Choice; 2] {
        [Seat::First, Seat::Second].map(|seat| Choice::new(seat, board.game.heading.name_at(seat)))
    }

    /// The form is drawn for one board at a time, since a round can have hundreds.
    fn is_being_adjusted(&self, board: &ClockedBoard) -> bool {
        self.ui.query.number("adjust") == Some(board.game.heading.id.0)
    }

    const fn unit(&self) -> Unit {
        match self.desk.event.settings.time_control {
            Some(control) if control.is_correspondence() => Unit::Days,
            _ => Unit::Minutes,
        }
    }
}

#[derive(Clone, Copy, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Unit {
    Minutes,
    Days,
}

#[derive(Deserialize)]
struct AdjustmentForm {
    seat: SeatName,
    amount: Option<Decimal>,
    unit: Unit,
    /// Which of the two buttons was pressed.
    #[serde(default)]
    takes: bool,
    reason: Option<String>,
}

fn adjust(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let sent: AdjustmentForm = ui.form.parse()?;
    let seconds_in_unit = match sent.unit {
        Unit::Minutes => 60.0,
        Unit::Days => 86_400.0,
    };
    let amount = sent
        .amount
        .map(|amount| amount.0)
        .filter(|amount| (0.01..=100.0).contains(amount));
    let seconds =
        (amount.ok_or_else(|| fault("amount", "clock_amount"))? * seconds_in_unit).round() as i32;
    let adjustment = ClockAdjustment {
        seat: sent.seat,
        seconds: if sent.takes { -seconds } else { seconds },
        reason: sent.reason,
    };

    let game = clocks::adjust(cx, GameId(ui.form.id()?), adjustment)?;
    let told = Message::new(if sent.takes {
        "told-time-taken"
    } else {
        "told-time-added"
    })
    .text("name", game.heading.name_at(sent.seat.0))
    .part("time", describe_span(seconds.into()));
    // Another arbiter may have had the same idea.
    let left_ms = game
        .heading
        .clock
        .as_ref()
        .map_or(0, |clock| clock.left_ms(sent.seat.0));
    let told = Message::new("time-now-left")
        .part("change", told)
        .part("time", describe_span(left_ms / 1000));
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/events/{event}/clocks"),
    ))
}

fn switch_game(
    cx: &Context<'_>,
    ui: &Ui,
    switch: ClockSwitch,
    told: &'static str,
) -> Result<Outcome> {
    let game = clocks::switch_game(cx, GameId(ui.form.id()?), switch, ClockOrder::default())?;
    Ok(Outcome::done(
        Message::new(told).number("table", game.heading.table),
    ))
}

fn switch_round(
    cx: &Context<'_>,
    ui: &Ui,
    event: EventId,
    switch: ClockSwitch,
    told: &'static str,
) -> Result<Outcome> {
    let round = ui.form.number("_id").ok_or(Code::FormExpired)?;
    clocks::switch_round(cx, event, round, switch, ClockOrder::default())?;
    Ok(Outcome::done(Message::new(told).number("round", round)))
}

fn act(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "pause" => switch_game(cx, ui, ClockSwitch::Pause, "table-paused"),
        "resume" => switch_game(cx, ui, ClockSwitch::Resume, "table-resumed"),
        "pause-round" => switch_round(cx, ui, event, ClockSwitch::Pause, "round-paused"),
        "resume-round" => switch_round(cx, ui, event, ClockSwitch::Resume, "round-resumed"),
        "adjust" => adjust(cx, ui, event),
        _ => Err(Code::FormExpired.into()),
    }
}

fn show(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Reply> {
    page(&Clocks {
        ui,
        desk: Desk::load(cx, event)?,
        boards: boards::list(cx, event)?.boards,
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
