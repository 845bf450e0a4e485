//! Fives and forbidden moves: articles 9.1 to 9.3.
//!
//! Fives, overlines and fours are looked up in a table, one line at a time. A three is only real if
//! a legal move makes it a straight four, and whether that move is legal can depend on other
//! threes. So a double-three is tested by recursion, with the stones put on a copy of the board.

use super::shape::{SHAPES, Shape, ShapeTable};
use super::{Board, Colour, Direction, Foul, Fouls, Point, Refusal, Verdict};

impl Board {
    /// What a black stone on this empty point would amount to.
    ///
    /// # Errors
    /// [`Refusal::Occupied`] if the point is taken, and [`Refusal::TooComplex`] for a position
    /// built to make the test for false threes run away.
    pub fn verdict(&self, point: Point) -> Result<Verdict, Refusal> {
        self.require_empty(point)?;
        Judge::new().verdict(self, point)
    }
}

/// Judges black moves, within a limit on the work spent on false threes.
#[derive(Clone)]
pub(super) struct Judge {
    table: &'static ShapeTable,
    trials_left: u32,
}

impl Judge {
    /// The recursion has no known bound and anyone may submit a position, so it is cut off here.
    const MOST_TRIALS: u32 = 500_000;

    pub(super) fn new() -> Self {
        Self {
            table: &SHAPES,
            trials_left: Self::MOST_TRIALS,
        }
    }

    /// How many extensions of threes it has tried so far.
    pub(super) const fn trials(&self) -> u32 {
        Self::MOST_TRIALS - self.trials_left
    }

    #[inline]
    pub(super) fn verdict(&mut self, board: &Board, point: Point) -> Result<Verdict, Refusal> {
        let lines = self.lines(board, point);
        if lines.make_five() {
            return Ok(Verdict::Five);
        }
        let mut fouls = lines.plain_fouls();
        if lines.apparent_threes() >= 2 && self.is_double_three(&mut board.clone(), point, lines)? {
            fouls.insert(Foul::DoubleThree);
        }
        Ok(fouls.verdict())
    }

    #[inline]
    fn lines(&self, board: &Board, point: Point) -> Lines {
        let shape = |direction| self.table.get(board.window(point, direction));
        let [first, second, third, fourth] = Direction::ALL;
        Lines([shape(first), shape(second), shape(third), shape(fourth)])
    }

    /// Whether two of the apparent threes are real. It leaves the board as it found it, unless the
    /// trials run out.
    fn is_double_three(
        &mut self,
        board: &mut Board,
        point: Point,
        lines: Lines,
    ) -> Result<bool, Refusal> {
        board.toggle(point, Colour::Black);
        let mut real = 0;
        let mut untested = lines.apparent_threes();
        for (direction, shape) in Direction::ALL.into_iter().zip(lines.0) {
            let is_decided = real == 2 || real + untested < 2;
            if is_decided {
                break;
            }
            untested -= usize::from(shape.is_apparent_three());
            for extension in direction.points(point, shape.extensions()) {
                if self.is_legal(board, extension)? {
                    real += 1;
                    break;
                }
            }
        }
        board.toggle(point, Colour::Black);
        Ok(real == 2)
    }

    /// Whether the move neither wins nor loses, as a three's extension must (article 3).
    fn is_legal(&mut self, board: &mut Board, point: Point) -> Result<bool, Refusal> {
        self.trials_left = self.trials_left.checked_sub(1).ok_or(Refusal::TooComplex)?;
        let lines = self.lines(board, point);
        if lines.make_five() || !lines.plain_fouls().is_empty() {
            return Ok(false);
        }
        if lines.apparent_threes() < 2 {
            return Ok(true);
        }
        Ok(!self.is_double_three(board, point, lines)?)
    }
}

/// What a stone makes on each of its four lines.
#[derive(Clone, Copy)]
struct Lines([Shape; 4]);

impl Lines {
    #[inline]
    fn make_five(self) -> bool {
        self.0.iter().any(|shape| shape.is_five())
    }

    /// The fouls that need no recursion.
    #[inline]
    fn plain_fouls(self) -> Fouls {
        let mut fouls = Fouls::default();
        if self.0.iter().any(|shape| shape.is_overline()) {
            fouls.insert(Foul::Overline);
        }
        let fours: u16 = self.0.iter().map(|shape| shape.fours()).sum();
        if fours >= 2 {
            fouls.insert(Foul::DoubleFour);
        }
        fouls
    }

    /// On how many lines there seems to be a three, before any extension is tried.
    #[inline]
    fn apparent_threes(self) -> usize {
        self.0
            .iter()
            .filter(|shape| shape.is_apparent_three())
            .count()
    }
}
