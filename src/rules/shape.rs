//! What a black stone makes on one line, worked out once for every possible window.

use std::sync::LazyLock;

use super::line::{CENTRE, Cells, REACH, WINDOW, Window, each_cell};

/// All that the judge needs to know of a [`Window`].
///
/// Bits 0 to 10 are the cells that make a straight four, bits 11 and 12 count the fours, and the
/// two above those mark a five and an overline.
#[derive(Clone, Copy, Default)]
pub(super) struct Shape(u16);

impl Shape {
    const FOURS_SHIFT: u16 = 11;
    const FOURS_MASK: u16 = 0b11;
    const FIVE: u16 = 1 << 13;
    const OVERLINE: u16 = 1 << 14;

    fn of(window: Window) -> Self {
        let mut bits = match window.row().count_ones() {
            ..5 => 0,
            5 => Self::FIVE,
            6.. => Self::OVERLINE,
        };

        let mut fours: Vec<Cells> = window.fours().map(|four| four.stones()).collect();
        // A straight four has two completions but is one four.
        fours.dedup();
        bits |= (fours.len() as u16) << Self::FOURS_SHIFT;

        for three in window.threes() {
            bits |= three.cell;
        }
        Self(bits)
    }

    pub(super) const fn is_five(self) -> bool {
        self.0 & Self::FIVE != 0
    }

    pub(super) const fn is_overline(self) -> bool {
        self.0 & Self::OVERLINE != 0
    }

    /// How many fours there are. One line can hold two.
    pub(super) const fn fours(self) -> u16 {
        self.0 >> Self::FOURS_SHIFT & Self::FOURS_MASK
    }

    /// The cells that would make a straight four, whether or not Black may play there.
    pub(super) const fn extensions(self) -> Cells {
        self.0 & WINDOW
    }

    /// Whether it is a three if Black may play on one of its extensions.
    pub(super) const fn is_apparent_three(self) -> bool {
        self.extensions() != 0
    }
}

/// The shape of every window. Its index has a digit in base three for each of the ten outer cells:
/// 0 for an empty one, 1 for a black one, and 2 for a blocked one.
pub(super) struct ShapeTable {
    /// For each set of cells, the index that has the digit 1 at just those.
    ternary: [u16; WINDOW as usize + 1],
    shapes: Box<[Shape]>,
}

pub(super) static SHAPES: LazyLock<ShapeTable> = LazyLock::new(ShapeTable::build);

const OUTER_CELLS: Cells = WINDOW & !CENTRE;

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
        let mut table = Self {
            ternary: std::array::from_fn(|cells| in_base_three(cells as Cells)),
            shapes: vec![Shape::default(); 3_usize.pow(2 * REACH)].into(),
        };
        for black in subsets(OUTER_CELLS) {
            for blocked in subsets(OUTER_CELLS & !black) {
                let window = Window { black, blocked };
                table.shapes[table.index(window)] = Shape::of(window);
            }
        }
        table
    }
}

fn in_base_three(cells: Cells) -> u16 {
    let mut number = 0;
    for cell in each_cell(OUTER_CELLS) {
        number = number * 3 + u16::from(cells & cell != 0);
    }
    number
}

/// Every subset of the cells, counting down from all of them to none.
fn subsets(cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some(cells), move |subset| {
        subset.checked_sub(1).map(|less| less & cells)
    })
}
