//! A game's progress through the steps of its opening rule.

use std::collections::VecDeque;

use super::step::{MOST_OFFERS, Step};
use super::symmetry::Symmetries;
use super::{
    Action, ActionKind, Board, Colour, Next, Opening, OpeningRule, Point, Refusal, Seat, Zone,
};

#[derive(Clone, Debug)]
pub(super) struct Protocol {
    /// The rule in force. The rejection system gives way to the rule that is left after two
    /// strikes.
    pub rule: OpeningRule,
    /// The seat that holds Black at the moment.
    pub black: Seat,
    /// The number of offers, once it is declared.
    pub declared: Option<u8>,
    pub offers: Box<[Point]>,
    /// The steps still to come.
    steps: VecDeque<Step>,
    /// The rule that was struck first, under the rejection system.
    struck: Option<OpeningRule>,
    just_swapped: bool,
}

impl Protocol {
    /// Asks for every step of the rule.
    pub(super) fn new(rule: OpeningRule) -> Self {
        Self {
            steps: rule.steps().into(),
            ..Self::unchecked(rule, Seat::First)
        }
    }

    /// Asks for nothing at all.
    pub(super) fn unchecked(rule: OpeningRule, black: Seat) -> Self {
        Self {
            rule,
            black,
            declared: None,
            offers: Box::default(),
            steps: VecDeque::new(),
            struck: None,
            just_swapped: false,
        }
    }

    /// Asks only that each stone lie where the rule, or one of the rejection system's, lets it.
    pub(super) fn zones_only(rule: OpeningRule, black: Seat) -> Self {
        let mut steps = VecDeque::new();
        for (index, zone) in widest_zones(rule).into_iter().enumerate() {
            steps.push_back(Step::Stone(Colour::of_move(index), Some(zone)));
        }
        Self {
            steps,
            ..Self::unchecked(rule, black)
        }
    }

    /// Takes a strike where only zones are checked. After the second strike, the zones are those of
    /// the rule that is left.
    pub(super) fn narrow_zones(&mut self, struck: OpeningRule) -> Result<(), Refusal> {
        if !self.rule.is_rejection() || !self.is_left(struck) {
            return Err(Refusal::NotListed(struck));
        }
        self.note(&Action::Strike(struck));
        self.steps = Self::zones_only(self.rule, self.black).steps;
        Ok(())
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.steps.is_empty()
    }

    pub(super) fn is_at_chance_to_swap(&self) -> bool {
        self.steps
            .front()
            .is_some_and(|step| step.is_chance_to_swap())
    }

    pub(super) fn has_chance_to_swap_ahead(&self) -> bool {
        let is_choosing_a_rule = self.rule.is_rejection() && self.rule.allows_swap();
        is_choosing_a_rule || self.steps.iter().any(|step| step.is_chance_to_swap())
    }

    pub(super) fn seat_of(&self, colour: Colour) -> Seat {
        match colour {
            Colour::Black => self.black,
            Colour::White => !self.black,
        }
    }

    pub(super) fn rules_left(&self) -> impl Iterator<Item = OpeningRule> {
        self.rule
            .candidates()
            .filter(|rule| Some(*rule) != self.struck)
    }

    fn is_left(&self, rule: OpeningRule) -> bool {
        self.rules_left().any(|left| left == rule)
    }

    /// What the current step asks for, or `None` once the opening is over.
    pub(super) fn next(&self) -> Option<Next> {
        use ActionKind::{Declare, Extend, Offer, Pick, Stay, Stone, Strike, Swap};

        let step = *self.steps.front()?;
        let colour = step.actor();
        let asking = |expects: &'static [ActionKind]| Next {
            seat: self.seat_of(colour),
            colour,
            expects,
            zone: None,
            count: None,
        };
        Some(match step {
            Step::Stone(_, zone) => Next {
                zone,
                ..asking(&[Stone])
            },
            Step::MaySwap(_) => asking(&[Swap, Stay]),
            Step::MaySwapOrExtend(_) => asking(&[Swap, Stay, Extend]),
            Step::Declare(_, most) => Next {
                count: Some(1..=most),
                ..asking(&[Declare])
            },
            Step::Offer(fixed) => Next {
                count: fixed.or(self.declared).map(|count| count..=count),
                ..asking(&[Offer])
            },
            Step::StoneOrOffer(zone, _) if self.just_swapped => Next {
                zone: Some(zone),
                ..asking(&[Stone])
            },
            Step::StoneOrOffer(zone, count) => Next {
                zone: Some(zone),
                count: Some(count..=count),
                ..asking(&[Stone, Offer])
            },
            Step::Pick => asking(&[Pick]),
            Step::Strike(_) => asking(&[Strike]),
        })
    }

    /// Whether the action is one that `next` allows. `opening` is what a stone would complete.
    pub(super) fn check(
        &self,
        next: &Next,
        action: &Action,
        board: &Board,
        opening: Option<Opening>,
    ) -> Result<(), Refusal> {
        if *action == Action::Pass && next.expects.contains(&ActionKind::Stone) {
            return Err(Refusal::PassNotAllowed);
        }
        let is_expected = action
            .kind()
            .is_some_and(|kind| next.expects.contains(&kind));
        if !is_expected {
            return Err(Refusal::UnexpectedAction(next.expects));
        }

        let most = next
            .count
            .as_ref()
            .map_or(MOST_OFFERS, |count| *count.end());
        match *action {
            Action::Stone(point) => {
                board.require_empty(point)?;
                if let Some(zone) = next.zone
                    && !zone.contains(point)
                {
                    return Err(Refusal::OutsideZone(point, zone));
                }
                if let Some(opening) = opening
                    && self.rule.barred_openings().contains(&opening)
                {
                    return Err(Refusal::OpeningNotAllowed(opening));
                }
                Ok(())
            }
            Action::Declare(count) if !(1..=most.into()).contains(&count) => {
                Err(Refusal::CountOutOfRange(most))
            }
            Action::Offer(ref offers) => check_offers(offers, most, board),
            Action::Pick(point) if !self.offers.contains(&point) => Err(Refusal::NotOffered(point)),
            Action::Strike(rule) if !self.is_left(rule) => Err(Refusal::NotListed(rule)),
            _ => Ok(()),
        }
    }

    /// Moves past an action that [`check`](Self::check) allowed.
    pub(super) fn advance(&mut self, action: &Action) {
        let Some(step) = self.steps.pop_front() else {
            return;
        };
        self.note(action);
        self.just_swapped = *action == Action::Swap;
        match action {
            Action::Swap => self.black = !self.black,
            Action::Extend => {
                let stone = Step::Stone(step.actor(), None);
                self.steps = [stone, stone, Step::MaySwapOrExtend(!step.actor())].into();
            }
            // An offer ends the opening with its pick, even where a stone would have led to a swap.
            Action::Offer(_) => self.steps = [Step::Pick].into(),
            // After the last strike, the rule that is left starts from its beginning.
            Action::Strike(_) if self.steps.is_empty() => self.steps = self.rule.steps().into(),
            _ => {}
        }
    }

    /// Keeps what an action says about the opening, without checking it.
    pub(super) fn note(&mut self, action: &Action) {
        match *action {
            Action::Declare(count) => self.declared = u8::try_from(count).ok(),
            Action::Offer(ref offers) => self.offers = offers.clone(),
            Action::Strike(rule) if self.struck.is_none() => self.struck = Some(rule),
            Action::Strike(rule) => {
                let last = self.rules_left().find(|left| *left != rule);
                self.rule = last.unwrap_or(self.rule);
            }
            _ => {}
        }
    }
}

/// For each stone in turn that all the rule's candidates confine, the widest of their zones.
fn widest_zones(rule: OpeningRule) -> Vec<Zone> {
    let wider_of = |one: Vec<Zone>, other: Vec<Zone>| {
        one.into_iter().zip(other).map(|(a, b)| a.max(b)).collect()
    };
    rule.candidates()
        .map(zones)
        .reduce(wider_of)
        .unwrap_or_default()
}

/// The zones of the first stones under one rule.
fn zones(rule: OpeningRule) -> Vec<Zone> {
    let mut zones = Vec::new();
    for step in rule.steps() {
        if let Step::Stone(_, Some(zone)) = step {
            zones.push(zone);
        }
    }
    zones
}

/// Offers must be as many as wanted, on empty points, and no two of them the same move.
fn check_offers(offers: &[Point], wanted: u8, board: &Board) -> Result<(), Refusal> {
    if offers.len() != usize::from(wanted) {
        return Err(Refusal::WrongOfferCount(wanted));
    }
    for &offer in offers {
        board.require_empty(offer)?;
    }

    let symmetries = Symmetries::of(board);
    for (index, later) in offers.iter().enumerate() {
        for earlier in &offers[..index] {
            if let Some(symmetry) = symmetries.between(*earlier, *later) {
                return Err(Refusal::SymmetricOffers(*earlier, *later, symmetry));
            }
        }
    }
    Ok(())
}
