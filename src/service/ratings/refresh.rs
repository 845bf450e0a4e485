//! Works the list out again whenever a finished, rated, public event has changed.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::model::{BySeat, Game, GameStatus, LogKind, PlayerId, Rating, Result};
use crate::service::core::{Service, concluded_fingerprint, now};
use crate::store::events::{self, Concluded};
use crate::store::{Conn, games, log, members, ratings};
use crate::tournament::rating::{self, ACTIVE_MONTHS, Career, ESTABLISHED_GAMES, RatedGame};

fn rated_events(conn: &mut Conn) -> Result<Vec<Concluded>> {
    Ok(events::concluded(conn)?
        .into_iter()
        .filter(|event| event.rated)
        .collect())
}

impl Service {
    pub(crate) fn refresh_ratings(&self) -> Result<()> {
        // Players turn inactive as days pass.
        let today = now().date();
        let work_out = || {
            Ok((
                String::new(),
                list(rating::rate(&self.store.read(rated_games)?), today),
            ))
        };
        let basis = |conn: &mut Conn| {
            Ok(format!(
                "{today} {}",
                concluded_fingerprint(&rated_events(conn)?)
            ))
        };
        self.refresh("ratings", basis, work_out, |conn, list| {
            Ok(ratings::replace_all(conn, &list)?)
        })
    }
}

/// A game is dated by its event's last day or, if it has no dates, by the day it was finished.
fn rated_games(conn: &mut Conn) -> Result<Vec<RatedGame<PlayerId>>> {
    let mut all = Vec::new();
    for event in rated_events(conn)? {
        let date = match event.end_date.or(event.start_date) {
            Some(date) => date,
            None => log::last_time_of(conn, event.id, LogKind::EventFinished)?
                .unwrap_or_default()
                .date(),
        };
        let players: HashMap<_, _> = members::of_event(conn, event.id)?
            .into_iter()
            .map(|member| (Some(member.id), member.player_id))
            .collect();
        let rated = |game: Game| {
            let BySeat { first, second } = game.members().map(|id| players.get(&id).copied());
            Some(RatedGame {
                date,
                players: [first?, second?],
                score: game.result()?.share()?,
            })
            .filter(|_| game.status == GameStatus::Active && first != second)
        };
        all.extend(
            games::of_event(conn, event.id)?
                .into_iter()
                .filter_map(rated),
        );
    }
    Ok(all)
}

fn list(careers: Vec<Career<PlayerId>>, today: NaiveDate) -> Vec<Rating> {
    let mut ranks = 1..;
    let line = |(career, place): (Career<PlayerId>, i32)| {
        let (last_played, rating) = career.latest();
        let (provisional, inactive) = (
            career.games < ESTABLISHED_GAMES,
            last_played < today - chrono::Months::new(ACTIVE_MONTHS),
        );
        let rank = if provisional || inactive {
            None
        } else {
            ranks.next()
        };
        Rating {
            player_id: career.player,
            place,
            rank,
            rating,
            games: career.games as i32,
            provisional,
            inactive,
            history: (career.days),
        }
    };
    careers.into_iter().zip(1..).map(line).collect()
}
