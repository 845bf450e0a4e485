//! Finds the game of a round that a record in a file belongs to.

use std::collections::HashMap;

use super::names::{self, Words};
use super::{black_by_names, black_by_swaps};
use crate::formats::games::Written;
use crate::model::{GamePlace, Message, Settings};
use crate::rules::Seat;
use crate::service::views::GameView;

/// Why a record has no game, or cannot be stored in it.
pub(super) struct Obstacle {
    pub code: &'static str,
    pub message: Message,
}

impl Obstacle {
    pub(super) fn new(code: &'static str, describe: impl FnOnce(Message) -> Message) -> Self {
        Self {
            code,
            message: describe(Message::term("record-fault", code)),
        }
    }
}

pub(super) struct Tables<'a> {
    settings: &'a Settings,
    games: &'a [GameView],
    /// The places in `games` of each player, by the words of their name in either script.
    by_name: HashMap<Words, Vec<usize>>,
}

impl<'a> Tables<'a> {
    pub(super) fn new(settings: &'a Settings, games: &'a [GameView]) -> Self {
        let mut by_name: HashMap<Words, Vec<usize>> = HashMap::new();
        for (index, game) in games.iter().enumerate() {
            for player in game.heading.first.iter().chain(&game.heading.second) {
                for name in std::iter::once(&player.name).chain(&player.native_name) {
                    by_name.entry(names::words(name)).or_default().push(index);
                }
            }
        }
        Self {
            settings,
            games,
            by_name,
        }
    }

    pub(super) fn place_of(&self, index: usize) -> GamePlace {
        let heading = &self.games[index].heading;
        GamePlace::of(
            self.settings,
            heading.table,
            heading.board,
            heading.sequence,
        )
    }

    /// Gives the game's place in the list.
    pub(super) fn find(&self, written: &Written) -> Result<usize, Obstacle> {
        let names = stated_names(written);
        let table = written.about.table.as_str();
        let named = self.between(&names);

        let mut found = if table.is_empty() {
            named
        } else {
            self.at_table(table, &named)?
        };
        if found.len() > 1 {
            found = self.opened_as_written(found, written);
        }
        match found[..] {
            [index] => Ok(index),
            [] if names.is_empty() => Err(Obstacle::new("unplaced", |message| message)),
            [] => Err(self.no_such_players(&names)),
            _ => {
                let places = found.iter().take(10).map(|index| self.place_of(*index));
                Err(Obstacle::new("several_games", |message| {
                    message.texts("tables", places)
                }))
            }
        }
    }

    /// Points to the game of a player who is known, since the other's name is then most likely misspelt.
    fn no_such_players(&self, names: &[&str]) -> Obstacle {
        let mut obstacle = Obstacle::new("no_such_players", |message| message);
        if let Some(index) = names.iter().find_map(|name| self.between(&[name]).pop()) {
            let heading = &self.games[index].heading;
            obstacle.message = Message::new("record-fault-other_opponent")
                .text("table", self.place_of(index))
                .text("first", heading.name_at(Seat::First))
                .text("second", heading.name_at(Seat::Second));
        }
        obstacle
    }

    /// A table of several games is narrowed to those that are `named`.
    fn at_table(&self, table: &str, named: &[usize]) -> Result<Vec<usize>, Obstacle> {
        let numbers: Option<Vec<i32>> = table
            .split('.')
            .map(|number| number.trim().parse().ok())
            .collect();
        let is_there = |index: &usize| {
            let heading = &self.games[*index].heading;
            let part = if self.settings.teams.is_some() {
                heading.board
            } else {
                heading.sequence
            };
            match numbers.as_deref() {
                Some(&[number]) => number == heading.table,
                Some(&[number, stated_part]) => (number, stated_part) == (heading.table, part),
                _ => false,
            }
        };
        let there: Vec<usize> = (0..self.games.len()).filter(is_there).collect();
        let naming_table = |message: Message| message.text("table", format_args!("{table:.20}"));
        if there.is_empty() {
            return Err(Obstacle::new("no_such_table", naming_table));
        }

        let both: Vec<usize> = named.iter().copied().filter(is_there).collect();
        match named.first() {
            None => Ok(there),
            Some(_) if !both.is_empty() => Ok(both),
            Some(elsewhere) => Err(Obstacle::new("players_elsewhere", |message| {
                naming_table(message).text("other", self.place_of(*elsewhere))
            })),
        }
    }

    /// The games of the players so called. Names as the event prints them come before those that only resemble them.
    fn between(&self, stated: &[&str]) -> Vec<usize> {
        let games_of = |name: &str| {
            self.by_name
                .get(&names::words(name))
                .cloned()
                .unwrap_or_default()
        };
        let Some((first, others)) = stated.split_first() else {
            return Vec::new();
        };
        let mut exact = games_of(first);
        exact.dedup();
        for other in others {
            let theirs = games_of(other);
            exact.retain(|index| theirs.contains(index));
        }
        if !exact.is_empty() {
            return exact;
        }

        let fits = |game: &GameView, seat: Seat| {
            names::may_be_called(game, seat, first)
                && others
                    .iter()
                    .all(|other| names::may_be_called(game, !seat, other))
        };
        let games = self.games.iter().enumerate();
        games
            .filter(|(_, game)| fits(game, Seat::First) || fits(game, Seat::Second))
            .map(|(index, _)| index)
            .collect()
    }

    /// The games of a match are opened by turns, and a record shows whether its Black opened.
    fn opened_as_written(&self, candidates: Vec<usize>, written: &Written) -> Vec<usize> {
        let shows_swaps =
            written.has_opening_steps() || !self.settings.opening_rule.0.allows_swap();
        let black = written
            .header
            .black
            .or(shows_swaps.then(|| black_by_swaps(written)));
        let mut fitting = candidates.clone();
        fitting.retain(|index| {
            black.is_some() && black_by_names(written, &self.games[*index]) == black
        });
        if fitting.is_empty() {
            candidates
        } else {
            fitting
        }
    }
}

pub(super) fn stated_names(written: &Written) -> Vec<&str> {
    let about = &written.about;
    let all = [&about.black, &about.white]
        .into_iter()
        .chain(&about.players);
    all.map(String::as_str)
        .filter(|name| !names::is_placeholder(name))
        .collect()
}
