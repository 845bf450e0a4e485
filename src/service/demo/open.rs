//! The demo's Swiss, which stands still in mid-round for a visitor to run.

use chrono::NaiveDate;
use serde_json::json;

use super::people::{DemoPlayer, ids, new_event, start_round};
use crate::model::{Code, EventId, Result};
use crate::service::accounts::entry_links;
use crate::service::core::{Context, Paging, parse};
use crate::service::disputes;
use crate::service::games::{self, scoresheet};
use crate::service::rounds::schedule;

const PLAYERS: usize = 11;
const ROUNDS: i32 = 5;
const CURRENT_ROUND: i32 = 4;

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

/// Three rounds are complete, and the fourth is being played. Gives the path of a player's link.
pub(super) fn begin(cx: &Context<'_>, players: &[DemoPlayer]) -> Result<String> {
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
        "players_enter_actions": true,
        "self_service": {"absences": true, "results": true, "scoresheets": true},
    });
    let event = new_event(cx, settings, ids(&players[..PLAYERS]))?;
    schedule_rounds(cx, event, today)?;
    for number in 1..=CURRENT_ROUND {
        play(cx, event, number)?;
    }
    settle_a_claim(cx, event)?;

    let games = games::of_round(cx, event, CURRENT_ROUND, &Paging::default())?;
    let at_top_table = games.items[0]
        .heading
        .first
        .as_ref()
        .ok_or(Code::SeatEmpty)?;
    Ok(entry_links::issue_one(cx, event, at_top_table.entry_id, "")?.url)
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
    for (table, game) in start_round(cx, event, number)?.iter().enumerate() {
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
