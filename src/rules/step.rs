//! Every opening rule, as the list of its steps.

use super::Colour::{self, Black, White};
use super::opening_rule::Family;
use super::{Opening, Zone};

/// One thing that an opening rule asks of whoever holds a colour at that moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The next stone, which need not be of the player's own colour.
    Stone(Colour, Option<Zone>),
    MaySwap(Colour),
    /// Extending adds two stones and hands this step to the opponent.
    MaySwapOrExtend(Colour),
    /// The number of offers, from one up to this.
    Declare(Colour, u8),
    /// Black offers this many fifth moves, or as many as were declared. A pick follows.
    Offer(Option<u8>),
    /// Black plays the fifth stone in the zone or, unless it has just swapped, offers this many.
    StoneOrOffer(Zone, u8),
    Pick,
    Strike(Colour),
}

impl Step {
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

pub(super) const MOST_OFFERS: u8 = 50;

impl Family {
    pub(super) fn steps(self) -> Vec<Step> {
        use Step::{Declare, MaySwap, MaySwapOrExtend, Offer, Stone, StoneOrOffer};
        let within = |by, side| Stone(by, Some(Zone::square(side)));
        let pattern = [within(Black, 1), within(Black, 3), within(Black, 5)];
        let shared_pattern = [within(Black, 1), within(White, 3), within(Black, 5)];
        let fourth = [MaySwap(White), Stone(White, None)];
        let sakata_stones = [within(White, 7), within(White, 9)];
        let stone_by_stone = |stones: u8| -> Vec<Step> {
            let colour = |index: u8| Colour::of_move(index.into());
            (0..stones)
                .flat_map(|index| {
                    [
                        within(colour(index), 2 * index + 1),
                        MaySwap(!colour(index)),
                    ]
                })
                .collect()
        };
        match self {
            Self::Free => vec![within(Black, 1)],
            Self::Rif => [&pattern[..], &fourth, &[Offer(Some(2))]].concat(),
            Self::Swap => [&shared_pattern[..], &fourth, &[Offer(Some(2))]].concat(),
            Self::Yamaguchi => [
                &pattern[..],
                &[Declare(Black, MOST_OFFERS)],
                &fourth,
                &[Offer(None)],
            ]
            .concat(),
            Self::Soosorv(most) => [
                &pattern[..],
                &fourth,
                &[Declare(White, most), MaySwap(Black), Offer(None)],
            ]
            .concat(),
            Self::Tarannikov => stone_by_stone(5),
            Self::Taraguchi(offers) => [
                &stone_by_stone(4)[..],
                &[StoneOrOffer(Zone::square(9), offers), MaySwap(White)],
            ]
            .concat(),
            Self::Sakata => [&pattern[..], &sakata_stones, &[MaySwap(Black)]].concat(),
            Self::SuperSakata => [&pattern[..], &sakata_stones, &[MaySwapOrExtend(Black)]].concat(),
        }
    }

    pub(super) const fn barred_openings(self) -> &'static [Opening] {
        match self {
            Self::Swap => &[Opening::D13, Opening::I13],
            _ => &[],
        }
    }
}
