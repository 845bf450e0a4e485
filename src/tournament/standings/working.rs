//! Each tie-break as a sum of terms, so that a player can check it.

use super::ledger::CountedRound;
use super::{Ledger, Tiebreak, Value};
use crate::tournament::{History, Points, SeatResult, Turn};

/// A tie-break's value for one entrant, and how it comes about.
pub(crate) struct Working {
    /// `None` where the tie-break cannot be applied.
    pub value: Option<Value>,
    pub terms: Vec<Term>,
}

impl Working {
    const NOT_APPLICABLE: Self = Self {
        value: None,
        terms: Vec::new(),
    };

    fn sum_of(terms: Vec<Term>) -> Self {
        Self {
            value: Some(total(&terms)),
            terms,
        }
    }
}

/// What one round adds to a tie-break.
pub(crate) struct Term {
    /// Counted from one.
    pub round: usize,
    pub opponent: Option<usize>,
    pub value: Value,
    /// Whether it is left out of the sum.
    pub cut: bool,
    /// FIDE cuts a round that the entrant chose to miss first, even if a real opponent is lower.
    is_first_to_be_cut: bool,
}

impl Term {
    /// The term with the least of these is cut first.
    pub(super) const fn order_of_cutting(&self) -> impl Ord + use<> {
        (!self.is_first_to_be_cut, self.value)
    }
}

/// How many of its terms a Buchholz leaves out at each end.
#[derive(Clone, Copy)]
struct Cut {
    lowest: usize,
    highest: usize,
}

impl Cut {
    const NONE: Self = Self::lowest(0);

    const fn lowest(count: usize) -> Self {
        Self {
            lowest: count,
            highest: 0,
        }
    }

    const fn both_ends(count: usize) -> Self {
        Self {
            lowest: count,
            highest: count,
        }
    }
}

/// What a team tie-break adds up.
#[derive(Clone, Copy)]
enum TeamScore {
    MatchPoints,
    GamePoints,
    /// The game points on the board with this number, counted from one.
    Board(usize),
}

impl Ledger {
    /// Direct encounter, repeated cuts and a play-off depend on who is level, so here they have no value.
    pub(crate) fn work_out(&self, tiebreak: Tiebreak, entrant: usize) -> Working {
        match tiebreak {
            Tiebreak::Buchholz => self.buchholz(entrant, Cut::NONE),
            Tiebreak::BuchholzCut1 => self.buchholz(entrant, Cut::lowest(1)),
            Tiebreak::BuchholzCut2 => self.buchholz(entrant, Cut::lowest(2)),
            Tiebreak::BuchholzCut3 => self.buchholz(entrant, Cut::lowest(3)),
            Tiebreak::BuchholzMedian1 => self.buchholz(entrant, Cut::both_ends(1)),
            Tiebreak::BuchholzMedian2 => self.buchholz(entrant, Cut::both_ends(2)),
            Tiebreak::SonnebornBerger => self.sonneborn_berger(entrant),
            Tiebreak::BuchholzCuts | Tiebreak::DirectEncounter | Tiebreak::Playoff => {
                Working::NOT_APPLICABLE
            }
            Tiebreak::Wins => self.wins(entrant),
            Tiebreak::GamesWon => self.games_won(entrant),
            Tiebreak::Progressive => self.progressive(entrant),
            Tiebreak::Koya => self.koya(entrant),
            Tiebreak::AverageOpponentRating => self.average_opponent_rating(entrant),
            Tiebreak::OpponentsBuchholz => self.opponents_buchholz(entrant),

            Tiebreak::MatchPoints => self.team_score(entrant, TeamScore::MatchPoints),
            Tiebreak::GamePoints => self.team_score(entrant, TeamScore::GamePoints),
            Tiebreak::Board1 => self.team_score(entrant, TeamScore::Board(1)),
            Tiebreak::Board2 => self.team_score(entrant, TeamScore::Board(2)),
            Tiebreak::Board3 => self.team_score(entrant, TeamScore::Board(3)),
            Tiebreak::Board4 => self.team_score(entrant, TeamScore::Board(4)),
            Tiebreak::Board5 => self.team_score(entrant, TeamScore::Board(5)),
            Tiebreak::Board6 => self.team_score(entrant, TeamScore::Board(6)),
        }
    }

    /// The entrant's games against a level group, which direct encounter looks at.
    pub(crate) fn encounters(&self, entrant: usize, group: &[usize]) -> Vec<Term> {
        self.terms(entrant, |round| {
            let meeting = round.turn.meeting()?;
            let is_encounter = group.contains(&meeting.opponent) && self.counts_as_met(meeting);
            is_encounter.then(|| round.points.into())
        })
    }

    /// One term for each of the entrant's rounds to which `value_of` gives a value.
    fn terms(
        &self,
        entrant: usize,
        value_of: impl FnMut(CountedRound<'_>) -> Option<Value>,
    ) -> Vec<Term> {
        self.terms_of(self.counted_rounds(entrant), value_of)
    }

    fn terms_of<'a>(
        &self,
        rounds: impl Iterator<Item = CountedRound<'a>>,
        mut value_of: impl FnMut(CountedRound<'_>) -> Option<Value>,
    ) -> Vec<Term> {
        let mut terms = Vec::new();
        for round in rounds {
            let Some(value) = value_of(round) else {
                continue;
            };
            terms.push(Term {
                round: round.number,
                opponent: round.opponent(),
                value,
                cut: false,
                is_first_to_be_cut: self.follows_fide() && round.is_missed_by_choice(),
            });
        }
        terms
    }

    pub(super) fn buchholz_without_lowest(&self, entrant: usize, count: usize) -> Working {
        self.buchholz(entrant, Cut::lowest(count))
    }

    /// The opponents' scores.
    fn buchholz(&self, entrant: usize, cut: Cut) -> Working {
        let mut terms = self.terms(entrant, |round| {
            Some(self.opponent_score(entrant, round).into())
        });
        for _ in 0..cut.lowest {
            let kept = terms.iter_mut().filter(|term| !term.cut);
            if let Some(lowest) = kept.min_by_key(|term| term.order_of_cutting()) {
                lowest.cut = true;
            }
        }
        for _ in 0..cut.highest {
            let kept = terms.iter_mut().filter(|term| !term.cut);
            if let Some(highest) = kept.max_by_key(|term| term.value) {
                highest.cut = true;
            }
        }
        Working::sum_of(terms)
    }

    /// Each opponent's score, times the points made against them.
    fn sonneborn_berger(&self, entrant: usize) -> Working {
        Working::sum_of(self.terms(entrant, |round| {
            let opponent_score = self.opponent_score(entrant, round);
            Some(Value::product(opponent_score, round.points))
        }))
    }

    /// The games and byes that paid a win's points, forfeits included.
    fn wins(&self, entrant: usize) -> Working {
        let scoring = self.history.scoring;
        Working::sum_of(self.terms(entrant, |round| {
            let wins = match round.turn {
                Turn::Meeting(meeting) => {
                    meeting.finished().filter(|result| result.is_win()).count()
                }
                Turn::Bye(kind) if scoring.for_bye(*kind) == scoring.win => {
                    self.history.games_per_pairing
                }
                Turn::Bye(_) => 0,
            };
            Some(Value::whole(wins as i64))
        }))
    }

    /// The games won at the board.
    fn games_won(&self, entrant: usize) -> Working {
        Working::sum_of(self.terms(entrant, |round| {
            let results = round.turn.meeting()?.finished();
            let wins = results.filter(|result| *result == SeatResult::Win).count();
            Some(Value::whole(wins as i64))
        }))
    }

    /// The running score after each round, which rewards early wins.
    fn progressive(&self, entrant: usize) -> Working {
        let mut so_far = Points::ZERO;
        Working::sum_of(self.terms(entrant, |round| {
            so_far = so_far + round.points;
            Some(so_far.into())
        }))
    }

    /// The points made against those who scored at least half of what they could.
    fn koya(&self, entrant: usize) -> Working {
        Working::sum_of(self.terms(entrant, |round| {
            let opponent = round.opponent()?;
            self.has_half_the_points(opponent)
                .then(|| round.points.into())
        }))
    }

    fn has_half_the_points(&self, entrant: usize) -> bool {
        let mut games = 0;
        for round in self.counted_rounds(entrant) {
            games += match round.turn {
                Turn::Meeting(meeting) => meeting.finished().count(),
                Turn::Bye(_) => self.history.games_per_pairing,
            };
        }
        self.scores[entrant] * 2 >= self.history.scoring.win * games
    }

    /// The average over the games that were played, to the nearest whole number.
    fn average_opponent_rating(&self, entrant: usize) -> Working {
        let terms = self.terms(entrant, |round| {
            let meeting = round.turn.meeting().filter(|meeting| meeting.is_played())?;
            let rating = self.rating(meeting.opponent)?;
            Some(Value::whole(rating.into()))
        });
        if self.has_unrated {
            return Working { value: None, terms };
        }
        let average = total(&terms).rounded_share(terms.len());
        Working {
            value: Some(average),
            terms,
        }
    }

    fn opponents_buchholz(&self, entrant: usize) -> Working {
        Working::sum_of(self.terms(entrant, |round| {
            let meeting = round.turn.meeting()?;
            if !self.counts_as_met(meeting) {
                return None;
            }
            self.buchholz(meeting.opponent, Cut::NONE).value
        }))
    }

    fn team_score(&self, entrant: usize, score: TeamScore) -> Working {
        let Some(teams) = &self.history.teams else {
            return Working::NOT_APPLICABLE;
        };
        let history = match score {
            TeamScore::MatchPoints => &teams.matches,
            TeamScore::GamePoints | TeamScore::Board(_) => &teams.games,
        };
        // A match that is still open can have results on some of its boards.
        let rounds = self.rounds_with_open_ones(entrant);
        Working::sum_of(self.terms_of(rounds, |round| {
            let turn = &history.entrants[entrant].turns[round.number - 1];
            if turn.is_open() {
                return None;
            }
            let points = match score {
                TeamScore::MatchPoints | TeamScore::GamePoints => history.points_for(turn),
                TeamScore::Board(number) => points_on_board(history, turn, number)?,
            };
            Some(points.into())
        }))
    }
}

/// The sum of the terms that were not cut.
fn total(terms: &[Term]) -> Value {
    terms
        .iter()
        .filter(|term| !term.cut)
        .map(|term| term.value)
        .sum()
}

/// What a team made on one board in one round. `None` if there is no such board, or no result yet.
fn points_on_board(games: &History, turn: &Turn, number: usize) -> Option<Points> {
    match turn {
        Turn::Bye(kind) => Some(games.scoring.for_bye(*kind)),
        Turn::Meeting(meeting) => {
            let result = meeting.results.get(number - 1).copied().flatten()?;
            Some(games.scoring.for_result(result))
        }
    }
}
