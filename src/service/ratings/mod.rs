//! The installation's own rating list. It is not the RIF's.

mod computation;
pub(crate) mod dated;
pub(crate) mod opponents;
mod refresh;
pub(crate) mod seeding;
pub(crate) mod starts;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use self::starts::Start;
use crate::model::{Error, Player, PlayerId, Rating, Result, is_same_country};
use crate::service::core::{Context, Page, Paging};
use crate::store::ratings::Filter;
use crate::store::{self, Conn};

const RATINGS_AT_ONCE: i64 = 1000;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RatingSearch {
    /// `true` also lists those with fewer than 10 games.
    pub provisional: Option<bool>,
    /// `false` leaves out those without a game in five years.
    pub inactive: Option<bool>,
    /// Only the players of this country, such as `EST` or `Estonia`. They keep their ranks in the whole list.
    pub country: Option<String>,
    /// The date of a list from `GET /rating-lists`, in place of the running one.
    pub date: Option<NaiveDate>,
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
    pub club: Option<String>,
    /// Not rounded.
    #[schema(example = 2006.575)]
    pub rating: f64,
    #[schema(example = 42)]
    pub games: i32,
    /// The day of their starting rating, if that is later.
    pub last_played: NaiveDate,
    /// Fewer than 10 games, and no starting rating.
    pub provisional: bool,
    pub inactive: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RatingHistory {
    /// `null` before a first rated game or a starting rating.
    pub current: Option<RatingView>,
    pub starting: Option<Start>,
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
    RatingView {
        rank: listed.rank,
        player_id: listed.player_id,
        name: player.name(),
        native_name: player.native_name,
        country: player.country,
        club: player.club,
        rating: listed.rating,
        games: listed.games,
        last_played: listed.last_played(),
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
    let filter = Filter {
        with_provisional: search.provisional.unwrap_or(false),
        with_inactive: search.inactive.unwrap_or(true),
    };
    let found = cx.read(|conn| {
        if let Some(date) = search.date {
            dated::find(conn, date)?;
        }
        let mut lines_after = |place, limit| lines(conn, search.date, &filter, place, limit);
        match &search.country {
            Some(country) => of_country(lines_after, country, after, rows as usize),
            None => lines_after(after, rows),
        }
    })?;
    let page = paging.page(found, |(listed, _)| listed.place)?;
    Ok(page.map(|(listed, player)| view(&listed, player)))
}

/// Of the list of that date, or else of the running one.
fn lines(
    conn: &mut Conn,
    date: Option<NaiveDate>,
    filter: &Filter,
    after: i32,
    limit: i64,
) -> Result<Vec<(Rating, Player)>> {
    let Some(date) = date else {
        return Ok(store::ratings::list(conn, filter, after, limit)?);
    };
    let kept = store::rating_lists::lines(conn, date, filter, after, limit)?;
    Ok(kept
        .into_iter()
        .map(|(line, player)| (line.into(), player))
        .collect())
}

/// A country has several spellings, which no query knows. So this reads on until it has enough.
fn of_country(
    mut lines_after: impl FnMut(i32, i64) -> Result<Vec<(Rating, Player)>>,
    country: &str,
    mut after: i32,
    wanted: usize,
) -> Result<Vec<(Rating, Player)>> {
    let country = format!("{country:.100}");
    let mut found = Vec::new();
    while found.len() < wanted {
        let batch = lines_after(after, RATINGS_AT_ONCE)?;
        let Some((last, _)) = batch.last() else { break };
        after = last.place;
        found.extend(batch.into_iter().filter(|(_, player)| {
            player
                .country
                .as_ref()
                .is_some_and(|own| is_same_country(own, &country))
        }));
    }
    found.truncate(wanted);
    Ok(found)
}

pub(crate) fn history(cx: &Context<'_>, id: PlayerId) -> Result<RatingHistory> {
    cx.read(|conn| {
        let player =
            store::players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        let listed = store::ratings::find(conn, id)?;
        let days = listed.iter().flat_map(|listed| &listed.history);
        Ok(RatingHistory {
            days: days
                .map(|&(date, rating)| RatingDay { date, rating })
                .collect(),
            starting: store::starting_ratings::find(conn, id)?.map(Start::from),
            current: listed.map(|listed| view(&listed, player)),
        })
    })
}
