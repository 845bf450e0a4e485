//! A board as a PNG for the previews of links, since no messenger shows an SVG.

use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use crate::rules::{Colour, Point};

/// The shape that previews are shown in. Those that are cut to a square keep the board.
pub(crate) const WIDTH: u32 = 1200;
pub(crate) const HEIGHT: u32 = 630;
const SPACING: f32 = 40.0;
const STONE_RADIUS: f32 = 18.5;

const TABLE: [u8; 3] = [0x17, 0x5a, 0x61];
const WOOD: [u8; 3] = [0xec, 0xd9, 0xac];
const LINE: [u8; 3] = [0x5c, 0x4a, 0x26];
const BLACK: [u8; 3] = [0x1b, 0x1b, 0x1b];
const WHITE: [u8; 3] = [0xff, 0xff, 0xff];
const LAST_MOVE: [u8; 3] = [0xe2, 0x57, 0x1b];

/// Black's moves and White's by turns, with `None` for a pass. It fails only for lack of memory.
pub(crate) fn of_moves(moves: impl IntoIterator<Item = Option<Point>>) -> Option<Vec<u8>> {
    let mut picture = Picture(Pixmap::new(WIDTH, HEIGHT)?);
    picture.draw_board()?;

    let mut last = None;
    for (index, point) in moves.into_iter().enumerate() {
        let Some(point) = point else { continue };
        picture.disc(point, STONE_RADIUS, BLACK)?;
        if Colour::of_move(index) == Colour::White {
            picture.disc(point, STONE_RADIUS - 1.2, WHITE)?;
        }
        last = Some(point);
    }
    if let Some(point) = last {
        picture.disc(point, 6.0, LAST_MOVE)?;
    }
    picture.0.encode_png().ok()
}

struct Picture(Pixmap);

impl Picture {
    fn draw_board(&mut self) -> Option<()> {
        self.0.fill(colour(TABLE));
        let (left, top) = centre_of(Point::new(0, Point::SIDE - 1)?);
        let side = SPACING * f32::from(Point::SIDE - 1);
        let margin = 0.6 * SPACING;
        let board = Rect::from_xywh(
            left - margin,
            top - margin,
            side + 2.0 * margin,
            side + 2.0 * margin,
        )?;
        self.rectangle(board, WOOD);

        for line in 0..Point::SIDE {
            let offset = SPACING * f32::from(line) - 1.0;
            self.rectangle(
                Rect::from_xywh(left + offset, top - 1.0, 2.0, side + 2.0)?,
                LINE,
            );
            self.rectangle(
                Rect::from_xywh(left - 1.0, top + offset, side + 2.0, 2.0)?,
                LINE,
            );
        }
        for star in super::diagram::stars() {
            self.disc(star, 4.5, LINE)?;
        }
        Some(())
    }

    fn rectangle(&mut self, area: Rect, fill: [u8; 3]) {
        self.0
            .fill_rect(area, &paint(fill), Transform::identity(), None);
    }

    fn disc(&mut self, point: Point, radius: f32, fill: [u8; 3]) -> Option<()> {
        let (x, y) = centre_of(point);
        let outline = PathBuilder::from_circle(x, y, radius)?;
        self.0.fill_path(
            &outline,
            &paint(fill),
            FillRule::Winding,
            Transform::identity(),
            None,
        );
        Some(())
    }
}

fn centre_of(point: Point) -> (f32, f32) {
    let from_middle = |line: u8| SPACING * (f32::from(line) - f32::from(Point::SIDE / 2));
    (
        WIDTH as f32 / 2.0 + from_middle(point.column()),
        HEIGHT as f32 / 2.0 - from_middle(point.row()),
    )
}

fn colour([red, green, blue]: [u8; 3]) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(fill: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(fill));
    paint
}
