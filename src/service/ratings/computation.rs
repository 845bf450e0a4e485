//! From the stored games and starting ratings to a list.

use std::collections::{BTreeMap, HashMap};

use chrono::{Months, NaiveDate};

use crate::model::{BySeat, Game, LogKind, MemberId, PlayerId, Rating, Result};
use crate::store::events::Concluded;
use crate::store::{self, Conn};
use crate::tournament::rating::{self, ACTIVE_MONTHS, ESTABLISHED_GAMES, RatedGame, Start};

/// All that counts for the list.
pub(super) struct Sources {
    games: Vec<RatedGame<PlayerId>>,
    starts: BTreeMap<PlayerId, Start>,
}

impl Sources {
    pub(super) fn load(conn: &mut Conn) -> Result<Self> {
        let starts = store::starting_ratings::all(conn)?
            .into_iter()
            .map(|given| {
                let start = Start {
                    date: given.as_of,
                    rating: given.rating.into(),
                };
                (given.player_id, start)
            });
        Ok(Self {
            starts: starts.collect(),
            games: rated_games(conn)?,
        })
    }

    /// Leaves out all that is dated after that day.
    pub(super) fn through(mut self, day: NaiveDate) -> Self {
        self.games.retain(|game| game.date <= day);
        self.starts.retain(|_, start| start.date <= day);
        self
    }

    /// The day only decides who is inactive.
    pub(super) fn list_on(&self, day: NaiveDate) -> Vec<Rating> {
        let active_since = day - Months::new(ACTIVE_MONTHS);
        let mut ranks = 1..;
        let mut lines = Vec::new();
        for (career, place) in rating::rate(&self.games, &self.starts).into_iter().zip(1..) {
            let (last_played, rating) = career.latest();
            let provisional =
                career.games < ESTABLISHED_GAMES && !self.starts.contains_key(&career.player);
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
}

pub(super) fn rated_events(conn: &mut Conn) -> Result<Vec<Concluded>> {
    let mut events = store::events::concluded(conn)?;
    events.retain(|event| event.rated);
    Ok(events)
}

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
    if !game.is_active() || first == second {
        return None;
    }
    Some(RatedGame {
        date,
        players: [first, second],
        score: game.result_for_rating()?.share()?,
    })
}
