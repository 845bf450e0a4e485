//! The signs that a file is the record of another game.

use super::names;
use crate::formats::Notices;
use crate::formats::games::Written;
use crate::rules::{Colour, Seat};
use crate::service::views::GameView;
use crate::tournament::GameResult;

/// Holds what the file says beside its moves against the game that has taken them.
pub(super) fn note(written: &Written, game: &GameView, notices: &mut Notices) {
    let about = &written.about;
    let black = game.state.black.0;
    note_name(game, &about.black, Some(black), notices);
    note_name(game, &about.white, Some(!black), notices);
    for name in &about.players {
        note_name(game, name, None, notices);
    }

    if let Some(rule) = written.header.opening_rule
        && !rule.is_rejection()
        && !game
            .state
            .opening_rule
            .0
            .candidates()
            .any(|own| own == rule)
    {
        notices.add("other_rule", rule);
    }

    if let (Some(stated_winner), Some(result)) = (about.result, game.heading.result) {
        let winner = stated_winner.map(|colour| match colour {
            Colour::Black => black,
            Colour::White => !black,
        });
        if result != GameResult::won_by(winner) {
            notices.add("other_result", "");
        }
    }
}

/// `seat` is the one that has the colour which the file gives the name, if it gives one.
fn note_name(game: &GameView, name: &str, seat: Option<Seat>, notices: &mut Notices) {
    let fits = |seat| names::may_be_called(game, seat, name);
    if names::is_placeholder(name) {
        return;
    }
    if !fits(Seat::First) && !fits(Seat::Second) {
        notices.add("other_players", name);
    } else if seat.is_some_and(|seat| !fits(seat)) {
        notices.add("other_colour", name);
    }
}
