//! Tells what happened in cases.

use super::games::aspect;
use super::{Telling, Told};
use crate::model::log_details::{LoggedCase, LoggedGames, read_details};
use crate::model::{Decision, DisputeStatus, LogEntry, Message};
use crate::render::narrator::{Difference, Narrator};

impl Telling<'_> {
    pub(super) fn about_case(self, sentence: Message) -> Told {
        let narrator = self.narrator;
        let case: LoggedCase = self.after();
        let subject = match (self.logged.game_id, case.pairing_id) {
            (Some(game), _) => Message::new("log-case-at").text("game", narrator.game(Some(game))),
            (None, Some(table)) => Message::new("log-case-at").text("game", narrator.table(table)),
            (None, None) if case.entry_ids.is_empty() => Message::new("log-a-case"),
            (None, None) => {
                Message::new("log-case-concerning").text("names", narrator.entries(&case.entry_ids))
            }
        };
        sentence.part("case", subject).into()
    }

    pub(super) fn case_withdrawn(self, sentence: Message) -> Told {
        self.about_case(match self.after::<LoggedCase>().status {
            Some(DisputeStatus::Withdrawn) => Message::new("log-claim-withdrawn"),
            Some(DisputeStatus::Final) => Message::new("log-appeal-withdrawn"),
            _ => sentence,
        })
    }

    pub(super) fn case_ruled(self, sentence: Message) -> Told {
        let narrator = self.narrator;
        let case: LoggedCase = self.after();
        let sentence = match case.decision {
            Some(Decision::Uphold) => Message::new("log-ruling-upheld"),
            Some(Decision::Overturn) => Message::new("log-ruling-overturned"),
            None if case.remedies == Some(Vec::new()) => Message::new("log-claim-dismissed"),
            None => sentence,
        };

        let new = self.after::<LoggedGames>().results;
        let subject = self.logged.game_id;
        // A take-back keeps the start of the record, so what it kept is what the record then holds.
        let record = new.iter().find_map(|listed| listed.game.actions.as_deref());
        let orders = case
            .remedies
            .iter()
            .flatten()
            .map(|remedy| narrator.order(*remedy, subject, record.unwrap_or_default()));
        let level = case
            .level
            .map(|level| self.fact("log-decided-by", narrator.term("told-level", level)));
        self.about_case(sentence)
            .remarking(orders)
            .showing(level)
            .showing(effects_of_ruling(narrator, self.logged))
    }
}

/// What a logged ruling did to games, both by its own remedies and by undoing earlier ones.
pub(crate) fn effects_of_ruling(narrator: Narrator<'_>, logged: &LogEntry) -> Vec<Difference> {
    let old = read_details::<LoggedGames>(&logged.old_value).results;
    let new = read_details::<LoggedGames>(&logged.new_value).results;
    let effects = old.iter().zip(&new).flat_map(|(old, new)| {
        let before = aspect(&old.game, old.status);
        let after = aspect(&new.game, new.status);
        narrator.game_differences(new.game_id, logged.game_id, &before, &after)
    });
    effects.collect()
}
