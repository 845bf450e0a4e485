//! A game: it takes actions one at a time, and keeps what follows from them.

use std::fmt;

use strum::{Display, EnumString};

use super::claims::Claims;
use super::judge::Judge;
use super::protocol::Protocol;
use super::step::MOST_OFFERS;
use super::{
    Action, ActionKind, Board, Colour, Explanation, Next, Opening, OpeningRule, Outcome, Point,
    Reason, Refusal, RefusedAction, Seat, Verdict,
};

/// One game: its actions so far, and all that follows from them.
#[derive(Clone)]
pub struct Game {
    wins: Wins,
    kind: RecordKind,
    protocol: Protocol,
    actions: Vec<Action>,
    board: Board,
    judge: Judge,
    claims: Claims,
    /// How many moves have been made, passes included.
    move_count: usize,
    stone_count: usize,
    /// Whether the last move was a pass.
    just_passed: bool,
    outcome: Option<Outcome>,
}

/// When a five or a forbidden move ends the game.
#[derive(Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Wins {
    /// There and then.
    #[default]
    Automatic,
    /// When a player claims it, as over the board.
    Claimed,
}

/// How much of the opening rule a game's actions are held to.
#[derive(Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum RecordKind {
    /// All of it.
    #[default]
    Full,
    /// Its zones. Swaps and offers were not written down.
    StonesOnly,
    /// None of it, and play may go past a five or a foul: something went wrong, and stood.
    Irregular,
}

/// One player's turn at the board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Stone(Point),
    Pass,
}

/// There may be no pass until this many stones are on the board.
const STONES_BEFORE_A_PASS: usize = 6;
const POINTS: usize = 225;
/// Room for this many actions is set aside at the start, so that most games allocate only once.
const USUAL_LENGTH: usize = 40;

impl Game {
    /// A game that has not started.
    pub fn new(rule: OpeningRule, wins: Wins) -> Self {
        Self::start(Protocol::new(rule), wins, RecordKind::Full)
    }

    /// A game whose swaps and offers are unknown, and in which `black` ended as Black. Under the
    /// rejection system it may start with the strikes.
    pub fn stones_only(rule: OpeningRule, wins: Wins, black: Seat) -> Self {
        Self::start(
            Protocol::zones_only(rule, black),
            wins,
            RecordKind::StonesOnly,
        )
    }

    /// A game that broke the rules and stood, and in which `black` ended as Black. The steps of
    /// the opening are noted but not checked, and only a claim ends it on a five or a foul.
    pub fn irregular(rule: OpeningRule, black: Seat) -> Self {
        Self::start(
            Protocol::unchecked(rule, black),
            Wins::Claimed,
            RecordKind::Irregular,
        )
    }

    fn start(protocol: Protocol, wins: Wins, kind: RecordKind) -> Self {
        Self {
            wins,
            kind,
            protocol,
            actions: Vec::with_capacity(USUAL_LENGTH),
            board: Board::new(),
            judge: Judge::new(),
            claims: Claims::default(),
            move_count: 0,
            stone_count: 0,
            just_passed: false,
            outcome: None,
        }
    }

    /// Takes one action.
    ///
    /// # Errors
    /// If the rules do not allow it now. The game is then unchanged.
    #[inline]
    pub fn play(&mut self, action: Action) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        match action {
            Action::Stone(point) if self.protocol.is_over() => {
                self.make_move(Move::Stone(point))?
            }
            _ => self.play_other(&action)?,
        }
        self.actions.push(action);
        Ok(())
    }

    /// Takes all of a list of actions in the notation, or none.
    ///
    /// # Errors
    /// The first refusal, with its place in the list.
    pub fn play_all(
        &mut self,
        actions: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), RefusedAction> {
        let mut game = self.clone();
        for (action, place) in actions.into_iter().zip(1..) {
            let played = action.as_ref().parse().and_then(|action| game.play(action));
            played.map_err(|refusal| RefusedAction { place, refusal })?;
        }
        *self = game;
        Ok(())
    }

    /// If the last move was a five or a foul that can be claimed, adds the claim. Scoresheets
    /// note no claims, so this is how a finished one is read.
    pub fn claim_last_move(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        if let Some(colour) = self.claims.claimant_for(self.move_count) {
            self.outcome = self.claims.open_to(colour);
            self.actions.push(Action::Claim(colour));
        }
    }

    /// Takes any action but a stone after the opening. That one is by far the most common, and
    /// [`play`](Self::play) gives it a shorter path.
    fn play_other(&mut self, action: &Action) -> Result<(), Refusal> {
        let outcome = match *action {
            Action::Resign(colour) => Outcome::win(!colour, Reason::Resignation),
            Action::Flag(colour) => Outcome::win(!colour, Reason::Time),
            Action::FlagBoth => Outcome::draw(Reason::BothOutOfTime),
            Action::Draw => Outcome::draw(Reason::Agreement),
            Action::Claim(colour) => self.claims.open_to(colour).ok_or(Refusal::ClaimRejected)?,
            Action::Strike(rule) if self.kind == RecordKind::StonesOnly && self.move_count == 0 => {
                return self.protocol.narrow_zones(rule);
            }
            _ => {
                return match self.protocol.next() {
                    Some(next) => self.play_opening(&next, action),
                    None => self.play_after_opening(action),
                };
            }
        };
        self.outcome = Some(outcome);
        Ok(())
    }

    fn play_opening(&mut self, next: &Next, action: &Action) -> Result<(), Refusal> {
        let answers_chance = matches!(action, Action::Swap | Action::Stay | Action::Extend);
        if self.protocol.is_at_chance_to_swap() && !answers_chance {
            return self.stay_and_play(action);
        }

        let opening = self.opening_completed_by(action);
        self.protocol.check(next, action, &self.board, opening)?;
        if let Action::Stone(point) | Action::Pick(point) = *action {
            self.make_move(Move::Stone(point))?;
        }
        self.protocol.advance(action);
        Ok(())
    }

    /// Playing on at a chance to swap implies `stay`. The two are tried on a copy, so that a
    /// refusal does not use up the chance.
    fn stay_and_play(&mut self, action: &Action) -> Result<(), Refusal> {
        let mut stayed = self.clone();
        stayed.play(Action::Stay)?;
        stayed.play_other(action)?;
        *self = stayed;
        Ok(())
    }

    /// The opening that the action would form, if it is the third stone.
    fn opening_completed_by(&self, action: &Action) -> Option<Opening> {
        match *action {
            Action::Stone(third) if self.move_count == 2 => {
                classify(self.moves().chain([Some(third)]))
            }
            _ => None,
        }
    }

    fn play_after_opening(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Stone(point) => self.make_move(Move::Stone(point)),
            Action::Pass if self.may_pass() => self.make_move(Move::Pass),
            Action::Pass => Err(Refusal::PassNotAllowed),
            _ if self.kind != RecordKind::Irregular => {
                Err(Refusal::UnexpectedAction(self.moves_due()))
            }
            // An irregular game has no opening steps to follow, so it notes them wherever they
            // come.
            Action::Pick(point) => self.make_move(Move::Stone(point)),
            Action::Declare(count) if count > u32::from(MOST_OFFERS) => {
                Err(Refusal::CountOutOfRange(MOST_OFFERS))
            }
            Action::Offer(ref offers) if offers.len() > usize::from(MOST_OFFERS) => {
                Err(Refusal::CountOutOfRange(MOST_OFFERS))
            }
            _ => {
                self.protocol.note(action);
                Ok(())
            }
        }
    }

    /// Makes a move for the colour that is due, and ends the game if the move does.
    #[inline]
    fn make_move(&mut self, played: Move) -> Result<(), Refusal> {
        let colour = Colour::of_move(self.move_count);
        let mut win = None;
        if let Move::Stone(point) = played {
            win = self.judge_stone(point, colour)?;
            self.board.toggle(point, colour);
            self.stone_count += 1;
        }
        self.move_count += 1;

        match self.wins {
            Wins::Automatic if win.is_some() => self.outcome = win,
            Wins::Automatic => {}
            Wins::Claimed => self.claims.after_move(colour, win),
        }

        let is_pass = played == Move::Pass;
        if is_pass && self.just_passed {
            self.outcome = Some(Outcome::draw(Reason::PassPass));
        }
        // A full board is no draw while a win can still be claimed.
        if self.stone_count == POINTS && self.outcome.is_none() && self.claims.is_empty() {
            self.outcome = Some(Outcome::draw(Reason::BoardFull));
        }
        self.just_passed = is_pass;
        Ok(())
    }

    /// The win that this stone would give to either player.
    #[inline]
    fn judge_stone(&mut self, point: Point, colour: Colour) -> Result<Option<Outcome>, Refusal> {
        self.board.require_empty(point)?;
        let number = self.move_count + 1;
        Ok(match colour {
            Colour::White => self
                .board
                .wins_for_white(point)
                .then(|| Outcome::five(colour, number)),
            Colour::Black => match self.judge.verdict(&self.board, point)? {
                Verdict::Legal => None,
                Verdict::Five => Some(Outcome::five(colour, number)),
                Verdict::Forbidden(fouls) => Some(Outcome::foul(fouls, number)),
            },
        })
    }

    fn may_pass(&self) -> bool {
        self.stone_count >= STONES_BEFORE_A_PASS || self.kind == RecordKind::Irregular
    }

    fn moves_due(&self) -> &'static [ActionKind] {
        if self.stone_count == POINTS {
            return &[ActionKind::Pass];
        }
        if self.may_pass() {
            &[ActionKind::Stone, ActionKind::Pass]
        } else {
            &[ActionKind::Stone]
        }
    }
}

/// The state of the game.
impl Game {
    /// Who acts next and what they may do, or `None` once the game is over.
    pub fn next(&self) -> Option<Next> {
        if self.outcome.is_some() {
            return None;
        }
        if let Some(opening_step) = self.protocol.next() {
            return Some(opening_step);
        }
        let colour = Colour::of_move(self.move_count);
        Some(Next {
            seat: self.seat_of(colour),
            colour,
            expects: self.moves_due(),
            zone: None,
            count: None,
        })
    }

    /// How it ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat that won, after all swaps.
    pub fn winner(&self) -> Option<Seat> {
        let colour = self.outcome?.winner?;
        Some(self.seat_of(colour))
    }

    /// The seat that holds this colour now.
    pub fn seat_of(&self, colour: Colour) -> Seat {
        self.protocol.seat_of(colour)
    }

    /// Whether the colours can still be exchanged.
    pub(crate) fn may_still_swap(&self) -> bool {
        self.kind == RecordKind::Full
            && self.outcome().is_none()
            && self.protocol.has_chance_to_swap_ahead()
    }

    /// The rule in force. Under the rejection system it is the one left, once two are struck.
    pub const fn rule(&self) -> OpeningRule {
        self.protocol.rule
    }

    /// The rules that can still be struck, while a strike is due.
    pub fn rules_left(&self) -> impl Iterator<Item = OpeningRule> {
        self.protocol.rules_left()
    }

    /// When a five or a foul ends this game.
    pub const fn wins(&self) -> Wins {
        self.wins
    }

    /// How much of the opening rule it is held to.
    pub const fn kind(&self) -> RecordKind {
        self.kind
    }

    /// Every action so far, with each implied `stay` written out.
    pub fn actions(&self) -> &[Action] {
        &self.actions
    }

    /// The moves so far, Black's first. A pass is `None`.
    pub fn moves(&self) -> impl Iterator<Item = Option<Point>> {
        self.actions.iter().filter_map(|action| match *action {
            Action::Stone(point) | Action::Pick(point) => Some(Some(point)),
            Action::Pass => Some(None),
            _ => None,
        })
    }

    /// Explains the move with this number, counted from one. `None` if it is a pass or was not
    /// made.
    ///
    /// # Errors
    /// [`Refusal::TooComplex`], as for [`Board::explain`].
    pub fn explain_move(&self, number: usize) -> Result<Option<Explanation>, Refusal> {
        let mut board = Board::new();
        for (index, point) in self.moves().enumerate() {
            let Some(point) = point else {
                continue;
            };
            let colour = Colour::of_move(index);
            if index + 1 == number {
                return board.explain(point, colour).map(Some);
            }
            board.toggle(point, colour);
        }
        Ok(None)
    }

    /// The stones on the board.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The opening that the first three stones form, if they form one.
    pub fn opening(&self) -> Option<Opening> {
        classify(self.moves())
    }

    /// The number of offers that was declared.
    pub const fn declared(&self) -> Option<u8> {
        self.protocol.declared
    }

    /// The fifth moves that were offered, the picked one among them.
    pub fn offers(&self) -> &[Point] {
        &self.protocol.offers
    }
}

/// The opening that the first three moves form, if they are all stones.
fn classify(mut moves: impl Iterator<Item = Option<Point>>) -> Option<Opening> {
    let first = moves.next().flatten()?;
    let second = moves.next().flatten()?;
    let third = moves.next().flatten()?;
    Opening::classify([first, second, third])
}

/// The actions in the notation, separated by spaces.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, action) in self.actions.iter().enumerate() {
            if index > 0 {
                f.write_str(" ")?;
            }
            write!(f, "{action}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Game({}: {self})", self.rule())
    }
}
