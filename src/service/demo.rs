//! An event with invented players, made through the same functions that serve requests.

use serde_json::{Value, json};

use super::accounts::console::FIRST_ADMIN;
use super::accounts::sign_in::{self, Credentials};
use super::games::{self, scoresheet};
use super::rounds::{self, draft, schedule};
use super::{disputes, entries, events, players};
use crate::model::{EventId, Result};
use crate::render::Language;
use crate::service::core::{Context, Paging, Service, parse};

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
    let token = sign_in::log_in(&service.anonymous(Language::English), &credentials)?.access_token;
    let cx = &service.authenticate(&token, Language::English)?;
    let today = chrono::Utc::now().date_naive();
    let settings = json!({
        "name": "Tengen Demo Open", "preset": "world_championship_qualifier", "opening_rule": "soosorv-8", "rounds": 5,
        "location": "Tallinn", "time_zone": "Europe/Tallinn", "start_date": today, "end_date": today, "top_seed_opens": true,
    });
    let event = events::create(cx, parse(settings)?)?.id;
    for ((family, given, native, country), place) in PLAYERS.into_iter().zip(0..) {
        let details = json!({"family_name": family, "given_name": given, "native_name": native, "country": country, "rating": 2610 - 47 * place});
        entries::create(
            cx,
            event,
            parse(json!({"player_id": players::create(cx, parse(details)?)?.id}))?,
        )?;
    }
    for number in 1..=5 {
        schedule::set(
            cx,
            event,
            number,
            &parse(json!({"starts_at": format!("{today}T{:02}:00:00Z", 4 + 3 * number)}))?,
        )?;
    }
    (1..=4).try_for_each(|number| play(cx, event, number))?;
    settle_a_claim(cx, event)
}

/// On the second board, White claims a foul that only looks like one.
fn settle_a_claim(cx: &Context<'_>, event: EventId) -> Result<()> {
    let game = &games::of_round(cx, event, 4, &Paging::default())?.items[1].heading;
    let claim = json!({
        "summary": "White stops the clocks and claims that h8 is a double-three.", "game_id": game.id,
        "position": {"black": ["f8", "i8", "h9", "h10", "g5", "g6", "g7", "h8"], "white": ["e10", "j10", "k6", "e5", "i5", "j12", "f12"], "point": "h8"},
        "ruling": {
            "reason": "The row is no real three: its only straight four, at g8, would be a double-four. Play goes on.",
            "articles": ["9.3"], "remedies": [{"kind": "adjust_clock", "seat": "first", "seconds": 120}],
        },
    });
    disputes::opening::open(cx, event, parse(claim)?).map(drop)
}

fn play(cx: &Context<'_>, event: EventId, number: i32) -> Result<()> {
    draft::create(cx, event, &parse(json!({"number": number}))?)?;
    let round = rounds::publish(cx, event, number, &rounds::Publication::default())?;
    for (table, game) in round
        .pairings
        .iter()
        .flat_map(|pairing| &pairing.games)
        .map(|game| &game.heading)
        .enumerate()
    {
        let sheet = |black: &str, actions: &[&str], complete| -> Value {
            json!({"version": game.version, "black": black, "actions": actions, "complete": complete})
        };
        let (black, actions) = RECORDS[(table + (number as usize - 1) * 3) % RECORDS.len()];
        let actions: Vec<&str> = actions.split(' ').collect();
        match (number, table) {
            (4, 1) => continue,
            (4, 0) => {
                scoresheet::replace(cx, game.id, parse(sheet(black, &actions[..10], false))?)?
            }
            (_, 4) => games::results::enter(
                cx,
                game.id,
                parse(json!({"version": game.version, "first": "win", "second": "loss"}))?,
            )?,
            _ => scoresheet::replace(cx, game.id, parse(sheet(black, &actions, true))?)?,
        };
    }
    Ok(())
}
