//! A verdict as sentences that an arbiter can read out.

use crate::model::Message;
use crate::rules::{Colour, Explanation, Finding, Foul, Fouls, Outcome, Pattern, Reason, Verdict};

/// How deep in the tree of false threes a sentence stands, and the sentence.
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

/// The verdict, and then each pattern that bears on it.
pub(crate) fn sentences(explanation: &Explanation) -> Vec<Sentence> {
    let id = match (explanation.verdict, explanation.colour) {
        (Verdict::Legal, Colour::White) => "white_legal",
        (Verdict::Five, Colour::White) => "white_five",
        (verdict, _) => verdict_word(verdict),
    };
    let verdict = heading("verdict", id, explanation).texts("articles", articles(explanation));

    let mut sentences = vec![(0, verdict)];
    for line in &explanation.lines {
        describe_line(line, explanation.colour, 1, &mut sentences);
    }
    sentences
}

pub(crate) const fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Legal => "legal",
        Verdict::Five => "five",
        Verdict::Forbidden(_) => "forbidden",
    }
}

/// The sentence that names a stone's point and its fouls.
fn heading(vocabulary: &str, word: &str, explanation: &Explanation) -> Message {
    Message::term(vocabulary, word)
        .text("point", explanation.point)
        .parts("fouls", foul_names(explanation.verdict.fouls()))
}

fn foul_names(fouls: Fouls) -> impl Iterator<Item = Message> {
    fouls.iter().map(|foul| Message::term("foul", foul))
}

fn describe_line(line: &Finding, colour: Colour, depth: usize, sentences: &mut Vec<Sentence>) {
    let pattern = match (line.pattern, colour) {
        (Pattern::Overline, Colour::White) => Message::new("pattern-white_overline"),
        (pattern, _) => Message::term("pattern", pattern),
    };
    let stones: Vec<String> = line.stones.iter().map(ToString::to_string).collect();
    let sentence = pattern
        .part("line", Message::term("line", line.direction))
        .text("stones", stones.join(" "))
        .texts("points", &line.points)
        .number("count", line.points.len());
    sentences.push((depth, sentence));

    for extension in &line.extensions {
        if needs_telling(extension) {
            describe_extension(extension, depth + 1, sentences);
        }
    }
}

/// A legal extension of a three goes without saying, unless a false three makes it look forbidden.
fn needs_telling(extension: &Explanation) -> bool {
    let has_false_three = extension
        .lines
        .iter()
        .any(|line| line.pattern == Pattern::ThreeWithoutLegalExtension);
    extension.verdict != Verdict::Legal || has_false_three
}

fn describe_extension(extension: &Explanation, depth: usize, sentences: &mut Vec<Sentence>) {
    let verdict = heading("extension", verdict_word(extension.verdict), extension);
    sentences.push((depth, verdict));

    // The straight four that it makes goes without saying, unless it is one of two fours.
    let is_double_four = extension.verdict.fouls().contains(Foul::DoubleFour);
    for line in &extension.lines {
        if line.pattern != Pattern::Four || is_double_four {
            describe_line(line, extension.colour, depth + 1, sentences);
        }
    }
}

impl From<Outcome> for Message {
    fn from(outcome: Outcome) -> Self {
        let message = Self::term("outcome", outcome.reason)
            .number("move", outcome.deciding_move.unwrap_or_default());
        if outcome.reason == Reason::ForbiddenMove {
            return message.parts("fouls", foul_names(outcome.fouls));
        }
        let Some(winner) = outcome.winner else {
            return message;
        };
        message
            .part("winner", Self::term("colour", winner))
            .part("loser", Self::term("colour", !winner))
    }
}
