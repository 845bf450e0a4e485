//! A team as its form holds it while it is built, and the steps that change it without script.

use serde::{Deserialize, Serialize};

use crate::model::{Code, PlayerId, RegistrationId, Result, UserId};
use crate::service::entries::newcomers::Source;
use crate::service::entries::team_drafts::{Captain, TeamDraft};
use crate::service::players::PlayerDetails;
use crate::service::views::EntryView;

#[derive(Default, Deserialize)]
pub(super) struct TeamForm {
    #[serde(default)]
    pub name: String,
    pub captain_id: Option<UserId>,
    #[serde(default)]
    pub members: Vec<Place>,
    /// The stored team when the form was first drawn, as a [`Shown`].
    pub shown: Option<String>,
    #[serde(default)]
    pub q: String,
    /// The button that was pressed, unless that was the one that saves.
    pub step: Option<String>,
}

/// One place of the roster. With neither id, it holds a player who is yet to be registered.
#[derive(Clone, Default, Deserialize)]
pub(super) struct Place {
    pub player_id: Option<PlayerId>,
    pub registration_id: Option<RegistrationId>,
    /// It keeps a new player's place from being dropped while their name is blank.
    #[serde(default)]
    pub is_new: bool,
    #[serde(default)]
    pub family_name: String,
    pub given_name: Option<String>,
}

/// What the form showed of a team, so that it saves only what its sender changed.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Shown {
    pub name: String,
    pub player_ids: Vec<PlayerId>,
    /// `None` also if the form had no field for it.
    pub captain_id: Option<UserId>,
}

impl Place {
    pub(super) fn of_player(id: PlayerId) -> Self {
        Self {
            player_id: Some(id),
            ..Self::default()
        }
    }

    /// The first word of what was searched for is taken for the family name.
    fn of_new_player(name: &str) -> Self {
        let (family, given) = name.split_once([',', ' ']).unwrap_or((name, ""));
        Self {
            is_new: true,
            family_name: family.to_owned(),
            given_name: Some(given.trim().to_owned()),
            ..Self::default()
        }
    }

    /// What the id is the id of.
    pub(super) const fn kind(&self) -> &'static str {
        match self.registration_id {
            Some(_) => "registration",
            None => "player",
        }
    }

    pub(super) fn id(&self) -> i64 {
        match self.registration_id {
            Some(registration) => registration.0,
            None => self.player_id.unwrap_or_default().0,
        }
    }

    fn source(&self) -> Source {
        if let Some(player) = self.player_id {
            return Source::Register(player);
        }
        if let Some(registration) = self.registration_id {
            return Source::Registration(registration);
        }
        Source::Typed(Box::new(PlayerDetails {
            family_name: self.family_name.clone(),
            given_name: self.given_name.clone(),
            ..PlayerDetails::default()
        }))
    }
}

pub(super) fn player_ids_of(team: &EntryView) -> Vec<PlayerId> {
    team.members.iter().map(|member| member.player_id).collect()
}

impl TeamForm {
    pub(super) fn of(team: &EntryView) -> Self {
        Self {
            name: team.name.clone(),
            captain_id: team.captain_id,
            members: player_ids_of(team)
                .into_iter()
                .map(Place::of_player)
                .collect(),
            ..Self::default()
        }
    }

    /// A step is a word, and for most of them a place or an id: `up 2`, `player 17`.
    pub(super) fn take_step(&mut self, step: &str) -> Result<()> {
        let (word, number) = step.split_once(' ').unwrap_or((step, "0"));
        let number: i64 = number.parse().map_err(|_| Code::FormExpired)?;
        let place = usize::try_from(number).map_err(|_| Code::FormExpired)?;
        let count = self.members.len();
        match word {
            "search" => {}
            "up" if (1..count).contains(&place) => self.members.swap(place - 1, place),
            "down" if place < count.saturating_sub(1) => self.members.swap(place, place + 1),
            "drop" if place < count => drop(self.members.remove(place)),
            "player" => self.members.push(Place::of_player(PlayerId(number))),
            "registration" => self.members.push(Place {
                registration_id: Some(RegistrationId(number)),
                ..Place::default()
            }),
            "new" => self.members.push(Place::of_new_player(&self.q)),
            _ => return Err(Code::FormExpired.into()),
        }
        Ok(())
    }

    pub(super) fn has_the_roster(&self, player_ids: &[PlayerId]) -> bool {
        let places = self.members.iter().map(|place| place.player_id);
        places.eq(player_ids.iter().copied().map(Some))
    }

    /// What the sender left as it was shown keeps the value that is stored by now.
    pub(super) fn draft(&self, shown: &Shown, stored: Option<&EntryView>) -> TeamDraft {
        let mut draft = TeamDraft {
            entry: stored.map(|team| team.id),
            name: self.name.clone(),
            members: self.members.iter().map(Place::source).collect(),
            captain: match self.captain_id {
                same if same == shown.captain_id => Captain::Unchanged,
                Some(user) => Captain::User(user),
                None => Captain::Nobody,
            },
        };
        if let Some(team) = stored {
            if self.name == shown.name {
                draft.name.clone_from(&team.name);
            }
            if self.has_the_roster(&shown.player_ids) {
                draft.members = player_ids_of(team)
                    .into_iter()
                    .map(Source::Register)
                    .collect();
            }
        }
        draft
    }
}
