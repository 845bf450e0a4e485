//! An event's entries in start-number order, and their members.

use std::collections::{BTreeMap, HashMap};

use crate::model::{
    BySeat, Code, Entry, EntryId, EntryStatus, Error, Game, Member, MemberId, Person, PlayerId,
    Result, Warning, WarningCode,
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    entries: Vec<Entry>,
    /// Those that were deleted, and are kept only because a voided pairing or a case names them.
    removed: BTreeMap<EntryId, Entry>,
    members: HashMap<MemberId, Member>,
    /// Each entry's index in `entries`.
    places: HashMap<EntryId, usize>,
    /// Each entry's members, in roster order.
    squads: HashMap<EntryId, Vec<MemberId>>,
    entries_by_player: HashMap<PlayerId, EntryId>,
}

impl Roster {
    pub(crate) fn new(mut entries: Vec<Entry>, mut members: Vec<Member>) -> Self {
        entries.sort_by_key(|entry| (entry.start_number, entry.id));
        members.sort_by_key(|member| member.roster_place);

        let mut roster = Self::default();
        for entry in entries {
            if entry.status == EntryStatus::Removed {
                roster.removed.insert(entry.id, entry);
            } else {
                roster.push_entry(entry);
            }
        }
        for member in members {
            roster.push_member(member);
        }
        roster
    }

    pub(super) fn into_rows(mut self) -> (Vec<Entry>, Vec<Member>) {
        self.entries.extend(self.removed.into_values());
        (self.entries, self.members.into_values().collect())
    }

    /// In start-number order.
    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Removed ones too.
    pub(crate) fn all_entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().chain(self.removed.values())
    }

    /// Those of removed entries too, in no order.
    pub(crate) fn all_members(&self) -> impl Iterator<Item = &Member> {
        self.members.values()
    }

    /// In start-number order.
    pub(crate) fn ids(&self) -> Vec<EntryId> {
        self.entries.iter().map(|entry| entry.id).collect()
    }

    /// The entry's index in `entries`, by which `tournament` knows it.
    pub(crate) fn place(&self, id: EntryId) -> Option<usize> {
        self.places.get(&id).copied()
    }

    pub(crate) fn id_at(&self, place: usize) -> EntryId {
        self.entries[place].id
    }

    pub(crate) fn contains(&self, id: EntryId) -> bool {
        self.places.contains_key(&id)
    }

    pub(crate) fn find(&self, id: EntryId) -> Option<&Entry> {
        Some(&self.entries[self.place(id)?])
    }

    pub(crate) fn entry(&self, id: EntryId) -> Result<&Entry> {
        self.find(id).ok_or_else(|| Error::not_found("entry", id))
    }

    /// The entry that a player belongs to.
    pub(crate) fn entry_of(&self, player: PlayerId) -> Option<EntryId> {
        self.entries_by_player.get(&player).copied()
    }

    /// The entry that someone plays for, or holds the link of.
    pub(crate) fn entry_of_person(&self, person: Person) -> Option<EntryId> {
        let linked = person.entry.filter(|entry| self.contains(*entry));
        linked.or_else(|| self.entry_of(person.player?))
    }

    /// The entry that someone plays for or, failing that, the first that they captain.
    pub(crate) fn entry_represented_by(&self, person: Person) -> Option<EntryId> {
        self.entry_of_person(person).or_else(|| {
            let captained = self.entries.iter().find(|entry| person.captains(entry))?;
            Some(captained.id)
        })
    }

    /// The same player or team in another event's roster.
    pub(crate) fn counterpart(&self, entry: EntryId, other: &Self) -> Option<EntryId> {
        self.squad(entry)
            .find_map(|member| other.entry_of(member.player_id))
    }

    pub(crate) fn has_withdrawn(&self, id: EntryId) -> bool {
        self.find(id)
            .is_some_and(|entry| entry.status == EntryStatus::Withdrawn)
    }

    pub(crate) fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.get(&id)
    }

    pub(crate) fn players_of(&self, game: &Game) -> BySeat<Option<&Member>> {
        game.members().map(|id| self.member(id?))
    }

    /// A team's members in roster order, or the one player.
    pub(crate) fn squad(&self, entry: EntryId) -> impl Iterator<Item = &Member> {
        let ids = self
            .squads
            .get(&entry)
            .map(Vec::as_slice)
            .unwrap_or_default();
        ids.iter().filter_map(|id| self.member(*id))
    }

    /// `None` for a team.
    pub(crate) fn player(&self, entry: EntryId) -> Option<&Member> {
        match self.team_name(entry) {
            Some(_) => None,
            None => self.squad(entry).next(),
        }
    }

    fn team_name(&self, entry: EntryId) -> Option<&str> {
        self.find(entry)?.team_name.as_deref()
    }

    pub(crate) fn name(&self, entry: EntryId) -> String {
        match self.team_name(entry) {
            Some(name) => name.to_owned(),
            None => self.player(entry).map(Member::name).unwrap_or_default(),
        }
    }

    /// A team has one only if all its members do.
    pub(crate) fn country(&self, entry: EntryId) -> Option<&str> {
        self.in_common(entry, |member| member.country.as_deref())
    }

    /// A team has one only if all its members do.
    pub(crate) fn club(&self, entry: EntryId) -> Option<&str> {
        self.in_common(entry, |member| member.club.as_deref())
    }

    fn in_common(&self, entry: EntryId, detail: fn(&Member) -> Option<&str>) -> Option<&str> {
        let mut details = self.squad(entry).map(detail);
        let first = details.next()??;
        details.all(|other| other == Some(first)).then_some(first)
    }

    /// A team has the average of its rated members, rounded.
    pub(crate) fn rating(&self, entry: EntryId) -> Option<i32> {
        let ratings = || self.squad(entry).filter_map(|member| member.rating);
        let count = ratings().count() as i64;
        let sum: i64 = ratings().map(i64::from).sum();
        let average = (sum + count / 2).checked_div(count)?;
        Some(average as i32)
    }

    pub(super) fn require_not_disqualified(&self, entry: &Entry) -> Result<()> {
        if entry.disqualified {
            return Err(
                Code::Disqualified.with(|message| message.text("name", self.name(entry.id)))
            );
        }
        Ok(())
    }

    /// A warning that names these entries, or `None` if there are none.
    pub(super) fn warning(
        &self,
        code: WarningCode,
        entries: impl IntoIterator<Item = EntryId>,
    ) -> Option<Warning> {
        let entries: Vec<EntryId> = entries.into_iter().collect();
        if entries.is_empty() {
            return None;
        }
        let names = entries.iter().map(|entry| self.name(*entry));
        let warning = code.with(|message| message.texts("names", names));
        Some(Warning { entries, ..warning })
    }
}

/// Changes that keep the roster's indexes right.
impl Roster {
    /// Its start number is for `renumber` to change.
    pub(super) fn entry_mut(&mut self, id: EntryId) -> Result<&mut Entry> {
        let place = self
            .place(id)
            .ok_or_else(|| Error::not_found("entry", id))?;
        Ok(&mut self.entries[place])
    }

    pub(super) fn entries_mut(&mut self) -> &mut [Entry] {
        &mut self.entries
    }

    pub(super) fn set_rating(&mut self, id: MemberId, rating: Option<i32>) {
        if let Some(member) = self.members.get_mut(&id) {
            member.rating = rating;
        }
    }

    /// Adds an entry after all the others.
    pub(super) fn push_entry(&mut self, entry: Entry) {
        self.places.insert(entry.id, self.entries.len());
        self.entries.push(entry);
    }

    /// Adds a member after the others of its entry.
    pub(super) fn push_member(&mut self, member: Member) {
        if self.contains(member.entry_id) {
            self.entries_by_player
                .insert(member.player_id, member.entry_id);
        }
        self.squads
            .entry(member.entry_id)
            .or_default()
            .push(member.id);
        self.members.insert(member.id, member);
    }

    /// Takes all of an entry's members out, in roster order.
    pub(super) fn take_squad(&mut self, entry: EntryId) -> Vec<Member> {
        let ids = self.squads.remove(&entry).unwrap_or_default();
        let squad: Vec<Member> = ids
            .iter()
            .filter_map(|id| self.members.remove(id))
            .collect();
        for member in &squad {
            self.entries_by_player.remove(&member.player_id);
        }
        squad
    }

    /// Takes an entry out with its members. Those after it move up.
    pub(super) fn take_entry(&mut self, id: EntryId) -> Result<(Entry, Vec<Member>)> {
        let place = self
            .places
            .remove(&id)
            .ok_or_else(|| Error::not_found("entry", id))?;
        let entry = self.entries.remove(place);
        for (place, later) in self.entries.iter_mut().enumerate().skip(place) {
            later.start_number -= 1;
            self.places.insert(later.id, place);
        }
        Ok((entry, self.take_squad(id)))
    }

    /// Keeps what `take_entry` gave, outside the list.
    pub(super) fn keep_as_removed(&mut self, mut entry: Entry, squad: Vec<Member>) {
        entry.status = EntryStatus::Removed;
        self.removed.insert(entry.id, entry);
        for member in squad {
            self.push_member(member);
        }
    }

    /// Numbers the entries from 1 in this order, which must name each once.
    pub(super) fn renumber(&mut self, order: &[EntryId]) {
        self.places = order.iter().copied().zip(0..).collect();
        self.entries
            .sort_by_cached_key(|entry| self.places.get(&entry.id).copied());
        for (entry, start_number) in self.entries.iter_mut().zip(1..) {
            entry.start_number = start_number;
        }
    }
}
