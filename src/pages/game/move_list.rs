//! A game's record as a list, with Black's moves in one column and White's in the other.

use super::GameDisplay;
use crate::render::actions::describe;
use crate::rules::{Action, Colour};

pub(in crate::pages) enum ListLine {
    Move(ListedMove),
    /// A swap, an offer or an ending, in words.
    Step(String),
}

pub(in crate::pages) struct ListedMove {
    pub number: usize,
    pub colour: Colour,
    pub label: String,
    pub is_shown: bool,
}

impl GameDisplay<'_> {
    pub(in crate::pages) fn move_list(&self) -> Vec<ListLine> {
        let mut lines = Vec::new();
        let mut move_count = 0;
        for text in &self.game().state.actions {
            let Ok(action) = text.parse::<Action>() else {
                continue;
            };
            let label = describe(action.clone(), self.ui.language, |colour| {
                self.name_of(colour)
            });
            if !action.is_move() {
                lines.push(ListLine::Step(label));
                continue;
            }
            let colour = Colour::of_move(move_count);
            move_count += 1;
            lines.push(ListLine::Move(ListedMove {
                number: move_count,
                colour,
                label,
                is_shown: move_count == self.moves_shown,
            }));
        }
        lines
    }
}
