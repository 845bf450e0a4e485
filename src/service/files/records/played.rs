//! A stored game in the terms of the record formats, which go by colours and not by seats.

use chrono::NaiveDate;

use crate::event::{EventState, Replay};
use crate::formats::games::{About, Header, Written};
use crate::model::{Clock, Game, GamePlace, Member};
use crate::render::diagram::Diagram;
use crate::rules::{Colour, Seat};
use crate::tournament::SeatResult;

/// A game of a published round.
pub(super) struct Played<'a> {
    pub state: &'a EventState,
    pub round: i32,
    pub table: i32,
    pub game: &'a Game,
    /// Whether another game of the round has the same names in the same seats.
    pub has_a_twin: bool,
}

impl Played<'_> {
    /// Who ended as Black or, while the game is on, who has Black now.
    pub(super) fn final_black(&self, replay: &Replay) -> Option<Seat> {
        match self.game.result() {
            Some(_) => replay.final_black(self.game),
            None => Some(replay.terms.black),
        }
    }

    pub(super) fn replay(&self) -> Replay {
        Replay::of(self.game, self.state.settings())
    }

    pub(super) fn player(&self, seat: Seat) -> Option<&Member> {
        self.state.roster.players_of(self.game)[seat]
    }

    fn name_at(&self, seat: Seat) -> String {
        self.player(seat).map(Member::name).unwrap_or_default()
    }

    /// `Some(None)` is a draw. These formats cannot say that both lost, so that is no result.
    pub(super) fn winner(&self, seat_of_black: Seat) -> Option<Option<Colour>> {
        let result = self.game.rated_result().or(self.game.result())?;
        let black = result.of(seat_of_black);
        let white = result.of(!seat_of_black);
        if black.is_win() {
            return Some(Some(Colour::Black));
        }
        if white.is_win() {
            return Some(Some(Colour::White));
        }
        let is_draw = black == SeatResult::Draw && white == SeatResult::Draw;
        is_draw.then_some(None)
    }

    /// Without colours, it has only the two names.
    fn about(&self, black: Option<Seat>) -> About {
        let occasion = About {
            event: self.state.settings().name.clone(),
            round: self.round.to_string(),
            table: self.place_if_needed(),
            date: day(self.date()),
            ..About::default()
        };
        match black {
            Some(black) => About {
                black: self.name_at(black),
                white: self.name_at(!black),
                result: self.winner(black),
                ..occasion
            },
            None => About {
                players: vec![self.name_at(Seat::First), self.name_at(Seat::Second)],
                ..occasion
            },
        }
    }

    /// An import finds any other game by its players' names.
    fn place_if_needed(&self) -> String {
        if !self.has_a_twin {
            return String::new();
        }
        let Game {
            board, sequence, ..
        } = *self.game;
        GamePlace::of(self.state.settings(), self.table, board, sequence).to_string()
    }

    /// The day of its round at the venue, or else the event's first.
    fn date(&self) -> Option<NaiveDate> {
        let settings = self.state.settings();
        let Some(start) = self.state.times_of(self.round).starts_at else {
            return settings.start_date;
        };
        let zone: chrono_tz::Tz = settings.time_zone.parse().unwrap_or(chrono_tz::UTC);
        Some(start.with_timezone(&zone).date_naive())
    }

    pub(super) fn written(&self) -> Written {
        let terms = self.game.terms(self.state.settings());
        // A record has the colours as they are where it stops.
        let black = self
            .game
            .black()
            .or_else(|| self.final_black(&self.replay()));
        let clock = self.game.clock.as_deref();
        // Without a clock, the times tell only when someone typed the record in.
        let times = clock.map(|_| self.game.action_times()).unwrap_or_default();
        Written {
            header: Header {
                opening_rule: Some(terms.rule),
                wins: Some(terms.wins),
                kind: Some(terms.kind),
                black,
                complete: Some(false),
            },
            about: self.about(black),
            actions: self
                .game
                .actions
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            times: times
                .iter()
                .map(|time| time.map(|time| time.timestamp_millis()))
                .collect(),
            time_left: clock.map(Clock::left_after_each_action).unwrap_or_default(),
            ..Written::default()
        }
    }

    /// Its last position, and the lines of its caption.
    pub(super) fn drawn(&self) -> (Diagram, [String; 2]) {
        let game = self.replay().game;
        let diagram = Diagram::of_game(&game, game.moves().count());
        (diagram, self.written().about.caption())
    }
}

pub(super) fn day(date: Option<NaiveDate>) -> String {
    date.map(|date| date.to_string()).unwrap_or_default()
}
