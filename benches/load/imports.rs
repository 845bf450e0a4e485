//! How long an import takes, and how long it holds up the results of another event.

use std::thread;
use std::time::{Duration, Instant};

use chrono::{Days, NaiveDate};
use serde_json::{Value, json};

use crate::http::Connection;
use crate::service::{Service, Swiss};

/// The first two differ only in their rounds, and the last is the largest event there can be.
const TRF_SIZES: [Swiss; 3] = [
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
const ARCHIVE_SIZE: Swiss = Swiss {
    players: 3000,
    rounds: 11,
};
const LONGEST_ROSTER: usize = 49_999;
const PAST_GAMES: [usize; 3] = [50_000, 100_000, 200_000];
const BETWEEN_RESULTS: Duration = Duration::from_millis(20);

/// Archives go from the `hall` to the `service`.
pub(crate) fn run(service: &Service, hall: &Service) {
    let mut scorer = Scorer::at(service);
    let baseline = (0..50).map(|_| scorer.time_a_result()).max().unwrap();
    println!("imports: without one, the slowest result takes {baseline:.2?}");

    let trf_route = "/events/import/trf?opening_rule=free";
    for swiss in &TRF_SIZES {
        let name = format!("TRF, {} players, {} rounds", swiss.players, swiss.rounds);
        scorer.beside(&name, trf_route, &drawn_swiss(swiss));
    }

    let names = (0..LONGEST_ROSTER).map(|number| format!("Member {number}\n"));
    let roster = format!("Name\n{}", names.collect::<String>());
    scorer.beside(
        "longest roster, dry run",
        "/players/import?dry_run=true",
        &roster,
    );
    scorer.beside("longest roster", "/players/import", &roster);

    let mut organizer = hall.admin();
    let event = upload(&mut organizer, trf_route, &drawn_swiss(&ARCHIVE_SIZE))["id"].clone();
    for name in ["archive, 3,000 players, 11 rounds", "its later archive"] {
        organizer.send(
            "PATCH",
            &format!("/api/v1/events/{event}"),
            &json!({"description": name}).to_string(),
        );
        let archive = organizer.send("GET", &format!("/api/v1/events/{event}/export/archive"), "");
        scorer.beside(
            name,
            "/events/import/archive",
            str::from_utf8(archive).unwrap(),
        );
    }
}

/// Each size goes into an installation of its own, which `start` gives.
pub(crate) fn run_past_results(start: impl Fn(&str) -> Service) {
    println!("past results:");
    for games in PAST_GAMES {
        let service = start(&format!("past_{games}"));
        let mut scorer = Scorer::at(&service);
        let table = past_results(games);
        let route = "/events/import/results?opening_rule=free";
        scorer.beside(&format!("{games} games"), route, &table);
        scorer.beside("the same again", route, &table);
    }
}

/// Enters the result of one game again and again.
struct Scorer<'a> {
    service: &'a Service,
    connection: Connection,
    path: String,
    version: i32,
}

impl<'a> Scorer<'a> {
    fn at(service: &'a Service) -> Self {
        let event = service.create(&Swiss {
            players: 2,
            rounds: 1,
        });
        let game = service.open_round(&event, 1)[0];
        Self {
            service,
            connection: service.admin(),
            path: format!("/api/v1/games/{game}/result"),
            version: 0,
        }
    }

    fn time_a_result(&mut self) -> Duration {
        self.version += 1;
        let draw = json!({"version": self.version, "first": "draw", "second": "draw"}).to_string();
        thread::sleep(BETWEEN_RESULTS);
        let sent = Instant::now();
        self.connection.send("PUT", &self.path, &draw);
        sent.elapsed()
    }

    /// Goes on entering results while the file is imported, and prints how both fared.
    fn beside(&mut self, name: &str, route: &str, file: &str) {
        let mut organizer = self.service.admin();
        let mut slowest = Duration::ZERO;
        let took = thread::scope(|scope| {
            let import = scope.spawn(|| {
                let sent = Instant::now();
                upload(&mut organizer, route, file);
                sent.elapsed()
            });
            while !import.is_finished() {
                slowest = slowest.max(self.time_a_result());
            }
            import.join().unwrap()
        });
        println!("  {name}: {took:.2?}, slowest result {slowest:.2?}");
    }
}

fn upload(organizer: &mut Connection, route: &str, file: &str) -> Value {
    serde_json::from_slice(organizer.send("POST", &format!("/api/v1{route}"), file)).unwrap()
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

/// Events of 40 players and 10 rounds, one a week. Each player is in about ten of them.
fn past_results(games: usize) -> String {
    const TABLES: usize = 20;
    const ROUNDS: usize = 10;
    let first_day = NaiveDate::from_ymd_opt(2000, 1, 1).unwrap();

    let mut table = "event,date,round,first,second,result\n".to_owned();
    for game in 0..games {
        let event = game / (TABLES * ROUNDS);
        let round = game / TABLES % ROUNDS;
        let first = 4 * event + game % TABLES;
        let second = 4 * event + TABLES + (game + round) % TABLES;
        let date = first_day + Days::new(7 * event as u64);
        let result = ["1-0", "½-½", "0:1"][game % 3];
        table += &format!(
            "Cup {event},{date},{},Member {first},Member {second},{result}\n",
            round + 1
        );
    }
    table
}
