//! From an event's records to the history that pairing and ranking work on.

use super::{EventState, PairedRound, Table};
use crate::model::{Entry, EntryId};
use crate::rules::Seat;
use crate::tournament::teams::PrimaryScore;
use crate::tournament::{ByeKind, Entrant, History, Meeting, Points, Scoring, Turn};

/// What a round pays in the score that ranks first: so many games at that scoring.
#[derive(Clone, Copy)]
pub(super) struct RoundWorth {
    pub scoring: Scoring,
    pub games: usize,
}

impl EventState {
    /// Rounds 1 to `through`.
    pub(crate) fn history(&self, through: i32) -> History {
        let stages = self.stages(through);
        let mut entrants = Vec::new();
        for (place, entry) in self.roster.entries().iter().enumerate() {
            entrants.push(Entrant {
                stage: stages.as_ref().map(|stages| stages[place]),
                rating: self.roster.rating(entry.id),
                adjustment: self
                    .adjustments_of(entry.id, through)
                    .map(|adjustment| adjustment.points)
                    .sum(),
                playoff: self.playoff_scores_of(entry),
                struck_out: self.is_struck_out(entry),
                disqualified: entry.disqualified,
                turns: Vec::new(),
            });
        }

        for paired in self
            .rounds
            .iter()
            .filter(|paired| paired.number() <= through)
        {
            for (entrant, turn) in entrants.iter_mut().zip(self.turns(paired)) {
                entrant.turns.push(match turn {
                    Turn::Bye(kind) => Turn::Bye(self.bye_as_scored(kind)),
                    Turn::Meeting(_) => turn,
                });
            }
        }

        let settings = self.settings();
        let history = History {
            format: settings.format,
            scoring: settings.scoring,
            games_per_pairing: settings.games_at_a_table(),
            entrants,
            teams: None,
        };
        match settings.teams {
            Some(teams) => history.of_teams(teams.match_points, teams.primary),
            None => history,
        }
    }

    pub(super) fn round_worth(&self) -> RoundWorth {
        let settings = self.settings();
        match settings.teams {
            Some(teams) if teams.primary == PrimaryScore::MatchPoints => RoundWorth {
                scoring: teams.match_points,
                games: 1,
            },
            _ => RoundWorth {
                scoring: settings.scoring,
                games: settings.games_at_a_table(),
            },
        }
    }

    /// A round missed by entering late scores as the bye that the event has chosen for that.
    fn bye_as_scored(&self, kind: ByeKind) -> ByeKind {
        if kind == ByeKind::NotEntered {
            self.settings().late_entry_bye.into()
        } else {
            kind
        }
    }

    pub(crate) fn bye_points(&self, kind: ByeKind) -> Points {
        let worth = self.round_worth();
        worth.scoring.for_bye(self.bye_as_scored(kind)) * worth.games
    }

    /// What each entry does in the round, in start-number order.
    pub(crate) fn turns(&self, paired: &PairedRound) -> Vec<Turn> {
        let entries = self.roster.entries().iter();
        let mut turns: Vec<Turn> = entries
            .map(|entry| Turn::Bye(self.bye_without_table(entry, paired.number())))
            .collect();
        for table in &paired.tables {
            let places = table.pairing.seats().map(|entry| self.roster.place(entry?));
            let Some((first, second)) = places.first.zip(places.second) else {
                continue;
            };
            turns[first] = meeting(table, Seat::First, second);
            turns[second] = meeting(table, Seat::Second, first);
        }
        turns
    }

    /// What the entry has in a round if it meets nobody there.
    pub(crate) fn bye_without_table(&self, entry: &Entry, round: i32) -> ByeKind {
        if self.has_bracket() && self.is_present(entry, round) {
            return ByeKind::Rest;
        }
        match self.byes.get(&(entry.id, round)) {
            Some(kind) => *kind,
            None if round < entry.first_round => ByeKind::NotEntered,
            None => ByeKind::Absent,
        }
    }

    /// Every entry without a table, in start-number order. A bracket lists none: a walkover is a pairing
    /// with an empty seat, and the others are out.
    pub(crate) fn byes_in(&self, paired: &PairedRound) -> Vec<(EntryId, ByeKind)> {
        if self.has_bracket() {
            return Vec::new();
        }
        let mut byes = Vec::new();
        for (entry, turn) in self.roster.entries().iter().zip(self.turns(paired)) {
            if let Turn::Bye(kind) = turn {
                byes.push((entry.id, kind));
            }
        }
        byes
    }
}

/// The table as whoever has that seat of the pairing sees it.
fn meeting(table: &Table, seat: Seat, opponent: usize) -> Turn {
    let results = table
        .active_games()
        .map(|game| Some(game.result_for_pairing()?.of(seat)));
    Turn::Meeting(Meeting {
        opponent,
        seat,
        results: results.collect(),
    })
}
