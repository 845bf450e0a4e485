//! One game: its record and its result.

pub(crate) mod actions;
pub(crate) mod batch;
pub(crate) mod board;
pub(crate) mod edits;
pub(in crate::service) mod frame;
pub(crate) mod keying;
pub(in crate::service) mod no_shows;
pub(crate) mod records_due;
pub(crate) mod results;
pub(crate) mod scoresheet;
pub(crate) mod search;
pub(crate) mod verdicts;
pub(crate) mod verify;

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::model::{Code, EntryId, Error, EventId, Game, GameId, Result};
use crate::service::core::{Access, Context, EventPage, Paging, Power};
use crate::service::views::{GameSummary, GameView};
use crate::store::Conn;
use frame::{access_to_game, load_as_seen};

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct GameSearch {
    pub round: Option<i32>,
    /// The number of a table. Without `round`, its games in every round.
    pub table: Option<i32>,
    /// `true` for the games that still await their result, and `false` for the others.
    pub running: Option<bool>,
    #[param(value_type = Option<i64>)]
    pub entry_id: Option<EntryId>,
    /// Only the games that have no record and were not forfeited, or whose record and result disagree.
    #[param(inline)]
    pub record: Option<RecordFilter>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RecordFilter {
    Missing,
    Disagrees,
}

impl GameSearch {
    fn admits(&self, game: &Game) -> bool {
        let is_running = game.is_active() && game.result().is_none();
        self.running.is_none_or(|wanted| wanted == is_running)
            && self.record.is_none_or(|filter| filter.admits(game))
    }
}

impl RecordFilter {
    fn admits(self, game: &Game) -> bool {
        match self {
            Self::Missing => {
                let was_forfeited = game.result().is_some() && !game.was_played();
                game.is_active() && !game.has_record() && !was_forfeited
            }
            Self::Disagrees => game.record_disagrees(),
        }
    }
}

pub(crate) fn get(cx: &Context<'_>, id: GameId) -> Result<GameView> {
    cx.read(|conn| {
        let access = access_to_game(cx, conn, id)?;
        view_within(cx, conn, &access, id)
    })
}

/// The event of a game that the caller may read.
pub(crate) fn event_of(cx: &Context<'_>, id: GameId) -> Result<EventId> {
    cx.look_up(|conn| Ok(access_to_game(cx, conn, id)?.event.id))
}

/// `None` for a game that has been deleted or hidden since something named it.
pub(super) fn view_if_visible(
    cx: &Context<'_>,
    conn: &mut Conn,
    access: &Access,
    id: GameId,
) -> Result<Option<GameView>> {
    match view_within(cx, conn, access, id) {
        Err(error) if error.code() == Code::NotFound => Ok(None),
        other => other.map(Some),
    }
}

pub(super) fn view_within(
    cx: &Context<'_>,
    conn: &mut Conn,
    access: &Access,
    id: GameId,
) -> Result<GameView> {
    let seated = load_as_seen(cx, conn, access, id)?;
    Ok(GameView::of(&seated, &access.event))
}

/// Every game of a published round with its record, by table.
pub(crate) fn of_round(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    paging: &Paging,
) -> Result<EventPage<GameView>> {
    let state = cx.snapshot(event, Power::Read)?.state;
    let paired = state
        .published()
        .iter()
        .find(|paired| paired.number() == number)
        .ok_or_else(|| Error::not_found("round", number))?;

    let games = paired
        .tables
        .iter()
        .flat_map(|table| table.games.iter().map(|game| (&table.pairing, game)));
    let page = paging.fixed(games)?.map(|(pairing, game)| {
        GameView::of(&state.seat_game(&paired.round, pairing, game), &state.event)
    });
    Ok(page.at(state.event.revision))
}

/// The games of the published rounds.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &GameSearch,
    paging: &Paging,
) -> Result<EventPage<GameSummary>> {
    let state = cx.snapshot(event, Power::Read)?.state;
    let mut found = Vec::new();
    for (paired, table) in state.published_tables() {
        let is_wanted = search.round.is_none_or(|round| round == paired.number())
            && search
                .table
                .is_none_or(|number| number == table.pairing.table_number)
            && search.entry_id.is_none_or(|entry| table.seats(entry));
        if is_wanted {
            let games = table.games.iter().filter(|game| search.admits(game));
            found.extend(games.map(|game| (paired.number(), table, game)));
        }
    }
    found.sort_by_key(|(_, _, game)| game.id);

    let page = paging.slice(found, |(_, _, game)| game.id.0)?;
    let page = page.map(|(round, table, game)| GameSummary::at_table(&state, round, table, game));
    Ok(page.at(state.event.revision))
}
