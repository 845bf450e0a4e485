//! Checks every stored record against today's engine.

use crate::event::Replay;
use crate::model::{Error, Event, EventId, Game, GameId, RecordedOutcome, Result};
use crate::rules::Colour;
use crate::store::{self, Store};

const BATCH: i64 = 1000;

pub(crate) struct Discrepancy {
    pub event_id: EventId,
    pub game_id: GameId,
    pub cause: String,
}

/// How many records there are, and those that no longer give what is stored with them.
pub(crate) fn all(database: &Store) -> Result<(usize, Vec<Discrepancy>)> {
    database.read(|conn| {
        let mut count = 0;
        let mut discrepancies = Vec::new();
        let mut after = GameId::default();
        loop {
            let batch = store::games::recorded(conn, after, BATCH)?;
            let Some(last) = batch.last() else {
                return Ok((count, discrepancies));
            };
            count += batch.len();
            after = last.id;
            for games in batch.chunk_by(|one, other| one.event_id == other.event_id) {
                if let Some(event) = store::events::find(conn, games[0].event_id)? {
                    discrepancies.extend(games.iter().filter_map(|game| check(game, &event)));
                }
            }
        }
    })
}

fn check(stored: &Game, event: &Event) -> Option<Discrepancy> {
    let Replay {
        terms,
        game,
        is_faithful,
    } = Replay::of(stored, &event.settings);
    let black = game.seat_of(Colour::Black);

    let cause = if let Err(refused) = terms.start().play_all(stored.actions.split_whitespace()) {
        Error::from(refused).to_string()
    } else if !is_faithful {
        let replayed = game.outcome().map(RecordedOutcome::from);
        format!(
            "stored: {}; replayed: {}",
            in_words(stored.outcome()),
            in_words(replayed)
        )
    } else if black != terms.black {
        format!(
            "stored: the {} seat is Black; replayed: the {black}",
            terms.black
        )
    } else {
        return None;
    };
    Some(Discrepancy {
        event_id: event.id,
        game_id: stored.id,
        cause,
    })
}

fn in_words(outcome: Option<RecordedOutcome>) -> String {
    let Some(RecordedOutcome {
        winner,
        reason,
        kinds,
    }) = outcome
    else {
        return "no outcome".to_owned();
    };
    match winner {
        Some(winner) => format!("{winner} wins by {reason} {}", kinds.join(" "))
            .trim_end()
            .to_owned(),
        None => format!("a draw by {reason}"),
    }
}
