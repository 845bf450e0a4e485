//! Where records refer to each other. Saving new records and importing an archive both replace ids.
//!
//! Each record's fields are all named here, so a new one does not compile until it is said to hold
//! ids or not.

use std::collections::HashMap;

use super::{
    Adjustment, AdjustmentId, AppliedRemedy, Attachment, AttachmentId, Bye, Dispute, DisputeId,
    Effect, Effects, Entry, EntryId, EventId, EventRows, FilledAttachment, Game, GameId, KeepApart,
    Lineup, LogEntry, MatchRules, Member, MemberId, Pairing, PairingId, PlayerId, Remedy, Round,
    RoundId, RoundTime, Ruling, RulingId, Settings, Signature, Statement, TieScore, UserId, Vote,
    map_logged_ids,
};

/// What an id is the id of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum IdKind {
    Adjustment,
    Attachment,
    Dispute,
    Entry,
    /// The event that the record belongs to.
    Event,
    Game,
    Member,
    OtherEvent,
    Pairing,
    Player,
    Round,
    Ruling,
    User,
}

/// One id, as a record holds it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reference {
    pub kind: IdKind,
    pub id: i64,
    /// Whether what it refers to may have been deleted since.
    pub is_loose: bool,
}

/// Gives the id to put in a reference's place. Without one, an optional id is cleared, a list drops
/// it, and any other becomes the id of no record.
pub(crate) type IdMap<'a> = dyn FnMut(Reference) -> Option<i64> + 'a;

pub(crate) trait HoldsIds {
    fn map_ids(&mut self, map: &mut IdMap<'_>);

    /// Whether this is itself an id, and refers to no record.
    fn leads_nowhere(&self) -> bool {
        false
    }
}

impl<T: HoldsIds> HoldsIds for Option<T> {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        if let Some(value) = self {
            value.map_ids(map);
        }
        self.take_if(|value| value.leads_nowhere());
    }
}

impl<T: HoldsIds> HoldsIds for Vec<T> {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        self.retain_mut(|item| {
            item.map_ids(map);
            !item.leads_nowhere()
        });
    }
}

impl<T: HoldsIds> HoldsIds for [T; 2] {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        for item in self {
            item.map_ids(map);
        }
    }
}

macro_rules! id_kinds {
    ($($id:ident: $kind:ident,)*) => {$(
        impl HoldsIds for $id {
            fn map_ids(&mut self, map: &mut IdMap<'_>) {
                let reference = Reference { kind: IdKind::$kind, id: self.0, is_loose: false };
                *self = map(reference).map(Self).unwrap_or_default();
            }

            fn leads_nowhere(&self) -> bool {
                *self == Self::default()
            }
        }
    )*};
}

id_kinds! {
    AdjustmentId: Adjustment,
    AttachmentId: Attachment,
    DisputeId: Dispute,
    EntryId: Entry,
    EventId: Event,
    GameId: Game,
    MemberId: Member,
    PairingId: Pairing,
    PlayerId: Player,
    RoundId: Round,
    RulingId: Ruling,
    UserId: User,
}

/// For a field whose records may have been deleted.
fn loose(field: &mut impl HoldsIds, map: &mut IdMap<'_>) {
    field.map_ids(&mut |reference| {
        map(Reference {
            is_loose: true,
            ..reference
        })
    });
}

/// For a field that names an event other than the record's own.
fn elsewhere(field: &mut Option<EventId>, map: &mut IdMap<'_>) {
    let kind = IdKind::OtherEvent;
    field.map_ids(&mut |reference| map(Reference { kind, ..reference }));
}

macro_rules! holds_ids {
    ($record:ident { $($field:ident $(as $way:ident)?),*; without ids: $($plain:ident),* }) => {
        impl HoldsIds for $record {
            fn map_ids(&mut self, map: &mut IdMap<'_>) {
                let Self { $($field,)* $($plain: _,)* } = self;
                $(holds_ids!(@map $field, map $(, $way)?);)*
            }
        }
    };
    (@map $field:ident, $map:ident) => {
        $field.map_ids($map)
    };
    (@map $field:ident, $map:ident, $way:ident) => {
        $way($field, $map)
    };
}

holds_ids! {
    EventRows {
        entries, members, byes, lineups, adjustments, round_times, rounds, pairings, games,
        disputes, rulings, attachments;
        without ids:
    }
}

holds_ids! {
    Entry {
        id, event_id, captain_id, from_event_id as elsewhere, tie_scores;
        without ids:
        version, start_number, status, disqualified, first_round, first_round_announced,
        checked_in, amount_paid, fixed_table, labels, playoff_score, team_name, from_rank, from_standings,
        group_place
    }
}

holds_ids! {
    TieScore {
        tie as loose;
        without ids:
        score
    }
}

holds_ids! {
    Member {
        id, event_id, entry_id, player_id;
        without ids:
        roster_place, family_name, given_name, native_name, country, club, rating, rank,
        gender, birth_year, external_id
    }
}

holds_ids! {
    Bye {
        event_id, entry_id;
        without ids:
        round_number, kind
    }
}

holds_ids! {
    Lineup {
        event_id, entry_id, member_ids as loose;
        without ids:
        round_number
    }
}

holds_ids! {
    Adjustment {
        id, event_id, entry_id;
        without ids:
        round_number, points, by_ruling, reason
    }
}

holds_ids! {
    RoundTime {
        event_id;
        without ids:
        round_number, starts_at, ends_at
    }
}

holds_ids! {
    Round {
        id, event_id, baku_groups as loose;
        without ids:
        version, number, status, locked, inputs_hash, results_hash, results_changed,
        bye_reasons, lineups_until
    }
}

holds_ids! {
    Pairing {
        id, event_id, round_id, first_entry_id, second_entry_id;
        without ids:
        table_number, is_void, reasons, bracket_place
    }
}

holds_ids! {
    Game {
        id, event_id, pairing_id, first_member_id, second_member_id;
        without ids:
        version, board, sequence, status, opening_rule, wins, record_kind, actions,
        irregularity, held_back, black_seat, opening, outcome_winner, outcome_reason,
        outcome_kinds, first_result, second_result, result_source, disputed,
        draw_offered_by, first_seconds_left, second_seconds_left,
        leavers_game, noted_black_seat, times, clock, for_rating
    }
}

holds_ids! {
    Dispute {
        id, event_id, pairing_id, game_id, parties, opened, statements;
        without ids:
        version, status, round_number, summary, evidence, appeal_until
    }
}

holds_ids! {
    Ruling {
        id, event_id, dispute_id, given, remedies, votes, appeal;
        without ids:
        level, decision, reason, articles, overturned
    }
}

holds_ids! {
    FilledAttachment {
        attachment;
        without ids:
        content
    }
}

holds_ids! {
    Attachment {
        id, event_id, dispute_id, added;
        without ids:
        caption, media_type, size
    }
}

holds_ids! {
    Signature {
        user_id, entry_id as loose;
        without ids:
        name, at
    }
}

holds_ids! {
    Statement {
        by;
        without ids:
        text
    }
}

holds_ids! {
    Vote {
        user_id;
        without ids:
        name, in_favour
    }
}

holds_ids! {
    AppliedRemedy {
        remedy, game_id, effects;
        without ids:
        lasting
    }
}

holds_ids! {
    MatchRules {
        holder_entry_id as loose;
        without ids:
        tie, playoff_games, third_place
    }
}

holds_ids! {
    KeepApart {
        entry_ids as loose;
        without ids:
        by, from_round, to_round
    }
}

holds_ids! {
    LogEntry {
        event_id, user_id, game_id as loose, entry_id as loose, author_entry_id as loose,
        old_value as map_logged_ids, new_value as map_logged_ids, effects as loose;
        without ids:
        revision, logged_at, label, kind, round_number, reason
    }
}

holds_ids! {
    Effects {
        game_ids, annulled_game_ids;
        without ids:
        touched
    }
}

/// Settings are not listed field by field, so that adding a plain one needs no change here. A test
/// in `settings/schema.rs` finds any id that this misses.
impl HoldsIds for Settings {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        self.matches.map_ids(map);
        self.keep_apart.map_ids(map);
    }
}

impl HoldsIds for Remedy {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        match self {
            Self::Warning { entry_id }
            | Self::DeductPoints {
                entry_id,
                points: _,
            }
            | Self::Disqualify { entry_id } => entry_id.map_ids(map),
            Self::SetResult {
                first: _,
                second: _,
            }
            | Self::Rewind { keep: _ }
            | Self::Replay {}
            | Self::AdjustClock {
                seat: _,
                seconds: _,
            } => {}
        }
    }
}

impl HoldsIds for Effect {
    fn map_ids(&mut self, map: &mut IdMap<'_>) {
        match self {
            Self::Result {
                game_id,
                before: _,
                after: _,
                leavers_game: _,
            }
            | Self::Record {
                game_id,
                before: _,
                irregularity: _,
                after: _,
                clock: _,
            }
            | Self::Clock {
                game_id,
                seat: _,
                before: _,
                actions: _,
                had_result: _,
                added_ms: _,
            } => game_id.map_ids(map),
            Self::Replaced {
                game_id,
                new_game_id,
            } => {
                game_id.map_ids(map);
                new_game_id.map_ids(map);
            }
            Self::Deduction { adjustment_id } => loose(adjustment_id, map),
            Self::Exclusion {
                entry_id,
                had_withdrawn: _,
                round: _,
            } => entry_id.map_ids(map),
        }
    }
}

/// New records count their ids from here until they are saved. They so sort after all stored ones.
pub(crate) const FIRST_UNSAVED_ID: i64 = 1 << 62;

/// The ids that the database gave to new records, by the ids that they had until then.
#[derive(Default)]
pub(crate) struct NewIds(HashMap<i64, i64>);

impl NewIds {
    pub(crate) fn insert(&mut self, unsaved: i64, stored: i64) {
        self.0.insert(unsaved, stored);
    }

    /// The same value with the ids that the database gave.
    pub(crate) fn apply<T: HoldsIds>(&self, mut value: T) -> T {
        value.map_ids(&mut |reference| Some(*self.0.get(&reference.id).unwrap_or(&reference.id)));
        value
    }
}
