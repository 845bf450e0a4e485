//! Finds finished games across events.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{GameSummary, Seated};
use crate::formats::games::split_moves;
use crate::model::{EventId, Faults, GameId, PlayerId, Result, RuleName, fault};
use crate::rules::{Board, Colour, Opening, Point};
use crate::service::core::{Context, Page, Paging, Power};
use crate::store::game_search::{self, Filter};
use crate::store::members;
use crate::store::positions::{self, INDEXED_STONES};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct GameQuery {
    #[param(value_type = Option<i64>)]
    pub player_id: Option<PlayerId>,
    /// Without it, every public event is searched.
    #[param(value_type = Option<i64>)]
    pub event_id: Option<EventId>,
    #[param(inline)]
    pub opening_rule: Option<RuleName>,
    /// A code such as `D1`.
    pub opening: Option<String>,
    /// An outcome's `reason`, such as `forbidden_move`.
    pub ending: Option<String>,
    /// Up to 12 stones, Black's and White's by turns: `h8 h9 h10`. It is found in any order of moves, and turned or mirrored.
    pub position: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct FoundGame {
    pub event_id: EventId,
    #[schema(example = "Spring Cup")]
    pub event: String,
    #[serde(flatten)]
    pub game: GameSummary,
}

fn position_key(text: &str) -> Result<i64> {
    let (mut board, mut stones) = (Board::new(), Vec::new());
    for (index, word) in split_moves(text)
        .iter()
        .enumerate()
        .filter(|(_, word)| *word != "pass")
    {
        let (point, colour): (Option<Point>, _) = (word.parse().ok(), Colour::of_move(index));
        let placed = point
            .filter(|point| board.place(*point, colour).is_ok() && stones.len() < INDEXED_STONES);
        stones.push((
            placed.ok_or_else(|| fault("position", "bad_position"))?,
            colour,
        ));
    }
    Ok(positions::key(&stones))
}

/// Games that have a result, newest first.
pub(crate) fn find(
    cx: &Context<'_>,
    mut query: GameQuery,
    paging: &Paging,
) -> Result<Page<FoundGame>> {
    let mut faults = Faults::default();
    faults.optional_line("ending", &mut query.ending, 40);
    faults.optional_line("position", &mut query.position, 200);
    let opening = query
        .opening
        .as_deref()
        .map(|code| Opening::from_code(&code.to_uppercase()));
    faults.require(opening != Some(None), "opening", "no_such_opening");
    faults.finish()?;
    let (rule, position) = (
        query.opening_rule.map(|rule| rule.0.to_string()),
        query.position.as_deref().map(position_key).transpose()?,
    );
    cx.read(|conn| {
        query
            .event_id
            .map(|event| cx.access(conn, event, Power::Read))
            .transpose()?;
        let members = query
            .player_id
            .map(|player| members::of_player(conn, player))
            .transpose()?;
        let members: Option<Vec<_>> =
            members.map(|members| members.iter().map(|member| member.id).collect());
        let filter = Filter {
            event: query.event_id,
            members: members.as_deref(),
            opening_rule: rule.as_deref(),
            opening: opening.flatten().map(Opening::code),
            ending: query.ending.as_deref(),
            position,
        };
        let found = game_search::find(
            conn,
            &filter,
            GameId(paging.after()?.unwrap_or(i64::MAX)),
            paging.rows()?,
        )?;
        paging.page(found, |game| game.id)?.try_map(|game| {
            let access = cx.access(conn, game.event_id, Power::Read)?;
            Ok(FoundGame {
                event_id: game.event_id,
                game: Seated::load(conn, &access, game.id)?.summary(),
                event: access.event.name,
            })
        })
    })
}
