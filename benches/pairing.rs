//! Times `tengen pair` on every round of a tournament, beside another engine if one is named.
//!
//! Each argument is a finished TRF file, the name of one of `FIELDS`, or a number of players for a
//! seeded event of nine rounds. With none, it runs all of `FIELDS`.
//!
//! `PEER` is the path of a program that takes `--dutch FILE -p`. Both must give the same pairs.
//! `PEER_ROUNDS`, such as `1,9`, spares a slow peer the other rounds.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::ops::Range;
use std::process::Command;
use std::time::{Duration, Instant};

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// The columns of a player's line that hold their points.
const POINTS: Range<usize> = 80..84;
/// Where a player's rounds start in their line, and how wide each is.
const ROUNDS_START: usize = 89;
const ROUND_WIDTH: usize = 10;
/// The opponent's number in a pair that stands for the bye.
const NOBODY: usize = 0;

/// A seeded event.
#[derive(Clone, Copy)]
struct Field {
    players: usize,
    rounds: usize,
    /// The share of each country whose players are kept apart, in percent.
    countries: &'static [usize],
    seeding: Seeding,
}

/// Where the countries are in the start list.
#[derive(Clone, Copy)]
enum Seeding {
    Spread,
    AtTheTop,
}

impl Field {
    const fn open(players: usize) -> Self {
        Self::with_countries(players, &[], Seeding::Spread)
    }

    const fn with_countries(players: usize, countries: &'static [usize], seeding: Seeding) -> Self {
        Self {
            players,
            rounds: 9,
            countries,
            seeding,
        }
    }
}

#[rustfmt::skip]
const FIELDS: [(&str, Field); 8] = [
    ("open-3000", Field::open(3000)),
    ("long-100", Field { rounds: 90, ..Field::open(100) }),
    ("country-600", Field::with_countries(600, &[48], Seeding::Spread)),
    ("top-country-600", Field::with_countries(600, &[48], Seeding::AtTheTop)),
    ("country-1200", Field::with_countries(1200, &[40], Seeding::Spread)),
    ("country-3000", Field::with_countries(3000, &[48], Seeding::Spread)),
    ("top-country-3000", Field::with_countries(3000, &[50], Seeding::AtTheTop)),
    ("three-countries-2999", Field::with_countries(2999, &[45, 35, 20], Seeding::AtTheTop)),
];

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

    /// An event before its first round, in which the top seed opens first.
    fn unplayed(field: Field, random: &mut impl RngExt) -> Self {
        let mut players = Vec::new();
        for number in 1..=field.players {
            let line = format!("001 {number:>4}      Player {number}");
            players.push(format!("{line:<ROUNDS_START$}"));
        }

        let mut numbers: Vec<usize> = (1..=field.players).collect();
        match field.seeding {
            Seeding::Spread => numbers.shuffle(random),
            Seeding::AtTheTop => {}
        }
        let mut headers = vec![format!("142 {}", field.rounds), "152 W".to_owned()];
        for share in field.countries {
            let compatriots = numbers.drain(..field.players * share / 100);
            let compatriots: Vec<String> = compatriots.map(|number| number.to_string()).collect();
            headers.push(format!("XXP {}", compatriots.join(" ")));
        }
        Self { headers, players }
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

/// The peer, if one is named and is to pair that round.
fn peer_for(round: usize) -> Option<Command> {
    let is_wanted = std::env::var("PEER_ROUNDS").map_or(true, |rounds| {
        rounds.split(',').any(|wanted| wanted.parse() == Ok(round))
    });
    let peer = std::env::var_os("PEER")?;
    is_wanted.then(|| Command::new(peer))
}

fn main() {
    let mut arguments: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with("--"))
        .collect();
    if arguments.is_empty() {
        arguments.extend(FIELDS.map(|(name, _)| name.to_owned()));
    }
    for argument in arguments {
        println!("{argument}");
        time_every_round(&argument);
    }
}

fn time_every_round(argument: &str) {
    let named = FIELDS.into_iter().find(|&(name, _)| name == argument);
    let to_simulate = match named {
        Some((_, field)) => Some(field),
        None => argument.parse().ok().map(Field::open),
    };
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut tournament = match to_simulate {
        Some(field) => Tournament::unplayed(field, &mut random),
        None => Tournament::read(argument),
    };
    let file = tempfile::NamedTempFile::new().unwrap();

    for round in 1..=tournament.rounds() {
        std::fs::write(&file, tournament.file_before(round)).unwrap();
        let ours = run(Command::new(env!("CARGO_BIN_EXE_tengen"))
            .arg("pair")
            .arg(file.path()));
        print!("round {round}: {:.1?}", ours.time);

        if let Some(mut peer) = peer_for(round) {
            let theirs = run(peer.arg("--dutch").arg(file.path()).arg("-p"));
            assert!(ours.tables == theirs.tables, "the pairs differ");
            let ratio = theirs.time.div_duration_f64(ours.time);
            print!(", the peer {:.1?}: {ratio:.0} times as fast", theirs.time);
        }
        println!();

        if to_simulate.is_some() {
            tournament.play(&ours.tables, &mut random);
        }
    }
}
