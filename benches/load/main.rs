//! The service under load on loopback, each figure beside a baseline from the same run.
//!
//! Arguments choose among `standings`, `moves`, `streams`, `hall`, `clocks`, `correspondence`,
//! `imports`, `past-results` and `growth`.
//!
//! With `TENGEN_BENCH_POSTGRES` set to the URL of a spare database, all but `past-results` and `growth` use it in
//! place of SQLite, and `hall` also compares the two. `TENGEN_BENCH_BINARY` names another build of
//! the program to measure.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod clocks;
mod growth;
mod hall;
mod http;
mod imports;
mod service;
mod throughput;
mod timings;

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use self::service::Service;
use self::timings::{Step, Timings};

fn main() {
    rlimit::increase_nofile_limit(10_000).unwrap();
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let folder = folder.path();
    println!("fsync: median {:.2?}", time_fsync(folder));

    let postgres = std::env::var("TENGEN_BENCH_POSTGRES").ok();
    let start = |name: &str| match &postgres {
        Some(url) => Service::start(url),
        None => Service::start(&sqlite_file(folder, name)),
    };

    if is_chosen("standings") {
        throughput::standings(&start("standings"));
    }
    if is_chosen("moves") {
        throughput::moves(&start("moves"));
    }
    if is_chosen("streams") {
        throughput::streams(&start("streams"));
    }
    if is_chosen("hall") {
        hall::run(&start("hall"));
        if let Some(url) = &postgres {
            let on_sqlite = Service::start(&sqlite_file(folder, "hall"));
            hall::compare_databases(&on_sqlite, &Service::start(url));
        }
    }
    if is_chosen("clocks") {
        clocks::play_online(&start("clocks"));
    }
    if is_chosen("correspondence") {
        clocks::wait_for_post(&start("correspondence"));
    }
    if is_chosen("imports") {
        let hall = Service::start(&sqlite_file(folder, "exports"));
        imports::run(&start("imports"), &hall);
    }
    if is_chosen("past-results") {
        imports::run_past_results(|name| Service::start(&sqlite_file(folder, name)));
    }
    if is_chosen("growth") {
        growth::run(folder);
    }
}

/// With no part named, all are chosen. Cargo adds flags of its own.
fn is_chosen(part: &str) -> bool {
    let mut named: Vec<String> = std::env::args().skip(1).collect();
    named.retain(|argument| !argument.starts_with("--"));
    named.is_empty() || named.iter().any(|name| name == part)
}

fn sqlite_file(folder: &Path, name: &str) -> String {
    folder.join(format!("{name}.db")).display().to_string()
}

/// How long the disk takes to make a write durable, which bounds every figure about moves.
fn time_fsync(folder: &Path) -> Duration {
    let mut file = File::create(folder.join("probe")).unwrap();
    let write_durably = || {
        file.write_all(&[0; 4096]).unwrap();
        file.sync_all().unwrap();
        Step::Made
    };
    Timings::of(vec![write_durably], Duration::from_secs(1)).median()
}
