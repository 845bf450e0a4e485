//! Between a game as it is stored and the rules engine.

use super::Terms;
use crate::model::{
    Code, FrozenRecord, Game, KindName, RecordedOutcome, Result, ResultSource, RuleName, SeatName,
    Settings, WinsName,
};
use crate::rules::{self, Colour, RecordKind, Seat};

/// Whether a change of a record may change the result with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ResultsAre {
    Open,
    /// The round is locked, or the event finished.
    Frozen,
}

/// A stored record, played as far as today's engine takes it.
pub(crate) struct Replay {
    pub terms: Terms,
    pub game: rules::Game,
    /// Whether all of it was taken, and gave the stored outcome.
    pub is_faithful: bool,
}

impl Replay {
    pub(crate) fn of(stored: &Game, settings: &Settings) -> Self {
        let terms = stored.terms(settings);
        let mut game = terms.start();
        let is_whole = game.play_all(stored.actions.split_whitespace()).is_ok();
        let is_faithful = is_whole && game.outcome().map(RecordedOutcome::from) == stored.outcome();
        Self {
            terms,
            game,
            is_faithful,
        }
    }

    pub(crate) fn of_frozen(record: &FrozenRecord) -> Self {
        let terms = Terms {
            rule: record.opening_rule.0,
            wins: record.wins.0,
            kind: record.kind.0,
            black: record.black.0,
        };
        let mut game = terms.start();
        let is_faithful = game.play_all(&record.actions).is_ok();
        Self {
            terms,
            game,
            is_faithful,
        }
    }

    /// For a change that builds on the record, and so needs all of it.
    pub(super) fn to_build_on(stored: &Game, settings: &Settings) -> Result<Self> {
        let replay = Self::of(stored, settings);
        if !replay.is_faithful {
            return Err(Code::RecordUnreadable.into());
        }
        Ok(replay)
    }

    /// Who ended as Black, if the record or the rule settles that.
    pub(super) fn settled_black(&self) -> Option<Seat> {
        let is_open = self.is_faithful && self.game.may_still_swap();
        (!is_open).then_some(self.terms.black)
    }

    /// The same or, failing that, as it was noted with the result of `stored`.
    pub(crate) fn final_black(&self, stored: &Game) -> Option<Seat> {
        self.settled_black().or(stored.noted_black())
    }

    /// Who was to act at each action. An ending may have come from the other seat.
    pub(super) fn actors(&self) -> Vec<Seat> {
        let mut game = self.terms.start();
        let mut actors = Vec::new();
        for action in self.game.actions() {
            actors.extend(game.next().map(|next| next.seat));
            game.play(action.clone()).ok();
        }
        actors
    }

    /// The game after its first `count` actions.
    pub(crate) fn cut_to(&self, count: usize) -> rules::Game {
        let mut shorter = self.terms.start();
        for action in self.game.actions().iter().take(count) {
            // The engine has just taken these same actions, so it refuses none.
            shorter.play(action.clone()).ok();
        }
        shorter
    }
}

impl Game {
    /// A record keeps the terms that it began under, whatever the event changes later.
    pub(crate) fn terms(&self, settings: &Settings) -> Terms {
        Terms {
            rule: self.rule().unwrap_or(settings.opening_rule.0),
            wins: self.way_of_winning().unwrap_or(settings.wins.0),
            kind: self.kind().unwrap_or_default(),
            black: self.black().unwrap_or(Seat::First),
        }
    }

    /// A copy of the record that later changes leave alone.
    pub(super) fn freeze(&self, settings: &Settings) -> FrozenRecord {
        let terms = self.terms(settings);
        FrozenRecord {
            opening_rule: RuleName(terms.rule),
            wins: WinsName(terms.wins),
            kind: KindName(terms.kind),
            black: SeatName(terms.black),
            actions: self.action_list(),
            result: self.result(),
        }
    }

    /// Stores a record with what it shows. Its outcome becomes the result, unless somebody entered one.
    pub(super) fn set_record(&mut self, terms: Terms, played: &rules::Game, results: ResultsAre) {
        let has_actions = !played.actions().is_empty();
        self.actions = played.to_string();
        self.opening_rule = has_actions.then(|| terms.rule.to_string());
        self.wins = has_actions.then(|| terms.wins.to_string());
        self.record_kind = has_actions.then(|| terms.kind.to_string());
        self.black_seat = has_actions.then(|| played.seat_of(Colour::Black).to_string());
        self.opening = played.opening().map(|opening| opening.to_string());
        self.set_outcome(played.outcome().map(RecordedOutcome::from));
        self.draw_offered_by = None;
        if terms.kind != RecordKind::Irregular || !has_actions {
            self.irregularity = None;
        }

        let follows_record = matches!(self.result_source, None | Some(ResultSource::Record));
        if follows_record && self.result() != self.result_shown() {
            match results {
                ResultsAre::Open => self.set_result(self.result_shown(), ResultSource::Record),
                // The result stands, but no longer on this record.
                ResultsAre::Frozen => self.set_result(self.result(), ResultSource::Entered),
            }
        }
    }
}
