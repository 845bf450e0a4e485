//! A team as the desk builds it, of registered players, waiting registrations and new players.

use super::newcomers::{Newcomer, Shortfall, Source};
use super::{enter, registrations, teams};
use crate::event::{EligibilityIs, Entrance, NewEntry, Team};
use crate::model::{
    EntryId, Error, EventId, Fault, Faults, Message, PlayerId, Result, UserId, fault,
};
use crate::service::core::{Access, Context, Power};
use crate::service::players::namesakes::{self, Identity, Matcher};
use crate::service::views::EntryView;
use crate::store::Conn;

pub(crate) struct TeamDraft {
    /// `None` for a team that is not entered yet.
    pub entry: Option<EntryId>,
    pub name: String,
    /// From the top board down.
    pub members: Vec<Source>,
    pub captain: Captain,
}

#[derive(Clone, Copy)]
pub(crate) enum Captain {
    Unchanged,
    Nobody,
    User(UserId),
}

/// What the caller should hear of before a draft is saved.
#[derive(Default)]
pub(crate) struct TeamDoubts {
    /// Of those who join the team.
    pub shortfalls: Vec<Shortfall>,
    /// The names of new players who may be in the register already.
    pub namesakes: Vec<String>,
    /// The rounds whose line-ups name a player who leaves the team.
    pub lost_lineups: Vec<i32>,
    /// The one round that a new team can still join, once every round is published.
    pub last_round: Option<i32>,
}

impl TeamDoubts {
    pub(crate) fn is_empty(&self) -> bool {
        self.shortfalls.is_empty()
            && self.namesakes.is_empty()
            && self.lost_lineups.is_empty()
            && self.last_round.is_none()
    }
}

pub(crate) fn doubts(cx: &Context<'_>, event: EventId, draft: &TeamDraft) -> Result<TeamDoubts> {
    cx.read(|conn| {
        let snapshot = cx.snapshot_within(conn, event, Power::Direct)?;
        let state = &snapshot.state;
        let mut doubts = TeamDoubts::default();
        let mut known: Vec<PlayerId> = Vec::new();
        for member in draft.newcomers(conn, &snapshot.access)? {
            if let Some(player) = &member.player {
                known.push(player.id);
                if state.roster.entry_of(player.id).is_some() {
                    continue;
                }
            } else if !namesakes::candidates(conn, &member.offered)?.is_empty() {
                doubts.namesakes.push(member.name());
            }
            let shortfall = member.shortfall(cx, conn, &snapshot.access)?;
            doubts.shortfalls.extend(shortfall);
        }

        if let Some(entry) = draft.entry {
            doubts.lost_lineups = state.lineups_lost_with(entry, &known);
        } else if let Entrance::LastRoundOnly { round } = state.entrance() {
            doubts.last_round = Some(round);
        }
        Ok(doubts)
    })
}

/// Registers the new players, answers the registrations and saves the team, or does none of it.
/// `accepted` are the doubts that the caller has heard of.
pub(crate) fn save(
    cx: &Context<'_>,
    event: EventId,
    draft: &TeamDraft,
    accepted: &TeamDoubts,
) -> Result<EntryView> {
    cx.write(|conn| {
        let access = cx.access(conn, event, Power::Direct)?;
        let members = draft.newcomers(conn, &access)?;
        let mut player_ids = Vec::new();
        for member in &members {
            let (player, _) = member.put_in_register(cx, conn, &access)?;
            player_ids.push(player);
        }

        let mut change = cx.begin_change(conn, event, Power::Direct)?;
        for registration in members.iter().filter_map(|member| member.registration) {
            registrations::take(conn, event, registration)?;
        }
        let stored = draft.entry.and_then(|id| change.state().roster.find(id));
        let team = Team {
            name: draft.name.clone(),
            player_ids,
            captain_id: match draft.captain {
                Captain::Unchanged => stored.and_then(|entry| entry.captain_id),
                Captain::Nobody => None,
                Captain::User(user) => Some(user),
            },
        };

        let despite_eligibility = !accepted.shortfalls.is_empty();
        let (note, entry) = if let Some(id) = draft.entry {
            let eligibility = if despite_eligibility {
                EligibilityIs::Waived
            } else {
                EligibilityIs::Required
            };
            teams::revise(conn, &mut change, id, team, eligibility)?
        } else {
            let new = NewEntry {
                team: Some(team),
                despite_eligibility,
                first_round: accepted.last_round,
                ..NewEntry::default()
            };
            enter(conn, &mut change, new)?
        };
        change.finish(conn, note)?;
        Ok(entry)
    })
}

impl TeamDraft {
    fn newcomers(&self, conn: &mut Conn, access: &Access) -> Result<Vec<Newcomer>> {
        let rules = access.event.settings.teams;
        let rules = rules.ok_or_else(|| fault("team", "teams_only"))?;
        let mut faults = Faults::default();
        faults.line("team.name", &mut self.name.clone(), 100);
        let size = rules.roster_size();
        if !i32::try_from(self.members.len()).is_ok_and(|count| size.contains(&count)) {
            let cause = Message::new("fault-player_count")
                .number("least", *size.start())
                .number("most", *size.end());
            faults.add("team.player_ids".to_owned(), "player_count", cause);
        }
        faults.finish()?;

        let mut newcomers = Vec::new();
        for (place, source) in self.members.iter().enumerate() {
            let mut newcomer =
                Newcomer::load(conn, access, source).map_err(|error| at_place(error, place))?;
            if newcomer.registration.is_some() && newcomer.player.is_none() {
                match_as_a_roster_would(conn, &mut newcomer)?;
            }
            newcomers.push(newcomer);
        }
        Ok(newcomers)
    }
}

fn match_as_a_roster_would(conn: &mut Conn, newcomer: &mut Newcomer) -> Result<()> {
    let person = Identity::new(newcomer.offered.clone());
    let matcher = Matcher::load(conn, [&person])?;
    newcomer.player = namesakes::certain(&matcher.candidates(&person)).cloned();
    Ok(())
}

/// Blames the faults of one new player on their place in the roster.
fn at_place(error: Error, place: usize) -> Error {
    let faults: Vec<Fault> = error
        .details()
        .faults
        .iter()
        .map(|fault| Fault {
            field: format!("members[{place}].{}", fault.field),
            code: fault.code,
            message: fault.message.clone(),
        })
        .collect();
    if faults.is_empty() {
        error
    } else {
        Error::invalid(faults)
    }
}
