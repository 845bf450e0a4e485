//! Changes to one game. They need no more of the event than its settings, so a move loads nothing else.

use chrono::NaiveDateTime;

use super::{Replay, ResultsAre, Terms};
use crate::model::{
    BySeat, Code, Error, Event, Faults, ForRating, Game, GameStatus, Member, Message, Person,
    Result, ResultSource, RoundStatus, SECONDS_IN_A_DAY, check_version, fault, fault_with,
};
use crate::rules::{self, Action, Refusal, Seat};
use crate::tournament::{GameResult, SeatResult};

/// A game with its table, round and players.
#[derive(Clone)]
pub(crate) struct SeatedGame {
    pub game: Game,
    pub table_number: i32,
    pub round_number: i32,
    pub round_status: RoundStatus,
    pub is_round_locked: bool,
    pub players: BySeat<Option<Member>>,
}

/// Who sends a game's actions.
#[derive(Clone, Copy)]
pub(crate) enum Recorder {
    /// Writes down what both players did.
    Staff,
    /// Speaks only for themselves.
    Player(Seat),
}

impl SeatedGame {
    /// The user's seat, if they play in this game.
    pub(crate) fn seat_of(&self, person: Person) -> Option<Seat> {
        self.players.seat_where(|member| {
            member
                .as_ref()
                .is_some_and(|member| person.plays_as(member))
        })
    }

    pub(crate) fn seat_to_act(&self, event: &Event) -> Option<Seat> {
        Some(Replay::of(&self.game, &event.settings).game.next()?.seat)
    }

    /// What every change to a game asks, the version first.
    pub(crate) fn require_writable(&self, version: i32) -> Result<()> {
        check_version(version, self.game.version)?;
        match self.game.status {
            GameStatus::Active => {}
            GameStatus::NotNeeded => return Err(Code::GameNotNeeded.into()),
            GameStatus::Annulled => return Err(Code::GameAnnulled.into()),
        }
        if self.round_status != RoundStatus::Published {
            return Err(Code::RoundNotPublished.in_round(self.round_number));
        }
        if self.players.has_empty_seat() {
            return Err(Code::SeatEmpty.into());
        }
        Ok(())
    }

    pub(crate) fn is_writable(&self) -> bool {
        self.require_writable(self.game.version).is_ok()
    }

    /// Ends a change that began with the game as `before`: raises its version, notes the time, starts
    /// the delay of new moves, and works the clock.
    pub(crate) fn conclude_change(&mut self, before: &Game, event: &Event, now: NaiveDateTime) {
        let game = &mut self.game;
        if !game.differs_only_in_clock_from(before) {
            game.revise();
        }
        game.note_times_since(before, now);
        game.follow_with_clock(before, &event.settings, now);
        game.hold_back_new_actions(before, &event.settings, now);
    }

    fn results_are(&self, event: &Event) -> ResultsAre {
        if event.is_finished() || self.is_round_locked {
            ResultsAre::Frozen
        } else {
            ResultsAre::Open
        }
    }
}

/// The result.
impl SeatedGame {
    /// Refuses while the result is frozen, or stands by a ruling.
    pub(crate) fn require_open_result(&self, event: &Event) -> Result<()> {
        event.require_unfinished()?;
        if self.game.result_source == Some(ResultSource::Ruling) {
            return Err(Code::ResultRuled.into());
        }
        if self.is_round_locked {
            return Err(Code::RoundLocked.in_round(self.round_number));
        }
        Ok(())
    }

    pub(crate) fn enter_result(&mut self, first: SeatResult, second: SeatResult) -> Result<()> {
        let result =
            GameResult::new(first, second).ok_or_else(|| fault("second", "impossible_result"))?;
        self.game.set_result(Some(result), ResultSource::Entered);
        Ok(())
    }

    /// Notes who ended as Black. It must agree with the record and the rule.
    pub(crate) fn note_black(&mut self, black: Seat, event: &Event) -> Result<()> {
        if let Some(settled) = Replay::of(&self.game, &event.settings).settled_black()
            && settled != black
        {
            return Err(fault_with("black", "black_is_settled", |message| {
                message.part("black", Message::term("seat", settled))
            }));
        }
        self.game.noted_black_seat = Some(black.to_string());
        Ok(())
    }

    /// What was noted with the result goes with it. If the record has an outcome, that counts again.
    pub(crate) fn clear_result(&mut self) {
        self.game.for_rating = ForRating::ItsResult;
        self.game.noted_black_seat = None;
        self.game
            .set_result(self.game.result_shown(), ResultSource::Record);
    }
}

/// The record, which is never frozen.
impl SeatedGame {
    /// Returns the actions as they were stored, with any implied `stay`. A mere offer of a draw stores none.
    pub(crate) fn add_actions(
        &mut self,
        actions: &[String],
        recorder: Recorder,
        event: &Event,
    ) -> Result<Vec<String>> {
        if actions.is_empty() {
            return Err(fault("actions", "required"));
        }
        let mut play = self.resume(recorder, event)?;
        let earlier = play.game.actions().len();
        let earlier_moves = play.game.moves().count();
        for (action, place) in actions.iter().zip(1..) {
            play.take(action, place, recorder)?;
        }

        self.game
            .set_record(play.terms, &play.game, self.results_are(event));
        self.game.draw_offered_by = play.draw_offer.map(|seat| seat.to_string());
        if play.has_reached_the_draw(earlier_moves, event)
            && self.game.result().is_none()
            && self.results_are(event) == ResultsAre::Open
        {
            self.game
                .set_result(Some(GameResult::won_by(None)), ResultSource::Entered);
        }
        Ok(play.game.actions()[earlier..]
            .iter()
            .map(ToString::to_string)
            .collect())
    }

    /// Playing on declines an offer too. This does it at once.
    pub(crate) fn decline_draw(&mut self, seat: Seat) -> Result<()> {
        if self.game.draw_offer() != Some(!seat) {
            return Err(Code::NoDrawOffer.into());
        }
        self.game.draw_offered_by = None;
        Ok(())
    }

    /// The game in the engine, for the recorder to go on with.
    pub(super) fn resume(&self, recorder: Recorder, event: &Event) -> Result<Play> {
        // Staff can type in a record at any time, but a player only plays a game that is still on.
        let is_over = self.game.result().is_some() || self.results_are(event) == ResultsAre::Frozen;
        if is_over && matches!(recorder, Recorder::Player(_)) {
            return Err(Error::from(Refusal::GameOver).at_action(1));
        }

        let replay = Replay::to_build_on(&self.game, &event.settings)?;
        Ok(Play {
            terms: replay.terms,
            game: replay.game,
            draw_offer: self.game.draw_offer(),
        })
    }

    /// `reason` is shown to everyone if the record is irregular, and is otherwise not kept with it.
    pub(crate) fn replace_record(
        &mut self,
        terms: Terms,
        played: &rules::Game,
        reason: Option<String>,
        event: &Event,
    ) {
        self.game.irregularity = reason;
        self.game.set_record(terms, played, self.results_are(event));
    }

    /// Takes back all but the first `kept` actions.
    pub(crate) fn take_back(&mut self, kept: usize, event: &Event) -> Result<()> {
        let replay = Replay::to_build_on(&self.game, &event.settings)?;
        if kept >= replay.game.actions().len() {
            return Err(Code::NothingToTakeBack.into());
        }
        self.game
            .set_record(replay.terms, &replay.cut_to(kept), self.results_are(event));
        Ok(())
    }

    pub(crate) fn note_seconds_left(&mut self, seconds: BySeat<Option<i32>>) -> Result<()> {
        let mut faults = Faults::default();
        faults.within("first", seconds.first, 0..=SECONDS_IN_A_DAY);
        faults.within("second", seconds.second, 0..=SECONDS_IN_A_DAY);
        faults.finish()?;
        self.game.first_seconds_left = seconds.first;
        self.game.second_seconds_left = seconds.second;
        Ok(())
    }
}

/// A game in the engine while actions are added to it.
#[derive(Clone)]
pub(super) struct Play {
    pub terms: Terms,
    pub game: rules::Game,
    /// Whose offer of a draw stands.
    pub draw_offer: Option<Seat>,
}

impl Play {
    pub(super) fn take(&mut self, text: &str, place: usize, recorder: Recorder) -> Result<()> {
        let action: Option<Action> = text.parse().ok();
        if let (Recorder::Player(seat), Some(action)) = (recorder, &action) {
            // A draw takes both players, so the first to send one only offers it.
            let is_offer = *action == Action::Draw
                && self.draw_offer != Some(!seat)
                && self.game.outcome().is_none();
            if is_offer {
                self.draw_offer = Some(seat);
                return Ok(());
            }
            if !self.may_send(seat, action) {
                return Err(Error::from(Code::NotYourTurn).at_action(place));
            }
        }

        let on_turn = self.game.next().map(|next| next.seat);
        self.terms.add(&mut self.game, text, place)?;

        // An offer stands until the other player plays on.
        let has_played_on =
            action.is_some_and(|action| action.kind().is_some()) && on_turn != self.draw_offer;
        if has_played_on || self.game.outcome().is_some() {
            self.draw_offer = None;
        }
        Ok(())
    }

    /// Whether the move at which the event draws a game has just been made, and wins nothing. It comes only
    /// once, so an arbiter can let a game go on past it.
    fn has_reached_the_draw(&self, earlier_moves: usize, event: &Event) -> bool {
        let Some(last_move) = event.settings.online.draw_after_move else {
            return false;
        };
        let mut claimed = self.game.clone();
        claimed.claim_last_move();
        let new_moves = earlier_moves + 1..=self.game.moves().count();
        new_moves.contains(&(last_move as usize)) && claimed.outcome().is_none()
    }

    pub(super) fn may_send(&self, seat: Seat, action: &Action) -> bool {
        let is_on_turn = |game: &rules::Game| game.next().is_none_or(|next| next.seat == seat);
        match action {
            Action::Draw => true,
            Action::Resign(colour) | Action::Flag(colour) | Action::Claim(colour) => {
                self.game.seat_of(*colour) == seat
            }
            Action::FlagBoth => false,
            Action::Swap | Action::Stay | Action::Extend => is_on_turn(&self.game),
            Action::Stone(_)
            | Action::Pass
            | Action::Declare(_)
            | Action::Offer(_)
            | Action::Pick(_)
            | Action::Strike(_) => {
                // A `stay` is implied only if the action after it is this player's too.
                let mut stayed = self.game.clone();
                let implies_stay = stayed.play(Action::Stay).is_ok();
                is_on_turn(&self.game) && (!implies_stay || is_on_turn(&stayed))
            }
        }
    }
}
