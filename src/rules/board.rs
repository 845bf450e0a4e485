//! The stones of a position, stored so that any line through a point is read with one shift.

use std::fmt;

use super::line::{Cells, REACH, WINDOW, Window, row_through_centre};
use super::point_set::PointSet;
use super::{Colour, Direction, Point, Refusal};

/// The stones of a position. It judges black moves with [`verdict`](Self::verdict) and
/// [`scan`](Self::scan).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// One word for each row, column and diagonal: black stones in the low half and white ones in
    /// the high half, both shifted by `REACH` so that a window can hang over the edge.
    lines: [u64; LINES],
}

/// Where each direction's lines start among the words. There are 15 rows, 15 columns, and 29
/// diagonals each way. The counts are rounded up to powers of two, which spares bounds checks.
const FIRST_COLUMN: usize = 16;
const FIRST_RISING: usize = 32;
const FIRST_FALLING: usize = 64;
const LINES: usize = 96;

/// How far up a line's word its white stones are.
const WHITE_SHIFT: u32 = 32;

/// For each line, the cells that are not on the board.
const OFF_BOARD: [u32; LINES] = {
    let mut cells = [u32::MAX; LINES];
    // A constant cannot use `for`, so this counts through the points and the directions by hand.
    let mut index = 0;
    while index < Point::SIDE * Point::SIDE {
        let mut direction = 0;
        while direction < Direction::ALL.len() {
            if let Some(point) = Point::new(index % Point::SIDE, index / Point::SIDE) {
                let (line, place) = locate(point, Direction::ALL[direction]);
                cells[line] &= !(1 << (place + REACH));
            }
            direction += 1;
        }
        index += 1;
    }
    cells
};

/// The line through a point, and the point's place along it.
#[inline]
const fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let column = point.column() as usize;
    let row = point.row() as usize;
    match direction {
        Direction::Horizontal => (row, column as u32),
        Direction::Vertical => (FIRST_COLUMN + column, row as u32),
        Direction::Rising => (
            FIRST_RISING + Point::SIDE as usize + column - row,
            column as u32,
        ),
        Direction::Falling => (FIRST_FALLING + column + row, column as u32),
    }
}

/// How far up a line's word the stones of that colour are.
#[inline]
const fn shift_of(colour: Colour) -> u32 {
    match colour {
        Colour::Black => 0,
        Colour::White => WHITE_SHIFT,
    }
}

impl Board {
    /// An empty board.
    pub const fn new() -> Self {
        Self { lines: [0; LINES] }
    }

    /// A board with these stones, in any numbers.
    ///
    /// # Errors
    /// [`Refusal::Occupied`] if a point is given twice.
    pub fn from_stones(black: &[Point], white: &[Point]) -> Result<Self, Refusal> {
        let mut board = Self::new();
        for &point in black {
            board.place(point, Colour::Black)?;
        }
        for &point in white {
            board.place(point, Colour::White)?;
        }
        Ok(board)
    }

    /// The stone on a point.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Colour> {
        let (line, place) = locate(point, Direction::Horizontal);
        let cell = self.lines[line] >> (place + REACH);
        // One test for both colours keeps the common case, an empty point, fast.
        if cell & (1 | 1 << WHITE_SHIFT) == 0 {
            return None;
        }
        if cell & 1 == 1 {
            Some(Colour::Black)
        } else {
            Some(Colour::White)
        }
    }

    /// Puts a stone on the board without judging it.
    ///
    /// # Errors
    /// [`Refusal::Occupied`] if the point is taken.
    #[inline]
    pub fn place(&mut self, point: Point, colour: Colour) -> Result<(), Refusal> {
        self.require_empty(point)?;
        self.toggle(point, colour);
        Ok(())
    }

    /// The stones of one colour, row by row from `a1`.
    pub fn stones(&self, colour: Colour) -> impl Iterator<Item = Point> + use<> {
        self.set_of(colour)
    }

    #[inline]
    pub(super) fn require_empty(&self, point: Point) -> Result<(), Refusal> {
        match self.get(point) {
            Some(_) => Err(Refusal::Occupied(point)),
            None => Ok(()),
        }
    }

    /// Adds the stone, or lifts it if it is there.
    #[inline]
    pub(super) fn toggle(&mut self, point: Point, colour: Colour) {
        for direction in Direction::ALL {
            let (line, place) = locate(point, direction);
            self.lines[line] ^= 1 << (place + REACH + shift_of(colour));
        }
    }

    #[inline]
    pub(super) fn set_of(&self, colour: Colour) -> PointSet {
        PointSet::from_rows(|row| (self.lines[row] >> (REACH + shift_of(colour))) as u16)
    }

    /// The cells around the point on one line, as Black sees them.
    #[inline]
    pub(super) fn window(&self, point: Point, direction: Direction) -> Window {
        let (line, place) = locate(point, direction);
        let stones = self.lines[line] >> place;
        let blocked = (stones >> WHITE_SHIFT) as u32 | OFF_BOARD[line] >> place;
        Window {
            black: stones as Cells & WINDOW,
            blocked: blocked as Cells & WINDOW,
        }
    }

    /// The unbroken row that a white stone on the point would be part of.
    #[inline]
    pub(super) fn white_row(&self, point: Point, direction: Direction) -> Cells {
        let (line, place) = locate(point, direction);
        row_through_centre((self.lines[line] >> (place + WHITE_SHIFT)) as Cells & WINDOW)
    }

    /// Whether a white stone on the point makes five or more in a row.
    #[inline]
    pub fn wins_for_white(&self, point: Point) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            let row = self.white_row(point, direction);
            // The row is unbroken, so it is five long if two of its stones are four apart.
            row & row >> 4 != 0
        })
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stones = |colour| self.stones(colour).collect::<Vec<_>>();
        f.debug_struct("Board")
            .field("black", &stones(Colour::Black))
            .field("white", &stones(Colour::White))
            .finish()
    }
}
