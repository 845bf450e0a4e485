//! Who gets which prize. It follows from the standings, and is never stored.

use std::cmp::Ordering;

use super::{EventState, Placings};
use crate::model::{Category, Money, Prize, PrizeTies};
use crate::tournament::SeatResult;
use crate::tournament::standings::Row;

/// Every prize of an event. What is `awarded` and what is `unawarded` add up to the fund.
pub(crate) struct PrizeGiving<'a> {
    /// The whole field's first, and each list from its top.
    pub awards: Vec<Award<'a>>,
    /// The money of the places that nobody is left for.
    pub unawarded: Money,
}

pub(crate) struct Award<'a> {
    /// `None` for a prize of the whole field.
    pub category: Option<&'a Category>,
    /// Among those who take a prize of that list.
    pub place: usize,
    pub row: &'a Row,
    pub amount: Money,
    pub item: Option<&'a str>,
    /// How many divide the money of their places, the winner included.
    pub shared_by: usize,
    /// Whether another has the same place, since no tie-break separates them.
    pub is_level: bool,
}

/// The prizes of the whole field or of one category, as they are handed out from the top.
struct List<'a> {
    category: Option<&'a Category>,
    left: &'a [Prize],
    places_taken: usize,
}

impl<'a> List<'a> {
    /// The money of its next places.
    fn pool(&self, places: usize) -> Money {
        self.left.iter().take(places).map(Prize::money).sum()
    }

    /// Gives its next places to those who are tied. Whoever gets nothing by it has no award.
    fn hand_out(&mut self, tied: &[&'a Row], coin: Money) -> Vec<Award<'a>> {
        let pool = self.pool(tied.len());
        let mut awards = Vec::new();
        for (row, amount) in tied.iter().zip(pool.shares(tied.len(), coin)) {
            let ahead = tied.partition_point(|other| other.rank < row.rank);
            let item = self.left.get(ahead).and_then(|prize| prize.item.as_deref());
            if amount == Money::ZERO && item.is_none() {
                continue;
            }
            awards.push(Award {
                category: self.category,
                place: self.places_taken + ahead + 1,
                row,
                amount,
                item,
                shared_by: if pool == Money::ZERO { 1 } else { tied.len() },
                is_level: tied
                    .get(ahead + 1)
                    .is_some_and(|next| next.rank == row.rank),
            });
        }
        self.places_taken += tied.len();
        self.left = self.left.get(tied.len()..).unwrap_or_default();
        awards
    }
}

/// Awards whose winners divide their money equally.
struct Pot<'a>(Vec<Award<'a>>);

impl Pot<'_> {
    fn money(&self) -> Money {
        self.0.iter().map(|award| award.amount).sum()
    }

    fn compare(&self, other: &Self) -> Ordering {
        compare_shares((self.money(), self.0.len()), (other.money(), other.0.len()))
    }

    fn join(&mut self, other: Self, coin: Money) {
        self.0.extend(other.0);
        self.0
            .sort_by_key(|award| (award.row.rank, award.row.entrant));
        let shares = self.money().shares(self.0.len(), coin);
        let shared_by = shares.len();
        for (award, share) in self.0.iter_mut().zip(shares) {
            award.amount = share;
            award.shared_by = shared_by;
        }
    }
}

/// Each is a sum, and how many divide it.
fn compare_shares(one: (Money, usize), other: (Money, usize)) -> Ordering {
    (one.0.hundredths() * other.1 as i64).cmp(&(other.0.hundredths() * one.1 as i64))
}

/// What one list has for those of a tie who are in it.
struct Offer<'a> {
    list: usize,
    takers: Vec<&'a Row>,
    pool: Money,
}

impl Offer<'_> {
    /// By what each taker would get. Of two that pay the same, the earlier list is the better.
    fn compare(&self, other: &Self) -> Ordering {
        compare_shares(
            (self.pool, self.takers.len()),
            (other.pool, other.takers.len()),
        )
        .then(other.list.cmp(&self.list))
    }
}

impl EventState {
    pub(crate) fn prize_giving<'a>(&'a self, placings: &'a Placings) -> PrizeGiving<'a> {
        let settings = self.settings();
        let coin = Money::smallest_in(settings.currency.as_deref());
        let mut lists: Vec<List<'a>> = settings
            .prize_lists()
            .map(|(category, left)| List {
                category,
                left,
                places_taken: 0,
            })
            .collect();

        let contenders: Vec<&Row> = placings
            .rows
            .iter()
            .filter(|row| placings.can_be_honoured(row))
            .collect();
        let ties = contenders.chunk_by(|one, next| match settings.prizes.ties {
            PrizeTies::Shared => one.is_level_before(next, 0),
            PrizeTies::Tiebreaks => one.is_level_with(next),
        });
        let mut awards = Vec::new();
        for tied in ties {
            if settings.prizes.one_each {
                awards.extend(self.hand_out_one_each(&mut lists, tied.to_vec(), coin));
            } else {
                for offer in self.offers(&lists, tied) {
                    awards.extend(lists[offer.list].hand_out(&offer.takers, coin));
                }
            }
        }

        let list_of = |award: &Award<'_>| {
            lists
                .iter()
                .position(|list| list.category == award.category)
        };
        awards.sort_by_key(|award| (list_of(award), award.place));
        PrizeGiving {
            unawarded: lists.iter().map(|list| list.pool(usize::MAX)).sum(),
            awards,
        }
    }

    /// The best offer is taken first, and its winners are out of all the others.
    fn hand_out_one_each<'a>(
        &self,
        lists: &mut [List<'a>],
        mut waiting: Vec<&'a Row>,
        coin: Money,
    ) -> Vec<Award<'a>> {
        let mut pots: Vec<Pot<'a>> = Vec::new();
        while let Some(best) = self
            .offers(lists, &waiting)
            .into_iter()
            .max_by(Offer::compare)
        {
            let list = &mut lists[best.list];
            let mut pot = Pot(list.hand_out(&best.takers, coin));
            waiting.retain(|row| pot.0.iter().all(|award| award.row.entrant != row.entrant));

            // By leaving, the earlier winners have raised this list's shares. They must not end with less.
            let could_have_stayed =
                |earlier: &Pot<'_>| earlier.0.iter().all(|award| self.is_in(list, award.row));
            pots.sort_by(Pot::compare);
            while let Some(poorer) = pots
                .iter()
                .position(|earlier| earlier.compare(&pot).is_lt() && could_have_stayed(earlier))
            {
                pot.join(pots.remove(poorer), coin);
            }
            pots.extend((!pot.0.is_empty()).then_some(pot));
        }
        pots.into_iter().flat_map(|pot| pot.0).collect()
    }

    fn is_in(&self, list: &List<'_>, row: &Row) -> bool {
        let entry = &self.roster.entries()[row.entrant];
        list.category
            .is_none_or(|category| self.is_in_category(entry, category))
    }

    /// One for each list that has a prize left, and any of these rows in it.
    fn offers<'a>(&self, lists: &[List<'a>], tied: &[&'a Row]) -> Vec<Offer<'a>> {
        let mut offers = Vec::new();
        for (index, list) in lists
            .iter()
            .enumerate()
            .filter(|(_, list)| !list.left.is_empty())
        {
            let takers: Vec<&Row> = tied
                .iter()
                .copied()
                .filter(|row| self.is_in(list, row))
                .collect();
            if !takers.is_empty() {
                offers.push(Offer {
                    list: index,
                    pool: list.pool(takers.len()),
                    takers,
                });
            }
        }
        offers
    }
}

impl Placings {
    /// Someone who is disqualified, or who never came to a game, wins nothing and counts for no club.
    pub(crate) fn can_be_honoured(&self, row: &Row) -> bool {
        let turns = &self.ledger.history().entrants[row.entrant].turns;
        let mut results = turns
            .iter()
            .filter_map(|turn| turn.meeting())
            .flat_map(|meeting| meeting.finished());
        !row.disqualified && results.any(|result| result != SeatResult::ForfeitLoss)
    }
}
