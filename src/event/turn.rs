//! What one person may add to a game's record at this moment, found by trying it in the engine.

use super::play::Play;
use super::{Recorder, SeatedGame};
use crate::model::Event;
use crate::rules::{Action, ActionKind, Colour, Next, Point, RecordKind, Step, Wins};

/// Nobody has a five or a foul before Black's fifth stone.
const EARLIEST_CLAIM: usize = 9;

/// All of it is empty but the endings while it is the opponent's turn.
#[derive(Default)]
pub(crate) struct Turn {
    /// Where a stone may go, or which offers may be picked. At a chance to swap, a stone declines it.
    pub points: Vec<Point>,
    /// Swaps, declarations, strikes and the pass.
    pub choices: Vec<Action>,
    /// How many fifth moves may be offered now.
    pub offers: Option<u8>,
    /// How many may be offered in place of a stone by someone who declines the swap that is due.
    pub offers_after_staying: Option<u8>,
    /// Whether the same person acts again after a stone.
    pub goes_on_after_stone: bool,
    /// Whether the rule has the fifth stone picked from offers, whatever the players choose.
    pub fifth_is_offered: bool,
    /// A claim is listed whether or not it would hold, since the list must not give the verdict away.
    pub endings: Vec<Action>,
}

impl SeatedGame {
    /// `None` if the recorder can add nothing to the record any more.
    pub(crate) fn turn_of(&self, recorder: Recorder, event: &Event) -> Option<Turn> {
        let play = self.resume(recorder, event).ok()?;
        let next = play.game.next()?;
        let mut endings = play.endings(recorder);
        if self.game.clock.is_some() && self.game.result().is_none() {
            endings.retain(|ending| !matches!(ending, Action::Flag(_) | Action::FlagBoth));
        }
        if matches!(recorder, Recorder::Player(seat) if seat != next.seat) {
            return Some(Turn {
                endings,
                ..Turn::default()
            });
        }

        let points = play.open_points(&next, recorder);
        let may_offer = next.expects.contains(&ActionKind::Offer);
        let offers = next.count.clone().filter(|_| may_offer);
        let mut steps = play.game.rule().steps().into_iter();
        Some(Turn {
            goes_on_after_stone: play.goes_on_after_any(&points, recorder),
            points,
            choices: play.choices(&next),
            offers: offers.map(|count| *count.end()),
            offers_after_staying: play.offers_after_staying(recorder),
            fifth_is_offered: play.game.kind() == RecordKind::Full
                && steps.any(|step| matches!(step, Step::Offer(_))),
            endings,
        })
    }
}

impl Play {
    /// The game after a click on that point, if the recorder may click it.
    fn after_click(&self, point: Point, recorder: Recorder) -> Option<Self> {
        let action = if self.game.next()?.expects == [ActionKind::Pick] {
            Action::Pick(point)
        } else {
            Action::Stone(point)
        };
        let mut after = self.clone();
        after.take(&action.to_string(), 1, recorder).ok()?;
        Some(after)
    }

    fn offers_after_staying(&self, recorder: Recorder) -> Option<u8> {
        let mut after = self.clone();
        after.take(&Action::Stay.to_string(), 1, recorder).ok()?;
        let next = after.game.next()?;
        let has_choice = next.expects == [ActionKind::Stone, ActionKind::Offer];
        next.count.filter(|_| has_choice).map(|count| *count.end())
    }

    fn open_points(&self, next: &Next, recorder: Recorder) -> Vec<Point> {
        // For most of a game any empty point will do, and trying each would be wasted.
        let takes_any = next.zone.is_none() && next.expects.contains(&ActionKind::Stone);
        Point::all()
            .filter(|point| self.game.board().get(*point).is_none())
            .filter(|point| takes_any || self.after_click(*point, recorder).is_some())
            .collect()
    }

    fn goes_on_after_any(&self, points: &[Point], recorder: Recorder) -> bool {
        let Recorder::Player(seat) = recorder else {
            return true;
        };
        let after = points
            .first()
            .and_then(|point| self.after_click(*point, recorder));
        after
            .and_then(|after| after.game.next())
            .is_some_and(|next| next.seat == seat)
    }

    fn choices(&self, next: &Next) -> Vec<Action> {
        let mut choices = Vec::new();
        for kind in next.expects {
            match kind {
                ActionKind::Pass => choices.push(Action::Pass),
                ActionKind::Swap => choices.push(Action::Swap),
                ActionKind::Stay => choices.push(Action::Stay),
                ActionKind::Extend => choices.push(Action::Extend),
                ActionKind::Declare => {
                    let counts = next.count.clone().into_iter().flatten();
                    choices.extend(counts.map(|count| Action::Declare(count.into())));
                }
                ActionKind::Strike => choices.extend(self.game.rules_left().map(Action::Strike)),
                ActionKind::Stone | ActionKind::Offer | ActionKind::Pick => {}
            }
        }
        choices
    }

    fn endings(&self, recorder: Recorder) -> Vec<Action> {
        let colours = [Colour::Black, Colour::White];
        let mut endings = Vec::new();
        if self.terms.wins == Wins::Claimed && self.game.moves().count() >= EARLIEST_CLAIM {
            endings.extend(colours.map(Action::Claim));
        }
        endings.extend(colours.map(Action::Resign));
        endings.extend(colours.map(Action::Flag));
        endings.extend([Action::Draw, Action::FlagBoth]);

        if let Recorder::Player(seat) = recorder {
            let has_offered_draw = self.draw_offer == Some(seat);
            endings.retain(|ending| self.may_send(seat, ending));
            endings.retain(|ending| !has_offered_draw || *ending != Action::Draw);
        }
        endings
    }
}
