//! A round as its staff work on it: with points and ratings, and with what the caller can do to it.

use std::collections::{HashMap, HashSet};

use chrono::{DateTime, Utc};

use crate::event::{EventState, PairedRound};
use crate::model::{EntryId, EventId, PairingId, PlayerId, Result};
use crate::rules::Seat;
use crate::service::core::{Access, Context, Power, Snapshot, now};
use crate::service::views::RoundView;
use crate::tournament::Points;

pub(crate) struct RoundOverview {
    pub round: RoundView,
    /// Each entry's score before this round.
    pub points: HashMap<EntryId, Points>,
    /// Of the players who have one.
    pub ratings: HashMap<PlayerId, i32>,
    /// In a knockout or a match, the seat that has won each decided table.
    pub winners: HashMap<PairingId, Seat>,
    /// The names of the teams that have a table and no line-up, until the line-ups are revealed.
    pub teams_without_lineup: Vec<String>,
    /// Until when captains can hand in line-ups, if that is still ahead.
    pub lineups_open_until: Option<DateTime<Utc>>,
    /// Those who expect a table, and have neither one nor the bye.
    pub unseated: HashSet<EntryId>,
    pub withdrawn: HashSet<EntryId>,
    /// In the last round of a knockout.
    pub third_place_table: Option<PairingId>,
    pub may: RoundActions,
}

/// What the caller may do, and the round's state allows.
pub(crate) struct RoundActions {
    pub enter_results: bool,
    pub move_tables: bool,
    pub change_who_meets: bool,
    pub publish: bool,
    /// Deleting a draft, or unpairing a published round.
    pub undo: bool,
    pub lock: bool,
    pub unlock: bool,
}

impl RoundActions {
    fn of(state: &EventState, paired: &PairedRound, access: &Access) -> Self {
        let number = paired.number();
        let is_open = state.require_unlocked(paired).is_ok();
        let directs = access.has(Power::Direct) && !state.event.is_finished();
        let may_edit = directs && state.require_editable(paired).is_ok();
        let has_dispute = paired.tables.iter().any(|table| table.is_disputed());
        Self {
            enter_results: access.has(Power::Score) && paired.is_published() && is_open,
            move_tables: may_edit,
            change_who_meets: may_edit && !state.has_bracket(),
            publish: directs && state.require_next_to_publish(number).is_ok(),
            undo: directs && is_open && number == state.last_paired() && !has_dispute,
            lock: directs && is_open && paired.is_published() && paired.open_games() == 0,
            unlock: directs && paired.round.locked,
        }
    }
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, number: i32) -> Result<RoundOverview> {
    let Snapshot { access, state, .. } = cx.snapshot(event, Power::Inspect)?;
    let paired = state.round(number)?;
    let roster = &state.roster;

    let before = state.placings_after((number - 1).min(state.last_published()));
    let points = before
        .rows
        .iter()
        .map(|row| (roster.id_at(row.entrant), row.points));
    let ratings = roster
        .all_members()
        .filter_map(|member| Some((member.player_id, member.rating?)));
    let winners = paired
        .tables
        .iter()
        .filter_map(|table| Some((table.pairing.id, state.match_winner(table)?)));
    // The final has the first place in the bracket.
    let third_place = paired
        .table_in_bracket(1)
        .filter(|_| number == state.total_rounds());
    let teams_without_lineup = state.teams_without_lineup(paired);
    let lineups_open_until = state
        .lineup_deadline(number)
        .filter(|deadline| *deadline > now() && !state.are_lineups_revealed(number));

    Ok(RoundOverview {
        round: RoundView::of(cx, &state, paired),
        points: points.collect(),
        ratings: ratings.collect(),
        winners: winners.collect(),
        teams_without_lineup: teams_without_lineup
            .into_iter()
            .map(|team| roster.name(team))
            .collect(),
        lineups_open_until: lineups_open_until.map(|time| time.and_utc()),
        unseated: state.unseated(paired).into_iter().collect(),
        withdrawn: roster
            .ids()
            .into_iter()
            .filter(|entry| roster.has_withdrawn(*entry))
            .collect(),
        third_place_table: third_place.map(|table| table.pairing.id),
        may: RoundActions::of(&state, paired, &access),
    })
}
