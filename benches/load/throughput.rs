//! How many reads and moves the service takes in a second, and how soon streams hear of a move.

use std::net::TcpListener;
use std::time::{Duration, Instant};

use actix_web::{App, HttpResponse, HttpServer, web};
use serde_json::json;

use crate::http::Connection;
use crate::service::{Service, Swiss};
use crate::timings::{Step, Timings};

const CLIENTS: usize = 32;
const LENGTH: Duration = Duration::from_secs(4);

fn reads_per_second(address: &str, path: &str) -> f64 {
    let mut clients = Vec::new();
    for _ in 0..CLIENTS {
        let mut connection = Connection::open(address);
        clients.push(move || {
            connection.send("GET", path, "");
            Step::Made
        });
    }
    Timings::of(clients, LENGTH).per_second
}

/// Starts a server that answers every request with `body`, and returns its address.
fn start_bare_server(body: web::Bytes) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let handler = move || {
        let response = HttpResponse::Ok()
            .content_type("application/json")
            .body(body.clone());
        std::future::ready(response)
    };
    let app = move || App::new().default_service(web::to(handler.clone()));

    std::thread::spawn(move || {
        actix_web::rt::System::new().block_on(async {
            let server = HttpServer::new(app).tcp_nodelay(true);
            server.listen(listener).unwrap().run().await
        })
    });
    address
}

pub(crate) fn standings(service: &Service) {
    let event = service.create_and_play(&Swiss {
        players: 300,
        rounds: 9,
    });
    let path = format!("/api/v1{event}/standings");
    let body = service.anonymous().send("GET", &path, "").to_vec();
    let size = body.len();
    let bare_server = start_bare_server(body.into());

    let ours = reads_per_second(&service.address, &path);
    let baseline = reads_per_second(&bare_server, "/");
    let share = ours / baseline;
    println!(
        "standings of {size} bytes: {ours:.0} a second, a bare handler {baseline:.0}: {share:.2} of it"
    );
}

/// Plays the longest record on many boards at once, one action in each request.
pub(crate) fn time_moves(service: &Service) -> Timings {
    let event = service.create(&Swiss {
        players: 2 * CLIENTS,
        rounds: 3,
    });
    let mut boards = Vec::new();
    for game in service.open_round(&event, 1) {
        let path = format!("/api/v1/games/{game}/actions");
        let mut connection = service.admin();
        let mut actions = service.longest_record().iter().zip(1..);
        boards.push(move || {
            let Some((action, version)) = actions.next() else {
                return Step::NoneLeft;
            };
            let body = json!({"version": version, "actions": [action]});
            connection.send("POST", &path, &body.to_string());
            Step::Made
        });
    }
    Timings::of(boards, 10 * LENGTH)
}

pub(crate) fn moves(service: &Service) {
    let timings = time_moves(service);
    let ours = timings.per_second;
    let baseline = reads_per_second(&service.address, "/healthz");
    let share = ours / baseline;

    let median = timings.median();
    let p99 = timings.percentile(99);
    let spread = p99.div_duration_f64(median);
    println!(
        "moves: {ours:.0} a second, /healthz {baseline:.0}: {share:.3} of it; \
         median {median:.1?}, p99 {p99:.1?}: {spread:.1} times"
    );
}

pub(crate) fn streams(service: &Service) {
    let event = service.create(&Swiss {
        players: 2,
        rounds: 1,
    });
    let game = service.open_round(&event, 1)[0];
    let stream = format!("/api/v1{event}/stream");
    let mut readers: Vec<Connection> = (0..2000)
        .map(|_| service.anonymous().follow(&stream))
        .collect();

    let mut slowest = Duration::ZERO;
    for (action, version) in service.longest_record().iter().zip(1..=20) {
        // The pauses differ, so that the moves fall at all points between two of the service's polls.
        std::thread::sleep(Duration::from_millis(17 * version));
        let started = Instant::now();
        let body = json!({"version": version, "actions": [action]});
        service
            .admin()
            .post_json(&format!("/games/{game}/actions"), &body);
        for reader in &mut readers {
            reader.await_event("change");
        }
        slowest = slowest.max(started.elapsed());
    }

    let memory = service
        .peak_memory()
        .unwrap_or_else(|| "unknown".to_owned());
    println!(
        "2,000 streams: the slowest of 20 moves reached them all in {slowest:.0?}; peak memory {memory}"
    );
}
