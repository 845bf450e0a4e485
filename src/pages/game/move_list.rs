//! A game's record as a list, with Black's moves in one column and White's in the other.

use super::GameDisplay;
use crate::model::Message;
use crate::pages::ui::Ui;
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
            let label = describe(&action, self.ui, |colour| self.name_of(colour));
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

/// One action in words. `name_of` says who holds a colour.
pub(in crate::pages) fn describe(
    action: &Action,
    ui: &Ui,
    name_of: impl Fn(Colour) -> String,
) -> String {
    let done_by = |id, colour: &Colour| Message::new(id).text("who", name_of(*colour));
    let message = match action {
        Action::Stone(point) | Action::Pick(point) => return point.to_string(),
        Action::Declare(count) => Message::new("act-declare").number("count", *count),
        Action::Offer(points) => Message::new("act-offer").texts("points", points.iter()),
        Action::Strike(rule) => Message::new("act-strike").text("rule", ui.rule_name(rule)),
        Action::Resign(colour) => done_by("act-resign", colour),
        Action::Flag(colour) => done_by("act-flag", colour),
        Action::Claim(colour) => done_by("act-claim", colour),
        Action::FlagBoth => Message::new("act-flag_both"),
        Action::Pass | Action::Swap | Action::Stay | Action::Extend | Action::Draw => {
            Message::term("act", action)
        }
    };
    ui.say(&message)
}
