//! Builds one past event in memory.

use std::collections::HashMap;

use serde_json::json;

use super::editions::Edition;
use super::people::PersonKey;
use super::rounds::{Meeting, Rounds};
use crate::event::{EventState, ImportedTable, NewEntry, Register, require_room};
use crate::model::{
    BySeat, EntryId, Event, EventRows, EventStatus, Faults, Player, PlayerId, Result, RuleName,
    Settings, Unknowns,
};
use crate::service::core::Fields;
use crate::service::events;
use crate::service::ratings::starts::has_begun;
use crate::tournament::ByeKind;

/// It has no tie-breaks, since the table does not say which were used.
pub(super) fn settings(
    edition: &Edition,
    rounds: &Rounds,
    rule: RuleName,
    first_opened: bool,
) -> Result<Settings> {
    let mut faults = Faults::default();
    faults.require(has_begun(edition.end_date), "date", "in_the_future");
    faults.finish()?;
    require_room(rounds.format(), rounds.players.len())?;

    // The second game of a table is always opened by the other player.
    let takes_turns = |meeting: &Meeting| {
        meeting
            .0
            .get(1)
            .is_none_or(|again| again.first != meeting.first_game().first)
    };
    let unknown = Unknowns {
        openers: !(first_opened && rounds.meetings().all(takes_turns)),
        rounds_from: (rounds.numbered < rounds.rounds.len()).then_some(rounds.numbered as i32 + 1),
        format: rounds.cycles.is_none(),
    };
    let mut fields = json!({
        "name": edition.name,
        "start_date": edition.start_date,
        "end_date": edition.end_date,
        "opening_rule": rule,
        "rated": true,
        "format": rounds.format(),
        "games_per_pairing": rounds.games_per_pairing,
        "tiebreaks": [],
        "unknown": unknown,
    });
    match rounds.cycles {
        Some(cycles) => fields["cycles"] = json!(cycles),
        None => fields["rounds"] = json!(rounds.rounds.len()),
    }
    events::settings_of_new_event(Fields::of(&fields)?)
}

/// Its records have provisional ids, and its members are in the order of `rounds.players`.
pub(super) fn event(
    mut event: Event,
    rounds: &Rounds,
    players: &HashMap<PersonKey, Player>,
) -> Result<EventState> {
    // This keeps the entries in the table's order.
    event.lots_drawn = true;
    let mut state = EventState::new(event, EventRows::default());
    let ids = enter(&mut state, rounds, players)?;

    for (round, number) in rounds.rounds.iter().zip(1..) {
        let tables: Vec<ImportedTable> = round
            .meetings
            .iter()
            .filter_map(|meeting| table(meeting, &ids))
            .collect();
        state.import_round(&tables, None)?;

        if rounds.cycles.is_some() {
            let resting = (0..ids.len()).filter(|player| {
                !round
                    .meetings
                    .iter()
                    .any(|meeting| plays_in(meeting, *player))
            });
            state
                .byes
                .extend(resting.map(|player| ((ids[player], number), ByeKind::Rest)));
        } else {
            let byes = round
                .meetings
                .iter()
                .filter_map(|meeting| Some((ids[meeting.first_game().first], meeting.bye()?)));
            state
                .byes
                .extend(byes.map(|(entry, kind)| ((entry, number), kind)));
        }
    }
    state.event.status = EventStatus::Finished;
    Ok(state)
}

fn plays_in(meeting: &Meeting, player: usize) -> bool {
    meeting.bye().is_none()
        && meeting
            .first_game()
            .players()
            .any(|seated| seated == player)
}

/// Nobody gets a rating, since today's is not the one that they had then.
fn enter(
    state: &mut EventState,
    rounds: &Rounds,
    players: &HashMap<PersonKey, Player>,
) -> Result<Vec<EntryId>> {
    let mut register = Register::default();
    let mut newcomers = Vec::new();
    for (key, number) in rounds.players.iter().zip(1..) {
        let id = PlayerId(number);
        register.players.insert(
            id,
            Player {
                id,
                rating: None,
                ..players[key].clone()
            },
        );
        newcomers.push(NewEntry::of_player(id, None));
    }
    state.admit(newcomers, &register)
}

/// `None` for a bye.
fn table(meeting: &Meeting, ids: &[EntryId]) -> Option<ImportedTable> {
    let opening = meeting.first_game();
    let results = meeting.0.iter().map(|game| {
        if game.first == opening.first {
            game.result
        } else {
            game.result.reversed()
        }
    });
    Some(ImportedTable {
        entries: BySeat {
            first: ids[opening.first],
            second: ids[opening.second?],
        },
        results: results.collect(),
        is_unrated: false,
    })
}
