//! The board's points, and the squares around its centre.

use std::fmt;
use std::str::FromStr;

use super::Refusal;

/// One of the board's 225 points, written from `a1` at the bottom left to `o15`.
///
/// ```
/// use tengen::rules::Point;
///
/// assert_eq!("h8".parse(), Ok(Point::CENTRE));
/// assert!("p1".parse::<Point>().is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

/// A point's byte holds its row in the high four bits, and its column in the low four.
const ROW_SHIFT: u8 = 4;
const COLUMN_MASK: u8 = 0b1111;
/// The column of the centre, and its row.
const MIDDLE: u8 = 7;

impl Point {
    /// The number of columns, and of rows.
    pub const SIDE: u8 = 15;
    /// `h8`, where every game starts.
    pub const CENTRE: Self = Self::on_diagonal(MIDDLE);

    /// The point in that column and row, both counted from zero, if it is on the board.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < Self::SIDE && row < Self::SIDE {
            Some(Self(row << ROW_SHIFT | column))
        } else {
            None
        }
    }

    /// Every point, row by row from `a1`.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::SIDE)
            .flat_map(|row| (0..Self::SIDE).filter_map(move |column| Self::new(column, row)))
    }

    /// From 0 for column `a` to 14 for column `o`.
    pub const fn column(self) -> u8 {
        self.0 & COLUMN_MASK
    }

    /// From 0 for the bottom row to 14 for the top one.
    pub const fn row(self) -> u8 {
        self.0 >> ROW_SHIFT
    }

    /// Columns to the right of the centre, and rows above it.
    pub(crate) const fn offset(self) -> (i32, i32) {
        let right = self.column() as i32 - MIDDLE as i32;
        let up = self.row() as i32 - MIDDLE as i32;
        (right, up)
    }

    /// The point with that [`offset`](Self::offset), if it is on the board.
    pub(crate) fn at_offset((right, up): (i32, i32)) -> Option<Self> {
        let column = u8::try_from(right + i32::from(MIDDLE)).ok()?;
        let row = u8::try_from(up + i32::from(MIDDLE)).ok()?;
        Self::new(column, row)
    }

    /// The point on `a1`-`o15` in that column and row.
    const fn on_diagonal(index: u8) -> Self {
        Self(index << ROW_SHIFT | index)
    }

    /// The point at a bit of a [`PointSet`](super::point_set::PointSet).
    pub(super) const fn from_bit(bit: u8) -> Self {
        Self(bit)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A record is written out at every move, so this avoids the cost of `write!`.
        const ROWS: [&str; 15] = [
            "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
        ];
        fmt::Write::write_char(f, char::from(b'a' + self.column()))?;
        f.write_str(ROWS[usize::from(self.row())])
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (letter, number) = match *text.as_bytes() {
            [letter, units @ b'1'..=b'9'] => (letter, units - b'0'),
            [letter, b'1', units @ b'0'..=b'9'] => (letter, 10 + units - b'0'),
            _ => return Err(Refusal::bad_notation(text)),
        };
        // Anything but a letter from `a` to `o` gives a column that is off the board.
        let column = letter.to_ascii_lowercase().wrapping_sub(b'a');
        Self::new(column, number - 1).ok_or_else(|| Refusal::bad_notation(text))
    }
}

/// A square around the centre, inside which an opening rule wants a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Zone {
    /// How many points it extends from the centre in each direction.
    reach: u8,
}

impl Zone {
    /// The zone whose side is `side` points long. Sides are odd.
    pub(crate) const fn square(side: u8) -> Self {
        Self { reach: side / 2 }
    }

    /// The length of its side: 1 for the centre alone, 3 for `g7` to `i9`, and so on.
    pub const fn side(self) -> u8 {
        self.reach * 2 + 1
    }

    /// Its bottom left and top right points.
    pub const fn corners(self) -> (Point, Point) {
        let bottom_left = Point::on_diagonal(MIDDLE - self.reach);
        let top_right = Point::on_diagonal(MIDDLE + self.reach);
        (bottom_left, top_right)
    }

    /// Whether the point lies inside it.
    pub fn contains(self, point: Point) -> bool {
        let (right, up) = point.offset();
        right.abs().max(up.abs()) <= i32::from(self.reach)
    }
}
