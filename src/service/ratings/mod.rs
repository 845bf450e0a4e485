//! The installation's own rating list. It is not the RIF's.

pub(crate) mod opponents;
mod refresh;
pub(crate) mod seeding;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::model::{Error, Player, PlayerId, Rating, Result};
use crate::service::core::{Context, Page, Paging};
use crate::store;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RatingSearch {
    /// `true` also lists those with fewer than 10 games.
    pub provisional: Option<bool>,
    /// `false` leaves out those without a game in five years.
    pub inactive: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Rating)]
pub(crate) struct RatingView {
    /// `null` for a provisional or an inactive player.
    #[schema(example = 1)]
    pub rank: Option<i32>,
    pub player_id: PlayerId,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    pub native_name: Option<String>,
    pub country: Option<String>,
    /// Not rounded.
    #[schema(example = 2006.575)]
    pub rating: f64,
    #[schema(example = 42)]
    pub games: i32,
    pub last_played: NaiveDate,
    pub provisional: bool,
    pub inactive: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RatingHistory {
    /// `null` before a first rated game.
    pub current: Option<RatingView>,
    /// Oldest first. Later games revise earlier days.
    pub days: Vec<RatingDay>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RatingDay {
    pub date: NaiveDate,
    #[schema(example = 2004.385)]
    pub rating: f64,
}

fn view(listed: &Rating, player: Player) -> RatingView {
    let last_played = listed.history.last().map(|(date, _)| *date);
    RatingView {
        rank: listed.rank,
        player_id: listed.player_id,
        name: player.name(),
        native_name: player.native_name,
        country: player.country,
        rating: listed.rating,
        games: listed.games,
        last_played: last_played.unwrap_or_default(),
        provisional: listed.provisional,
        inactive: listed.inactive,
    }
}

/// Best first.
pub(crate) fn list(
    cx: &Context<'_>,
    search: &RatingSearch,
    paging: &Paging,
) -> Result<Page<RatingView>> {
    let after = paging.after()?.unwrap_or(0);
    let rows = paging.rows()?;
    let filter = store::ratings::Filter {
        with_provisional: search.provisional.unwrap_or(false),
        with_inactive: search.inactive.unwrap_or(true),
    };
    let found = cx.read(|conn| Ok(store::ratings::list(conn, &filter, after, rows)?))?;
    let page = paging.page(found, |(listed, _)| listed.place)?;
    Ok(page.map(|(listed, player)| view(&listed, player)))
}

pub(crate) fn history(cx: &Context<'_>, id: PlayerId) -> Result<RatingHistory> {
    cx.read(|conn| {
        let player =
            store::players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        let Some(listed) = store::ratings::find(conn, id)? else {
            return Ok(RatingHistory {
                current: None,
                days: Vec::new(),
            });
        };
        let days = listed
            .history
            .iter()
            .map(|&(date, rating)| RatingDay { date, rating })
            .collect();
        Ok(RatingHistory {
            current: Some(view(&listed, player)),
            days,
        })
    })
}
