//! How far an event has come, and which of its big steps can be taken.

use chrono::{DateTime, Utc};

use crate::event::{Ending, EventState, Fixable, PairedRound};
use crate::model::{Code, EntryStatus, EventId, Result};
use crate::service::core::{Context, Power};
use crate::tournament::{Format, Points};

const LEADERS_SHOWN: usize = 5;

pub(crate) struct Outlook {
    pub withdrawn: usize,
    /// Every round, paired or not.
    pub rounds: Vec<RoundProgress>,
    /// Empty until a game has a result.
    pub leaders: Vec<Leader>,
    /// Why pairing the next round would be refused.
    pub pairing_refusal: Option<Code>,
    /// Whether it can be finished, early if rounds remain.
    pub can_finish: bool,
    /// Whether it is a knockout that has reached its semi-finals without a match for third place,
    /// and can still have one.
    pub can_add_third_place: bool,
}

pub(crate) struct RoundProgress {
    pub number: i32,
    pub stage: RoundStage,
    pub games: usize,
    pub results: usize,
    pub starts_at: Option<DateTime<Utc>>,
}

#[derive(Clone, Copy, strum::Display, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RoundStage {
    Unpaired,
    Draft,
    Playing,
    Complete,
}

pub(crate) struct Leader {
    pub rank: usize,
    pub name: String,
    pub points: Points,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<Outlook> {
    let state = cx.snapshot(event, Power::Inspect)?.state;
    let rounds: Vec<RoundProgress> = (1..=state.total_rounds())
        .map(|number| progress_of(&state, number))
        .collect();
    let has_results = rounds.iter().any(|round| round.results > 0);
    let entries = state.roster.entries().iter();
    Ok(Outlook {
        withdrawn: entries
            .filter(|entry| entry.status != EntryStatus::Active)
            .count(),
        rounds,
        leaders: if has_results {
            leaders(&state)
        } else {
            Vec::new()
        },
        pairing_refusal: state
            .require_ready_to_pair()
            .err()
            .map(|error| error.code()),
        can_finish: state.require_ready_to_finish(Ending::Early).is_ok(),
        can_add_third_place: can_add_third_place(&state),
    })
}

fn progress_of(state: &EventState, number: i32) -> RoundProgress {
    let paired = state.find_round(number);
    let games = paired.map_or(0, |paired| paired.active_games().count());
    let open_games = paired.map_or(0, PairedRound::open_games);
    RoundProgress {
        number,
        stage: match paired {
            None => RoundStage::Unpaired,
            Some(paired) if !paired.is_published() => RoundStage::Draft,
            Some(_) if open_games > 0 => RoundStage::Playing,
            Some(_) => RoundStage::Complete,
        },
        games,
        results: games - open_games,
        starts_at: state.times_of(number).starts_at,
    }
}

fn leaders(state: &EventState) -> Vec<Leader> {
    let rows = state.placings().rows.into_iter().take(LEADERS_SHOWN);
    rows.map(|row| Leader {
        rank: row.rank,
        name: state.roster.name(state.roster.id_at(row.entrant)),
        points: row.points,
    })
    .collect()
}

fn can_add_third_place(state: &EventState) -> bool {
    let settings = state.settings();
    let has_two_semi_finals = state.roster.entries().len() >= 4;
    settings.format == Format::Knockout
        && !settings.matches.third_place
        && has_two_semi_finals
        && state.last_paired() >= state.total_rounds() - 1
        && state.progress().is_open(Fixable::ThirdPlace)
}
