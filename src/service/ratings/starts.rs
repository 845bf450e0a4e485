//! The federation's own ratings, from which the list goes on.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::model::{Error, Faults, PlayerId, RATINGS, Result, StartingRating};
use crate::service::core::{Context, now};
use crate::store::{self, Conn};

/// What the federation's own list gave a player.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = StartingRating)]
pub(crate) struct Start {
    #[schema(example = 2493, minimum = 0, maximum = 4000)]
    pub rating: i32,
    /// Events that end on this day or later move the rating. Earlier ones are taken to be in it.
    #[schema(example = "2024-01-01")]
    pub date: NaiveDate,
}

impl From<StartingRating> for Start {
    fn from(stored: StartingRating) -> Self {
        Self {
            rating: stored.rating,
            date: stored.as_of,
        }
    }
}

/// Anywhere, which may be a day ahead of UTC.
pub(in crate::service) fn has_begun(date: NaiveDate) -> bool {
    date <= now().date() + Days::new(1)
}

pub(in crate::service) fn require_begun(field: &str, date: NaiveDate) -> Result<()> {
    let mut faults = Faults::default();
    faults.date(field, Some(date));
    faults.require(has_begun(date), field, "in_the_future");
    faults.finish()
}

pub(crate) fn set(cx: &Context<'_>, player: PlayerId, start: Start) -> Result<Start> {
    cx.require_admin()?;
    cx.write(|conn| {
        require_player(conn, player)?;
        let mut faults = Faults::default();
        faults.within("rating", start.rating, RATINGS);
        faults.finish()?;
        require_begun("date", start.date)?;
        save(conn, player, start)?;
        Ok(start)
    })
}

/// The caller must be an admin, and the start within its bounds.
pub(in crate::service) fn save(conn: &mut Conn, player_id: PlayerId, start: Start) -> Result<()> {
    let starting = StartingRating {
        player_id,
        rating: start.rating,
        as_of: start.date,
        given_at: now(),
    };
    Ok(store::starting_ratings::set(conn, &starting)?)
}

pub(crate) fn remove(cx: &Context<'_>, player: PlayerId) -> Result<()> {
    cx.require_admin()?;
    cx.write(|conn| {
        require_player(conn, player)?;
        Ok(store::starting_ratings::delete(conn, player)?)
    })
}

/// How many players have one.
pub(crate) fn count(cx: &Context<'_>) -> Result<usize> {
    cx.look_up(|conn| Ok(store::starting_ratings::count(conn)?))
}

fn require_player(conn: &mut Conn, id: PlayerId) -> Result<()> {
    let player = store::players::lock(conn, id)?;
    player
        .map(drop)
        .ok_or_else(|| Error::not_found("player", id))
}
