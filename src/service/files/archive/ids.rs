//! Gives an archive's rows the ids of this installation. An id is known by the name of its field.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::checks::damaged;
use crate::model::{EntryId, EventId, EventRows, LogEntry, PlayerId, Result};
use crate::store::{Conn, sequences};

/// Each kind of row, and the fields that refer to one.
const REFERENCES: [(&str, &[&str]); 9] = [
    ("players", &["player_id", "player_ids"]),
    (
        "entries",
        &[
            "entry_id",
            "entry_ids",
            "first_entry_id",
            "second_entry_id",
            "holder_entry_id",
            "parties",
            "baku_groups",
        ],
    ),
    (
        "members",
        &["member_ids", "first_member_id", "second_member_id"],
    ),
    ("rounds", &["round_id"]),
    ("pairings", &["pairing_id"]),
    ("games", &["game_id", "new_game_id"]),
    ("adjustments", &["adjustment_id"]),
    ("disputes", &["dispute_id"]),
    ("attachments", &["attachment_id"]),
];
/// What these refer to stays behind.
const LOCAL: [&str; 6] = [
    "user_id",
    "captain_id",
    "registration_id",
    "series_id",
    "from_event_id",
    "other_event_id",
];
/// These may refer to rows that were deleted.
const LOOSE: [&str; 5] = [
    "holder_entry_id",
    "entry_ids",
    "baku_groups",
    "member_ids",
    "adjustment_id",
];
/// The kind of row whose references are all loose. Its own `id` fields are adjustments'.
const LOG: &str = "log";

pub(super) struct Ids {
    event: EventId,
    new: HashMap<(&'static str, i64), i64>,
}

impl Ids {
    pub(super) fn new(event: EventId, players: impl Iterator<Item = (PlayerId, PlayerId)>) -> Self {
        Self {
            event,
            new: players
                .map(|(old, new)| (("players", old.0), new.0))
                .collect(),
        }
    }

    /// A row that is stored already keeps its id, so that links to it go on working.
    pub(super) fn assign(
        &mut self,
        conn: &mut Conn,
        stored: &EventRows,
        incoming: &EventRows,
    ) -> Result<()> {
        for kind in [
            "entries",
            "members",
            "adjustments",
            "rounds",
            "pairings",
            "games",
            "disputes",
            "rulings",
            "attachments",
        ] {
            let mut known: HashMap<_, VecDeque<i64>> = HashMap::new();
            places(stored, kind, &|_, id| id)
                .into_iter()
                .for_each(|(id, place)| known.entry(place).or_default().push_back(id));
            let rows = places(incoming, kind, &|kind, id| {
                self.new.get(&(kind, id)).copied().unwrap_or(0)
            });
            let kept: Vec<_> = rows
                .iter()
                .map(|(_, place)| known.get_mut(place).and_then(VecDeque::pop_front))
                .collect();
            let mut fresh =
                sequences::reserve(conn, kind, kept.iter().filter(|id| id.is_none()).count())?
                    .into_iter();
            for ((old, _), kept) in rows.into_iter().zip(kept) {
                if self
                    .new
                    .insert((kind, old), kept.or_else(|| fresh.next()).unwrap_or(0))
                    .is_some()
                {
                    return Err(damaged(format_args!("two {kind} have the id {old}")));
                }
            }
        }
        Ok(())
    }

    pub(super) fn rows(&self, mut rows: EventRows) -> Result<EventRows> {
        macro_rules! each {
            ($($kind:ident),*) => {$( rows.$kind.iter_mut().try_for_each(|row| self.revise(stringify!($kind), row))?; )*};
        }
        each!(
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
            rulings
        );
        rows.attachments
            .iter_mut()
            .try_for_each(|filled| self.revise("attachments", &mut filled.attachment))?;
        Ok(rows)
    }

    pub(super) fn log(&self, entry: &mut LogEntry) -> Result<()> {
        self.revise(LOG, entry)
    }

    pub(super) fn revise<T: Serialize + DeserializeOwned>(
        &self,
        kind: &'static str,
        row: &mut T,
    ) -> Result<()> {
        let mut fields = serde_json::to_value(&*row)?;
        self.walk(kind, ("", ""), &mut fields)?;
        *row = serde_json::from_value(fields).map_err(damaged)?;
        Ok(())
    }

    /// `names` are of the field that holds the value, and of the one that holds that.
    fn walk(
        &self,
        kind: &'static str,
        names @ (name, outer): (&str, &str),
        value: &mut Value,
    ) -> Result<()> {
        match value {
            Value::String(text) if text.contains('\0') => {
                return Err(damaged(format_args!("a {name:.40} holds a NUL")));
            }
            Value::Object(fields) => fields
                .iter_mut()
                .try_for_each(|(inner, field)| self.walk(kind, (inner, name), field))?,
            Value::Array(items) => {
                items
                    .iter_mut()
                    .try_for_each(|item| self.walk(kind, names, item))?;
                items.retain(|item| !item.is_null() || !LOOSE.contains(&name));
            }
            Value::Number(_) if name == "event_id" => *value = json!(self.event),
            Value::Number(_) if LOCAL.contains(&name) => *value = Value::Null,
            Value::Number(number) => {
                let referred = match (name, outer) {
                    ("id", _) => Some(if kind == LOG { "adjustments" } else { kind }),
                    ("first" | "second", "tables") => Some("entries"),
                    _ => REFERENCES
                        .iter()
                        .find(|(_, fields)| fields.contains(&name))
                        .map(|(kind, _)| *kind),
                };
                let old = number.as_i64().unwrap_or(0);
                match referred.map(|referred| self.new.get(&(referred, old))) {
                    Some(Some(new)) => *value = json!(new),
                    Some(None) if name == "adjustment_id" => *value = json!(0),
                    Some(None) if kind == LOG || LOOSE.contains(&name) => *value = Value::Null,
                    Some(None) => {
                        return Err(damaged(format_args!(
                            "the {name} {old} of one of its {kind} leads nowhere"
                        )));
                    }
                    None if kind != LOG && name != "held_back" && old.unsigned_abs() > 1 << 30 => {
                        return Err(damaged(format_args!("a {name:.40} is {old}")));
                    }
                    None => {}
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Each row's id, and what tells it from the others in any installation. Rows alike go by their order.
fn places(
    rows: &EventRows,
    kind: &str,
    here: &dyn Fn(&'static str, i64) -> i64,
) -> Vec<(i64, [i64; 3])> {
    let entry = |id: Option<EntryId>| id.map_or(0, |id| here("entries", id.0));
    match kind {
        "entries" => {
            let leaders: HashMap<_, _> = rows
                .members
                .iter()
                .rev()
                .map(|member| (member.entry_id, here("players", member.player_id.0)))
                .collect();
            rows.entries
                .iter()
                .map(|row| (row.id.0, [leaders.get(&row.id).copied().unwrap_or(0), 0, 0]))
                .collect()
        }
        "members" => rows
            .members
            .iter()
            .map(|row| {
                (
                    row.id.0,
                    [
                        entry(Some(row.entry_id)),
                        here("players", row.player_id.0),
                        0,
                    ],
                )
            })
            .collect(),
        "adjustments" => rows
            .adjustments
            .iter()
            .map(|row| {
                (
                    row.id.0,
                    [entry(Some(row.entry_id)), row.points.hundredths().into(), 0],
                )
            })
            .collect(),
        "rounds" => rows
            .rounds
            .iter()
            .map(|row| (row.id.0, [row.number.into(), 0, 0]))
            .collect(),
        "pairings" => rows
            .pairings
            .iter()
            .map(|row| {
                (
                    row.id.0,
                    [
                        here("rounds", row.round_id.0),
                        entry(row.first_entry_id),
                        entry(row.second_entry_id),
                    ],
                )
            })
            .collect(),
        "games" => rows
            .games
            .iter()
            .map(|row| {
                (
                    row.id.0,
                    [
                        here("pairings", row.pairing_id.0),
                        row.board.into(),
                        row.sequence.into(),
                    ],
                )
            })
            .collect(),
        "disputes" => rows.disputes.iter().map(|row| (row.id.0, [0; 3])).collect(),
        "rulings" => rows.rulings.iter().map(|row| (row.id.0, [0; 3])).collect(),
        _ => rows
            .attachments
            .iter()
            .map(|row| (row.attachment.id.0, [0; 3]))
            .collect(),
    }
}
