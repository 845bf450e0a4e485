//! A game's progress through the steps of its opening rule.

use std::collections::VecDeque;

use super::step::{MOST_OFFERS, Step};
use super::symmetry::Symmetries;
use super::{Action, ActionKind, Board, Colour, Next, Opening, OpeningRule, Point, Refusal, Seat};

#[derive(Clone, Debug)]
pub(super) struct Protocol {
    pub rule: OpeningRule,
    pub black: Seat,
    pub declared: Option<u8>,
    pub offers: Box<[Point]>,
    steps: VecDeque<Step>,
    struck: Option<OpeningRule>,
    just_swapped: bool,
}

impl Protocol {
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
        let zones = |rule: OpeningRule| -> Vec<_> {
            rule.steps()
                .into_iter()
                .filter_map(|step| {
                    if let Step::Stone(_, zone) = step {
                        zone
                    } else {
                        None
                    }
                })
                .collect()
        };
        let widest = rule
            .candidates()
            .map(zones)
            .reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.max(b)).collect());
        let steps = widest
            .into_iter()
            .flatten()
            .enumerate()
            .map(|(index, zone)| Step::Stone(Colour::of_move(index), Some(zone)));
        Self {
            steps: steps.collect(),
            ..Self::unchecked(rule, black)
        }
    }

    /// Takes a strike where only zones are checked. After two, they are those of the rule left.
    pub(super) fn narrow(&mut self, struck: OpeningRule) -> Result<(), Refusal> {
        if !self.rule.is_rejection() || !self.rules_left().any(|left| left == struck) {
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

    pub(super) fn seat_of(&self, colour: Colour) -> Seat {
        if colour == Colour::Black {
            self.black
        } else {
            !self.black
        }
    }

    pub(super) fn rules_left(&self) -> impl Iterator<Item = OpeningRule> {
        self.rule
            .candidates()
            .filter(|rule| Some(*rule) != self.struck)
    }

    pub(super) fn next(&self) -> Option<Next> {
        use ActionKind::{Declare, Extend, Offer, Pick, Stay, Stone, Strike, Swap};
        let step = *self.steps.front()?;
        let (expects, zone, count): (&[ActionKind], _, _) = match step {
            Step::Stone(_, zone) => (&[Stone], zone, None),
            Step::MaySwap(_) => (&[Swap, Stay], None, None),
            Step::MaySwapOrExtend(_) => (&[Swap, Stay, Extend], None, None),
            Step::Declare(_, most) => (&[Declare], None, Some(1..=most)),
            Step::Offer(fixed) => (
                &[Offer],
                None,
                fixed.or(self.declared).map(|count| count..=count),
            ),
            Step::StoneOrOffer(zone, _) if self.just_swapped => (&[Stone], Some(zone), None),
            Step::StoneOrOffer(zone, count) => (&[Stone, Offer], Some(zone), Some(count..=count)),
            Step::Pick => (&[Pick], None, None),
            Step::Strike(_) => (&[Strike], None, None),
        };
        Some(Next {
            seat: self.seat_of(step.actor()),
            colour: step.actor(),
            expects,
            zone,
            count,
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
        if !action
            .kind()
            .is_some_and(|kind| next.expects.contains(&kind))
        {
            return Err(Refusal::UnexpectedAction(next.expects));
        }
        let most = next
            .count
            .as_ref()
            .map_or(MOST_OFFERS, |count| *count.end());
        match *action {
            Action::Stone(point) => {
                board.require_empty(point)?;
                if let Some(zone) = next.zone.filter(|zone| !zone.contains(point)) {
                    return Err(Refusal::OutsideZone(point, zone));
                }
                let barred =
                    opening.filter(|opening| self.rule.barred_openings().contains(opening));
                barred.map_or(Ok(()), |opening| Err(Refusal::OpeningNotAllowed(opening)))
            }
            Action::Declare(count) if !(1..=most.into()).contains(&count) => {
                Err(Refusal::CountOutOfRange(most))
            }
            Action::Offer(ref offers) => check_offers(offers, most, board),
            Action::Pick(point) if !self.offers.contains(&point) => Err(Refusal::NotOffered(point)),
            Action::Strike(rule) if !self.rules_left().any(|left| left == rule) => {
                Err(Refusal::NotListed(rule))
            }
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
            Action::Offer(_) => self.steps = [Step::Pick].into(),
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

fn check_offers(offers: &[Point], wanted: u8, board: &Board) -> Result<(), Refusal> {
    if offers.len() != usize::from(wanted) {
        return Err(Refusal::WrongOfferCount(wanted));
    }
    offers
        .iter()
        .try_for_each(|offer| board.require_empty(*offer))?;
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
