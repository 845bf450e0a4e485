//! The whole of an event at one revision.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::settle::Cause;
use super::{Case, PairedRound, Roster, Table};
use crate::model::{
    Adjustment, Bye, Code, EntryId, Error, Event, EventRows, FIRST_UNSAVED_ID, Game, GameId,
    Lineup, MemberId, NewIds, Pairing, PairingId, Result, Round, RoundId, RoundStatus, RoundTime,
    Settings,
};
use crate::tournament::ByeKind;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EventState {
    pub event: Event,
    pub roster: Roster,
    /// Numbered from 1 without a gap, the published ones before the drafts.
    pub rounds: Vec<PairedRound>,
    /// By entry and round number.
    pub byes: HashMap<(EntryId, i32), ByeKind>,
    /// By entry and round number.
    pub lineups: HashMap<(EntryId, i32), Vec<MemberId>>,
    /// Oldest first.
    pub adjustments: Vec<Adjustment>,
    /// By round number.
    pub times: BTreeMap<i32, RoundTime>,
    /// Oldest first.
    pub cases: Vec<Case>,
    pub(super) voided: Voided,
    /// The changes whose consequences `settle` has yet to draw.
    pub(super) unsettled: BTreeSet<Cause>,
    unsaved_ids: i64,
}

/// What was published and no longer counts. It is kept, because links and cases may name it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Voided {
    pub rounds: BTreeMap<RoundId, Round>,
    pub pairings: BTreeMap<PairingId, Pairing>,
    pub games: BTreeMap<GameId, Game>,
}

impl EventState {
    pub(crate) fn new(event: Event, rows: EventRows) -> Self {
        let mut voided = Voided::default();
        let rounds = arrange_rounds(rows.rounds, rows.pairings, rows.games, &mut voided);
        let byes = rows
            .byes
            .iter()
            .map(|bye| ((bye.entry_id, bye.round_number), bye.kind));
        let lineups = rows
            .lineups
            .into_iter()
            .map(|lineup| ((lineup.entry_id, lineup.round_number), lineup.member_ids));
        let mut adjustments = rows.adjustments;
        adjustments.sort_by_key(|adjustment| adjustment.id);
        Self {
            event,
            roster: Roster::new(rows.entries, rows.members),
            rounds,
            byes: byes.collect(),
            lineups: lineups.collect(),
            adjustments,
            times: rows
                .round_times
                .into_iter()
                .map(|time| (time.round_number, time))
                .collect(),
            cases: Case::gather(rows.disputes, rows.rulings),
            voided,
            unsettled: BTreeSet::new(),
            unsaved_ids: 0,
        }
    }

    /// The inverse of `new`.
    pub(crate) fn into_rows(self) -> (Event, EventRows) {
        let mut rows = EventRows {
            byes: self.bye_rows().collect(),
            lineups: self.lineup_rows().collect(),
            adjustments: self.adjustments,
            round_times: self.times.into_values().collect(),
            rounds: self.voided.rounds.into_values().collect(),
            pairings: self.voided.pairings.into_values().collect(),
            games: self.voided.games.into_values().collect(),
            ..EventRows::default()
        };
        (rows.entries, rows.members) = self.roster.into_rows();
        for paired in self.rounds {
            rows.rounds.push(paired.round);
            for table in paired.tables {
                rows.pairings.push(table.pairing);
                rows.games.extend(table.games);
            }
        }
        for case in self.cases {
            rows.disputes.push(case.dispute);
            rows.rulings.extend(case.rulings);
        }
        (self.event, rows)
    }

    /// An id for a new record, which saving replaces with the one that the database gives.
    pub(super) fn unsaved_id(&mut self) -> i64 {
        self.unsaved_ids += 1;
        FIRST_UNSAVED_ID + self.unsaved_ids
    }

    /// Gives the new records the ids that they were saved under.
    pub(crate) fn take_stored_ids(&mut self, ids: &NewIds) {
        if self.unsaved_ids == 0 {
            return;
        }
        let empty = Self::new(self.event.clone(), EventRows::default());
        let (mut event, rows) = std::mem::replace(self, empty).into_rows();
        event.settings = ids.apply(event.settings);
        *self = Self::new(event, ids.apply(rows));
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.event.settings
    }

    pub(crate) fn round(&self, number: i32) -> Result<&PairedRound> {
        self.find_round(number)
            .ok_or_else(|| Error::not_found("round", number))
    }

    pub(crate) fn find_round(&self, number: i32) -> Option<&PairedRound> {
        self.rounds.iter().find(|paired| paired.number() == number)
    }

    pub(super) fn round_mut(&mut self, number: i32) -> Result<&mut PairedRound> {
        self.rounds
            .iter_mut()
            .find(|paired| paired.number() == number)
            .ok_or_else(|| Error::not_found("round", number))
    }

    pub(crate) fn published(&self) -> &[PairedRound] {
        let count = self
            .rounds
            .iter()
            .take_while(|paired| paired.is_published())
            .count();
        &self.rounds[..count]
    }

    /// Every table of the published rounds, with its round.
    pub(crate) fn published_tables(&self) -> impl Iterator<Item = (&PairedRound, &Table)> {
        self.published()
            .iter()
            .flat_map(|paired| paired.tables.iter().map(move |table| (paired, table)))
    }

    /// The number of the last published round, or 0.
    pub(crate) fn last_published(&self) -> i32 {
        self.published().len() as i32
    }

    /// The number of the last round, which may be a draft, or 0.
    pub(crate) fn last_paired(&self) -> i32 {
        self.rounds.len() as i32
    }

    pub(crate) fn require_unlocked(&self, paired: &PairedRound) -> Result<()> {
        self.event.require_unfinished()?;
        if paired.round.locked {
            return Err(Code::RoundLocked.in_round(paired.number()));
        }
        Ok(())
    }

    /// Void ones too.
    pub(crate) fn all_rounds(&self) -> impl Iterator<Item = &Round> {
        let standing = self.rounds.iter().map(|paired| &paired.round);
        standing.chain(self.voided.rounds.values())
    }

    /// Void ones too. The latest round comes first, since that is where a search mostly ends.
    pub(crate) fn all_pairings(&self) -> impl Iterator<Item = &Pairing> {
        let tables = self.rounds.iter().rev().flat_map(|paired| &paired.tables);
        tables
            .map(|table| &table.pairing)
            .chain(self.voided.pairings.values())
    }

    /// Annulled ones too. The latest round comes first, since that is where a search mostly ends.
    pub(crate) fn all_games(&self) -> impl Iterator<Item = &Game> {
        let tables = self.rounds.iter().rev().flat_map(|paired| &paired.tables);
        tables
            .flat_map(|table| &table.games)
            .chain(self.voided.games.values())
    }

    pub(crate) fn bye_rows(&self) -> impl Iterator<Item = Bye> {
        self.byes
            .iter()
            .map(|(&(entry_id, round_number), &kind)| Bye {
                event_id: self.event.id,
                entry_id,
                round_number,
                kind,
            })
    }

    pub(crate) fn lineup_rows(&self) -> impl Iterator<Item = Lineup> {
        self.lineups
            .iter()
            .map(|(&(entry_id, round_number), member_ids)| Lineup {
                event_id: self.event.id,
                entry_id,
                round_number,
                member_ids: member_ids.clone(),
            })
    }
}

/// Puts each game at its table and each table in its round. What is void goes to `voided`.
fn arrange_rounds(
    rounds: Vec<Round>,
    pairings: Vec<Pairing>,
    games: Vec<Game>,
    voided: &mut Voided,
) -> Vec<PairedRound> {
    let mut games_at: HashMap<PairingId, Vec<Game>> = HashMap::new();
    for game in games {
        if game.is_annulled() {
            voided.games.insert(game.id, game);
        } else {
            // Most tables have one game, and a vector would reserve room for four.
            let at_table = games_at
                .entry(game.pairing_id)
                .or_insert_with(|| Vec::with_capacity(1));
            at_table.push(game);
        }
    }

    let mut standing = Vec::new();
    for round in rounds {
        if round.status == RoundStatus::Void {
            voided.rounds.insert(round.id, round);
        } else {
            standing.push(PairedRound {
                round,
                tables: Vec::new(),
            });
        }
    }
    standing.sort_by_key(PairedRound::number);

    for pairing in pairings {
        match standing
            .iter_mut()
            .find(|paired| paired.round.id == pairing.round_id)
        {
            Some(paired) if !pairing.is_void => {
                let games = games_at.remove(&pairing.id).unwrap_or_default();
                let mut table = Table { pairing, games };
                table.sort_games();
                paired.tables.push(table);
            }
            _ => {
                voided.pairings.insert(pairing.id, pairing);
            }
        }
    }
    standing.iter_mut().for_each(PairedRound::sort_tables);

    let without_a_table = games_at.into_values().flatten();
    voided
        .games
        .extend(without_a_table.map(|game| (game.id, game)));
    standing
}
