//! Works the list out again whenever a finished, rated, public event has changed.

use std::collections::HashMap;

use chrono::NaiveDate;

use crate::model::{BySeat, Game, GameStatus, LogKind, MemberId, PlayerId, Rating, Result};
use crate::service::core::{Service, concluded_fingerprint, now};
use crate::store::events::Concluded;
use crate::store::{self, Conn};
use crate::tournament::rating::{self, ACTIVE_MONTHS, Career, ESTABLISHED_GAMES, RatedGame};

fn rated_events(conn: &mut Conn) -> Result<Vec<Concluded>> {
    Ok(store::events::concluded(conn)?
        .into_iter()
        .filter(|event| event.rated)
        .collect())
}

impl Service {
    pub(crate) fn refresh_ratings(&self) -> Result<()> {
        // The day is part of the basis, because players turn inactive as days pass.
        let today = now().date();
        let basis = |conn: &mut Conn| {
            let fingerprint = concluded_fingerprint(&rated_events(conn)?);
            Ok(format!("{today} {fingerprint}"))
        };
        let work_out = || {
            let games = self.store.read(rated_games)?;
            Ok((String::new(), list(rating::rate(&games), today)))
        };
        self.refresh("ratings", basis, work_out, |conn, list| {
            Ok(store::ratings::replace_all(conn, &list)?)
        })
    }
}

/// Every game that counts for the list.
fn rated_games(conn: &mut Conn) -> Result<Vec<RatedGame<PlayerId>>> {
    let mut all = Vec::new();
    for event in rated_events(conn)? {
        let date = date_of_games(conn, &event)?;
        let players: HashMap<MemberId, PlayerId> = store::members::of_event(conn, event.id)?
            .into_iter()
            .map(|member| (member.id, member.player_id))
            .collect();
        let games = store::games::of_event(conn, event.id)?;
        all.extend(games.iter().filter_map(|game| rated(game, date, &players)));
    }
    Ok(all)
}

/// A game is dated by its event's last day or, if that has no dates, by the day it was finished.
fn date_of_games(conn: &mut Conn, event: &Concluded) -> Result<NaiveDate> {
    if let Some(date) = event.end_date.or(event.start_date) {
        return Ok(date);
    }
    let finished_at = store::log::last_time_of(conn, event.id, LogKind::EventFinished)?;
    Ok(finished_at.unwrap_or_default().date())
}

/// `None` unless two different players played the game to a rated result that stands.
fn rated(
    game: &Game,
    date: NaiveDate,
    players: &HashMap<MemberId, PlayerId>,
) -> Option<RatedGame<PlayerId>> {
    let BySeat { first, second } = game.members();
    let first = *players.get(&first?)?;
    let second = *players.get(&second?)?;
    if game.status != GameStatus::Active || game.unrated || first == second {
        return None;
    }
    Some(RatedGame {
        date,
        players: [first, second],
        score: game.result()?.share()?,
    })
}

fn list(careers: Vec<Career<PlayerId>>, today: NaiveDate) -> Vec<Rating> {
    let active_since = today - chrono::Months::new(ACTIVE_MONTHS);
    let mut ranks = 1..;
    let mut lines = Vec::new();
    for (career, place) in careers.into_iter().zip(1..) {
        let (last_played, rating) = career.latest();
        let provisional = career.games < ESTABLISHED_GAMES;
        let inactive = last_played < active_since;
        let rank = if provisional || inactive {
            None
        } else {
            ranks.next()
        };
        lines.push(Rating {
            player_id: career.player,
            place,
            rank,
            rating,
            games: career.games as i32,
            provisional,
            inactive,
            history: career.days,
        });
    }
    lines
}
