//! What a black stone makes on one line, by definition and by table.

use std::sync::LazyLock;

use strum::Display;

use super::Point;

/// One of the four lines through a point.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    /// Along a row.
    Horizontal,
    /// Along a column.
    Vertical,
    /// Parallel to `a1`-`o15`.
    Rising,
    /// Parallel to `a15`-`o1`.
    Falling,
}

impl Direction {
    /// All four.
    pub const ALL: [Self; 4] = [
        Self::Horizontal,
        Self::Vertical,
        Self::Rising,
        Self::Falling,
    ];

    /// The points that `cells` marks in the window around `centre`.
    pub(super) fn points(self, centre: Point, cells: Cells) -> impl Iterator<Item = Point> {
        let (right, up) = match self {
            Self::Horizontal => (1, 0),
            Self::Vertical => (0, 1),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        };
        let (x, y) = centre.offset();
        each_cell(cells).filter_map(move |cell| {
            let steps = cell.trailing_zeros() as i32 - REACH as i32;
            Point::at_offset((x + right * steps, y + up * steps))
        })
    }
}

/// Cells of a [`Window`], one bit each.
pub(super) type Cells = u16;

/// A five reaches four cells from the stone, and the fifth tells it from an overline.
pub(super) const REACH: u32 = 5;
pub(super) const WINDOW: Cells = (1 << (2 * REACH + 1)) - 1;
pub(super) const CENTRE: Cells = 1 << REACH;

/// The eleven cells of a line around a point, read as if a black stone stood on that point.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub black: Cells,
    /// White stones, and what lies beyond the edge.
    pub blocked: Cells,
}

impl Window {
    /// The unbroken row of black stones through the centre.
    pub(super) fn row(self) -> Cells {
        row_through_centre(self.black)
    }

    /// Each cell that makes exactly five, with the four stones that it completes.
    pub(super) fn fours(self) -> impl Iterator<Item = (Cells, Cells)> {
        self.rows_of(5).map(|(cell, row)| (cell, row & !cell))
    }

    /// Each cell that makes a straight four, with the three stones that it extends.
    pub(super) fn threes(self) -> impl Iterator<Item = (Cells, Cells)> {
        self.rows_of(4)
            .filter(move |(cell, _)| {
                Self {
                    black: self.black | cell,
                    ..self
                }
                .fours()
                .count()
                    == 2
            })
            .map(|(cell, row)| (cell, row & !cell))
    }

    /// Each empty cell at an end of the row through the centre, with the row that it would give.
    pub(super) fn joins(self) -> impl Iterator<Item = (Cells, Cells)> {
        let row = self.row();
        let ends = (row << 1 | row >> 1) & !(row | self.blocked) & WINDOW;
        each_cell(ends).map(move |cell| (cell, row_through_centre(self.black | cell)))
    }

    fn rows_of(self, length: u32) -> impl Iterator<Item = (Cells, Cells)> {
        self.joins()
            .filter(move |(_, row)| row.count_ones() == length)
    }

    fn shape(self) -> Shape {
        let length = self.row().count_ones();
        let mut fours: Vec<Cells> = self.fours().map(|(_, stones)| stones).collect();
        // A straight four has two completions but is one four.
        fours.dedup();
        let extensions = self.threes().fold(0, |cells, (cell, _)| cells | cell);
        let flags = if length == 5 {
            Shape::FIVE
        } else if length > 5 {
            Shape::OVERLINE
        } else {
            0
        };
        Shape(extensions | (fours.len() as u16) << Shape::FOURS_SHIFT | flags)
    }
}

pub(super) fn row_through_centre(stones: Cells) -> Cells {
    let stones = stones | CENTRE;
    let above = (stones >> REACH).trailing_ones();
    let below = (stones << (Cells::BITS - REACH)).leading_ones();
    ((1 << (above + below)) - 1) << (REACH - below)
}

fn each_cell(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// All that the judge needs to know of a [`Window`].
#[derive(Clone, Copy, Default)]
pub(super) struct Shape(u16);

impl Shape {
    const FOURS_SHIFT: u16 = 11;
    const FIVE: u16 = 1 << 13;
    const OVERLINE: u16 = 1 << 14;

    pub(super) const fn is_five(self) -> bool {
        self.0 & Self::FIVE != 0
    }

    pub(super) const fn is_overline(self) -> bool {
        self.0 & Self::OVERLINE != 0
    }

    pub(super) const fn fours(self) -> u16 {
        self.0 >> Self::FOURS_SHIFT & 3
    }

    /// The cells that would make a straight four, whether or not Black may play there.
    pub(super) const fn extensions(self) -> Cells {
        self.0 & WINDOW
    }
}

/// The shape of every window, indexed by its ten outer cells as a number in base three.
pub(super) struct ShapeTable {
    ternary: [u16; WINDOW as usize + 1],
    shapes: Box<[Shape]>,
}

pub(super) static SHAPES: LazyLock<ShapeTable> = LazyLock::new(ShapeTable::build);

impl ShapeTable {
    #[inline]
    pub(super) fn get(&self, window: Window) -> Shape {
        self.shapes[self.index(window)]
    }

    #[inline]
    fn index(&self, window: Window) -> usize {
        let digits = |cells: Cells| usize::from(self.ternary[usize::from(cells & WINDOW)]);
        digits(window.black) + 2 * digits(window.blocked)
    }

    fn build() -> Self {
        let outer = WINDOW & !CENTRE;
        let ternary = std::array::from_fn(|cells| {
            each_cell(outer).fold(0, |number, cell| {
                number * 3 + u16::from(cells as Cells & cell != 0)
            })
        });
        let shapes = vec![Shape::default(); 3_usize.pow(2 * REACH)].into();
        let mut table = Self { ternary, shapes };
        for black in subsets(outer) {
            for blocked in subsets(outer & !black) {
                let window = Window { black, blocked };
                table.shapes[table.index(window)] = window.shape();
            }
        }
        table
    }
}

fn subsets(cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some(cells), move |subset| {
        subset.checked_sub(1).map(|less| less & cells)
    })
}
