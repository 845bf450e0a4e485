//! A position as a picture: SVG for pages and print, and text for a terminal.

use askama::Template;

use crate::event::NumberedMove;
use crate::rules::{Board, Colour, Explanation, Game, Pattern, Point, Scan, Zone};

const MOVES_BEFORE_OFFERS: usize = 4;

/// Stones, and the marks that draw attention to some of them.
#[derive(Default)]
pub(crate) struct Diagram {
    stones: Vec<Stone>,
    /// Offers that did not become the fifth stone.
    offers: Vec<Point>,
    lines: Vec<Line>,
    targets: Vec<Target>,
    /// Where a black stone would lose, and where it would win.
    forbidden: Vec<Point>,
    winning: Vec<Point>,
    /// The points that the diagram is about.
    rings: Vec<Point>,
    /// The stone that is marked as the latest.
    last: Option<Point>,
    /// The stones after the position, which are hidden until a page's script steps on to them.
    later: Vec<Stone>,
    /// The square that a stone had to go in.
    zone: Option<Zone>,
    /// Whether only the middle of the board is drawn.
    is_close_up: bool,
}

#[derive(Clone)]
pub(crate) struct Stone {
    pub point: Point,
    pub colour: Colour,
    pub number: Option<usize>,
}

/// The stones of one pattern.
struct Line {
    from: Point,
    to: Point,
    /// Whether the pattern is what it looks like, and not a false three or four.
    is_real: bool,
}

/// An empty point that extends a pattern, or only seems to.
struct Target {
    point: Point,
    is_real: bool,
}

#[derive(Template)]
#[template(path = "diagram.svg")]
struct Svg<'a> {
    diagram: &'a Diagram,
    title: &'a str,
}

#[derive(Template)]
#[template(path = "diagrams.svg")]
struct SvgSheet<'a> {
    columns: usize,
    rows: usize,
    /// Each board's SVG, and the two lines of its caption.
    boards: &'a [(String, &'a [String; 2])],
}

impl Diagram {
    /// The first `moves` moves of a game, numbered.
    pub(crate) fn of_game(game: &Game, moves: usize) -> Self {
        let mut diagram = Self::default();
        for (index, point) in game.moves().take(moves).enumerate() {
            if let Some(point) = point {
                diagram.stones.push(Stone {
                    point,
                    colour: Colour::of_move(index),
                    number: Some(index + 1),
                });
            }
        }

        // Offers are shown while they wait for the pick, and afterwards from the fifth move on.
        let fifth = game.moves().nth(4).flatten();
        if fifth.is_none() || moves >= 5 {
            diagram.offers = game.offers().to_vec();
            diagram.offers.retain(|&offer| Some(offer) != fifth);
        }
        diagram
    }

    /// The same, with the lines of the five or the foul once that has ended the game.
    pub(crate) fn of_game_with_ending(game: &Game, moves: usize) -> Self {
        let diagram = Self::of_game(game, moves);
        if let Some(decisive) = game.outcome().and_then(|outcome| outcome.deciding_move)
            && decisive <= moves
            && let Ok(Some(explanation)) = game.explain_move(decisive)
        {
            return diagram.explaining(&explanation);
        }
        diagram
    }

    /// The same as one follows it on a screen. The latest stone is marked, and offers are shown only
    /// while they wait for the pick.
    pub(crate) fn of_game_on_screen(game: &Game, moves: usize) -> Self {
        let mut diagram = Self::of_game_with_ending(game, moves);
        diagram.last = game.moves().take(moves).last().flatten();
        diagram.later = Self::of_game(game, usize::MAX).stones;
        diagram.later.retain(|stone| stone.number > Some(moves));
        diagram.offers.clear();
        if moves == MOVES_BEFORE_OFFERS {
            diagram.offers.extend(game.offers());
        }
        diagram
    }

    /// A position without move numbers.
    pub(crate) fn of_board(board: &Board) -> Self {
        let mut diagram = Self::default();
        for point in Point::all() {
            if let Some(colour) = board.get(point) {
                diagram.stones.push(Stone {
                    point,
                    colour,
                    number: None,
                });
            }
        }
        diagram
    }

    pub(crate) fn of_stones(stones: Vec<Stone>) -> Self {
        Self {
            stones,
            ..Self::default()
        }
    }

    /// The numbered stones of a record that is not stored yet.
    pub(crate) fn of_moves(moves: &[NumberedMove]) -> Self {
        let stone = |played: &NumberedMove| {
            Some(Stone {
                point: played.point?,
                colour: played.colour,
                number: Some(played.number),
            })
        };
        Self::of_stones(moves.iter().filter_map(stone).collect())
    }

    /// The first stones of a game, numbered and seen from close up.
    pub(crate) fn of_opening(points: &[Point]) -> Self {
        let stone = |(index, point): (usize, &Point)| Stone {
            point: *point,
            colour: Colour::of_move(index),
            number: Some(index + 1),
        };
        Self {
            is_close_up: true,
            ..Self::of_stones(points.iter().enumerate().map(stone).collect())
        }
    }

    /// Shades the zone, and marks the last stone as placed in it.
    pub(crate) fn within(self, zone: Option<Zone>) -> Self {
        let last = self.stones.last().map(|stone| stone.point);
        Self { zone, last, ..self }
    }

    pub(crate) fn offering(self, offers: Vec<Point>) -> Self {
        Self { offers, ..self }
    }

    /// Marks the empty points where Black would win or lose.
    pub(crate) fn marking(self, scan: &Scan) -> Self {
        Self {
            forbidden: scan.forbidden.iter().map(|(point, _)| *point).collect(),
            winning: scan.five.clone(),
            ..self
        }
    }

    /// Marks the explained stone, adding it if need be, and its lines.
    pub(crate) fn explaining(mut self, explanation: &Explanation) -> Self {
        if self.stone_at(explanation.point).is_none() {
            self.stones.push(Stone {
                point: explanation.point,
                colour: explanation.colour,
                number: None,
            });
        }
        self.rings.push(explanation.point);
        for line in &explanation.lines {
            let is_real = matches!(
                line.pattern,
                Pattern::Five | Pattern::Overline | Pattern::Four | Pattern::Three
            );
            if let (Some(from), Some(to)) = (line.stones.first(), line.stones.last()) {
                self.lines.push(Line {
                    from: *from,
                    to: *to,
                    is_real,
                });
            }
            for &point in &line.points {
                self.targets.push(Target { point, is_real });
            }
        }
        self
    }

    /// Rings that point, and no other.
    pub(crate) fn ringing(self, point: Point) -> Self {
        Self {
            rings: vec![point],
            ..self
        }
    }

    /// Shows refused offers, and rings the two that are the same move.
    pub(crate) fn refusing(self, offers: &[Point], same: [Point; 2]) -> Self {
        Self {
            offers: offers.to_vec(),
            rings: same.to_vec(),
            ..self
        }
    }

    fn stone_at(&self, point: Point) -> Option<&Stone> {
        self.stones.iter().find(|stone| stone.point == point)
    }

    /// `title` describes it to those who cannot see it.
    pub(crate) fn svg(&self, title: &str) -> String {
        Svg {
            diagram: self,
            title,
        }
        .to_string()
    }

    /// Many boards on one sheet, each above two lines of caption.
    pub(crate) fn sheet(boards: &[(Self, [String; 2])]) -> String {
        let columns = boards.len().clamp(1, 3);
        let boards: Vec<_> = boards
            .iter()
            .map(|(diagram, caption)| (diagram.svg(&caption.join(" ")), caption))
            .collect();
        SvgSheet {
            columns,
            rows: boards.len().div_ceil(columns).max(1),
            boards: &boards,
        }
        .to_string()
    }

    /// The board for a terminal, with brackets for rings.
    pub(crate) fn text(&self) -> String {
        let mut lines: Vec<String> = (0..Point::SIDE)
            .rev()
            .map(|row| self.text_row(row))
            .collect();
        let letters: Vec<String> = ('a'..='o').map(String::from).collect();
        lines.push(format!("   {}", letters.join("  ")));
        lines.join("\n")
    }

    fn text_row(&self, row: u8) -> String {
        let mut text = format!("{:>2}", row + 1);
        for point in Point::all().filter(|point| point.row() == row) {
            let sign = self.sign_at(point);
            if self.rings.contains(&point) {
                text.extend(['(', sign, ')']);
            } else {
                text.extend([' ', sign, ' ']);
            }
        }
        text.trim_end().to_owned()
    }

    /// `X` and `O` are stones, `+` and `-` the points that do and do not extend a line, and `*` an
    /// offer.
    fn sign_at(&self, point: Point) -> char {
        if let Some(stone) = self.stone_at(point) {
            return match stone.colour {
                Colour::Black => 'X',
                Colour::White => 'O',
            };
        }
        if let Some(target) = self.targets.iter().find(|target| target.point == point) {
            return if target.is_real { '+' } else { '-' };
        }
        if self.offers.contains(&point) {
            '*'
        } else {
            '.'
        }
    }
}

impl Svg<'_> {
    /// The distance between two lines, and the grid's margins. The template draws with the same.
    const SPACING: u32 = 40;
    const LEFT: u32 = 52;
    const TOP: u32 = 28;

    fn x(point: &Point) -> u32 {
        Self::LEFT + Self::SPACING * u32::from(point.column())
    }

    fn y(point: &Point) -> u32 {
        Self::TOP + Self::SPACING * u32::from(Point::SIDE - 1 - point.row())
    }

    /// The left edge, the top edge and the side of the zone's shading.
    fn zone_square(&self) -> Option<(u32, u32, u32)> {
        let side = Self::SPACING * u32::from(self.diagram.zone?.side());
        let to_centre = Self::SPACING * u32::from(Point::SIDE / 2);
        Some((
            Self::LEFT + to_centre - side / 2,
            Self::TOP + to_centre - side / 2,
            side,
        ))
    }

    /// One point in each row and column, with its column's letter.
    fn diagonal() -> impl Iterator<Item = (Point, char)> {
        Point::all()
            .filter(|point| point.row() == point.column())
            .zip('a'..)
    }
}

/// The five points that a board marks with a dot.
pub(super) fn stars() -> impl Iterator<Item = Point> {
    [(3, 3), (3, 11), (7, 7), (11, 3), (11, 11)]
        .into_iter()
        .filter_map(|(column, row)| Point::new(column, row))
}
