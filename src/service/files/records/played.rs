//! A stored game in the terms of the record formats, which go by colours and not by seats.

use chrono::NaiveDate;

use crate::event::{EventState, Replay};
use crate::formats::games::{About, Header, Written};
use crate::model::{Game, Member};
use crate::render::diagram::Diagram;
use crate::rules::{Colour, Seat};
use crate::tournament::SeatResult;

/// A game of a published round.
pub(super) struct Played<'a> {
    pub state: &'a EventState,
    pub round: i32,
    pub game: &'a Game,
}

impl Played<'_> {
    fn seat_of(&self, colour: Colour) -> Seat {
        let black = self.game.terms(self.state.settings()).black;
        match colour {
            Colour::Black => black,
            Colour::White => !black,
        }
    }

    pub(super) fn player(&self, colour: Colour) -> Option<&Member> {
        let id = match self.seat_of(colour) {
            Seat::First => self.game.first_member_id,
            Seat::Second => self.game.second_member_id,
        };
        self.state.roster.member(id?)
    }

    fn name_of(&self, colour: Colour) -> String {
        self.player(colour).map(Member::name).unwrap_or_default()
    }

    /// `Some(None)` is a draw. These formats cannot say that both lost, so that is no result.
    pub(super) fn winner(&self) -> Option<Option<Colour>> {
        let result = self.game.result()?;
        let black = result.of(self.seat_of(Colour::Black));
        let white = result.of(self.seat_of(Colour::White));
        if black.is_win() {
            return Some(Some(Colour::Black));
        }
        if white.is_win() {
            return Some(Some(Colour::White));
        }
        let is_draw = black == SeatResult::Draw && white == SeatResult::Draw;
        is_draw.then_some(None)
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
        let settings = self.state.settings();
        let terms = self.game.terms(settings);
        Written {
            header: Header {
                opening_rule: Some(terms.rule),
                wins: Some(terms.wins),
                kind: Some(terms.kind),
                black: Some(terms.black),
                complete: Some(false),
            },
            about: About {
                event: settings.name.clone(),
                round: self.round.to_string(),
                date: day(self.date()),
                black: self.name_of(Colour::Black),
                white: self.name_of(Colour::White),
                result: self.winner(),
            },
            actions: self
                .game
                .actions
                .split_whitespace()
                .map(str::to_owned)
                .collect(),
            ..Written::default()
        }
    }

    /// Its last position, and the lines of its caption.
    pub(super) fn drawn(&self) -> (Diagram, [String; 2]) {
        let game = Replay::of(self.game, self.state.settings()).game;
        let diagram = Diagram::of_game(&game, game.moves().count());
        (diagram, self.written().about.caption())
    }
}

pub(super) fn day(date: Option<NaiveDate>) -> String {
    date.map(|date| date.to_string()).unwrap_or_default()
}
