//! The RIF's requirements for an opening rule (2003), found by trying the rule out.

use std::collections::BTreeSet;

use super::step::Step;
use super::{Action, Colour, Game, Opening, OpeningRule, Point, Wins};

impl OpeningRule {
    /// Whether Black starts on the centre, and only there. No rule can change the other basic
    /// rules, since `Game` applies them beneath it.
    pub(crate) fn keeps_the_basic_rules(self) -> bool {
        self.candidates().all(|rule| {
            let first_moves = continuations(&Game::new(rule, Wins::Automatic));
            match &first_moves[..] {
                [only] => only.board().get(Point::CENTRE) == Some(Colour::Black),
                _ => false,
            }
        })
    }

    /// The most stones that the rule's steps place, or `None` if there is no limit.
    pub(crate) fn longest_opening(self) -> Option<usize> {
        let mut longest = 0;
        for rule in self.candidates() {
            let mut stones = 0;
            for step in rule.steps() {
                match step {
                    Step::Stone(..) | Step::Offer(_) | Step::StoneOrOffer(..) => stones += 1,
                    Step::MaySwapOrExtend(_) => return None,
                    Step::MaySwap(_) | Step::Declare(..) | Step::Pick | Step::Strike(_) => {}
                }
            }
            longest = longest.max(stones);
        }
        Some(longest)
    }

    /// Whether all 26 openings can arise, and no other three stones.
    pub(crate) fn gives_exactly_the_26_openings(self) -> bool {
        let after_three_stones = self
            .candidates()
            .flat_map(|rule| continuations(&Game::new(rule, Wins::Automatic)))
            .flat_map(|game| continuations(&game))
            .flat_map(|game| continuations(&game));

        let mut found = BTreeSet::new();
        for game in after_three_stones {
            let Some(opening) = game.opening() else {
                return false;
            };
            found.insert(opening);
        }
        found.len() == Opening::all().count()
    }
}

/// The game after each stone that the rule allows next.
fn continuations(game: &Game) -> Vec<Game> {
    let mut game = game.clone();
    // A chance to swap hides the next stone's zone, so it is declined. Elsewhere `stay` is refused,
    // which changes nothing.
    game.play(Action::Stay).ok();
    let zone = game.next().and_then(|next| next.zone);

    let mut continuations = Vec::new();
    for point in Point::all() {
        if zone.is_some_and(|zone| !zone.contains(point)) {
            continue;
        }
        let mut continued = game.clone();
        if continued.play(Action::Stone(point)).is_ok() {
            continuations.push(continued);
        }
    }
    continuations
}
