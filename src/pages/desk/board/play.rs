//! The board on which a game is entered move by move, by the staff or by its players.

use askama::Template;
use serde::Deserialize;

use super::consent::{Proposal, result_caution};
use super::controls::{Cell, Controls};
use super::notes::{self, ClockField};
use super::{sheet_page, take_back};
use crate::model::{Code, EventStatus, GameId, Message, Result, ResultSource, fault};
use crate::pages::forms::{Outcome, Question};
use crate::pages::game::{GameDisplay, ListLine, verdict};
use crate::pages::own::WaitingRoom;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::rules::{Action, Seat};
use crate::service::core::Context;
use crate::service::games::edits::{self, RecordChange, RecordEdit};
use crate::service::games::{actions, results};
use crate::service::own::games::OwnGame;
use crate::service::views::{ClockView, EventView, GameView};
use crate::service::{events, own};

#[derive(Template)]
#[template(path = "desk/board.html")]
struct BoardPage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: &'a GameDisplay<'a>,
    controls: Controls<'a>,
    /// For a player whose live game is over, the next that they are to play.
    next_game: Option<WaitingRoom<'a>>,
    /// For a correspondence player who has nothing to do here, the most urgent game that waits for them.
    next_move_due: Option<OwnGame>,
}

impl BoardPage<'_> {
    /// A record that is entered after the game says what comes next, and not whose turn it is.
    fn detail(&self) -> String {
        if let Some(count) = self.controls.offers_after_staying() {
            return self.ui.with("awaited-swap-or-offers", "count", count);
        }
        if self.controls.is_open() && self.display.game().heading.result.is_some() {
            return self.display.due();
        }
        self.display.detail()
    }

    /// Whether the reader plays this game against a clock that the service runs.
    fn is_at_own_clock(&self) -> bool {
        let heading = &self.display.game().heading;
        self.display.board.own_seat.is_some() && heading.clock.is_some() && heading.result.is_none()
    }

    fn has_started(&self) -> bool {
        self.display
            .game()
            .heading
            .clock
            .as_ref()
            .is_some_and(ClockView::has_started)
    }

    fn must_say_ready(&self) -> bool {
        let own_clock = self
            .display
            .game()
            .heading
            .clock
            .as_ref()
            .zip(self.display.board.own_seat);
        self.is_at_own_clock()
            && self.event.settings.is_played_live()
            && own_clock.is_some_and(|(clock, seat)| !clock.side(seat).ready)
    }

    fn is_in_live_event(&self) -> bool {
        self.display.board.own_seat.is_some() && self.event.settings.is_played_live()
    }

    /// Whether the service has ended it for a no-show or at the last move, which the staff can undo.
    fn may_let_play_on(&self) -> bool {
        let board = &self.display.board;
        board.rights.may_note
            && !board.is_result_frozen
            && self.display.game().heading.result_source == Some(ResultSource::Entered)
            && self.display.cause_of_ending().is_some()
    }

    fn awaits_next_game(&self) -> bool {
        is_between_games(self.display, &self.event)
    }

    fn may_take_back(&self) -> bool {
        take_back::is_possible(self.display)
    }

    /// Whether the game was played, and so belongs among the scoresheets to be copied.
    fn is_over(&self) -> bool {
        let result = self.display.game().heading.result;
        result.is_some_and(|result| result.first.is_played())
    }

    fn awaits_scoresheet(&self) -> bool {
        let rights = &self.display.board.rights;
        rights.may_send_sheet || (rights.may_correct && sheet_page::is_awaited(self.display))
    }

    /// Whether the reader may be going through the scoresheets, and is done with this one.
    fn is_copied(&self) -> bool {
        self.display.board.rights.may_correct && self.is_over() && !self.controls.is_open()
    }

    fn scoresheet_label(&self) -> String {
        let has_record = self.display.has_record();
        self.ui.t(if has_record {
            "correct-scoresheet"
        } else {
            "copy-scoresheet"
        })
    }

    /// Whether the game was played and only a note can tell who had Black.
    fn needs_colours(&self) -> bool {
        let game = self.display.game();
        let is_unsettled = self.display.board.played.may_still_swap() && !game.record_flagged;
        self.display.board.rights.may_note && self.is_over() && is_unsettled
    }

    fn is_noted_as_black(&self, seat: &Seat) -> bool {
        let noted = self.display.game().noted_black;
        noted.is_some_and(|black| black.0 == *seat)
    }

    fn clocks(&self) -> [ClockField; 2] {
        notes::clock_fields(self.display)
    }
}

/// Someone who lingers over their finished game must not miss the next.
fn is_between_games(display: &GameDisplay<'_>, event: &EventView) -> bool {
    display.board.own_seat.is_some()
        && (display.game().heading.result.is_some() || display.is_annulled())
        && event.settings.is_played_live()
        && event.status == EventStatus::Running
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, display: GameDisplay<'_>) -> Result<Reply> {
    let event = events::get(cx, display.game().event_id)?;
    let next = if is_between_games(&display, &event) {
        own::games::next_on_the_clock(cx, event.id)?
    } else {
        None
    };
    let is_done_here = display.board.own_seat.is_some() && !display.is_readers_turn();
    let next_move_due = if is_done_here && event.settings.is_played_by_correspondence() {
        own::games::next_move_due(cx, event.id)?
    } else {
        None
    };
    page(&BoardPage {
        ui,
        next_move_due,
        next_game: next
            .as_ref()
            .and_then(|next| WaitingRoom::at(ui, &next.game.heading, next.seat.0))
            .map(WaitingRoom::naming_the_game),
        event,
        controls: Controls::new(ui, &display),
        display: &display,
    })
}

#[derive(Deserialize)]
struct Play {
    #[serde(default)]
    seen: String,
    /// Actions in the notation, or else `undo`, or `offer` for the points in `offers`.
    actions: String,
    #[serde(default)]
    offers: Vec<String>,
}

pub(super) fn act(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Outcome> {
    let play: Play = ui.form.parse()?;
    let actions = match play.actions.as_str() {
        "undo" => return undo(cx, ui, id, play.seen),
        "offer" if play.offers.is_empty() => return Err(fault("offers", "mark_offers")),
        "offer" => format!("offer:{}", play.offers.join(",")),
        _ => play.actions,
    };
    let lone_action = actions.parse().ok();
    let edit = RecordEdit {
        seen: play.seen,
        change: RecordChange::Add(actions),
    };
    match add(cx, ui, id, &edit, lone_action.as_ref()) {
        // Two people who enter the same move agree, and neither need stop.
        Err(clash) if clash.code() == Code::StaleVersion && edits::is_entered(cx, id, &edit)? => {
            Ok(Outcome::done(Message::new("already-saved")))
        }
        outcome => outcome,
    }
}

fn add(
    cx: &Context<'_>,
    ui: &Ui,
    id: GameId,
    edit: &RecordEdit,
    lone_action: Option<&Action>,
) -> Result<Outcome> {
    let proposal = Proposal {
        game: id,
        edit,
        title: ui.t("end-game-question"),
        button: ui.t("endings"),
        cautions: ending_caution(cx, ui, id, edit, lone_action)?
            .into_iter()
            .collect(),
    };
    proposal.carry_out(cx, ui, |game| Ok(Outcome::done(told(game, lone_action))))
}

/// A slip must not end a game: a second pass draws it, and a player cannot take a resignation back.
fn ending_caution(
    cx: &Context<'_>,
    ui: &Ui,
    id: GameId,
    edit: &RecordEdit,
    action: Option<&Action>,
) -> Result<Option<String>> {
    if !matches!(
        action,
        Some(Action::Pass | Action::Resign(_) | Action::Flag(_))
    ) {
        return Ok(None);
    }
    let forecast = edits::forecast(cx, id, edit)?;
    let heading = &forecast.after.heading;
    if action == Some(&Action::Pass) {
        let is_drawn = forecast.after.state.outcome.is_some();
        return Ok(is_drawn.then(|| ui.t("second-pass-draws")));
    }
    let result = heading.result.filter(|_| forecast.is_by_player);
    Ok(result.map(|result| {
        ui.say(&Message::new("ending-is-final").part("result", verdict(heading, result)))
    }))
}

fn told(game: &GameView, action: Option<&Action>) -> Message {
    if let (Some(_), Some(result)) = (&game.state.outcome, game.heading.result) {
        return Message::new("game-ended").part("result", verdict(&game.heading, result));
    }
    match action {
        Some(Action::Draw) if game.draw_offered_by.is_some() => Message::new("draw-offered-by-you"),
        Some(action) if action.is_move() => {
            Message::new("move-entered").number("number", game.state.moves.len())
        }
        _ => Message::new("actions-entered"),
    }
}

pub(super) fn let_play_on(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Outcome> {
    let question = Question::new(ui.t("let-play-question"), ui.t("let-play"))
        .saying(ui.t("let-play-effect"))
        .needing_reason();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    results::clear(cx, id, ui.form.parse()?)?;
    Ok(Outcome::done(Message::new("game-goes-on")))
}

pub(super) fn decline_draw(cx: &Context<'_>, id: GameId) -> Result<Outcome> {
    actions::decline_draw(cx, id)?;
    Ok(Outcome::done(Message::new("draw-declined-by-you")))
}

fn undo(cx: &Context<'_>, ui: &Ui, id: GameId, seen: String) -> Result<Outcome> {
    let edit = RecordEdit {
        seen,
        change: RecordChange::Undo,
    };
    let forecast = edits::forecast(cx, id, &edit)?;
    // Someone who is entering a finished game move by move has asked for its board.
    let is_over = forecast.before.heading.result.is_some() && ui.asked("mode") != "play";
    let caution = result_caution(ui, &forecast).or_else(|| is_over.then(|| ui.t("undo-finished")));
    let proposal = Proposal {
        game: id,
        edit: &edit,
        title: ui.t("undo-question"),
        button: ui.t("take-back"),
        cautions: caution.into_iter().collect(),
    };
    proposal.carry_out(cx, ui, |game| Ok(Outcome::done(take_back::told(game))))
}
