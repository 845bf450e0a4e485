mod cases;
mod explanations;
mod games;
mod properties;
mod reference;

use tengen::rules::{Game, Point, Wins};

fn points(text: &str) -> Vec<Point> {
    text.split_whitespace()
        .map(|point| point.parse().unwrap())
        .collect()
}

fn played(rule: &str, wins: Wins, actions: &str) -> Game {
    let mut game = Game::new(rule.parse().unwrap(), wins);
    game.play_all(actions.split_whitespace()).unwrap();
    game
}
