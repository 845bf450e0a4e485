//! Finds who someone may be in the register. Every way of adding a player asks here.

use super::{PlayerDetails, PlayerView, holders_of, view};
use crate::model::names::{ByName, Likeness, Names};
use crate::model::{Player, Result, is_same_country};
use crate::store::{self, Conn};

/// How many namesakes an answer names.
const MOST_SHOWN: usize = 20;

/// Someone's details, ready to be compared.
pub(in crate::service) struct Identity {
    pub details: PlayerDetails,
    pub names: Names,
}

impl Identity {
    pub(in crate::service) fn new(details: PlayerDetails) -> Self {
        let names = Names::new(&details.name(), details.native_name.as_deref());
        Self { details, names }
    }

    pub(in crate::service) fn of(player: &Player) -> Self {
        Self::new(PlayerDetails::of(player))
    }

    /// `None` if their names or their other details show that they are two people.
    pub(in crate::service) fn likeness(&self, other: &Self) -> Option<Likeness> {
        if self.differs_from(other) {
            return None;
        }
        self.names.likeness(&other.names)
    }

    pub(super) fn differs_from(&self, other: &Self) -> bool {
        let ours = &self.details;
        let theirs = &other.details;
        ours.ids().contradict(theirs.ids())
            || conflict(ours.birth_date, theirs.birth_date)
            || conflict(ours.birth_year, theirs.birth_year)
            || conflict(ours.gender, theirs.gender)
            || self.names.differ_natively(&other.names)
    }

    fn is_of_another_country(&self, player: &Player) -> bool {
        match (&self.details.country, &player.country) {
            (Some(ours), Some(theirs)) => !is_same_country(ours, theirs),
            _ => false,
        }
    }
}

/// A value that is not known conflicts with nothing.
fn conflict<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
    one.is_some() && other.is_some() && one != other
}

/// The registered players whose names are close to those of some people.
pub(in crate::service) struct Matcher {
    /// Oldest first.
    known: Vec<Known>,
    by_name: ByName<usize>,
}

struct Known {
    player: Player,
    identity: Identity,
}

/// A registered player whom someone may be.
pub(in crate::service) struct Candidate<'a> {
    pub player: &'a Player,
    likeness: Likeness,
    is_of_another_country: bool,
}

impl Matcher {
    /// It takes a few queries, however many people there are.
    pub(in crate::service) fn load<'a>(
        conn: &mut Conn,
        people: impl IntoIterator<Item = &'a Identity>,
    ) -> Result<Self> {
        let keys: Vec<&str> = people
            .into_iter()
            .flat_map(|person| person.names.keys())
            .collect();
        let mut known = Vec::new();
        let mut by_name = ByName::default();
        for player in store::players::with_name_keys(conn, &keys)? {
            let identity = Identity::of(&player);
            by_name.add(&identity.names, known.len());
            known.push(Known { player, identity });
        }
        Ok(Self { known, by_name })
    }

    /// Those whom the person may be, the likeliest first.
    pub(in crate::service) fn candidates(&self, person: &Identity) -> Vec<Candidate<'_>> {
        self.ranked(person, |other| person.likeness(other))
    }

    /// Everyone of such a name, as anyone sees them. Details play no part, so that the list betrays
    /// none that is private.
    pub(in crate::service) fn namesakes(&self, person: &Identity) -> Vec<PlayerView> {
        views(&self.ranked(person, |other| person.names.likeness(&other.names)))
    }

    fn ranked(
        &self,
        person: &Identity,
        likeness_to: impl Fn(&Identity) -> Option<Likeness>,
    ) -> Vec<Candidate<'_>> {
        let mut candidates = Vec::new();
        for index in self.by_name.near(&person.names) {
            let Known { player, identity } = &self.known[index];
            if let Some(likeness) = likeness_to(identity) {
                candidates.push(Candidate {
                    player,
                    likeness,
                    is_of_another_country: person.is_of_another_country(player),
                });
            }
        }
        candidates.sort_by_key(|candidate| {
            let closest_first = std::cmp::Reverse(candidate.likeness);
            (candidate.is_of_another_country, closest_first)
        });
        candidates
    }
}

/// The candidate who can be taken without asking: alone in having the closest name, which is more
/// than likely. People do change federations, so another country only raises the question.
pub(in crate::service) fn certain<'a>(candidates: &[Candidate<'a>]) -> Option<&'a Player> {
    let likeness = candidates
        .iter()
        .map(|candidate| candidate.likeness)
        .max()?;
    let mut closest = candidates
        .iter()
        .filter(|candidate| candidate.likeness == likeness);
    let first = closest.next()?;
    let is_certain =
        closest.next().is_none() && likeness > Likeness::Likely && !first.is_of_another_country;
    is_certain.then_some(first.player)
}

/// As anyone sees them.
pub(in crate::service) fn views(candidates: &[Candidate<'_>]) -> Vec<PlayerView> {
    let shown = candidates.iter().take(MOST_SHOWN);
    shown
        .map(|candidate| view(candidate.player.clone()))
        .collect()
}

/// The namesakes of one person. See [`Matcher::namesakes`].
pub(in crate::service) fn of(conn: &mut Conn, details: &PlayerDetails) -> Result<Vec<PlayerView>> {
    let person = Identity::new(details.clone());
    Ok(Matcher::load(conn, [&person])?.namesakes(&person))
}

/// Those whom one person may be: whoever has one of their ids, and then those of a like name.
pub(in crate::service) fn candidates(
    conn: &mut Conn,
    details: &PlayerDetails,
) -> Result<Vec<PlayerView>> {
    let person = Identity::new(details.clone());
    let mut found = views(&Matcher::load(conn, [&person])?.candidates(&person));
    for holder in holders_of(conn, details.ids())? {
        if holder.ids().agree_with(details.ids()) {
            found.retain(|other| other.id != holder.id);
            found.insert(0, view(holder));
        }
    }
    Ok(found)
}

/// Such as `Tamm Mari · EST · Tallinn (#12)`.
pub(in crate::service) fn describe(player: &Player) -> String {
    let known = [
        Some(player.name()),
        player.country.clone(),
        player.club.clone(),
    ];
    let parts: Vec<String> = known.into_iter().flatten().collect();
    format!("{} (#{})", parts.join(" · "), player.id)
}
