//! The RIF's requirements for an opening rule (2003), found by trying the rule out.

use std::collections::BTreeSet;

use super::step::Step;
use super::{Action, Colour, Game, Opening, OpeningRule, Point, Wins};

impl OpeningRule {
    /// Whether Black starts on the centre, and only there. No rule can change the other basic
    /// rules, since `Game` applies them beneath it.
    pub(crate) fn keeps_the_basic_rules(self) -> bool {
        self.candidates().all(|rule| {
            let starts = continuations(&Game::new(rule, Wins::Automatic)).collect::<Vec<_>>();
            matches!(&starts[..], [only] if only.board().get(Point::CENTRE) == Some(Colour::Black))
        })
    }

    /// The most stones that the rule's steps place, or `None` if there is no limit.
    pub(crate) fn longest_opening(self) -> Option<usize> {
        let stones = |step| match step {
            Step::Stone(..) | Step::Offer(_) | Step::StoneOrOffer(..) => Some(1),
            Step::MaySwapOrExtend(_) => None,
            _ => Some(0),
        };
        self.candidates().try_fold(0, |longest, rule| {
            Some(
                rule.steps()
                    .into_iter()
                    .map(stones)
                    .sum::<Option<usize>>()?
                    .max(longest),
            )
        })
    }

    /// Whether all 26 openings can arise, and no other three stones.
    pub(crate) fn gives_exactly_the_26_openings(self) -> bool {
        let starts = self
            .candidates()
            .map(|rule| Game::new(rule, Wins::Automatic));
        let patterns = starts
            .flat_map(|game| continuations(&game))
            .flat_map(|game| continuations(&game))
            .flat_map(|game| continuations(&game));
        patterns
            .map(|game| game.opening())
            .collect::<Option<BTreeSet<_>>>()
            .is_some_and(|found| found.len() == Opening::all().count())
    }
}

/// The game after each stone that the rule allows next.
fn continuations(game: &Game) -> impl Iterator<Item = Game> + use<> {
    let mut game = game.clone();
    // Refused unless it is a chance to swap, and then `next` gives the stone's zone.
    game.play(Action::Stay).ok();
    let zone = game.next().and_then(|next| next.zone);
    Point::all()
        .filter(move |point| zone.is_none_or(|zone| zone.contains(*point)))
        .filter_map(move |point| {
            let mut next = game.clone();
            next.play(Action::Stone(point)).ok().map(|()| next)
        })
}
