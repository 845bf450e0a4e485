//! What a game on the service's clock waits for, or has stopped waiting for.

use super::GameDisplay;
use crate::model::Message;
use crate::pages::clock_face::ClockFace;
use crate::rules::Seat;
use crate::service::views::EventView;
use crate::tournament::SeatResult;

impl GameDisplay<'_> {
    /// While it waits for its start or for a player, what for and how long.
    pub(in crate::pages) fn wait(&self, event: &EventView) -> Option<(String, ClockFace<'_>)> {
        let clock = self.game().heading.clock.as_ref()?;
        if let Some((absent, time)) = clock.looming_forfeit()
            && event.settings.is_played_live()
            && self.board.own_seat != Some(absent)
        {
            let words = self
                .ui
                .with("absentee-forfeits-in", "name", self.name_at(absent));
            return Some((words, ClockFace::counting_down_to(self.ui, time)));
        }
        let is_on_leave = clock.side(clock.to_act?.0).on_leave_until.is_some();
        let words = if clock.has_started() {
            "clock-runs-in"
        } else {
            "game-starts-in"
        };
        let end = clock.runs_from.filter(|_| !is_on_leave)?;
        Some((self.ui.t(words), ClockFace::counting_down_to(self.ui, end)))
    }

    /// The deadline of a correspondence move, and who is on leave.
    pub(in crate::pages) fn long_waits(&self, event: &EventView) -> Vec<String> {
        let clock = self.game().heading.clock.as_ref();
        let Some(clock) =
            clock.filter(|_| event.settings.is_played_by_correspondence() && self.next().is_some())
        else {
            return Vec::new();
        };
        let at = |id, time| {
            Message::new(id).text(
                "time",
                self.ui.venue_time(&Some(time), &event.settings.time_zone),
            )
        };
        let mut sentences =
            Vec::from_iter(clock.deadline.map(|deadline| at("move-due-by", deadline)));
        for seat in [Seat::First, Seat::Second] {
            let until = clock.side(seat).on_leave_until;
            sentences.extend(
                until.map(|until| at("on-leave-until", until).text("name", self.name_at(seat))),
            );
        }
        sentences
            .iter()
            .map(|sentence| self.ui.say(sentence))
            .collect()
    }

    /// Why the service has ended it, where the record does not show that.
    pub(in crate::pages) fn cause_of_ending(&self) -> Option<String> {
        if self.board.is_drawn_by_length {
            return Some(self.ui.t("drawn-by-length"));
        }
        let heading = &self.game().heading;
        let (clock, result) = heading.clock.as_ref().zip(heading.result)?;
        let stayed_away =
            |seat: &Seat| result.of(*seat) == SeatResult::ForfeitLoss && !clock.side(*seat).ready;
        let absentees = [Seat::First, Seat::Second].into_iter().filter(stayed_away);
        let names: Vec<String> = absentees.map(|seat| self.name_at(seat)).collect();
        (!names.is_empty()).then(|| {
            self.ui
                .say(&Message::new("did-not-show-up").texts("names", names))
        })
    }

    /// A large online event has too many changes for each of its boards to hear them all.
    pub(in crate::pages) fn stream(&self, event: &EventView) -> String {
        let address = format!("/events/{}/stream?since={}", event.id, self.game().revision);
        if event.settings.server_clock().is_none() {
            return address;
        }
        format!("{address}&game_id={}", self.game().heading.id)
    }
}
