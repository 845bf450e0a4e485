//! Why a move is what it is. This reads the lines afresh and not from the judge's table, so the
//! two check each other.

use strum::Display;

use super::line::{Cells, Window};
use super::{Board, Colour, Direction, Foul, Fouls, Point, Refusal, Verdict};

/// What one stone makes on its lines, and the verdict that follows.
///
/// ```
/// use tengen::rules::{Board, Colour, Pattern, Point};
///
/// let black: Vec<Point> = ["g8", "h8", "f6", "f7"].iter().map(|p| p.parse()).collect::<Result<_, _>>()?;
/// let explanation = Board::from_stones(&black, &[])?.explain("f8".parse()?, Colour::Black)?;
///
/// let patterns: Vec<Pattern> = explanation.lines.iter().map(|line| line.pattern).collect();
/// assert_eq!(patterns, [Pattern::Three, Pattern::Three]);
/// assert_eq!(explanation.lines[0].points, ["e8".parse()?]);
/// # Ok::<(), tengen::rules::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Where the stone is.
    pub point: Point,
    /// Its colour.
    pub colour: Colour,
    /// For White, an overline is a [`Verdict::Five`] too.
    pub verdict: Verdict,
    /// The patterns through the stone that bear on the verdict, or that look as if they did.
    pub lines: Vec<Finding>,
}

/// One pattern through a stone.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The line that it lies on.
    pub direction: Direction,
    /// What it is.
    pub pattern: Pattern,
    /// Its stones, the one explained among them.
    pub stones: Vec<Point>,
    /// The empty points that make a four a five or a three a straight four, or that fail to.
    pub points: Vec<Point>,
    /// For a three and for [`Pattern::ThreeWithoutLegalExtension`], what a further black stone on
    /// each of `points` would be. This is the recursion of article 9.3.
    pub extensions: Vec<Explanation>,
}

/// What some stones on one line amount to.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Hash)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Pattern {
    /// Exactly five in a row.
    Five,
    /// Six or more.
    Overline,
    /// One more stone makes exactly five.
    Four,
    /// Not a four: the fifth stone would make an overline.
    FalseFour,
    /// One more stone, which is legal, makes a straight four.
    Three,
    /// Not a three: each stone that would make it a straight four is forbidden or makes five.
    ThreeWithoutLegalExtension,
    /// Not a three: white stones or the edge leave no room for a straight four.
    ThreeWithoutRoom,
    /// Not a three: its four would become an overline, and not a five, at one end.
    ThreeBesideOverline,
}

impl Board {
    /// Explains a stone on this empty point. The verdict is always that of [`verdict`](Self::verdict).
    ///
    /// # Errors
    /// [`Refusal::Occupied`] if the point is taken, and [`Refusal::TooComplex`] if the tree of false
    /// threes is far larger than any from play.
    pub fn explain(&self, point: Point, colour: Colour) -> Result<Explanation, Refusal> {
        self.require_empty(point)?;
        match colour {
            Colour::Black => Explainer {
                board: self.clone(),
                stones_left: Explainer::STONES,
            }
            .explain(point, 0),
            Colour::White => {
                let lines: Vec<_> = Direction::ALL
                    .into_iter()
                    .filter_map(|line| long_row(point, line, self.white_row(point, line)))
                    .collect();
                Ok(Explanation {
                    point,
                    colour,
                    verdict: if lines.is_empty() {
                        Verdict::Legal
                    } else {
                        Verdict::Five
                    },
                    lines,
                })
            }
        }
    }
}

struct Explainer {
    board: Board,
    stones_left: usize,
}

impl Explainer {
    /// These bound the size of an explanation.
    const STONES: usize = 500;
    const DEPTH: usize = 24;

    fn explain(&mut self, point: Point, depth: usize) -> Result<Explanation, Refusal> {
        self.stones_left = self
            .stones_left
            .checked_sub(1)
            .filter(|_| depth <= Self::DEPTH)
            .ok_or(Refusal::TooComplex)?;
        let windows =
            Direction::ALL.map(|direction| (direction, self.board.window(point, direction)));
        let mut lines: Vec<Finding> = windows
            .iter()
            .flat_map(|(direction, window)| rows_and_fours(point, *direction, *window))
            .collect();
        if lines.iter().any(|line| line.pattern == Pattern::Five) {
            lines.retain(|line| depth == 0 || line.pattern == Pattern::Five);
            return Ok(Explanation {
                point,
                colour: Colour::Black,
                verdict: Verdict::Five,
                lines,
            });
        }
        let threes: Vec<_> = windows
            .into_iter()
            .filter(|(_, window)| window.threes().next().is_some())
            .collect();
        // Further down the tree, a three that cannot be one of two is only a distraction.
        if depth == 0 || threes.len() >= 2 {
            self.board.toggle(point, Colour::Black);
            for (direction, window) in threes {
                lines.push(self.test_three(point, direction, window, depth)?);
            }
            self.board.toggle(point, Colour::Black);
        }
        if depth == 0 {
            let plain = windows
                .into_iter()
                .filter(|(direction, _)| lines.iter().all(|line| line.direction != *direction));
            lines.extend(
                plain
                    .filter_map(|(direction, window)| lookalike(point, direction, window))
                    .collect::<Vec<_>>(),
            );
        }
        let count = |pattern| lines.iter().filter(|line| line.pattern == pattern).count();
        let fouls = Fouls::default()
            .with(Foul::Overline, count(Pattern::Overline) > 0)
            .with(Foul::DoubleFour, count(Pattern::Four) >= 2)
            .with(Foul::DoubleThree, count(Pattern::Three) >= 2);
        Ok(Explanation {
            point,
            colour: Colour::Black,
            verdict: fouls.verdict(),
            lines,
        })
    }

    /// One legal extension proves a three. To disprove it takes them all.
    fn test_three(
        &mut self,
        point: Point,
        direction: Direction,
        window: Window,
        depth: usize,
    ) -> Result<Finding, Refusal> {
        let (mut cells, mut stones, mut extensions) = (0, 0, Vec::new());
        for (cell, three) in window.threes() {
            for extension in direction.points(point, cell) {
                let explained = self.explain(extension, depth + 1)?;
                if explained.verdict == Verdict::Legal {
                    return Ok(Finding {
                        extensions: vec![explained],
                        ..finding(point, direction, Pattern::Three, three, cell)
                    });
                }
                extensions.push(explained);
            }
            (cells, stones) = (cells | cell, three);
        }
        Ok(Finding {
            extensions,
            ..finding(
                point,
                direction,
                Pattern::ThreeWithoutLegalExtension,
                stones,
                cells,
            )
        })
    }
}

fn finding(
    point: Point,
    direction: Direction,
    pattern: Pattern,
    stones: Cells,
    points: Cells,
) -> Finding {
    let list = |cells| direction.points(point, cells).collect();
    Finding {
        direction,
        pattern,
        stones: list(stones),
        points: list(points),
        extensions: Vec::new(),
    }
}

fn long_row(point: Point, direction: Direction, row: Cells) -> Option<Finding> {
    let pattern = if row.count_ones() == 5 {
        Pattern::Five
    } else {
        Pattern::Overline
    };
    (row.count_ones() >= 5).then(|| finding(point, direction, pattern, row, 0))
}

fn rows_and_fours(point: Point, direction: Direction, window: Window) -> Vec<Finding> {
    let fours: Vec<(Cells, Cells)> = window.fours().collect();
    let four = |same: &[(Cells, Cells)]| {
        finding(
            point,
            direction,
            Pattern::Four,
            same[0].1,
            same.iter().map(|(cell, _)| cell).sum(),
        )
    };
    long_row(point, direction, window.row())
        .into_iter()
        .chain(fours.chunk_by(|a, b| a.1 == b.1).map(four))
        .collect()
}

/// What a player might take for a four or a three, on a line that holds neither.
fn lookalike(point: Point, direction: Direction, window: Window) -> Option<Finding> {
    if let Some((cell, row)) = window.joins().find(|(_, row)| row.count_ones() > 5) {
        return Some(finding(
            point,
            direction,
            Pattern::FalseFour,
            row & !cell,
            cell,
        ));
    }
    let is_open = |row: Cells| (row << 1 | row >> 1) & window.blocked == 0;
    let fours: Vec<_> = window
        .joins()
        .filter(|(cell, row)| row.count_ones() == 4 && is_open(row & !cell))
        .collect();
    let (pattern, (cell, row)) = match fours.iter().find(|(_, row)| is_open(*row)) {
        Some(open) => (Pattern::ThreeBesideOverline, open),
        None => (Pattern::ThreeWithoutRoom, fours.first()?),
    };
    Some(finding(
        point,
        direction,
        pattern,
        row & !cell,
        if pattern == Pattern::ThreeWithoutRoom {
            0
        } else {
            *cell
        },
    ))
}
