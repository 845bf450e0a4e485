use crate::model::{Code, Faults, Message, Result};
use crate::rules::{Colour, Game, OpeningRule, RecordKind, RefusedAction, Seat, Wins};

/// A game has at most 225 stones, and as many passes or steps of an opening between them.
const MOST_ACTIONS: usize = 1000;

/// What a record is played under.
#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub rule: OpeningRule,
    pub wins: Wins,
    pub kind: RecordKind,
    /// Who ended as Black. A full record shows that by its swaps.
    pub black: Seat,
}

impl Terms {
    pub(crate) fn start(self) -> Game {
        match self.kind {
            RecordKind::Full => Game::new(self.rule, self.wins),
            RecordKind::StonesOnly => Game::stones_only(self.rule, self.wins, self.black),
            RecordKind::Irregular => Game::irregular(self.rule, self.black),
        }
    }

    /// Ends a whole record that `start` began. `claimed_black` is whom its scoresheet names as Black.
    pub(super) fn close(
        self,
        game: &mut Game,
        claimed_black: Option<Seat>,
        is_complete: bool,
    ) -> Result<()> {
        if is_complete || self.wins == Wins::Automatic {
            game.claim_last_move();
        }
        let swapless = self.kind == RecordKind::StonesOnly && !game.rule().allows_swap();
        let black = if swapless {
            Seat::First
        } else {
            game.seat_of(Colour::Black)
        };
        if claimed_black.is_some_and(|claimed| claimed != black) && !game.actions().is_empty() {
            return Err(Code::ColourMismatch
                .with(|message| message.part("black", Message::word("seat", black))));
        }
        Ok(())
    }

    /// Adds one action to a running game.
    pub(in crate::service) fn add(self, game: &mut Game, action: &str, place: usize) -> Result<()> {
        check_length(game.actions().len() + 1)?;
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

pub(super) fn check_length(actions: usize) -> Result<()> {
    let mut faults = Faults::default();
    faults.at_most("actions", actions, MOST_ACTIONS);
    faults.finish()
}
