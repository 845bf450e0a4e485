//! The definitions of articles 3 and 9, word for word and slowly.

use std::collections::BTreeSet;

use tengen::rules::{Foul, Fouls, Point, Verdict};

/// A column and a row, or a step in a direction. It may lie off the board.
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

    /// The verdict on a black stone at that empty cell.
    fn judge(&self, at: Cell) -> Verdict {
        let after = self.with_black(at);
        let lengths = DIRECTIONS.map(|direction| after.row(at, direction).len());
        if lengths.contains(&5) {
            return Verdict::Five;
        }

        let mut fours = 0;
        let mut threes = 0;
        for direction in DIRECTIONS {
            fours += after.fours(at, direction).len();
            if after.is_three(at, direction) {
                threes += 1;
            }
        }

        let mut fouls = Vec::new();
        if lengths.iter().any(|length| *length > 5) {
            fouls.push(Foul::Overline);
        }
        if fours >= 2 {
            fouls.push(Foul::DoubleFour);
        }
        if threes >= 2 {
            fouls.push(Foul::DoubleThree);
        }
        if fouls.is_empty() {
            return Verdict::Legal;
        }
        Verdict::Forbidden(Fouls::from_iter(fouls))
    }

    fn with_black(&self, at: Cell) -> Self {
        let mut after = self.clone();
        after.black.insert(at);
        after
    }

    fn is_empty(&self, at: Cell) -> bool {
        let (column, row) = at;
        let is_on_board = (0..15).contains(&column) && (0..15).contains(&row);
        is_on_board && !self.black.contains(&at) && !self.white.contains(&at)
    }

    /// The unbroken row of black stones through `at`.
    fn row(&self, at: Cell, direction: Cell) -> BTreeSet<Cell> {
        let mut row = BTreeSet::new();
        for way in [1, -1] {
            let mut cell = at;
            while self.black.contains(&cell) {
                row.insert(cell);
                cell = step(cell, direction, way);
            }
        }
        row
    }

    /// The empty cells that would join the row through `at` and give it this length.
    fn completions(&self, at: Cell, direction: Cell, length: usize) -> Vec<Cell> {
        let mut completions = Vec::new();
        for stone in self.row(at, direction) {
            for way in [1, -1] {
                let beside = step(stone, direction, way);
                if self.is_empty(beside)
                    && self.with_black(beside).row(at, direction).len() == length
                {
                    completions.push(beside);
                }
            }
        }
        completions
    }

    /// Each set of four stones that one more makes a five. A straight four counts once.
    fn fours(&self, at: Cell, direction: Cell) -> BTreeSet<BTreeSet<Cell>> {
        let mut fours = BTreeSet::new();
        for fifth in self.completions(at, direction, 5) {
            let mut stones = self.with_black(fifth).row(at, direction);
            stones.remove(&fifth);
            fours.insert(stones);
        }
        fours
    }

    /// Whether one more legal stone makes a straight four, which can become a five at either end.
    fn is_three(&self, at: Cell, direction: Cell) -> bool {
        self.completions(at, direction, 4)
            .into_iter()
            .any(|fourth| {
                let ways_to_five = self.with_black(fourth).completions(at, direction, 5);
                ways_to_five.len() == 2 && self.judge(fourth) == Verdict::Legal
            })
    }
}

/// The next cell in a direction if `way` is 1, or against it if `way` is -1.
fn step((column, row): Cell, (across, up): Cell, way: i32) -> Cell {
    (column + way * across, row + way * up)
}
