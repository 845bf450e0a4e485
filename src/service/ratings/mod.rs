//! The installation's own rating list. It is not the RIF's.

pub(crate) mod opponents;
mod refresh;
pub(crate) mod seeding;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::model::{Error, Player, PlayerId, Rating, Result};
use crate::service::core::{Context, Page, Paging};
use crate::store::{players, ratings};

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

fn view(
    (
        Rating {
            player_id,
            rank,
            rating,
            games,
            provisional,
            inactive,
            history,
            ..
        },
        player,
    ): (Rating, Player),
) -> RatingView {
    let last_played = history.last().map(|(date, _)| *date).unwrap_or_default();
    RatingView {
        rank,
        player_id,
        name: player.name(),
        native_name: player.native_name,
        country: player.country,
        rating,
        games,
        last_played,
        provisional,
        inactive,
    }
}

/// Best first.
pub(crate) fn list(
    cx: &Context<'_>,
    search: &RatingSearch,
    paging: &Paging,
) -> Result<Page<RatingView>> {
    let (after, rows) = (paging.after()?.unwrap_or(0), paging.rows()?);
    let found = cx.read(|conn| {
        Ok(ratings::list(
            conn,
            search.provisional.unwrap_or(false),
            search.inactive.unwrap_or(true),
            after,
            rows,
        )?)
    })?;
    Ok(paging.page(found, |(rating, _)| rating.place)?.map(view))
}

pub(crate) fn history(cx: &Context<'_>, id: PlayerId) -> Result<RatingHistory> {
    cx.read(|conn| {
        let player = players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        let rating = ratings::find(conn, id)?;
        let days = rating
            .iter()
            .flat_map(|rating| rating.history.iter())
            .map(|&(date, rating)| RatingDay { date, rating })
            .collect();
        Ok(RatingHistory {
            current: rating.map(|rating| view((rating, player))),
            days,
        })
    })
}
