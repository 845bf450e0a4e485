//! Tells what happened to rounds and line-ups.

use super::{Telling, Told, compare};
use crate::model::log_details::{LoggedEntry, LoggedGames, LoggedRound};
use crate::model::{Member, Message};
use crate::render::actions::count_moves;
use crate::render::narrator::{Difference, capitalized};

impl Telling<'_> {
    /// Also tells the warnings that were overridden.
    pub(super) fn about_round(self, sentence: Message) -> Told {
        let round = match self.logged.round_number {
            Some(number) => Message::new("log-round").number("round", number),
            None => Message::new("log-a-round"),
        };
        let overridden = self.after::<LoggedRound>().overridden;
        let despite = (!overridden.is_empty()).then(|| {
            let warnings = overridden
                .iter()
                .map(|code| Message::term("log-despite", code));
            self.narrator
                .say(&Message::new("log-despite").parts("warnings", warnings))
        });
        Told::from(sentence.part("round", round)).remarking(despite)
    }

    /// The tables and byes that are new, different or gone.
    pub(super) fn changed_tables(self) -> Vec<Difference> {
        let old = self.seating(&self.before());
        let new = self.seating(&self.after());
        let gone: Vec<Difference> = old
            .iter()
            .filter(|line| new.iter().all(|other| other.label != line.label))
            .map(|line| Difference {
                label: line.label.clone(),
                before: Some(line.after.clone()),
                after: self.narrator.word("log-nobody"),
            })
            .collect();
        let mut differences = compare(&old, new);
        differences.extend(gone);
        differences
    }

    fn seating(self, round: &LoggedRound) -> Vec<Difference> {
        let narrator = self.narrator;
        let mut lines = Vec::new();
        for table in &round.tables {
            // Whoever sits alone has the bye, and is listed among the byes.
            if let (Some(number), Some(_), Some(_)) = (table.table, table.first, table.second) {
                let first = narrator.entry(table.first);
                let second = narrator.entry(table.second);
                lines.push(Difference {
                    label: narrator.say(&Message::new("log-table").number("table", number)),
                    before: None,
                    after: format!("{first} – {second}"),
                });
            }
        }
        if !round.byes.is_empty() {
            let names = round.byes.iter().map(|bye| narrator.entry(bye.entry_id));
            lines.push(self.fact("log-without-a-game", narrator.join(names)));
        }
        lines
    }

    pub(super) fn round_unpaired(self, sentence: Message) -> Told {
        let narrator = self.narrator;
        let lost = self.before::<LoggedGames>().results;
        let games = lost.iter().map(|listed| {
            let moves = count_moves(listed.game.actions.as_deref().unwrap_or_default());
            let held = Message::new("log-game-held")
                .text(
                    "result",
                    narrator.result(listed.game_id, listed.game.result),
                )
                .number("count", moves);
            Difference {
                label: capitalized(&narrator.game(listed.game_id)),
                before: Some(narrator.say(&held)),
                after: narrator.word("told-status-annulled"),
            }
        });
        self.about_round(sentence).showing(games)
    }

    /// A line-up that was still hidden is logged without its players.
    pub(super) fn lineup_handed_in(self, sentence: Message) -> Told {
        let members = self.after::<LoggedEntry>().member_ids;
        let roster = &self.narrator.state.roster;
        let names = members
            .iter()
            .filter_map(|id| roster.member(*id))
            .map(Member::name);
        let names = self.narrator.join(names);
        let players = (!names.is_empty()).then(|| self.fact("players", names));
        self.about_round(self.naming_entry(sentence))
            .showing(players)
    }

    pub(super) fn lineups_revealed(self, sentence: Message) -> Told {
        let is_automatic = self.logged.user_id.is_none() && self.logged.label.is_none();
        if is_automatic {
            return self.about_round(Message::new("log-lineups-fell-due"));
        }
        self.about_round(sentence)
    }
}
