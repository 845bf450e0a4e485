//! Games on the service's clocks: an online open at full stretch, and leagues in which nothing happens.

use std::thread;
use std::time::{Duration, Instant};

use chrono::{DateTime, Utc};
use serde_json::{Value, json};

use crate::http::Connection;
use crate::service::Service;
use crate::timings::Timings;

const BOARDS: u32 = 500;
const MOVES_A_BOARD: usize = 12;
const THINKING: Duration = Duration::from_secs(3);
/// Every fifth game ends on time after this move, while the others go on.
const MOVES_BEFORE_A_FLAG: usize = 6;

const LEAGUES: usize = 152;
const PLAYERS_A_LEAGUE: usize = 12;
/// Two of the heartbeats that a waiting game needs.
const IDLE_TIME: Duration = Duration::from_secs(120);

struct Board<'a> {
    service: &'a Service,
    path: String,
    /// Each pair is by seat.
    tokens: [String; 2],
    players: [Connection; 2],
    spectators: [Connection; 2],
}

impl<'a> Board<'a> {
    fn open(service: &'a Service, event: &str, id: i64, tokens: [String; 2]) -> Self {
        let stream = format!("/api/v1{event}/stream?game_id={id}");
        Self {
            service,
            path: format!("/games/{id}"),
            players: [0, 1].map(|seat| service.bearer_of(&tokens[seat]).follow(&stream)),
            spectators: [0, 1].map(|_| service.anonymous().follow(&stream)),
            tokens,
        }
    }

    /// How long the move with that index takes from its player to the opponent.
    fn time_move(&mut self, index: usize) -> Duration {
        let (mover, opponent) = (index % 2, 1 - index % 2);
        let body = json!({"version": index + 1, "actions": [self.service.longest_record()[index]]});
        let mut request = self.service.bearer_of(&self.tokens[mover]);

        let sent = Instant::now();
        request.start(
            "POST",
            &format!("/api/v1{}/actions", self.path),
            &body.to_string(),
        );
        self.players[opponent].await_event("change");
        let took = sent.elapsed();

        assert_eq!(request.finish(), 200);
        for listener in self.spectators.iter_mut().chain([&mut self.players[mover]]) {
            listener.await_event("change");
        }
        took
    }

    /// Leaves the first seat, which is to act, two seconds. Its flag has been stored when a player hears of it.
    fn time_flag(&mut self) -> Duration {
        let mut admin = self.service.admin();
        let left = admin.get_json(&self.path)["clock"]["first_ms"]
            .as_i64()
            .unwrap()
            / 1000;
        let cut = json!({"seat": "first", "seconds": 2 - left});
        let game = admin.post_json(&format!("{}/clock/adjust", self.path), &cut);
        self.players[1].await_event("change");
        self.players[1].await_event("change");
        since(&game["clock"]["deadline"])
    }
}

fn link_tokens(service: &Service, event: &str, game: i64) -> [String; 2] {
    let mut admin = service.admin();
    let game = admin.get_json(&format!("/games/{game}"));
    ["first", "second"].map(|seat| {
        let link = format!("{event}/entries/{}/link", game[seat]["entry_id"]);
        admin.post_json(&link, &json!({}))["token"]
            .as_str()
            .unwrap()
            .to_owned()
    })
}

fn since(time: &Value) -> Duration {
    let time: DateTime<Utc> = time.as_str().unwrap().parse().unwrap();
    (Utc::now() - time).to_std().unwrap()
}

fn online_open(service: &Service, boards: u32, online: &Value) -> (String, Vec<i64>) {
    let settings = json!({
        "name": "Online Open", "format": "swiss", "rounds": 9, "opening_rule": "free", "clocks": "server",
        "time_control": {"kind": "fischer", "main_seconds": 1800, "increment_seconds": 2},
        "online": online,
    });
    let event = service.create_with(&settings, 2 * boards as usize);
    let games = service.open_round(&event, 1);
    (event, games)
}

pub(crate) fn play_online(service: &Service) {
    let lone = time_lone_moves(service).median();
    let (event, games) = online_open(service, BOARDS, &json!({}));
    // As in a real event, everyone has their link before anyone listens.
    let tokens: Vec<_> = games
        .iter()
        .map(|id| link_tokens(service, &event, *id))
        .collect();
    let open = |(id, tokens)| Board::open(service, &event, id, tokens);
    let boards: Vec<Board<'_>> = games.into_iter().zip(tokens).map(open).collect();

    let started = Instant::now();
    let (mut moves, mut flags) = (Vec::new(), Vec::new());
    thread::scope(|scope| {
        let threads: Vec<_> = (0..)
            .zip(boards)
            .map(|(number, board)| scope.spawn(move || play(board, number)))
            .collect();
        for thread in threads {
            let (its_moves, its_flag) = thread.join().unwrap();
            moves.extend(its_moves);
            flags.extend(its_flag);
        }
    });

    let moves = Timings::new(moves, started.elapsed());
    println!(
        "{BOARDS} clocked games, {:.0} moves a second: a move reaches the opponent in {:.2?} at the median and {:.2?} at p99, which is {:.1} times a lone move's {lone:.2?}",
        moves.per_second,
        moves.median(),
        moves.percentile(99),
        moves.percentile(99).div_duration_f64(lone),
    );
    println!(
        "the slowest of {} flags meanwhile was heard {:.2?} after its deadline",
        flags.len(),
        flags.iter().max().unwrap()
    );
    time_a_round_of_no_shows(service);
}

/// Gives the times of its moves, and of its flag.
fn play(mut board: Board<'_>, number: u32) -> (Vec<Duration>, Option<Duration>) {
    // Each board has a pace of its own, so their moves coincide by chance, as people's do.
    let pace = THINKING.mul_f64(0.75 + 0.5 * (f64::from(number) * 0.618).fract());
    thread::sleep(THINKING * number / BOARDS);
    let mut moves = Vec::new();
    for index in 0..MOVES_A_BOARD {
        if index == MOVES_BEFORE_A_FLAG && number.is_multiple_of(5) {
            return (moves, Some(board.time_flag()));
        }
        moves.push(board.time_move(index));
        thread::sleep(pace);
    }
    (moves, None)
}

/// As far apart as the moves of all boards are under load, with nobody listening.
fn time_lone_moves(service: &Service) -> Timings {
    let (_, games) = online_open(service, 50, &json!({}));
    let mut admin = service.admin();
    let started = Instant::now();
    let mut times = Vec::new();
    for (action, version) in service.longest_record()[..MOVES_A_BOARD].iter().zip(1..) {
        for game in &games {
            thread::sleep(THINKING / BOARDS);
            let body = json!({"version": version, "actions": [action]}).to_string();
            let sent = Instant::now();
            admin.send("POST", &format!("/api/v1/games/{game}/actions"), &body);
            times.push(sent.elapsed());
        }
    }
    Timings::new(times, started.elapsed())
}

/// The worst that can happen: all boards have the same deadline.
fn time_a_round_of_no_shows(service: &Service) {
    let (event, games) = online_open(service, BOARDS, &json!({"lateness_seconds": 3}));
    let mut admin = service.admin();
    let mut stream = service
        .anonymous()
        .follow(&format!("/api/v1{event}/stream"));
    let game = admin.get_json(&format!("/games/{}", games[0]));
    for _ in &games {
        stream.await_event("change");
    }
    println!(
        "the last of {BOARDS} forfeits with one deadline was heard {:.2?} after it",
        since(&game["clock"]["deadline"])
    );
}

pub(crate) fn wait_for_post(service: &Service) {
    let Some(empty) = cpu_time_at_rest(service) else {
        println!("This platform does not tell the service's CPU time.");
        return;
    };
    let settings = json!({
        "name": "League", "format": "round_robin", "opening_rule": "taraguchi-10", "clocks": "server",
        "time_control": {"kind": "correspondence", "main_seconds": 135 * 86_400, "move_seconds": 21 * 86_400},
    });
    for _ in 0..LEAGUES {
        let league = service.create_with(&settings, PLAYERS_A_LEAGUE);
        service
            .admin()
            .post_json(&format!("{league}/open-league"), &json!({}));
    }

    let games = LEAGUES * PLAYERS_A_LEAGUE * (PLAYERS_A_LEAGUE - 1) / 2;
    let waiting = cpu_time_at_rest(service).unwrap();
    println!(
        "CPU time in {IDLE_TIME:?} with {games} waiting correspondence games: {waiting:.1?}, with none: {empty:.1?}"
    );
}

fn cpu_time_at_rest(service: &Service) -> Option<Duration> {
    // What came before has its aftermath.
    thread::sleep(Duration::from_secs(5));
    let before = service.cpu_time()?;
    thread::sleep(IDLE_TIME);
    Some(service.cpu_time()? - before)
}
