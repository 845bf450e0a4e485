//! Reading a round as the API returns it.

use serde_json::Value;

use super::{as_list, as_text};

/// Every game, table by table.
pub(crate) fn games_of(round: &Value) -> Vec<&Value> {
    let pairings = as_list(&round["pairings"]);
    pairings
        .iter()
        .flat_map(|pairing| as_list(&pairing["games"]))
        .collect()
}

/// The first game of a table. Tables are counted from 1, in the order of the round's list.
pub(crate) fn game_at_table(round: &Value, table: usize) -> &Value {
    &round["pairings"][table - 1]["games"][0]
}

/// The tables, first seat first, and then the byes: such as `P1-P4 P2-P3 P5:rest`.
pub(crate) fn seating(round: &Value) -> String {
    let mut parts = Vec::new();
    for pairing in as_list(&round["pairings"]) {
        let first = pairing["first"]["name"].as_str().unwrap_or("nobody");
        let second = pairing["second"]["name"].as_str().unwrap_or("nobody");
        parts.push(format!("{first}-{second}"));
    }
    // The rounds of a schedule have no list of byes.
    if let Some(byes) = round["byes"].as_array() {
        for bye in byes {
            parts.push(format!(
                "{}:{}",
                as_text(&bye["name"]),
                as_text(&bye["kind"])
            ));
        }
    }
    parts.join(" ")
}
