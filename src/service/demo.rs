//! An event with invented players, made through the same functions that serve requests.

use chrono::NaiveDate;
use serde_json::json;

use super::accounts::console::FIRST_ADMIN;
use super::accounts::sign_in::{self, Credentials};
use super::games::{self, scoresheet};
use super::rounds::{self, draft, schedule};
use super::{disputes, entries, events, players};
use crate::model::{EventId, Result};
use crate::render::Language;
use crate::service::core::{Context, Paging, Service, parse};

const ROUNDS: i32 = 5;
const CURRENT_ROUND: i32 = 4;

/// Family name, given name, native name and country, strongest first.
const PLAYERS: [(&str, &str, &str, &str); 11] = [
    ("Lan", "Qiuhe", "蓝秋禾", "CHN"),
    ("Kirishima", "Aoi", "霧島葵", "JPN"),
    ("Pihlamäe", "Triin", "", "EST"),
    ("Ozerova", "Vasilisa", "Озерова Василиса", "RUS"),
    ("Yun", "Songtao", "云松涛", "CHN"),
    ("Lindhagen", "Åke", "", "SWE"),
    ("Hoshizaki", "Ren", "星崎蓮", "JPN"),
    ("Kuusemets", "Ülo", "", "EST"),
    ("Seomun", "Haneul", "서문하늘", "KOR"),
    ("de Wilgen", "Noor", "", "NLD"),
    ("Javorník", "Šimon", "", "CZE"),
];

/// Each with the seat that ends as Black: a foul, a five, a draw by passes, and a resignation.
const RECORDS: [(&str, &str); 4] = [
    (
        "second",
        "h8 h9 h10 swap g9 declare:3 offer:i8,g7,k9 pick:i8 i9 f9 g10 j11 g11 j10 g12 j8",
    ),
    (
        "first",
        "h8 i9 i7 g9 declare:2 offer:h9,j6 pick:h9 h10 j8 i11 f8 g8 k9 j12 k13 l10 h6 i10 g5",
    ),
    (
        "first",
        "h8 h9 i9 swap g7 declare:1 swap offer:i8 pick:i8 g8 i7 i10 f7 j8 pass pass",
    ),
    (
        "first",
        "h8 i9 j10 g7 declare:2 offer:h9,j8 pick:h9 h10 j8 i7 resign:black",
    ),
];

/// Three rounds of a Swiss are complete, and the fourth is being played.
pub(crate) fn fill(service: &Service, admin_password: &str) -> Result<()> {
    let credentials = Credentials {
        username: FIRST_ADMIN.to_owned(),
        password: admin_password.to_owned(),
    };
    let tokens = sign_in::log_in(&service.anonymous(Language::English), &credentials)?;
    let cx = &service.authenticate(&tokens.access_token, Language::English)?;

    let today = chrono::Utc::now().date_naive();
    let settings = json!({
        "name": "Tengen Demo Open",
        "preset": "world_championship_qualifier",
        "opening_rule": "soosorv-8",
        "rounds": ROUNDS,
        "location": "Tallinn",
        "time_zone": "Europe/Tallinn",
        "start_date": today,
        "end_date": today,
        "top_seed_opens": true,
    });
    let event = events::create(cx, parse(settings)?)?.id;
    enter_players(cx, event)?;
    schedule_rounds(cx, event, today)?;
    for number in 1..=CURRENT_ROUND {
        play(cx, event, number)?;
    }
    settle_a_claim(cx, event)
}

fn enter_players(cx: &Context<'_>, event: EventId) -> Result<()> {
    for ((family, given, native, country), place) in PLAYERS.into_iter().zip(0..) {
        let details = json!({
            "family_name": family,
            "given_name": given,
            "native_name": native,
            "country": country,
            "rating": 2610 - 47 * place,
        });
        let player = players::create(cx, parse(details)?)?.player;
        entries::create(cx, event, parse(json!({"player_id": player.id}))?)?;
    }
    Ok(())
}

fn schedule_rounds(cx: &Context<'_>, event: EventId, day: NaiveDate) -> Result<()> {
    for number in 1..=ROUNDS {
        let hour = 4 + 3 * number;
        let time = json!({"starts_at": format!("{day}T{hour:02}:00:00Z")});
        schedule::set(cx, event, number, &parse(time)?)?;
    }
    Ok(())
}

/// On the second board, White claims a foul that only looks like one.
fn settle_a_claim(cx: &Context<'_>, event: EventId) -> Result<()> {
    let games = games::of_round(cx, event, CURRENT_ROUND, &Paging::default())?;
    let claim = json!({
        "summary": "White stops the clocks and claims that h8 is a double-three.",
        "game_id": games.items[1].heading.id,
        "position": {
            "black": ["f8", "i8", "h9", "h10", "g5", "g6", "g7", "h8"],
            "white": ["e10", "j10", "k6", "e5", "i5", "j12", "f12"],
            "point": "h8",
        },
        "ruling": {
            "reason": "The row is no real three: its only straight four, at g8, would be a double-four. Play goes on.",
            "articles": ["9.3"],
            "remedies": [{"kind": "adjust_clock", "seat": "first", "seconds": 120}],
        },
    });
    disputes::opening::open(cx, event, parse(claim)?)?;
    Ok(())
}

fn play(cx: &Context<'_>, event: EventId, number: i32) -> Result<()> {
    draft::create(cx, event, &parse(json!({"number": number}))?)?;
    let round = rounds::publish(cx, event, number, &rounds::Publication::default())?;

    let headings = round
        .pairings
        .iter()
        .flat_map(|pairing| &pairing.games)
        .map(|game| &game.heading);
    for (table, game) in headings.enumerate() {
        let (black, actions) = RECORDS[(table + (number as usize - 1) * 3) % RECORDS.len()];
        let actions: Vec<&str> = actions.split(' ').collect();
        let mut sheet = json!({
            "version": game.version,
            "black": black,
            "actions": actions,
            "complete": true,
        });
        match (number, table) {
            // The first game is still being played.
            (CURRENT_ROUND, 0) => {
                sheet["actions"] = json!(actions[..10]);
                sheet["complete"] = json!(false);
                scoresheet::replace(cx, game.id, parse(sheet)?)?;
            }
            // The second is left for the claim.
            (CURRENT_ROUND, 1) => {}
            // The last table hands in a result without a record.
            (_, 4) => {
                let result = json!({"version": game.version, "first": "win", "second": "loss"});
                games::results::enter(cx, game.id, parse(result)?)?;
            }
            _ => {
                scoresheet::replace(cx, game.id, parse(sheet)?)?;
            }
        }
    }
    Ok(())
}
