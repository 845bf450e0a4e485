use std::collections::HashMap;

use crate::service::{Code, Error, Result};
use crate::store::entries::{self, Entry};
use crate::store::members::{self, Member};
use crate::store::{Conn, EntryId, EventId, MemberId, PlayerId};

/// An event's entries in start-number order, and their members.
pub(in crate::service) struct Roster {
    pub entries: Vec<Entry>,
    places: HashMap<EntryId, usize>,
    members: HashMap<MemberId, Member>,
    leaders: HashMap<EntryId, MemberId>,
}

impl Roster {
    pub(in crate::service) fn load(conn: &mut Conn, event: EventId) -> Result<Self> {
        let (entries, members) = (entries::of_event(conn, event)?, members::of_event(conn, event)?);
        Ok(Self {
            places: entries.iter().zip(0..).map(|(entry, place)| (entry.id, place)).collect(),
            leaders: members.iter().rev().map(|member| (member.entry_id, member.id)).collect(),
            members: members.into_iter().map(|member| (member.id, member)).collect(),
            entries,
        })
    }

    /// The entry's place in `entries`, by which `tournament` knows it.
    pub(in crate::service) fn place(&self, id: EntryId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub(in crate::service) fn entry(&self, id: EntryId) -> Result<&Entry> {
        self.place(id).map(|place| &self.entries[place]).ok_or_else(|| Error::not_found("entry", id))
    }

    pub(in crate::service) fn member(&self, id: Option<MemberId>) -> Option<&Member> {
        self.members.get(&id?)
    }

    /// The first of the entry's members: in an individual event, its player.
    pub(in crate::service) fn player(&self, entry: EntryId) -> Option<&Member> {
        self.member(self.leaders.get(&entry).copied())
    }

    pub(in crate::service) fn require_qualified(&self, entry: &Entry) -> Result<()> {
        if entry.disqualified {
            Err(Code::Disqualified.with(|message| message.text("name", self.name(entry.id))))
        } else {
            Ok(())
        }
    }

    /// The entry that a player belongs to.
    pub(in crate::service) fn entry_of(&self, player: Option<PlayerId>) -> Option<EntryId> {
        let theirs = self.members.values().filter(|member| Some(member.player_id) == player);
        theirs.map(|member| member.entry_id).find(|entry| self.place(*entry).is_some())
    }

    pub(in crate::service) fn name(&self, entry: EntryId) -> String {
        self.player(entry).map(Member::name).unwrap_or_default()
    }

    pub(in crate::service) fn rating(&self, entry: EntryId) -> Option<i32> {
        self.player(entry)?.rating
    }
}
