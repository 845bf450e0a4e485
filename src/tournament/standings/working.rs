//! Each tie-break as a sum of terms, so that a player can check it.

use super::ledger::Line;
use super::{Ledger, Tiebreak, Value};
use crate::tournament::teams::TeamHistory;
use crate::tournament::{Meeting, Points, SeatResult, Turn};

pub(crate) struct Working {
    /// `None` where the tie-break cannot be applied.
    pub value: Option<Value>,
    pub terms: Vec<Term>,
}

/// What one round adds to a tie-break.
pub(crate) struct Term {
    pub round: usize,
    pub opponent: Option<usize>,
    pub value: Value,
    pub cut: bool,
    voluntary: bool,
}

impl Ledger {
    /// Direct encounter depends on who is level, so here it has no value.
    pub(crate) fn work_out(&self, tiebreak: Tiebreak, entrant: usize) -> Working {
        let terms = match tiebreak {
            Tiebreak::Buchholz => self.buchholz(entrant, 0, 0),
            Tiebreak::BuchholzCut1 => self.buchholz(entrant, 1, 0),
            Tiebreak::BuchholzCut2 => self.buchholz(entrant, 2, 0),
            Tiebreak::BuchholzCut3 => self.buchholz(entrant, 3, 0),
            Tiebreak::BuchholzMedian1 => self.buchholz(entrant, 1, 1),
            Tiebreak::BuchholzMedian2 => self.buchholz(entrant, 2, 2),
            Tiebreak::SonnebornBerger => self.terms(entrant, |line| {
                Some(Value::product(self.opposition(entrant, line), line.points))
            }),
            Tiebreak::Wins => self.terms(entrant, |line| Some(self.wins(line))),
            Tiebreak::GamesWon => self.terms(entrant, |line| {
                Some(count(line.turn.meeting()?, |result| {
                    result == SeatResult::Win
                }))
            }),
            Tiebreak::Progressive => self.progressive(entrant),
            Tiebreak::Koya => self.terms(entrant, |line| {
                self.has_half_the_points(line.opponent()?)
                    .then(|| line.points.into())
            }),
            Tiebreak::OpponentsBuchholz => self.terms(entrant, |line| {
                let meeting = line
                    .turn
                    .meeting()
                    .filter(|meeting| self.counts_as_met(meeting))?;
                Some(total(&self.buchholz(meeting.opponent, 0, 0)))
            }),
            Tiebreak::AverageOpponentRating => return self.average_opponent_rating(entrant),
            Tiebreak::Playoff => {
                return Working {
                    value: Some(self.history.entrants[entrant].playoff.into()),
                    terms: Vec::new(),
                };
            }
            _ => match self
                .history
                .teams
                .as_deref()
                .filter(|_| tiebreak.is_for_teams())
            {
                Some(teams) => self.terms(entrant, |line| {
                    Some(team_points(teams, tiebreak, entrant, line.round)?.into())
                }),
                None => {
                    return Working {
                        value: None,
                        terms: Vec::new(),
                    };
                }
            },
        };
        Working {
            value: Some(total(&terms)),
            terms,
        }
    }

    /// The entrant's games against a level group, which direct encounter looks at.
    pub(crate) fn encounters(&self, entrant: usize, group: &[usize]) -> Vec<Term> {
        self.terms(entrant, |line| {
            line.turn
                .meeting()
                .filter(|meeting| group.contains(&meeting.opponent) && self.counts_as_met(meeting))
                .map(|_| line.points.into())
        })
    }

    /// The rating at which the entrant's score against rated opponents is the expected one, taking
    /// their average rating and staying within 800 of it.
    pub(crate) fn performance(&self, entrant: usize) -> Option<i32> {
        if self.history.teams.is_some() {
            return None;
        }
        let (mut games, mut ratings, mut score) = (0.0, 0.0, 0.0);
        for meeting in self.lines(entrant).filter_map(|line| line.turn.meeting()) {
            let Some(rating) = self.rating(meeting.opponent) else {
                continue;
            };
            for result in meeting.finished().filter(|result| result.is_played()) {
                games += 1.0;
                ratings += f64::from(rating);
                score += f64::from(
                    u8::from(result != SeatResult::Loss) + u8::from(result == SeatResult::Win),
                ) / 2.0;
            }
        }
        let lead = (400.0 * f64::log10(score / (games - score))).clamp(-800.0, 800.0);
        (games > 0.0).then(|| (ratings / games + lead).round() as i32)
    }

    fn terms(&self, entrant: usize, mut value: impl FnMut(Line<'_>) -> Option<Value>) -> Vec<Term> {
        let term = |line: Line<'_>| {
            let voluntary = self.follows_fide() && line.is_voluntary();
            Some(Term {
                round: line.round,
                opponent: line.opponent(),
                value: value(line)?,
                cut: false,
                voluntary,
            })
        };
        self.lines(entrant).filter_map(term).collect()
    }

    fn buchholz(&self, entrant: usize, lowest: usize, highest: usize) -> Vec<Term> {
        let mut terms = self.terms(entrant, |line| Some(self.opposition(entrant, line).into()));
        // A round that the entrant chose to miss is cut first, even if a real opponent is lower.
        for _ in 0..lowest {
            let kept = terms.iter_mut().filter(|term| !term.cut);
            kept.min_by_key(|term| (!term.voluntary, term.value))
                .into_iter()
                .for_each(|term| term.cut = true);
        }
        for _ in 0..highest {
            let kept = terms.iter_mut().filter(|term| !term.cut);
            kept.max_by_key(|term| term.value)
                .into_iter()
                .for_each(|term| term.cut = true);
        }
        terms
    }

    /// Games and byes that paid a win's points.
    fn wins(&self, line: Line<'_>) -> Value {
        let (scoring, games) = (self.history.scoring, self.history.games_per_pairing);
        match line.turn {
            Turn::Meeting(meeting) => count(meeting, SeatResult::is_win),
            Turn::Bye(kind) => Value::whole(if scoring.for_bye(*kind) == scoring.win {
                games as i64
            } else {
                0
            }),
        }
    }

    fn progressive(&self, entrant: usize) -> Vec<Term> {
        let mut so_far = Points::ZERO;
        self.terms(entrant, |line| {
            so_far = so_far + line.points;
            Some(so_far.into())
        })
    }

    fn has_half_the_points(&self, entrant: usize) -> bool {
        let most =
            self.history.scoring.win * self.history.games_per_pairing * self.lines(entrant).count();
        self.scores[entrant] * 2 >= most
    }

    fn average_opponent_rating(&self, entrant: usize) -> Working {
        let terms = self.terms(entrant, |line| {
            let meeting = line.turn.meeting().filter(|meeting| meeting.is_played())?;
            Some(Value::whole(self.rating(meeting.opponent)?.into()))
        });
        Working {
            value: (!self.has_unrated).then(|| total(&terms).rounded_share(terms.len())),
            terms,
        }
    }
}

fn total(terms: &[Term]) -> Value {
    terms
        .iter()
        .filter(|term| !term.cut)
        .map(|term| term.value)
        .sum()
}

fn count(meeting: &Meeting, counts: impl Fn(SeatResult) -> bool) -> Value {
    Value::whole(meeting.finished().filter(|result| counts(*result)).count() as i64)
}

fn team_points(
    teams: &TeamHistory,
    tiebreak: Tiebreak,
    entrant: usize,
    round: usize,
) -> Option<Points> {
    let history = if tiebreak == Tiebreak::MatchPoints {
        &teams.matches
    } else {
        &teams.games
    };
    match (
        &history.entrants[entrant].turns[round - 1],
        tiebreak.board(),
    ) {
        (turn, None) => Some(history.points_for(turn)),
        (Turn::Bye(kind), Some(_)) => Some(history.scoring.for_bye(*kind)),
        (Turn::Meeting(meeting), Some(board)) => {
            Some(history.scoring.for_result((*meeting.results.get(board)?)?))
        }
    }
}
