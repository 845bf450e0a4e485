//! What a game's record is played under.

use crate::model::{Code, Faults, Message, Result};
use crate::rules::{self, Colour, OpeningRule, RecordKind, RefusedAction, Seat, Wins};

/// A game has at most 225 stones, and as many passes or steps of an opening between them.
const MOST_ACTIONS: usize = 1000;

#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub rule: OpeningRule,
    pub wins: Wins,
    pub kind: RecordKind,
    /// Who ended as Black. A full record shows that by its swaps.
    pub black: Seat,
}

impl Terms {
    pub(crate) fn start(self) -> rules::Game {
        match self.kind {
            RecordKind::Full => rules::Game::new(self.rule, self.wins),
            RecordKind::StonesOnly => rules::Game::stones_only(self.rule, self.wins, self.black),
            RecordKind::Irregular => rules::Game::irregular(self.rule, self.black),
        }
    }

    /// Refuses a whole record whose scoresheet names another seat as Black than its actions give.
    pub(crate) fn require_black(self, game: &rules::Game, named: Seat) -> Result<()> {
        let could_not_swap = self.kind == RecordKind::StonesOnly && !game.rule().allows_swap();
        let black = if could_not_swap {
            Seat::First
        } else {
            game.seat_of(Colour::Black)
        };
        if named != black && !game.actions().is_empty() {
            return Err(Code::ColourMismatch
                .with(|message| message.part("black", Message::term("seat", black))));
        }
        Ok(())
    }

    /// Adds one action to a running game. `place` is its place in the list that was sent.
    pub(super) fn add(self, game: &mut rules::Game, action: &str, place: usize) -> Result<()> {
        check_record_length(game.actions().len() + 1)?;
        action
            .parse()
            .and_then(|action| game.play(action))
            .map_err(|refusal| RefusedAction { place, refusal })?;
        // Only an irregular record is left with anything to claim, and from here on it is regular.
        if self.wins == Wins::Automatic {
            game.claim_last_move();
        }
        Ok(())
    }
}

pub(crate) fn check_record_length(actions: usize) -> Result<()> {
    let mut faults = Faults::default();
    faults.at_most("actions", actions, MOST_ACTIONS);
    faults.finish()
}
