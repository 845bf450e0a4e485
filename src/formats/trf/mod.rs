//! FIDE's tournament report files: TRF16 with the usual extensions, and TRF-2026. White is our first seat.

mod headers;
mod line;
mod players;
#[cfg(test)]
mod tests;
mod write;

pub(crate) use write::Report;

use std::collections::{BTreeMap, HashMap};
use std::ops::RangeInclusive;

use chrono::NaiveDate;
use headers::Headers;
use line::Line;
use players::Player;

use super::FormatError;
use super::roster::Person;
use crate::rules::{OpeningRule, Seat};
use crate::tournament::pairing::{Conditions, dutch};
use crate::tournament::{ByeKind, Entrant, Format, GameResult, History, Meeting, Points, Turn};

pub(crate) struct Trf {
    /// The rounds that have been paired.
    pub history: History,
    /// Each entrant's start number in the file, and name.
    pub names: Vec<(usize, String)>,
    /// Each entrant's line, and what it says of them.
    pub people: Vec<(usize, Person)>,
    headers: Headers,
    places: HashMap<usize, usize>,
    /// By entrant and round, the byes announced for rounds that are not paired.
    pub announced: BTreeMap<(usize, usize), ByeKind>,
}

/// What the headers say of the event.
#[derive(Clone, Default)]
pub(crate) struct About {
    pub name: String,
    pub location: String,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    pub opening_rule: Option<OpeningRule>,
}

pub(crate) fn read(text: &str) -> Result<Trf, FormatError> {
    let (mut headers, mut players) = (Headers::default(), Vec::new());
    for line in text
        .lines()
        .zip(1..)
        .map(|(text, number)| Line::new(text, number))
    {
        if line.code() == "001" {
            players.push(Player::read(&line)?)
        } else {
            headers.read(&line)?
        }
    }
    if players.is_empty() {
        return Err(FormatError::File(
            "it has no player record, which is a line that starts with 001".to_owned(),
        ));
    }
    if !headers.ranks_by_file_order {
        players.sort_by_key(|player| player.number);
    }
    let mut places = HashMap::new();
    for (place, player) in players.iter().enumerate() {
        if places.insert(player.number, place).is_some() {
            return Err(FormatError::Line(
                player.line,
                format!("start number {} is used twice", player.number),
            ));
        }
    }
    headers.check(|number| places.contains_key(&number))?;
    let rounds = players
        .iter()
        .map(Player::last_paired_round)
        .max()
        .unwrap_or(0);
    let entrant = |player: &Player| {
        let turns = (1..=rounds)
            .map(|round| turn(player, round, &players, &places, &headers))
            .collect::<Result<_, _>>()?;
        Ok::<_, FormatError>(Entrant {
            rating: player.person.rating,
            turns,
            ..Entrant::default()
        })
    };
    let entrants = players.iter().map(entrant).collect::<Result<_, _>>()?;
    let history = History {
        format: headers.format(),
        scoring: headers.scoring,
        games_per_pairing: 1,
        teams: None,
        entrants,
    };
    players.iter().enumerate().try_for_each(|(place, player)| {
        player.check_points(history.score(place), rounds, &history.scoring)
    })?;
    let in_lines = players.iter().flat_map(|player| {
        player
            .byes()
            .map(|(round, kind)| ((player.number, round), kind))
    });
    let in_headers = headers
        .absent_next
        .iter()
        .map(|number| ((*number, rounds + 1), ByeKind::Zero))
        .chain(headers.announced.clone());
    let announced = in_headers
        .chain(in_lines)
        .filter(|((_, round), _)| *round > rounds);
    Ok(Trf {
        announced: announced
            .map(|((number, round), kind)| ((places[&number], round), kind))
            .collect(),
        people: players
            .iter()
            .map(|player| (player.line, player.person.clone()))
            .collect(),
        names: players
            .into_iter()
            .map(|player| (player.number, player.name))
            .collect(),
        history,
        headers,
        places,
    })
}

fn turn(
    player: &Player,
    round: usize,
    players: &[Player],
    places: &HashMap<usize, usize>,
    headers: &Headers,
) -> Result<Turn, FormatError> {
    let Some((number, seat, result)) = player.game(round) else {
        return Ok(Turn::Bye(
            player
                .bye(round)
                .or(headers.announced_bye(player.number, round))
                .unwrap_or(ByeKind::Zero),
        ));
    };
    let fault = |cause: &str| {
        FormatError::Line(
            player.line,
            format!("in round {round}, opponent {number} {cause}"),
        )
    };
    let opponent = *places
        .get(&number)
        .filter(|_| number != player.number)
        .ok_or_else(|| fault("is not another player of this file"))?;
    let (_, their_seat, their_result) = players[opponent]
        .game(round)
        .filter(|game| game.0 == player.number)
        .ok_or_else(|| fault("does not list this player"))?;
    if seat.is_some() && seat == their_seat {
        return Err(fault("has the same colour"));
    }
    if result.is_some() != their_result.is_some()
        || result
            .zip(their_result)
            .is_some_and(|(own, theirs)| GameResult::new(own, theirs).is_none())
    {
        return Err(fault("has a result that contradicts this one"));
    }
    Ok(Turn::Meeting(Meeting {
        opponent,
        seat: seat.unwrap_or(Seat::First),
        results: vec![result],
    }))
}

impl Trf {
    /// What the file says of its next round.
    pub(crate) fn conditions(&self) -> Result<Conditions, FormatError> {
        let (headers, round) = (&self.headers, self.history.rounds() + 1);
        let missing = |cause: &str| FormatError::File(cause.to_owned());
        headers.require_dutch()?;
        let total_rounds = headers.total_rounds.ok_or_else(|| {
            missing("it does not give the number of rounds; add a line such as `142 9`")
        })?;
        if round > total_rounds {
            return Err(missing(&format!(
                "all {total_rounds} rounds have been paired"
            )));
        }

        let is_present = |place: &usize| !self.announced.contains_key(&(*place, round));

        Ok(Conditions {
            total_rounds,
            top_seed_opens: self.top_seed_opens().ok_or_else(|| {
                missing("it does not say who opens on board 1; add the line `152 W` or `152 B`")
            })?,
            present: (0..self.names.len()).filter(is_present).collect(),
            bonuses: self.bonuses(round, total_rounds),
            kept_apart: self
                .kept_apart()
                .filter(|(rounds, _)| rounds.contains(&round))
                .map(|(_, group)| group)
                .collect(),
        })
    }

    pub(crate) const fn about(&self) -> &About {
        &self.headers.about
    }

    pub(crate) fn require_dutch(&self) -> Result<(), FormatError> {
        self.headers.require_dutch()
    }

    pub(crate) const fn total_rounds(&self) -> Option<usize> {
        self.headers.total_rounds
    }

    pub(crate) fn top_seed_opens(&self) -> Option<bool> {
        self.headers.top_seed_opens.or_else(|| self.first_lot())
    }

    /// Groups of entrants of whom no two may meet in those rounds.
    pub(crate) fn kept_apart(&self) -> impl Iterator<Item = (&RangeInclusive<usize>, Vec<usize>)> {
        self.headers.kept_apart.iter().map(|(rounds, numbers)| {
            (
                rounds,
                numbers.iter().map(|number| self.places[number]).collect(),
            )
        })
    }

    pub(crate) fn has_withdrawn(&self, place: usize) -> bool {
        self.headers.withdrawn.contains(&self.names[place].0)
    }

    /// The kind of a bye, where the file knows more than its letter says.
    pub(crate) fn exact_bye(&self, place: usize, round: usize) -> Option<ByeKind> {
        self.headers
            .exact_byes
            .get(&(self.names[place].0, round))
            .copied()
    }

    /// The lot, as round 1 shows it.
    fn first_lot(&self) -> Option<bool> {
        let turns = self
            .history
            .entrants
            .iter()
            .filter_map(|entrant| entrant.turns.first());
        let mut paired = turns.filter(|turn| turn.is_paired()).enumerate();
        paired.find_map(|(index, turn)| {
            Some(
                (turn
                    .meeting()
                    .filter(|meeting| !meeting.is_forfeited())?
                    .seat
                    == Seat::First)
                    == (index % 2 == 0),
            )
        })
    }

    /// Virtual points by round, then by entrant.
    pub(crate) fn bonuses(&self, through: usize, total_rounds: usize) -> Vec<Vec<Points>> {
        let stated = &self.headers.bonuses;
        if stated.is_empty() && self.headers.is_baku() {
            return dutch::baku_bonuses(
                dutch::baku_group(self.names.len()),
                total_rounds,
                self.history.scoring,
                1,
            );
        }
        let of = |round: usize, number: &usize| {
            stated
                .iter()
                .rfind(|bonus| bonus.rounds.contains(&round) && bonus.players.contains(number))
                .map_or(Points::ZERO, |bonus| bonus.points)
        };
        (1..=through)
            .map(|round| {
                self.names
                    .iter()
                    .map(|(number, _)| of(round, number))
                    .collect()
            })
            .collect()
    }

    pub(crate) fn is_round_robin(&self) -> bool {
        self.history.format == Format::RoundRobin
    }
}
