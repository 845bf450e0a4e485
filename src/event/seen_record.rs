//! Binds a change of a game to the record that its sender saw, which may be ahead of the stored one.

use super::terms::check_record_length;
use super::{Replay, SeatedGame, numbered_moves};
use crate::model::{Code, Error, Event, Message, Result};
use crate::rules::Action;

/// Among the words of a seen record, this one takes the action before it back.
const UNDO: &str = "undo";

impl SeatedGame {
    /// Refuses unless the record is what `seen` comes to. That lists the actions as they were sent, so
    /// it need not spell out a `stay` that the rules imply.
    pub(crate) fn require_record(&self, seen: &[String], event: &Event) -> Result<()> {
        let stored = self.game.action_list();
        if seen == stored {
            return Ok(());
        }
        check_record_length(seen.len())?;
        match self.spell_out(seen, event) {
            Some(seen) if seen == stored => Ok(()),
            Some(seen) => Err(clash(&seen, &stored)),
            None => Err(clash(seen, &stored)),
        }
    }

    pub(crate) fn starts_with(&self, actions: &[String], event: &Event) -> Result<bool> {
        check_record_length(actions.len())?;
        let spelled = self.spell_out(actions, event);
        Ok(spelled.is_some_and(|start| self.game.action_list().starts_with(&start)))
    }

    /// The record as it would have been stored. `None` if the rules refuse any of it.
    fn spell_out(&self, seen: &[String], event: &Event) -> Option<Vec<String>> {
        let terms = self.game.terms(&event.settings);
        let mut replay = Replay {
            terms,
            game: terms.start(),
            is_faithful: true,
        };
        for word in seen {
            if word == UNDO {
                replay.game = replay.cut_to(replay.game.actions().len().checked_sub(1)?);
            } else {
                terms.add(&mut replay.game, word, 1).ok()?;
            }
        }
        let actions = replay.game.actions().iter();
        Some(actions.map(Action::to_string).collect())
    }
}

/// Names the first move that the sender has not seen, where that is the difference.
fn clash(seen: &[String], stored: &[String]) -> Error {
    let seen_moves = numbered_moves(seen);
    let stored_moves = numbered_moves(stored);
    let unseen = stored_moves.iter().find(|stored| {
        let seen = seen_moves.get(stored.number - 1);
        seen.is_none_or(|seen| seen.point != stored.point)
    });
    let message = match unseen {
        Some(unseen) => {
            let message = Message::new("clash-move").number("number", unseen.number);
            match unseen.point {
                Some(point) => message.text("point", point),
                None => message.part("point", Message::new("act-pass")),
            }
        }
        None if stored_moves.len() < seen_moves.len() => {
            Message::new("clash-shorter").number("number", stored_moves.len() + 1)
        }
        None => Message::new("clash-step"),
    };
    Code::StaleVersion.saying(message)
}
