//! What a ruling orders, and what that does to a game, in words.

use super::actions;
use super::narrator::{Difference, Narrator, capitalized, clock_reading};
use crate::model::{AppliedRemedy, Effect, Game, GameId, GameStatus, Message, Remedy};
use crate::tournament::GameResult;

/// What a reader is told of a game before and after a change.
#[derive(PartialEq)]
pub(crate) struct GameAspect {
    pub status: GameStatus,
    pub result: Option<GameResult>,
    pub actions: Vec<String>,
}

impl From<&Game> for GameAspect {
    fn from(game: &Game) -> Self {
        Self {
            status: game.status,
            result: game.result(),
            actions: game.action_list(),
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn applied_order(&self, applied: &AppliedRemedy) -> String {
        // Only a second warning has an effect.
        if let Remedy::Warning { entry_id } = applied.remedy
            && !applied.effects.is_empty()
        {
            let name = self.entry(Some(entry_id));
            return self.say(&Message::new("remedy-second_warning").text("name", name));
        }
        let record = applied.effects.iter().find_map(|effect| match effect {
            Effect::Record { before, .. } => Some(before.actions.as_slice()),
            _ => None,
        });
        self.order(applied.remedy, applied.game_id, record.unwrap_or_default())
    }

    /// `record` is the game's record before the remedy, by which a take-back is told as a move.
    pub(crate) fn order(&self, remedy: Remedy, game: Option<GameId>, record: &[String]) -> String {
        let message = Message::term("remedy", remedy.kind());
        let message = match remedy {
            Remedy::SetResult { first, second } => {
                let result = GameResult { first, second };
                message.text("results", self.result(game, Some(result)))
            }
            Remedy::Rewind { keep } => match record.get(..keep) {
                Some(kept) => {
                    Message::new("told-rewound-to").number("move", actions::count_moves(kept))
                }
                None => Message::new("told-rewound"),
            },
            Remedy::Replay {} => message,
            Remedy::AdjustClock { seat, seconds } => {
                let id = match seconds {
                    0.. => "told-time-added",
                    _ => "told-time-taken",
                };
                Message::new(id)
                    .text("name", &self.players(game)[seat.0])
                    .text("time", clock_reading(seconds.unsigned_abs()))
            }
            Remedy::Warning { entry_id } | Remedy::Disqualify { entry_id } => {
                message.text("name", self.entry(Some(entry_id)))
            }
            Remedy::DeductPoints { entry_id, points } => message
                .text("name", self.entry(Some(entry_id)))
                .text("points", points),
        };
        self.say(&message)
    }

    /// What became of one game. Each line is labelled with the game's table, unless it is `subject`.
    pub(crate) fn game_differences(
        &self,
        game: Option<GameId>,
        subject: Option<GameId>,
        before: &GameAspect,
        after: &GameAspect,
    ) -> Vec<Difference> {
        let label = |aspect: &'static str| {
            if game == subject {
                return self.word(aspect);
            }
            let labelled = Message::new("told-aspect-of")
                .part("aspect", Message::new(aspect))
                .text("game", self.game(game));
            capitalized(&self.say(&labelled))
        };

        let mut differences = Vec::new();
        if before.status != after.status {
            let status = |aspect: &GameAspect| {
                let standing = Message::term("told-status", aspect.status)
                    .text("result", self.result(game, aspect.result));
                self.say(&standing)
            };
            differences.push(Difference {
                label: label("told-the-game"),
                before: Some(status(before)),
                after: status(after),
            });
        } else if before.result != after.result {
            differences.push(Difference {
                label: label("told-the-result"),
                before: Some(self.result(game, before.result)),
                after: self.result(game, after.result),
            });
        }

        let pairs = before.actions.iter().zip(&after.actions);
        let shared = pairs.take_while(|(old, new)| old == new).count();
        let moves_shared = Some(actions::count_moves(&before.actions[..shared]));
        let tails = [
            ("told-struck-out", &before.actions[shared..]),
            ("told-written-in", &after.actions[shared..]),
        ];
        for (aspect, tail) in tails {
            if !tail.is_empty() {
                differences.push(Difference {
                    label: label(aspect),
                    before: None,
                    after: actions::list(tail, moves_shared, self.language),
                });
            }
        }
        differences
    }
}
