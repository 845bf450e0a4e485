//! Who someone is to an event's entries, and the links by which players need no account.

use chrono::NaiveDateTime;

use super::{Entry, EntryId, EventId, Member, PlayerId, Signature, User, UserId};

/// Someone who may play in an event or captain a team. The default is nobody.
#[derive(Clone, Copy, Default)]
pub(crate) struct Person {
    pub user: Option<UserId>,
    /// The player whom their account is linked to.
    pub player: Option<PlayerId>,
    /// The entry whose link they hold. A team's link is its captain's, and is good on all its boards.
    pub entry: Option<EntryId>,
}

impl From<&User> for Person {
    fn from(user: &User) -> Self {
        Self {
            user: Some(user.id),
            player: user.player_id,
            entry: None,
        }
    }
}

impl Person {
    pub(crate) fn plays_as(self, member: &Member) -> bool {
        self.player == Some(member.player_id) || self.entry == Some(member.entry_id)
    }

    pub(crate) fn captains(self, entry: &Entry) -> bool {
        self.entry == Some(entry.id) || (self.user.is_some() && self.user == entry.captain_id)
    }

    pub(crate) fn has_signed(self, signature: &Signature) -> bool {
        (self.user.is_some() && self.user == signature.user_id)
            || (self.entry.is_some() && self.entry == signature.entry_id)
    }
}

/// Lets its holder act for one entry. Only a hash of its secret is kept.
#[derive(Clone, PartialEq)]
pub(crate) struct EntryLink {
    pub entry_id: EntryId,
    pub event_id: EventId,
    pub issued_by: UserId,
    pub secret_hash: String,
    pub issued_at: NaiveDateTime,
}
