//! Players who may be in the register twice, for an admin to merge or to tell apart.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::namesakes::Identity;
use super::{PlayerView, view_for};
use crate::model::names::{ByName, Likeness};
use crate::model::slips::Slips;
use crate::model::{Error, EventId, Player, PlayerId, Result, fault};
use crate::service::core::{Context, Page, Paging};
use crate::store::{self, Conn};

/// A very common name would otherwise fill the list with its pairs.
const MOST_PAIRS_OF_A_PLAYER: usize = 20;

/// Two players of like names, whom nothing in the register tells apart.
#[derive(Serialize, ToSchema)]
pub(crate) struct LikelyDuplicate {
    /// The one who was registered first.
    pub player: PlayerView,
    pub duplicate: PlayerView,
    /// Whether the names differ only in case, accents or spaces. Otherwise they differ in order or script,
    /// or by one letter.
    pub same_name: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"other_id": 2}))]
pub(crate) struct Distinction {
    /// A namesake who is someone else.
    pub other_id: PlayerId,
}

struct Pair<'a> {
    older: &'a Player,
    newer: &'a Player,
    likeness: Likeness,
}

impl<'a> Pair<'a> {
    fn of(mut both: [&'a Player; 2], likeness: Likeness) -> Self {
        both.sort_by_key(|player| player.id);
        let [older, newer] = both;
        Self {
            older,
            newer,
            likeness,
        }
    }
}

/// In order of name, and those that differ by a letter last.
pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<LikelyDuplicate>> {
    cx.require_admin()?;
    cx.read(|conn| {
        let register = store::players::all(conn)?;
        let told_apart = store::distinct_players::all(conn)?;
        let mut events = EventsOfPlayers::default();
        let mut pairs = Vec::new();
        for pair in alike(&register)
            .into_iter()
            .chain(one_slip_apart(&register))
        {
            let ids = (pair.older.id, pair.newer.id);
            if !told_apart.contains(&ids) && !events.have_both_entered_one(conn, ids)? {
                pairs.push(pair);
            }
        }
        paging.fixed(pairs)?.try_map(|pair| {
            Ok(LikelyDuplicate {
                player: view_for(cx, conn, pair.older.clone())?,
                duplicate: view_for(cx, conn, pair.newer.clone())?,
                same_name: pair.likeness > Likeness::Likely,
            })
        })
    })
}

fn alike(register: &[Player]) -> Vec<Pair<'_>> {
    let players = sharing_a_key(register);
    let people: Vec<Identity> = players.iter().map(|player| Identity::of(player)).collect();
    let mut earlier = ByName::<usize>::default();
    let mut pairs = Vec::new();
    for (place, person) in people.iter().enumerate() {
        for other in earlier
            .near(&person.names)
            .into_iter()
            .rev()
            .take(MOST_PAIRS_OF_A_PLAYER)
        {
            if let Some(likeness) = person.likeness(&people[other]) {
                pairs.push(Pair::of([players[other], players[place]], likeness));
            }
        }
        earlier.add(&person.names, place);
    }
    pairs
}

/// Apart from those that are alike anyway.
fn one_slip_apart(register: &[Player]) -> Vec<Pair<'_>> {
    let mut earlier = Slips::<usize>::default();
    let mut pairs = Vec::new();
    for (place, player) in register.iter().enumerate() {
        for other in earlier.near(&player.name()) {
            let both = [&register[other], player];
            let [one, another] = both.map(Identity::of);
            if one.names.likeness(&another.names).is_none() && !one.differs_from(&another) {
                pairs.push(Pair::of(both, Likeness::Likely));
            }
        }
        earlier.add(&player.name(), place);
    }
    pairs
}

/// Comparing names is slow, and most players have no namesake.
fn sharing_a_key(register: &[Player]) -> Vec<&Player> {
    fn keys(player: &Player) -> impl Iterator<Item = &String> {
        let native = player.native_key.iter();
        native
            .filter(|key| **key != player.name_key)
            .chain([&player.name_key])
    }
    let mut uses: HashMap<&String, usize> = HashMap::new();
    for key in register.iter().flat_map(keys) {
        *uses.entry(key).or_default() += 1;
    }
    let is_shared = |player: &&Player| keys(player).any(|key| uses[key] > 1);
    register.iter().filter(is_shared).collect()
}

/// Loads each player's events once.
#[derive(Default)]
struct EventsOfPlayers(HashMap<PlayerId, HashSet<EventId>>);

impl EventsOfPlayers {
    /// Two players of one event are two people.
    fn have_both_entered_one(
        &mut self,
        conn: &mut Conn,
        (one, other): (PlayerId, PlayerId),
    ) -> Result<bool> {
        for player in [one, other] {
            if let Entry::Vacant(unknown) = self.0.entry(player) {
                let memberships = store::members::of_player(conn, player)?;
                unknown.insert(memberships.iter().map(|member| member.event_id).collect());
            }
        }
        Ok(!self.0[&one].is_disjoint(&self.0[&other]))
    }
}

/// Takes the two off the list for good. They can still be merged.
pub(crate) fn tell_apart(cx: &Context<'_>, id: PlayerId, request: &Distinction) -> Result<()> {
    cx.require_admin()?;
    cx.write(|conn| {
        store::players::find(conn, id)?.ok_or_else(|| Error::not_found("player", id))?;
        let other = store::players::find(conn, request.other_id)?
            .filter(|other| other.id != id)
            .ok_or_else(|| fault("other_id", "no_such_player"))?;
        Ok(store::distinct_players::add(
            conn,
            id.min(other.id),
            id.max(other.id),
        )?)
    })
}
