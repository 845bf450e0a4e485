//! What only admins do to the register: merging two entries for one person, and erasing private details.

use serde::Deserialize;
use utoipa::ToSchema;

use super::details::PlayerDetails;
use super::{PlayerView, as_printed, reprint, view_for};
use crate::model::{
    Code, Error, LogKind, Member, Message, Player, PlayerId, Result, check_version, fault,
};
use crate::service::core::Context;
use crate::store::{Conn, kept_answers, members, players, registrations, users};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"duplicate_id": 2}))]
pub(crate) struct PlayerMerge {
    /// The other entry for the same person. It is deleted.
    pub duplicate_id: PlayerId,
    /// The version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Erasure {
    /// Also replaces the name with a number, and clears every other detail.
    #[serde(default)]
    #[schema(example = false)]
    pub anonymize: bool,
    /// The version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
}

/// The player who is kept gets the other's events and account, and the details that they lack.
pub(crate) fn merge(cx: &Context<'_>, id: PlayerId, request: &PlayerMerge) -> Result<PlayerView> {
    cx.require_admin()?;
    cx.write(|conn| {
        players::lock(conn, id.min(request.duplicate_id))?;
        let kept = players::lock(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        check_version(request.version, kept.version)?;
        let duplicate = players::lock(conn, request.duplicate_id)?.filter(|other| other.id != id);
        let duplicate = duplicate.ok_or_else(|| fault("duplicate_id", "no_such_player"))?;
        require_one_person(conn, &kept, &duplicate)?;

        let mut spare = PlayerDetails::of(&duplicate);
        spare.birth_date.take_if(|_| {
            kept.birth_year
                .is_some_and(|year| Some(year) != duplicate.birth_year)
        });
        let player = PlayerDetails::of(&kept)
            .given()?
            .apply(&spare)?
            .into_player(kept);
        let mut memberships = [
            members::of_player(conn, id)?,
            members::of_player(conn, duplicate.id)?,
        ]
        .concat();
        memberships.sort_by_key(|member| member.event_id);
        reprint(
            cx,
            conn,
            memberships,
            LogKind::PlayersMerged,
            |member, is_finished| Member {
                player_id: id,
                ..as_printed(member, &player, is_finished)
            },
        )?;
        if let Some(mut user) = users::linked_to(conn, duplicate.id)? {
            user.revise().player_id = Some(id);
            users::update(conn, &user)?;
        }
        players::absorb(conn, id, &duplicate)?;
        players::update(conn, &player)?;
        view_for(cx, conn, player)
    })
}

fn require_one_person(conn: &mut Conn, kept: &Player, duplicate: &Player) -> Result<()> {
    let refuse = |why: Message| Err(Code::CannotMerge.with(|message| message.part("why", why)));
    for Member { event_id, .. } in members::of_player(conn, duplicate.id)? {
        if members::entry_of(conn, event_id, kept.id)?
            .and(members::entry_of(conn, event_id, duplicate.id)?)
            .is_some()
        {
            return refuse(Message::new("merge-same_event").text("id", event_id));
        }
    }
    if users::linked_to(conn, kept.id)?
        .and(users::linked_to(conn, duplicate.id)?)
        .is_some()
    {
        refuse(Message::new("merge-two_accounts"))
    } else if kept.external_id.is_some() && duplicate.external_id.is_some() {
        refuse(Message::new("merge-two_ids"))
    } else {
        Ok(())
    }
}

/// Games and results stay.
pub(crate) fn erase(cx: &Context<'_>, id: PlayerId, request: &Erasure) -> Result<PlayerView> {
    cx.require_admin()?;
    cx.write(|conn| {
        let old = players::lock(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        check_version(request.version, old.version)?;
        let nameless = || PlayerDetails {
            family_name: format!("Anonymous {id}"),
            rating: old.rating,
            ..PlayerDetails::default()
        };
        let details = if request.anonymize {
            nameless()
        } else {
            PlayerDetails::of(&old).public()
        };
        for text in [Some(&old.uid), old.email.as_ref()].into_iter().flatten() {
            kept_answers::delete_holding(conn, text)?;
        }
        let player = details.into_player(old);
        players::update(conn, &player)?;
        registrations::delete_from(conn, id)?;
        let memberships = members::of_player(conn, id)?;
        reprint(cx, conn, memberships, LogKind::PlayerErased, |member, _| {
            if request.anonymize {
                member.with_details_of(&player)
            } else {
                Member {
                    birth_year: None,
                    ..member
                }
            }
        })?;
        view_for(cx, conn, player)
    })
}
