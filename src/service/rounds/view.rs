use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::service::entries::EntryName;
use crate::service::games::GameSummary;
use crate::service::sheet::{PairedRound, Sheet, Table};
use crate::store::rounds::RoundStatus;
use crate::store::{EventId, PairingId};
use crate::tournament::{ByeKind, Points, Turn};

#[derive(Serialize, ToSchema)]
#[schema(as = Round)]
pub(crate) struct RoundView {
    pub event_id: EventId,
    /// The event's revision when this was read.
    pub revision: i64,
    pub number: i32,
    pub version: i32,
    pub status: RoundStatus,
    pub starts_at: Option<DateTime<Utc>>,
    pub ends_at: Option<DateTime<Utc>>,
    pub pairings: Vec<PairingView>,
    /// Every entry that has no table.
    pub byes: Vec<ByeView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Pairing)]
pub(crate) struct PairingView {
    pub id: PairingId,
    pub table: i32,
    /// Who opens the first game.
    pub first: Option<EntryName>,
    pub second: Option<EntryName>,
    pub games: Vec<GameSummary>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Bye)]
pub(crate) struct ByeView {
    #[serde(flatten)]
    pub entry: EntryName,
    pub kind: ByeKind,
    pub points: Points,
}

impl Sheet {
    pub(in crate::service) fn round_view(&self, paired: &PairedRound) -> RoundView {
        let (round, time, settings) = (&paired.round, self.time(paired.round.number), &self.event.settings);
        let byes = self.roster.entries.iter().zip(self.turns(paired)).filter_map(|(entry, turn)| {
            let Turn::Bye(kind) = turn else { return None };
            let points = settings.scoring.for_bye(kind) * settings.games_per_pairing.into();
            Some(ByeView { entry: self.roster.entry_name(entry.id), kind, points })
        });
        RoundView {
            event_id: self.event.id,
            revision: self.event.revision,
            number: round.number,
            version: round.version,
            status: round.status,
            starts_at: time.starts_at.map(|time| time.and_utc()),
            ends_at: time.ends_at.map(|time| time.and_utc()),
            pairings: paired.tables.iter().map(|table| self.pairing_view(round.number, table)).collect(),
            byes: byes.collect(),
        }
    }

    fn pairing_view(&self, round: i32, Table { pairing, games }: &Table) -> PairingView {
        PairingView {
            id: pairing.id,
            table: pairing.table_number,
            first: pairing.first_entry_id.map(|entry| self.roster.entry_name(entry)),
            second: pairing.second_entry_id.map(|entry| self.roster.entry_name(entry)),
            games: games.iter().map(|game| self.game_summary(round, pairing, game)).collect(),
        }
    }
}
