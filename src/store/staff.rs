//! The roles that users hold in events.

use diesel::dsl::exists;
use diesel::prelude::*;

use super::schema::{members, players, series_staff, staff, users};
use super::{Conn, Result};
use crate::model::{EventId, PlayerId, StaffMember, StaffRole, UserId};

pub(crate) fn role_of(conn: &mut Conn, event: EventId, user: UserId) -> Result<Option<StaffRole>> {
    let role = staff::table.find((event, user)).select(staff::role);
    query!(conn, |c| role.first(c).optional())
}

/// Every role that the user holds in some event.
pub(crate) fn roles_of(conn: &mut Conn, user: UserId) -> Result<Vec<StaffRole>> {
    let roles = staff::table
        .filter(staff::user_id.eq(user))
        .select(staff::role)
        .distinct();
    query!(conn, |c| roles.load(c))
}

/// The events in which the user holds a role, and that role.
pub(crate) fn events_of(conn: &mut Conn, user: UserId) -> Result<Vec<(EventId, StaffRole)>> {
    let staffed = staff::table
        .filter(staff::user_id.eq(user))
        .select((staff::event_id, staff::role));
    query!(conn, |c| staffed.load(c))
}

/// In the order of the users' ids.
pub(crate) fn of_event(conn: &mut Conn, event: EventId) -> Result<Vec<StaffMember>> {
    let rows = staff::table
        .inner_join(users::table)
        .filter(staff::event_id.eq(event))
        .order(users::id)
        .select((users::id, users::username, staff::role));
    query!(conn, |c| rows.load(c)).map(staff_members)
}

pub(super) fn staff_members(rows: Vec<(UserId, String, StaffRole)>) -> Vec<StaffMember> {
    let member = |(user_id, username, role)| StaffMember {
        user_id,
        username,
        role,
    };
    rows.into_iter().map(member).collect()
}

/// Those of the players who are in an event that the user organizes.
pub(crate) fn organized_by(
    conn: &mut Conn,
    user: UserId,
    among: &[PlayerId],
) -> Result<Vec<PlayerId>> {
    let organized = members::table
        .inner_join(staff::table.on(staff::event_id.eq(members::event_id)))
        .filter(
            staff::user_id
                .eq(user)
                .and(staff::role.eq(StaffRole::Organizer)),
        );
    // Asked of each player, so that the search ends at their first such event.
    let is_theirs = diesel::dsl::exists(organized.filter(members::player_id.eq(players::id)));
    let found = players::table
        .filter(players::id.eq_any(among))
        .filter(is_theirs)
        .select(players::id);
    query!(conn, |c| found.load(c))
}

/// Gives the user that role in the event, or none.
pub(crate) fn set(
    conn: &mut Conn,
    event: EventId,
    user: UserId,
    role: Option<StaffRole>,
) -> Result<()> {
    let old = staff::table.find((event, user));
    query!(conn, |c| diesel::delete(old).execute(c))?;

    let Some(role) = role else { return Ok(()) };
    let row = (
        staff::event_id.eq(event),
        staff::user_id.eq(user),
        staff::role.eq(role),
    );
    let insert = diesel::insert_into(staff::table).values(row);
    query!(conn, |c| insert.execute(c)).map(drop)
}

/// Whether the user is on the staff of any event or series.
pub(crate) fn is_on_any(conn: &mut Conn, user: UserId) -> Result<bool> {
    let of_event = exists(staff::table.filter(staff::user_id.eq(user)));
    let of_series = exists(series_staff::table.filter(series_staff::user_id.eq(user)));
    query!(conn, |c| diesel::select(of_event.or(of_series))
        .get_result(c))
}
