//! Why a move is what it is. This reads the lines afresh and not from the judge's table, so the
//! two check each other.

use strum::Display;

use super::line::{Cells, Extension, Window};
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
    /// Explains a stone on this empty point. The verdict is always that of
    /// [`verdict`](Self::verdict).
    ///
    /// # Errors
    /// [`Refusal::Occupied`] if the point is taken, and [`Refusal::TooComplex`] if the tree of
    /// false threes is far larger than any from play.
    pub fn explain(&self, point: Point, colour: Colour) -> Result<Explanation, Refusal> {
        self.require_empty(point)?;
        match colour {
            Colour::Black => Explainer::new(self.clone()).explain(point, 0),
            Colour::White => Ok(self.explain_white(point)),
        }
    }

    /// White has no fouls, so only a row of five or more matters.
    fn explain_white(&self, point: Point) -> Explanation {
        let mut lines = Vec::new();
        for direction in Direction::ALL {
            let row = self.white_row(point, direction);
            if let Some(finding) = Line::through(self, point, direction).five_or_overline(row) {
                lines.push(finding);
            }
        }
        let verdict = if lines.is_empty() {
            Verdict::Legal
        } else {
            Verdict::Five
        };
        Explanation {
            point,
            colour: Colour::White,
            verdict,
            lines,
        }
    }
}

/// Explains a black stone, and by recursion the stones that would extend its threes.
struct Explainer {
    board: Board,
    stones_left: usize,
}

impl Explainer {
    /// These bound the size of an explanation, since anyone may submit a position.
    const MOST_STONES: usize = 500;
    const GREATEST_DEPTH: usize = 24;

    const fn new(board: Board) -> Self {
        Self {
            board,
            stones_left: Self::MOST_STONES,
        }
    }

    /// `depth` is 0 for the stone that was asked about, 1 for an extension of its threes, and so
    /// on.
    fn explain(&mut self, point: Point, depth: usize) -> Result<Explanation, Refusal> {
        if self.stones_left == 0 || depth > Self::GREATEST_DEPTH {
            return Err(Refusal::TooComplex);
        }
        self.stones_left -= 1;
        let is_asked_about = depth == 0;
        let lines = Direction::ALL.map(|direction| Line::through(&self.board, point, direction));

        let mut findings: Vec<Finding> = lines.into_iter().flat_map(Line::rows_and_fours).collect();
        if count(&findings, Pattern::Five) > 0 {
            if !is_asked_about {
                findings.retain(|finding| finding.pattern == Pattern::Five);
            }
            return Ok(Explanation {
                point,
                colour: Colour::Black,
                verdict: Verdict::Five,
                lines: findings,
            });
        }

        let threes: Vec<Line> = lines
            .into_iter()
            .filter(|line| line.has_apparent_three())
            .collect();
        // Further down the tree, a three that cannot be one of two is only a distraction.
        if is_asked_about || threes.len() >= 2 {
            self.board.toggle(point, Colour::Black);
            for line in threes {
                findings.push(self.test_three(line, depth)?);
            }
            self.board.toggle(point, Colour::Black);
        }

        if is_asked_about {
            for line in lines {
                let has_finding = findings
                    .iter()
                    .any(|finding| finding.direction == line.direction);
                if !has_finding && let Some(lookalike) = line.lookalike() {
                    findings.push(lookalike);
                }
            }
        }

        Ok(Explanation {
            point,
            colour: Colour::Black,
            verdict: fouls_among(&findings).verdict(),
            lines: findings,
        })
    }

    /// One legal extension proves a three. To disprove it, every extension has to be explained.
    fn test_three(&mut self, line: Line, depth: usize) -> Result<Finding, Refusal> {
        let mut stones = 0;
        let mut cells_tried = 0;
        let mut failures = Vec::new();
        for three in line.window.threes() {
            stones = three.stones();
            for point in line.points(three.cell) {
                let explained = self.explain(point, depth + 1)?;
                if explained.verdict == Verdict::Legal {
                    let mut finding = line.finding(Pattern::Three, stones, three.cell);
                    finding.extensions = vec![explained];
                    return Ok(finding);
                }
                failures.push(explained);
            }
            cells_tried |= three.cell;
        }

        let mut finding = line.finding(Pattern::ThreeWithoutLegalExtension, stones, cells_tried);
        finding.extensions = failures;
        Ok(finding)
    }
}

fn count(findings: &[Finding], pattern: Pattern) -> usize {
    findings
        .iter()
        .filter(|finding| finding.pattern == pattern)
        .count()
}

fn fouls_among(findings: &[Finding]) -> Fouls {
    let mut fouls = Fouls::default();
    if count(findings, Pattern::Overline) > 0 {
        fouls.insert(Foul::Overline);
    }
    if count(findings, Pattern::Four) >= 2 {
        fouls.insert(Foul::DoubleFour);
    }
    if count(findings, Pattern::Three) >= 2 {
        fouls.insert(Foul::DoubleThree);
    }
    fouls
}

const NO_CELLS: Cells = 0;

/// One of the four lines through the stone that is being explained.
#[derive(Clone, Copy)]
struct Line {
    centre: Point,
    direction: Direction,
    window: Window,
}

impl Line {
    fn through(board: &Board, centre: Point, direction: Direction) -> Self {
        Self {
            centre,
            direction,
            window: board.window(centre, direction),
        }
    }

    fn points(self, cells: Cells) -> impl Iterator<Item = Point> {
        self.direction.points(self.centre, cells)
    }

    fn has_apparent_three(self) -> bool {
        self.window.threes().next().is_some()
    }

    fn finding(self, pattern: Pattern, stones: Cells, empty_cells: Cells) -> Finding {
        Finding {
            direction: self.direction,
            pattern,
            stones: self.points(stones).collect(),
            points: self.points(empty_cells).collect(),
            extensions: Vec::new(),
        }
    }

    fn five_or_overline(self, row: Cells) -> Option<Finding> {
        let pattern = match row.count_ones() {
            ..5 => return None,
            5 => Pattern::Five,
            6.. => Pattern::Overline,
        };
        Some(self.finding(pattern, row, NO_CELLS))
    }

    /// Black's patterns that need no recursion: a five, an overline, or up to two fours.
    fn rows_and_fours(self) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let Some(finding) = self.five_or_overline(self.window.row()) {
            findings.push(finding);
        }

        // A straight four has two completions but is one four.
        let completions: Vec<Extension> = self.window.fours().collect();
        for of_one_four in completions.chunk_by(|a, b| a.stones() == b.stones()) {
            let cells = of_one_four.iter().map(|completion| completion.cell).sum();
            findings.push(self.finding(Pattern::Four, of_one_four[0].stones(), cells));
        }
        findings
    }

    /// What a player might take for a four or a three, on a line that holds neither.
    fn lookalike(self) -> Option<Finding> {
        let window = self.window;
        if let Some(overline) = window.extensions().find(|extension| extension.length() > 5) {
            return Some(self.finding(Pattern::FalseFour, overline.stones(), overline.cell));
        }

        // Three stones look like a three if nothing touches them and one more makes four in a row.
        let fours: Vec<Extension> = window
            .extensions()
            .filter(|four| four.length() == 4 && window.is_open_around(four.stones()))
            .collect();
        // Four in a row that is open at both ends, and yet not straight, must lead to an overline.
        if let Some(open) = fours.iter().find(|four| window.is_open_around(four.row)) {
            return Some(self.finding(Pattern::ThreeBesideOverline, open.stones(), open.cell));
        }
        let cramped = fours.first()?;
        Some(self.finding(Pattern::ThreeWithoutRoom, cramped.stones(), NO_CELLS))
    }
}
