use serde_json::{Value, json};

use super::{Client, Reply, TestApp, column};

/// Soosõrv-8 up to White's sixth stone, with one swap: the second seat ends as Black.
pub(crate) const OPENING: &str = "h8 h9 h10 swap g9 declare:3 stay offer:i8,g8,j9 pick:i8 a1";
/// After `OPENING`, Black's last stone makes a double-three.
pub(crate) const FOUL: &str = "j10 a3 j11 a5 j8";
/// After `OPENING`, Black makes five.
pub(crate) const FIVE: &str = "j8 a3 k8 a5 l8";

/// An event whose players are called P1, P2, ... in order of rating, run by the admin.
pub(crate) struct TestEvent<'a> {
    pub app: &'a TestApp,
    pub path: String,
    pub entries: Vec<Value>,
}

impl TestApp {
    /// An event that an answer names.
    pub(crate) fn adopt(&self, event: &Value) -> TestEvent<'_> {
        TestEvent {
            app: self,
            path: format!("/events/{}", event["id"]),
            entries: Vec::new(),
        }
    }

    pub(crate) fn event(&self, players: usize, settings: Value) -> TestEvent<'_> {
        let mut body =
            json!({"name": "Test Cup", "format": "round_robin", "opening_rule": "soosorv-8"});
        body.as_object_mut()
            .unwrap()
            .extend(settings.as_object().unwrap().clone());
        let path = format!(
            "/events/{}",
            self.admin.post("/events", body).expect(201)["id"]
        );
        let mut event = TestEvent {
            app: self,
            path,
            entries: Vec::new(),
        };
        for _ in 0..players {
            event.enter(json!({}));
        }
        event
    }
}

impl TestEvent<'_> {
    pub(crate) fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    /// The entry id of the player called P`number`.
    pub(crate) fn id(&self, number: usize) -> &Value {
        &self.entries[number - 1]["id"]
    }

    pub(crate) fn entry(&self, number: usize, rest: &str) -> String {
        self.at(&format!("/entries/{}{rest}", self.id(number)))
    }

    pub(crate) fn enter(&mut self, details: Value) {
        let number = self.entries.len() + 1;
        let mut player = json!({"family_name": format!("P{number}"), "rating": 2500 - 10 * number});
        player
            .as_object_mut()
            .unwrap()
            .extend(details.as_object().unwrap().clone());
        let player = self.app.admin.post("/players", player).expect(201);
        self.entries.push(
            self.app
                .admin
                .post(&self.at("/entries"), json!({"player_id": player["id"]}))
                .expect(201),
        );
    }

    pub(crate) fn number(&self) -> i64 {
        self.path["/events/".len()..].parse().unwrap()
    }

    pub(crate) fn finish(&self) {
        self.post("/finish", json!({})).expect(200);
    }

    /// Such as `1.P2 2.P1`.
    pub(crate) fn places(&self) -> String {
        let rows = self.app.anyone.get(&self.at("/standings")).expect(200)["rows"].take();
        rows.as_array()
            .unwrap()
            .iter()
            .map(|row| format!("{}.{}", row["rank"], row["name"].as_str().unwrap()))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// Enters results by the pairing's seats: `1`, `0` or `=` for each game, `-` for a double forfeit and `.` to skip one.
    pub(crate) fn score(&self, round: usize, table: usize, signs: &str) {
        for (index, sign) in signs.chars().enumerate().filter(|(_, sign)| *sign != '.') {
            let result = match (sign, index % 2) {
                ('=', _) => "draw draw",
                ('-', _) => "forfeit_loss forfeit_loss",
                ('1', 0) | ('0', 1) => "win loss",
                _ => "loss win",
            };
            self.app
                .admin
                .result(
                    &self.round(round)["pairings"][table - 1]["games"][index],
                    &format!("{result} As signed"),
                )
                .expect(200);
        }
    }

    /// Enters a team whose players are called by its name and their place.
    pub(crate) fn enter_team(&mut self, name: &str, size: usize, captain: Value) {
        let rating = 2500 - 100 * self.entries.len();
        let player = |place| {
            self.app
                .admin
                .post(
                    "/players",
                    json!({"family_name": format!("{name}{place}"), "rating": rating}),
                )
                .expect(201)["id"]
                .take()
        };
        let team = json!({"name": name, "player_ids": (1..=size).map(player).collect::<Value>(), "captain_id": captain});
        self.entries
            .push(self.post("/entries", json!({"team": team})).expect(201));
    }

    /// A new user with that role here, signed in.
    pub(crate) fn staff(&self, role: &str) -> Client {
        let user = self
            .app
            .user(&format!("{role}{}", self.path.replace('/', ".")), "member");
        self.app
            .admin
            .put(
                &self.at(&format!("/staff/{}", user.id())),
                json!({"role": role}),
            )
            .expect(200);
        user
    }

    pub(crate) fn pair(&self, number: usize) -> Reply {
        self.app
            .admin
            .post(&self.at("/rounds"), json!({"number": number}))
    }

    pub(crate) fn publish(&self, number: usize) -> Reply {
        self.app
            .admin
            .post(&self.at(&format!("/rounds/{number}/publish")), Value::Null)
    }

    pub(crate) fn open(&self, number: usize) -> Value {
        self.pair(number).expect(201);
        self.publish(number).expect(200)
    }

    /// Opens a round, and lets the player with the lower number win every game.
    pub(crate) fn play(&self, number: usize) -> Value {
        let round = self.open(number);
        for game in games(&round).filter(|game| game["result"].is_null()) {
            let seed = |seat: &str| {
                game[seat]["name"].as_str().unwrap()[1..]
                    .parse::<u32>()
                    .unwrap()
            };
            self.app
                .admin
                .result(
                    game,
                    if seed("first") < seed("second") {
                        "win loss"
                    } else {
                        "loss win"
                    },
                )
                .expect(200);
        }
        self.round(number)
    }

    /// Opens round 1 and returns its first game.
    pub(crate) fn first_game(&self) -> Value {
        self.open(1)["pairings"][0]["games"][0].clone()
    }

    pub(crate) fn round(&self, number: usize) -> Value {
        self.app
            .admin
            .get(&self.at(&format!("/rounds/{number}")))
            .expect(200)
    }

    /// Such as `P1:2 P2:0.5`, best first.
    pub(crate) fn scores(&self) -> String {
        let standings = self.app.anyone.get(&self.at("/standings")).expect(200);
        let rows = standings["rows"].as_array().unwrap().iter();
        rows.map(|row| {
            format!(
                "{}:{}",
                row["name"].as_str().unwrap(),
                row["points"].as_f64().unwrap()
            )
        })
        .collect::<Vec<_>>()
        .join(" ")
    }

    pub(crate) fn last_logged(&self) -> Value {
        self.app.admin.get(&self.at("/log?limit=1000")).expect(200)["items"]
            .as_array()
            .unwrap()
            .last()
            .unwrap()
            .clone()
    }
}

pub(crate) fn games(round: &Value) -> impl Iterator<Item = &Value> {
    round["pairings"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|pairing| pairing["games"].as_array().unwrap())
}

/// Such as `P1-P4 P2-P3 P5:rest`.
pub(crate) fn tables(round: &Value) -> String {
    let text = |value: &Value| value.as_str().unwrap_or("nobody").to_owned();
    let seats = column(&round["pairings"], "first")
        .into_iter()
        .zip(column(&round["pairings"], "second"));
    let tables =
        seats.map(|(first, second)| format!("{}-{}", text(&first["name"]), text(&second["name"])));
    let byes = round["byes"]
        .as_array()
        .into_iter()
        .flatten()
        .map(|bye| format!("{}:{}", text(&bye["name"]), text(&bye["kind"])));
    tables.chain(byes).collect::<Vec<_>>().join(" ")
}

pub(crate) fn game_path(game: &Value, rest: &str) -> String {
    format!("/games/{}{rest}", game["id"])
}

pub(crate) fn words(actions: &str) -> Vec<&str> {
    actions.split_whitespace().collect()
}

impl Client {
    pub(crate) fn act(&self, game: &Value, actions: &str) -> Reply {
        self.post(
            &game_path(game, "/actions"),
            json!({"version": game["version"], "actions": words(actions)}),
        )
    }

    pub(crate) fn on_case(&self, case: &Value, rest: &str, body: Value) -> Reply {
        self.post(&format!("/disputes/{}{rest}", case["id"]), body)
    }

    pub(crate) fn case(&self, case: &Value) -> Value {
        self.get(&format!("/disputes/{}", case["id"])).expect(200)
    }

    pub(crate) fn rule(&self, case: &Value, remedies: Value) -> Reply {
        self.on_case(
            case,
            "/rulings",
            json!({"reason": "So it was", "remedies": remedies}),
        )
    }

    pub(crate) fn reread(&self, game: &Value) -> Value {
        self.get(&game_path(game, "")).expect(200)
    }

    /// `result` is such as `win loss`, and may go on with a reason.
    pub(crate) fn result(&self, game: &Value, result: &str) -> Reply {
        let mut words = result.splitn(3, ' ');
        let body = json!({"version": game["version"], "first": words.next(), "second": words.next(), "reason": words.next()});
        self.put(&game_path(game, "/result"), body)
    }
}

impl TestApp {
    /// A Swiss in which P1 opens round 1.
    pub(crate) fn swiss(
        &self,
        players: usize,
        rounds: usize,
        mut settings: Value,
    ) -> TestEvent<'_> {
        (
            settings["format"],
            settings["rounds"],
            settings["top_seed_opens"],
        ) = (json!("swiss"), json!(rounds), json!(true));
        self.event(players, settings)
    }
}

impl TestEvent<'_> {
    pub(crate) fn post(&self, rest: &str, body: Value) -> Reply {
        self.app.admin.post(&self.at(rest), body)
    }

    /// A case that the admin opens.
    pub(crate) fn dispute(&self, mut about: Value) -> Value {
        about["summary"] = json!("A claim");
        self.post("/disputes", about).expect(201)
    }

    pub(crate) fn withdraw(&self, number: usize, body: Value) -> Reply {
        self.app.admin.post(&self.entry(number, "/withdraw"), body)
    }

    /// Tables such as `1-4 2-3`, as an edit adds them.
    pub(crate) fn seats(&self, tables: &str) -> Value {
        let id = |number: &str| self.id(number.parse().unwrap());
        words(tables)
            .iter()
            .map(|table| table.split_once('-').unwrap())
            .map(|(first, second)| json!({"first": id(first), "second": id(second)}))
            .collect()
    }

    /// Pairs a round by hand, publishes it, and draws every game.
    pub(crate) fn draw_by_hand(&self, number: usize, tables: &str) {
        self.post("/rounds", json!({"number": number, "by_hand": true}))
            .expect(201);
        self.post(
            &format!("/rounds/{number}/edit"),
            json!({"add": self.seats(tables)}),
        )
        .expect(200);
        games(&self.publish(number).expect(200))
            .for_each(|game| drop(self.app.admin.result(game, "draw draw").expect(200)));
    }
}

/// The first game at that place in the list of tables.
pub(crate) fn board(round: &Value, table: usize) -> &Value {
    &round["pairings"][table - 1]["games"][0]
}

pub(crate) fn warning_codes(answer: &Value) -> Vec<Value> {
    column(&answer["warnings"], "code")
}
