//! All that a ruling would do, in words, for its author to read before giving it.

use std::collections::HashMap;

use super::begin_change;
use super::rulings::{NewRuling, decide};
use crate::event::{Case, EventState, Placing};
use crate::model::{Decision, DisputeId, Game, GameId, Message, Remedy, Result};
use crate::render::narrator::{Difference, Narrator, OutsideNames, capitalized};
use crate::service::core::Context;

pub(crate) struct Consequences {
    /// The orders of earlier rulings that fall.
    pub undone: Vec<String>,
    /// Those that later play keeps from being wholly undone.
    pub lasting: Vec<String>,
    /// The new orders or, if the ruling is upheld, those that stay.
    pub orders: Vec<String>,
    /// Results, records and new games. Those that stop counting are told by `Context::rehearse`.
    pub games: Vec<Difference>,
    /// The parties, and whoever else gains or loses points.
    pub standings: Vec<Difference>,
    /// A result that was entered by hand, and that taking the game back leaves in place.
    pub remaining_result: Option<String>,
    pub is_final: bool,
}

/// Makes the ruling and undoes it, so that the words cannot differ from the real thing.
pub(crate) fn foresee(cx: &Context<'_>, id: DisputeId, new: NewRuling) -> Result<Consequences> {
    cx.service.store.rehearse(|conn| {
        let mut change = begin_change(cx, conn, id)?;
        let before = change.state().clone();
        let decision = new.decision;
        let is_take_back = |remedy: &Remedy| matches!(remedy, Remedy::Rewind { .. });
        let takes_back = new.remedies.iter().any(is_take_back);
        decide(cx, conn, &mut change, id, new)?;

        let narrator = Narrator {
            state: change.state(),
            names: &OutsideNames::default(),
            language: cx.language,
        };
        let case = narrator.state.case(id)?;
        let game = case.dispute.game_id;
        let result_left = game
            .and_then(|id| narrator.state.game_in_place_of(id)?.result())
            .filter(|_| takes_back);
        let mut consequences = Consequences {
            undone: Vec::new(),
            lasting: Vec::new(),
            orders: Vec::new(),
            games: changed_games(narrator, &before, game),
            standings: changed_standings(narrator, &before, case),
            remaining_result: result_left.map(|result| narrator.result(game, Some(result))),
            is_final: case.dispute.appeal_until.is_none(),
        };

        let earlier = &before.case(id)?.rulings;
        for (index, ruling) in case.rulings.iter().enumerate() {
            let had_fallen = earlier.get(index).is_some_and(|old| old.overturned);
            for applied in ruling.remedies.iter().filter(|_| !had_fallen) {
                let is_undone = decision == Some(Decision::Overturn) && ruling.overturned;
                let list = match (is_undone, applied.lasting) {
                    (true, true) => &mut consequences.lasting,
                    (true, false) => &mut consequences.undone,
                    (false, _) => &mut consequences.orders,
                };
                list.push(narrator.applied_order(applied));
            }
        }
        Ok(consequences)
    })
}

fn changed_games(
    narrator: Narrator<'_>,
    before: &EventState,
    subject: Option<GameId>,
) -> Vec<Difference> {
    let old_games: HashMap<GameId, &Game> = before.all_games().map(|old| (old.id, old)).collect();
    let mut differences = Vec::new();
    let mut added = Vec::new();
    for game in narrator.state.all_games() {
        let id = Some(game.id);
        match old_games.get(&game.id) {
            Some(old) if *old == game || !game.is_active() => {}
            Some(old) => {
                let old = (*old).into();
                differences.extend(narrator.game_differences(id, subject, &old, &game.into()));
            }
            None => added.push(Difference {
                label: narrator.word("case-new-game"),
                before: None,
                after: capitalized(&narrator.game(id)),
            }),
        }
    }
    differences.extend(added);
    differences
}

fn changed_standings(narrator: Narrator<'_>, before: &EventState, case: &Case) -> Vec<Difference> {
    let old_placings = before.placings();
    let new_placings = narrator.state.placings();
    let in_words = |placing: Option<Placing>| match placing {
        Some(Placing { rank, points }) => {
            let message = Message::new("case-placing").number("place", rank);
            narrator.say(&message.text("points", points))
        }
        None => narrator.word("struck-out"),
    };
    let points = |placing: Option<Placing>| placing.map(|placing| placing.points);

    let mut differences = Vec::new();
    for (place, entry) in narrator.state.roster.entries().iter().enumerate() {
        let old = old_placings.placing_of(place);
        let new = new_placings.placing_of(place);
        let is_party = case.dispute.parties.contains(&entry.id);
        if old != new && (is_party || points(old) != points(new)) {
            differences.push(Difference {
                label: narrator.entry(Some(entry.id)),
                before: Some(in_words(old)),
                after: in_words(new),
            });
        }
    }
    differences
}
