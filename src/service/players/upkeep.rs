//! What only admins do to the register: merging two entries for one person, and erasing private details.

use serde::Deserialize;
use utoipa::ToSchema;

use super::details::PlayerDetails;
use super::{PlayerView, as_printed, history, reprint, view_for};
use crate::model::{
    Code, Error, LogKind, Member, Message, Player, PlayerChangeKind, PlayerId, Result,
    StartingRating, check_version, fault,
};
use crate::service::core::{Context, now};
use crate::store::{self, Conn};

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
    /// Also replaces the name with a number, clears every other detail, and ends the player's own links and requests.
    #[serde(default)]
    #[schema(example = false)]
    pub anonymize: bool,
    /// The version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
}

impl Erasure {
    /// What it leaves of that player's details.
    pub(crate) fn remaining_of(&self, id: PlayerId, details: PlayerDetails) -> PlayerDetails {
        if self.anonymize {
            details.anonymous(id)
        } else {
            details.public()
        }
    }
}

/// The player who is kept gets the other's events and account, and the details that they lack.
pub(crate) fn merge(cx: &Context<'_>, id: PlayerId, request: &PlayerMerge) -> Result<PlayerView> {
    cx.require_admin()?;
    cx.write(|conn| {
        // The lower id is locked first, so that two merges cannot deadlock.
        store::players::lock(conn, id.min(request.duplicate_id))?;
        let kept = store::players::lock(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        check_version(request.version, kept.version)?;
        let duplicate = store::players::lock(conn, request.duplicate_id)?
            .filter(|other| other.id != id)
            .ok_or_else(|| fault("duplicate_id", "no_such_player"))?;
        require_one_person(conn, &kept, &duplicate)?;

        let player = merged_details(&kept, &duplicate)?.into_player(kept.clone());
        let mut memberships = store::members::of_player(conn, id)?;
        memberships.extend(store::members::of_player(conn, duplicate.id)?);
        memberships.sort_by_key(|member| member.event_id);
        let rewrite = |member, status| Member {
            player_id: id,
            ..as_printed(member, &player, status)
        };
        reprint(cx, conn, memberships, LogKind::PlayersMerged, rewrite)?;

        if let Some(mut user) = store::users::linked_to(conn, duplicate.id)? {
            user.revise().player_id = Some(id);
            store::users::update(conn, &user)?;
        }
        pass_ratings(conn, duplicate.id, id)?;
        let merged_away = history::change(cx, PlayerChangeKind::MergedAway, &duplicate, None)?;
        store::players::absorb(conn, id, &duplicate, &merged_away)?;
        let merged = history::change(cx, PlayerChangeKind::Merged, &kept, Some(&player))?;
        store::players::update(conn, &player, &merged)?;
        view_for(cx, conn, player)
    })
}

/// The dated lists keep every line. Of two starting ratings, the kept player's own stands.
fn pass_ratings(conn: &mut Conn, duplicate: PlayerId, kept: PlayerId) -> Result<()> {
    store::rating_lists::pass_lines(conn, duplicate, kept)?;
    if store::starting_ratings::find(conn, kept)?.is_none()
        && let Some(spare) = store::starting_ratings::find(conn, duplicate)?
    {
        let passed = StartingRating {
            player_id: kept,
            given_at: now(),
            ..spare
        };
        store::starting_ratings::set(conn, &passed)?;
    }
    Ok(())
}

/// The details that the kept player would have after a merge. It refuses whatever the merge would.
pub(crate) fn preview_merge(
    cx: &Context<'_>,
    id: PlayerId,
    duplicate_id: PlayerId,
) -> Result<PlayerDetails> {
    cx.require_admin()?;
    cx.read(|conn| {
        let kept = store::players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        let duplicate = store::players::find(conn, duplicate_id)?
            .filter(|other| other.id != id)
            .ok_or_else(|| fault("duplicate_id", "no_such_player"))?;
        require_one_person(conn, &kept, &duplicate)?;
        merged_details(&kept, &duplicate)
    })
}

/// The kept player's details, with their gaps filled from the duplicate's.
fn merged_details(kept: &Player, duplicate: &Player) -> Result<PlayerDetails> {
    let mut spare = PlayerDetails::of(duplicate);
    if kept.birth_year.is_some() && kept.birth_year != duplicate.birth_year {
        // This date would contradict the year that is kept.
        spare.birth_date = None;
    }
    PlayerDetails::of(kept).given()?.apply(&spare)
}

fn require_one_person(conn: &mut Conn, kept: &Player, duplicate: &Player) -> Result<()> {
    let refuse = |why: Message| Err(Code::CannotMerge.with(|message| message.part("why", why)));
    for Member { event_id, .. } in store::members::of_player(conn, duplicate.id)? {
        let kept_entry = store::members::entry_of(conn, event_id, kept.id)?;
        let duplicate_entry = store::members::entry_of(conn, event_id, duplicate.id)?;
        if kept_entry.is_some() && duplicate_entry.is_some() {
            let event = store::events::find(conn, event_id)?;
            let name = event.map(|event| event.settings.name).unwrap_or_default();
            return refuse(Message::new("merge-same_event").text("event", name));
        }
    }

    let kept_account = store::users::linked_to(conn, kept.id)?;
    let duplicate_account = store::users::linked_to(conn, duplicate.id)?;
    if kept_account.is_some() && duplicate_account.is_some() {
        return refuse(Message::new("merge-two_accounts"));
    }
    if kept.ids().contradict(duplicate.ids()) {
        return refuse(Message::new("merge-two_ids"));
    }
    Ok(())
}

/// Games and results stay.
pub(crate) fn erase(cx: &Context<'_>, id: PlayerId, request: &Erasure) -> Result<PlayerView> {
    cx.require_admin()?;
    cx.write(|conn| {
        let old = store::players::lock(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        check_version(request.version, old.version)?;
        let remaining = |details| request.remaining_of(id, details);
        // Answers that are kept for repeated requests may hold the private details too.
        store::kept_answers::delete_holding(conn, &old.uid)?;
        if let Some(email) = &old.email {
            store::kept_answers::delete_holding(conn, email)?;
        }

        let player = remaining(PlayerDetails::of(&old)).into_player(old.clone());
        let change = history::change(cx, PlayerChangeKind::Erased, &old, Some(&player))?;
        store::players::update(conn, &player, &change)?;
        history::erase(conn, id, remaining)?;
        store::registrations::delete_from(conn, id)?;
        if request.anonymize {
            forget_name_of_account(conn, id)?;
        }
        let memberships = store::members::of_player(conn, id)?;
        let rewrite = |member: Member, _| {
            if request.anonymize {
                member.with_details_of(&player)
            } else {
                Member {
                    birth_year: None,
                    ..member
                }
            }
        };
        let rewritten = reprint(cx, conn, memberships, LogKind::PlayerErased, rewrite)?;
        if request.anonymize {
            end_links_and_requests(conn, &rewritten)?;
        }
        view_for(cx, conn, player)
    })
}

/// A team's link and requests are not one member's, so they stay.
fn end_links_and_requests(conn: &mut Conn, memberships: &[Member]) -> Result<()> {
    for member in memberships {
        let event = store::events::find(conn, member.event_id)?;
        if event.is_some_and(|event| event.settings.teams.is_none()) {
            store::entry_links::delete(conn, member.entry_id)?;
            store::requests::delete_all_of(conn, member.event_id, member.entry_id)?;
        }
    }
    Ok(())
}

/// The account's own full name would tell who the anonymous player is.
fn forget_name_of_account(conn: &mut Conn, player: PlayerId) -> Result<()> {
    if let Some(mut user) = store::users::linked_to(conn, player)?
        && let Some(name) = user.full_name.take()
    {
        store::kept_answers::delete_holding(conn, &name)?;
        store::users::update(conn, user.revise())?;
    }
    Ok(())
}
