//! A verdict as sentences that an arbiter can read out.

use super::Message;
use crate::rules::{Colour, Explanation, Finding, Outcome, Pattern, Reason, Verdict};

/// A sentence, and how deep in the tree of false threes it stands.
pub(crate) type Sentence = (usize, Message);

/// The articles of the International Rules of Renju that a verdict rests on.
pub(crate) fn articles(explanation: &Explanation) -> Vec<&'static str> {
    let tests_threes = explanation
        .lines
        .iter()
        .any(|line| !line.extensions.is_empty());
    match (explanation.verdict, explanation.colour) {
        (Verdict::Five, _) | (_, Colour::White) => vec!["9.1"],
        _ if tests_threes => vec!["3", "9.2", "9.3"],
        _ => vec!["3", "9.2"],
    }
}

pub(crate) fn sentences(explanation: &Explanation) -> Vec<Sentence> {
    let id = match (explanation.verdict, explanation.colour) {
        (Verdict::Legal, Colour::White) => "white_legal",
        (Verdict::Five, Colour::White) => "white_five",
        (verdict, _) => verdict_word(verdict),
    };
    let mut sentences = vec![(
        0,
        heading("verdict", id, explanation).texts("articles", articles(explanation)),
    )];
    explanation
        .lines
        .iter()
        .for_each(|line| describe(line, explanation.colour, 1, &mut sentences));
    sentences
}

pub(crate) const fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Legal => "legal",
        Verdict::Five => "five",
        Verdict::Forbidden(_) => "forbidden",
    }
}

fn heading(vocabulary: &str, word: &str, explanation: &Explanation) -> Message {
    let fouls = explanation
        .verdict
        .fouls()
        .iter()
        .map(|foul| Message::word("foul", foul));
    Message::word(vocabulary, word)
        .text("point", explanation.point)
        .parts("fouls", fouls)
}

fn describe(line: &Finding, colour: Colour, depth: usize, sentences: &mut Vec<Sentence>) {
    let pattern = match (line.pattern, colour) {
        (Pattern::Overline, Colour::White) => Message::new("pattern-white_overline"),
        (pattern, _) => Message::word("pattern", pattern),
    };
    let stones = line
        .stones
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    let sentence = pattern
        .part("line", Message::word("line", line.direction))
        .text("stones", stones);
    sentences.push((
        depth,
        sentence
            .texts("points", &line.points)
            .number("count", line.points.len()),
    ));
    for extension in &line.extensions {
        let looks_forbidden = extension
            .lines
            .iter()
            .any(|line| line.pattern == Pattern::ThreeWithoutLegalExtension);
        if extension.verdict != Verdict::Legal || looks_forbidden {
            sentences.push((
                depth + 1,
                heading("extension", verdict_word(extension.verdict), extension),
            ));
            // Its own straight four goes without saying, unless it is one of two fours.
            let is_double_four = extension
                .verdict
                .fouls()
                .contains(crate::rules::Foul::DoubleFour);
            let telling = extension
                .lines
                .iter()
                .filter(|line| line.pattern != Pattern::Four || is_double_four);
            telling.for_each(|line| describe(line, colour, depth + 2, sentences));
        }
    }
}

impl From<Outcome> for Message {
    fn from(outcome: Outcome) -> Self {
        let message = Self::word("outcome", outcome.reason)
            .number("move", outcome.deciding_move.unwrap_or_default());
        match (outcome.winner, outcome.reason) {
            (_, Reason::ForbiddenMove) => message.parts(
                "fouls",
                outcome.fouls.iter().map(|foul| Self::word("foul", foul)),
            ),
            (Some(winner), _) => message
                .part("winner", Self::word("colour", winner))
                .part("loser", Self::word("colour", !winner)),
            (None, _) => message,
        }
    }
}
