//! Turns an event's stored rows into others that have their final ids, writing only what differs.
//!
//! The difference is worked out without a connection, so that a large event holds up nobody.

use std::collections::HashMap;
use std::hash::Hash;

use super::{
    Conn, Result, adjustments, attachments, byes, disputes, entries, event_rows, games, lineups,
    members, pairings, positions, round_times, rounds, rulings,
};
use crate::model::{Dispute, Entry, EventRows, Game, Pairing, Round, RoundStatus};

/// Deleting a row deletes those that belong to it, so rows that own others are changed in place.
/// Any other that differs is removed and added again.
pub(crate) struct RowChanges {
    removed: EventRows,
    pub added: EventRows,
    entries: Vec<Changed<Entry>>,
    rounds: Vec<Changed<Round>>,
    pairings: Vec<Changed<Pairing>>,
    games: Vec<Changed<Game>>,
    disputes: Vec<Changed<Dispute>>,
}

struct Changed<T> {
    old: T,
    new: T,
}

impl RowChanges {
    /// A pairing, game, member or adjustment that keeps its id must keep its owner too.
    pub(crate) fn between(mut old: EventRows, mut new: EventRows) -> Self {
        macro_rules! renew {
            ($($table:ident by $key:expr;)*) => {$(
                for changed in take_shared(&mut old.$table, &mut new.$table, $key) {
                    old.$table.push(changed.old);
                    new.$table.push(changed.new);
                }
            )*};
        }
        renew! {
            members by |member| member.id;
            byes by |bye| (bye.entry_id, bye.round_number);
            lineups by |lineup| (lineup.entry_id, lineup.round_number);
            adjustments by |adjustment| adjustment.id;
            round_times by |time| time.round_number;
            rulings by |ruling| ruling.id;
            attachments by |filled| filled.attachment.id;
        }

        let mut rounds = take_shared(&mut old.rounds, &mut new.rounds, |round| round.id);
        // Only one round that is not void may have a number, even for a moment.
        rounds.sort_by_key(|round| round.new.status != RoundStatus::Void);
        Self {
            rounds,
            entries: take_shared(&mut old.entries, &mut new.entries, |entry| entry.id),
            pairings: take_shared(&mut old.pairings, &mut new.pairings, |pairing| pairing.id),
            games: take_shared(&mut old.games, &mut new.games, |game| game.id),
            disputes: take_shared(&mut old.disputes, &mut new.disputes, |dispute| dispute.id),
            removed: old,
            added: new,
        }
    }

    pub(crate) fn write(&self, conn: &mut Conn) -> Result<()> {
        delete(conn, &self.removed)?;

        macro_rules! update {
            ($($table:ident),*) => {$(
                for Changed { old, new } in &self.$table {
                    $table::update_changed(conn, old, new)?;
                }
            )*};
        }
        update!(entries, rounds, pairings, games, disputes);
        for Changed { old, new } in &self.games {
            positions::follow(conn, old, new)?;
        }

        for portion in event_rows::portions(&self.added) {
            portion(conn)?;
        }
        Ok(())
    }
}

/// Takes the rows whose key is in both lists out of both, and returns those that differ.
fn take_shared<T: PartialEq, K: Eq + Hash>(
    old: &mut Vec<T>,
    new: &mut Vec<T>,
    key: impl Fn(&T) -> K,
) -> Vec<Changed<T>> {
    let mut unmatched: HashMap<K, T> = old.drain(..).map(|row| (key(&row), row)).collect();
    let mut changed = Vec::new();
    for row in std::mem::take(new) {
        match unmatched.remove(&key(&row)) {
            Some(stored) if stored == row => {}
            Some(stored) => changed.push(Changed {
                old: stored,
                new: row,
            }),
            None => new.push(row),
        }
    }
    old.extend(unmatched.into_values());
    changed
}

fn delete(conn: &mut Conn, rows: &EventRows) -> Result<()> {
    macro_rules! delete_by_id {
        ($($table:ident),*) => {$(
            for row in &rows.$table {
                $table::delete(conn, row.id)?;
            }
        )*};
    }

    for filled in &rows.attachments {
        attachments::delete(conn, filled.attachment.id)?;
    }
    for bye in &rows.byes {
        byes::delete(conn, bye.entry_id, bye.round_number)?;
    }
    for lineup in &rows.lineups {
        lineups::delete(conn, lineup.entry_id, lineup.round_number)?;
    }
    for time in &rows.round_times {
        round_times::delete(conn, time)?;
    }
    delete_by_id!(
        rulings,
        disputes,
        games,
        pairings,
        rounds,
        adjustments,
        members,
        entries
    );
    Ok(())
}
