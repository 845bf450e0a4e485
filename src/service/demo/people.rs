//! The demo's invented players, and the steps that all its events take.

use serde_json::{Value, json};

use crate::model::{EventId, PlayerId, Result};
use crate::service::core::{Context, parse};
use crate::service::rounds::{self, draft};
use crate::service::views::GameHeading;
use crate::service::{entries, events, players};

/// Family name, given name, native name and country, strongest first.
const PLAYERS: [(&str, &str, &str, &str); 16] = [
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
    ("Zarechensky", "Miron", "Зареченский Мирон", "RUS"),
    ("Mu", "Xingye", "穆星野", "CHN"),
    ("Tsukimori", "Hana", "月森花", "JPN"),
    ("Laanepõld", "Kärt", "", "EST"),
    ("Belolesova", "Taisia", "Белолесова Таисия", "RUS"),
];

pub(super) struct DemoPlayer {
    pub id: PlayerId,
    pub country: &'static str,
}

/// Strongest first.
pub(super) fn register(cx: &Context<'_>) -> Result<Vec<DemoPlayer>> {
    let mut registered = Vec::new();
    for ((family, given, native, country), place) in PLAYERS.into_iter().zip(0..) {
        let details = json!({
            "family_name": family,
            "given_name": given,
            "native_name": native,
            "country": country,
            "rating": 2610 - 47 * place,
        });
        let id = players::create(cx, parse(details)?)?.player.id;
        registered.push(DemoPlayer { id, country });
    }
    Ok(registered)
}

pub(super) fn new_event(
    cx: &Context<'_>,
    settings: Value,
    players: impl IntoIterator<Item = PlayerId>,
) -> Result<EventId> {
    let event = events::create(cx, parse(settings)?)?.id;
    for player in players {
        entries::create(cx, event, parse(json!({"player_id": player}))?)?;
    }
    Ok(event)
}

pub(super) fn ids(players: &[DemoPlayer]) -> impl Iterator<Item = PlayerId> {
    players.iter().map(|player| player.id)
}

/// Pairs and publishes it, and gives its games.
pub(super) fn start_round(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
) -> Result<Vec<GameHeading>> {
    draft::create(cx, event, &parse(json!({"number": number}))?)?;
    let round = rounds::publish(cx, event, number, &rounds::Publication::default())?;
    let games = round.pairings.into_iter().flat_map(|pairing| pairing.games);
    Ok(games.map(|game| game.heading).collect())
}
