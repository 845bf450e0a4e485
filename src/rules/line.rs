//! What a black stone makes on one line, by the definitions of article 3.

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
        let (centre_right, centre_up) = centre.offset();
        each_cell(cells).filter_map(move |cell| {
            let steps = cell.trailing_zeros() as i32 - REACH as i32;
            Point::at_offset((centre_right + right * steps, centre_up + up * steps))
        })
    }
}

/// Cells of a [`Window`], one bit each.
pub(super) type Cells = u16;

/// How far a window extends to each side. A five reaches four cells from the stone, and the fifth
/// cell tells it from an overline.
pub(super) const REACH: u32 = 5;
/// All the cells of a window.
pub(super) const WINDOW: Cells = (1 << (2 * REACH + 1)) - 1;
/// The cell of the stone that is being judged.
pub(super) const CENTRE: Cells = 1 << REACH;

/// The eleven cells of a line around a point, read as if a black stone stood on that point.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub black: Cells,
    /// White stones, and what lies beyond the edge.
    pub blocked: Cells,
}

/// One more black stone at an end of the row through a window's centre.
#[derive(Clone, Copy)]
pub(super) struct Extension {
    /// The empty cell that the stone goes on.
    pub cell: Cells,
    /// The unbroken row that it gives, which may take in stones beyond that cell.
    pub row: Cells,
}

impl Extension {
    pub(super) const fn length(self) -> u32 {
        self.row.count_ones()
    }

    /// The stones of its row that are already there.
    pub(super) const fn stones(self) -> Cells {
        self.row & !self.cell
    }
}

impl Window {
    /// The unbroken row of black stones through the centre.
    pub(super) fn row(self) -> Cells {
        row_through_centre(self.black)
    }

    /// The ways to lengthen the row through the centre: one for each end that is not blocked.
    pub(super) fn extensions(self) -> impl Iterator<Item = Extension> {
        let open_ends = ends_of(self.row()) & !self.blocked & WINDOW;
        each_cell(open_ends).map(move |cell| Extension {
            cell,
            row: row_through_centre(self.black | cell),
        })
    }

    /// The extensions that make exactly five. The stones of each are a four.
    pub(super) fn fours(self) -> impl Iterator<Item = Extension> {
        self.extensions()
            .filter(|extension| extension.length() == 5)
    }

    /// The extensions that make a straight four, which is one that makes five at either end. The
    /// stones of each are a three, provided that Black may play there.
    pub(super) fn threes(self) -> impl Iterator<Item = Extension> {
        self.extensions().filter(move |extension| {
            let extended = Self {
                black: self.black | extension.cell,
                ..self
            };
            extension.length() == 4 && extended.fours().count() == 2
        })
    }

    /// Whether neither cell beside these stones is blocked.
    pub(super) const fn is_open_around(self, stones: Cells) -> bool {
        ends_of(stones) & self.blocked == 0
    }
}

/// The cells next to these stones.
const fn ends_of(stones: Cells) -> Cells {
    (stones << 1 | stones >> 1) & !stones
}

/// The unbroken row that a stone on the centre forms with these.
pub(super) fn row_through_centre(stones: Cells) -> Cells {
    let stones = stones | CENTRE;
    let from_centre_up = (stones >> REACH).trailing_ones();
    let below_centre = (stones << (Cells::BITS - REACH)).leading_ones();
    let length = from_centre_up + below_centre;
    ((1 << length) - 1) << (REACH - below_centre)
}

/// Each of the cells on its own, the lowest first.
pub(super) fn each_cell(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}
