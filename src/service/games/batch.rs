//! Many results in one request: all are taken or none.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::results::{NewResult, describe, enter_one};
use super::{GameSummary, Seated};
use crate::model::{EventId, Faults, GameId, LogKind, Result, optional_reason};
use crate::service::core::{Context, Note, Power};
use crate::service::rounds::follow_results;
use crate::tournament::SeatResult;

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
    cx.change(event, Power::Score, |conn, access| {
        let mut faults = Faults::default();
        faults.require(!batch.results.is_empty(), "results", "required");
        faults.at_most("results", batch.results.len(), 3000);
        faults.finish()?;
        let (mut before, mut after, mut games) = (Vec::<Value>::new(), Vec::new(), Vec::new());
        for BatchResult {
            game_id,
            version,
            first,
            second,
        } in batch.results
        {
            let mut seated =
                Seated::load(conn, access, game_id).map_err(|error| error.about_game(game_id))?;
            before.push(json!({"game_id": game_id, "game": describe(&seated.game)}));
            enter_one(
                cx,
                &mut seated,
                access,
                NewResult {
                    version,
                    first,
                    second,
                    reason: batch.reason.clone(),
                },
            )
            .map_err(|error| error.about_game(game_id))?;
            seated.save(conn)?;
            after.push(json!({"game_id": game_id, "game": describe(&seated.game)}));
            games.push(seated.summary());
        }
        follow_results(
            conn,
            &access.event,
            games
                .iter()
                .map(|game| game.heading.round)
                .min()
                .unwrap_or(1),
        )?;
        let note = Note::new(LogKind::ResultsEntered)
            .before(json!({"results": before}))
            .after(json!({"results": after}))
            .because(optional_reason(batch.reason)?);
        Ok((
            note,
            EnteredResults {
                revision: access.event.revision,
                games,
            },
        ))
    })
}
