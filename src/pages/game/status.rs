//! How a game stands, in two lines: who has won or is to act, and how or what is due.

use super::GameDisplay;
use crate::model::{GameStatus, Message};
use crate::rules::{ActionKind, Colour, Next, Seat};
use crate::service::views::GameHeading;
use crate::tournament::{GameResult, SeatResult};

/// Names the winner, or says that there is none.
pub(in crate::pages) fn verdict(game: &GameHeading, result: GameResult) -> Message {
    let naming = |id, seat| Message::new(id).text("name", game.name_at(seat));
    match (result.first, result.second) {
        (SeatResult::Win, _) => naming("game-won", Seat::First),
        (_, SeatResult::Win) => naming("game-won", Seat::Second),
        (SeatResult::ForfeitWin, _) => naming("game-won-by-forfeit", Seat::First),
        (_, SeatResult::ForfeitWin) => naming("game-won-by-forfeit", Seat::Second),
        (SeatResult::Draw, SeatResult::Draw) => Message::new("game-drawn"),
        (SeatResult::ForfeitLoss, SeatResult::ForfeitLoss) => {
            Message::new("game-forfeited-by-both")
        }
        _ => Message::new("game-without-winner").text("result", result.signs()),
    }
}

impl GameDisplay<'_> {
    /// Who acts next, while the game is being played.
    pub(super) fn next(&self) -> Option<Next> {
        let game = self.game();
        let is_running = game.heading.result.is_none()
            && !game.record_flagged
            && !self.board.is_result_frozen
            && self.obstacle().is_none();
        self.board.played.next().filter(|_| is_running)
    }

    /// The message that says why the game cannot be played.
    fn obstacle(&self) -> Option<&'static str> {
        let heading = &self.game().heading;
        let lacks_player = heading.first.is_none() || heading.second.is_none();
        match heading.status {
            GameStatus::Annulled => Some("game-annulled"),
            GameStatus::NotNeeded => Some("error-game_not_needed"),
            GameStatus::Active if self.board.is_draft => Some("game-in-draft"),
            GameStatus::Active if lacks_player && heading.result.is_none() => {
                Some("game-lacks-player")
            }
            GameStatus::Active if heading.result.is_some() => None,
            GameStatus::Active if self.board.awaits_clock => Some("game-awaits-earlier"),
            GameStatus::Active => match &heading.clock {
                Some(clock) if clock.is_paused() && heading.disputed => Some("game-paused-by-case"),
                Some(clock) if clock.is_paused() => Some("game-paused"),
                Some(clock) if !clock.has_started() => Some("game-not-started"),
                Some(_) | None => None,
            },
        }
    }

    pub(in crate::pages) fn headline(&self) -> String {
        let heading = &self.game().heading;
        let message = match (self.obstacle(), heading.result, self.next()) {
            (Some(obstacle), ..) => Message::new(obstacle),
            (None, Some(result), _) => verdict(heading, result),
            (None, None, Some(next)) if self.is_readers_turn() && next.colour == Colour::Black => {
                Message::new("your-turn-black")
            }
            (None, None, Some(_)) if self.is_readers_turn() => Message::new("your-turn-white"),
            (None, None, Some(next)) => {
                Message::new("turn-of").text("name", self.name_at(next.seat))
            }
            (None, None, None) => Message::new("game-without-result"),
        };
        self.ui.say(&message)
    }

    pub(in crate::pages) fn is_readers_turn(&self) -> bool {
        self.next()
            .is_some_and(|next| Some(next.seat) == self.board.own_seat)
    }

    /// How it ended, or what is due.
    pub(in crate::pages) fn detail(&self) -> String {
        if let Some(outcome) = self.board.played.outcome() {
            return self.ui.say(&Message::from(outcome));
        }
        if self.next().is_some() {
            return self.due();
        }
        if let Some(cause) = self.cause_of_ending() {
            return cause;
        }
        let was_played = self
            .game()
            .heading
            .result
            .is_some_and(|result| result.first.is_played());
        if was_played && !self.has_record() {
            return self.ui.t("no-record");
        }
        String::new()
    }

    /// What the record goes on with.
    pub(in crate::pages) fn due(&self) -> String {
        let Some(next) = self.board.played.next() else {
            return String::new();
        };
        let moves = self.game().state.moves.len();
        let count = next.count.as_ref().map_or(0, |count| *count.end());
        let side = next.zone.map_or(0, |zone| zone.side());
        let message = match next.expects {
            [ActionKind::Stone, ActionKind::Offer] => Message::new("awaited-stone-or-offers")
                .number("side", side)
                .number("count", count),
            [ActionKind::Stone, ..] => Message::new("awaited-stone")
                .number("number", moves + 1)
                .part("stone", Message::term("stone", Colour::of_move(moves)))
                .number("side", side),
            [ActionKind::Swap, _, ActionKind::Extend] => Message::new("awaited-extend"),
            [kind, ..] => Message::term("awaited", kind).number("count", count),
            [] => return String::new(),
        };
        self.ui.say(&message)
    }

    pub(in crate::pages) fn draw_offer(&self) -> Option<String> {
        let seat = self.game().draw_offered_by?.0;
        let message = if self.board.own_seat == Some(seat) {
            Message::new("draw-offered-by-you")
        } else if self.board.own_seat.is_some() && self.game().heading.clock.is_some() {
            Message::new("draw-offered-by-opponent")
        } else {
            Message::new("draw-offered-by").text("name", self.name_at(seat))
        };
        Some(self.ui.say(&message))
    }

    /// For the player whose offer it was.
    pub(in crate::pages) fn declined_draw(&self) -> Option<String> {
        let decliner = self
            .board
            .draw_declined_by
            .filter(|seat| Some(*seat) != self.board.own_seat)?;
        Some(
            self.ui
                .with("draw-declined-by", "name", self.name_at(decliner)),
        )
    }
}
