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

const LINES: usize = 96;
const WHITE: u32 = 32;

/// For each line, the cells that are not on the board.
const OFF_BOARD: [u32; LINES] = {
    let mut cells = [u32::MAX; LINES];
    let mut index = 0;
    while index < 4 * 225 {
        if let Some(point) = Point::new((index / 4 % 15) as u8, (index / 4 / 15) as u8) {
            let (line, place) = locate(point, Direction::ALL[index % 4]);
            cells[line] &= !(1 << (place + REACH));
        }
        index += 1;
    }
    cells
};

/// The line through a point, and the point's place along it.
#[inline]
const fn locate(point: Point, direction: Direction) -> (usize, u32) {
    let (x, y) = (point.column() as usize, point.row() as usize);
    match direction {
        Direction::Horizontal => (y, x as u32),
        Direction::Vertical => (16 + x, y as u32),
        Direction::Rising => (32 + 15 + x - y, x as u32),
        Direction::Falling => (64 + x + y, x as u32),
    }
}

#[inline]
const fn half(colour: Colour) -> u32 {
    match colour {
        Colour::Black => 0,
        Colour::White => WHITE,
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
        black
            .iter()
            .try_for_each(|point| board.place(*point, Colour::Black))?;
        white
            .iter()
            .try_for_each(|point| board.place(*point, Colour::White))?;
        Ok(board)
    }

    /// The stone on a point.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Colour> {
        let (line, place) = locate(point, Direction::Horizontal);
        let cell = self.lines[line] >> (place + REACH);
        if cell & (1 | 1 << WHITE) == 0 {
            None
        } else {
            Some(if cell & 1 == 1 {
                Colour::Black
            } else {
                Colour::White
            })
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
            self.lines[line] ^= 1 << (place + REACH + half(colour));
        }
    }

    #[inline]
    pub(super) fn set_of(&self, colour: Colour) -> PointSet {
        PointSet::from_rows(|row| (self.lines[row] >> (REACH + half(colour))) as u16)
    }

    #[inline]
    pub(super) fn window(&self, point: Point, direction: Direction) -> Window {
        let (line, place) = locate(point, direction);
        let stones = self.lines[line] >> place;
        let blocked = (stones >> WHITE) as u32 | OFF_BOARD[line] >> place;
        Window {
            black: stones as Cells & WINDOW,
            blocked: blocked as Cells & WINDOW,
        }
    }

    /// The unbroken row that a white stone on the point would be part of.
    #[inline]
    pub(super) fn white_row(&self, point: Point, direction: Direction) -> Cells {
        let (line, place) = locate(point, direction);
        row_through_centre((self.lines[line] >> (place + WHITE)) as Cells & WINDOW)
    }

    /// Whether a white stone on the point makes five or more in a row.
    #[inline]
    pub fn wins_for_white(&self, point: Point) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            let row = self.white_row(point, direction);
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
