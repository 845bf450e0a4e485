//! Lists of one day. Later games revise the past in the running list, and never in these.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::computation::Sources;
use super::starts::require_begun;
use crate::model::{Code, Error, RatingList, Result, fault};
use crate::service::core::{Context, Page, Paging, now};
use crate::store::{self, Conn};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRatingList {
    /// The events that have ended by this day count. It may be in the past.
    #[schema(example = "2026-01-01")]
    pub date: NaiveDate,
}

/// `GET /ratings` gives its lines, when asked for its `date`.
#[derive(Serialize, ToSchema)]
#[schema(as = DatedRatingList)]
pub(crate) struct RatingListView {
    pub date: NaiveDate,
    pub kept_at: DateTime<Utc>,
    /// The provisional and the inactive too.
    #[schema(example = 240)]
    pub players: i32,
}

impl From<RatingList> for RatingListView {
    fn from(list: RatingList) -> Self {
        Self {
            date: list.list_date,
            kept_at: list.kept_at.and_utc(),
            players: list.player_count,
        }
    }
}

pub(super) fn find(conn: &mut Conn, date: NaiveDate) -> Result<RatingList> {
    store::rating_lists::find(conn, date)?.ok_or_else(|| Error::not_found("rating_list", date))
}

/// Newest first.
pub(crate) fn all(cx: &Context<'_>) -> Result<Vec<RatingListView>> {
    let lists = cx.look_up(|conn| Ok(store::rating_lists::all(conn)?))?;
    Ok(lists.into_iter().map(RatingListView::from).collect())
}

pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<RatingListView>> {
    paging.fixed(all(cx)?)
}

pub(crate) fn keep(cx: &Context<'_>, new: &NewRatingList) -> Result<RatingListView> {
    cx.require_admin()?;
    let date = new.date;
    require_begun("date", date)?;
    let ratings = cx.read(Sources::load)?.through(date).list_on(date);
    if ratings.is_empty() {
        return Err(fault("date", "nobody_rated_by_then"));
    }

    let lines: Vec<_> = ratings.iter().map(|line| line.kept_for(date)).collect();
    let list = RatingList {
        list_date: date,
        kept_at: now(),
        player_count: lines.len() as i32,
    };
    cx.write(|conn| {
        if store::rating_lists::find(conn, date)?.is_some() {
            return Err(Code::RatingListExists.into());
        }
        store::rating_lists::insert(conn, &list, &lines)?;
        Ok(list.into())
    })
}

pub(crate) fn delete(cx: &Context<'_>, date: NaiveDate) -> Result<()> {
    cx.require_admin()?;
    cx.write(|conn| {
        find(conn, date)?;
        Ok(store::rating_lists::delete(conn, date)?)
    })
}
