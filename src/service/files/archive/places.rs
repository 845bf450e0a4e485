//! What tells a row from the others of its event in any installation, where its id cannot.

use std::collections::HashMap;

use chrono::{DateTime, Utc};

use crate::model::{
    Entry, EntryId, EventRows, FilledAttachment, HoldsIds, IdKind, IdMap, Member, PairingId,
    PlayerId, RoundId,
};
use crate::tournament::Points;

/// A part of an archive that holds ids. A list of rows is spelled as its table is.
#[derive(Clone, Copy, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Part {
    Entries,
    Members,
    Byes,
    Lineups,
    Adjustments,
    RoundTimes,
    Rounds,
    Pairings,
    Games,
    Disputes,
    Rulings,
    Attachments,
    Settings,
}

/// Rows that share a place are matched in their order.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Place {
    Entry {
        first_player: Option<PlayerId>,
    },
    Member {
        entry: EntryId,
        player: PlayerId,
    },
    Adjustment {
        entry: EntryId,
        points: Points,
    },
    Round {
        number: i32,
    },
    Pairing {
        round: RoundId,
        entries: [Option<EntryId>; 2],
    },
    Game {
        pairing: PairingId,
        board: i32,
        sequence: i32,
    },
    /// An archive can leave these out, so their order is not enough.
    Attachment {
        added_at: DateTime<Utc>,
        size: i32,
    },
    /// For rows that are only ever added, so that their order is enough.
    InOrder,
}

impl HoldsIds for Place {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        match self {
            Self::Entry { first_player } => first_player.map_ids(map),
            Self::Member { entry, player } => {
                entry.map_ids(map);
                player.map_ids(map);
            }
            Self::Adjustment { entry, points: _ } => entry.map_ids(map),
            Self::Pairing { round, entries } => {
                round.map_ids(map);
                entries.map_ids(map);
            }
            Self::Game {
                pairing,
                board: _,
                sequence: _,
            } => pairing.map_ids(map),
            Self::Round { number: _ }
            | Self::Attachment {
                added_at: _,
                size: _,
            }
            | Self::InOrder => {}
        }
    }
}

pub(super) struct PlacedRow {
    pub id: i64,
    pub place: Place,
}

/// The rows of one kind.
pub(super) struct PlacedRows {
    pub part: Part,
    pub kind: IdKind,
    pub rows: Vec<PlacedRow>,
}

impl PlacedRows {
    fn of<T>(part: Part, kind: IdKind, rows: &[T], place: impl Fn(&T) -> PlacedRow) -> Self {
        Self {
            part,
            kind,
            rows: rows.iter().map(place).collect(),
        }
    }
}

/// Every kind of row that has an id. A place refers only to players and to kinds that come earlier.
pub(super) fn places(rows: &EventRows) -> Vec<PlacedRows> {
    let EventRows {
        entries,
        members,
        adjustments,
        rounds,
        pairings,
        games,
        disputes,
        rulings,
        attachments,
        // These have no ids of their own.
        byes: _,
        lineups: _,
        round_times: _,
    } = rows;

    vec![
        of_entries(entries, members),
        PlacedRows::of(Part::Members, IdKind::Member, members, |member| PlacedRow {
            id: member.id.0,
            place: Place::Member {
                entry: member.entry_id,
                player: member.player_id,
            },
        }),
        PlacedRows::of(
            Part::Adjustments,
            IdKind::Adjustment,
            adjustments,
            |adjustment| PlacedRow {
                id: adjustment.id.0,
                place: Place::Adjustment {
                    entry: adjustment.entry_id,
                    points: adjustment.points,
                },
            },
        ),
        PlacedRows::of(Part::Rounds, IdKind::Round, rounds, |round| PlacedRow {
            id: round.id.0,
            place: Place::Round {
                number: round.number,
            },
        }),
        PlacedRows::of(Part::Pairings, IdKind::Pairing, pairings, |pairing| {
            PlacedRow {
                id: pairing.id.0,
                place: Place::Pairing {
                    round: pairing.round_id,
                    entries: [pairing.first_entry_id, pairing.second_entry_id],
                },
            }
        }),
        PlacedRows::of(Part::Games, IdKind::Game, games, |game| PlacedRow {
            id: game.id.0,
            place: Place::Game {
                pairing: game.pairing_id,
                board: game.board,
                sequence: game.sequence,
            },
        }),
        PlacedRows::of(Part::Disputes, IdKind::Dispute, disputes, |dispute| {
            in_order(dispute.id.0)
        }),
        PlacedRows::of(Part::Rulings, IdKind::Ruling, rulings, |ruling| {
            in_order(ruling.id.0)
        }),
        PlacedRows::of(
            Part::Attachments,
            IdKind::Attachment,
            attachments,
            |FilledAttachment { attachment, .. }| PlacedRow {
                id: attachment.id.0,
                place: Place::Attachment {
                    added_at: attachment.added.at,
                    size: attachment.size,
                },
            },
        ),
    ]
}

fn of_entries(entries: &[Entry], members: &[Member]) -> PlacedRows {
    let mut first_players: HashMap<EntryId, PlayerId> = HashMap::new();
    for member in members {
        first_players
            .entry(member.entry_id)
            .or_insert(member.player_id);
    }

    PlacedRows::of(Part::Entries, IdKind::Entry, entries, |entry| PlacedRow {
        id: entry.id.0,
        place: Place::Entry {
            first_player: first_players.get(&entry.id).copied(),
        },
    })
}

const fn in_order(id: i64) -> PlacedRow {
    PlacedRow {
        id,
        place: Place::InOrder,
    }
}
