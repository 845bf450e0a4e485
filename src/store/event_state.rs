//! Loads the whole of an event, and saves what has changed in it.

use std::collections::{BTreeMap, HashMap};
use std::hash::Hash;

use super::{
    Conn, Result, adjustments, byes, disputes, entries, event_rows, events, games, lineups,
    members, pairings, positions, round_times, rounds, rulings,
};
use crate::event::EventState;
use crate::model::{Adjustment, Dispute, Entry, EntryId, Event, Member, NewIds, Ruling};

pub(crate) fn load(conn: &mut Conn, event: Event) -> Result<EventState> {
    let rows = event_rows::load(conn, event.id)?;
    Ok(EventState::new(event, rows))
}

/// Whether loading the event would give exactly this state.
pub(crate) fn is_stored(conn: &mut Conn, state: &EventState) -> Result<bool> {
    match events::find(conn, state.event.id)? {
        Some(event) => Ok(load(conn, event)? == *state),
        None => Ok(false),
    }
}

/// Writes each record in which `new` differs from `old`, the state as it is stored. New records are
/// inserted in the order in which they were made, and after those that they refer to.
pub(crate) fn save(conn: &mut Conn, old: &EventState, new: &EventState) -> Result<NewIds> {
    let mut ids = NewIds::default();

    // Saves the records of one table that has ids. `$all` lists them in a state.
    macro_rules! save_table {
        ($table:ident, $all:expr) => {{
            let diff = Diff::between($all(old), $all(new), |record| record.id);
            save_table!($table, from diff);
        }};
        ($table:ident, from $diff:ident) => {{
            for record in $diff.removed {
                $table::delete(conn, record.id)?;
            }
            for (before, after) in $diff.changed {
                $table::update_changed(conn, before, &ids.apply(after.clone()))?;
            }
            for record in $diff.added {
                let stored = $table::insert(conn, &ids.apply(record.clone()))?;
                ids.insert(record.id.0, stored.id.0);
            }
        }};
    }

    let mut diff = Diff::between(
        old.roster.all_entries(),
        new.roster.all_entries(),
        |entry| entry.id,
    );
    shift_start_numbers(conn, &mut diff)?;
    save_table!(entries, from diff);

    let diff = Diff::between(
        old.roster.all_members(),
        new.roster.all_members(),
        |member| member.id,
    );
    vacate_roster_places(conn, &diff)?;
    save_table!(members, from diff);

    save_table!(rounds, EventState::all_rounds);
    save_table!(pairings, EventState::all_pairings);

    let diff = Diff::between(old.all_games(), new.all_games(), |game| game.id);
    for (before, after) in &diff.changed {
        positions::follow(conn, before, after)?;
    }
    save_table!(games, from diff);

    save_table!(adjustments, all_adjustments);
    save_table!(disputes, all_disputes);
    save_table!(rulings, all_rulings);
    save_byes(conn, old, new, &ids)?;
    save_lineups(conn, old, new, &ids)?;
    for (round, time) in &new.times {
        if old.times.get(round) != Some(time) {
            round_times::set(conn, time)?;
        }
    }

    let mut event = new.event.clone();
    event.settings = ids.apply(event.settings);
    // The revision was raised when the change began.
    event.revision = old.event.revision;
    events::update_changed(conn, &old.event, &event)?;
    Ok(ids)
}

fn all_adjustments(state: &EventState) -> impl Iterator<Item = &Adjustment> {
    state.adjustments.iter()
}

fn all_disputes(state: &EventState) -> impl Iterator<Item = &Dispute> {
    state.cases.iter().map(|case| &case.dispute)
}

fn all_rulings(state: &EventState) -> impl Iterator<Item = &Ruling> {
    state.cases.iter().flat_map(|case| &case.rulings)
}

/// How the records of one table differ between two states.
struct Diff<'a, T> {
    removed: Vec<&'a T>,
    /// Each as it was and as it is.
    changed: Vec<(&'a T, &'a T)>,
    /// In the order of their keys.
    added: Vec<&'a T>,
}

impl<'a, T: PartialEq> Diff<'a, T> {
    fn between<K: Hash + Ord>(
        old: impl Iterator<Item = &'a T>,
        new: impl Iterator<Item = &'a T>,
        key: impl Fn(&T) -> K,
    ) -> Self {
        let mut unmatched: HashMap<K, &T> = old.map(|record| (key(record), record)).collect();
        let mut changed = Vec::new();
        let mut added = Vec::new();
        for record in new {
            match unmatched.remove(&key(record)) {
                Some(before) if before == record => {}
                Some(before) => changed.push((before, record)),
                None => added.push(record),
            }
        }
        added.sort_by_key(|record| key(record));
        Self {
            removed: unmatched.into_values().collect(),
            changed,
            added,
        }
    }
}

/// One newcomer can move thousands of entries down by one. This saves those that only moved, with a
/// statement for each distance, and takes them out of the diff.
fn shift_start_numbers(conn: &mut Conn, diff: &mut Diff<'_, Entry>) -> Result<()> {
    let mut by_distance: BTreeMap<i32, Vec<EntryId>> = BTreeMap::new();
    diff.changed.retain(|(before, after)| {
        let moved = Entry {
            start_number: after.start_number,
            ..(*before).clone()
        };
        let has_only_moved = moved == **after;
        if has_only_moved {
            let distance = after.start_number - before.start_number;
            by_distance.entry(distance).or_default().push(after.id);
        }
        !has_only_moved
    });
    for (distance, ids) in by_distance {
        entries::shift_numbers(conn, &ids, distance)?;
    }
    Ok(())
}

/// No two members of an entry may have one place even for a moment, so those that move are first put aside.
fn vacate_roster_places(conn: &mut Conn, diff: &Diff<'_, Member>) -> Result<()> {
    for (before, after) in &diff.changed {
        if before.roster_place != after.roster_place {
            let aside = Member {
                roster_place: -before.roster_place,
                ..(*before).clone()
            };
            members::update_changed(conn, before, &aside)?;
        }
    }
    Ok(())
}

fn save_byes(conn: &mut Conn, old: &EventState, new: &EventState, ids: &NewIds) -> Result<()> {
    for (key @ (entry, round), kind) in &old.byes {
        if new.byes.get(key) != Some(kind) {
            byes::delete(conn, *entry, *round)?;
        }
    }
    for bye in new.bye_rows() {
        if old.byes.get(&(bye.entry_id, bye.round_number)) != Some(&bye.kind) {
            byes::insert(conn, &ids.apply(bye))?;
        }
    }
    Ok(())
}

fn save_lineups(conn: &mut Conn, old: &EventState, new: &EventState, ids: &NewIds) -> Result<()> {
    for (key @ (entry, round), members) in &old.lineups {
        if new.lineups.get(key) != Some(members) {
            lineups::delete(conn, *entry, *round)?;
        }
    }
    for lineup in new.lineup_rows() {
        if old.lineups.get(&(lineup.entry_id, lineup.round_number)) != Some(&lineup.member_ids) {
            lineups::insert(conn, &ids.apply(lineup))?;
        }
    }
    Ok(())
}
