//! Fingerprints of what a round was paired from.
//!
//! Rounds store them, so the text that is hashed is a stored format and must never change.

use super::{EventState, PairedRound};
use crate::model::{ByeValue, EntryId, Game, RoundId, digest};
use crate::tournament::pairing::Conditions;
use crate::tournament::{ByeKind, Format, GameResult, Points, Scoring};

/// All that must stay the same while a round is worked out, for the result to be used.
#[derive(PartialEq, Eq)]
pub(crate) struct PairingBasis {
    event_version: i32,
    round_versions: Vec<(RoundId, i32)>,
    inputs_hash: String,
    /// A Swiss has its results among its inputs, and a round robin does not depend on them.
    bracket_results_hash: Option<String>,
}

impl EventState {
    pub(crate) fn pairing_basis(&self, round: i32) -> PairingBasis {
        PairingBasis {
            event_version: self.event.version,
            round_versions: self
                .rounds
                .iter()
                .map(|paired| (paired.round.id, paired.round.version))
                .collect(),
            inputs_hash: self.inputs_hash(round),
            bracket_results_hash: self.has_bracket().then(|| self.results_hash(round)),
        }
    }

    /// Changes whenever pairing that round again could give another answer. Moves do not change it.
    pub(crate) fn inputs_hash(&self, round: i32) -> String {
        let order = list(self.roster.entries(), |entry| {
            format!("EntryId({})", entry.id)
        });
        match self.settings().format {
            Format::Swiss => digest(format!("{order} {}", self.spell_swiss_inputs(round))),
            Format::RoundRobin | Format::Knockout | Format::Match => digest(order),
        }
    }

    fn spell_swiss_inputs(&self, round: i32) -> String {
        let worth = self.round_worth();
        let scoring = spell_scoring(worth.scoring);
        let games = worth.games;
        let late_entry_bye = match self.settings().late_entry_bye {
            ByeValue::Zero => "Zero",
            ByeValue::Half => "Half",
            ByeValue::Full => "Full",
        };
        let conditions = spell_conditions(&self.conditions(round));
        let results = self.results_hash(round);
        format!("(({scoring}, {games}), {late_entry_bye}) {conditions} {results}")
    }

    /// Of the results and byes before that round. An unfinished game counts as drawn.
    pub(crate) fn results_hash(&self, round: i32) -> String {
        let mut lines = Vec::new();
        let earlier = self.rounds.iter().filter(|paired| paired.number() < round);
        lines.extend(earlier.flat_map(PairedRound::active_games).map(game_line));
        for (&(entry, number), &kind) in &self.byes {
            if number < round {
                lines.push(bye_line(entry, number, kind));
            }
        }
        lines.sort_unstable();
        digest(lines.join("\n"))
    }

    /// The `results_hash` of each paired round, for which every line is spelled and sorted only once.
    pub(crate) fn results_hashes(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for paired in &self.rounds {
            let games = paired.active_games();
            lines.extend(games.map(|game| (game_line(game), paired.number())));
        }
        for (&(entry, number), &kind) in &self.byes {
            lines.push((bye_line(entry, number, kind), number));
        }
        lines.sort_unstable();

        let mut hashes = Vec::new();
        for paired in &self.rounds {
            let earlier: Vec<&str> = lines
                .iter()
                .filter(|(_, round)| *round < paired.number())
                .map(|(line, _)| line.as_str())
                .collect();
            hashes.push(digest(earlier.join("\n")));
        }
        hashes
    }

    /// Notes that every round was paired on the results as they are. The records must have their stored ids.
    pub(crate) fn take_results_as_paired_on(&mut self) {
        let hashes = self.results_hashes();
        for (paired, hash) in self.rounds.iter_mut().zip(hashes) {
            paired.round.results_hash = hash;
        }
    }
}

fn game_line(game: &Game) -> String {
    let result = game.result().unwrap_or(GameResult::won_by(None));
    format!("{} {} {}", game.id, result.first, result.second)
}

fn bye_line(entry: EntryId, round: i32, kind: ByeKind) -> String {
    format!("{entry} {round} {kind}")
}

fn list<T>(items: &[T], spell: impl Fn(&T) -> String) -> String {
    let items: Vec<String> = items.iter().map(spell).collect();
    format!("[{}]", items.join(", "))
}

fn spell_points(points: &Points) -> String {
    format!("Points({})", points.hundredths())
}

fn spell_scoring(scoring: Scoring) -> String {
    let Scoring {
        win,
        draw,
        loss,
        pairing_bye,
    } = scoring;
    let [win, draw, loss] = [&win, &draw, &loss].map(spell_points);
    let pairing_bye = match pairing_bye {
        Some(points) => format!("Some({})", spell_points(&points)),
        None => "None".to_owned(),
    };
    format!("Scoring {{ win: {win}, draw: {draw}, loss: {loss}, pairing_bye: {pairing_bye} }}")
}

fn spell_conditions(conditions: &Conditions) -> String {
    let Conditions {
        total_rounds,
        top_seed_opens,
        present,
        bonuses,
        kept_apart,
    } = conditions;
    let present = list(present, usize::to_string);
    let bonuses = list(bonuses, |of_round| list(of_round, spell_points));
    let kept_apart = list(kept_apart, |group| list(group, usize::to_string));
    format!(
        "Conditions {{ total_rounds: {total_rounds}, top_seed_opens: {top_seed_opens}, \
         present: {present}, bonuses: {bonuses}, kept_apart: {kept_apart} }}"
    )
}
