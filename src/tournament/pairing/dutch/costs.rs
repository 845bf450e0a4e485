//! The quality criteria C6 to C21, as what each pair and each floater of a bracket costs.
//!
//! Every criterion is a count that should be as small as possible. Each has a *unit*, which is
//! larger than all the later criteria can add up to, so the cheapest candidate is the best one.
//!
//! When players of dozens of scores have moved down, the units outgrow one weight. The criteria are
//! then split into *tiers*. Each tier has costs of its own, and breaks the ties of the one before.

use super::bracket::{Bracket, Candidate};
use super::weight::Weight;
use crate::rules::Seat;
use crate::tournament::Points;
use crate::tournament::pairing::Strength;
use crate::tournament::pairing::player::Float;

pub(super) struct Costs<'a> {
    pub bracket: &'a Bracket<'a>,
    pub units: Units,
    /// For each place, the cost of floating down.
    floating: Vec<Weight>,
    has_topscorer: bool,
}

/// All that the costs know of a player. Two of one kind cost the same, whoever the opponent is.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    InBracket {
        score: Points,
        /// Whether they would like to open, and how much.
        preference: Option<(bool, Strength)>,
        /// Whether a resident floated up in the last round, and in the one before.
        floated_up: [bool; 2],
        /// What it costs if they float, and what more if they have the bye.
        unpaired: [Weight; 2],
    },
    /// The player at this place is like no other.
    Unique(usize),
    InNextGroup,
    Lower,
}

/// What one more of each count costs, the most important first. Those of other tiers are zero.
///
/// A `Vec` stands for a criterion that compares scores. It has a unit for each player who moved
/// down. Residents need none, since they all have the lowest score and another criterion counts
/// them.
pub(super) struct Units {
    /// C6: a floater.
    floater: Weight,
    /// C7: the score of a floater.
    floater_score: Vec<Weight>,
    /// C8: someone whom the next bracket cannot pair.
    next_floater: Weight,
    /// C8: their score, if they have moved down into this bracket.
    next_floater_score: Vec<Weight>,
    /// C8: their score, if they are a resident here. The next score group is lower still.
    next_floater_resident: Weight,
    /// C9: a round that the holder of the bye has not played. Zero where C9 does not apply.
    unplayed_round: Weight,
    /// C10: at a topscorer's table, someone who gets one seat three times more than the other.
    lopsided: Weight,
    /// C11: at a topscorer's table, someone who gets one seat three times running.
    pub third_running: Weight,
    /// C12: someone who is denied the seat that they prefer.
    pub denied: Weight,
    /// C13: someone who is denied a seat that they prefer strongly.
    pub strongly_denied: Weight,
    /// C14, C15, C18 and C19.
    as_last_round: RepeatedFloat,
    /// C16, C17, C20 and C21.
    as_two_rounds_ago: RepeatedFloat,
}

/// The units for floating the same way as in one earlier round.
struct RepeatedFloat {
    /// A resident floats down again.
    down: Weight,
    /// A resident floats up again, by meeting someone who moved down.
    up: Weight,
    /// The score of someone who moved down and floats down again.
    down_score: Vec<Weight>,
    /// The score of someone who moved down, and whose opponent floats up again.
    up_score: Vec<Weight>,
}

/// Hands out units, from the least important count upward.
struct Layout {
    /// The tier whose units are wanted, counted from the least important.
    wanted_tier: usize,
    /// The tier that is being filled.
    tier: usize,
    next_unit: Weight,
}

impl Layout {
    const fn new(wanted_tier: usize) -> Self {
        Self {
            wanted_tier,
            tier: 0,
            next_unit: Weight::ONE,
        }
    }

    /// The unit for a count that can reach `most`.
    fn count(&mut self, most: usize) -> Weight {
        let unit = self.next_unit;
        let Some(next_unit) = unit.above(most) else {
            self.tier += 1;
            self.next_unit = Weight::ONE;
            return self.count(most);
        };
        self.next_unit = next_unit;
        if self.tier == self.wanted_tier {
            unit
        } else {
            Weight::ZERO
        }
    }

    /// A unit for each of those who moved down. They share one if they share a score, and higher
    /// scores count first.
    fn by_score(&mut self, bracket: &Bracket<'_>) -> Vec<Weight> {
        let score = |entrant: usize| bracket.field.players[entrant].score;
        let moved_down = &bracket.players[..bracket.moved_down];
        let mut units = Vec::new();
        for level in moved_down.chunk_by(|&a, &b| score(a) == score(b)).rev() {
            let unit = self.count(level.len());
            units.extend(std::iter::repeat_n(unit, level.len()));
        }
        units.reverse();
        units
    }
}

impl Units {
    fn new(bracket: &Bracket<'_>, layout: &mut Layout) -> Self {
        let size = bracket.len();
        let pairs = size / 2;
        let most_unplayed = (0..size)
            .map(|place| bracket.player(place).unplayed_rounds)
            .max()
            .unwrap_or(0);

        let c21 = layout.by_score(bracket);
        let c20 = layout.by_score(bracket);
        let c19 = layout.by_score(bracket);
        let c18 = layout.by_score(bracket);
        let c17 = layout.count(bracket.moved_down);
        let c16 = layout.count(size);
        let c15 = layout.count(bracket.moved_down);
        let c14 = layout.count(size);
        let c13 = layout.count(pairs);
        let c12 = layout.count(pairs);
        let c11 = layout.count(pairs);
        let c10 = layout.count(pairs);
        let c9 = layout.count(most_unplayed);
        let c8_residents = layout.count(size);
        let c8_scores = layout.by_score(bracket);
        let c8 = layout.count(size + bracket.next_group);
        let c7 = layout.by_score(bracket);
        let c6 = layout.count(size);

        Self {
            floater: c6,
            floater_score: c7,
            next_floater: c8,
            next_floater_score: c8_scores,
            next_floater_resident: c8_residents,
            unplayed_round: if decides_the_bye(bracket) {
                c9
            } else {
                Weight::ZERO
            },
            lopsided: c10,
            third_running: c11,
            denied: c12,
            strongly_denied: c13,
            as_last_round: RepeatedFloat {
                down: c14,
                up: c15,
                down_score: c18,
                up_score: c19,
            },
            as_two_rounds_ago: RepeatedFloat {
                down: c16,
                up: c17,
                down_score: c20,
                up_score: c21,
            },
        }
    }

    /// What it costs if the player at that place floats down.
    fn floating(&self, bracket: &Bracket<'_>, place: usize) -> Weight {
        let player = bracket.player(place);
        let has_moved_down = place < bracket.moved_down;
        let down_again = |units: &RepeatedFloat| {
            if has_moved_down {
                units.down_score[place]
            } else {
                units.down
            }
        };

        let mut cost = self.floater;
        if has_moved_down {
            cost += self.floater_score[place];
        }
        if player.float_last_round == Some(Float::Down) {
            cost += down_again(&self.as_last_round);
        }
        if player.float_two_rounds_ago == Some(Float::Down) {
            cost += down_again(&self.as_two_rounds_ago);
        }
        cost
    }
}

impl<'a> Costs<'a> {
    /// The costs of each tier, the most important first. There is nearly always just one.
    pub(super) fn tiers(bracket: &'a Bracket<'a>) -> Vec<Self> {
        let mut tiers = Vec::new();
        loop {
            let mut layout = Layout::new(tiers.len());
            let units = Units::new(bracket, &mut layout);
            tiers.insert(0, Self::new(bracket, units));
            if tiers.len() > layout.tier {
                return tiers;
            }
        }
    }

    fn new(bracket: &'a Bracket<'a>, units: Units) -> Self {
        let floating = (0..bracket.len())
            .map(|place| units.floating(bracket, place))
            .collect();
        Self {
            bracket,
            units,
            floating,
            has_topscorer: (0..bracket.len()).any(|place| bracket.player(place).is_topscorer),
        }
    }

    /// The kind of the player at a place, which may lie below the bracket.
    pub(super) fn kind(&self, place: usize) -> Kind {
        let bracket = self.bracket;
        if place >= bracket.len() + bracket.next_group {
            return Kind::Lower;
        }
        if place >= bracket.len() {
            return Kind::InNextGroup;
        }

        let player = bracket.player(place);
        let preference = player
            .preference
            .map(|due| (due.seat == Seat::First, due.strength));
        // C10 and C11 arise only between two absolute preferences, and turn on all their past seats.
        if self.has_topscorer && matches!(preference, Some((_, Strength::Absolute))) {
            return Kind::Unique(place);
        }
        let can_float_up = 0 < bracket.moved_down && bracket.moved_down <= place;
        Kind::InBracket {
            score: player.score,
            preference,
            floated_up: [player.float_last_round, player.float_two_rounds_ago]
                .map(|float| can_float_up && float == Some(Float::Up)),
            unpaired: [self.float(place), self.bye(place)],
        }
    }

    /// What it costs the bracket if the players at two places meet, in it or below it.
    pub(super) fn meeting(&self, higher: usize, lower: usize) -> Weight {
        let bracket = self.bracket;
        if lower < bracket.len() {
            return self.pair(higher, lower);
        }
        // To meet someone below the bracket, the higher player has to float that far.
        let mut cost = self.float(higher);
        if lower >= bracket.len() + bracket.next_group {
            cost += self.float_past_next(higher);
        }
        cost
    }

    /// The cost of pairing two places. `higher` comes before `lower` in the bracket.
    pub(super) fn pair(&self, higher: usize, lower: usize) -> Weight {
        self.upfloat(higher, lower) + self.seats(higher, lower)
    }

    /// C15, C17, C19 and C21: a resident who meets someone who moved down is floating up.
    fn upfloat(&self, higher: usize, lower: usize) -> Weight {
        if higher >= self.bracket.moved_down {
            return Weight::ZERO;
        }
        let resident = self.bracket.player(lower);
        let up_again = |units: &RepeatedFloat| units.up + units.up_score[higher];

        let mut cost = Weight::ZERO;
        if resident.float_last_round == Some(Float::Up) {
            cost += up_again(&self.units.as_last_round);
        }
        if resident.float_two_rounds_ago == Some(Float::Up) {
            cost += up_again(&self.units.as_two_rounds_ago);
        }
        cost
    }

    /// C10 to C13, which count only where both players want the same seat.
    fn seats(&self, higher: usize, lower: usize) -> Weight {
        let bracket = self.bracket;
        let higher_player = bracket.player(higher);
        let lower_player = bracket.player(lower);
        let (Some(own), Some(other)) = (higher_player.preference, lower_player.preference) else {
            return Weight::ZERO;
        };
        if own.seat != other.seat {
            return Weight::ZERO;
        }

        // The stronger preference is granted, so the weaker one is denied.
        let mut cost = self.units.denied;
        if own.strength.min(other.strength) > Strength::Mild {
            cost += self.units.strongly_denied;
        }

        if higher_player.is_topscorer || lower_player.is_topscorer {
            let allocation = bracket
                .field
                .seat_for(bracket.players[higher], bracket.players[lower]);
            let denied_player = if allocation.seat == own.seat {
                lower_player
            } else {
                higher_player
            };
            let unwanted = !own.seat;
            if denied_player.seats.would_be_lopsided(unwanted) {
                cost += self.units.lopsided;
            }
            if denied_player.seats.would_be_third_running(unwanted) {
                cost += self.units.third_running;
            }
        }
        cost
    }

    /// The cost of not being paired in this bracket. Places below it cost nothing.
    pub(super) fn float(&self, place: usize) -> Weight {
        self.floating.get(place).copied().unwrap_or(Weight::ZERO)
    }

    /// C8: the further cost of not being paired in the next bracket. Places below that cost
    /// nothing.
    pub(super) fn float_past_next(&self, place: usize) -> Weight {
        let bracket = self.bracket;
        let units = &self.units;
        if place < bracket.moved_down {
            return units.next_floater + units.next_floater_score[place];
        }
        if place < bracket.len() {
            return units.next_floater + units.next_floater_resident;
        }
        if place < bracket.len() + bracket.next_group {
            return units.next_floater;
        }
        Weight::ZERO
    }

    /// C9: the further cost of having the bye. Places below the bracket cost nothing.
    pub(super) fn bye(&self, place: usize) -> Weight {
        if place >= self.bracket.len() {
            return Weight::ZERO;
        }
        let unplayed_rounds = self.bracket.player(place).unplayed_rounds;
        self.units.unplayed_round.times(unplayed_rounds)
    }

    /// For each place, what floating costs when the lower players are ignored. It is `None` for
    /// those who may not float: to float out of the last bracket is to have the bye.
    pub(super) fn float_costs_alone(&self) -> Vec<Option<Weight>> {
        let bracket = self.bracket;
        let mut float_costs = Vec::with_capacity(bracket.len());
        for (place, &entrant) in bracket.players.iter().enumerate() {
            let may_float = !bracket.lower.is_empty() || bracket.may_have_bye(entrant);
            float_costs.push(may_float.then(|| self.float(place) + self.bye(place)));
        }
        float_costs
    }

    /// The cost of a whole candidate, or `None` if one of its floaters may not float.
    pub(super) fn total(
        &self,
        candidate: &Candidate,
        float_costs: &[Option<Weight>],
    ) -> Option<Weight> {
        let mut total = Weight::ZERO;
        for &(higher, lower) in &candidate.pairs {
            total += self.pair(higher, lower);
        }
        for &floater in &candidate.floaters {
            total += float_costs[floater]?;
        }
        Some(total)
    }
}

/// Whether C9 applies: the bracket can send down just one player, who then has the bye.
fn decides_the_bye(bracket: &Bracket<'_>) -> bool {
    let (moved_down, residents) = bracket.players.split_at(bracket.moved_down);
    bracket.reaches_the_bye()
        && bracket.len() % 2 == 1
        && bracket.completion.can_pair(moved_down, residents)
        && bracket.completion.can_pair(&[], bracket.lower)
}
