//! The federation's register of players.

mod details;
pub(crate) mod upkeep;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use crate::model::{
    Code, Error, EventStatus, Faults, LogKind, Member, Player, PlayerId, Result, StaffRole, UserId,
    UserRole, check_version, fault,
};
use crate::service::core::{Context, Fields, Note, Page, Paging, Versioned};
use crate::store::players::{self, Filter};
use crate::store::{Conn, events, members, staff, users};

pub(crate) use details::PlayerDetails;

#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
pub(crate) struct PlayerView {
    pub id: PlayerId,
    /// Identifies the player between installations.
    #[schema(format = "uuid")]
    pub uid: String,
    pub version: i32,
    /// As printed: family name, then given name.
    #[schema(example = "Tamm Mari")]
    pub name: String,
    /// Whether the caller may change the player.
    pub may_edit: bool,
    #[serde(flatten)]
    pub details: PlayerDetails,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct PlayerSearch {
    /// Words to find in the Latin name, the native name or the external id, ignoring case and accents.
    pub q: Option<String>,
    pub country: Option<String>,
    pub external_id: Option<String>,
}

/// As anyone sees them.
pub(super) fn view(player: Player) -> PlayerView {
    let details = PlayerDetails::of(&player).public();
    PlayerView {
        id: player.id,
        name: player.name(),
        uid: player.uid,
        version: player.version,
        may_edit: false,
        details,
    }
}

fn views_for(cx: &Context<'_>, conn: &mut Conn, players: Vec<Player>) -> Result<Vec<PlayerView>> {
    let Some(user) = cx.signed_in_user() else {
        return Ok(players.into_iter().map(view).collect());
    };
    let organized = staff::organized_by(
        conn,
        user.id,
        &players.iter().map(|player| player.id).collect::<Vec<_>>(),
    )?;
    let personal = |player: Player| {
        let is_theirs = cx.is_admin() || organized.contains(&player.id);
        let (may_edit, details) = (
            is_theirs || player.created_by == Some(user.id),
            PlayerDetails::of(&player),
        );
        let details = if is_theirs || user.player_id == Some(player.id) {
            details
        } else {
            details.public()
        };
        PlayerView {
            may_edit,
            details,
            ..view(player)
        }
    };
    Ok(players.into_iter().map(personal).collect())
}

fn view_for(cx: &Context<'_>, conn: &mut Conn, player: Player) -> Result<PlayerView> {
    Ok(views_for(cx, conn, vec![player])?.remove(0))
}

/// Whoever directs an event registers its walk-ins.
pub(super) fn require_registrar(cx: &Context<'_>, conn: &mut Conn) -> Result<UserId> {
    let user = cx.require_signed_in_user()?;
    let directs = staff::roles_of(conn, user.id)?
        .iter()
        .any(|role| matches!(role, StaffRole::Organizer | StaffRole::ChiefArbiter));
    cx.permit(user.role == UserRole::Organizer || directs, "registrars")
        .map(|()| user.id)
}

pub(crate) fn create(cx: &Context<'_>, details: PlayerDetails) -> Result<PlayerView> {
    cx.write(|conn| {
        let by = require_registrar(cx, conn)?;
        let player = register(conn, by, details)?;
        Ok(PlayerView {
            may_edit: true,
            details: PlayerDetails::of(&player),
            ..view(player)
        })
    })
}

pub(super) fn register(conn: &mut Conn, by: UserId, details: PlayerDetails) -> Result<Player> {
    register_as(conn, by, uuid::Uuid::new_v4().to_string(), details)
}

pub(super) fn register_as(
    conn: &mut Conn,
    by: UserId,
    uid: String,
    details: PlayerDetails,
) -> Result<Player> {
    let blank = Player {
        uid,
        created_by: Some(by),
        ..Player::default()
    };
    let player = details.checked()?.into_player(blank);
    check_external_id(conn, &player)?;
    Ok(players::insert(conn, &player)?)
}

pub(crate) fn get(cx: &Context<'_>, id: PlayerId) -> Result<PlayerView> {
    cx.read(|conn| {
        let player = players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        view_for(cx, conn, player)
    })
}

pub(crate) fn list(
    cx: &Context<'_>,
    mut search: PlayerSearch,
    paging: &Paging,
) -> Result<Page<PlayerView>> {
    let mut faults = Faults::default();
    faults.optional_line("q", &mut search.q, 200);
    faults.optional_line("country", &mut search.country, 60);
    faults.optional_line("external_id", &mut search.external_id, 60);
    faults.finish()?;
    let cursor = paging.after::<String>()?.unwrap_or_else(|| "0 ".to_owned());
    let after = cursor
        .split_once(' ')
        .and_then(|(id, key)| Some((key, PlayerId(id.parse().ok()?))));
    let after = after.ok_or_else(|| fault("cursor", "bad_cursor"))?;
    let words = search.q.as_deref().unwrap_or_default();
    let filter = Filter {
        words,
        country: search.country.as_deref(),
        external_id: search.external_id.as_deref(),
    };
    cx.read(|conn| {
        let found = players::list(conn, &filter, after, paging.rows()?)?;
        let page = paging.page(found, |player| {
            format!("{} {}", player.id, player.search_key)
        })?;
        Ok(Page {
            items: views_for(cx, conn, page.items)?,
            next_cursor: page.next_cursor,
        })
    })
}

fn lock_for_editing(cx: &Context<'_>, conn: &mut Conn, id: PlayerId) -> Result<Player> {
    let user = cx.require_signed_in_user()?.id;
    let player = players::lock(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
    cx.permit(
        player.created_by == Some(user) || !staff::organized_by(conn, user, &[id])?.is_empty(),
        "keepers",
    )?;
    Ok(player)
}

pub(crate) fn update(cx: &Context<'_>, id: PlayerId, patch: Fields) -> Result<PlayerView> {
    cx.write(|conn| {
        let player = revise(cx, conn, id, patch)?;
        view_for(cx, conn, player)
    })
}

pub(super) fn revise(
    cx: &Context<'_>,
    conn: &mut Conn,
    id: PlayerId,
    mut patch: Fields,
) -> Result<Player> {
    let old = lock_for_editing(cx, conn, id)?;
    patch.check_version(old.version)?;
    let mut details = PlayerDetails::of(&old);
    if patch.has("birth_date") && old.birth_date.is_some() {
        details.birth_year = None;
    }
    let player = patch.apply(&details)?.checked()?.into_player(old);
    check_external_id(conn, &player)?;
    players::update(conn, &player)?;
    let memberships = members::of_player(conn, id)?;
    reprint(
        cx,
        conn,
        memberships,
        LogKind::PlayerDetailsChanged,
        |member, is_finished| as_printed(member, &player, is_finished),
    )?;
    Ok(player)
}

/// A new name reaches every event, and other details those that are not finished.
fn as_printed(member: Member, player: &Player, is_finished: bool) -> Member {
    if is_finished {
        member.with_names_of(player)
    } else {
        member.with_details_of(player)
    }
}

/// Revises members, each as a change to its event. They must be in the order of those events.
fn reprint(
    cx: &Context<'_>,
    conn: &mut Conn,
    memberships: Vec<Member>,
    kind: LogKind,
    revise: impl Fn(Member, bool) -> Member,
) -> Result<()> {
    for printed in memberships {
        let is_finished = events::find(conn, printed.event_id)?
            .is_some_and(|event| event.status == EventStatus::Finished);
        let revised = revise(printed.clone(), is_finished);
        if revised == printed {
            continue;
        }
        cx.change_beside_state_on_behalf(conn, printed.event_id, |conn, _| {
            if let Some(member) = members::find(conn, printed.id)? {
                members::update(conn, &revise(member, is_finished))?;
            }
            Ok(Note::new(kind)
                .entry(printed.entry_id)
                .after(json!({"player_id": revised.player_id})))
        })?;
    }
    Ok(())
}

pub(crate) fn delete(cx: &Context<'_>, id: PlayerId, seen: &Versioned) -> Result<()> {
    cx.write(|conn| {
        check_version(seen.version, lock_for_editing(cx, conn, id)?.version)?;
        if !members::of_player(conn, id)?.is_empty() || users::linked_to(conn, id)?.is_some() {
            return Err(Code::PlayerInUse.into());
        }
        Ok(players::delete(conn, id)?)
    })
}

fn check_external_id(conn: &mut Conn, player: &Player) -> Result<()> {
    let holder = player
        .external_id
        .as_deref()
        .map(|id| players::with_external_id(conn, id))
        .transpose()?
        .flatten();
    match holder.filter(|holder| holder.id != player.id) {
        Some(holder) => Err(Code::ExternalIdTaken
            .with(|message| message.text("name", holder.name()).text("id", holder.id))),
        None => Ok(()),
    }
}
