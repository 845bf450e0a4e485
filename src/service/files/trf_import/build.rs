//! Builds the event of a TRF file in memory. Who its players are is left to the register.

use super::{TrfOptions, course, rounds, settings};
use crate::event::{Ending, EventState, NewEntry, Register};
use crate::formats::Notices;
use crate::formats::trf::Trf;
use crate::model::{
    Acceleration, EntryId, Event, EventRows, EventStatus, Player, PlayerId, Result, Settings,
    fault_with,
};
use crate::tournament::Points;

/// Brings a new event to where the file leaves off. Its records have provisional ids.
pub(super) fn event(
    mut event: Event,
    trf: &Trf,
    options: &TrfOptions,
    notices: &mut Notices,
) -> Result<EventState> {
    // This keeps the entries in the file's order.
    event.revise().lots_drawn = true;
    let mut state = EventState::new(event, EventRows::default());
    let ids = enter_nameless_players(&mut state, trf)?;

    let played = trf.history.rounds();
    let total = state.total_rounds() as usize;
    if played > total {
        return Err(fault_with("rounds", "out_of_range", |message| {
            message
                .number("least", played)
                .number("most", Settings::most_rounds())
        }));
    }

    let bonuses = trf.bonuses(total, total);
    let is_accelerated = bonuses.iter().flatten().any(|bonus| *bonus > Points::ZERO);
    let mut completed = state.settings().clone();
    completed.keep_apart = settings::keep_apart(trf, &ids, total);
    if is_accelerated {
        completed.acceleration = Acceleration::Baku;
    }
    completed.check()?;
    state.event.configure(completed);
    if played > 0 {
        state.event.status = EventStatus::Running;
    }

    rounds::set_attendance(&mut state, trf, &ids, notices)?;
    let mut scores = vec![Points::ZERO; ids.len()];
    for round in 1..=played {
        let tables = rounds::tables(trf, &ids, round, &scores);
        let groups = (round == 1 && is_accelerated).then(|| baku_groups(&bonuses, &ids));
        state.import_round(&tables, groups)?;
        for (score, entrant) in scores.iter_mut().zip(&trf.history.entrants) {
            *score = *score + trf.history.points_for(&entrant.turns[round - 1]);
        }
    }

    if played < total && !options.is_finished() {
        course::require_same(&state, trf, &bonuses)?;
    } else if is_accelerated && !course::has_same_bonuses(&state, &bonuses) {
        notices.add("not_baku", "");
    }
    if options.is_finished() {
        state.finish(Ending::Early)?;
        let settings = state.settings();
        if settings.rated && settings.end_date.or(settings.start_date).is_none() {
            notices.add("rated_as_of_today", "");
        }
    }
    note_what_is_not_kept(trf, notices);
    Ok(state)
}

fn note_what_is_not_kept(trf: &Trf, notices: &mut Notices) {
    let start_numbers = trf.labels.iter().map(|label| label.start_number);
    if !start_numbers.eq(1..=trf.labels.len()) {
        notices.add("renumbered", "");
    }
    let unkept = trf.unkept_records();
    if !unkept.is_empty() {
        notices.add("records_not_kept", unkept.join(", "));
    }
}

/// Returns their entries, in the file's order.
fn enter_nameless_players(state: &mut EventState, trf: &Trf) -> Result<Vec<EntryId>> {
    let mut register = Register::default();
    let mut newcomers = Vec::new();
    for ((_, person), number) in trf.people.iter().zip(1..) {
        let id = PlayerId(number);
        let nameless = Player {
            id,
            ..Player::default()
        };
        register.players.insert(id, nameless);
        newcomers.push(NewEntry::of_player(id, person.rating));
    }
    state.admit(newcomers, &register)
}

/// Those who have virtual points in round 1, and then the rest.
fn baku_groups(bonuses: &[Vec<Points>], ids: &[EntryId]) -> [Vec<EntryId>; 2] {
    let mut upper = Vec::new();
    let mut lower = Vec::new();
    for (place, id) in ids.iter().enumerate() {
        let bonus = bonuses.first().and_then(|round_one| round_one.get(place));
        if bonus.is_some_and(|bonus| *bonus > Points::ZERO) {
            upper.push(*id);
        } else {
            lower.push(*id);
        }
    }
    [upper, lower]
}
