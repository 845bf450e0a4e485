//! The moves of a record as a board numbers them. Swaps, offers and endings get no number.

use crate::rules::{Action, Colour, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NumberedMove {
    /// Counted from 1.
    pub number: usize,
    pub colour: Colour,
    /// `None` for a pass.
    pub point: Option<Point>,
    /// Its place among all the record's actions, counted from 1.
    pub place: usize,
}

/// It judges nothing, so it also serves a record that the rules refuse.
pub(crate) fn numbered_moves(actions: &[String]) -> Vec<NumberedMove> {
    let mut moves = Vec::new();
    for (text, place) in actions.iter().zip(1..) {
        let point = match text.parse() {
            Ok(Action::Stone(point) | Action::Pick(point)) => Some(point),
            Ok(Action::Pass) => None,
            _ => continue,
        };
        moves.push(NumberedMove {
            number: moves.len() + 1,
            colour: Colour::of_move(moves.len()),
            point,
            place,
        });
    }
    moves
}

/// How many actions there are up to that move, and with it. Move 0 is the empty board.
pub(crate) fn actions_through_move(actions: &[String], number: usize) -> Option<usize> {
    let Some(index) = number.checked_sub(1) else {
        return Some(0);
    };
    numbered_moves(actions).get(index).map(|found| found.place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_steps_of_an_opening_lie_between_the_moves_and_get_no_number() {
        let record = "h8 h9 h10 swap g9 declare:2 stay offer:i8,g8 pick:i8 g10 pass resign:white";
        let actions: Vec<String> = record.split(' ').map(str::to_owned).collect();

        let counts = [0, 3, 4, 5, 7, 8].map(|number| actions_through_move(&actions, number));

        assert_eq!(counts, [Some(0), Some(3), Some(5), Some(9), Some(11), None]);
    }
}
