//! The service under load on loopback, each figure beside a baseline from the same run.
//!
//! Arguments choose among `standings`, `moves`, `streams` and `growth`. With `TENGEN_BENCH_POSTGRES` set to
//! the URL of a spare database, the first three use it in place of SQLite.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod growth;
mod http;
mod service;

use std::io::{BufRead, Write};
use std::time::{Duration, Instant};

use actix_web::{App, HttpResponse, HttpServer, web};
use serde_json::json;

use self::http::{Connection, Timings};
use self::service::Service;

const CLIENTS: usize = 32;
const LENGTH: Duration = Duration::from_secs(4);

fn reads_per_second(address: &str, path: &str) -> f64 {
    let client = |mut connection: Connection| move || !connection.send("GET", path, "").is_empty();
    Timings::of(
        (0..CLIENTS).map(|_| client(Connection::open(address, None))),
        LENGTH,
    )
    .per_second
}

fn standings(service: &Service) {
    let path = format!("/api/v1{}/standings", service.event(300, 9, 9));
    let bytes = web::Bytes::from(
        Connection::open(&service.address, None)
            .send("GET", &path, "")
            .to_vec(),
    );
    let (listener, size) = (
        std::net::TcpListener::bind("127.0.0.1:0").unwrap(),
        bytes.len(),
    );
    let bare = listener.local_addr().unwrap().to_string();
    let handler = move || {
        std::future::ready(
            HttpResponse::Ok()
                .content_type("application/json")
                .body(bytes.clone()),
        )
    };
    let server = move || {
        HttpServer::new(move || App::new().default_service(web::to(handler.clone())))
            .tcp_nodelay(true)
            .listen(listener)
            .unwrap()
            .run()
    };
    std::thread::spawn(|| actix_web::rt::System::new().block_on(async { server().await }));
    let (ours, baseline) = (
        reads_per_second(&service.address, &path),
        reads_per_second(&bare, "/"),
    );
    println!(
        "standings of {size} bytes: {ours:.0} a second, a bare handler {baseline:.0}: {:.2} of it",
        ours / baseline
    );
}

fn moves(service: &Service) {
    let event = service.event(2 * CLIENTS, 3, 0);
    let board = |game: serde_json::Value| {
        let (mut connection, path) = (service.admin(), format!("/api/v1/games/{game}/actions"));
        let mut bodies = service
            .longest_record()
            .iter()
            .zip(1..)
            .map(|(action, version)| json!({"version": version, "actions": [action]}).to_string());
        move || {
            bodies
                .next()
                .is_some_and(|body| !connection.send("POST", &path, &body).is_empty())
        }
    };
    let timings = Timings::of(
        service.open_round(&event, 1).into_iter().map(board),
        10 * LENGTH,
    );
    let (ours, baseline) = (
        timings.per_second,
        reads_per_second(&service.address, "/healthz"),
    );
    let (median, p99) = (timings.percentile(50), timings.percentile(99));
    println!(
        "moves: {ours:.0} a second, /healthz {baseline:.0}: {:.3} of it; median {median:.1?}, p99 {p99:.1?}: {:.1} times",
        ours / baseline,
        p99.div_duration_f64(median)
    );
}

fn streams(service: &Service) {
    let event = service.event(2, 1, 0);
    let game = service.open_round(&event, 1).remove(0);
    let await_line = |reader: &mut Connection, start: &str| {
        assert!(
            (&mut reader.stream)
                .lines()
                .any(|line| line.unwrap().starts_with(start))
        )
    };
    let follow = |_| {
        let mut reader = Connection::open(&service.address, None);
        reader.start("GET", &format!("/api/v1{event}/stream"), "");
        await_line(&mut reader, "event: ready");
        reader
    };
    let mut readers: Vec<Connection> = (0..2000).map(follow).collect();
    let until_all_have_it = |(action, version): (&serde_json::Value, u64)| {
        std::thread::sleep(Duration::from_millis(17 * version));
        let started = Instant::now();
        service.admin().api(
            "POST",
            &format!("/games/{game}/actions"),
            &json!({"version": version, "actions": [action]}),
        );
        readers
            .iter_mut()
            .for_each(|reader| await_line(reader, "event: change"));
        started.elapsed()
    };
    let slowest = service
        .longest_record()
        .iter()
        .zip(1..=20)
        .map(until_all_have_it)
        .max()
        .unwrap();
    let status = std::fs::read_to_string(format!("/proc/{}/status", service.process.id()))
        .unwrap_or_default();
    let memory = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .map_or("unknown", str::trim);
    println!(
        "2,000 streams: the slowest of 20 moves reached them all in {slowest:.0?}; peak memory {memory}"
    );
}

fn main() {
    rlimit::increase_nofile_limit(10_000).unwrap();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut file = std::fs::File::create(folder.path().join("probe")).unwrap();
    let fsync = Timings::of(
        [|| {
            file.write_all(&[0; 4096])
                .and_then(|()| file.sync_all())
                .is_ok()
        }],
        Duration::from_secs(1),
    );
    println!("fsync: median {:.2?}", fsync.percentile(50));

    let chosen: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
        .collect();
    let is_chosen = |name: &str| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name);
    for (name, measure) in [
        ("standings", standings as fn(&Service)),
        ("moves", moves),
        ("streams", streams),
    ] {
        let sqlite = |_| {
            folder
                .path()
                .join(format!("{name}.db"))
                .display()
                .to_string()
        };
        if is_chosen(name) {
            measure(&Service::start(
                &std::env::var("TENGEN_BENCH_POSTGRES").unwrap_or_else(sqlite),
            ));
        }
    }
    if is_chosen("growth") {
        growth::run(folder.path());
    }
}
