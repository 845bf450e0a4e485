//! Random tournament days. After every step the event must be sound, and a change that is undone
//! must leave the standings as they were.
//!
//! Each day follows from its seed, which a failure names together with the steps that led to it.
//! `TENGEN_TEST_DAYS` sets how many are played.

mod invariants;
mod steps;

use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::support::TestEvent;

const DAYS: u64 = 300;
const STEPS_A_DAY: usize = 80;
const NAMES: [&str; 9] = [
    "Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Guy", "Hal", "Ida",
];
const TIEBREAKS: [&str; 11] = [
    "buchholz",
    "buchholz_cut1",
    "buchholz_median1",
    "sonneborn_berger",
    "direct_encounter",
    "wins",
    "games_won",
    "progressive",
    "koya",
    "average_opponent_rating",
    "opponents_buchholz",
];

struct Day {
    event: TestEvent,
    random: StdRng,
    /// What has been done so far.
    story: Vec<String>,
}

#[test]
fn random_days_keep_every_invariant() {
    let days = std::env::var("TENGEN_TEST_DAYS").map_or(DAYS, |days| days.parse().unwrap());
    let mut results_entered = 0;
    let mut failures = Vec::new();
    for seed in 0..days {
        let mut day = Day::begin(seed);
        let outcome = catch_unwind(AssertUnwindSafe(|| day.run()));
        if outcome.is_err() {
            failures.push((seed, day.story));
        }

        let games = day.event.state.all_games();
        results_entered += games.filter(|game| game.result().is_some()).count() as u64;
    }

    if let Some((seed, story)) = failures.iter().min_by_key(|(_, story)| story.len()) {
        panic!(
            "{} days went wrong. The shortest is day {seed}:\n{}",
            failures.len(),
            story.join("\n")
        );
    }
    assert!(results_entered > 5 * days, "the days hardly got under way");
}

impl Day {
    fn begin(seed: u64) -> Self {
        let mut random = StdRng::seed_from_u64(seed);
        let settings = random_settings(&mut random);
        let entries = if settings["format"] == "match" {
            2
        } else {
            random.random_range(3..=NAMES.len())
        };

        let story = vec![format!("{entries} entries, {settings}")];
        let event = if settings["teams"].is_object() {
            TestEvent::of_teams(&NAMES[..entries], settings)
        } else {
            TestEvent::of_players(&NAMES[..entries], settings)
        };
        Self {
            event,
            random,
            story,
        }
    }

    fn run(&mut self) {
        for _ in 0..STEPS_A_DAY {
            let before = self.event.clone();
            // As in the service, a step that is refused leaves nothing behind.
            if let Err(error) = self.take_a_step() {
                self.story.push(format!("  refused: {:?}", error.code()));
                self.event = before.clone();
            }
            invariants::check(&before.state, &self.event.state);
        }
    }
}

fn random_settings(random: &mut StdRng) -> Value {
    let formats = [
        "swiss",
        "swiss",
        "round_robin",
        "knockout",
        "knockout",
        "match",
    ];
    let format = *formats.choose(random).unwrap();
    let mut settings = json!({"format": format, "second_warning_loses": random.random_bool(0.5)});

    if format == "knockout" || format == "match" {
        settings["games_per_pairing"] = json!(random.random_range(1..=3));
        settings["matches"] = json!({
            "playoff_games": random.random_range(1..=2),
            "third_place": format == "knockout" && random.random_bool(0.5),
        });
        return settings;
    }

    settings["tiebreaks"] = json!(TIEBREAKS.sample(random, 4).collect::<Vec<_>>());
    if random.random_bool(0.3) {
        let primary = ["game_points", "match_points"].choose(random);
        settings["teams"] =
            json!({"boards": 2, "reserves": 1, "empty_boards": 1, "primary": primary});
    } else {
        settings["games_per_pairing"] = json!(random.random_range(1..=2));
    }
    if format == "swiss" {
        settings["rounds"] = json!(random.random_range(3..=7));
        settings["top_seed_opens"] = json!(random.random_bool(0.5));
        settings["unplayed"] = json!(["face_value", "fide"].choose(random));
    } else {
        settings["early_leavers"] = json!(["strike_out", "forfeit"].choose(random));
    }
    settings
}
