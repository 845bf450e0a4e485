//! Checks every stored record against today's engine.

use super::record::{self, Replay};
use crate::model::{Error, EventId, Game, GameId, Result, Settings};
use crate::rules::Colour;
use crate::service::judging::OutcomeView;
use crate::store::{Store, events, games};

pub(crate) struct Discrepancy {
    pub event_id: EventId,
    pub game_id: GameId,
    pub cause: String,
}

/// How many records there are, and those that no longer give what is stored with them.
pub(crate) fn all(store: &Store) -> Result<(usize, Vec<Discrepancy>)> {
    store.read(|conn| {
        let (mut count, mut found, mut after) = (0, Vec::new(), GameId::default());
        loop {
            let batch = games::recorded(conn, after, 1000)?;
            let Some(last) = batch.last() else {
                return Ok((count, found));
            };
            (count, after) = (count + batch.len(), last.id);
            for run in batch.chunk_by(|one, other| one.event_id == other.event_id) {
                let Some(event) = events::find(conn, run[0].event_id)? else {
                    continue;
                };
                let differing = run
                    .iter()
                    .filter_map(|game| Some((game.id, difference(game, &event.settings)?)));
                found.extend(differing.map(|(game_id, cause)| Discrepancy {
                    event_id: event.id,
                    game_id,
                    cause,
                }));
            }
        }
    })
}

fn difference(stored: &Game, settings: &Settings) -> Option<String> {
    let Replay {
        terms,
        game,
        is_faithful,
    } = Replay::of(stored, settings);
    let in_words = |outcome: Option<OutcomeView>| match outcome {
        Some(OutcomeView {
            winner: Some(winner),
            reason,
            kinds,
        }) => format!("{} wins by {reason} {}", winner.0, kinds.join(" "))
            .trim_end()
            .to_owned(),
        Some(OutcomeView { reason, .. }) => format!("a draw by {reason}"),
        None => "no outcome".to_owned(),
    };
    if let Err(refused) = terms.start().play_all(stored.actions.split_whitespace()) {
        Some(Error::from(refused).to_string())
    } else if !is_faithful {
        Some(format!(
            "stored: {}; replayed: {}",
            in_words(record::outcome(stored)),
            in_words(game.outcome().map(Into::into))
        ))
    } else {
        let black = game.seat_of(Colour::Black);
        (black != terms.black).then(|| {
            format!(
                "stored: the {} seat is Black; replayed: the {black}",
                terms.black
            )
        })
    }
}
