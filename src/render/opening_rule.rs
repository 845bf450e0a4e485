//! An opening rule's name, its steps, and the step that is due, as sentences.

use crate::model::Message;
use crate::rules::{Colour, Family, Next, OpeningRule, Step};

/// What players call the rule, such as Soosõrv-8.
pub(crate) fn name(rule: OpeningRule) -> Message {
    let Some(family) = rule.family() else {
        return Message::new("rule-rejection").parts("rules", rule.candidates().map(name));
    };
    let family_name = Message::new(match family {
        Family::Free => "rule-free",
        Family::Rif => "rule-rif",
        Family::Swap => "rule-swap",
        Family::Yamaguchi => "rule-yamaguchi",
        Family::Soosorv(_) => "rule-soosorv",
        Family::Tarannikov => "rule-tarannikov",
        Family::Taraguchi(_) => "rule-taraguchi",
        Family::Sakata => "rule-sakata",
        Family::SuperSakata => "rule-super_sakata",
    });
    match family.number() {
        Some(offers) => Message::new("rule-with-offers")
            .part("rule", family_name)
            .number("offers", offers),
        None => family_name,
    }
}

/// The rule's steps in words, from the definition that enforces them.
pub(crate) fn steps(rule: OpeningRule) -> Vec<Message> {
    worded_steps(rule)
        .into_iter()
        .map(|(_, sentence)| sentence)
        .collect()
}

/// Each sentence with its step. One that only limits the step before has none.
pub(super) fn worded_steps(rule: OpeningRule) -> Vec<(Option<Step>, Message)> {
    let barred = rule.barred_openings();
    let mut stones_placed = 0;
    let mut sentences = Vec::new();
    for step in rule.steps() {
        sentences.push((Some(step), describe(step, rule, stones_placed + 1)));
        match step {
            // The pick is not in a rule's list of steps, because every offer implies one.
            Step::Offer(_) => sentences.push((Some(Step::Pick), Message::new("step-pick"))),
            Step::Stone(..) => {
                stones_placed += 1;
                if stones_placed == 3 && !barred.is_empty() {
                    sentences.push((None, Message::new("step-barred").texts("openings", barred)));
                }
            }
            _ => {}
        }
    }
    sentences
}

/// The translations read a `side` of 0 as anywhere, and a `count` of 0 as the declared number.
fn describe(step: Step, rule: OpeningRule, next_stone: usize) -> Message {
    let say = |word| {
        Message::term("step", word)
            .part("who", Message::term("colour", step.actor()))
            .number("stone", next_stone)
    };
    match step {
        Step::Stone(_, zone) => say("stone").number("side", zone.map_or(0, |zone| zone.side())),
        Step::MaySwap(_) => say("swap"),
        Step::MaySwapOrExtend(_) => say("swap_or_extend"),
        Step::Declare(_, most) => say("declare").number("most", most),
        Step::Offer(count) => say("offer").number("count", count.unwrap_or(0)),
        Step::StoneOrOffer(zone, count) => say("stone_or_offer")
            .number("side", zone.side())
            .number("count", count),
        Step::Pick => say("pick"),
        Step::Strike(Colour::Black) => {
            say("first_strike").parts("rules", rule.candidates().map(name))
        }
        Step::Strike(Colour::White) => {
            say("second_strike").parts("rules", rule.candidates().map(name))
        }
    }
}

impl From<&Next> for Message {
    fn from(next: &Next) -> Self {
        let expects = next.expects.iter().map(|kind| Self::term("due", kind));
        Self::new("next")
            .part("colour", Self::term("colour", next.colour))
            .part("seat", Self::term("seat", next.seat))
            .parts("expects", expects)
    }
}

#[cfg(test)]
mod tests {
    use crate::render::Language;

    fn name_in(language: Language, rule: &str) -> String {
        language.rule_name(rule.parse().unwrap())
    }

    #[test]
    fn a_rule_is_called_what_its_players_call_it() {
        assert_eq!(name_in(Language::English, "soosorv-8"), "Soosõrv-8");
        assert_eq!(name_in(Language::English, "taraguchi-5"), "Taraguchi");
        assert_eq!(name_in(Language::Russian, "taraguchi-10"), "Тарагучи-10");
        assert_eq!(name_in(Language::Chinese, "yamaguchi"), "山口规则");
    }

    #[test]
    fn the_rejection_system_names_its_three_rules() {
        assert_eq!(
            name_in(Language::English, "rejection:rif,super-sakata,soosorv-12"),
            "Rejection system (RIF, Super Sakata, Soosõrv-12)"
        );
    }
}
