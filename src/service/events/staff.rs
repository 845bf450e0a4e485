use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::model::{Code, Error, EventId, LogKind, Result, StaffRole, UserId};
use crate::service::core::{Context, EventPage, Note, Paging, Power};
use crate::store::{Conn, staff, users};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"role": "arbiter"}))]
pub(crate) struct Appointment {
    pub role: StaffRole,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StaffMember {
    pub user_id: UserId,
    #[schema(example = "scorer1")]
    pub username: String,
    pub role: StaffRole,
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    paging: &Paging,
) -> Result<EventPage<StaffMember>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Inspect)?;
        let all = staff::of_event(conn, event)?
            .into_iter()
            .map(|(user_id, username, role)| StaffMember {
                user_id,
                username,
                role,
            });
        Ok(paging
            .slice(all, |member| member.user_id.0)?
            .at(access.event.revision))
    })
}

pub(crate) fn appoint(
    cx: &Context<'_>,
    event: EventId,
    user: UserId,
    Appointment { role }: Appointment,
) -> Result<StaffMember> {
    cx.change(event, Power::Own, |conn, _| {
        let username = users::find(conn, user)?
            .ok_or_else(|| Error::not_found("user", user))?
            .username;
        Ok((
            set_role(cx, conn, event, user, Some(role))?,
            StaffMember {
                user_id: user,
                username,
                role,
            },
        ))
    })
}

pub(crate) fn dismiss(cx: &Context<'_>, event: EventId, user: UserId) -> Result<()> {
    cx.change(event, Power::Own, |conn, _| {
        staff::role_of(conn, event, user)?.ok_or_else(|| Error::not_found("staff", user))?;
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
    let before = staff::role_of(conn, event, user)?;
    staff::set(conn, event, user, role)?;
    if !cx.is_admin()
        && staff::of_event(conn, event)?
            .iter()
            .all(|(_, _, role)| *role != StaffRole::Organizer)
    {
        return Err(Code::LastOrganizer.into());
    }
    Ok(Note::new(LogKind::StaffChanged)
        .before(json!({"user_id": user, "role": before}))
        .after(json!({"user_id": user, "role": role})))
}
