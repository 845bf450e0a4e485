//! Replays a record that belongs to no event.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Report;
use crate::event::{Terms, check_record_length};
use crate::model::{KindName, Result, RuleName, SeatName, WinsName, fault};
use crate::rules::{Game, RecordKind, RefusedAction, Seat};
use crate::service::views::GameState;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub opening_rule: RuleName,
    #[schema(example = json!(["h8", "h9", "h10", "swap", "g9", "declare:3"]), max_items = 1000)]
    pub actions: Vec<String>,
    #[serde(default)]
    pub wins: WinsName,
    /// `full` by default. With `stones_only` just the zones are checked, and with `irregular` nothing.
    #[serde(default)]
    pub kind: KindName,
    /// The seat that ended as Black. A full record's swaps must agree with it, and the other kinds need it.
    pub black: Option<SeatName>,
    /// Whether this is the whole game. If it then ends on a five or a foul, the claim is implied.
    #[serde(default)]
    pub complete: bool,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct MoveQuery {
    /// The move's number, passes included. By default the move that decided the game, or else the last.
    #[serde(rename = "move")]
    #[param(minimum = 1)]
    pub number: Option<usize>,
}

impl Record {
    pub(in crate::service) fn terms(&self) -> Result<Terms> {
        let black = match self.black {
            Some(seat) => seat.0,
            // A full record's own swaps say who ends as Black.
            None if self.kind.0 == RecordKind::Full => Seat::First,
            None => return Err(fault("black", "required")),
        };
        Ok(Terms {
            rule: self.opening_rule.0,
            wins: self.wins.0,
            kind: self.kind.0,
            black,
        })
    }

    /// The game as far as the rules take it, and the action that they refuse.
    fn play(&self) -> Result<(Game, Option<RefusedAction>)> {
        check_record_length(self.actions.len())?;
        let terms = self.terms()?;
        let mut game = terms.start();
        for (action, place) in self.actions.iter().zip(1..) {
            if let Err(refusal) = action.parse().and_then(|action| game.play(action)) {
                return Ok((game, Some(RefusedAction { place, refusal })));
            }
        }
        if self.complete || terms.wins == crate::rules::Wins::Automatic {
            game.claim_last_move();
        }
        if let Some(named) = self.black {
            terms.require_black(&game, named.0)?;
        }
        Ok((game, None))
    }

    pub(crate) fn as_far_as_it_goes(&self) -> Result<Game> {
        let (game, _) = self.play()?;
        Ok(game)
    }

    pub(crate) fn game(&self) -> Result<Game> {
        let (game, refused) = self.play()?;
        match refused {
            Some(refused) => Err(refused.into()),
            None => Ok(game),
        }
    }

    pub(crate) fn adjudicate(&self) -> Result<GameState> {
        Ok(GameState {
            wins: self.wins,
            ..GameState::of(&self.game()?)
        })
    }

    /// Explains one move or, if the record is refused for symmetric offers, those.
    pub(crate) fn report(&self, wanted: Option<usize>) -> Result<Report> {
        let (game, refused) = self.play()?;
        let Some(refused) = refused else {
            return Report::of_move(&game, wanted);
        };
        let action = &self.actions[refused.place - 1];
        Report::of_refused_offers(&game, action, &refused.refusal).ok_or_else(|| refused.into())
    }
}
