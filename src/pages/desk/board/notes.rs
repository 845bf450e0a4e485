//! What is noted about a game beside its record: who had Black, and the time left.

use serde::Deserialize;

use crate::model::{BySeat, GameId, Message, Result, SECONDS_IN_A_DAY, SeatName, fault};
use crate::pages::forms::Outcome;
use crate::pages::game::GameDisplay;
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::games::edits;

#[derive(Deserialize)]
pub(super) struct Colours {
    pub black: SeatName,
}

pub(super) fn note_black(cx: &Context<'_>, id: GameId, colours: &Colours) -> Result<Message> {
    let black = colours.black.0;
    let game = edits::note_black(cx, id, black)?;
    let name = game.heading.name_at(black);
    Ok(Message::new("black-noted").text("name", name))
}

/// Each as a clock shows it, such as `12:34`.
#[derive(Deserialize)]
pub(super) struct Clocks {
    first: Option<String>,
    second: Option<String>,
}

pub(super) struct ClockField {
    pub seat: Seat,
    pub name: String,
    pub time: String,
}

pub(super) fn clock_fields(display: &GameDisplay<'_>) -> [ClockField; 2] {
    let left = &display.game().time_left;
    let field = |seat, seconds: Option<i32>| ClockField {
        seat,
        name: display.name_at(seat),
        time: seconds.map(as_on_a_clock).unwrap_or_default(),
    };
    [
        field(Seat::First, left.first),
        field(Seat::Second, left.second),
    ]
}

pub(super) fn note_time_left(cx: &Context<'_>, id: GameId, clocks: &Clocks) -> Result<Outcome> {
    let read = |field, time: &Option<String>| match time {
        Some(time) => seconds_in(time)
            .map(Some)
            .ok_or_else(|| fault(field, "clock_time")),
        None => Ok(None),
    };
    let seconds = BySeat {
        first: read("first", &clocks.first)?,
        second: read("second", &clocks.second)?,
    };
    edits::note_seconds_left(cx, id, seconds)?;
    Ok(Outcome::done(Message::new("time-left-noted")))
}

fn as_on_a_clock(seconds: i32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A bare number could be minutes or seconds, and so is not taken.
fn seconds_in(time: &str) -> Option<i32> {
    let parts = time
        .split([':', '：'])
        .map(|part| part.trim().parse::<u16>().ok().map(i32::from));
    let seconds = match parts.collect::<Option<Vec<i32>>>()?[..] {
        [minutes, seconds @ ..60] => minutes * 60 + seconds,
        [hours, minutes @ ..60, seconds @ ..60] => hours * 3600 + minutes * 60 + seconds,
        _ => return None,
    };
    (seconds <= SECONDS_IN_A_DAY).then_some(seconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_a_clock_shows_it() {
        assert_eq!(seconds_in("12:34"), Some(754));
        assert_eq!(seconds_in("1:02:03"), Some(3723));
        assert_eq!(seconds_in(&as_on_a_clock(3723)), Some(3723));
        for unclear in ["12", "1:60", "-1:00", "25:00:00", "soon"] {
            assert_eq!(seconds_in(unclear), None, "{unclear}");
        }
    }
}
