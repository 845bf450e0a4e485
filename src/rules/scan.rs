use super::judge::Judge;
use super::point_set::PointSet;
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
        let (mut judge, mut scan) = (Judge::new(), Scan::default());
        for point in self.candidates() {
            match judge.verdict(self, point)? {
                Verdict::Legal => {}
                Verdict::Five => scan.five.push(point),
                Verdict::Forbidden(fouls) => scan.forbidden.push((point, fouls)),
            }
        }
        Ok(Scan {
            trials: judge.trials(),
            ..scan
        })
    }

    /// The empty points with enough black stones near them to matter. A three needs two stones in
    /// a span of five that White has not entered; all else needs three.
    fn candidates(&self) -> PointSet {
        let (black, open) = (self.set_of(Colour::Black), !self.set_of(Colour::White));
        let lines = [
            spans::<1>(black, open),
            spans::<16>(black, open),
            spans::<17>(black, open),
            spans::<15>(black, open),
        ];
        let (mut on_one_line, mut found) = (PointSet::default(), PointSet::default());
        for (near_two, near_three) in lines {
            found = found | near_three | on_one_line & near_two;
            on_one_line = on_one_line | near_two;
        }
        found & !black
    }
}

/// The points within a span of five open points that holds at least two black stones, and at least
/// three. Neighbours along the line are `STRIDE` bits apart.
#[inline]
fn spans<const STRIDE: u32>(black: PointSet, open: PointSet) -> (PointSet, PointSet) {
    let (mut starts, mut one, mut two, mut three) =
        (open, black, PointSet::default(), PointSet::default());
    for step in 1..5 {
        let stone = black.back(step * STRIDE);
        starts = starts & open.back(step * STRIDE);
        three = three | two & stone;
        two = two | one & stone;
        one = one | stone;
    }
    let cover = |starts: PointSet| {
        (1..5).fold(starts, |points, step| {
            points | starts.forward(step * STRIDE)
        })
    };
    (cover(starts & two), cover(starts & three))
}
