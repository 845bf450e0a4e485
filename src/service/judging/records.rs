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
        let black = self
            .black
            .map(|seat| seat.0)
            .or((self.kind.0 == RecordKind::Full).then_some(Seat::First));
        Ok(Terms {
            rule: self.opening_rule.0,
            wins: self.wins.0,
            kind: self.kind.0,
            black: black.ok_or_else(|| fault("black", "required"))?,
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
        Ok(self.play()?.0)
    }

    pub(crate) fn game(&self) -> Result<Game> {
        let (game, refused) = self.play()?;
        refused.map_or(Ok(game), |refused| Err(refused.into()))
    }

    pub(crate) fn adjudicate(&self) -> Result<GameState> {
        Ok(GameState {
            wins: self.wins,
            ..GameState::of(&self.game()?)
        })
    }

    /// Explains one move or, if the record is refused for symmetric offers, those.
    pub(crate) fn report(&self, wanted: Option<usize>) -> Result<Report> {
        match self.play()? {
            (game, None) => Report::of_move(&game, wanted),
            (game, Some(refused)) => {
                Report::of_refused_offers(&game, &self.actions[refused.place - 1], &refused.refusal)
                    .ok_or_else(|| refused.into())
            }
        }
    }
}
