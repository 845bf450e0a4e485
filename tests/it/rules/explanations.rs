use proptest::prelude::*;
use tengen::rules::{Board, Colour, Explanation, Pattern, Point, Verdict};

use super::cases::board_of;
use super::points;
use super::properties::{crowded, empty_points, seeded};
use crate::support::data_lines;

/// Every verdict in the tree is the judge's, and every stone that it names is on the board.
fn assert_agrees(board: &Board, explanation: &Explanation) {
    assert_eq!(
        Ok(explanation.verdict),
        board.verdict(explanation.point),
        "{} on {board:?}",
        explanation.point
    );
    let mut after = board.clone();
    after.place(explanation.point, Colour::Black).unwrap();
    for line in &explanation.lines {
        assert!(
            line.stones.contains(&explanation.point)
                && line
                    .stones
                    .iter()
                    .all(|stone| after.get(*stone) == Some(Colour::Black))
        );
        assert!(line.points.iter().all(|point| after.get(*point).is_none()));
        let legal = line
            .extensions
            .iter()
            .filter(|extension| extension.verdict == Verdict::Legal)
            .count();
        assert_eq!(legal, usize::from(line.pattern == Pattern::Three));
        if line.pattern == Pattern::Four {
            assert!(
                line.points
                    .iter()
                    .all(|point| after.verdict(*point) == Ok(Verdict::Five))
            );
        }
        line.extensions
            .iter()
            .for_each(|extension| assert_agrees(&after, extension));
    }
}

fn assert_all_agree(board: &Board) {
    for point in empty_points(board) {
        assert_agrees(board, &board.explain(point, Colour::Black).unwrap());
        assert_eq!(
            board.explain(point, Colour::White).unwrap().verdict == Verdict::Five,
            board.wins_for_white(point)
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_explanation_and_the_verdict_never_disagree((black, white) in crowded()) {
        assert_all_agree(&Board::from_stones(&black, &white).unwrap());
    }
}

#[test]
fn they_agree_on_the_deepest_known_positions() {
    data_lines("hard_positions.jsonl")
        .iter()
        .for_each(|case| assert_all_agree(&board_of(case)));
}

fn explained(black: &str, white: &str, point: &str) -> Vec<(Pattern, Vec<Point>)> {
    let board = Board::from_stones(&points(black), &points(white)).unwrap();
    board
        .explain(points(point)[0], Colour::Black)
        .unwrap()
        .lines
        .into_iter()
        .map(|line| (line.pattern, line.points))
        .collect()
}

#[test]
fn each_kind_of_false_pattern_is_told_apart() {
    assert_eq!(
        explained("g8 i8", "e8 k8", "h8"),
        [(Pattern::ThreeWithoutRoom, vec![])]
    );
    assert_eq!(
        explained("b8 c8", "f8", "d8"),
        [(Pattern::ThreeWithoutRoom, vec![])]
    );
    assert_eq!(
        explained("d8 g8 i8 l8", "", "h8"),
        [(Pattern::ThreeBesideOverline, points("f8"))]
    );
    assert_eq!(
        explained("e8 f8 i8 j8", "", "h8"),
        [(Pattern::FalseFour, points("g8"))]
    );
    assert_eq!(
        explained("f8 i8 g5 g6 g7", "", "h8"),
        [(Pattern::ThreeWithoutLegalExtension, points("g8"))]
    );
}

#[test]
fn one_line_can_hold_two_fours() {
    assert_eq!(
        explained("e8 g8 i8 k8", "", "h8"),
        [(Pattern::Four, points("f8")), (Pattern::Four, points("j8"))]
    );
}
