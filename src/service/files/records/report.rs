//! An event's games as a report for RenjuNet.

use std::collections::HashMap;

use super::played::{Played, day};
use crate::event::EventState;
use crate::formats::games::rif::{Report, ReportedGame, ReportedPlayer};
use crate::model::{Member, MemberId};

pub(super) fn of(state: &EventState, games: &[Played<'_>]) -> Report {
    let settings = state.settings();
    let mut players = PlayerList::default();
    let mut reported = Vec::new();
    let mut without_colours = Vec::new();
    for played in games {
        let replay = played.replay();
        let Some(seat) = played.final_black(&replay) else {
            without_colours.push(place_of(played));
            continue;
        };
        let (Some(black), Some(white)) = (played.player(seat), played.player(!seat)) else {
            continue;
        };
        reported.push(ReportedGame {
            round: played.round,
            players: [players.place_of(black), players.place_of(white)],
            result: played.winner(seat),
            game: replay.game,
        });
    }

    Report {
        games: reported,
        without_colours,
        players: players.listed,
        name: settings.name.clone(),
        city: settings.location.clone().unwrap_or_default(),
        rule: settings.opening_rule.0,
        dates: [day(settings.start_date), day(settings.end_date)],
        is_rated: settings.rated,
    }
}

/// Such as `round 2, table 5, game 130`.
fn place_of(played: &Played<'_>) -> String {
    let Played {
        round, table, game, ..
    } = played;
    format!("round {round}, table {table}, game {}", game.id)
}

/// The players in the order of their first games.
#[derive(Default)]
struct PlayerList {
    listed: Vec<ReportedPlayer>,
    places: HashMap<MemberId, usize>,
}

impl PlayerList {
    /// Lists the player if they are new.
    fn place_of(&mut self, member: &Member) -> usize {
        if let Some(place) = self.places.get(&member.id) {
            return *place;
        }
        let place = self.listed.len();
        self.places.insert(member.id, place);
        self.listed.push(ReportedPlayer {
            external_id: member.external_id.clone().unwrap_or_default(),
            family_name: member.family_name.clone(),
            given_name: member.given_name.clone().unwrap_or_default(),
            native_name: member.native_name.clone().unwrap_or_default(),
            country: member.country.clone().unwrap_or_default(),
        });
        place
    }
}
