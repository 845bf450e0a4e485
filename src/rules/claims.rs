//! Which wins can be claimed, where a five or a foul does not end the game by itself.

use super::{Colour, Foul, Outcome, Reason};

/// The wins that stand on the board and have not been claimed: articles 9.6 to 9.8.
#[derive(Clone, Debug, Default)]
pub(super) struct Claims {
    black_five: Option<Outcome>,
    white_five: Option<Outcome>,
    /// Unlike the other fouls, an overline can still be claimed after White has played on.
    overline: Option<Outcome>,
    /// Black's last move, if it was forbidden and White has not answered it.
    fresh_foul: Option<Outcome>,
}

impl Claims {
    /// Notes a move by `mover`, with the win that it gave to either player.
    pub(super) fn after_move(&mut self, mover: Colour, win: Option<Outcome>) {
        self.fresh_foul = win.filter(|win| win.reason == Reason::ForbiddenMove);
        let Some(win) = win else { return };
        match (win.reason, mover) {
            (Reason::Five, Colour::Black) => self.black_five = Some(win),
            (Reason::Five, Colour::White) => self.white_five = Some(win),
            _ if win.fouls.contains(Foul::Overline) => self.overline = Some(win),
            _ => {}
        }
    }

    /// What this player would win by claiming now.
    pub(super) fn open_to(&self, colour: Colour) -> Option<Outcome> {
        match colour {
            Colour::Black => self.black_five,
            Colour::White => self.white_five.or(self.fresh_foul).or(self.overline),
        }
    }

    /// Whether neither player has anything to claim.
    pub(super) fn is_empty(&self) -> bool {
        self.open_to(Colour::Black).is_none() && self.open_to(Colour::White).is_none()
    }

    /// Who can claim a win for the move with this number.
    pub(super) fn claimant_for(&self, number: usize) -> Option<Colour> {
        let wins = [self.black_five, self.white_five, self.fresh_foul];
        let win = wins
            .into_iter()
            .flatten()
            .find(|win| win.deciding_move == Some(number))?;
        win.winner
    }
}
