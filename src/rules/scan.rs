//! Judging every empty point of a position at once.

use super::judge::Judge;
use super::point_set::{PointSet, ROW_BITS};
use super::{Board, Colour, Fouls, Point, Refusal, Verdict};

/// Every empty point at which a black stone would win or lose, row by row from `a1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The forbidden points, each with all its fouls.
    pub forbidden: Vec<(Point, Fouls)>,
    /// The points that make exactly five.
    pub five: Vec<Point>,
    /// How many further stones were tried to tell real threes from false ones: how hard it was.
    pub trials: u32,
}

impl Board {
    /// Judges a black stone on every empty point.
    ///
    /// # Errors
    /// [`Refusal::TooComplex`], as for [`verdict`](Self::verdict).
    pub fn scan(&self) -> Result<Scan, Refusal> {
        let mut judge = Judge::new();
        let mut scan = Scan::default();
        for point in self.candidates() {
            match judge.verdict(self, point)? {
                Verdict::Legal => {}
                Verdict::Five => scan.five.push(point),
                Verdict::Forbidden(fouls) => scan.forbidden.push((point, fouls)),
            }
        }
        scan.trials = judge.trials();
        Ok(scan)
    }

    /// The empty points with enough black stones near them to win or lose. A double-three needs two
    /// stones on each of two lines, and everything else needs at least three on one line.
    fn candidates(&self) -> PointSet {
        let black = self.set_of(Colour::Black);
        let not_white = !self.set_of(Colour::White);
        let directions = [
            Nearby::along::<1>(black, not_white),
            Nearby::along::<ROW_BITS>(black, not_white),
            Nearby::along::<{ ROW_BITS + 1 }>(black, not_white),
            Nearby::along::<{ ROW_BITS - 1 }>(black, not_white),
        ];

        let mut candidates = PointSet::default();
        let mut two_on_an_earlier_line = PointSet::default();
        for nearby in directions {
            let two_on_two_lines = two_on_an_earlier_line & nearby.two_stones;
            candidates = candidates | nearby.three_stones | two_on_two_lines;
            two_on_an_earlier_line = two_on_an_earlier_line | nearby.two_stones;
        }
        candidates & !black
    }
}

/// The points that share a *span* with at least so many black stones, in one direction. A span is
/// five points in a row with no white stone among them, which is the room that a five needs.
struct Nearby {
    two_stones: PointSet,
    three_stones: PointSet,
}

impl Nearby {
    /// For the direction in which neighbouring points are `STRIDE` bits apart.
    #[inline]
    fn along<const STRIDE: u32>(black: PointSet, not_white: PointSet) -> Self {
        // Each bit stands for the five points that start there, so all spans are counted at once.
        let mut is_span = not_white;
        let mut has_one = black;
        let mut has_two = PointSet::default();
        let mut has_three = PointSet::default();
        for step in 1..5 {
            let stone = black.back(step * STRIDE);
            is_span = is_span & not_white.back(step * STRIDE);
            has_three = has_three | (has_two & stone);
            has_two = has_two | (has_one & stone);
            has_one = has_one | stone;
        }
        Self {
            two_stones: points_of_spans::<STRIDE>(is_span & has_two),
            three_stones: points_of_spans::<STRIDE>(is_span & has_three),
        }
    }
}

/// All five points of the spans that start at these.
#[inline]
fn points_of_spans<const STRIDE: u32>(starts: PointSet) -> PointSet {
    let mut points = starts;
    for step in 1..5 {
        points = points | starts.forward(step * STRIDE);
    }
    points
}
