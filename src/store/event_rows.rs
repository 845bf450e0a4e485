//! Reads and writes all the rows of one event at once.

use diesel::prelude::*;

use super::record::Record as _;
use super::statements::{Cell, Insert};
use super::{Conn, Portion, Result, attachments, bulk, positions, schema, sequences};
use crate::model::{
    Adjustment, Attachment, Bye, Dispute, Entry, EventId, EventRows, FilledAttachment, Game,
    Lineup, Member, NewIds, Pairing, Round, RoundTime, Ruling,
};

/// Loads the event's rows of one table, in no order.
macro_rules! rows_of {
    ($conn:ident, $event:ident, $table:ident, $record:ty) => {{
        let rows = schema::$table::table.filter(schema::$table::event_id.eq($event));
        query!($conn, |c| rows
            .select(<$record>::as_select())
            .load::<$record>(c))?
    }};
}

/// In no order, and without the attachments.
pub(super) fn load(conn: &mut Conn, event: EventId) -> Result<EventRows> {
    Ok(EventRows {
        entries: rows_of!(conn, event, entries, Entry),
        members: rows_of!(conn, event, members, Member),
        byes: rows_of!(conn, event, byes, Bye),
        lineups: rows_of!(conn, event, lineups, Lineup),
        adjustments: rows_of!(conn, event, adjustments, Adjustment),
        round_times: rows_of!(conn, event, round_times, RoundTime),
        rounds: rows_of!(conn, event, rounds, Round),
        pairings: rows_of!(conn, event, pairings, Pairing),
        games: rows_of!(conn, event, games, Game),
        disputes: rows_of!(conn, event, disputes, Dispute),
        rulings: rows_of!(conn, event, rulings, Ruling),
        attachments: Vec::new(),
    })
}

/// Without the attachments, and oldest first, which is how two copies of an event match their rows.
pub(crate) fn load_for_archive(conn: &mut Conn, event: EventId) -> Result<EventRows> {
    let mut rows = load(conn, event)?;
    rows.entries.sort_by_key(|entry| entry.id);
    rows.members.sort_by_key(|member| member.id);
    rows.byes
        .sort_by_key(|bye| (bye.round_number, bye.entry_id));
    rows.lineups
        .sort_by_key(|lineup| (lineup.round_number, lineup.entry_id));
    rows.adjustments.sort_by_key(|adjustment| adjustment.id);
    rows.round_times.sort_by_key(|time| time.round_number);
    rows.rounds.sort_by_key(|round| round.id);
    rows.pairings.sort_by_key(|pairing| pairing.id);
    rows.games.sort_by_key(|game| game.id);
    rows.disputes.sort_by_key(|dispute| dispute.id);
    rows.rulings.sort_by_key(|ruling| ruling.id);
    Ok(rows)
}

/// With their content, and oldest first.
pub(crate) fn load_attachments(conn: &mut Conn, event: EventId) -> Result<Vec<FilledAttachment>> {
    let mut filled = Vec::new();
    for attachment in rows_of!(conn, event, attachments, Attachment) {
        let content = attachments::content(conn, attachment.id)?;
        filled.push(FilledAttachment {
            attachment,
            content,
        });
    }
    filled.sort_by_key(|filled| filled.attachment.id);
    Ok(filled)
}

/// Takes ids for rows that have only provisional ones, in the order in which those were made.
pub(crate) fn reserve_ids(conn: &mut Conn, rows: &EventRows) -> Result<NewIds> {
    let mut ids = NewIds::default();
    macro_rules! reserve {
        ($($table:ident),*) => {$(
            let mut provisional: Vec<i64> = rows.$table.iter().map(|row| row.id.0).collect();
            provisional.sort_unstable();
            let reserved = sequences::reserve(conn, stringify!($table), provisional.len())?;
            for (provisional, reserved) in provisional.into_iter().zip(reserved) {
                ids.insert(provisional, reserved);
            }
        )*};
    }
    reserve!(
        entries,
        members,
        adjustments,
        rounds,
        pairings,
        games,
        disputes,
        rulings
    );
    Ok(ids)
}

/// The inserts of these rows, which keep their ids. No portion refers to a later one, so a
/// transaction may end after any.
pub(crate) fn portions(rows: &EventRows) -> Vec<Portion<'_>> {
    let EventRows {
        entries,
        members,
        byes,
        lineups,
        adjustments,
        round_times,
        rounds,
        pairings,
        games,
        disputes,
        rulings,
        attachments,
    } = rows;

    let mut portions = Vec::new();
    portions.extend(bulk::portions(entries));
    portions.extend(bulk::portions(members));
    portions.extend(bulk::portions(byes));
    portions.extend(bulk::portions(lineups));
    portions.extend(bulk::portions(adjustments));
    portions.extend(bulk::portions(round_times));
    portions.extend(bulk::portions(rounds));
    portions.extend(bulk::portions(pairings));
    portions.extend(bulk::portions(games));
    portions.extend(bulk::portions(disputes));
    portions.extend(bulk::portions(rulings));
    for game in games.iter().filter(|game| game.has_record()) {
        portions.push(Box::new(move |conn| positions::index(conn, game)));
    }
    for filled in attachments {
        portions.push(Box::new(move |conn| insert_attachment(conn, filled)));
    }
    portions
}

fn insert_attachment(conn: &mut Conn, filled: &FilledAttachment) -> Result<()> {
    let mut row = filled.attachment.whole_row();
    row.push(Cell::new(schema::attachments::content, &filled.content));
    Insert::one("attachments", row).run(conn)
}
