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
    shift: (i32, i32),
}

impl Motion {
    fn apply(self, point: Point) -> Option<Point> {
        let (x, y) = self.symmetry.map(point.offset());
        Point::at_offset((x + self.shift.0, y + self.shift.1))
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
        let count = stones.len().max(1) as i32;
        let sum = stones
            .iter()
            .map(|stone| stone.offset())
            .fold((0, 0), |sum, (x, y)| (sum.0 + x, sum.1 + y));
        // Such a motion leaves the stones' centre of gravity where it is, which fixes its shift.
        let motions = Symmetry::ALL.into_iter().map(|symmetry| {
            let image = symmetry.map(sum);
            Motion {
                symmetry,
                shift: ((sum.0 - image.0) / count, (sum.1 - image.1) / count),
            }
        });
        let keeps = |motion: &Motion, stone: Point| {
            motion
                .apply(stone)
                .is_some_and(|image| board.get(image) == board.get(stone))
        };
        Self(
            motions
                .filter(|motion| stones.iter().all(|stone| keeps(motion, *stone)))
                .collect(),
        )
    }

    /// The first of the points that are the same move as this one.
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
