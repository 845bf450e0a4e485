//! How long an import takes, and how long it holds up the results of another event.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::service::{Service, Swiss};

/// The first two differ only in their rounds, and the last is the largest event there can be.
const SIZES: [Swiss; 3] = [
    Swiss {
        players: 200,
        rounds: 24,
    },
    Swiss {
        players: 200,
        rounds: 96,
    },
    Swiss {
        players: 3000,
        rounds: 99,
    },
];
const BETWEEN_RESULTS: Duration = Duration::from_millis(20);

pub(crate) fn run(service: &Service) {
    let other_event = service.create(&Swiss {
        players: 2,
        rounds: 1,
    });
    let game = service.open_round(&other_event, 1)[0];
    let mut scorer = service.admin();
    let mut version = 0;
    let mut time_a_result = || {
        version += 1;
        let draw = json!({"version": version, "first": "draw", "second": "draw"}).to_string();
        thread::sleep(BETWEEN_RESULTS);
        let sent = Instant::now();
        scorer.send("PUT", &format!("/api/v1/games/{game}/result"), &draw);
        sent.elapsed()
    };

    let baseline = (0..50).map(|_| time_a_result()).max().unwrap();
    println!("imports: without one, the slowest result takes {baseline:.2?}");

    for swiss in &SIZES {
        let file = drawn_swiss(swiss);
        let mut slowest = Duration::ZERO;
        let took = thread::scope(|scope| {
            let import = scope.spawn(|| time_the_import(service, &file));
            while !import.is_finished() {
                slowest = slowest.max(time_a_result());
            }
            import.join().unwrap()
        });
        let Swiss { players, rounds } = swiss;
        println!("  {players} players, {rounds} rounds: {took:.2?}, slowest result {slowest:.2?}");
    }
}

fn time_the_import(service: &Service, file: &str) -> Duration {
    let mut organizer = service.admin();
    let sent = Instant::now();
    organizer.send("POST", "/api/v1/events/import/trf?opening_rule=free", file);
    sent.elapsed()
}

/// A TRF file in which the upper half of the field draws with the lower half, moving on each round.
fn drawn_swiss(swiss: &Swiss) -> String {
    let half = swiss.players / 2;
    let mut results = vec![String::new(); swiss.players];
    for round in 0..swiss.rounds {
        for upper in 0..half {
            let lower = half + (upper + round) % half;
            results[upper] += &format!("  {:>4} w =", lower + 1);
            results[lower] += &format!("  {:>4} b =", upper + 1);
        }
    }

    let mut file = format!("012 Open\n142 {}\n", swiss.rounds);
    for (results, number) in results.iter().zip(1..) {
        let name = format!("Player {number} of {} rounds", swiss.rounds);
        file += &format!("001 {number:>4}      {name:<75}{results}\n");
    }
    file
}
