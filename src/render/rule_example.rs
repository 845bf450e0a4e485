//! An opening rule's steps, each with a diagram of how it might go.

use super::diagram::Diagram;
use super::opening_rule::worded_steps;
use crate::model::Message;
use crate::rules::{OpeningRule, Point, Step};

/// Each lies in the smallest square that any rule gives it. No two offers are the same move, since
/// the first four stones have no symmetry.
const STONES: [&str; 6] = ["h8", "h9", "j10", "i9", "g9", "i8"];
const OFFERS: [&str; 3] = ["g9", "j8", "i7"];

fn points(names: &[&str]) -> Vec<Point> {
    names.iter().filter_map(|name| name.parse().ok()).collect()
}

/// A step that leaves the board as it is has no diagram.
pub(crate) fn illustrated_steps(rule: OpeningRule) -> Vec<(Message, Option<Diagram>)> {
    let after = |stones: usize| Diagram::of_opening(&points(&STONES[..stones]));
    let mut placed = 0;
    let mut illustrate = |step: Step| match step {
        Step::Stone(_, zone) => {
            placed += 1;
            Some(after(placed).within(zone))
        }
        Step::StoneOrOffer(zone, _) => Some(after(placed + 1).within(Some(zone))),
        Step::Offer(count) => {
            let count = count.map_or(OFFERS.len(), usize::from).min(OFFERS.len());
            Some(after(placed).offering(points(&OFFERS[..count])))
        }
        Step::Pick => Some(after(STONES.len())),
        Step::MaySwap(_) | Step::MaySwapOrExtend(_) | Step::Declare(..) | Step::Strike(_) => None,
    };
    let steps = worded_steps(rule).into_iter();
    steps
        .map(|(step, sentence)| (sentence, step.and_then(&mut illustrate)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Action, Game, Wins};

    fn stones_under(rule: &str, count: usize) -> Game {
        let mut game = Game::new(rule.parse().unwrap(), Wins::Automatic);
        for point in points(&STONES[..count]) {
            game.play(Action::Stone(point)).unwrap();
        }
        game
    }

    #[test]
    fn the_example_keeps_to_the_rules() {
        assert_eq!(stones_under("tarannikov", 6).moves().count(), 6);
        assert_eq!(stones_under("swap", 4).moves().count(), 4);

        let mut game = stones_under("soosorv-8", 4);
        game.play(Action::Declare(3)).unwrap();
        game.play(Action::Offer(points(&OFFERS).into())).unwrap();
        assert_eq!(game.offers()[0], points(&STONES)[4]);
    }
}
