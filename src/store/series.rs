//! Series of events, and their staff.

use diesel::prelude::*;

use super::schema::{series, series_staff, users};
use super::{Conn, Result};
use crate::model::{Series, SeriesId, StaffMember, StaffRole, UserId};

record! {
    Series in series by id: SeriesId {
        version: i32,
        name: String,
        description: Option<String>,
    }
}

by_id!(series, Series, SeriesId: find, update, delete, lock);

/// Newest first.
pub(crate) fn list(conn: &mut Conn, before: SeriesId, limit: i64) -> Result<Vec<Series>> {
    let page = series::table
        .filter(series::id.lt(before))
        .order(series::id.desc())
        .limit(limit);
    query!(conn, |c| page.select(Series::as_select()).load(c))
}

/// In the order of the users' ids.
pub(crate) fn staff(conn: &mut Conn, id: SeriesId) -> Result<Vec<StaffMember>> {
    let rows = series_staff::table
        .inner_join(users::table)
        .filter(series_staff::series_id.eq(id))
        .order(users::id)
        .select((users::id, users::username, series_staff::role));
    query!(conn, |c| rows.load(c)).map(super::staff::staff_members)
}

pub(crate) fn role_of(conn: &mut Conn, id: SeriesId, user: UserId) -> Result<Option<StaffRole>> {
    let role = series_staff::table
        .find((id, user))
        .select(series_staff::role);
    query!(conn, |c| role.first(c).optional())
}

pub(crate) fn set_role(
    conn: &mut Conn,
    id: SeriesId,
    user: UserId,
    role: Option<StaffRole>,
) -> Result<()> {
    let old = series_staff::table.find((id, user));
    query!(conn, |c| diesel::delete(old).execute(c))?;

    let Some(role) = role else { return Ok(()) };
    let row = (
        series_staff::series_id.eq(id),
        series_staff::user_id.eq(user),
        series_staff::role.eq(role),
    );
    let insert = diesel::insert_into(series_staff::table).values(row);
    query!(conn, |c| insert.execute(c)).map(drop)
}
