//! Looks the people of a file up in the register.

use std::collections::{BTreeSet, HashMap};

use super::choices::Choice;
use crate::model::{Identifiers, Player, PlayerId, Result, fault, fold};
use crate::service::players::PlayerDetails;
use crate::service::players::namesakes::{self, Identity, Matcher};
use crate::store::{Conn, players};

/// What the register says of one person.
pub(super) enum Finding<'a> {
    Nobody,
    Player(&'a Player),
    /// The likeliest comes first.
    Candidates(Vec<&'a Player>),
    /// That player has one of their ids, but another name, or they are said to be new.
    IdHeldBy(&'a Player),
}

/// As much of the register as a file concerns.
pub(super) struct Lookup {
    matcher: Matcher,
    chosen: HashMap<PlayerId, Player>,
    /// Those who have any id of the file, oldest first.
    holders: Vec<Player>,
    /// Indexes of `holders`, by each of their ids.
    by_id: HashMap<String, Vec<usize>>,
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

        let ids: Vec<&str> = people
            .iter()
            .flat_map(|person| person.details.ids().values())
            .collect();
        let holders = players::with_identifiers(conn, &ids)?;
        let mut by_id: HashMap<String, Vec<usize>> = HashMap::new();
        for (index, holder) in holders.iter().enumerate() {
            for id in holder.ids().values() {
                by_id.entry(id.to_owned()).or_default().push(index);
            }
        }

        Ok(Self {
            matcher: Matcher::load(conn, people.iter().copied())?,
            chosen,
            holders,
            by_id,
        })
    }

    /// Everyone who has any of these ids, in whichever scheme.
    pub(super) fn holders_of(&self, ids: Identifiers<'_>) -> Vec<&Player> {
        let indexes = ids.values().filter_map(|id| self.by_id.get(id)).flatten();
        let indexes: BTreeSet<usize> = indexes.copied().collect();
        indexes
            .into_iter()
            .map(|index| &self.holders[index])
            .collect()
    }

    /// The caller's choice comes first, then the ids, then the name.
    pub(super) fn find(&self, person: &Identity, choice: Option<Choice>) -> Result<Finding<'_>> {
        if let Some(Choice::Player(id)) = choice {
            let chosen = self.chosen.get(&id);
            return chosen
                .map(Finding::Player)
                .ok_or_else(|| fault("rows", "no_such_player"));
        }

        let must_be_new = choice == Some(Choice::New);
        let ids = person.details.ids();
        let mut holders = self.holders_of(ids);
        holders.retain(|holder| holder.ids().agree_with(ids));
        match holders[..] {
            [] => {}
            [holder] if !must_be_new && resemble(&person.details, holder) => {
                return Ok(Finding::Player(holder));
            }
            [_, _, ..] if !must_be_new => return Ok(Finding::Candidates(holders)),
            [holder, ..] => return Ok(Finding::IdHeldBy(holder)),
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
