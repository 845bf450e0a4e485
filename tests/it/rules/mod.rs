//! The rules of one game, through the library.

mod cases;
mod explanations;
mod games;
mod properties;
mod reference;

use tengen::rules::{Game, Point, Wins};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

/// Reads a list such as `"h8 h9"`.
fn points(text: &str) -> Vec<Point> {
    text.split_whitespace().map(point).collect()
}

/// A game under that opening rule, after those actions.
fn game_after(rule: &str, wins: Wins, actions: &str) -> Game {
    let mut game = Game::new(rule.parse().unwrap(), wins);
    game.play_all(actions.split_whitespace()).unwrap();
    game
}
