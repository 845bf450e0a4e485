//! Every opening rule, as the list of its steps.

use super::Colour::{self, Black, White};
use super::opening_rule::Family;
use super::{Opening, Zone};

/// One thing that an opening rule asks of whoever holds a colour at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The next stone, which need not be of the player's own colour.
    Stone(Colour, Option<Zone>),
    /// The player may exchange colours with the opponent.
    MaySwap(Colour),
    /// Extending adds two stones and hands this step to the opponent.
    MaySwapOrExtend(Colour),
    /// The number of offers, from one up to this.
    Declare(Colour, u8),
    /// Black offers this many fifth moves, or as many as were declared. A pick follows.
    Offer(Option<u8>),
    /// Black plays the fifth stone in the zone or, unless it has just swapped, offers this many.
    StoneOrOffer(Zone, u8),
    /// White chooses the fifth stone from the offers.
    Pick,
    /// Under the rejection system, the player strikes one rule from the list.
    Strike(Colour),
}

impl Step {
    /// The colour that the player who takes this step holds.
    pub(crate) const fn actor(self) -> Colour {
        match self {
            Self::Stone(by, _)
            | Self::MaySwap(by)
            | Self::MaySwapOrExtend(by)
            | Self::Declare(by, _)
            | Self::Strike(by) => by,
            Self::Offer(_) | Self::StoneOrOffer(..) => Black,
            Self::Pick => White,
        }
    }

    pub(crate) const fn is_chance_to_swap(self) -> bool {
        matches!(self, Self::MaySwap(_) | Self::MaySwapOrExtend(_))
    }
}

/// No rule has more offers than this, and no declaration may.
pub(crate) const MOST_OFFERS: u8 = 50;

const OPENER_PLACES_THREE: [Step; 3] = [
    stone_within(Black, 1),
    stone_within(Black, 3),
    stone_within(Black, 5),
];
const PLAYERS_PLACE_THREE_IN_TURN: [Step; 3] = [
    stone_within(Black, 1),
    stone_within(White, 3),
    stone_within(Black, 5),
];
const WHITE_PLACES_TWO_MORE: [Step; 2] = [stone_within(White, 7), stone_within(White, 9)];

/// A stone inside the central square with that side.
const fn stone_within(by: Colour, side: u8) -> Step {
    Step::Stone(by, Some(Zone::square(side)))
}

/// The players take turns, each stone has a larger square than the last, and after each the
/// opponent may swap.
fn stones_with_a_swap_after_each(stones: u8) -> Vec<Step> {
    let mut steps = Vec::new();
    for index in 0..stones {
        let colour = Colour::of_move(index.into());
        steps.push(stone_within(colour, 2 * index + 1));
        steps.push(Step::MaySwap(!colour));
    }
    steps
}

impl Family {
    pub(super) fn steps(self) -> Vec<Step> {
        use Step::{Declare, MaySwap, MaySwapOrExtend, Offer, Stone, StoneOrOffer};

        let mut steps = Vec::new();
        match self {
            Self::Free => steps.push(stone_within(Black, 1)),
            Self::Rif => {
                steps.extend(OPENER_PLACES_THREE);
                steps.extend([MaySwap(White), Stone(White, None), Offer(Some(2))]);
            }
            Self::Swap => {
                steps.extend(PLAYERS_PLACE_THREE_IN_TURN);
                steps.extend([MaySwap(White), Stone(White, None), Offer(Some(2))]);
            }
            Self::Yamaguchi => {
                steps.extend(OPENER_PLACES_THREE);
                steps.push(Declare(Black, MOST_OFFERS));
                steps.extend([MaySwap(White), Stone(White, None), Offer(None)]);
            }
            Self::Soosorv(most) => {
                steps.extend(OPENER_PLACES_THREE);
                steps.extend([MaySwap(White), Stone(White, None), Declare(White, most)]);
                steps.extend([MaySwap(Black), Offer(None)]);
            }
            Self::Tarannikov => steps.extend(stones_with_a_swap_after_each(5)),
            Self::Taraguchi(offers) => {
                steps.extend(stones_with_a_swap_after_each(4));
                steps.extend([StoneOrOffer(Zone::square(9), offers), MaySwap(White)]);
            }
            Self::Sakata => {
                steps.extend(OPENER_PLACES_THREE);
                steps.extend(WHITE_PLACES_TWO_MORE);
                steps.push(MaySwap(Black));
            }
            Self::SuperSakata => {
                steps.extend(OPENER_PLACES_THREE);
                steps.extend(WHITE_PLACES_TWO_MORE);
                steps.push(MaySwapOrExtend(Black));
            }
        }
        steps
    }

    /// The openings that the third stone may not form.
    pub(super) const fn barred_openings(self) -> &'static [Opening] {
        match self {
            Self::Swap => &[Opening::D13, Opening::I13],
            _ => &[],
        }
    }
}
