//! A round's line-ups as captains and arbiters fill them in: with each team's roster and opponent.

use chrono::{DateTime, Utc};

use super::lineups::{LineupView, Relation, view};
use crate::event::EventState;
use crate::model::{BySeat, EntryId, EventId, Result, TeamRules};
use crate::rules::Seat;
use crate::service::core::{Context, Power, Snapshot};
use crate::service::views::MemberView;

pub(crate) struct LineupSheets {
    pub round: i32,
    pub rules: TeamRules,
    pub due_at: Option<DateTime<Utc>>,
    pub are_revealed: bool,
    /// Whether the caller can reveal them ahead of their deadline.
    pub may_reveal: bool,
    /// The caller's own team first, and then by table.
    pub teams: Vec<LineupSheet>,
}

pub(crate) struct LineupSheet {
    pub lineup: LineupView,
    pub roster: Vec<MemberView>,
    pub fixture: Fixture,
    pub is_own_team: bool,
}

/// Whom a team meets in a round, as far as the caller may know.
pub(crate) enum Fixture {
    Unknown,
    NoMatch,
    Match {
        opponent: String,
        /// A round robin knows its matches before they have tables.
        table: Option<i32>,
        /// The first seat opens on the odd boards.
        seat: Seat,
    },
}

impl LineupSheet {
    /// Until the round is paired, every team may have one.
    pub(crate) const fn has_match(&self) -> bool {
        !matches!(self.fixture, Fixture::NoMatch)
    }
}

impl Fixture {
    const fn table(&self) -> Option<i32> {
        match self {
            Self::Match { table, .. } => *table,
            Self::Unknown | Self::NoMatch => None,
        }
    }
}

struct KnownMatch {
    teams: BySeat<Option<EntryId>>,
    table: Option<i32>,
}

/// Without a `round`, those of the round for which line-ups are handed in next.
pub(crate) fn get(cx: &Context<'_>, event: EventId, round: Option<i32>) -> Result<LineupSheets> {
    let snapshot = cx.snapshot(event, Power::Read)?;
    let Snapshot { access, state, .. } = &snapshot;
    let round = round.unwrap_or_else(|| state.next_round_for_lineups());
    let rules = state.lineup_rules(round)?;
    let matches = known_matches(&snapshot, round);

    let mut teams = Vec::new();
    for team in state.roster.entries() {
        let relation = Relation::to(team, cx, state, access);
        teams.push(LineupSheet {
            lineup: view(state, team.id, round, &relation),
            roster: state.roster.squad(team.id).map(MemberView::from).collect(),
            fixture: fixture_of(state, team.id, matches.as_deref()),
            is_own_team: relation.is_own_team(),
        });
    }
    teams.sort_by_key(|sheet| {
        (
            !sheet.is_own_team,
            sheet.fixture.table().unwrap_or(i32::MAX),
        )
    });

    let awaits_lineups = state
        .find_round(round)
        .is_some_and(|paired| paired.round.lineups_until.is_some());
    Ok(LineupSheets {
        round,
        rules,
        due_at: state.lineup_deadline(round).map(|time| time.and_utc()),
        are_revealed: state.are_lineups_revealed(round),
        may_reveal: awaits_lineups && access.has(Power::Arbitrate),
        teams,
    })
}

/// `None` while the round is not paired, or is a draft that the caller may not see.
fn known_matches(snapshot: &Snapshot, round: i32) -> Option<Vec<KnownMatch>> {
    let visible = super::visible_rounds(snapshot);
    if let Some(paired) = visible.iter().find(|paired| paired.number() == round) {
        let matches = paired.tables.iter().map(|table| KnownMatch {
            teams: table.pairing.seats(),
            table: Some(table.pairing.table_number),
        });
        return Some(matches.collect());
    }

    let foreseen = snapshot.state.foreseen_round(round)?;
    let matches = foreseen.tables.iter().map(|table| KnownMatch {
        teams: BySeat {
            first: Some(table.first),
            second: table.second,
        },
        table: None,
    });
    Some(matches.collect())
}

fn fixture_of(state: &EventState, team: EntryId, matches: Option<&[KnownMatch]>) -> Fixture {
    let Some(matches) = matches else {
        return Fixture::Unknown;
    };
    let as_fixture = |known: &KnownMatch| {
        let seat = known.teams.seat_where(|seated| *seated == Some(team))?;
        Some(Fixture::Match {
            opponent: state.roster.name(known.teams[!seat]?),
            table: known.table,
            seat,
        })
    };
    matches
        .iter()
        .find_map(as_fixture)
        .unwrap_or(Fixture::NoMatch)
}
