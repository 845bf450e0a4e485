//! The engine's verdict on a position or a record. Nothing is stored.

mod state;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub(crate) use state::{GameState, OutcomeView};

use super::Result;
use super::faults::Faults;
use crate::rules::{Board, Colour, Fouls, Game};
use crate::store::spelled::{PointName, RuleName, WinsName};

/// A game has at most 225 stones, and as many passes or steps of an opening between them.
const MOST_ACTIONS: usize = 1000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Position {
    #[schema(example = json!(["g8", "h8", "f6", "f7"]), max_items = 225)]
    pub black: Vec<PointName>,
    #[schema(example = json!(["a1", "a3", "a5", "a7"]), max_items = 225)]
    pub white: Vec<PointName>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Analysis {
    /// Where a black stone would lose.
    pub forbidden: Vec<ForbiddenPoint>,
    /// Where a black stone would make five.
    #[schema(example = json!([]))]
    pub five: Vec<PointName>,
}

#[derive(Serialize, ToSchema)]
#[schema(example = json!({"point": "f8"}))]
pub(crate) struct ForbiddenPoint {
    pub point: PointName,
    /// All that apply of `overline`, `double_four` and `double_three`.
    #[schema(example = json!(["double_three"]))]
    pub kinds: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Record {
    pub opening_rule: RuleName,
    #[schema(example = json!(["h8", "h9", "h10", "swap", "g9", "declare:3"]), max_items = 1000)]
    pub actions: Vec<String>,
    #[serde(default)]
    pub wins: WinsName,
}

impl Position {
    fn board(&self) -> Result<Board> {
        let (mut board, mut faults) = (Board::new(), Faults::default());
        for (colour, stones) in [(Colour::Black, &self.black), (Colour::White, &self.white)] {
            let repeated = stones.iter().enumerate().find(|(_, stone)| board.place(stone.0, colour).is_err());
            if let Some((index, stone)) = repeated {
                faults.add_with(&format!("{colour}[{index}]"), "occupied", |message| message.text("point", stone.0));
            }
        }
        faults.finish().map(|()| board)
    }
}

pub(crate) fn analyse(position: &Position) -> Result<Analysis> {
    let scan = position.board()?.scan()?;
    let forbidden = scan
        .forbidden
        .into_iter()
        .map(|(point, fouls)| ForbiddenPoint { point: PointName(point), kinds: kinds(fouls) });
    Ok(Analysis { forbidden: forbidden.collect(), five: scan.five.into_iter().map(PointName).collect() })
}

pub(crate) fn adjudicate(record: &Record) -> Result<GameState> {
    let mut game = Game::new(record.opening_rule.0, record.wins.0);
    play(&mut game, &record.actions)?;
    Ok(GameState::of(&game))
}

pub(super) fn play(game: &mut Game, actions: &[String]) -> Result<()> {
    let mut faults = Faults::default();
    faults.at_most("actions", game.actions().len() + actions.len(), MOST_ACTIONS);
    faults.finish()?;
    Ok(game.play_all(actions)?)
}

fn kinds(fouls: Fouls) -> Vec<String> {
    fouls.iter().map(|foul| foul.to_string()).collect()
}
