//! Notices when a file lists someone twice.

use std::collections::HashMap;

use super::likeness::{differ, name};
use super::{Namesakes, Verdict};
use crate::model::{Message, PlayerId, fold};
use crate::service::players::PlayerDetails;

/// The row in which each person came first.
#[derive(Default)]
pub(super) struct EarlierRows {
    players: HashMap<PlayerId, usize>,
    external_ids: HashMap<String, usize>,
    /// By their folded name.
    newcomers: HashMap<String, Vec<Newcomer>>,
}

struct Newcomer {
    row: usize,
    details: PlayerDetails,
}

impl EarlierRows {
    /// Remembers the row. Its verdict stands unless it repeats an earlier one.
    pub(super) fn admit(
        &mut self,
        row: usize,
        details: &PlayerDetails,
        namesakes: Namesakes,
        verdict: Verdict,
    ) -> Verdict {
        let first_with_id = match &details.external_id {
            Some(id) => *self.external_ids.entry(id.clone()).or_insert(row),
            None => row,
        };
        let first_with_person = match &verdict {
            Verdict::Refuse { .. } => return verdict,
            Verdict::Match(player) => *self.players.entry(player.id).or_insert(row),
            Verdict::Create => self.first_with_newcomer(row, details, namesakes),
        };

        if first_with_id != row {
            return repetition(row, first_with_id);
        }
        if first_with_person != row {
            return repetition(row, first_with_person);
        }
        verdict
    }

    fn first_with_newcomer(
        &mut self,
        row: usize,
        details: &PlayerDetails,
        namesakes: Namesakes,
    ) -> usize {
        let of_that_name = self.newcomers.entry(fold(&name(details))).or_default();
        of_that_name.push(Newcomer {
            row,
            details: details.clone(),
        });
        if namesakes == Namesakes::AreDistinct {
            return row;
        }
        let first_alike = of_that_name
            .iter()
            .find(|other| !differ(details, &other.details));
        first_alike.map_or(row, |other| other.row)
    }
}

fn repetition(row: usize, earlier: usize) -> Verdict {
    Verdict::Refuse {
        code: "repeated",
        cause: Message::new("row-repeated")
            .number("row", row)
            .number("earlier", earlier),
    }
}
