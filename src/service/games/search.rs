//! Finds games across events.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::frame;
use crate::formats::games::split_moves;
use crate::model::{EventId, Faults, GameId, MemberId, PlayerId, Result, RuleName, fault};
use crate::rules::{Board, Colour, Opening, Point};
use crate::service::core::{Context, Page, Paging, Power};
use crate::service::views::GameSummary;
use crate::store;
use crate::store::game_search::Filter;
use crate::store::positions::INDEXED_STONES;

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
    /// `true` finds the published games that await their result, in place of those that have one. Their
    /// moves may be delayed, so only `player_id` and `event_id` go with it.
    pub running: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct FoundGame {
    pub event_id: EventId,
    #[schema(example = "Spring Cup")]
    pub event: String,
    #[serde(flatten)]
    pub game: GameSummary,
    /// Otherwise its round is only a group of an imported event's games.
    #[serde(skip)]
    pub has_real_round: bool,
}

fn position_key(moves: &str) -> Result<i64> {
    let bad_position = || fault("position", "bad_position");
    let mut board = Board::new();
    let mut stones = Vec::new();
    for (index, text) in split_moves(moves).iter().enumerate() {
        if text == "pass" {
            continue;
        }
        let point: Point = text.parse().map_err(|_| bad_position())?;
        let colour = Colour::of_move(index);
        board.place(point, colour).map_err(|_| bad_position())?;
        stones.push((point, colour));
    }
    if stones.len() > INDEXED_STONES {
        return Err(bad_position());
    }
    Ok(store::positions::key(&stones))
}

/// Newest first.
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
        .as_ref()
        .and_then(|code| Opening::from_code(&code.to_uppercase()));
    faults.require(
        opening.is_some() || query.opening.is_none(),
        "opening",
        "no_such_opening",
    );
    let is_running = query.running == Some(true);
    let asks_about_moves = query.opening_rule.is_some()
        || query.opening.is_some()
        || query.ending.is_some()
        || query.position.is_some();
    faults.require(!(is_running && asks_about_moves), "running", "not_by_moves");
    faults.finish()?;
    let rule = query.opening_rule.map(|rule| rule.0.to_string());
    let position = query.position.as_deref().map(position_key).transpose()?;

    cx.read(|conn| {
        if let Some(event) = query.event_id {
            cx.access(conn, event, Power::Read)?;
        }
        let mut members: Option<Vec<MemberId>> = None;
        if let Some(player) = query.player_id {
            let memberships = store::members::of_player(conn, player)?;
            members = Some(memberships.iter().map(|member| member.id).collect());
        }

        let filter = Filter {
            event: query.event_id,
            members: members.as_deref(),
            opening_rule: rule.as_deref(),
            opening: opening.map(Opening::code),
            ending: query.ending.as_deref(),
            position,
            is_running,
        };
        let before = GameId(paging.after()?.unwrap_or(i64::MAX));
        let found = store::game_search::find(conn, &filter, before, paging.rows()?)?;
        paging.page(found, |game| game.id)?.try_map(|game| {
            let access = cx.access(conn, game.event_id, Power::Read)?;
            let summary = GameSummary::of(&frame::load_as_seen(cx, conn, &access, game.id)?);
            let unknown = access.event.settings.unknown;
            Ok(FoundGame {
                event_id: game.event_id,
                has_real_round: unknown.is_real_round(summary.heading.round),
                game: summary,
                event: access.event.name,
            })
        })
    })
}
