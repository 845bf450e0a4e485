//! Who has which role in an event.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{Code, Error, EventId, LogKind, Result, StaffMember, StaffRole, UserId};
use crate::service::core::{Context, EventPage, Note, Paging, Power, real_names};
use crate::store::{self, Conn};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"role": "arbiter"}))]
pub(crate) struct Appointment {
    pub role: StaffRole,
}

/// A member of the staff, under the name that people know them by.
pub(crate) struct Official {
    pub user_id: UserId,
    pub name: String,
    pub role: StaffRole,
}

pub(crate) fn officials(cx: &Context<'_>, event: EventId) -> Result<Vec<Official>> {
    cx.read(|conn| {
        cx.access(conn, event, Power::Inspect)?;
        let staff = store::staff::of_event(conn, event)?;
        with_real_names(conn, staff)
    })
}

pub(in crate::service) fn with_real_names(
    conn: &mut Conn,
    staff: Vec<StaffMember>,
) -> Result<Vec<Official>> {
    let mut names = real_names(conn, staff.iter().map(|member| member.user_id))?;
    let official = |member: StaffMember| Official {
        user_id: member.user_id,
        name: names.remove(&member.user_id).unwrap_or(member.username),
        role: member.role,
    };
    Ok(staff.into_iter().map(official).collect())
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<StaffMember>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Inspect)?;
        let staff = store::staff::of_event(conn, event)?;
        let page = paging.slice(staff, |member| member.user_id.0)?;
        Ok(page.at(access.event.revision))
    })
}

pub(crate) fn appoint(
    cx: &Context<'_>,
    event: EventId,
    user_id: UserId,
    Appointment { role }: Appointment,
) -> Result<StaffMember> {
    cx.change_beside_state(event, Power::Own, |conn, _| {
        role.require_fit_for_a_person()?;
        let user =
            store::users::find(conn, user_id)?.ok_or_else(|| Error::not_found("user", user_id))?;
        let note = set_role(cx, conn, event, user_id, Some(role))?;
        Ok((
            note,
            StaffMember {
                user_id,
                username: user.username,
                role,
            },
        ))
    })
}

pub(crate) fn dismiss(cx: &Context<'_>, event: EventId, user: UserId) -> Result<()> {
    cx.change_beside_state(event, Power::Own, |conn, _| {
        if store::staff::role_of(conn, event, user)?.is_none() {
            return Err(Error::not_found("staff", user));
        }
        Ok((set_role(cx, conn, event, user, None)?, ()))
    })
}

pub(in crate::service) fn set_role(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
    user: UserId,
    role: Option<StaffRole>,
) -> Result<Note> {
    let before = store::staff::role_of(conn, event, user)?;
    store::staff::set(conn, event, user, role)?;
    require_an_organizer(cx, &store::staff::of_event(conn, event)?)?;
    Ok(Note::new(LogKind::StaffChanged)
        .before(json!({"user_id": user, "role": before}))
        .after(json!({"user_id": user, "role": role})))
}

/// Only an admin may leave an event or a series without an organizer.
pub(in crate::service) fn require_an_organizer(
    cx: &Context<'_>,
    staff: &[StaffMember],
) -> Result<()> {
    if cx.is_admin()
        || staff
            .iter()
            .any(|member| member.role == StaffRole::Organizer)
    {
        return Ok(());
    }
    Err(Code::LastOrganizer.into())
}

/// Gives these users their roles in an event, unless they have one there.
pub(in crate::service) fn share(
    conn: &mut Conn,
    staff: &[StaffMember],
    event: EventId,
) -> Result<()> {
    for member in staff {
        if store::staff::role_of(conn, event, member.user_id)?.is_none() {
            store::staff::set(conn, event, member.user_id, Some(member.role))?;
        }
    }
    Ok(())
}
