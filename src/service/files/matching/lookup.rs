//! Looks the people of a file up in the register.

use std::collections::HashMap;

use super::choices::Choice;
use crate::model::{Player, PlayerId, Result, fault, fold};
use crate::service::players::PlayerDetails;
use crate::service::players::namesakes::{self, Identity, Matcher};
use crate::store::{Conn, players};

/// What the register says of one person.
pub(super) enum Finding<'a> {
    Nobody,
    Player(&'a Player),
    /// The likeliest comes first.
    Candidates(Vec<&'a Player>),
    /// That player has their external id, but another name, or they are said to be new.
    IdHeldBy(&'a Player),
}

/// As much of the register as a file concerns.
pub(super) struct Lookup {
    matcher: Matcher,
    chosen: HashMap<PlayerId, Player>,
    by_external_id: HashMap<String, Player>,
}

impl Lookup {
    /// It takes a few queries, however many people there are.
    pub(super) fn load(
        conn: &mut Conn,
        people: &[&Identity],
        choices: &HashMap<usize, Choice>,
    ) -> Result<Self> {
        let chosen_ids: Vec<PlayerId> = choices.values().filter_map(Choice::player).collect();
        let chosen = players::with_ids(conn, &chosen_ids)?
            .into_iter()
            .map(|player| (player.id, player))
            .collect();

        let external_ids: Vec<&str> = people
            .iter()
            .filter_map(|person| person.details.external_id.as_deref())
            .collect();
        let by_external_id = players::with_external_ids(conn, &external_ids)?
            .into_iter()
            .filter_map(|player| Some((player.external_id.clone()?, player)))
            .collect();

        Ok(Self {
            matcher: Matcher::load(conn, people.iter().copied())?,
            chosen,
            by_external_id,
        })
    }

    /// The caller's choice comes first, then the external id, then the name.
    pub(super) fn find(&self, person: &Identity, choice: Option<Choice>) -> Result<Finding<'_>> {
        if let Some(Choice::Player(id)) = choice {
            let chosen = self.chosen.get(&id);
            return chosen
                .map(Finding::Player)
                .ok_or_else(|| fault("rows", "no_such_player"));
        }

        let must_be_new = choice == Some(Choice::New);
        if let Some(external_id) = &person.details.external_id
            && let Some(holder) = self.by_external_id.get(external_id)
        {
            if must_be_new || !resemble(&person.details, holder) {
                return Ok(Finding::IdHeldBy(holder));
            }
            return Ok(Finding::Player(holder));
        }
        if must_be_new {
            return Ok(Finding::Nobody);
        }

        let candidates = self.matcher.candidates(person);
        Ok(match namesakes::certain(&candidates) {
            Some(player) => Finding::Player(player),
            None if candidates.is_empty() => Finding::Nobody,
            None => Finding::Candidates(candidates.iter().map(|it| it.player).collect()),
        })
    }
}

/// Whether the two have a word of their names in common, or a likeness, in any script.
pub(in crate::service::files) fn resemble(details: &PlayerDetails, player: &Player) -> bool {
    let native_name = details.native_name.as_deref().unwrap_or_default();
    let share_a_word = fold(&format!("{} {native_name}", details.name()))
        .split_whitespace()
        .any(|word| player.search_key.split(' ').any(|known| known == word));
    share_a_word || {
        let person = Identity::new(details.clone());
        person.names.likeness(&Identity::of(player).names).is_some()
    }
}
