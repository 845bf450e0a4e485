//! The same requests to two installations at once, of 20,000 and of 200,000 games.

use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::service::{Service, Swiss};
use crate::sqlite_file;
use crate::timings::{Step, Timings};

const GAMES_PER_EVENT: usize = 500;
const REGISTERED_PLAYERS: usize = 8000;
/// This many of an event's 100 players are new, so each plays in five events in a row.
const NEWCOMERS_PER_EVENT: usize = 20;

const READS: [&str; 21] = [
    "/api/v1/events?limit=20",
    "/api/v1/events?q=open+7&limit=1",
    "/api/v1/events/5/standings",
    "/api/v1/events/5/games",
    "/api/v1/events/5/log",
    "/api/v1/players",
    "/api/v1/players?q=member+799",
    "/api/v1/players/300/opponents",
    "/api/v1/ratings",
    "/api/v1/statistics/openings",
    "/api/v1/games",
    "/api/v1/games?player_id=300",
    "/api/v1/games?event_id=5&ending=five",
    "/api/v1/games?opening=D1&limit=20",
    "/api/v1/games?opening_rule=free&ending=forbidden_move",
    "/api/v1/games?position=h8i9",
    "/api/v1/games?position=h8a1o15",
    "/games?position=h8h9",
    "/players/300",
    "/ratings",
    "/openings",
];

pub(crate) fn run(folder: &Path) {
    let archive = archive_of_one_event(folder);
    let small = start_with_copies(folder, &archive, 40);
    let large = start_with_copies(folder, &archive, 400);
    // The ratings are worked out in the background, and need time to catch up.
    std::thread::sleep(Duration::from_secs(5));

    for path in READS {
        report(path, time_read(&small, path), time_read(&large, path));
    }
    report(
        "storing a whole game",
        time_whole_games(&small),
        time_whole_games(&large),
    );
    report(
        "registering a player",
        time_new_players(&small),
        time_new_players(&large),
    );
}

fn report(what: &str, small: Duration, large: Duration) {
    let ratio = large.div_duration_f64(small);
    println!("{what}: {small:.2?} and {large:.2?}, {ratio:.2} times");
}

fn archive_of_one_event(folder: &Path) -> Value {
    let service = Service::start(&sqlite_file(folder, "source"));
    let event = service.create_and_play(&Swiss {
        players: 100,
        rounds: 10,
    });
    let mut admin = service.admin();
    admin.post_json(&format!("{event}/finish"), &json!({}));
    admin.get_json(&format!("{event}/export/archive"))
}

/// Fills a database, and times a fresh start on it.
fn start_with_copies(folder: &Path, archive: &Value, copies: usize) -> Service {
    let database = sqlite_file(folder, &format!("{copies}-events"));
    fill(&Service::start(&database), archive.clone(), copies);

    let started = Instant::now();
    let service = Service::start(&database);
    let games = GAMES_PER_EVENT * copies;
    println!(
        "{games} games: started and signed in after {:.0?}",
        started.elapsed()
    );
    service
}

fn fill(service: &Service, mut archive: Value, copies: usize) {
    let mut admin = service.admin();
    let mut register = "Name;Id\n".to_owned();
    for number in 0..REGISTERED_PLAYERS {
        register += &format!("Member {number};{number}\n");
    }
    admin.send("POST", "/api/v1/players/import", &register);

    for copy in 0..copies {
        make_distinct(&mut archive, copy);
        admin.post_json("/events/import/archive", &archive);
    }

    // The statistics are counted in the background.
    while admin.get_json("/statistics/openings")["rules"][0]["games"] != GAMES_PER_EVENT * copies {
        std::thread::sleep(Duration::from_millis(500));
    }
}

/// Gives a copy of the event its own identity, month and players.
fn make_distinct(archive: &mut Value, copy: usize) {
    let year = 1990 + copy / 12;
    let month = 1 + copy % 12;
    let event = &mut archive["event"];
    event["uid"] = json!(uuid::Uuid::new_v4().to_string());
    event["settings"]["name"] = json!(format!("Open {copy}"));
    event["settings"]["end_date"] = json!(format!("{year}-{month:02}-01"));

    let players = archive["players"].as_array_mut().unwrap();
    for (place, player) in players.iter_mut().enumerate() {
        let member = (NEWCOMERS_PER_EVENT * copy + place) % REGISTERED_PLAYERS;
        player["details"]["external_id"] = json!(member.to_string());
    }
}

fn median_time(request: impl FnMut() -> Step + Send) -> Duration {
    Timings::of(vec![request], Duration::from_millis(700)).median()
}

/// The reader has a token, so that nothing comes from the cache.
fn time_read(service: &Service, path: &str) -> Duration {
    let mut admin = service.admin();
    median_time(|| {
        admin.send("GET", path, "");
        Step::Made
    })
}

fn time_whole_games(service: &Service) -> Duration {
    let event = service.create(&Swiss {
        players: 600,
        rounds: 1,
    });
    let mut games = service.open_round(&event, 1).into_iter();
    let record = json!({"version": 1, "actions": service.longest_record()});
    let mut admin = service.admin();
    median_time(|| {
        let Some(game) = games.next() else {
            return Step::NoneLeft;
        };
        admin.post_json(&format!("/games/{game}/actions"), &record);
        Step::Made
    })
}

fn time_new_players(service: &Service) -> Duration {
    let mut admin = service.admin();
    median_time(|| {
        admin.post_json("/players", &json!({"family_name": "Tamm"}));
        Step::Made
    })
}
