//! A series' staff. Their roles are copied into each of its events, whose logs so show who had power when.

use super::{lock_for_editing, organizes};
use crate::model::{Code, Error, EventId, Result, SeriesId, StaffRole, UserId};
use crate::service::core::{Context, Page, Paging};
use crate::service::events::staff::{Appointment, StaffMember, set_role};
use crate::store::{Conn, events, series, staff, users};

pub(crate) fn list(cx: &Context<'_>, id: SeriesId, paging: &Paging) -> Result<Page<StaffMember>> {
    cx.read(|conn| {
        series::find(conn, id)?.ok_or_else(|| Error::not_found("series", id))?;
        cx.permit(organizes(cx, conn, id)?, "series")?;
        let all = series::staff(conn, id)?
            .into_iter()
            .map(|(user_id, username, role)| StaffMember {
                user_id,
                username,
                role,
            });
        paging.slice(all, |member| member.user_id.0)
    })
}

pub(crate) fn appoint(
    cx: &Context<'_>,
    id: SeriesId,
    user_id: UserId,
    Appointment { role }: Appointment,
) -> Result<StaffMember> {
    cx.write(|conn| {
        Ok(StaffMember {
            user_id,
            username: set(cx, conn, id, user_id, Some(role))?,
            role,
        })
    })
}

pub(crate) fn dismiss(cx: &Context<'_>, id: SeriesId, user: UserId) -> Result<()> {
    cx.write(|conn| set(cx, conn, id, user, None).map(drop))
}

/// A role that an event gave by itself stays. Returns the user's name.
fn set(
    cx: &Context<'_>,
    conn: &mut Conn,
    id: SeriesId,
    user: UserId,
    role: Option<StaffRole>,
) -> Result<String> {
    lock_for_editing(cx, conn, id)?;
    let username = users::find(conn, user)?
        .ok_or_else(|| Error::not_found("user", user))?
        .username;
    let before = series::staff(conn, id)?
        .into_iter()
        .find(|(other, ..)| *other == user)
        .map(|(.., role)| role);
    before
        .or(role)
        .ok_or_else(|| Error::not_found("staff", user))?;
    series::set_role(conn, id, user, role)?;
    if !cx.is_admin()
        && series::staff(conn, id)?
            .iter()
            .all(|(.., role)| *role != StaffRole::Organizer)
    {
        return Err(Code::LastOrganizer.into());
    }
    for event in events::of_series(conn, id)? {
        let own = staff::role_of(conn, event.id, user)?;
        if own != role && (own.is_none() || own == before) {
            cx.change_on_behalf(conn, event.id, |conn, event| {
                set_role(cx, conn, event.id, user, role)
            })?;
        }
    }
    Ok(username)
}

/// Gives these users their roles in an event, unless they have one there.
pub(super) fn share(
    conn: &mut Conn,
    shared: Vec<(UserId, String, StaffRole)>,
    event: EventId,
) -> Result<()> {
    for (user, _, role) in shared {
        if staff::role_of(conn, event, user)?.is_none() {
            staff::set(conn, event, user, Some(role))?;
        }
    }
    Ok(())
}
