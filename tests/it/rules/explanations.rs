//! An explanation must say the same as the verdict, and name the patterns rightly.

use proptest::prelude::*;
use tengen::rules::{Board, Colour, Explanation, Pattern, Point, Verdict};

use super::cases::board_of;
use super::properties::{crowded_position, empty_points, seeded};
use super::{point, points};
use crate::support::data_lines;

/// Every verdict in the tree is the judge's, and every stone that it names is on the board.
fn assert_agrees(board: &Board, explanation: &Explanation) {
    let played = explanation.point;
    assert_eq!(
        Ok(explanation.verdict),
        board.verdict(played),
        "{played} on {board:?}"
    );
    let mut after = board.clone();
    after.place(played, Colour::Black).unwrap();

    for line in &explanation.lines {
        assert!(line.stones.contains(&played));
        for stone in &line.stones {
            assert_eq!(after.get(*stone), Some(Colour::Black));
        }
        for point in &line.points {
            assert_eq!(after.get(*point), None);
            if line.pattern == Pattern::Four {
                assert_eq!(after.verdict(*point), Ok(Verdict::Five));
            }
        }

        // One legal extension proves a three, and no other pattern has any.
        let legal = line
            .extensions
            .iter()
            .filter(|extension| extension.verdict == Verdict::Legal);
        let expected = if line.pattern == Pattern::Three { 1 } else { 0 };
        assert_eq!(legal.count(), expected);

        for extension in &line.extensions {
            assert_agrees(&after, extension);
        }
    }
}

fn assert_agrees_on_every_point(board: &Board) {
    for point in empty_points(board) {
        let for_black = board.explain(point, Colour::Black).unwrap();
        assert_agrees(board, &for_black);

        let for_white = board.explain(point, Colour::White).unwrap();
        assert_eq!(
            for_white.verdict == Verdict::Five,
            board.wins_for_white(point)
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_explanation_and_the_verdict_never_disagree(stones in crowded_position()) {
        assert_agrees_on_every_point(&stones.board());
    }
}

#[test]
fn they_agree_on_the_deepest_known_positions() {
    for case in data_lines("hard_positions.jsonl") {
        assert_agrees_on_every_point(&board_of(&case));
    }
}

fn board_with(black: &str, white: &str) -> Board {
    Board::from_stones(&points(black), &points(white)).unwrap()
}

/// Each pattern that a black stone there makes, with the empty points that matter to it.
fn patterns_at(board: &Board, stone: &str) -> Vec<(Pattern, Vec<Point>)> {
    let explanation = board.explain(point(stone), Colour::Black).unwrap();
    explanation
        .lines
        .into_iter()
        .map(|line| (line.pattern, line.points))
        .collect()
}

#[test]
fn each_kind_of_false_pattern_is_told_apart() {
    let between_white_stones = board_with("g8 i8", "e8 k8");
    assert_eq!(
        patterns_at(&between_white_stones, "h8"),
        [(Pattern::ThreeWithoutRoom, vec![])]
    );

    let against_the_edge = board_with("b8 c8", "f8");
    assert_eq!(
        patterns_at(&against_the_edge, "d8"),
        [(Pattern::ThreeWithoutRoom, vec![])]
    );

    let between_black_stones = board_with("d8 g8 i8 l8", "");
    assert_eq!(
        patterns_at(&between_black_stones, "h8"),
        [(Pattern::ThreeBesideOverline, points("f8"))]
    );

    let gap_would_make_six = board_with("e8 f8 i8 j8", "");
    assert_eq!(
        patterns_at(&gap_would_make_six, "h8"),
        [(Pattern::FalseFour, points("g8"))]
    );

    let gap_would_make_two_fours = board_with("f8 i8 g5 g6 g7", "");
    assert_eq!(
        patterns_at(&gap_would_make_two_fours, "h8"),
        [(Pattern::ThreeWithoutLegalExtension, points("g8"))]
    );
}

#[test]
fn one_line_can_hold_two_fours() {
    let board = board_with("e8 g8 i8 k8", "");

    assert_eq!(
        patterns_at(&board, "h8"),
        [(Pattern::Four, points("f8")), (Pattern::Four, points("j8"))]
    );
}
