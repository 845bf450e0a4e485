//! Each time control by hand, with figures that are worked out in the comments.

use super::{Clock, Leave};
use crate::model::TimeControl;
use crate::rules::Seat::{self, First, Second};

const DAY: i64 = 86_400;

/// Its time is in seconds, from 0.
struct Table {
    clock: Clock,
    actors: Vec<Seat>,
    now_ms: i64,
}

impl Table {
    fn with(control: TimeControl) -> Self {
        let mut clock = Clock::new(control, 0);
        clock.follow(&[], Some(First), 0);
        clock.run(0);
        Self {
            clock,
            actors: Vec::new(),
            now_ms: 0,
        }
    }

    fn wait(&mut self, seconds: i64) {
        self.now_ms += 1000 * seconds;
    }

    fn act(&mut self, seconds: i64, next: Seat) {
        self.wait(seconds);
        self.actors.extend(self.clock.to_act());
        self.clock.follow(&self.actors, Some(next), self.now_ms);
    }

    /// The first seat thinks, and the second answers at once. Gives what the first has left.
    fn turn_of(&mut self, seconds: i64) -> i64 {
        self.act(seconds, Second);
        self.act(0, First);
        self.left(First)
    }

    fn left(&self, seat: Seat) -> i64 {
        self.clock.left_ms(seat, self.now_ms) / 1000
    }

    fn until_deadline(&self) -> i64 {
        (self.clock.deadline_ms().unwrap() - self.now_ms) / 1000
    }
}

fn fischer() -> Table {
    Table::with(TimeControl::Fischer {
        main_seconds: 60,
        increment_seconds: 5,
    })
}

fn correspondence() -> Table {
    Table::with(TimeControl::Correspondence {
        main_seconds: 30 * DAY as i32,
        move_seconds: 21 * DAY as i32,
    })
}

#[test]
fn the_three_stones_of_a_pattern_earn_one_increment() {
    let mut table = fischer();
    table.act(10, First);
    table.act(10, First);
    assert_eq!(table.left(First), 40);

    table.act(10, Second);
    table.wait(7);
    assert_eq!((table.left(First), table.left(Second)), (35, 53));
    assert_eq!(table.until_deadline(), 53);
}

#[test]
fn a_quota_of_moves_earns_the_next_period_on_top_of_what_is_left() {
    let mut table = Table::with(TimeControl::Periods {
        main_seconds: 100,
        main_moves: Some(3),
        period_seconds: 40,
        period_moves: 2,
    });
    // 40 more after the third turn, and again after the fifth.
    assert_eq!(
        [10; 6].map(|seconds| table.turn_of(seconds)),
        [90, 80, 110, 100, 130, 120]
    );
}

#[test]
fn without_a_quota_the_main_time_runs_out_and_each_period_starts_afresh() {
    let mut table = Table::with(TimeControl::Periods {
        main_seconds: 100,
        main_moves: None,
        period_seconds: 40,
        period_moves: 2,
    });
    // The second turn goes 10 s into the period, and is the first of its two.
    assert_eq!(
        [90, 20, 5, 30, 9].map(|seconds| table.turn_of(seconds)),
        [50, 30, 40, 10, 40]
    );
}

#[test]
fn byo_yomi_loses_a_period_only_when_a_turn_outlasts_it() {
    let mut table = Table::with(TimeControl::ByoYomi {
        main_seconds: 10,
        period_seconds: 30,
        periods: 3,
    });
    assert_eq!(
        [4, 35, 29, 61, 29].map(|seconds| table.turn_of(seconds)),
        [96, 90, 90, 30, 30]
    );
    assert_eq!(table.until_deadline(), 30);
}

#[test]
fn correspondence_has_a_limit_for_the_whole_turn_and_one_for_the_game() {
    let mut table = correspondence();
    table.act(5 * DAY, First);
    assert_eq!(table.until_deadline(), 16 * DAY);

    table.turn_of(15 * DAY);
    assert_eq!(table.until_deadline(), 10 * DAY);
}

#[test]
fn leave_stops_only_its_takers_clock() {
    let mut table = correspondence();
    table.wait(DAY);
    let leave = Leave {
        from_ms: table.now_ms,
        days: 4,
    };
    table.clock.grant_leave(First, leave, table.now_ms);
    assert_eq!(table.until_deadline(), 24 * DAY);

    table.act(DAY, Second);
    table.act(2 * DAY, First);
    table.wait(3 * DAY);
    // One day before the leave, and two after it.
    assert_eq!(
        (table.left(First), table.left(Second)),
        (27 * DAY, 28 * DAY)
    );
}

#[test]
fn someone_who_has_not_shown_up_has_only_the_limit_for_lateness() {
    let mut table = fischer();
    table.clock.lateness_seconds = Some(20);
    assert_eq!(table.until_deadline(), 20);

    table.clock.has_shown_up.first = true;
    assert_eq!(table.until_deadline(), 60);
}

#[test]
fn an_outage_is_given_back_once_and_is_followed_by_a_grace() {
    let mut table = fischer();
    table.wait(1000);
    let mut forgive = || table.clock.forgive_outage(20_000, 2000, table.now_ms);
    assert_eq!([forgive(), forgive()], [Some(980_000), None]);

    assert_eq!(table.left(First), 40);
    assert_eq!(table.until_deadline(), 50);
}

#[test]
fn a_flag_that_fell_before_an_outage_stays_down() {
    let mut table = fischer();
    table.wait(1000);
    table.clock.forgive_outage(61_000, 2000, table.now_ms);

    assert_eq!(table.left(First), 0);
}
