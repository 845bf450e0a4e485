//! Tells what was done to clocks that the service runs, and what it could not do by itself.

use super::{Telling, Told};
use crate::model::log_details::{LoggedAbsence, LoggedStop, LoggedTime};
use crate::model::{LogKind, Message};
use crate::render::automation::why_stopped;
use crate::render::clock::describe_span;

impl Telling<'_> {
    pub(super) fn clocks_switched(self, kind: LogKind) -> Told {
        match self.logged.game_id {
            Some(_) => self.about_game(Message::term("log", kind)),
            None => self.about_round(Message::term("log-round", kind)),
        }
    }

    pub(super) fn clock_adjusted(self, sentence: Message) -> Told {
        let LoggedTime { seat, seconds, .. } = self.after();
        let players = self.narrator.players(self.logged.game_id);
        let effect = seat.zip(seconds).map(|(seat, seconds)| {
            let id = if seconds < 0 {
                "told-time-taken"
            } else {
                "told-time-added"
            };
            let effect = Message::new(id).text("name", &players[seat.0]);
            self.narrator
                .say(&effect.part("time", describe_span(seconds.saturating_abs())))
        });
        self.about_game(sentence).remarking(effect)
    }

    pub(super) fn clocks_restored(self, sentence: Message) -> Told {
        let seconds = self.after::<LoggedTime>().seconds.unwrap_or(0);
        sentence.part("time", describe_span(seconds)).into()
    }

    /// Why the service withdrew someone.
    pub(super) fn no_shows(self) -> Option<String> {
        let count = self.after::<LoggedAbsence>().no_shows?;
        Some(
            self.narrator
                .say(&Message::new("log-no-shows").number("count", count)),
        )
    }

    pub(super) fn leave_taken(self, sentence: Message) -> Told {
        let days = self.after::<LoggedTime>().days.unwrap_or(0);
        self.about_entry(sentence.number("days", days))
    }

    pub(super) fn automation_stopped(self, sentence: Message) -> Told {
        let cause = why_stopped(&self.after::<LoggedStop>().cause);
        Told::from(sentence).remarking([self.narrator.say(&cause)])
    }
}
