//! Times `tengen pair` on every round of a tournament, beside another engine if one is named.
//!
//! The argument is a finished TRF file, or a number of players for a seeded event of nine rounds.
//! `PEER` is the path of a program that takes `--dutch FILE -p`. Both must give the same pairs.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::process::Command;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Where a player's rounds start in their line, and how wide each is.
const ROUNDS: usize = 89;
const CELL: usize = 10;

fn timed(command: &mut Command) -> (Duration, Vec<(usize, usize)>) {
    let started = Instant::now();
    let output = command.output().unwrap();
    let time = started.elapsed();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    let table = |line: &str| {
        line.split_once(' ')
            .map(|(first, second)| (first.parse().unwrap(), second.parse().unwrap()))
    };
    let mut tables: Vec<_> = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .filter_map(table)
        .collect();
    tables.sort_unstable();
    (time, tables)
}

/// A player's line as it stood before that round, with any bye that they had announced for it.
fn before(line: &str, round: usize) -> String {
    let end = ROUNDS + CELL * (round - 1);
    let line = format!("{line:<0$}", end + CELL);
    let value = |cell: &[u8]| {
        if b"1+UF".contains(&cell[CELL - 1]) {
            1.0
        } else {
            f64::from(u8::from(b"=H".contains(&cell[CELL - 1]))) / 2.0
        }
    };
    let points = line.as_bytes()[ROUNDS..end]
        .chunks(CELL)
        .map(value)
        .fold(0.0, |sum, value| sum + value);
    let announced = Some(&line[end..end + CELL])
        .filter(|cell| cell.ends_with(['H', 'Z', 'F']))
        .unwrap_or_default();
    format!("{}{points:4.1}{}{announced}\n", &line[..80], &line[84..end])
}

/// Adds a round's results, which favour the lower start number.
fn play(players: &mut [String], tables: &[(usize, usize)], random: &mut impl RngExt) {
    for (first, second) in tables.iter().copied() {
        if second == 0 {
            players[first - 1] += "  0000 - U";
            continue;
        }
        let lead = (second as f64 - first as f64) / players.len() as f64;
        let (own, other) = match random.random::<f64>() {
            chance if chance < 0.02 => ('+', '-'),
            chance if chance < 0.12 => ('=', '='),
            _ if random.random_bool(0.5 + lead * 0.45) => ('1', '0'),
            _ => ('0', '1'),
        };
        players[first - 1] += &format!("  {second:>4} w {own}");
        players[second - 1] += &format!("  {first:>4} b {other}");
    }
}

fn main() {
    let argument = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with("--"))
        .unwrap_or_else(|| "1000".to_owned());
    let size = argument.parse::<usize>().ok();
    let blank = |size| {
        (1..=size)
            .map(|number| {
                format!(
                    "{:<ROUNDS$}\n",
                    format!("001 {number:>4}      Player {number}")
                )
            })
            .collect::<String>()
    };
    let file = size.map_or_else(
        || std::fs::read_to_string(&argument).unwrap(),
        |size| format!("142 9\n152 W\n{}", blank(size)),
    );
    let (mut players, headers): (Vec<String>, Vec<String>) = file
        .lines()
        .map(str::to_owned)
        .partition(|line| line.starts_with("001"));
    let rounds: usize = headers
        .iter()
        .find_map(|line| line.strip_prefix("142 "))
        .unwrap()
        .parse()
        .unwrap();
    let (mut random, input) = (
        Xoshiro256PlusPlus::seed_from_u64(1),
        tempfile::NamedTempFile::new().unwrap(),
    );
    for round in 1..=rounds {
        std::fs::write(
            &input,
            headers.join("\n")
                + "\n"
                + &players
                    .iter()
                    .map(|line| before(line, round))
                    .collect::<String>(),
        )
        .unwrap();
        let (ours, tables) = timed(
            Command::new(env!("CARGO_BIN_EXE_tengen"))
                .arg("pair")
                .arg(input.path()),
        );
        print!("round {round}: {ours:.1?}");
        if let Some(peer) = std::env::var_os("PEER") {
            let (theirs, their_tables) = timed(
                Command::new(peer)
                    .arg("--dutch")
                    .arg(input.path())
                    .arg("-p"),
            );
            assert!(tables == their_tables, "the pairs differ");
            print!(
                ", the peer {theirs:.1?}: {:.0} times as fast",
                theirs.div_duration_f64(ours)
            );
        }
        println!();
        if size.is_some() {
            play(&mut players, &tables, &mut random);
        }
    }
}
