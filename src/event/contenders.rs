//! Where each entry of an earlier stage stands with this event, and who is next in line.
//!
//! Nothing records that someone declined. It shows in that others have qualified from further down.

use super::{EventState, Qualification, Seeding};
use crate::model::{EntryId, EntryStatus, Error, Result};
use crate::tournament::Points;

/// A row of the earlier stage's standings.
#[derive(Clone, Copy)]
pub(crate) struct Contender {
    /// In the earlier stage.
    pub entry: EntryId,
    pub rank: usize,
    pub points: Points,
    pub prospect: Prospect,
    /// Whether filling the event from that stage could give them a place.
    pub can_qualify: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Prospect {
    Qualified,
    PassedOver,
    /// Free to take a place.
    InLine,
    /// Seeded, or qualified from elsewhere.
    EnteredOtherwise,
    /// Withdrew from the earlier stage, or was disqualified there.
    Left,
}

/// Who takes the place of a qualifier who declines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Successor {
    Next(EntryId),
    /// Several share that rank, and a play-off must order them first.
    Tied {
        rank: usize,
    },
    Nobody,
}

impl Successor {
    pub(crate) fn among(contenders: &[Contender]) -> Self {
        let mut in_line = contenders
            .iter()
            .filter(|contender| contender.prospect == Prospect::InLine);
        match (in_line.next(), in_line.next()) {
            (Some(next), Some(after)) if next.rank == after.rank => Self::Tied { rank: next.rank },
            (Some(next), _) => Self::Next(next.entry),
            (None, _) => Self::Nobody,
        }
    }
}

impl EventState {
    /// Best first.
    pub(crate) fn contenders(&self, source: &Self) -> Vec<Contender> {
        let mut contenders = Vec::new();
        for row in source.placings().rows {
            let entry = &source.roster.entries()[row.entrant];
            let prospect = match source.roster.counterpart(entry.id, &self.roster) {
                Some(here) if self.came_from(here, source) => Prospect::Qualified,
                Some(_) => Prospect::EnteredOtherwise,
                None if entry.status == EntryStatus::Active => Prospect::InLine,
                None => Prospect::Left,
            };
            contenders.push(Contender {
                entry: entry.id,
                rank: row.rank,
                points: row.points,
                prospect,
                can_qualify: entry.status == EntryStatus::Active
                    && prospect != Prospect::EnteredOtherwise,
            });
        }

        // After a correction, someone may stand above a qualifier without ever having been asked.
        if !self.has_outdated_qualifiers(source) {
            mark_passed_over(&mut contenders);
        }
        contenders
    }

    /// The qualification as it stands, with one more of `source` declining. The next in line takes
    /// their place, if there is anyone.
    pub(crate) fn qualification_without(
        &self,
        source: &Self,
        declining: EntryId,
    ) -> Result<Qualification> {
        let contenders = self.contenders(source);
        let those = |prospect: Prospect| -> Vec<EntryId> {
            let all = contenders.iter();
            all.filter(|contender| contender.prospect == prospect)
                .map(|contender| contender.entry)
                .collect()
        };
        let qualified = those(Prospect::Qualified);
        if !qualified.contains(&declining) {
            return Err(Error::not_found("entry", declining));
        }

        let mut declined_entry_ids = those(Prospect::PassedOver);
        declined_entry_ids.push(declining);
        Ok(Qualification {
            from_event_id: source.event.id,
            places: match Successor::among(&contenders) {
                Successor::Next(_) | Successor::Tied { .. } => qualified.len(),
                Successor::Nobody => qualified.len() - 1,
            },
            declined_entry_ids,
            seeding: self.seeding_of_qualifiers(),
        })
    }

    /// By place if any of them is, so that filling the event again does likewise.
    pub(crate) fn seeding_of_qualifiers(&self) -> Seeding {
        if self.is_seeded_by_place() {
            Seeding::Place
        } else {
            Seeding::Rating
        }
    }
}

fn mark_passed_over(contenders: &mut [Contender]) {
    let last_qualifier = contenders
        .iter()
        .rfind(|contender| contender.prospect == Prospect::Qualified);
    let Some(last_rank) = last_qualifier.map(|contender| contender.rank) else {
        return;
    };
    for contender in contenders {
        if contender.prospect == Prospect::InLine && contender.rank <= last_rank {
            contender.prospect = Prospect::PassedOver;
        }
    }
}
