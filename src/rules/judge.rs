//! Fives and forbidden moves: articles 9.1 to 9.3.

use super::line::{SHAPES, Shape, ShapeTable};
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
    /// The recursion has no known bound, and anyone may submit a position.
    const TRIALS: u32 = 500_000;

    pub(super) fn new() -> Self {
        Self {
            table: &SHAPES,
            trials_left: Self::TRIALS,
        }
    }

    pub(super) const fn trials(&self) -> u32 {
        Self::TRIALS - self.trials_left
    }

    #[inline]
    pub(super) fn verdict(&mut self, board: &Board, point: Point) -> Result<Verdict, Refusal> {
        let lines = self.lines(board, point);
        if lines.make_five() {
            return Ok(Verdict::Five);
        }
        let double_three = lines.apparent_threes() >= 2
            && self.is_double_three(&mut board.clone(), point, lines)?;
        Ok(lines
            .plain_fouls()
            .with(Foul::DoubleThree, double_three)
            .verdict())
    }

    #[inline]
    fn lines(&self, board: &Board, point: Point) -> Lines {
        let shape = |direction| self.table.get(board.window(point, direction));
        let [first, second, third, fourth] = Direction::ALL;
        Lines([shape(first), shape(second), shape(third), shape(fourth)])
    }

    /// Leaves the board as it found it, unless the work runs out.
    fn is_double_three(
        &mut self,
        board: &mut Board,
        point: Point,
        lines: Lines,
    ) -> Result<bool, Refusal> {
        board.toggle(point, Colour::Black);
        let (mut real, mut untested) = (0, lines.apparent_threes());
        for (direction, shape) in Direction::ALL.into_iter().zip(lines.0) {
            if real == 2 || real + untested < 2 {
                break;
            }
            untested -= usize::from(shape.extensions() != 0);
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
        Ok(lines.apparent_threes() < 2 || !self.is_double_three(board, point, lines)?)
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
        Fouls::default()
            .with(
                Foul::Overline,
                self.0.iter().any(|shape| shape.is_overline()),
            )
            .with(
                Foul::DoubleFour,
                self.0.iter().map(|shape| shape.fours()).sum::<u16>() >= 2,
            )
    }

    #[inline]
    fn apparent_threes(self) -> usize {
        self.0
            .iter()
            .filter(|shape| shape.extensions() != 0)
            .count()
    }
}
