//! This season's groups, and who of them plays where in the next.

use std::collections::HashSet;
use std::sync::Arc;

use super::{NewSeason, SeasonGroup, SeasonPlace};
use crate::event::EventState;
use crate::model::{Code, EntryId, EntryStatus, EventId, Faults, Message, Result, SeriesId, fault};
use crate::service::core::{Context, Power};
use crate::service::series::MOST_EVENTS;
use crate::store::Conn;
use crate::tournament::Points;
use crate::tournament::promotion::{self, Finisher, League, Tie};

/// This season's groups, with their levels.
pub(super) struct Groups(pub Vec<(usize, Arc<EventState>)>);

impl Groups {
    pub(super) fn load(
        cx: &Context<'_>,
        conn: &mut Conn,
        series: SeriesId,
        leagues: &[Vec<EventId>],
    ) -> Result<Self> {
        let ids: Vec<&EventId> = leagues.iter().flatten().collect();
        let mut faults = Faults::default();
        faults.at_most("leagues", ids.len(), MOST_EVENTS);
        faults.require(
            !leagues.is_empty() && !leagues.iter().any(Vec::is_empty),
            "leagues",
            "required",
        );
        faults.require(
            ids.iter().collect::<HashSet<_>>().len() == ids.len(),
            "leagues",
            "repeated",
        );
        faults.finish()?;

        let mut groups = Vec::new();
        for (league, level) in leagues.iter().zip(1..) {
            for id in league {
                let event = cx.access(conn, *id, Power::Read)?.event;
                if event.series_id != Some(series) {
                    return Err(fault("leagues", "not_in_series"));
                }
                if !event.is_finished() {
                    let cause = Message::new("league-unfinished").text("name", &event.name);
                    return Err(Code::EventNotFinished.saying(cause));
                }
                groups.push((level, cx.state_of(conn, &event)?));
            }
        }
        Ok(Self(groups))
    }

    pub(super) fn holding(&self, entry: EntryId) -> Result<&(usize, Arc<EventState>)> {
        let found = self
            .0
            .iter()
            .find(|(_, state)| state.roster.contains(entry));
        found.ok_or_else(|| fault("declined_entry_ids", "no_such_entry"))
    }

    fn name_of(&self, entry: EntryId) -> Result<String> {
        Ok(self.holding(entry)?.1.roster.name(entry))
    }

    pub(super) fn plan(&self, request: &NewSeason) -> Result<Vec<SeasonGroup>> {
        for entry in &request.declined_entry_ids {
            self.holding(*entry)?;
        }
        let mut leagues: Vec<League<EntryId>> = Vec::new();
        for league in self.0.chunk_by(|one, other| one.0 == other.0) {
            let groups = league
                .iter()
                .map(|(_, state)| finishers(state, &request.declined_entry_ids));
            leagues.push(groups.collect());
        }
        let filled = match promotion::next_season(&leagues, request.relegated.min(1000)) {
            Ok(filled) => filled,
            Err(Tie(one, other)) => {
                let names = [self.name_of(one.id)?, self.name_of(other.id)?];
                return Err(Code::TieForPlace
                    .with(|message| message.number("rank", one.rank).texts("names", names)));
            }
        };

        let tied = promotion::parted_across_groups(&leagues, &filled);
        let mut groups = Vec::new();
        for ((level, old), members) in self.0.iter().zip(filled.into_iter().flatten()) {
            let place = |entry_id| {
                Ok(SeasonPlace {
                    entry_id,
                    name: self.name_of(entry_id)?,
                    from_level: self.holding(entry_id)?.0,
                    is_tied: tied.contains(&entry_id),
                })
            };
            groups.push(SeasonGroup {
                level: *level,
                from_event_id: old.event.id,
                event_id: None,
                places: members.into_iter().map(place).collect::<Result<_>>()?,
            });
        }
        Ok(groups)
    }
}

/// Whoever was struck out of the standings comes last.
fn finishers(state: &EventState, declined: &[EntryId]) -> Vec<Finisher<EntryId>> {
    let entries = state.roster.entries();
    let ranked = state.placings().rows.into_iter().map(|row| {
        let entry = &entries[row.entrant];
        Finisher {
            id: entry.id,
            rank: row.rank,
            points: row.points,
            plays_on: entry.status == EntryStatus::Active && !declined.contains(&entry.id),
        }
    });
    let mut finishers: Vec<_> = ranked.collect();
    for entry in entries {
        if finishers.iter().all(|finisher| finisher.id != entry.id) {
            finishers.push(Finisher {
                id: entry.id,
                rank: entries.len(),
                points: Points::ZERO,
                plays_on: false,
            });
        }
    }
    finishers
}
