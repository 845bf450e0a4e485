//! Decides on each row with the rest of its file in view, so that nobody is taken twice, and so that
//! the cure that a refusal names will work.

use std::collections::HashMap;

use super::choices::Choice;
use super::lookup::{Finding, resemble};
use super::{Namesakes, Verdict};
use crate::model::names::ByName;
use crate::model::{Message, Player, PlayerId};
use crate::service::players::namesakes::{Identity, describe};

/// How many candidates a refusal names.
const MOST_NAMED: usize = 10;

/// A row that describes a player.
pub(super) struct Listed {
    pub row: usize,
    pub person: Identity,
    pub choice: Option<Choice>,
    /// An earlier row with one of the same ids.
    pub shares_id_with: Option<usize>,
    /// Two such rows were two players in the register that they were exported from.
    pub has_uid: bool,
}

pub(super) struct Verdicts<'a> {
    namesakes: Namesakes,
    /// The row that stands for each registered player, or that has been advised to.
    claims: HashMap<PlayerId, usize>,
    newcomers: Vec<&'a Listed>,
    newcomers_by_name: ByName<usize>,
}

impl<'a> Verdicts<'a> {
    /// Gives a verdict for each row and its finding.
    pub(super) fn on(
        rows: &'a [Listed],
        findings: &[Finding<'_>],
        namesakes: Namesakes,
    ) -> Vec<Verdict> {
        let mut verdicts = Self {
            namesakes,
            claims: HashMap::new(),
            newcomers: Vec::new(),
            newcomers_by_name: ByName::default(),
        };
        for (listed, finding) in rows.iter().zip(findings) {
            if let Finding::Player(player) = finding {
                verdicts.claims.entry(player.id).or_insert(listed.row);
            }
        }
        rows.iter()
            .zip(findings)
            .map(|(listed, finding)| verdicts.decide(listed, finding))
            .collect()
    }

    fn decide(&mut self, listed: &'a Listed, finding: &Finding<'_>) -> Verdict {
        if let Some(earlier) = listed.shares_id_with {
            return self.repetition("row-repeated_id", listed.row, earlier);
        }
        match finding {
            Finding::Nobody => self.admit_newcomer(listed),
            Finding::Player(player) => match self.claims.get(&player.id) {
                Some(&earlier) if earlier != listed.row => {
                    self.repetition("row-repeated", listed.row, earlier)
                }
                _ => Verdict::Match(Box::new(Player::clone(player))),
            },
            Finding::Candidates(candidates) => self.ask_who(listed.row, candidates),
            Finding::IdHeldBy(holder) => self.question_id(listed, holder),
        }
    }

    fn admit_newcomer(&mut self, listed: &'a Listed) -> Verdict {
        if self.namesakes == Namesakes::AreDistinct {
            return Verdict::Create;
        }
        let person = &listed.person;
        let first_alike = self
            .newcomers_by_name
            .near(&person.names)
            .into_iter()
            .map(|index| self.newcomers[index])
            .filter(|earlier| !(earlier.has_uid && listed.has_uid))
            .find(|earlier| person.likeness(&earlier.person).is_some());
        self.newcomers_by_name
            .add(&person.names, self.newcomers.len());
        self.newcomers.push(listed);

        match first_alike {
            Some(earlier) if listed.choice.is_none() => {
                self.repetition("row-repeated", listed.row, earlier.row)
            }
            _ => Verdict::Create,
        }
    }

    fn ask_who(&mut self, row: usize, candidates: &[&Player]) -> Verdict {
        let free = candidates
            .iter()
            .find(|player| !self.claims.contains_key(&player.id));
        let cause = match free {
            Some(player) => self.advise("row-ambiguous_player", row, player),
            None => Message::new("row-namesakes_taken").number("row", row),
        };
        let named = candidates.iter().take(MOST_NAMED);
        Verdict::Refuse {
            code: "ambiguous_player",
            cause: cause.texts("players", named.clone().map(|player| describe(player))),
            candidates: named.map(|player| Player::clone(player)).collect(),
        }
    }

    fn question_id(&mut self, listed: &'a Listed, holder: &Player) -> Verdict {
        let is_claimed = self.claims.contains_key(&holder.id);
        // A holder of the same name is rather what an earlier import has made of this very row.
        let is_someone_else = is_claimed || !resemble(&listed.person.details, holder);
        if listed.choice == Some(Choice::New) && is_someone_else {
            return self.admit_newcomer(listed);
        }

        let cause = if is_claimed {
            Message::new("row-id_taken").number("row", listed.row)
        } else {
            self.advise("row-id_of_another", listed.row, holder)
        };
        Verdict::Refuse {
            code: "id_of_another",
            cause: cause.texts("players", [describe(holder)]),
            candidates: vec![holder.clone()],
        }
    }

    /// A message that advises taking the row for that player, which no other row is then advised to.
    fn advise(&mut self, message: &'static str, row: usize, player: &Player) -> Message {
        self.claims.insert(player.id, row);
        Message::new(message)
            .number("row", row)
            .text("id", player.id)
    }

    fn repetition(&self, message: &'static str, row: usize, earlier: usize) -> Verdict {
        let cure = match self.namesakes {
            Namesakes::MayBeOne => "row-skip_or_new",
            Namesakes::AreDistinct => "row-new",
        };
        Verdict::Refuse {
            code: "repeated",
            cause: Message::new(message)
                .number("row", row)
                .number("earlier", earlier)
                .part("cure", Message::new(cure).number("row", row)),
            candidates: Vec::new(),
        }
    }
}
