//! Why a table or a bye is as it is.

use super::Message;
use crate::tournament::pairing::{ByeReasons, Reasons, SeatReasons};

pub(crate) fn table(reasons: &Reasons, [first, second]: [&str; 2]) -> Vec<Message> {
    let Some(swiss) = reasons.swiss else {
        return vec![Message::new(if reasons.by_hand {
            "paired-by_hand"
        } else {
            "paired-by_berger"
        })];
    };
    let mut sides = [(first, swiss.first), (second, swiss.second)];
    let preference = |(name, seat): (&str, SeatReasons)| match seat.due_to_open {
        Some((opens, strength)) => Message::new(if opens {
            "due-to-open"
        } else {
            "due-not-to-open"
        })
        .text("name", name)
        .text("strength", strength),
        None => Message::new("due-neither").text("name", name),
    };
    let preferences = sides.map(preference);
    sides.sort_by_key(|(_, seat)| seat.score);
    let [(lower, low), (higher, high)] = sides;
    let group = Message::new(if low.score == high.score {
        "paired-in_group"
    } else {
        "paired-by_float"
    });
    let group = group
        .text("higher", higher)
        .text("high", high.score)
        .text("lower", lower)
        .text("low", low.score);
    [group]
        .into_iter()
        .chain(preferences)
        .chain([Message::word("opens", swiss.opener).text("name", first)])
        .collect()
}

pub(crate) fn bye(reasons: Option<ByeReasons>) -> Message {
    let Some(reasons) = reasons else {
        return Message::new("bye-by_hand");
    };
    let message = Message::new("bye-allocated")
        .text("score", reasons.score)
        .number("below", reasons.ranked_below);
    message
        .number("barred", reasons.barred_below)
        .number("others", reasons.ranked_below - reasons.barred_below)
}
