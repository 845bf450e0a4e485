//! The federation's register of players.

pub(super) mod completion;
mod details;
pub(crate) mod duplicates;
pub(crate) mod history;
pub(super) mod namesakes;
pub(crate) mod upkeep;
pub(crate) mod usage;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use crate::model::{
    Code, Effects, Error, EventStatus, Faults, Identifiers, LogKind, Member, Message, Player,
    PlayerChangeKind, PlayerId, Result, StaffRole, Subject, UserId, UserRole, check_version, fault,
};
use crate::service::core::{Context, Fields, Note, Page, Paging, Versioned};
use crate::store::players::{Filter, Place};
use crate::store::{self, Conn};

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
    /// Whether the private details are given. If not, they are `None` whatever the register has.
    #[serde(skip)]
    pub shows_private_details: bool,
    #[serde(flatten)]
    pub details: PlayerDetails,
}

/// A player who has just been registered.
#[derive(Serialize, ToSchema)]
pub(crate) struct NewPlayer {
    #[serde(flatten)]
    pub player: PlayerView,
    /// Those who were registered under this name already, or a similar one. An admin can merge the two.
    #[schema(example = json!([]))]
    pub namesakes: Vec<PlayerView>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct PlayerSearch {
    /// Words to find in the Latin name, the native name or any id, ignoring case and accents.
    pub q: Option<String>,
    pub country: Option<String>,
    pub external_id: Option<String>,
    pub member_number: Option<String>,
    pub renjunet_id: Option<String>,
    pub online_name: Option<String>,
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
        shows_private_details: false,
        details,
    }
}

/// The players as the caller may see them.
fn views_for(cx: &Context<'_>, conn: &mut Conn, players: Vec<Player>) -> Result<Vec<PlayerView>> {
    let Some(user) = cx.signed_in_user() else {
        return Ok(players.into_iter().map(view).collect());
    };
    let ids: Vec<PlayerId> = players.iter().map(|player| player.id).collect();
    let organized = store::staff::organized_by(conn, user.id, &ids)?;

    let mut views = Vec::new();
    for player in players {
        let is_in_their_care = cx.is_admin() || organized.contains(&player.id);
        let is_themselves = user.player_id == Some(player.id);
        let may_edit = is_in_their_care || player.created_by == Some(user.id);
        let shows_private_details = is_in_their_care || is_themselves;
        let mut details = PlayerDetails::of(&player);
        if !shows_private_details {
            details = details.public();
        }
        views.push(PlayerView {
            may_edit,
            shows_private_details,
            details,
            ..view(player)
        });
    }
    Ok(views)
}

fn view_for(cx: &Context<'_>, conn: &mut Conn, player: Player) -> Result<PlayerView> {
    Ok(views_for(cx, conn, vec![player])?.remove(0))
}

/// Whoever directs an event registers its walk-ins.
pub(super) fn require_registrar(cx: &Context<'_>, conn: &mut Conn) -> Result<UserId> {
    let user = cx.require_signed_in_user()?;
    let directs = store::staff::roles_of(conn, user.id)?
        .iter()
        .any(|role| matches!(role, StaffRole::Organizer | StaffRole::ChiefArbiter));
    cx.permit(user.role == UserRole::Organizer || directs, "registrars")?;
    Ok(user.id)
}

pub(crate) fn create(cx: &Context<'_>, details: PlayerDetails) -> Result<NewPlayer> {
    cx.write(|conn| {
        let by = require_registrar(cx, conn)?;
        let details = details.checked()?;
        let namesakes = namesakes::of(conn, &details)?;
        let player = register(conn, by, details)?;
        let player = PlayerView {
            may_edit: true,
            details: PlayerDetails::of(&player),
            ..view(player)
        };
        Ok(NewPlayer { player, namesakes })
    })
}

/// The registered players whom someone with these details may be, the likeliest first.
pub(crate) fn candidates(cx: &Context<'_>, details: PlayerDetails) -> Result<Vec<PlayerView>> {
    cx.read(|conn| {
        require_registrar(cx, conn)?;
        namesakes::candidates(conn, &details.checked()?)
    })
}

/// Whether the caller may add players to the register.
pub(crate) fn may_register(cx: &Context<'_>) -> Result<bool> {
    match cx.look_up(|conn| require_registrar(cx, conn)) {
        Err(error) if error.code() == Code::Forbidden => Ok(false),
        outcome => outcome.map(|_| true),
    }
}

/// A player who is yet to be stored.
pub(super) fn newcomer(by: UserId, details: PlayerDetails) -> Result<Player> {
    let blank = Player {
        uid: uuid::Uuid::new_v4().to_string(),
        created_by: Some(by),
        ..Player::default()
    };
    Ok(details.checked()?.into_player(blank))
}

pub(super) fn register(conn: &mut Conn, by: UserId, details: PlayerDetails) -> Result<Player> {
    insert(conn, &newcomer(by, details)?)
}

pub(super) fn register_as(
    conn: &mut Conn,
    by: UserId,
    uid: String,
    details: PlayerDetails,
) -> Result<Player> {
    let player = Player {
        uid,
        ..newcomer(by, details)?
    };
    insert(conn, &player)
}

fn insert(conn: &mut Conn, player: &Player) -> Result<Player> {
    require_own_ids(conn, player)?;
    Ok(store::players::insert(conn, player)?)
}

pub(crate) fn get(cx: &Context<'_>, id: PlayerId) -> Result<PlayerView> {
    cx.read(|conn| {
        let player =
            store::players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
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
    faults.optional_line("member_number", &mut search.member_number, 60);
    faults.optional_line("renjunet_id", &mut search.renjunet_id, 60);
    faults.optional_line("online_name", &mut search.online_name, 60);
    faults.finish()?;

    let after = match paging.after::<String>()? {
        Some(cursor) => read_cursor(&cursor).ok_or_else(|| fault("cursor", "bad_cursor"))?,
        None => Place::default(),
    };
    let filter = Filter {
        words: search.q.as_deref().unwrap_or_default(),
        country: search.country.as_deref(),
        ids: Identifiers([
            search.external_id.as_deref(),
            search.member_number.as_deref(),
            search.renjunet_id.as_deref(),
            search.online_name.as_deref(),
        ]),
    };
    cx.read(|conn| {
        let found = store::players::list(conn, &filter, &after, paging.rows()?)?;
        let page = paging.page(found, cursor_after)?;
        Ok(Page {
            items: views_for(cx, conn, page.items)?,
            next_cursor: page.next_cursor,
        })
    })
}

fn cursor_after(player: &Player) -> String {
    format!("{} {}", player.id, player.name())
}

fn read_cursor(cursor: &str) -> Option<Place> {
    let (id, name) = cursor.split_once(' ')?;
    Some(Place {
        name: name.to_owned(),
        id: PlayerId(id.parse().ok()?),
    })
}

fn lock_for_editing(cx: &Context<'_>, conn: &mut Conn, id: PlayerId) -> Result<Player> {
    cx.require_signed_in_user()?;
    let player = store::players::lock(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
    require_keeper(cx, conn, &player)?;
    Ok(player)
}

/// Refuses a caller who may not change the player.
pub(super) fn require_keeper(cx: &Context<'_>, conn: &mut Conn, player: &Player) -> Result<()> {
    let may_edit = is_keeper(cx, conn, player)?;
    cx.permit(may_edit, "keepers")
}

pub(super) fn is_keeper(cx: &Context<'_>, conn: &mut Conn, player: &Player) -> Result<bool> {
    let user = cx.require_signed_in_user()?.id;
    Ok(cx.is_admin()
        || player.created_by == Some(user)
        || !store::staff::organized_by(conn, user, &[player.id])?.is_empty())
}

pub(crate) fn update(cx: &Context<'_>, id: PlayerId, patch: Fields) -> Result<PlayerView> {
    cx.write(|conn| {
        let player = revise(cx, conn, id, patch)?;
        view_for(cx, conn, player)
    })
}

/// The next version of a player, which is not stored yet.
pub(super) fn revised(conn: &mut Conn, old: Player, mut patch: Fields) -> Result<Player> {
    patch.check_version(old.version)?;
    let mut details = PlayerDetails::of(&old);
    if patch.has("birth_date") && old.birth_date.is_some() {
        // The old year followed from the old date, and must not contradict the new one.
        details.birth_year = None;
    }
    let player = patch.apply(&details)?.checked()?.into_player(old);
    require_own_ids(conn, &player)?;
    Ok(player)
}

pub(super) fn revise(
    cx: &Context<'_>,
    conn: &mut Conn,
    id: PlayerId,
    patch: Fields,
) -> Result<Player> {
    let old = lock_for_editing(cx, conn, id)?;
    store_revision(cx, conn, &old, patch)
}

/// The player must be locked, and the caller allowed to change them.
fn store_revision(
    cx: &Context<'_>,
    conn: &mut Conn,
    old: &Player,
    patch: Fields,
) -> Result<Player> {
    let player = revised(conn, old.clone(), patch)?;
    let change = history::change(cx, PlayerChangeKind::Changed, old, Some(&player))?;
    store::players::update(conn, &player, &change)?;
    let memberships = store::members::of_player(conn, old.id)?;
    reprint(
        cx,
        conn,
        memberships,
        LogKind::PlayerDetailsChanged,
        |member, status| as_printed(member, &player, status),
    )?;
    Ok(player)
}

/// A new name reaches every event, and other details those that are not finished.
fn as_printed(member: Member, player: &Player, status: Option<EventStatus>) -> Member {
    if status == Some(EventStatus::Finished) {
        member.with_names_of(player)
    } else {
        member.with_details_of(player)
    }
}

/// Rewrites how events print a player, each as a change to its event. `rewrite` is given the event's
/// status, if the event is still there. The members must be in the order of their events' ids.
/// Gives those that have changed, whose events are then locked.
fn reprint(
    cx: &Context<'_>,
    conn: &mut Conn,
    memberships: Vec<Member>,
    kind: LogKind,
    rewrite: impl Fn(Member, Option<EventStatus>) -> Member,
) -> Result<Vec<Member>> {
    let mut changed = Vec::new();
    for printed in memberships {
        let status = store::events::find(conn, printed.event_id)?.map(|event| event.status);
        let rewritten = rewrite(printed.clone(), status);
        if rewritten == printed {
            continue;
        }
        cx.change_beside_state_on_behalf(conn, printed.event_id, |conn, _| {
            // The member may have changed before the event was locked.
            if let Some(member) = store::members::find(conn, printed.id)? {
                store::members::update(conn, &rewrite(member, status))?;
            }
            let after = json!({"player_id": rewritten.player_id});
            let note = Note::new(kind).entry(printed.entry_id).after(after);
            Ok(note.with_effects(effects_of_reprinting(conn, &printed, &rewritten)?))
        })?;
        changed.push(rewritten);
    }
    Ok(changed)
}

/// A client that keeps games must be sent those that now show the player otherwise.
fn effects_of_reprinting(conn: &mut Conn, old: &Member, new: &Member) -> Result<Effects> {
    let mut effects = Effects::default();
    effects.touch([Subject::Entries, Subject::Standings]);
    if !old.looks_alike_in_a_game(new) {
        effects.game_ids = store::games::published_of(conn, old.id)?;
    }
    if !effects.game_ids.is_empty() {
        effects.touch([Subject::Pairings]);
    }
    Ok(effects)
}

pub(crate) fn delete(cx: &Context<'_>, id: PlayerId, seen: &Versioned) -> Result<()> {
    cx.write(|conn| {
        let player = lock_for_editing(cx, conn, id)?;
        check_version(seen.version, player.version)?;
        if usage::is_in_use(conn, id)? {
            return Err(Code::PlayerInUse.into());
        }
        let change = history::change(cx, PlayerChangeKind::Deleted, &player, None)?;
        store::players::delete(conn, &change)?;
        history::erase(conn, id, PlayerDetails::public)
    })
}

/// Everyone who has any of these ids, in whichever scheme.
pub(super) fn holders_of(conn: &mut Conn, ids: Identifiers<'_>) -> Result<Vec<Player>> {
    let values: Vec<&str> = ids.values().collect();
    Ok(store::players::with_identifiers(conn, &values)?)
}

fn require_own_ids(conn: &mut Conn, player: &Player) -> Result<()> {
    for holder in holders_of(conn, player.ids())? {
        let mut ids = player.ids().all();
        let taken = ids.find(|(scheme, id)| holder.ids().of(*scheme) == Some(id));
        if let Some((scheme, _)) = taken.filter(|_| holder.id != player.id) {
            return Err(Code::ExternalIdTaken.with(|message| {
                message
                    .text("name", holder.name())
                    .text("id", holder.id)
                    .part("kind", Message::term("id-scheme", scheme))
            }));
        }
    }
    Ok(())
}
