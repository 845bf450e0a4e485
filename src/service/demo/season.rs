//! The demo's past events, which give it ratings and opening statistics, and one that is to come.

use chrono::{Days, NaiveDate, Utc};
use serde_json::json;

use super::machine::Machine;
use super::people::{DemoPlayer, ids, new_event, start_round};
use crate::model::{EventId, Result, SeatName};
use crate::rules::{Colour, Seat};
use crate::service::core::{Context, parse};
use crate::service::entries;
use crate::service::events::{self, finish, playoffs};
use crate::service::games::scoresheet;
use crate::service::series::{self, qualifiers};
use crate::service::views::GameHeading;

/// These go straight to the final, and tie for the title there.
const SEEDED: usize = 2;
const QUALIFYING_PLACES: usize = 4;
const TEAMS: [(&str, &str); 4] = [
    ("CHN", "China"),
    ("JPN", "Japan"),
    ("EST", "Estonia"),
    ("RUS", "Russia"),
];

struct Season<'a> {
    cx: &'a Context<'a>,
    players: &'a [DemoPlayer],
    machine: Machine,
}

pub(super) fn play<'a>(cx: &'a Context<'a>, players: &'a [DemoPlayer]) -> Result<()> {
    let mut season = Season {
        cx,
        players,
        machine: Machine::new(15),
    };
    season.team_cup()?;
    season.championship()?;
    season.coming_open()
}

fn days_ago(days: u64) -> NaiveDate {
    Utc::now().date_naive() - Days::new(days)
}

impl Season<'_> {
    fn team_cup(&mut self) -> Result<()> {
        let settings = json!({
            "name": "Demo Team Cup", "format": "round_robin", "teams": {"boards": 3},
            "opening_rule": "yamaguchi", "rated": true,
            "location": "Stockholm", "start_date": days_ago(150), "end_date": days_ago(149),
        });
        let event = new_event(self.cx, settings, [])?;
        for (country, name) in TEAMS {
            let squad = self
                .players
                .iter()
                .filter(|player| player.country == country);
            let player_ids: Vec<_> = squad.map(|player| player.id).collect();
            entries::create(
                self.cx,
                event,
                parse(json!({"team": {"name": name, "player_ids": player_ids}}))?,
            )?;
        }
        self.play_all_rounds(event)?;
        self.finish(event)
    }

    fn championship(&mut self) -> Result<()> {
        let (seeded, others) = self.players.split_at(SEEDED);
        let details = json!({
            "name": "Demo Championship",
            "description": "Two players are seeded into the final, and four more qualify for it.",
        });
        let series = series::create(self.cx, parse(details)?)?.id;

        let settings = json!({
            "name": "Demo Championship Qualifier", "format": "swiss", "rounds": 5, "top_seed_opens": true,
            "opening_rule": "soosorv-8", "rated": true,
            "tiebreaks": ["buchholz", "sonneborn_berger", "average_opponent_rating"], "best_of_club": 2,
            "location": "Kyoto", "start_date": days_ago(64), "end_date": days_ago(62),
        });
        let qualifier = new_event(self.cx, settings, ids(others))?;
        series::add_event(self.cx, series, qualifier)?;
        self.play_all_rounds(qualifier)?;
        self.finish(qualifier)?;

        let settings = json!({
            "name": "Demo Championship Final", "format": "round_robin", "first_table": 1,
            "opening_rule": "taraguchi-10", "rated": true, "tiebreaks": ["playoff", "sonneborn_berger"],
            "currency": "EUR", "prizes": {"places": [{"amount": 500, "item": "Cup"}, {"amount": 300}, {"amount": 150}]},
            "location": "Kyoto", "start_date": days_ago(60), "end_date": days_ago(56),
        });
        let last_stage = new_event(self.cx, settings, ids(seeded))?;
        series::add_event(self.cx, series, last_stage)?;
        let places = json!({"from_event_id": qualifier, "places": QUALIFYING_PLACES});
        qualifiers::fill(self.cx, last_stage, &parse(places)?)?;
        self.play_final(last_stage)
    }

    fn play_final(&mut self, event: EventId) -> Result<()> {
        for number in 1..=events::get(self.cx, event)?.total_rounds {
            for game in start_round(self.cx, event, number)? {
                let is_seeded = [Seat::First, Seat::Second]
                    .map(|seat| self.strength_rank(&game, seat) < SEEDED);
                let winner = match is_seeded {
                    [true, true] => None,
                    [true, false] => Some(Seat::First),
                    [false, true] => Some(Seat::Second),
                    [false, false] => self.likely_winner(&game),
                };
                self.record(event, &game, winner)?;
            }
        }

        let playoff = playoffs::create(self.cx, event, &parse(json!({"rank": 1}))?)?.id;
        for game in start_round(self.cx, playoff, 1)? {
            self.record(playoff, &game, Some(Seat::Second))?;
        }
        self.finish(playoff)?;
        self.finish(event)
    }

    fn coming_open(&self) -> Result<()> {
        let first_day = Utc::now().date_naive() + Days::new(45);
        let settings = json!({
            "name": "Demo Summer Open", "format": "swiss", "rounds": 7, "opening_rule": "taraguchi-10",
            "location": "Suzdal", "start_date": first_day, "end_date": first_day + Days::new(2),
            "registration_open": true, "check_in": true, "self_service": {"check_in": true},
            "fee": 20, "currency": "EUR",
        });
        new_event(self.cx, settings, ids(self.players).step_by(3)).map(drop)
    }

    fn play_all_rounds(&mut self, event: EventId) -> Result<()> {
        for number in 1..=events::get(self.cx, event)?.total_rounds {
            for game in start_round(self.cx, event, number)? {
                let winner = self.likely_winner(&game);
                self.record(event, &game, winner)?;
            }
        }
        Ok(())
    }

    /// 0 for the strongest player.
    fn strength_rank(&self, game: &GameHeading, seat: Seat) -> usize {
        let seated = if seat == Seat::First {
            &game.first
        } else {
            &game.second
        };
        let id = seated.as_ref().map(|player| player.player_id);
        ids(self.players)
            .position(|other| Some(other) == id)
            .unwrap_or(usize::MAX)
    }

    fn likely_winner(&mut self, game: &GameHeading) -> Option<Seat> {
        let is_first_stronger =
            self.strength_rank(game, Seat::First) < self.strength_rank(game, Seat::Second);
        let favourite = if is_first_stronger {
            Seat::First
        } else {
            Seat::Second
        };
        if self.machine.chance(0.15) {
            return None;
        }
        Some(if self.machine.chance(0.75) {
            favourite
        } else {
            !favourite
        })
    }

    fn record(&mut self, event: EventId, game: &GameHeading, winner: Option<Seat>) -> Result<()> {
        let rule = events::get(self.cx, event)?.settings.opening_rule.0;
        let played = self.machine.game_won_by(rule, winner);
        let actions: Vec<String> = played.actions().iter().map(ToString::to_string).collect();
        let black = SeatName(played.seat_of(Colour::Black));
        let sheet = json!({"version": game.version, "black": black, "actions": actions});
        scoresheet::replace(self.cx, game.id, parse(sheet)?).map(drop)
    }

    fn finish(&self, event: EventId) -> Result<()> {
        finish::finish(self.cx, event, parse(json!({}))?).map(drop)
    }
}
