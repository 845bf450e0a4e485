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
    awards: Vec<Award<'a>>,
}

impl<'a> List<'a> {
    /// The money of its next places.
    fn pool(&self, places: usize) -> Money {
        self.left.iter().take(places).map(Prize::money).sum()
    }

    /// Gives its next places to those who are tied. Returns those who got something by it.
    fn hand_out(&mut self, tied: &[&'a Row], coin: Money) -> Vec<usize> {
        let pool = self.pool(tied.len());
        let mut winners = Vec::new();
        for (row, amount) in tied.iter().zip(pool.shares(tied.len(), coin)) {
            let ahead = tied.partition_point(|other| other.rank < row.rank);
            let item = self.left.get(ahead).and_then(|prize| prize.item.as_deref());
            if amount == Money::ZERO && item.is_none() {
                continue;
            }
            winners.push(row.entrant);
            self.awards.push(Award {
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
        winners
    }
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
        let weight =
            |offer: &Self, against: &Self| offer.pool.hundredths() * against.takers.len() as i64;
        weight(self, other)
            .cmp(&weight(other, self))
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
                awards: Vec::new(),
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
        for tied in ties {
            if settings.prizes.one_each {
                self.hand_out_one_each(&mut lists, tied.to_vec(), coin);
            } else {
                for offer in self.offers(&lists, tied) {
                    lists[offer.list].hand_out(&offer.takers, coin);
                }
            }
        }

        PrizeGiving {
            unawarded: lists.iter().map(|list| list.pool(usize::MAX)).sum(),
            awards: lists.into_iter().flat_map(|list| list.awards).collect(),
        }
    }

    /// The best offer is taken first, and its winners are out of all the others.
    fn hand_out_one_each<'a>(
        &self,
        lists: &mut [List<'a>],
        mut waiting: Vec<&'a Row>,
        coin: Money,
    ) {
        while let Some(best) = self
            .offers(lists, &waiting)
            .into_iter()
            .max_by(Offer::compare)
        {
            let winners = lists[best.list].hand_out(&best.takers, coin);
            waiting.retain(|row| !winners.contains(&row.entrant));
        }
    }

    /// One for each list that has a prize left, and any of these rows in it.
    fn offers<'a>(&self, lists: &[List<'a>], tied: &[&'a Row]) -> Vec<Offer<'a>> {
        let mut offers = Vec::new();
        for (index, list) in lists
            .iter()
            .enumerate()
            .filter(|(_, list)| !list.left.is_empty())
        {
            let is_in_list = |row: &&Row| {
                let entry = &self.roster.entries()[row.entrant];
                list.category
                    .is_none_or(|category| self.is_in_category(entry, category))
            };
            let takers: Vec<&Row> = tied.iter().copied().filter(is_in_list).collect();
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
