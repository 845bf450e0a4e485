//! What the board lets its reader click. Each kind of control has a place of its own, so that none
//! appears under a pointer that has just clicked another.

use crate::event::Turn;
use crate::pages::game::{GameDisplay, grid};
use crate::pages::ui::Ui;
use crate::render::actions::describe;
use crate::rules::{Action, ActionKind, Point, Symmetries};

/// More declarations than this would not fit a phone's row, and go into a fold.
const MOST_COUNTS_IN_A_ROW: usize = 8;

pub(super) struct Controls<'a> {
    ui: &'a Ui,
    display: &'a GameDisplay<'a>,
    /// `None` while the board takes no input.
    turn: Option<&'a Turn>,
}

/// One point of the board.
pub(super) enum Cell {
    Closed(Point),
    Open {
        point: Point,
        action: Action,
    },
    Offer {
        point: Point,
        /// Offers that are the same but for symmetry have the same twin.
        twin: Point,
        is_ticked: bool,
    },
}

pub(super) struct Button {
    pub action: Action,
    pub label: String,
}

/// A rule of the rejection system. One that is struck keeps its place.
pub(super) struct StrikeButton {
    pub action: Action,
    pub label: String,
    pub is_left: bool,
}

impl<'a> Controls<'a> {
    pub(super) fn new(ui: &'a Ui, display: &'a GameDisplay<'a>) -> Self {
        let result = display.game().heading.result;
        let is_forfeit = result.is_some_and(|result| !result.first.is_played());
        // A record that stops before the end of its game is only added to by those who ask for that.
        let is_complete = result.is_some() && ui.asked("mode") != "play";
        let is_closed = is_forfeit || is_complete || display.shows_earlier_position();
        Self {
            ui,
            display,
            turn: display.board.turn.as_ref().filter(|_| !is_closed),
        }
    }

    pub(super) const fn is_open(&self) -> bool {
        self.turn.is_some()
    }

    /// Whether the game has a result, and the reader may still ask to add to its record.
    pub(super) fn opens_on_request(&self) -> bool {
        let result = self.display.game().heading.result;
        let was_played = result.is_some_and(|result| result.first.is_played());
        was_played && self.display.board.turn.is_some() && self.ui.asked("mode") != "play"
    }

    /// Whether script may take further clicks while a stone is on its way.
    pub(super) fn goes_on_after_stone(&self) -> bool {
        let is_staff = self.display.board.own_seat.is_none();
        self.turn
            .is_some_and(|turn| is_staff || turn.goes_on_after_stone)
    }

    pub(super) fn fifth_is_offered(&self) -> bool {
        self.turn.is_some_and(|turn| turn.fifth_is_offered)
    }

    /// Whether a stone and offers are both allowed.
    pub(super) fn has_choice_of_offers(&self) -> bool {
        self.turn
            .is_some_and(|turn| turn.offers.is_some() && !turn.points.is_empty())
    }

    pub(super) fn offers_after_staying(&self) -> Option<u8> {
        self.turn?.offers_after_staying
    }

    /// How many offers are to be ticked. Where a stone is allowed too, none until the reader asks.
    pub(super) fn offers_wanted(&self) -> Option<u8> {
        let is_for_stone = self.has_choice_of_offers() && self.ui.asked("offering").is_empty();
        self.turn?.offers.filter(|_| !is_for_stone)
    }

    /// Whether only some of the empty points can be clicked.
    pub(super) fn is_narrowed(&self) -> bool {
        let stones = self.display.board.played.moves().flatten().count();
        let empty = Point::all().count() - stones;
        self.turn.is_some_and(|turn| turn.points.len() < empty)
    }

    pub(super) fn cells(&self) -> Vec<Cell> {
        let played = &self.display.board.played;
        let Some(turn) = self.turn else {
            return grid().map(Cell::Closed).collect();
        };
        if self.offers_wanted().is_some() {
            let symmetries = Symmetries::of(played.board());
            let cell = |point: Point| match played.board().get(point) {
                Some(_) => Cell::Closed(point),
                None => Cell::Offer {
                    point,
                    twin: symmetries.first_like(point),
                    is_ticked: self
                        .ui
                        .form
                        .all("offers")
                        .any(|offer| offer.parse() == Ok(point)),
                },
            };
            return grid().map(cell).collect();
        }

        let is_pick = played
            .next()
            .is_some_and(|next| next.expects == [ActionKind::Pick]);
        let action_at = if is_pick { Action::Pick } else { Action::Stone };
        let cell = |point| {
            if turn.points.contains(&point) {
                let action = action_at(point);
                Cell::Open { point, action }
            } else {
                Cell::Closed(point)
            }
        };
        grid().map(cell).collect()
    }

    fn choices(&self) -> &[Action] {
        self.turn.map_or(&[], |turn| &turn.choices)
    }

    pub(super) fn may_pass(&self) -> bool {
        self.choices().contains(&Action::Pass)
    }

    /// Swap, stay and extend.
    pub(super) fn answers(&self) -> Vec<Button> {
        let is_answer =
            |action: &&Action| matches!(action, Action::Swap | Action::Stay | Action::Extend);
        let answers = self.choices().iter().filter(is_answer);
        answers.map(|action| self.button(action)).collect()
    }

    fn all_counts(&self) -> Vec<Button> {
        let button = |action: &Action| match action {
            Action::Declare(count) => Some(Button {
                action: action.clone(),
                label: count.to_string(),
            }),
            _ => None,
        };
        self.choices().iter().filter_map(button).collect()
    }

    pub(super) fn counts(&self) -> Vec<Button> {
        let mut counts = self.all_counts();
        if counts.len() > MOST_COUNTS_IN_A_ROW {
            // The fold takes the last place.
            counts.truncate(MOST_COUNTS_IN_A_ROW - 1);
        }
        counts
    }

    pub(super) fn further_counts(&self) -> Vec<Button> {
        self.all_counts().split_off(self.counts().len())
    }

    pub(super) fn strikes(&self) -> Vec<StrikeButton> {
        let choices = self.choices();
        if !matches!(choices.first(), Some(Action::Strike(_))) {
            return Vec::new();
        }
        let rules = self.display.board.starting_rule.candidates();
        let button = |rule| StrikeButton {
            action: Action::Strike(rule),
            label: self.ui.rule_name(rule),
            is_left: choices.contains(&Action::Strike(rule)),
        };
        rules.map(button).collect()
    }

    pub(super) fn may_undo(&self) -> bool {
        let display = self.display;
        display.board.rights.may_correct
            && display.has_record()
            && !display.game().record_flagged
            && !display.shows_earlier_position()
    }

    /// Whether the reader's opponent has offered a draw.
    pub(super) fn may_accept_draw(&self) -> bool {
        let offerer = self.display.game().draw_offered_by;
        let own_seat = self.display.board.own_seat;
        self.is_open() && own_seat.is_some_and(|own| offerer.is_some_and(|seat| seat.0 != own))
    }

    pub(super) fn endings(&self) -> Vec<Button> {
        let endings = self.turn.iter().flat_map(|turn| &turn.endings);
        endings
            .filter(|ending| !(self.may_accept_draw() && **ending == Action::Draw))
            .map(|ending| self.ending_button(ending))
            .collect()
    }

    /// A player speaks for themselves, and the staff name the player.
    fn ending_button(&self, ending: &Action) -> Button {
        let own_words = match ending {
            _ if self.display.board.own_seat.is_none() => return self.button(ending),
            Action::Resign(_) => "own-resign",
            Action::Flag(_) => "own-flag",
            Action::Claim(_) => "own-claim",
            _ => "own-draw",
        };
        Button {
            action: ending.clone(),
            label: self.ui.t(own_words),
        }
    }

    fn button(&self, action: &Action) -> Button {
        Button {
            action: action.clone(),
            label: describe(action.clone(), self.ui.language, |colour| {
                self.display.name_of(colour)
            }),
        }
    }
}
