//! Letting newcomers into an event, and taking an entry out again.

use std::collections::{HashMap, HashSet};

use serde::Deserialize;
use utoipa::ToSchema;

use super::{EntryDetails, EventState, Roster, Team, require_room};
use crate::model::{
    Code, Entry, EntryId, Faults, Member, MemberId, Message, Money, Pairing, Player, PlayerId,
    Result, UserId, fault,
};
use crate::tournament::Points;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"player_id": 1}))]
pub(crate) struct NewEntry {
    /// Required, except in a team event.
    pub player_id: Option<PlayerId>,
    /// Required in a team event.
    pub team: Option<Team>,
    /// Enters someone who does not meet the event's `eligibility`, or whose year of birth is unknown.
    #[serde(default)]
    pub despite_eligibility: bool,
    /// How much of its fee is paid.
    pub amount_paid: Option<Money>,
    /// The same in whole units.
    #[schema(minimum = 0, maximum = 100000000)]
    pub paid: Option<i32>,
    /// In a Swiss, the round to join in: by default the first that is not published. Naming the last
    /// published one lets a repair of that round pair them.
    #[schema(minimum = 1)]
    pub first_round: Option<i32>,
    /// In place of the rating in the register.
    #[schema(minimum = 0, maximum = 4000)]
    pub rating: Option<i32>,
    #[serde(default)]
    pub checked_in: bool,
    /// The table that this entry always plays at.
    #[schema(minimum = 1, maximum = 9999)]
    pub fixed_table: Option<i32>,
    /// Free words for categories of the standings, such as `veteran`.
    #[serde(default)]
    #[schema(example = json!(["veteran"]), max_items = 20)]
    pub labels: Vec<String>,
}

/// The players and users that a request names, as far as they exist.
#[derive(Default)]
pub(crate) struct Register {
    pub players: HashMap<PlayerId, Player>,
    pub users: HashSet<UserId>,
}

/// Whether a player must meet the event's `eligibility`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum EligibilityIs {
    Required,
    Waived,
}

impl NewEntry {
    pub(crate) fn of_player(player: PlayerId, rating: Option<i32>) -> Self {
        Self {
            player_id: Some(player),
            rating,
            ..Self::default()
        }
    }

    /// The same player or team, for another event.
    pub(crate) fn like(roster: &Roster, entry: &Entry) -> Self {
        let player = roster.player(entry.id);
        let team = entry.team_name.clone().map(|name| Team {
            name,
            player_ids: roster
                .squad(entry.id)
                .map(|member| member.player_id)
                .collect(),
            captain_id: entry.captain_id,
        });
        Self {
            player_id: player.map(|player| player.player_id),
            rating: player.and_then(|player| player.rating),
            team,
            labels: entry.labels.clone(),
            ..Self::default()
        }
    }

    /// The same entry for another section of its hall, where its check-in, fee and table still hold.
    pub(crate) fn moved_from(roster: &Roster, entry: &Entry) -> Self {
        Self {
            checked_in: entry.checked_in,
            amount_paid: entry.amount_paid,
            fixed_table: entry.fixed_table,
            ..Self::like(roster, entry)
        }
    }
}

impl EventState {
    /// Enters them all, and returns their ids in the same order.
    pub(crate) fn admit(
        &mut self,
        newcomers: Vec<NewEntry>,
        register: &Register,
    ) -> Result<Vec<EntryId>> {
        self.event.require_unfinished()?;
        require_room(
            self.settings().format,
            self.roster.entries().len() + newcomers.len(),
        )?;

        let mut team_names = self.team_names(None);
        let mut ids = Vec::new();
        for newcomer in newcomers {
            ids.push(self.append_entry(newcomer, &mut team_names, register)?);
        }
        if !self.event.lots_drawn {
            self.sort_in_last(ids.len());
            self.keep_groups_apart();
        }
        Ok(ids)
    }

    fn append_entry(
        &mut self,
        mut new: NewEntry,
        team_names: &mut HashSet<String>,
        register: &Register,
    ) -> Result<EntryId> {
        let player_ids = self.check_who_enters(&mut new, team_names, register)?;
        let details = EntryDetails {
            rating: new.rating,
            checked_in: new.checked_in,
            amount_paid: new.amount_paid,
            paid: new.paid,
            fixed_table: new.fixed_table,
            labels: new.labels,
            playoff_score: Points::ZERO,
        };
        let details = details.checked()?;

        let entry_id = EntryId(self.unsaved_id());
        let mut entry = Entry {
            id: entry_id,
            event_id: self.event.id,
            version: 1,
            start_number: self.roster.entries().len() as i32 + 1,
            first_round: self.first_round_of_newcomer(new.first_round)?,
            first_round_announced: new.first_round.is_some(),
            captain_id: new.team.as_ref().and_then(|team| team.captain_id),
            team_name: new.team.map(|team| team.name),
            ..Entry::default()
        };
        details.write_to(&mut entry);
        self.roster.push_entry(entry);

        let eligibility = if new.despite_eligibility {
            EligibilityIs::Waived
        } else {
            EligibilityIs::Required
        };
        for (player_id, roster_place) in player_ids.into_iter().zip(1..) {
            let member = Member {
                entry_id,
                player_id,
                roster_place,
                rating: new.rating,
                ..Member::default()
            };
            self.add_member(member, register, eligibility)?;
        }
        Ok(entry_id)
    }

    /// Refuses a team where players enter, and the reverse. Returns the players in roster order.
    fn check_who_enters(
        &self,
        new: &mut NewEntry,
        team_names: &mut HashSet<String>,
        register: &Register,
    ) -> Result<Vec<PlayerId>> {
        let Some(rules) = self.settings().teams else {
            if new.team.is_some() {
                return Err(fault("team", "teams_only"));
            }
            return Ok(vec![
                new.player_id
                    .ok_or_else(|| fault("player_id", "required"))?,
            ]);
        };

        let (None, Some(team)) = (new.player_id, &mut new.team) else {
            return Err(fault("team", "enter_a_team"));
        };
        if new.rating.is_some() {
            return Err(fault("rating", "not_for_teams"));
        }
        self.check_team(team, rules, team_names, register)?;
        Ok(team.player_ids.clone())
    }

    fn first_round_of_newcomer(&self, wanted: Option<i32>) -> Result<i32> {
        self.require_open_field()?;
        let published = self.last_published();
        let first_round = wanted.unwrap_or(published + 1);
        let last_round = self.settings().rounds.unwrap_or(1);

        let mut faults = Faults::default();
        if wanted.is_none() && first_round > last_round {
            let cause = Message::new("fault-no_round_left").number("round", last_round);
            faults.add("first_round".to_owned(), "out_of_range", cause);
        } else {
            faults.within("first_round", first_round, published.max(1)..=last_round);
        }
        faults.finish()?;
        Ok(first_round)
    }

    /// Fills in the rest of `member` from the register.
    pub(super) fn add_member(
        &mut self,
        mut member: Member,
        register: &Register,
        eligibility: EligibilityIs,
    ) -> Result<()> {
        let Some(player) = register.players.get(&member.player_id) else {
            let field = if self.settings().teams.is_some() {
                "team.player_ids"
            } else {
                "player_id"
            };
            return Err(fault(field, "no_such_player"));
        };
        if self.roster.entry_of(player.id).is_some() {
            return Err(Code::AlreadyEntered.with(|message| message.text("name", player.name())));
        }

        member.id = MemberId(self.unsaved_id());
        member.event_id = self.event.id;
        member.rating = member.rating.or(player.rating);
        let member = member.with_details_of(player);
        if eligibility == EligibilityIs::Required && !self.settings().eligibility.admits(&member) {
            return Err(Code::NotEligible.with(|message| message.text("name", player.name())));
        }
        self.roster.push_member(member);
        Ok(())
    }

    pub(super) fn require_removable(&self, id: EntryId) -> Result<()> {
        self.roster.entry(id)?;
        self.event.require_unfinished()?;
        for paired in &self.rounds {
            if paired.table_of(id).is_some() || self.has_allocated_bye(id, paired.number()) {
                return Err(Code::EntryPaired.with(|message| {
                    message
                        .text("name", self.roster.name(id))
                        .number("round", paired.number())
                }));
            }
        }
        self.require_open_field()
    }

    /// Takes out an entry that has not been paired.
    pub(crate) fn remove_entry(&mut self, id: EntryId) -> Result<()> {
        self.require_removable(id)?;

        let was_seated = self
            .voided
            .pairings
            .values()
            .flat_map(Pairing::entries)
            .any(|seated| seated == id);
        let is_a_party = self
            .cases
            .iter()
            .any(|case| case.dispute.parties.contains(&id));
        let (entry, squad) = self.roster.take_entry(id)?;
        if was_seated || is_a_party {
            self.roster.keep_as_removed(entry, squad);
        } else {
            self.byes.retain(|(entry, _), _| *entry != id);
            self.lineups.retain(|(entry, _), _| *entry != id);
            self.adjustments
                .retain(|adjustment| adjustment.entry_id != id);
        }
        self.keep_groups_apart();
        Ok(())
    }

    /// Refuses once round 1 has fixed who takes part.
    pub(super) fn require_open_field(&self) -> Result<()> {
        if self.format_rules().has_fixed_field {
            self.require_unpaired()
        } else {
            Ok(())
        }
    }

    /// Refuses once any round is paired.
    pub(crate) fn require_unpaired(&self) -> Result<()> {
        if !self.rounds.is_empty() {
            return Err(Code::ScheduleFixed.into());
        }
        Ok(())
    }

    /// Gives an entry that was moved here the byes that it had asked for. One that this section cannot
    /// give refuses the move.
    pub(crate) fn take_over_byes(
        &mut self,
        entry: EntryId,
        old_section: &Self,
        old_entry: EntryId,
    ) -> Result<()> {
        for ((holder, round), kind) in &old_section.byes {
            if *holder == old_entry {
                self.request_bye(entry, *round, *kind)?;
            }
        }
        Ok(())
    }
}
