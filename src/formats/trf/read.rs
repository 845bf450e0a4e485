//! Reads a TRF file, and checks that its records agree with each other.

use std::collections::{BTreeMap, BTreeSet};

use super::headers::Headers;
use super::line::Line;
use super::players::{Game, Player};
use super::{Label, Trf};
use crate::formats::FormatError;
use crate::rules::Seat;
use crate::tournament::{ByeKind, Entrant, GameResult, History, Meeting, Turn};

pub(crate) fn read(text: &str) -> Result<Trf, FormatError> {
    let mut records = Records::read(text)?;
    records.note_a_round_left_blank();
    let history = records.history()?;
    let announced = records.announced_byes();
    let unrated = records.unrated_games();

    let mut births = Vec::new();
    let mut labels = Vec::new();
    let mut people = Vec::new();
    for player in records.players {
        labels.push(Label {
            start_number: player.start_number,
            name: player.name,
        });
        people.push((player.line, player.person));
        births.push(player.birth);
    }
    Ok(Trf {
        history,
        labels,
        people,
        announced,
        unrated,
        notices: std::mem::take(&mut records.headers.notices),
        births,
        headers: records.headers,
        places: records.places,
    })
}

struct Records {
    headers: Headers,
    /// In the order of their seeds.
    players: Vec<Player>,
    /// Each player's place in that order, by start number.
    places: BTreeMap<usize, usize>,
    paired_rounds: usize,
}

impl Records {
    fn read(text: &str) -> Result<Self, FormatError> {
        let mut headers = Headers::default();
        let mut players = Vec::new();
        for (text, number) in text.lines().zip(1..) {
            let line = Line::new(text, number);
            if line.code() == "001" {
                players.push(Player::read(&line, &mut headers.notices)?);
            } else {
                headers.read(&line)?;
            }
        }
        if players.is_empty() {
            let cause = "it has no player record, which is a line that starts with 001";
            return Err(FormatError::File(cause.to_owned()));
        }

        if !headers.ranks_by_file_order {
            players.sort_by_key(|player| player.start_number);
        }
        let places = places_by_start_number(&players)?;
        headers.check(|start_number| places.contains_key(&start_number))?;
        headers.note_disagreements(players.len());
        for full in std::mem::take(&mut headers.details) {
            players[places[&full.start_number]].set_detail(full.detail, full.text);
        }

        let paired_rounds = paired_rounds(&players, &headers);
        Ok(Self {
            headers,
            players,
            places,
            paired_rounds,
        })
    }

    fn history(&self) -> Result<History, FormatError> {
        let mut entrants = Vec::new();
        for player in &self.players {
            let turns = (1..=self.paired_rounds)
                .map(|round| self.turn(player, round))
                .collect::<Result<_, _>>()?;
            entrants.push(Entrant {
                rating: player.person.rating,
                turns,
                ..Entrant::default()
            });
        }
        let history = History {
            format: self.headers.format(),
            scoring: self.headers.point_values.scoring()?,
            games_per_pairing: 1,
            teams: None,
            entrants,
        };

        for (place, player) in self.players.iter().enumerate() {
            player.check_points(history.score(place), self.paired_rounds, &history.scoring)?;
        }
        Ok(history)
    }

    fn turn(&self, player: &Player, round: usize) -> Result<Turn, FormatError> {
        let Some(game) = player.game(round) else {
            let announced = self.headers.announced.get(&(player.start_number, round));
            let kind = player.bye(round).or(announced.copied());
            return Ok(Turn::Bye(kind.unwrap_or(ByeKind::Zero)));
        };
        match self.meeting(player, round, game) {
            Ok(meeting) => Ok(Turn::Meeting(meeting)),
            Err(cause) => {
                let cause = format!("in round {round}, opponent {} {cause}", game.opponent);
                Err(FormatError::Line(player.line, cause))
            }
        }
    }

    /// Holds a game against the opponent's line. The error says what is wrong with the opponent.
    fn meeting(&self, player: &Player, round: usize, own: Game) -> Result<Meeting, &'static str> {
        let opponent = match self.places.get(&own.opponent) {
            Some(place) if own.opponent != player.start_number => *place,
            _ => return Err("is not another player of this file"),
        };
        let theirs = match self.players[opponent].game(round) {
            Some(game) if game.opponent == player.start_number => game,
            _ => return Err("does not list this player"),
        };
        if own.seat.is_some() && own.seat == theirs.seat {
            return Err("has the same colour");
        }
        let results_agree = match (own.result, theirs.result) {
            (Some(own), Some(theirs)) => GameResult::new(own, theirs).is_some(),
            (None, None) => true,
            (Some(_), None) | (None, Some(_)) => false,
        };
        if !results_agree {
            return Err("has a result that contradicts this one");
        }

        Ok(Meeting {
            opponent,
            seat: own.seat.unwrap_or(Seat::First),
            results: vec![own.result],
        })
    }

    /// A game that was entered in advance makes its round count as paired, with all the others absent.
    fn note_a_round_left_blank(&mut self) {
        let round = self.paired_rounds;
        let players = self.players.iter();
        let blank = players.filter(|player| round > 0 && is_blank(player, &self.headers, round));
        if 2 * blank.count() > self.players.len() {
            self.headers.notices.add("round_left_blank", round);
        }
    }

    /// By place and round. The letter of either player marks the game.
    fn unrated_games(&self) -> BTreeSet<(usize, usize)> {
        let mut unrated = BTreeSet::new();
        for (place, player) in self.players.iter().enumerate() {
            for round in 1..=self.paired_rounds {
                if let Some(game) = player.game(round)
                    && game.is_unrated
                    && let Some(opponent) = self.places.get(&game.opponent)
                {
                    unrated.extend([(place, round), (*opponent, round)]);
                }
            }
        }
        unrated
    }

    /// By place and round. A player's own line has the last word.
    fn announced_byes(&self) -> BTreeMap<(usize, usize), ByeKind> {
        let next_round = self.paired_rounds + 1;
        let mut byes = BTreeMap::new();
        for start_number in &self.headers.absent_next_round {
            byes.insert((self.places[start_number], next_round), ByeKind::Zero);
        }
        for ((start_number, round), kind) in &self.headers.announced {
            byes.insert((self.places[start_number], *round), *kind);
        }
        for (place, player) in self.players.iter().enumerate() {
            for (round, kind) in player.byes() {
                byes.insert((place, round), kind);
            }
        }
        byes.retain(|(_, round), _| *round >= next_round);
        byes
    }
}

/// Byes can be given in advance, even the pairing's. So a round without a game has been paired only
/// if it has that bye, or our record says so, and leaves nobody to pair.
fn paired_rounds(players: &[Player], headers: &Headers) -> usize {
    let seemingly_paired: BTreeSet<usize> = players
        .iter()
        .flat_map(Player::byes)
        .filter(|(round, kind)| *kind == ByeKind::Pairing || headers.empty_round == Some(*round))
        .map(|(round, _)| round)
        .collect();
    let leaving_nobody = seemingly_paired.into_iter().filter(|round| {
        !players
            .iter()
            .any(|player| is_blank(player, headers, *round))
    });
    let with_games = players.iter().map(Player::last_round_with_game);
    with_games.chain(leaving_nobody).max().unwrap_or(0)
}

fn is_blank(player: &Player, headers: &Headers, round: usize) -> bool {
    player.game(round).is_none()
        && player.bye(round).is_none()
        && !headers
            .announced
            .contains_key(&(player.start_number, round))
}

fn places_by_start_number(players: &[Player]) -> Result<BTreeMap<usize, usize>, FormatError> {
    let mut places = BTreeMap::new();
    for (place, player) in players.iter().enumerate() {
        if places.insert(player.start_number, place).is_some() {
            let cause = format!("start number {} is used twice", player.start_number);
            return Err(FormatError::Line(player.line, cause));
        }
    }
    Ok(places)
}
