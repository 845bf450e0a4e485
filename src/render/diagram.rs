//! A position as a picture: SVG for pages and print, and text for a terminal.

use std::fmt::Write;

use askama::Template;

use crate::rules::{Colour, Explanation, Game, Pattern, Point};

#[derive(Default)]
pub(crate) struct Diagram {
    stones: Vec<Stone>,
    /// Offers that did not become the fifth stone.
    offers: Vec<Point>,
    lines: Vec<Line>,
    /// Empty points that an explanation speaks of, and whether each does what it seems to.
    targets: Vec<(Point, bool)>,
    /// The points in question.
    rings: Vec<Point>,
}

struct Stone {
    point: Point,
    colour: Colour,
    number: Option<usize>,
}

struct Line {
    from: Point,
    to: Point,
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
    boards: &'a [(String, &'a [String; 2])],
}

impl Diagram {
    /// The first `moves` moves of a game, numbered.
    pub(crate) fn of_game(game: &Game, moves: usize) -> Self {
        let stone = |(index, point): (usize, Option<Point>)| {
            Some(Stone {
                point: point?,
                colour: Colour::of_move(index),
                number: Some(index + 1),
            })
        };
        let fifth = game.moves().nth(4).flatten();
        let offers = game
            .offers()
            .iter()
            .copied()
            .filter(|offer| Some(*offer) != fifth && (moves >= 5 || fifth.is_none()));
        Self {
            stones: game
                .moves()
                .take(moves)
                .enumerate()
                .filter_map(stone)
                .collect(),
            offers: offers.collect(),
            ..Self::default()
        }
    }

    pub(crate) fn of_board(board: &crate::rules::Board) -> Self {
        let stones = Point::all().filter_map(|point| {
            Some(Stone {
                point,
                colour: board.get(point)?,
                number: None,
            })
        });
        Self {
            stones: stones.collect(),
            ..Self::default()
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
            self.targets
                .extend(line.points.iter().map(|point| (*point, is_real)));
        }
        self
    }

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

    /// `X` and `O` are stones, `*` an offer, `+` and `-` the points that do and do not extend a line.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        for row in (0..Point::SIDE).rev() {
            write!(text, "{:>2}", row + 1).ok();
            for point in Point::all().filter(|point| point.row() == row) {
                let sign = match (
                    self.stone_at(point),
                    self.targets.iter().find(|(target, _)| *target == point),
                ) {
                    (Some(stone), _) => {
                        if stone.colour == Colour::Black {
                            'X'
                        } else {
                            'O'
                        }
                    }
                    (None, Some((_, is_real))) => {
                        if *is_real {
                            '+'
                        } else {
                            '-'
                        }
                    }
                    (None, None) => {
                        if self.offers.contains(&point) {
                            '*'
                        } else {
                            '.'
                        }
                    }
                };
                text.extend(if self.rings.contains(&point) {
                    ['(', sign, ')']
                } else {
                    [' ', sign, ' ']
                });
            }
            text.truncate(text.trim_end().len());
            text.push('\n');
        }
        text + "   " + &('a'..='o').map(String::from).collect::<Vec<_>>().join("  ")
    }
}

impl Svg<'_> {
    const SPACING: u32 = 40;
    const LEFT: u32 = 52;
    const TOP: u32 = 28;

    fn x(point: &Point) -> u32 {
        Self::LEFT + Self::SPACING * u32::from(point.column())
    }

    fn y(point: &Point) -> u32 {
        Self::TOP + Self::SPACING * u32::from(Point::SIDE - 1 - point.row())
    }

    /// One point in each row and column, with its column's letter.
    fn diagonal() -> impl Iterator<Item = (Point, char)> {
        Point::all()
            .filter(|point| point.row() == point.column())
            .zip('a'..)
    }

    fn stars() -> impl Iterator<Item = Point> {
        [(3, 3), (3, 11), (7, 7), (11, 3), (11, 11)]
            .into_iter()
            .filter_map(|(column, row)| Point::new(column, row))
    }
}
