//! Many results in one request: all are taken or none.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::results::{NewResult, enter_one, logged_result};
use crate::model::{
    Error, EventId, Faults, Game, GameId, LogKind, Result, SeatName, optional_reason,
};
use crate::service::core::{Context, Note, Power};
use crate::service::views::GameSummary;
use crate::tournament::SeatResult;

const MOST_RESULTS: usize = 3000;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ResultBatch {
    /// Games that are not listed stay as they are.
    #[schema(min_items = 1, max_items = 3000)]
    pub results: Vec<BatchResult>,
    /// Required if any of them changes a result.
    #[schema(max_length = 2000)]
    pub reason: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"first": "win", "second": "loss"}))]
pub(crate) struct BatchResult {
    pub game_id: GameId,
    /// The game's version that the caller saw.
    pub version: i32,
    pub first: SeatResult,
    pub second: SeatResult,
    /// The seat that ended as Black, as for a single result.
    pub black: Option<SeatName>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct EnteredResults {
    pub revision: i64,
    pub games: Vec<GameSummary>,
}

pub(crate) fn enter(
    cx: &Context<'_>,
    event: EventId,
    batch: ResultBatch,
) -> Result<EnteredResults> {
    cx.change(event, Power::Score, |conn, change| {
        let mut faults = Faults::default();
        faults.require(!batch.results.is_empty(), "results", "required");
        faults.at_most("results", batch.results.len(), MOST_RESULTS);
        faults.finish()?;

        let logged = |game: &Game| json!({"game_id": game.id, "game": logged_result(game)});
        let now = change.now;
        let state = change.edit();
        let mut before = Vec::new();
        let mut after = Vec::new();
        let mut entered = Vec::new();
        for result in batch.results {
            let blame = |error: Error| error.about_game(result.game_id);
            let mut seated = state.seated_game(result.game_id).map_err(blame)?;
            let old = seated.game.clone();
            let new = NewResult {
                version: result.version,
                first: result.first,
                second: result.second,
                black: result.black,
                counts_for: None,
                reason: batch.reason.clone(),
            };
            enter_one(&mut seated, &state.event, new).map_err(blame)?;
            seated.conclude_change(&old, &state.event, now);
            state.put_game(&seated)?;

            before.push(logged(&old));
            after.push(logged(&seated.game));
            entered.push(result.game_id);
        }

        // In a match, these results decide which of these very games are needed.
        change.save(conn)?;
        let state = change.state();
        let mut games = Vec::new();
        for id in entered {
            games.push(GameSummary::of(&state.seated_game(id)?));
        }

        let note = Note::new(LogKind::ResultsEntered)
            .before(json!({"results": before}))
            .after(json!({"results": after}))
            .because(optional_reason(batch.reason)?);
        Ok((
            note,
            EnteredResults {
                revision: state.event.revision,
                games,
            },
        ))
    })
}
