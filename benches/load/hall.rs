//! What a hall full of phones costs, as ratios within one run.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::http::Connection;
use crate::service::{PASSWORD, Service, Swiss};
use crate::throughput;
use crate::timings::Timings;

const PHONES: usize = 300;
const ROUNDS: usize = 9;
/// Each cost is the median of this many.
const REPEATS: usize = 5;
const REFRESH_EVERY: Duration = Duration::from_secs(1);
const SCORING_TIME: Duration = Duration::from_secs(20);
const PAUSE_BETWEEN_MOVES: Duration = Duration::from_millis(40);
/// A stream reads at each keep-alive comment, so this is a multiple of the time between two.
const IDLE_TIME: Duration = Duration::from_secs(20);

pub(crate) fn run(service: &Service) {
    if service.cpu_time().is_none() {
        println!("This platform does not tell the service's CPU time, so costs are elapsed time.");
    }
    let mut hall = Hall::in_last_round(service, PHONES);
    let sessions: Vec<String> = (0..PHONES).map(|_| sign_in_new_user(service)).collect();

    compare_crowds(&mut hall, &sessions);
    compare_desk_pages(service);
    compare_scoring(&mut hall, &sessions);
    compare_idle_streams(&hall, &sessions);
}

pub(crate) fn compare_databases(sqlite: &Service, postgres: &Service) {
    let on_sqlite = throughput::time_moves(sqlite).per_second;
    let on_postgres = throughput::time_moves(postgres).per_second;
    let share = on_postgres / on_sqlite;
    println!(
        "durable moves: PostgreSQL {on_postgres:.0} a second, SQLite {on_sqlite:.0}: {share:.2} of it"
    );
}

/// One reader of one page.
struct Phone<'a> {
    page: String,
    cookies: Option<&'a str>,
}

impl Phone<'_> {
    fn connect(&self, service: &Service) -> Connection {
        let connection = service.anonymous().with_header("Accept-Encoding", "gzip");
        match self.cookies {
            Some(cookies) => connection.with_header("Cookie", cookies),
            None => connection,
        }
    }
}

/// An event whose last round is being played.
struct Hall<'a> {
    service: &'a Service,
    event: String,
    games: Vec<i64>,
    moves_made: usize,
}

impl<'a> Hall<'a> {
    fn in_last_round(service: &'a Service, players: usize) -> Self {
        let event = service.create(&Swiss {
            players,
            rounds: ROUNDS,
        });
        for round in 1..ROUNDS {
            let games = service.open_round(&event, round);
            let results: Vec<Value> = games.into_iter().map(some_result).collect();
            service
                .admin()
                .post_json(&format!("{event}/results"), &json!({"results": results}));
        }
        Self {
            games: service.open_round(&event, ROUNDS),
            service,
            event,
            moves_made: 0,
        }
    }

    /// Enters a move, at each table in turn. A scorer who is told to try again does so.
    fn make_move(&mut self, scorer: &mut Connection) {
        let game = self.games[self.moves_made % self.games.len()];
        let earlier_moves = self.moves_made / self.games.len();
        let action = &self.service.longest_record()[earlier_moves];
        let body = json!({"version": earlier_moves + 1, "actions": [action]}).to_string();
        loop {
            scorer.start("POST", &format!("/api/v1/games/{game}/actions"), &body);
            let status = scorer.finish();
            if status != 503 {
                assert_eq!(status, 200, "a move was refused");
                break;
            }
        }
        self.moves_made += 1;
    }

    /// What it costs the service when all these phones ask at once, just after a move.
    fn cost_after_a_move(&mut self, phones: &[Phone<'_>]) -> Duration {
        let service = self.service;
        let mut costs = Vec::new();
        for _ in 0..REPEATS {
            self.make_move(&mut service.admin());
            costs.push(cost_of(service, || load_at_once(service, phones)));
        }
        costs.sort_unstable();
        costs[REPEATS / 2]
    }

    fn own_cards(&self) -> Vec<Phone<'static>> {
        let entries = self
            .service
            .admin()
            .get_json(&format!("{}/entries?limit={PHONES}", self.event));
        let card = |entry: &Value| Phone {
            page: format!("{}/entries/{}", self.event, entry["id"]),
            cookies: None,
        };
        entries["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(card)
            .collect()
    }

    fn standings<'b>(&self, cookies: Option<&'b str>) -> Phone<'b> {
        Phone {
            page: format!("{}/standings", self.event),
            cookies,
        }
    }

    fn signed_in_standings<'b>(&self, sessions: &'b [String]) -> Vec<Phone<'b>> {
        sessions
            .iter()
            .map(|cookies| self.standings(Some(cookies)))
            .collect()
    }

    /// Times one scorer, who enters moves at a steady pace.
    fn time_scorer(&mut self) -> Timings {
        let mut scorer = self.service.admin();
        let mut times = Vec::new();
        let started = Instant::now();
        while started.elapsed() < SCORING_TIME {
            std::thread::sleep(PAUSE_BETWEEN_MOVES);
            let sent = Instant::now();
            self.make_move(&mut scorer);
            times.push(sent.elapsed());
        }
        Timings::new(times, started.elapsed())
    }
}

fn some_result(game: i64) -> Value {
    let (first, second) = match game % 5 {
        0 => ("draw", "draw"),
        1 | 3 => ("win", "loss"),
        _ => ("loss", "win"),
    };
    json!({"game_id": game, "version": 1, "first": first, "second": second})
}

/// Returns the cookies of the user's browser.
fn sign_in_new_user(service: &Service) -> String {
    let username = format!("reader-{}", uuid::Uuid::new_v4());
    service.admin().post_json(
        "/users",
        &json!({"username": username, "password": PASSWORD}),
    );
    sign_in(service, &username)
}

fn sign_in(service: &Service, username: &str) -> String {
    let mut browser = service.anonymous();
    let page = String::from_utf8(browser.send("GET", "/sign-in", "").to_vec()).unwrap();
    let (_, from_token) = page.split_once(r#"name="_csrf" value=""#).unwrap();
    let (token, _) = from_token.split_once('"').unwrap();
    let form = form_urlencoded::Serializer::new(String::new())
        .append_pair("_csrf", token)
        .append_pair("username", username)
        .append_pair("password", PASSWORD)
        .finish();

    let visitor = cookies_given_to(&browser);
    let mut browser = browser.with_header("Cookie", &visitor);
    browser.send("POST", "/sign-in", &form);
    cookies_given_to(&browser)
}

fn cookies_given_to(browser: &Connection) -> String {
    let cookies: Vec<&str> = browser
        .header_values("set-cookie")
        .filter_map(|cookie| cookie.split(';').next())
        .collect();
    cookies.join("; ")
}

/// The CPU time that `work` takes of the service or, where that is not known, the elapsed time.
fn cost_of(service: &Service, work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    let cpu_before = service.cpu_time();
    work();
    match (cpu_before, service.cpu_time()) {
        (Some(before), Some(after)) => after - before,
        _ => started.elapsed(),
    }
}

fn load_at_once(service: &Service, phones: &[Phone<'_>]) {
    let mut connections = Vec::new();
    for phone in phones {
        let mut connection = phone.connect(service);
        connection.start("GET", &phone.page, "");
        connections.push(connection);
    }
    for connection in &mut connections {
        let status = connection.finish();
        if status != 200 {
            println!("a phone was refused with {status}");
        }
    }
}

fn report(what: &str, figure: Duration, baseline_name: &str, baseline: Duration) {
    let ratio = figure.div_duration_f64(baseline);
    println!("{what}: {figure:.1?}, {baseline_name} {baseline:.1?}: {ratio:.1} times");
}

fn compare_crowds(hall: &mut Hall<'_>, sessions: &[String]) {
    let anonymous: Vec<Phone<'_>> = (0..PHONES).map(|_| hall.standings(None)).collect();
    let own_cards = hall.own_cards();
    let signed_in = hall.signed_in_standings(sessions);

    let baseline = hall.cost_after_a_move(&anonymous);
    let cost = hall.cost_after_a_move(&own_cards);
    report("300 own cards", cost, "anonymous standings", baseline);
    let cost = hall.cost_after_a_move(&signed_in);
    report(
        "300 signed-in standings",
        cost,
        "anonymous standings",
        baseline,
    );
}

fn compare_desk_pages(service: &Service) {
    let cookies = sign_in(service, "admin");
    let cost_among = |players| {
        let mut hall = Hall::in_last_round(service, players);
        let page = format!("/desk/games/{}", hall.games[0]);
        hall.cost_after_a_move(&[Phone {
            page,
            cookies: Some(&cookies),
        }])
    };
    let among_few = cost_among(30);
    let among_many = cost_among(3000);
    report(
        "a game's desk page among 3,000 entries",
        among_many,
        "among 30",
        among_few,
    );
}

/// Half of the phones are on their own cards, and half are signed in and on the standings.
fn compare_scoring(hall: &mut Hall<'_>, sessions: &[String]) {
    let idle = hall.time_scorer();

    let mut phones = hall.own_cards();
    phones.truncate(PHONES / 2);
    phones.extend(hall.signed_in_standings(&sessions[PHONES / 2..]));

    let crowd = Crowd {
        service: hall.service,
        has_left: AtomicBool::new(false),
        refusals: AtomicUsize::new(0),
    };
    let full = std::thread::scope(|scope| {
        for phone in &phones {
            scope.spawn(|| crowd.keep_refreshing(phone));
        }
        let timings = hall.time_scorer();
        crowd.has_left.store(true, Ordering::Relaxed);
        timings
    });

    report(
        "the scorer's median in a full hall",
        full.median(),
        "in an idle one",
        idle.median(),
    );
    report(
        "the scorer's p99 in a full hall",
        full.percentile(99),
        "in an idle one",
        idle.percentile(99),
    );
    println!(
        "refreshes that were refused: {}",
        crowd.refusals.into_inner()
    );
}

/// Phones that refresh their pages until they are told to leave.
struct Crowd<'a> {
    service: &'a Service,
    has_left: AtomicBool,
    refusals: AtomicUsize,
}

impl Crowd<'_> {
    fn keep_refreshing(&self, phone: &Phone<'_>) {
        // People do not refresh in step with each other.
        std::thread::sleep(REFRESH_EVERY.mul_f64(rand::random()));
        let mut connection = phone.connect(self.service);
        while !self.has_left.load(Ordering::Relaxed) {
            let started = Instant::now();
            connection.start("GET", &phone.page, "");
            if connection.finish() != 200 {
                self.refusals.fetch_add(1, Ordering::Relaxed);
            }
            std::thread::sleep(REFRESH_EVERY.saturating_sub(started.elapsed()));
        }
    }
}

fn compare_idle_streams(hall: &Hall<'_>, sessions: &[String]) {
    let service = hall.service;
    if service.cpu_time().is_none() {
        println!("Idle streams cannot be measured in elapsed time.");
        return;
    }
    let stream = format!("{}/stream", hall.event);
    let share_of_a_core =
        || cost_of(service, || std::thread::sleep(IDLE_TIME)).div_duration_f64(IDLE_TIME);

    // The anonymous streams go first, because the service notices only later that a reader has gone.
    let mut readers: Vec<Connection> = (0..PHONES)
        .map(|_| service.anonymous().follow(&stream))
        .collect();
    let anonymous = share_of_a_core();

    readers.clear();
    for cookies in sessions {
        let reader = service.anonymous().with_header("Cookie", cookies);
        readers.push(reader.follow(&stream));
    }
    let separate = share_of_a_core();

    let ratio = separate / anonymous;
    println!(
        "300 idle streams with separate tokens: {separate:.3} of a core, anonymous {anonymous:.3}: {ratio:.1} times"
    );
}
