//! The same requests to two installations at once, of 20,000 and of 200,000 games.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::http::Timings;
use crate::service::Service;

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

/// Copies one event of 500 games. Each of the 8,000 players is in five copies that follow each other.
fn fill(database: &str, copies: usize) {
    let source = tempfile::tempdir().unwrap();
    let source = Service::start(&source.path().join("source.db").display().to_string());
    let event = source.event(100, 10, 10);
    source
        .admin()
        .api("POST", &format!("{event}/finish"), &Value::Null);
    let mut archive = source
        .admin()
        .api("GET", &format!("{event}/export/archive"), &Value::Null);

    let service = Service::start(database);
    let mut admin = service.admin();
    let register: String = (0..8000)
        .map(|number| format!("Member {number};{number}\n"))
        .collect();
    admin.send(
        "POST",
        "/api/v1/players/import",
        &format!("Name;Id\n{register}"),
    );
    for copy in 0..copies {
        archive["event"]["uid"] = json!(uuid::Uuid::new_v4().to_string());
        archive["event"]["settings"]["name"] = json!(format!("Open {copy}"));
        archive["event"]["settings"]["end_date"] =
            json!(format!("{}-{:02}-01", 1990 + copy / 12, 1 + copy % 12));
        for (player, place) in archive["players"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .zip(0..)
        {
            player["details"]["external_id"] = json!(((20 * copy + place) % 8000).to_string());
        }
        admin.api("POST", "/events/import/archive", &archive);
    }
    let counted = |admin: &mut crate::http::Connection| {
        admin.api("GET", "/statistics/openings", &Value::Null)["rules"][0]["games"] == 500 * copies
    };
    while !counted(&mut admin) {
        std::thread::sleep(Duration::from_millis(500));
    }
}

fn median(request: impl FnMut() -> bool + Send) -> Duration {
    Timings::of([request], Duration::from_millis(700)).percentile(50)
}

pub(crate) fn run(folder: &std::path::Path) {
    let services = [40, 400].map(|copies| {
        let database = folder.join(format!("{copies}.db")).display().to_string();
        fill(&database, copies);
        let started = Instant::now();
        let service = Service::start(&database);
        println!(
            "{} games: started and signed in after {:.0?}",
            500 * copies,
            started.elapsed()
        );
        service
    });
    // Lets the ratings catch up.
    std::thread::sleep(Duration::from_secs(5));
    let report = |name: &str, [few, many]: [Duration; 2]| {
        println!(
            "{name}: {few:.2?} and {many:.2?}, {:.2} times",
            many.div_duration_f64(few)
        )
    };
    for path in READS {
        // Signed in, so that nothing comes from the cache.
        report(
            path,
            services
                .each_ref()
                .map(Service::admin)
                .map(|mut admin| median(|| !admin.send("GET", path, "").is_empty())),
        );
    }
    let whole_games = |service: &Service| {
        let mut games = service.open_round(&service.event(600, 1, 0), 1).into_iter();
        let (mut admin, record) = (
            service.admin(),
            json!({"version": 1, "actions": service.longest_record()}),
        );
        median(|| {
            games.next().is_some_and(|game| {
                admin
                    .api("POST", &format!("/games/{game}/actions"), &record)
                    .is_object()
            })
        })
    };
    report("storing a whole game", services.each_ref().map(whole_games));
    let new_players = |service: &Service| {
        let mut admin = service.admin();
        median(|| {
            admin
                .api("POST", "/players", &json!({"family_name": "Tamm"}))
                .is_object()
        })
    };
    report("registering a player", services.each_ref().map(new_players));
}
