use super::Message;
use crate::rules::{Colour, Next, OpeningRule, Step};

/// The rule's steps in words, from the definition that enforces them.
pub(crate) fn steps(rule: OpeningRule) -> Vec<Message> {
    let mut stones = 0;
    let mut sentences = Vec::new();
    for step in rule.steps() {
        let say = |word| {
            Message::word("step", word)
                .part("who", Message::word("colour", step.actor()))
                .number("stone", stones + 1)
        };
        sentences.push(match step {
            Step::Stone(_, zone) => say("stone").number("side", zone.map_or(0, |zone| zone.side())),
            Step::MaySwap(_) => say("swap"),
            Step::MaySwapOrExtend(_) => say("swap_or_extend"),
            Step::Declare(_, most) => say("declare").number("most", most),
            Step::Offer(count) => say("offer").number("count", count.unwrap_or(0)),
            Step::StoneOrOffer(zone, count) => say("stone_or_offer")
                .number("side", zone.side())
                .number("count", count),
            Step::Pick => say("pick"),
            Step::Strike(by) => say(if by == Colour::Black {
                "first_strike"
            } else {
                "second_strike"
            })
            .texts("rules", rule.candidates()),
        });
        stones += usize::from(matches!(step, Step::Stone(..)));
        match step {
            Step::Offer(_) => sentences.push(Message::new("step-pick")),
            Step::Stone(..) if stones == 3 && !rule.barred_openings().is_empty() => {
                sentences
                    .push(Message::new("step-barred").texts("openings", rule.barred_openings()));
            }
            _ => {}
        }
    }
    sentences
}

impl From<&Next> for Message {
    fn from(next: &Next) -> Self {
        let expects = next.expects.iter().map(|kind| Self::word("due", kind));
        Self::new("next")
            .part("colour", Self::word("colour", next.colour))
            .part("seat", Self::word("seat", next.seat))
            .parts("expects", expects)
    }
}
