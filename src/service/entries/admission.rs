//! Letting newcomers into an event.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::details::EntryDetails;
use super::teams::Team;
use super::view::EntryView;
use super::{numbers, reread};
use crate::model::{
    Code, Entry, EntryId, Event, Faults, LogKind, Member, PlayerId, Result, Round, RoundStatus,
    fault,
};
use crate::service::core::{Access, Note};
use crate::service::sheet::Roster;
use crate::store::{Conn, entries, members, players, rounds};
use crate::tournament::{Format, Points};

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

impl NewEntry {
    pub(in crate::service) fn of_player(player: PlayerId, rating: Option<i32>) -> Self {
        Self {
            player_id: Some(player),
            rating,
            ..Self::default()
        }
    }

    /// The same player or team, for another event.
    pub(in crate::service) fn like(roster: &Roster, entry: &Entry) -> Self {
        let player = roster.player(entry.id);
        let team = |name| Team {
            name,
            player_ids: roster
                .squad(entry.id)
                .map(|member| member.player_id)
                .collect(),
            captain_id: entry.captain_id,
        };
        Self {
            player_id: player.map(|player| player.player_id),
            rating: player.and_then(|player| player.rating),
            team: entry.team_name.clone().map(team),
            labels: entry.labels.clone(),
            ..Self::default()
        }
    }
}

pub(in crate::service) fn require_room(format: Format, entries: usize) -> Result<()> {
    let most = match format {
        Format::RoundRobin => 100,
        Format::Swiss => 3000,
        Format::Knockout => 256,
        Format::Match => 2,
    };
    if entries > most {
        Err(Code::TooManyEntries.with(|message| message.number("most", most)))
    } else {
        Ok(())
    }
}

pub(in crate::service) fn enter(
    conn: &mut Conn,
    access: &Access,
    new: NewEntry,
) -> Result<(Note, EntryView)> {
    let ids = enter_all(conn, access, vec![new])?;
    let entry = reread(conn, access, ids[0])?;
    let after = json!({"player_id": entry.player_id, "start_number": entry.start_number, "first_round": entry.first_round, "details": entry.details});
    Ok((
        Note::new(LogKind::EntryAdded).entry(entry.id).after(after),
        entry,
    ))
}

pub(in crate::service) fn enter_all(
    conn: &mut Conn,
    access: &Access,
    newcomers: Vec<NewEntry>,
) -> Result<Vec<EntryId>> {
    access.require_unfinished()?;
    let event = &access.event;
    let (count, rounds) = (
        entries::count(conn, event.id)?,
        rounds::of_event(conn, event.id)?,
    );
    require_room(event.settings.format, count + newcomers.len())?;
    let numbered = newcomers.into_iter().zip(count as i32 + 1..);
    let ids: Vec<_> = numbered
        .map(|(new, number)| append(conn, event, &rounds, new, number))
        .collect::<Result<_>>()?;
    if !event.lots_drawn {
        numbers::sort_in(conn, event.id, ids.len())?;
    }
    Ok(ids)
}

fn append(
    conn: &mut Conn,
    event: &Event,
    rounds: &[Round],
    new: NewEntry,
    start_number: i32,
) -> Result<EntryId> {
    let (player_ids, team) = match (event.settings.teams, new.player_id, new.team) {
        (None, Some(player), None) => (vec![player], None),
        (Some(rules), None, Some(team)) if new.rating.is_none() => {
            let team = team.checked(conn, event, rules, None)?;
            (team.player_ids.clone(), Some(team))
        }
        (None, _, Some(_)) => return Err(fault("team", "teams_only")),
        (None, None, None) => return Err(fault("player_id", "required")),
        (Some(_), None, Some(_)) => return Err(fault("rating", "not_for_teams")),
        (Some(_), ..) => return Err(fault("team", "enter_a_team")),
    };
    let NewEntry {
        rating,
        checked_in,
        paid,
        fixed_table,
        labels,
        ..
    } = new;
    let details = EntryDetails {
        rating,
        checked_in,
        paid,
        fixed_table,
        labels,
        playoff_score: Points::ZERO,
    }
    .checked()?;
    let entry = Entry {
        event_id: event.id,
        version: 1,
        start_number,
        first_round: first_round(event, rounds, new.first_round)?,
        first_round_announced: new.first_round.is_some(),
        captain_id: team.as_ref().and_then(|team| team.captain_id),
        team_name: team.map(|team| team.name),
        ..Entry::default()
    };
    let entry_id = entries::insert(conn, &details.onto(entry))?.id;
    for (player_id, roster_place) in player_ids.into_iter().zip(1..) {
        add_member(
            conn,
            event,
            Member {
                entry_id,
                player_id,
                roster_place,
                rating,
                ..Member::default()
            },
            new.despite_eligibility,
        )?;
    }
    Ok(entry_id)
}

/// Fills in the rest of `member` from the register.
pub(super) fn add_member(
    conn: &mut Conn,
    event: &Event,
    member: Member,
    despite_eligibility: bool,
) -> Result<()> {
    let field = if event.settings.teams.is_some() {
        "team.player_ids"
    } else {
        "player_id"
    };
    // Locked, so that a rename at this moment cannot pass the new member by.
    let player =
        players::lock(conn, member.player_id)?.ok_or_else(|| fault(field, "no_such_player"))?;
    let member = Member {
        event_id: event.id,
        rating: member.rating.or(player.rating),
        ..member
    }
    .with_details_of(&player);
    if members::entry_of(conn, event.id, player.id)?.is_some() {
        Err(Code::AlreadyEntered.with(|message| message.text("name", player.name())))
    } else if !despite_eligibility && !event.settings.eligibility.admits(&member) {
        Err(Code::NotEligible.with(|message| message.text("name", player.name())))
    } else {
        Ok(members::insert(conn, &member).map(drop)?)
    }
}

fn first_round(event: &Event, rounds: &[Round], wanted: Option<i32>) -> Result<i32> {
    let published = rounds
        .iter()
        .filter(|round| round.status == RoundStatus::Published)
        .count() as i32;
    if event.settings.format != Format::Swiss && !rounds.is_empty() {
        return Err(Code::ScheduleFixed.into());
    }
    let mut faults = Faults::default();
    let first_round = wanted.unwrap_or(published + 1);
    faults.within(
        "first_round",
        first_round,
        published.max(1)..=event.settings.rounds.unwrap_or(1),
    );
    faults.finish().map(|()| first_round)
}
