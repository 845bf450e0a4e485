//! Rotations and reflections, by which two moves can be the same move.

use strum::Display;

use super::{Board, Colour, Point};

/// One of the eight rotations and reflections of a square grid.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum Symmetry {
    /// Moves nothing.
    Identity,
    /// A quarter turn anticlockwise.
    QuarterTurnLeft,
    /// A half turn.
    HalfTurn,
    /// A quarter turn clockwise.
    QuarterTurnRight,
    /// A reflection in a vertical axis.
    VerticalMirror,
    /// A reflection in a horizontal axis.
    HorizontalMirror,
    /// A reflection in an axis parallel to `a1`-`o15`.
    RisingMirror,
    /// A reflection in an axis parallel to `a15`-`o1`.
    FallingMirror,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurnLeft,
        Self::HalfTurn,
        Self::QuarterTurnRight,
        Self::VerticalMirror,
        Self::HorizontalMirror,
        Self::RisingMirror,
        Self::FallingMirror,
    ];

    /// The image of a point, about the centre of the board.
    ///
    /// ```
    /// use tengen::rules::{Refusal, Symmetry};
    ///
    /// assert_eq!(Symmetry::HalfTurn.apply("a1".parse()?), "o15".parse()?);
    /// # Ok::<(), Refusal>(())
    /// ```
    pub fn apply(self, point: Point) -> Point {
        // The board is its own image, so the fallback is never taken.
        Point::at_offset(self.map(point.offset())).unwrap_or(point)
    }

    /// The image of an offset from the centre.
    const fn map(self, (x, y): (i32, i32)) -> (i32, i32) {
        match self {
            Self::Identity => (x, y),
            Self::QuarterTurnLeft => (-y, x),
            Self::HalfTurn => (-x, -y),
            Self::QuarterTurnRight => (y, -x),
            Self::VerticalMirror => (-x, y),
            Self::HorizontalMirror => (x, -y),
            Self::RisingMirror => (y, x),
            Self::FallingMirror => (-y, -x),
        }
    }
}

/// A symmetry about any centre or axis: the map about `h8`, then a shift.
#[derive(Clone, Copy)]
struct Motion {
    symmetry: Symmetry,
    shift_x: i32,
    shift_y: i32,
}

impl Motion {
    /// The motion with that symmetry which leaves the stones' centre of gravity where it is. No
    /// other can map the stones onto themselves.
    fn about_centre_of(stones: &[Point], symmetry: Symmetry) -> Self {
        let mut sum_x = 0;
        let mut sum_y = 0;
        for stone in stones {
            let (x, y) = stone.offset();
            sum_x += x;
            sum_y += y;
        }
        let (image_x, image_y) = symmetry.map((sum_x, sum_y));
        let count = stones.len().max(1) as i32;
        Self {
            symmetry,
            shift_x: (sum_x - image_x) / count,
            shift_y: (sum_y - image_y) / count,
        }
    }

    /// The image of a point, if it is on the board.
    fn apply(self, point: Point) -> Option<Point> {
        let (x, y) = self.symmetry.map(point.offset());
        Point::at_offset((x + self.shift_x, y + self.shift_y))
    }

    /// Whether it takes that stone to one of the same colour.
    fn keeps(self, board: &Board, stone: Point) -> bool {
        self.apply(stone)
            .is_some_and(|image| board.get(image) == board.get(stone))
    }
}

/// The motions that map a position's black stones onto the black and its white onto the white.
pub(crate) struct Symmetries(Vec<Motion>);

impl Symmetries {
    pub(crate) fn of(board: &Board) -> Self {
        let stones: Vec<Point> = board
            .stones(Colour::Black)
            .chain(board.stones(Colour::White))
            .collect();
        let mut motions = Vec::new();
        for symmetry in Symmetry::ALL {
            let motion = Motion::about_centre_of(&stones, symmetry);
            if stones.iter().all(|&stone| motion.keeps(board, stone)) {
                motions.push(motion);
            }
        }
        Self(motions)
    }

    /// Of the points that are the same move as this one, the first row by row from `a1`.
    pub(crate) fn first_like(&self, point: Point) -> Point {
        Point::all()
            .find(|other| self.between(point, *other).is_some())
            .unwrap_or(point)
    }

    /// The symmetry by which two points are the same move.
    pub(super) fn between(&self, from: Point, to: Point) -> Option<Symmetry> {
        self.0
            .iter()
            .find(|motion| motion.apply(from) == Some(to))
            .map(|motion| motion.symmetry)
    }
}
