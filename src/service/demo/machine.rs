//! Plays renju just well enough for its games to look like games.

use std::cmp::Reverse;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::rules::{Action, ActionKind, Board, Colour, Game, Next, OpeningRule, Point, Seat, Wins};

/// What a free row of five points is worth, by how many stones it has of the player or the opponent.
const WORTH_OF_OWN: [u32; 5] = [1, 8, 60, 500, 100_000];
const WORTH_OF_BLOCKING: [u32; 5] = [1, 7, 50, 400, 20_000];
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const MOVES_WITHOUT_SLIPS: usize = 16;
/// After this many moves the players agree to a draw.
const LONGEST_GAME: usize = 70;
/// A game that must end otherwise than it did is given up this much earlier.
const MOVES_TAKEN_BACK: usize = 3;

pub(super) struct Machine(Xoshiro256PlusPlus);

impl Machine {
    /// The same seed gives the same games.
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(super) fn chance(&mut self, likelihood: f64) -> bool {
        self.0.random_bool(likelihood)
    }

    /// A whole game that this seat wins, or that is drawn.
    pub(super) fn game_won_by(&mut self, rule: OpeningRule, winner: Option<Seat>) -> Game {
        let mut positions = vec![Game::new(rule, Wins::Automatic)];
        while let Some(next) = positions.last().and_then(|game| self.play_on(game)) {
            positions.push(next);
        }
        let last = positions.len() - 1;
        if positions[last].winner() == winner {
            return positions.swap_remove(last);
        }

        let game = positions.swap_remove(last.saturating_sub(MOVES_TAKEN_BACK));
        let ending = match winner {
            Some(seat) if game.seat_of(Colour::Black) == seat => Action::Resign(Colour::White),
            Some(_) => Action::Resign(Colour::Black),
            None => Action::Draw,
        };
        after(&game, ending).unwrap_or(game)
    }

    /// The game after one more action, unless it is over.
    pub(super) fn play_on(&mut self, game: &Game) -> Option<Game> {
        let next = game.next()?;
        if game.moves().count() >= LONGEST_GAME {
            return after(game, Action::Draw);
        }
        match next.expects.first()? {
            ActionKind::Swap => after(
                game,
                if self.chance(0.3) {
                    Action::Swap
                } else {
                    Action::Stay
                },
            ),
            ActionKind::Declare => after(game, Action::Declare(self.0.random_range(1..=4))),
            ActionKind::Pick => after(game, Action::Pick(*game.offers().last()?)),
            ActionKind::Offer => self.offer(game, (*next.count?.end()).into()),
            _ => self.place_stone(game, &next),
        }
    }

    fn place_stone(&mut self, game: &Game, next: &Next) -> Option<Game> {
        let mut points = self.best_points(game);
        points.retain(|point| next.zone.is_none_or(|zone| zone.contains(*point)));
        // Two machines that never slip would draw.
        if game.moves().count() > MOVES_WITHOUT_SLIPS && !points.is_empty() && self.chance(0.15) {
            points.rotate_left(1);
        }
        let overlooks_foul = self.chance(0.1);
        let mut outcomes = points
            .into_iter()
            .filter_map(|point| after(game, Action::Stone(point)));
        outcomes.find(|later| overlooks_foul || later.winner() != Some(!next.seat))
    }

    /// It tries other points until no two of them are the same move.
    fn offer(&mut self, game: &Game, count: usize) -> Option<Game> {
        let points = self.best_points(game);
        points
            .windows(count)
            .find_map(|offers| after(game, Action::Offer(offers.into())))
    }

    /// The empty points near the stones, roughly best first.
    fn best_points(&mut self, game: &Game) -> Vec<Point> {
        let stones: Vec<Point> = game.moves().flatten().collect();
        let colour = Colour::of_move(game.moves().count());
        let is_near = |point: &Point| {
            let mut others = stones.iter();
            stones.is_empty()
                || others.any(|stone| {
                    stone.column().abs_diff(point.column()) <= 2
                        && stone.row().abs_diff(point.row()) <= 2
                })
        };
        let mut points: Vec<Point> = Point::all().filter(is_near).collect();
        points.retain(|point| game.board().get(*point).is_none());
        // The first stones are put anywhere, so that all the openings come up.
        let most_whim = if stones.len() < 3 { 1000 } else { 40 };
        points.sort_by_cached_key(|point| {
            let whim = self.0.random_range(0..most_whim);
            Reverse(worth(game.board(), *point, colour) + whim)
        });
        points
    }
}

fn after(game: &Game, action: Action) -> Option<Game> {
    let mut later = game.clone();
    later.play(action).ok()?;
    Some(later)
}

/// Sums up the rows of five that run through the point.
fn worth(board: &Board, point: Point, colour: Colour) -> u32 {
    let mut sum = 0;
    for (right, up) in DIRECTIONS {
        let along = |steps: i8| {
            let column = point.column().checked_add_signed(right * steps)?;
            Point::new(column, point.row().checked_add_signed(up * steps)?)
        };
        let line: Vec<Option<Colour>> = (-4..=4)
            .filter_map(along)
            .map(|other| board.get(other))
            .collect();
        for row in line.windows(5) {
            let count = |wanted| row.iter().filter(|stone| **stone == Some(wanted)).count();
            sum += match (count(colour), count(!colour)) {
                (own, 0) => WORTH_OF_OWN[own],
                (0, theirs) => WORTH_OF_BLOCKING[theirs],
                _ => 0,
            };
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_ends_as_it_is_told_to_under_each_of_the_demos_rules() {
        let mut machine = Machine::new(1);
        for rule in ["soosorv-8", "taraguchi-10", "yamaguchi"] {
            for winner in [Some(Seat::First), Some(Seat::Second), None] {
                let game = machine.game_won_by(rule.parse().unwrap(), winner);

                assert!(game.outcome().is_some(), "{rule}");
                assert_eq!(game.winner(), winner, "{rule}");
            }
        }
    }
}
