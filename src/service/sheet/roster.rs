use std::collections::HashMap;

use crate::model::{
    Code, Entry, EntryId, EntryStatus, Error, EventId, Member, MemberId, PlayerId, Result, Warning,
    WarningCode,
};
use crate::store::{Conn, entries, members};

/// An event's entries in start-number order, and their members.
pub(in crate::service) struct Roster {
    pub entries: Vec<Entry>,
    places: HashMap<EntryId, usize>,
    members: HashMap<MemberId, Member>,
    /// In roster order.
    squads: HashMap<EntryId, Vec<MemberId>>,
}

impl Roster {
    pub(in crate::service) fn load(conn: &mut Conn, event: EventId) -> Result<Self> {
        let (entries, members) = (
            entries::of_event(conn, event)?,
            members::of_event(conn, event)?,
        );
        let mut squads: HashMap<_, Vec<_>> = HashMap::new();
        members
            .iter()
            .for_each(|member| squads.entry(member.entry_id).or_default().push(member.id));
        Ok(Self {
            places: entries
                .iter()
                .zip(0..)
                .map(|(entry, place)| (entry.id, place))
                .collect(),
            squads,
            members: members
                .into_iter()
                .map(|member| (member.id, member))
                .collect(),
            entries,
        })
    }

    /// The entry's place in `entries`, by which `tournament` knows it.
    pub(in crate::service) fn place(&self, id: EntryId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub(in crate::service) fn entry(&self, id: EntryId) -> Result<&Entry> {
        self.place(id)
            .map(|place| &self.entries[place])
            .ok_or_else(|| Error::not_found("entry", id))
    }

    pub(in crate::service) fn has_left(&self, id: Option<EntryId>) -> bool {
        id.and_then(|id| self.place(id))
            .is_some_and(|place| self.entries[place].status == EntryStatus::Withdrawn)
    }

    pub(in crate::service) fn member(&self, id: Option<MemberId>) -> Option<&Member> {
        self.members.get(&id?)
    }

    /// A team's members in roster order, or the one player.
    pub(in crate::service) fn squad(&self, entry: EntryId) -> impl Iterator<Item = &Member> {
        self.squads
            .get(&entry)
            .into_iter()
            .flatten()
            .filter_map(|id| self.members.get(id))
    }

    /// `None` for a team.
    pub(in crate::service) fn player(&self, entry: EntryId) -> Option<&Member> {
        self.squad(entry)
            .next()
            .filter(|_| self.team_name(entry).is_none())
    }

    fn team_name(&self, entry: EntryId) -> Option<&String> {
        self.entries[self.place(entry)?].team_name.as_ref()
    }

    /// A detail that all of the entry's members have in common.
    pub(in crate::service) fn shared(
        &self,
        entry: EntryId,
        detail: fn(&Member) -> &Option<String>,
    ) -> Option<String> {
        let first = detail(self.squad(entry).next()?);
        first
            .clone()
            .filter(|_| self.squad(entry).all(|member| detail(member) == first))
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
        let theirs = self
            .members
            .values()
            .filter(|member| Some(member.player_id) == player);
        theirs
            .map(|member| member.entry_id)
            .find(|entry| self.place(*entry).is_some())
    }

    pub(in crate::service) fn name(&self, entry: EntryId) -> String {
        self.team_name(entry)
            .cloned()
            .or_else(|| self.player(entry).map(Member::name))
            .unwrap_or_default()
    }

    /// A team has the average of its rated members.
    pub(in crate::service) fn rating(&self, entry: EntryId) -> Option<i32> {
        let (sum, count) = self
            .squad(entry)
            .filter_map(|member| member.rating)
            .fold((0, 0), |(sum, count), rating| {
                (sum + i64::from(rating), count + 1)
            });
        (sum + count / 2)
            .checked_div(count)
            .map(|average| average as i32)
    }
}

impl WarningCode {
    /// `None` if it concerns nobody.
    pub(in crate::service) fn about(
        self,
        roster: &Roster,
        entries: impl IntoIterator<Item = EntryId>,
    ) -> Option<Warning> {
        let entries: Vec<EntryId> = entries.into_iter().collect();
        let warning = self.with(|message| {
            message.texts("names", entries.iter().map(|entry| roster.name(*entry)))
        });
        (!entries.is_empty()).then_some(Warning { entries, ..warning })
    }
}
