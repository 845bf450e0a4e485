//! A team's name, roster and captain.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::admission::add_member;
use super::view::EntryView;
use super::{reread, reseed};
use crate::model::{
    Entry, EntryId, Event, EventId, Faults, LogKind, Member, MemberId, PlayerId, Result, TeamRules,
    UserId, fault, fold,
};
use crate::service::core::{Context, Note, Power};
use crate::service::sheet::Roster;
use crate::store::{Conn, entries, games, lineups, members, rounds, users};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Team {
    #[schema(example = "Estonia", min_length = 1, max_length = 100)]
    pub name: String,
    /// From the top board down, the reserves last.
    #[schema(example = json!([1, 2, 3, 4, 5]), max_items = 20)]
    pub player_ids: Vec<PlayerId>,
    /// The user who hands in its line-ups.
    pub captain_id: Option<UserId>,
}

impl Team {
    /// `own` is the entry that it is to replace.
    pub(super) fn checked(
        mut self,
        conn: &mut Conn,
        event: &Event,
        rules: TeamRules,
        own: Option<EntryId>,
    ) -> Result<Self> {
        let mut faults = Faults::default();
        faults.line("team.name", &mut self.name, 100);
        let has_the_name = |entry: &Entry| {
            Some(entry.id) != own && entry.team_name.as_deref().map(fold) == Some(fold(&self.name))
        };
        faults.require(
            !entries::of_event(conn, event.id)?.iter().any(has_the_name),
            "team.name",
            "team_exists",
        );
        faults.count(
            "team.player_ids",
            self.player_ids.len(),
            rules.roster_size(),
        );
        faults.require(
            self.player_ids
                .iter()
                .collect::<std::collections::HashSet<_>>()
                .len()
                == self.player_ids.len(),
            "team.player_ids",
            "repeated",
        );
        let captain = self
            .captain_id
            .map(|id| users::find(conn, id))
            .transpose()?;
        faults.require(
            !matches!(captain, Some(None)),
            "team.captain_id",
            "no_such_user",
        );
        faults
            .finish()
            .map_err(|error| error.about(&self.name))
            .map(|()| self)
    }
}

/// Once a round is paired, the roster can only get more reserves.
pub(crate) fn set(cx: &Context<'_>, event: EventId, id: EntryId, team: Team) -> Result<EntryView> {
    cx.change(event, Power::Direct, |conn, access| {
        access.require_unfinished()?;
        let roster = Roster::load(conn, event)?;
        let (entry, old): (_, Vec<&Member>) = (roster.entry(id)?, roster.squad(id).collect());
        let rules = access.event.settings.teams.ok_or_else(|| fault("team", "teams_only"))?;
        let Team { name, player_ids, captain_id } = team.checked(conn, &access.event, rules, Some(id))?;
        let old_ids: Vec<PlayerId> = old.iter().map(|member| member.player_id).collect();
        if !player_ids.starts_with(&old_ids) {
            let dropped: Vec<MemberId> = old.iter().filter(|member| !player_ids.contains(&member.player_id)).map(|member| member.id).collect();
            if !rounds::of_event(conn, event)?.is_empty() || !games::played_by(conn, &dropped)?.is_empty() {
                return Err(fault("team.player_ids", "roster_fixed"));
            }
            lineups::delete_of(conn, id)?;
            dropped.into_iter().try_for_each(|member| members::delete(conn, member))?;
        }
        // Places are unique, so each is first moved out of the way.
        old.iter().try_for_each(|member| members::update(conn, &Member { roster_place: -member.roster_place, ..(*member).clone() }))?;
        for (player_id, roster_place) in player_ids.iter().copied().zip(1..) {
            match old.iter().find(|member| member.player_id == player_id) {
                Some(member) => members::update(conn, &Member { roster_place, ..(*member).clone() })?,
                None => add_member(conn, &access.event, Member { entry_id: id, player_id, roster_place, ..Member::default() }, false)?,
            }
        }
        let describe = |name: Option<&String>, players: &[PlayerId], captain| json!({"name": name, "player_ids": players, "captain_id": captain});
        let note = Note::new(LogKind::TeamChanged).entry(id).changed(describe(entry.team_name.as_ref(), &old_ids, entry.captain_id), describe(Some(&name), &player_ids, captain_id));
        entries::update(conn, &Entry { team_name: Some(name), captain_id, version: entry.version + 1, ..entry.clone() })?;
        if rounds::of_event(conn, event)?.is_empty() {
            reseed(conn, access)?;
        }
        Ok((note, reread(conn, access, id)?))
    })
}
