//! An event's games as a report for RenjuNet.

use std::collections::HashMap;

use super::played::{Played, day};
use crate::event::{EventState, Replay};
use crate::formats::games::rif::{Report, ReportedGame, ReportedPlayer};
use crate::model::{Member, MemberId};
use crate::rules::Colour;

pub(super) fn of(state: &EventState, games: &[Played<'_>]) -> Report {
    let settings = state.settings();
    let mut players = PlayerList::default();
    let reported = games.iter().filter_map(|played| {
        let black = players.place_of(played.player(Colour::Black)?);
        let white = players.place_of(played.player(Colour::White)?);
        Some(ReportedGame {
            round: played.round,
            players: [black, white],
            result: played.winner(),
            game: Replay::of(played.game, settings).game,
        })
    });

    Report {
        games: reported.collect(),
        players: players.listed,
        name: settings.name.clone(),
        city: settings.location.clone().unwrap_or_default(),
        rule: settings.opening_rule.0.to_string(),
        dates: [day(settings.start_date), day(settings.end_date)],
        is_rated: settings.rated,
    }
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
