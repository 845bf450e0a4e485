//! A team's name, roster and captain.

use std::collections::HashSet;

use serde::Deserialize;
use utoipa::ToSchema;

use super::admission::EligibilityIs;
use super::{EventState, Register, Roster};
use crate::model::{
    Entry, EntryId, Faults, Game, Member, MemberId, PlayerId, Result, TeamRules, UserId, fault,
    fold,
};

#[derive(Clone, Deserialize, ToSchema)]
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
    pub(crate) fn of(roster: &Roster, entry: &Entry) -> Self {
        Self {
            name: entry.team_name.clone().unwrap_or_default(),
            player_ids: roster
                .squad(entry.id)
                .map(|member| member.player_id)
                .collect(),
            captain_id: entry.captain_id,
        }
    }
}

impl EventState {
    /// The folded names of the teams, but for that of `except`.
    pub(super) fn team_names(&self, except: Option<EntryId>) -> HashSet<String> {
        let entries = self.roster.entries().iter();
        entries
            .filter(|entry| Some(entry.id) != except)
            .filter_map(|entry| entry.team_name.as_deref().map(fold))
            .collect()
    }

    /// Also tidies its name, and adds it to `taken_names`.
    pub(super) fn check_team(
        &self,
        team: &mut Team,
        rules: TeamRules,
        taken_names: &mut HashSet<String>,
        register: &Register,
    ) -> Result<()> {
        let mut faults = Faults::default();
        faults.line("team.name", &mut team.name, 100);
        faults.require(
            taken_names.insert(fold(&team.name)),
            "team.name",
            "team_exists",
        );

        faults.count(
            "team.player_ids",
            team.player_ids.len(),
            rules.roster_size(),
        );
        let distinct: HashSet<&PlayerId> = team.player_ids.iter().collect();
        faults.require(
            distinct.len() == team.player_ids.len(),
            "team.player_ids",
            "repeated",
        );
        if let Some(captain) = team.captain_id {
            faults.require(
                register.users.contains(&captain),
                "team.captain_id",
                "no_such_user",
            );
        }
        faults.finish().map_err(|error| error.about(&team.name))
    }

    /// Once a round is paired, the roster can only get more reserves. A line-up that was handed in
    /// stays unless one of its players is dropped.
    pub(crate) fn set_team(
        &mut self,
        id: EntryId,
        mut team: Team,
        register: &Register,
        eligibility: EligibilityIs,
    ) -> Result<()> {
        self.event.require_unfinished()?;
        let old = Team::of(&self.roster, self.roster.entry(id)?);
        let rules = self
            .settings()
            .teams
            .ok_or_else(|| fault("team", "teams_only"))?;
        self.check_team(&mut team, rules, &mut self.team_names(Some(id)), register)?;

        let only_adds_reserves = team.player_ids.starts_with(&old.player_ids);
        if !only_adds_reserves {
            let mut dropped = self
                .roster
                .squad(id)
                .filter(|member| !team.player_ids.contains(&member.player_id));
            if !self.rounds.is_empty() || dropped.any(|member| self.has_had_a_game(member.id)) {
                return Err(fault("team.player_ids", "roster_fixed"));
            }
        }
        for round in self.lineups_lost_with(id, &team.player_ids) {
            self.lineups.remove(&(id, round));
        }

        let old_squad = self.roster.take_squad(id);
        for (player_id, roster_place) in team.player_ids.into_iter().zip(1..) {
            if let Some(kept) = old_squad
                .iter()
                .find(|member| member.player_id == player_id)
            {
                self.roster.push_member(Member {
                    roster_place,
                    ..kept.clone()
                });
            } else {
                let member = Member {
                    entry_id: id,
                    player_id,
                    roster_place,
                    ..Member::default()
                };
                self.add_member(member, register, eligibility)?;
            }
        }

        self.put_lineups_in_roster_order(id);

        let entry = self.roster.entry_mut(id)?.revise();
        entry.team_name = Some(team.name);
        entry.captain_id = team.captain_id;
        if self.rounds.is_empty() {
            self.renumber_by_seeding(|entry| entry == id);
        }
        Ok(())
    }

    /// The rounds whose line-ups name a member who is not among these players.
    pub(crate) fn lineups_lost_with(&self, team: EntryId, players: &[PlayerId]) -> Vec<i32> {
        let is_dropped = |id: &MemberId| {
            let member = self.roster.member(*id);
            member.is_none_or(|member| !players.contains(&member.player_id))
        };
        let mut rounds: Vec<i32> = self
            .lineups
            .iter()
            .filter(|((entry, _), lineup)| *entry == team && lineup.iter().any(is_dropped))
            .map(|((_, round), _)| *round)
            .collect();
        rounds.sort_unstable();
        rounds
    }

    /// A line-up says who plays, and the roster says on which boards.
    fn put_lineups_in_roster_order(&mut self, team: EntryId) {
        for ((entry, _), lineup) in &mut self.lineups {
            if *entry == team {
                lineup.sort_by_key(|id| self.roster.member(*id).map(|member| member.roster_place));
            }
        }
    }

    /// Even an annulled game still names its players.
    fn has_had_a_game(&self, member: MemberId) -> bool {
        self.all_games()
            .flat_map(Game::members)
            .any(|player| player == Some(member))
    }
}
