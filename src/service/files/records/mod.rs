//! The records of a game, a round or an event, as a file.

mod played;
mod report;

use std::collections::HashMap;

use serde::Deserialize;
use strum::{Display, EnumString};
use utoipa::{IntoParams, ToSchema};

use super::{file_name, published_rounds};
use crate::event::EventState;
use crate::formats::games::{Written, notation, sgf};
use crate::model::{Code, EventId, Game, GameId, Member, Result};
use crate::render::diagram::Diagram;
use crate::service::core::{Context, Document, Power};
use crate::service::games;
use crate::tournament::SeatResult;
use played::Played;

/// `text` is Tengen's notation, and `rif` is RenjuNet's XML layout.
#[derive(Clone, Copy, Default, Display, EnumString, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RecordFormat {
    #[default]
    Sgf,
    Text,
    Svg,
    Rif,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RecordExport {
    /// `sgf` by default.
    #[param(inline)]
    pub format: Option<RecordFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RecordsExport {
    /// `sgf` by default.
    #[param(inline)]
    pub format: Option<RecordFormat>,
    /// By default, every published round.
    pub round: Option<i32>,
}

pub(crate) fn of_game(cx: &Context<'_>, id: GameId, request: &RecordExport) -> Result<Document> {
    let view = games::get(cx, id)?;
    let state = cx.snapshot(view.event_id, Power::Read)?.state;
    let published = published_games(&state, None)?;
    let Some(played) = published.into_iter().find(|played| played.game.id == id) else {
        let code = if view.heading.is_needed() {
            Code::GameAnnulled
        } else {
            Code::GameNotNeeded
        };
        return Err(code.into());
    };

    let format = request.format.unwrap_or_default();
    Ok(write(&state, &[played], format, &format!("game-{id}")))
}

pub(crate) fn of_event(
    cx: &Context<'_>,
    event: EventId,
    request: &RecordsExport,
) -> Result<Document> {
    let state = cx.snapshot(event, Power::Read)?.state;
    let format = request.format.unwrap_or_default();
    let mut games = published_games(&state, request.round)?;
    games.retain(|played| format.lists(played.game));

    let what = match request.round {
        Some(round) => format!("round-{round}"),
        None => "games".to_owned(),
    };
    Ok(write(&state, &games, format, &what))
}

/// How many games RenjuNet's layout leaves out, since nothing tells who had Black.
pub(crate) fn count_without_colours(cx: &Context<'_>, event: EventId) -> Result<usize> {
    let state = cx.snapshot(event, Power::Read)?.state;
    let mut games = published_games(&state, None)?;
    games.retain(|played| {
        RecordFormat::Rif.lists(played.game) && played.final_black(&played.replay()).is_none()
    });
    Ok(games.len())
}

impl RecordFormat {
    /// Whether a file of many games includes this one.
    fn lists(self, game: &Game) -> bool {
        match self {
            Self::Sgf | Self::Text | Self::Svg => game.has_record(),
            // A report also lists the games of which only the result is known.
            Self::Rif => game.has_record() || game.first_result.is_some_and(SeatResult::is_played),
        }
    }

    const fn media_type(self) -> &'static str {
        match self {
            Self::Sgf => "application/x-go-sgf",
            Self::Text => "text/plain; charset=utf-8",
            Self::Svg => "image/svg+xml",
            Self::Rif => "application/xml",
        }
    }

    const fn extension(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Text => "txt",
            Self::Svg => "svg",
            Self::Rif => "rif",
        }
    }
}

fn published_games(state: &EventState, only_round: Option<i32>) -> Result<Vec<Played<'_>>> {
    let mut games = Vec::new();
    for paired in published_rounds(state, only_round)? {
        let round = paired.round.number;
        let names_in = |game| {
            state
                .roster
                .players_of(game)
                .map(|player| player.map(Member::name))
                .into_iter()
                .collect()
        };
        let mut games_by_names: HashMap<Vec<Option<String>>, usize> = HashMap::new();
        for game in paired.active_games() {
            *games_by_names.entry(names_in(game)).or_default() += 1;
        }
        for table in &paired.tables {
            games.extend(table.active_games().map(|game| Played {
                state,
                round,
                table: table.pairing.table_number,
                game,
                has_a_twin: games_by_names[&names_in(game)] > 1,
            }));
        }
    }
    Ok(games)
}

fn write(state: &EventState, games: &[Played<'_>], format: RecordFormat, what: &str) -> Document {
    let text = match format {
        RecordFormat::Sgf => write_each(games, sgf::write),
        RecordFormat::Text => write_each(games, notation::write),
        RecordFormat::Svg => {
            let diagrams: Vec<_> = games.iter().map(Played::drawn).collect();
            Diagram::sheet(&diagrams)
        }
        RecordFormat::Rif => report::of(state, games).write(),
    };
    let name = file_name(state.event.id, what, format.extension());
    Document::new(format.media_type(), text).named(name)
}

fn write_each(games: &[Played<'_>], write_one: fn(&Written) -> String) -> String {
    games
        .iter()
        .map(|played| write_one(&played.written()))
        .collect()
}
