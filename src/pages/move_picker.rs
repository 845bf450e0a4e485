//! A form's field in which one picks a move of a game, on a board or in its list.
//!
//! A template draws it with `{{ picker|safe }}` inside a form. It sends the move's number as the board
//! shows it, or 0 for the empty board, and nothing until something is picked.
//! `event::actions_through_move` turns that number into a count of actions.

use askama::Template;

use super::ui::Ui;
use crate::event::{NumberedMove, numbered_moves};
use crate::model::Message;
use crate::render::diagram::Diagram;

#[derive(Template)]
#[template(path = "parts/move_picker.html")]
pub(super) struct MovePicker<'a> {
    ui: &'a Ui,
    /// The name of the field.
    name: &'a str,
    legend: String,
    /// Whether the position before the first move can be picked.
    offers_empty_board: bool,
    picked: Option<usize>,
    options: Vec<MoveOption>,
    empty_board: String,
}

/// One move, and the position after it.
struct MoveOption {
    number: usize,
    /// The point, or the word for a pass.
    label: String,
    /// The classes that colour its stone and put it on its point. A pass has no stone.
    stone: Option<String>,
    can_be_picked: bool,
    consequence: String,
}

impl<'a> MovePicker<'a> {
    /// For taking a game back. `actions` is its record, and `picked` what a refused or previewed form had sent.
    pub(super) fn new(
        ui: &'a Ui,
        name: &'a str,
        actions: &[String],
        picked: Option<usize>,
    ) -> Self {
        let moves = numbered_moves(actions);
        let options = moves.iter().map(|played| MoveOption {
            number: played.number,
            label: match played.point {
                Some(point) => point.to_string(),
                None => ui.t("act-pass"),
            },
            stone: stone_classes(played),
            // Keeping the record's last action would take nothing back.
            can_be_picked: played.place < actions.len(),
            consequence: ui.say(&consequence(played.number, moves.len())),
        });
        Self {
            ui,
            name,
            legend: ui.t("picker-legend"),
            offers_empty_board: true,
            picked,
            options: options.collect(),
            empty_board: Diagram::default().svg(&ui.t("the-board")),
        }
    }

    /// For naming any one of the moves, such as the one in dispute.
    pub(super) fn for_naming(
        ui: &'a Ui,
        name: &'a str,
        actions: &[String],
        picked: Option<usize>,
    ) -> Self {
        let mut picker = Self::new(ui, name, actions, picked);
        picker.legend = ui.t("picker-which-move");
        picker.offers_empty_board = false;
        for option in &mut picker.options {
            option.can_be_picked = true;
            option.consequence = ui.with("picker-named", "number", option.number);
        }
        picker
    }

    fn is_picked(&self, number: &usize) -> bool {
        self.picked == Some(*number)
    }

    /// What the picked move means, or else how to pick one.
    fn summary(&self) -> String {
        let mut options = self.options.iter();
        match options.find(|option| self.is_picked(&option.number)) {
            Some(option) => option.consequence.clone(),
            None if self.is_picked(&0) => self.ui.t("picker-nothing-stays"),
            None => self.ui.t("picker-hint"),
        }
    }
}

fn stone_classes(played: &NumberedMove) -> Option<String> {
    let point = played.point?;
    let column = point.column() + 1;
    let row = point.row() + 1;
    Some(format!("{} column-{column} row-{row}", played.colour))
}

/// What becomes of a game of `total` moves if `kept` of them stay.
pub(super) fn consequence(kept: usize, total: usize) -> Message {
    if kept == 0 {
        return Message::new("picker-nothing-stays");
    }
    match total.saturating_sub(kept) {
        0 => Message::new("picker-all-stay"),
        1 => Message::new("picker-one-goes")
            .number("kept", kept)
            .number("last", total),
        _ => Message::new("picker-several-go")
            .number("kept", kept)
            .number("first", kept + 1)
            .number("last", total),
    }
}
