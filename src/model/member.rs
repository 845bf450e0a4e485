//! A player's place in an entry.

use serde::{Deserialize, Serialize};

use super::{EntryId, EventId, Gender, MemberId, Player, PlayerId, printed_name, search};

/// A player in an entry, with their details as this event prints them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub id: MemberId,
    pub event_id: EventId,
    pub entry_id: EntryId,
    pub roster_place: i32,
    pub player_id: PlayerId,
    pub family_name: String,
    pub given_name: Option<String>,
    pub native_name: Option<String>,
    pub country: Option<String>,
    pub club: Option<String>,
    /// Frozen at entry.
    pub rating: Option<i32>,
    pub rank: Option<String>,
    pub gender: Option<Gender>,
    pub birth_year: Option<i32>,
    pub external_id: Option<String>,
}

impl Member {
    pub(crate) fn name(&self) -> String {
        printed_name(&self.family_name, self.given_name.as_deref())
    }

    /// Whether a game shows the two alike.
    pub(crate) fn looks_alike_in_a_game(&self, other: &Self) -> bool {
        self.player_id == other.player_id
            && self.name() == other.name()
            && self.native_name == other.native_name
            && self.country == other.country
            && self.rating == other.rating
    }

    pub(crate) fn answers_to(&self, query: &str) -> bool {
        let key = search::key_of_names(&self.name(), self.native_name.as_deref());
        let [as_typed, with_digraphs] = search::spellings(query).map(|query| search::words(&query));
        let mut words = as_typed.iter().zip(&with_digraphs);
        words.all(|(word, other)| key.contains(word) || key.contains(other))
    }

    pub(crate) fn with_names_of(self, player: &Player) -> Self {
        Self {
            family_name: player.family_name.clone(),
            given_name: player.given_name.clone(),
            native_name: player.native_name.clone(),
            external_id: player.external_id.clone(),
            ..self
        }
    }

    /// Everything but the rating.
    pub(crate) fn with_details_of(self, player: &Player) -> Self {
        Self {
            player_id: player.id,
            country: player.country.clone(),
            club: player.club.clone(),
            rank: player.rank.clone(),
            gender: player.gender,
            birth_year: player.birth_year,
            ..self.with_names_of(player)
        }
    }
}
