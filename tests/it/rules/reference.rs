//! The definitions of articles 3 and 9, word for word and slowly.

use std::collections::BTreeSet;

use tengen::rules::{Foul, Fouls, Point, Verdict};

type Cell = (i32, i32);

const DIRECTIONS: [Cell; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub(super) struct Position {
    black: BTreeSet<Cell>,
    white: BTreeSet<Cell>,
}

fn cell(point: Point) -> Cell {
    (point.column().into(), point.row().into())
}

impl Position {
    pub(super) fn new(black: &[Point], white: &[Point]) -> Self {
        Self {
            black: black.iter().copied().map(cell).collect(),
            white: white.iter().copied().map(cell).collect(),
        }
    }

    pub(super) fn verdict(&self, point: Point) -> Verdict {
        self.judge(cell(point))
    }

    fn judge(&self, at: Cell) -> Verdict {
        let after = self.with(at);
        let lengths = DIRECTIONS.map(|direction| after.row(at, direction).len());
        if lengths.contains(&5) {
            return Verdict::Five;
        }
        let fours: usize = DIRECTIONS
            .iter()
            .map(|direction| after.fours(at, *direction).len())
            .sum();
        let threes = DIRECTIONS
            .iter()
            .filter(|direction| after.is_three(at, **direction))
            .count();
        let fouls = [
            (Foul::Overline, lengths.iter().any(|length| *length > 5)),
            (Foul::DoubleFour, fours >= 2),
            (Foul::DoubleThree, threes >= 2),
        ];
        let fouls: Fouls = fouls
            .into_iter()
            .filter(|(_, made)| *made)
            .map(|(foul, _)| foul)
            .collect();
        if fouls.is_empty() {
            Verdict::Legal
        } else {
            Verdict::Forbidden(fouls)
        }
    }

    fn with(&self, at: Cell) -> Self {
        let mut after = self.clone();
        after.black.insert(at);
        after
    }

    fn row(&self, (x, y): Cell, (dx, dy): Cell) -> BTreeSet<Cell> {
        let side = |sign: i32| {
            (0..)
                .map(move |n| (x + sign * n * dx, y + sign * n * dy))
                .take_while(|at| self.black.contains(at))
        };
        side(1).chain(side(-1)).collect()
    }

    /// The empty points that would join the row through `at` and give it this length.
    fn completions(&self, at: Cell, direction: Cell, length: usize) -> Vec<(Cell, BTreeSet<Cell>)> {
        let row = self.row(at, direction);
        let beside = |(x, y): &Cell| {
            [
                (x + direction.0, y + direction.1),
                (x - direction.0, y - direction.1),
            ]
        };
        row.iter()
            .flat_map(beside)
            .filter(|to| {
                (0..15).contains(&to.0)
                    && (0..15).contains(&to.1)
                    && !self.black.contains(to)
                    && !self.white.contains(to)
            })
            .map(|to| (to, self.with(to).row(at, direction)))
            .filter(|(_, row)| row.len() == length)
            .collect()
    }

    fn fours(&self, at: Cell, direction: Cell) -> BTreeSet<BTreeSet<Cell>> {
        let fives = self.completions(at, direction, 5).into_iter();
        fives
            .map(|(fifth, row)| row.into_iter().filter(|stone| *stone != fifth).collect())
            .collect()
    }

    fn is_three(&self, at: Cell, direction: Cell) -> bool {
        self.completions(at, direction, 4)
            .into_iter()
            .any(|(fourth, _)| {
                self.with(fourth).completions(at, direction, 5).len() == 2
                    && self.judge(fourth) == Verdict::Legal
            })
    }
}
