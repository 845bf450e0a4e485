//! The actions of a record in words, with moves numbered as the board numbers them.

use super::Language;
use crate::model::Message;
use crate::rules::{Action, Colour};

/// `name_of` says who holds a colour.
pub(crate) fn describe(
    action: Action,
    language: Language,
    name_of: impl Fn(Colour) -> String,
) -> String {
    let done_by = |id, colour| Message::new(id).text("who", name_of(colour));
    let message = match action {
        Action::Stone(point) | Action::Pick(point) => return point.to_string(),
        Action::Declare(count) => Message::new("act-declare").number("count", count),
        Action::Offer(points) => Message::new("act-offer").texts("points", points),
        Action::Strike(rule) => Message::new("act-strike").text("rule", language.rule_name(rule)),
        Action::Resign(colour) => done_by("act-resign", colour),
        Action::Flag(colour) => done_by("act-flag", colour),
        Action::Claim(colour) => done_by("act-claim", colour),
        Action::FlagBoth => Message::new("act-flag_both"),
        Action::Pass | Action::Swap | Action::Stay | Action::Extend | Action::Draw => {
            Message::term("act", action)
        }
    };
    language.say(&message)
}

/// How many of these stored actions are moves. Swaps, offers and endings have no number.
pub(crate) fn count_moves(actions: &[impl AsRef<str>]) -> usize {
    let is_move = |text: &str| text.parse::<Action>().is_ok_and(|action| action.is_move());
    actions
        .iter()
        .filter(|action| is_move(action.as_ref()))
        .count()
}

/// Stored actions on one line, such as `4. g9, Swap, 5. i7`. The moves are numbered if it is known how
/// many came before. An action that this engine does not know is left out.
pub(crate) fn list(
    actions: &[impl AsRef<str>],
    moves_before: Option<usize>,
    language: Language,
) -> String {
    let mut number = moves_before;
    let mut words = Vec::new();
    for stored in actions {
        let Ok(action) = stored.as_ref().parse() else {
            continue;
        };
        let text = describe(action, language, |colour| {
            language.say(&Message::term("colour", colour))
        });
        match &mut number {
            Some(number) if count_moves(&[stored]) == 1 => {
                *number += 1;
                words.push(format!("{number}.\u{a0}{text}"));
            }
            _ => words.push(text),
        }
    }
    words.join(&language.say(&Message::new("list-separator")))
}
