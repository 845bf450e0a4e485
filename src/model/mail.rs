//! Email that waits to be sent, and what a player has chosen about it.

use chrono::{NaiveDateTime, TimeDelta};

use super::{GameId, MailId, MemberId, PlayerId, UserId};

/// The seconds to wait after each failure. After the next, about eight hours on, the letter is given up.
const SECONDS_BEFORE_RETRY: [i64; 8] = [2, 10, 60, 300, 1800, 3600, 7200, 14_400];

snake_case_enum! {
    enum MailKind { Link, Pairing, Turn, Warning, Password }
}

/// It holds no words. They are chosen when it is sent, from how things stand then.
#[derive(Clone, PartialEq)]
pub(crate) struct Mail {
    pub id: MailId,
    pub kind: MailKind,
    /// The player in their event, for all but a password.
    pub member_id: Option<MemberId>,
    pub user_id: Option<UserId>,
    pub game_id: Option<GameId>,
    /// The token of an entry's link.
    pub secret: Option<String>,
    /// The instance that is sending it moves this ahead, so that no other does.
    pub due_at: NaiveDateTime,
    pub attempts: i32,
}

impl Mail {
    pub(crate) fn new(kind: MailKind, due_at: NaiveDateTime) -> Self {
        Self {
            id: MailId::default(),
            kind,
            member_id: None,
            user_id: None,
            game_id: None,
            secret: None,
            due_at,
            attempts: 0,
        }
    }

    /// How long to wait if the present attempt fails, or `None` to give up.
    pub(crate) fn pause_after_failure(&self) -> Option<TimeDelta> {
        let seconds = SECONDS_BEFORE_RETRY.get(usize::try_from(self.attempts).ok()?)?;
        Some(TimeDelta::seconds(*seconds))
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct MailChoice {
    pub player_id: PlayerId,
    /// Each letter links to the page with this key, which changes the rest and shows nothing else.
    pub page_key: String,
    /// A language's tag.
    pub language: String,
    pub is_stopped: bool,
}

/// Where a user's forgotten password is mended. Organizers can edit a player's address, so that will not do.
#[derive(Clone, PartialEq)]
pub(crate) struct RecoveryAddress {
    pub user_id: UserId,
    pub address: String,
    /// A language's tag, of the page on which a letter was last asked for.
    pub language: String,
    pub asked_at: Option<NaiveDateTime>,
}
