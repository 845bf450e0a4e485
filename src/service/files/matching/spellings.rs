//! Finds the names of a table of games in the register. Unlike a roster, it may spell one person in several ways.

use std::collections::HashMap;

use super::choices::Choice;
use super::lookup::{Finding, Lookup};
use crate::model::names::{ByName, Likeness};
use crate::model::slips::Slips;
use crate::model::{Player, PlayerId, Result};
use crate::service::players::PlayerDetails;
use crate::service::players::namesakes::Identity;
use crate::store::{self, Conn};

/// How many candidates a doubt names.
const MOST_NAMED: usize = 10;

/// What the caller says of a spelling.
#[derive(Clone, Copy)]
pub(in crate::service::files) enum Answer {
    Player(PlayerId),
    New,
    /// The other spelling that its doubt names.
    Same,
}

pub(in crate::service::files) enum Who {
    Known(Box<Player>),
    New(Box<PlayerDetails>),
    /// The new player of the spelling at that place.
    SameAs(usize),
}

#[derive(Default)]
pub(in crate::service::files) struct Doubt {
    /// The registered players whom it may stand for.
    pub candidates: Vec<Player>,
    /// The place of a new player's spelling that it resembles.
    pub spelling: Option<usize>,
    /// Then it is someone new, unless an answer says otherwise.
    pub is_only_a_slip: bool,
}

pub(in crate::service::files) struct Identified {
    /// `None` while its doubt is not answered.
    pub who: Option<Who>,
    /// It stays once it is answered, so that the answer can be changed.
    pub doubt: Option<Doubt>,
}

/// The whole register, for finding the names that are one slip of the pen from another.
pub(in crate::service::files) struct RegisteredNames {
    players: Vec<Player>,
    /// Indexes of `players`.
    slips: Slips<usize>,
}

impl RegisteredNames {
    pub(in crate::service::files) fn load(conn: &mut Conn) -> Result<Self> {
        let players = store::players::all(conn)?;
        let mut slips = Slips::default();
        for (index, player) in players.iter().enumerate() {
            slips.add(&player.name(), index);
        }
        Ok(Self { players, slips })
    }

    fn one_slip_from(&self, name: &str) -> Vec<Player> {
        let indexes = self.slips.near(name).into_iter();
        indexes.map(|index| self.players[index].clone()).collect()
    }
}

/// `answers` and the result are by the places of `people`.
pub(in crate::service::files) fn identify(
    conn: &mut Conn,
    people: &[Identity],
    register: &RegisteredNames,
    answers: &HashMap<usize, Answer>,
) -> Result<Vec<Identified>> {
    let chosen = answers.iter().filter_map(|(place, answer)| match answer {
        Answer::Player(id) => Some((*place, Choice::Player(*id))),
        Answer::New | Answer::Same => None,
    });
    let chosen: HashMap<usize, Choice> = chosen.collect();
    let lookup = Lookup::load(conn, &people.iter().collect::<Vec<_>>(), &chosen)?;
    let mut search = Search {
        people,
        register,
        newcomers_slips: Slips::default(),
        lookup: &lookup,
        newcomers: ByName::default(),
        newcomers_by_id: HashMap::new(),
        ids_of_known: HashMap::new(),
    };

    // Those with an id come first, so that a name without one sees all of its namesakes.
    let mut order: Vec<usize> = (0..people.len()).collect();
    order.sort_by_key(|place| people[*place].details.external_id.is_none());
    let mut all = Vec::new();
    for place in order {
        all.push((place, search.identify(place, answers.get(&place).copied())?));
    }
    all.sort_by_key(|(place, _)| *place);
    Ok(all.into_iter().map(|(_, identified)| identified).collect())
}

struct Search<'a> {
    people: &'a [Identity],
    lookup: &'a Lookup,
    register: &'a RegisteredNames,
    newcomers_slips: Slips<usize>,
    newcomers: ByName<usize>,
    newcomers_by_id: HashMap<&'a str, usize>,
    /// The id that the table has given each registered player.
    ids_of_known: HashMap<PlayerId, &'a str>,
}

impl<'a> Search<'a> {
    fn identify(&mut self, place: usize, answer: Option<Answer>) -> Result<Identified> {
        let person = &self.people[place];
        let (found, doubt) = match self.without_answer(place)? {
            Ok(who @ Who::New(_)) => (Some(who), self.possible_slip(person)),
            Ok(who) => (Some(who), None),
            Err(doubt) => (None, Some(doubt)),
        };
        let who = match answer {
            None => found,
            Some(Answer::New) => Some(self.newcomer(place)),
            Some(Answer::Same) => {
                let other = doubt.as_ref().and_then(|doubt| doubt.spelling);
                other.map(Who::SameAs).or(found)
            }
            Some(Answer::Player(id)) => match self.lookup.find(person, Some(Choice::Player(id)))? {
                Finding::Player(player) => Some(Who::Known(Box::new(player.clone()))),
                Finding::Nobody | Finding::Candidates(_) | Finding::IdHeldBy(_) => None,
            },
        };

        let id = person.details.external_id.as_deref();
        match &who {
            Some(Who::New(_)) => {
                self.newcomers.add(&person.names, place);
                self.newcomers_slips.add(&person.details.name(), place);
                self.newcomers_by_id.extend(id.map(|id| (id, place)));
            }
            Some(Who::Known(player)) => self.ids_of_known.extend(id.map(|id| (player.id, id))),
            Some(Who::SameAs(_)) | None => {}
        }
        Ok(Identified { who, doubt })
    }

    fn without_answer(&self, place: usize) -> Result<Result<Who, Doubt>> {
        let person = &self.people[place];
        let id = person.details.external_id.as_deref();
        let has_other_id = |player: &Player| {
            id.zip(self.ids_of_known.get(&player.id))
                .is_some_and(|(id, other)| id != *other)
        };
        let candidates = match self.lookup.find(person, None)? {
            Finding::Nobody => return Ok(self.among_newcomers(place)),
            Finding::Player(player) if !has_other_id(player) => {
                return Ok(Ok(Who::Known(Box::new(player.clone()))));
            }
            Finding::Player(player) | Finding::IdHeldBy(player) => vec![player],
            Finding::Candidates(candidates) => candidates,
        };
        Ok(Err(Doubt {
            candidates: candidates.into_iter().take(MOST_NAMED).cloned().collect(),
            spelling: self.alike(place).first().map(|(other, _)| *other),
            is_only_a_slip: false,
        }))
    }

    /// Someone with an id of their own is who the table says.
    fn possible_slip(&self, person: &Identity) -> Option<Doubt> {
        let name = person.details.name();
        let doubt = Doubt {
            candidates: self.register.one_slip_from(&name),
            spelling: self.newcomers_slips.near(&name).first().copied(),
            is_only_a_slip: true,
        };
        let has_likeness = !doubt.candidates.is_empty() || doubt.spelling.is_some();
        (has_likeness && person.details.external_id.is_none()).then_some(doubt)
    }

    fn among_newcomers(&self, place: usize) -> Result<Who, Doubt> {
        let id = self.people[place].details.external_id.as_deref();
        let doubt_about = |other| Doubt {
            spelling: Some(other),
            ..Doubt::default()
        };
        let alike = self.alike(place);
        if let Some(&holder) = id.and_then(|id| self.newcomers_by_id.get(id)) {
            let has_like_name = alike.iter().any(|(other, _)| *other == holder);
            return if has_like_name {
                Ok(Who::SameAs(holder))
            } else {
                Err(doubt_about(holder))
            };
        }
        match alike[..] {
            [] => Ok(self.newcomer(place)),
            [(other, likeness)] if likeness > Likeness::Likely => Ok(Who::SameAs(other)),
            [(other, _), ..] => Err(doubt_about(other)),
        }
    }

    /// The new players so far whom that spelling may stand for, the closest first.
    fn alike(&self, place: usize) -> Vec<(usize, Likeness)> {
        let person = &self.people[place];
        let near = self.newcomers.near(&person.names).into_iter();
        let mut alike: Vec<_> = near
            .filter_map(|other| Some((other, person.likeness(&self.people[other])?)))
            .collect();
        alike.sort_by_key(|(_, likeness)| std::cmp::Reverse(*likeness));
        alike
    }

    /// Without an id that someone else has.
    fn newcomer(&self, place: usize) -> Who {
        let mut details = self.people[place].details.clone();
        details
            .external_id
            .take_if(|id| self.newcomers_by_id.contains_key(id.as_str()));
        for holder in self.lookup.holders_of(details.ids()) {
            details.leave_ids_to(holder);
        }
        Who::New(Box::new(details))
    }
}
