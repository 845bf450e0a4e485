//! A series' staff. Their roles are copied into each of its events, whose logs so show who had power when.

use super::{find, lock_for_editing, organizes};
use crate::model::{Error, Result, SeriesId, StaffMember, StaffRole, User, UserId};
use crate::service::core::{Context, Page, Paging};
use crate::service::events::staff::{self, Appointment, Official};
use crate::store::{self, Conn};

pub(crate) fn list(cx: &Context<'_>, id: SeriesId, paging: &Paging) -> Result<Page<StaffMember>> {
    cx.read(|conn| {
        find(conn, id)?;
        cx.permit(organizes(cx, conn, id)?, "series")?;
        paging.slice(store::series::staff(conn, id)?, |member| member.user_id.0)
    })
}

pub(crate) fn officials(cx: &Context<'_>, id: SeriesId) -> Result<Vec<Official>> {
    cx.read(|conn| {
        find(conn, id)?;
        cx.permit(organizes(cx, conn, id)?, "series")?;
        let members = store::series::staff(conn, id)?;
        staff::with_real_names(conn, members)
    })
}

pub(crate) fn appoint(
    cx: &Context<'_>,
    id: SeriesId,
    user_id: UserId,
    Appointment { role }: Appointment,
) -> Result<StaffMember> {
    cx.write(|conn| {
        let user = set_role(cx, conn, id, user_id, Some(role))?;
        Ok(StaffMember {
            user_id,
            username: user.username,
            role,
        })
    })
}

pub(crate) fn dismiss(cx: &Context<'_>, id: SeriesId, user: UserId) -> Result<()> {
    cx.write(|conn| set_role(cx, conn, id, user, None).map(drop))
}

/// A role that an event gave by itself stays.
fn set_role(
    cx: &Context<'_>,
    conn: &mut Conn,
    id: SeriesId,
    user_id: UserId,
    role: Option<StaffRole>,
) -> Result<User> {
    lock_for_editing(cx, conn, id)?;
    role.map(StaffRole::require_fit_for_a_person).transpose()?;
    let user =
        store::users::find(conn, user_id)?.ok_or_else(|| Error::not_found("user", user_id))?;
    let old_role = store::series::role_of(conn, id, user_id)?;
    if old_role.is_none() && role.is_none() {
        return Err(Error::not_found("staff", user_id));
    }
    store::series::set_role(conn, id, user_id, role)?;
    staff::require_an_organizer(cx, &store::series::staff(conn, id)?)?;

    for event in store::events::of_series(conn, id)? {
        let role_there = store::staff::role_of(conn, event.id, user_id)?;
        let follows_series = role_there.is_none() || role_there == old_role;
        if follows_series && role_there != role {
            cx.change_beside_state_on_behalf(conn, event.id, |conn, event| {
                staff::set_role(cx, conn, event.id, user_id, role)
            })?;
        }
    }
    Ok(user)
}
