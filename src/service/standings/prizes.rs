//! The prize list, and who has earned a certificate.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::RankedEvent;
use crate::event::Award;
use crate::model::{Category, EventId, Money, Prize, Result};
use crate::service::core::Context;
use crate::service::views::{EntryName, MemberView};
use crate::tournament::Points;
use crate::tournament::standings::Row;

/// So many places of each list get a certificate, even without a prize.
const PODIUM: usize = 3;

#[derive(Serialize, ToSchema)]
pub(crate) struct PrizeList {
    /// The event's revision when this was read.
    pub revision: i64,
    /// Whether the event is finished. Until then the list follows the standings so far.
    pub is_final: bool,
    #[schema(example = "EUR")]
    pub currency: Option<String>,
    /// All the money of the event's prizes, which is `awarded` and `unawarded` together.
    pub fund: Money,
    pub awarded: Money,
    /// The money of places that nobody is left for.
    #[schema(example = 0)]
    pub unawarded: Money,
    /// The whole field's first, then each category's, and each from its top.
    pub awards: Vec<AwardView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Award)]
pub(crate) struct AwardView {
    /// `null` for a prize of the whole field.
    pub category: Option<String>,
    /// Among those who take a prize of that list.
    #[schema(example = 1)]
    pub place: usize,
    #[serde(flatten)]
    pub entry: EntryName,
    /// In the whole field.
    #[schema(example = 1)]
    pub rank: usize,
    /// In the standings of that category, or else the same as `rank`.
    #[schema(example = 1)]
    pub category_rank: usize,
    pub points: Points,
    pub amount: Money,
    #[schema(example = "Cup")]
    pub item: Option<String>,
    /// How many divide the money of their places. What cannot be divided goes to the first of them.
    #[schema(example = 1)]
    pub shared_by: usize,
    /// Whether another has the same place, since no tie-break separates them. Each then gets its `item`.
    pub level: bool,
}

/// What one certificate is for.
pub(crate) struct Honour {
    pub entry: EntryName,
    /// Those of a team.
    pub members: Vec<MemberView>,
    pub category: Option<String>,
    /// In the standings of that category, or else of the whole field.
    pub rank: usize,
    pub points: Points,
    /// Which prize of that list they have, from 1.
    pub prize: Option<usize>,
    /// Otherwise it is for taking part.
    pub is_for_place: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Honoured {
    Winners,
    Everyone,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<PrizeList> {
    let ranked = RankedEvent::load(cx, event, None)?;
    let settings = ranked.state.settings();
    let giving = ranked.state.prize_giving(&ranked.placings);
    let prizes = settings.prize_lists().flat_map(|(_, prizes)| prizes);
    let mut awards = Vec::new();
    for of_list in giving
        .awards
        .chunk_by(|one, next| one.category == next.category)
    {
        let rows = ranked.rows_of(of_list[0].category)?;
        let ranks: HashMap<usize, usize> = rows.iter().map(|row| (row.entrant, row.rank)).collect();
        awards.extend(
            of_list
                .iter()
                .map(|award| ranked.award_view(award, ranks[&award.row.entrant])),
        );
    }
    Ok(PrizeList {
        revision: ranked.state.event.revision,
        is_final: ranked.state.event.is_finished(),
        currency: settings.currency.clone(),
        fund: prizes.map(Prize::money).sum(),
        awarded: giving.awards.iter().map(|award| award.amount).sum(),
        unawarded: giving.unawarded,
        awards,
    })
}

/// The first places of the whole field and of each category, and whoever else has a prize there.
pub(crate) fn honours(cx: &Context<'_>, event: EventId, whom: Honoured) -> Result<Vec<Honour>> {
    let ranked = RankedEvent::load(cx, event, None)?;
    let placings = &ranked.placings;
    let awards = ranked.state.prize_giving(placings).awards;

    let mut honours = Vec::new();
    let mut placed = HashSet::new();
    for (category, prizes) in ranked.state.settings().prize_lists() {
        let rows = ranked.rows_of(category)?;
        for row in rows.iter().filter(|row| placings.can_be_honoured(row)) {
            let mut of_list = awards.iter().filter(|award| award.category == category);
            let prize = of_list.find(|award| award.row.entrant == row.entrant);
            if row.rank <= PODIUM.max(prizes.len()) || prize.is_some() {
                placed.insert(row.entrant);
                honours.push(Honour {
                    category: category.map(|category| category.name.clone()),
                    prize: prize.map(|award| award.place),
                    is_for_place: true,
                    ..ranked.participation(row)
                });
            }
        }
    }

    if whom == Honoured::Everyone {
        let others = placings
            .rows
            .iter()
            .filter(|row| !placed.contains(&row.entrant));
        let present = others.filter(|row| placings.can_be_honoured(row));
        honours.extend(present.map(|row| ranked.participation(row)));
    }
    Ok(honours)
}

impl RankedEvent {
    /// The standings of a category, or of the whole field.
    fn rows_of(&self, category: Option<&Category>) -> Result<Vec<Row>> {
        let mut rows = self.placings.rows.clone();
        if let Some(category) = category {
            self.narrow(&mut rows, &category.name)?;
        }
        Ok(rows)
    }

    fn award_view(&self, award: &Award<'_>, category_rank: usize) -> AwardView {
        AwardView {
            category_rank,
            category: award.category.map(|category| category.name.clone()),
            place: award.place,
            entry: self.name(award.row.entrant),
            rank: award.row.rank,
            points: award.row.points,
            amount: award.amount,
            item: award.item.map(str::to_owned),
            shared_by: award.shared_by,
            level: award.is_level,
        }
    }

    fn participation(&self, row: &Row) -> Honour {
        let entry = self.name(row.entrant);
        let squad = self.state.roster.squad(entry.entry_id);
        let is_team = self.state.settings().teams.is_some();
        Honour {
            members: squad.filter(|_| is_team).map(MemberView::from).collect(),
            entry,
            category: None,
            rank: row.rank,
            points: row.points,
            prize: None,
            is_for_place: false,
        }
    }
}
