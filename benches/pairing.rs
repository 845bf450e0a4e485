//! Times `tengen pair` on every round of a tournament, beside another engine if one is named.
//!
//! The argument is a finished TRF file, or a number of players for a seeded event of nine rounds.
//! `PEER` is the path of a program that takes `--dutch FILE -p`. Both must give the same pairs.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::ops::Range;
use std::process::Command;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The columns of a player's line that hold their points.
const POINTS: Range<usize> = 80..84;
/// Where a player's rounds start in their line, and how wide each is.
const ROUNDS_START: usize = 89;
const ROUND_WIDTH: usize = 10;
/// The opponent's number in a pair that stands for the bye.
const NOBODY: usize = 0;

/// The lines of a TRF file.
struct Tournament {
    headers: Vec<String>,
    players: Vec<String>,
}

impl Tournament {
    fn read(path: &str) -> Self {
        let text = std::fs::read_to_string(path).unwrap();
        let lines = text.lines().map(str::to_owned);
        let (players, headers) = lines.partition(|line| line.starts_with("001"));
        Self { headers, players }
    }

    /// Nine rounds, none of them played, in which the top seed opens first.
    fn unplayed(size: usize) -> Self {
        let mut players = Vec::new();
        for number in 1..=size {
            let line = format!("001 {number:>4}      Player {number}");
            players.push(format!("{line:<ROUNDS_START$}"));
        }
        Self {
            headers: vec!["142 9".to_owned(), "152 W".to_owned()],
            players,
        }
    }

    fn rounds(&self) -> usize {
        let count = self
            .headers
            .iter()
            .find_map(|line| line.strip_prefix("142 "));
        count.unwrap().parse().unwrap()
    }

    /// The file as it stood before that round.
    fn file_before(&self, round: usize) -> String {
        let mut lines = self.headers.clone();
        lines.extend(self.players.iter().map(|line| line_before(line, round)));
        lines.join("\n") + "\n"
    }

    /// Adds a round's results, which favour the lower start number.
    fn play(&mut self, tables: &[(usize, usize)], random: &mut impl RngExt) {
        for &(first, second) in tables {
            if second == NOBODY {
                self.players[first - 1] += "  0000 - U";
                continue;
            }
            let lead = (second as f64 - first as f64) / self.players.len() as f64;
            let (first_result, second_result) = match random.random::<f64>() {
                chance if chance < 0.02 => ('+', '-'),
                chance if chance < 0.12 => ('=', '='),
                _ if random.random_bool(0.5 + lead * 0.45) => ('1', '0'),
                _ => ('0', '1'),
            };
            self.players[first - 1] += &format!("  {second:>4} w {first_result}");
            self.players[second - 1] += &format!("  {first:>4} b {second_result}");
        }
    }
}

/// A player's line as it stood before that round, with any bye that they had announced for it.
fn line_before(line: &str, round: usize) -> String {
    let round_start = ROUNDS_START + ROUND_WIDTH * (round - 1);
    let round_end = round_start + ROUND_WIDTH;
    let mut line = format!("{line:<round_end$}");

    let mut points = 0.0_f64;
    for earlier_round in line.as_bytes()[ROUNDS_START..round_start].chunks(ROUND_WIDTH) {
        points += match earlier_round[ROUND_WIDTH - 1] {
            b'1' | b'+' | b'U' | b'F' => 1.0,
            b'=' | b'H' => 0.5,
            _ => 0.0,
        };
    }

    let has_announced_bye = line[round_start..round_end].ends_with(['H', 'Z', 'F']);
    line.truncate(if has_announced_bye {
        round_end
    } else {
        round_start
    });
    line.replace_range(POINTS, &format!("{points:4.1}"));
    line
}

/// One run of a pairing program.
struct Run {
    time: Duration,
    /// Pairs of start numbers, sorted because programs differ in the order of tables.
    tables: Vec<(usize, usize)>,
}

fn run(command: &mut Command) -> Run {
    let started = Instant::now();
    let output = command.output().unwrap();
    let time = started.elapsed();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );

    // The first line is only the number of pairs, and has no space.
    let mut tables = Vec::new();
    for line in String::from_utf8(output.stdout).unwrap().lines() {
        if let Some((first, second)) = line.split_once(' ') {
            tables.push((first.parse().unwrap(), second.parse().unwrap()));
        }
    }
    tables.sort_unstable();
    Run { time, tables }
}

fn main() {
    let argument = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with("--"))
        .unwrap_or_else(|| "1000".to_owned());
    let size_to_simulate: Option<usize> = argument.parse().ok();
    let mut tournament = match size_to_simulate {
        Some(size) => Tournament::unplayed(size),
        None => Tournament::read(&argument),
    };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let file = tempfile::NamedTempFile::new().unwrap();

    for round in 1..=tournament.rounds() {
        std::fs::write(&file, tournament.file_before(round)).unwrap();
        let ours = run(Command::new(env!("CARGO_BIN_EXE_tengen"))
            .arg("pair")
            .arg(file.path()));
        print!("round {round}: {:.1?}", ours.time);

        if let Some(peer) = std::env::var_os("PEER") {
            let theirs = run(Command::new(peer).arg("--dutch").arg(file.path()).arg("-p"));
            assert!(ours.tables == theirs.tables, "the pairs differ");
            let ratio = theirs.time.div_duration_f64(ours.time);
            print!(", the peer {:.1?}: {ratio:.0} times as fast", theirs.time);
        }
        println!();

        if size_to_simulate.is_some() {
            tournament.play(&ours.tables, &mut random);
        }
    }
}
