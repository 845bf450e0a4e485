//! Judges a position that is given as its black and its white stones.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Explanation, Report, kinds};
use crate::model::{ColourName, Faults, PointName, Result};
use crate::rules::{Board, Colour};
use crate::service::core::Context;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Position {
    #[schema(example = json!(["g8", "h8", "f6", "f7"]), max_items = 225)]
    pub black: Vec<PointName>,
    #[schema(example = json!(["a1", "a3", "a5", "a7"]), max_items = 225)]
    pub white: Vec<PointName>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"point": "f8"}))]
pub(crate) struct PositionQuestion {
    #[schema(example = json!(["g8", "h8", "f6", "f7"]), max_items = 225)]
    pub black: Vec<PointName>,
    #[schema(example = json!(["a1", "a3", "a5", "a7"]), max_items = 225)]
    pub white: Vec<PointName>,
    /// An empty point, or a stone of the position, which is then taken to be the last one played.
    pub point: PointName,
    /// Of the stone to try on an empty point: Black by default.
    pub colour: Option<ColourName>,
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

pub(in crate::service) fn board(black: &[PointName], white: &[PointName]) -> Result<Board> {
    let mut board = Board::new();
    let mut faults = Faults::default();
    for (colour, stones) in [(Colour::Black, black), (Colour::White, white)] {
        for (index, stone) in stones.iter().enumerate() {
            if board.place(stone.0, colour).is_err() {
                let field = format!("{colour}[{index}]");
                faults.add_with(&field, "occupied", |message| message.text("point", stone.0));
                break;
            }
        }
    }
    faults.finish()?;
    Ok(board)
}

pub(crate) fn analyse(position: &Position) -> Result<Analysis> {
    let scan = board(&position.black, &position.white)?.scan()?;
    let forbidden = scan
        .forbidden
        .into_iter()
        .map(|(point, fouls)| ForbiddenPoint {
            point: PointName(point),
            kinds: kinds(fouls),
        });
    Ok(Analysis {
        forbidden: forbidden.collect(),
        five: scan.five.into_iter().map(PointName).collect(),
    })
}

pub(crate) fn explain(cx: &Context<'_>, question: PositionQuestion) -> Result<Explanation> {
    Ok(report(question)?.view(cx.language))
}

pub(in crate::service) fn report(question: PositionQuestion) -> Result<Report> {
    let PositionQuestion {
        mut black,
        mut white,
        point,
        colour,
    } = question;
    let standing = board(&black, &white)?.get(point.0);
    let colour = colour
        .map(|colour| colour.0)
        .or(standing)
        .unwrap_or(Colour::Black);
    // A stone that already stands on the point is lifted, to be played last.
    let own = if colour == Colour::Black {
        &mut black
    } else {
        &mut white
    };
    own.retain(|stone| *stone != point);
    Report::of_stone(&board(&black, &white)?, point.0, colour)
}
