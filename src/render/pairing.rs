//! Why a table or a bye is as it is.

use crate::model::Message;
use crate::tournament::pairing::{ByeReasons, Reasons, SeatReasons};

/// One of a table's two players.
#[derive(Clone, Copy)]
struct Side<'a> {
    name: &'a str,
    reasons: SeatReasons,
}

/// Why these two meet, and why the first of them opens.
pub(crate) fn table(reasons: &Reasons, [first, second]: [&str; 2]) -> Vec<Message> {
    let Some(swiss) = reasons.swiss else {
        let id = if reasons.by_hand {
            "paired-by_hand"
        } else {
            "paired-by_berger"
        };
        return vec![Message::new(id)];
    };
    let first = Side {
        name: first,
        reasons: swiss.first,
    };
    let second = Side {
        name: second,
        reasons: swiss.second,
    };
    let score_groups = if first.reasons.score > second.reasons.score {
        score_groups(first, second)
    } else {
        score_groups(second, first)
    };
    vec![
        score_groups,
        preference(first),
        preference(second),
        Message::term("opens", swiss.opener).text("name", first.name),
    ]
}

/// Whether the two are of one score group, or one of them floated.
fn score_groups(higher: Side<'_>, lower: Side<'_>) -> Message {
    let id = if higher.reasons.score == lower.reasons.score {
        "paired-in_group"
    } else {
        "paired-by_float"
    };
    Message::new(id)
        .text("higher", higher.name)
        .text("high", higher.reasons.score)
        .text("lower", lower.name)
        .text("low", lower.reasons.score)
}

/// Which seat the player was due, and how strongly.
fn preference(side: Side<'_>) -> Message {
    let Some((is_due_to_open, strength)) = side.reasons.due_to_open else {
        return Message::new("due-neither").text("name", side.name);
    };
    let id = if is_due_to_open {
        "due-to-open"
    } else {
        "due-not-to-open"
    };
    Message::new(id)
        .text("name", side.name)
        .text("strength", strength)
}

/// Why the bye went to its holder. One that was given by hand has no reasons.
pub(crate) fn bye(reasons: Option<ByeReasons>) -> Message {
    let Some(reasons) = reasons else {
        return Message::new("bye-by_hand");
    };
    Message::new("bye-allocated")
        .text("score", reasons.score)
        .number("below", reasons.ranked_below)
        .number("barred", reasons.barred_below)
        .number("others", reasons.ranked_below - reasons.barred_below)
}
