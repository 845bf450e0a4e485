//! An event's public standings, as short texts to compare.

use serde_json::Value;

use super::TestEvent;
use crate::support::{as_list, as_text};

impl TestEvent<'_> {
    /// Names and points, best first: such as `P1:2 P2:0.5`.
    pub(crate) fn scores(&self) -> String {
        let standings = self.public_view("/standings");
        let mut scores = Vec::new();
        for row in as_list(&standings["rows"]) {
            let points = row["points"].as_f64().unwrap();
            scores.push(format!("{}:{points}", as_text(&row["name"])));
        }
        scores.join(" ")
    }

    /// Ranks and names, best first: such as `1.P2 2.P1 2.P3`.
    pub(crate) fn places(&self) -> String {
        self.places_in("/standings")
    }

    /// The places in standings with a query, such as `/standings?round=1`.
    pub(crate) fn places_in(&self, standings: &str) -> String {
        let standings = self.public_view(standings);
        let mut places = Vec::new();
        for row in as_list(&standings["rows"]) {
            places.push(format!("{}.{}", row["rank"], as_text(&row["name"])));
        }
        places.join(" ")
    }

    /// A player's rounds, points and tie-breaks.
    #[track_caller]
    pub(crate) fn card(&self, name: &str) -> Value {
        self.app.anyone.read(&self.entry_path(name, "/card"))
    }
}
