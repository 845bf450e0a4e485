//! The service, and one request to it.

use std::sync::Arc;

use chrono::{NaiveDateTime, SubsecRound, Utc};
use serde::Serialize;

use super::{Keys, LossWatch, Presence, RateLimits, SharedStates};
use crate::model::{
    ApiToken, Code, EntryLink, Error, EventId, GameId, Message, Person, Result, Signature,
    StaffRole, User, UserId, UserRole,
};
use crate::render::Language;
use crate::service::outbound::{Mailer, Outbound};
use crate::store::{Conn, Location, Store, StoreError, events};

/// It is given the event's revision too.
type GameListener = dyn Fn(EventId, GameId, i64) + Send + Sync;

/// The open database, the signing key and the loaded events: all that outlives a request.
pub(crate) struct Service {
    pub(in crate::service) store: Store,
    pub(in crate::service) keys: Keys,
    pub(super) states: SharedStates,
    pub(crate) rate_limits: Option<RateLimits>,
    pub(crate) outbound: Outbound,
    /// `None` unless the operator has named a mail server.
    pub(crate) mailer: Option<Mailer>,
    pub(in crate::service) presence: Presence,
    /// Lets this process's streams of a game hear of a change to it at once, and not at their next poll.
    pub(crate) on_game_change: Box<GameListener>,
}

impl Service {
    pub(crate) fn open(location: Location) -> Result<Self, StoreError> {
        let store = Store::open(location)?;
        let keys = store.write(Keys::load)?;
        Ok(Self {
            store,
            keys,
            states: SharedStates::new()?,
            rate_limits: None,
            outbound: Outbound::new(Vec::new()),
            mailer: None,
            presence: Presence::new(),
            on_game_change: Box::new(|_, _, _| {}),
        })
    }

    pub(crate) fn anonymous(&self, language: Language) -> Context<'_> {
        Context {
            service: self,
            language,
            address: None,
            caller: None,
            link: None,
            idempotency_key: None,
            loss_watch: None,
            is_the_service: false,
        }
    }

    /// For what an event's settings have the service do by itself. It has every power.
    pub(in crate::service) fn as_itself(&self) -> Context<'_> {
        Context {
            is_the_service: true,
            ..self.anonymous(Language::default())
        }
    }

    /// What anyone may read of an event stays the same while this does. `None` unless it is public.
    pub(crate) fn public_edition(&self, event: EventId) -> Result<Option<(i64, i64)>> {
        let Some((revision, changes_by_itself)) = self
            .store
            .look_up(|conn| events::public_revision(conn, event))?
        else {
            return Ok(None);
        };
        // Delayed moves come out and clocks run as time passes, and a restored database can reach an old revision anew.
        Ok(Some((
            revision,
            Utc::now().timestamp() / if changes_by_itself { 1 } else { 60 },
        )))
    }

    /// Whether the database answers, and would take a write.
    pub(crate) fn check_ready(&self) -> Result<()> {
        Ok(self.store.check_ready()?)
    }
}

/// One request: who asks, and in which language.
#[derive(Clone)]
pub(crate) struct Context<'a> {
    pub(in crate::service) service: &'a Service,
    pub(crate) language: Language,
    /// Where the request comes from, for rate limits.
    pub(crate) address: Option<std::net::IpAddr>,
    pub(in crate::service) caller: Option<Caller>,
    /// In place of a caller. Whatever asks for a user refuses its holder.
    pub(in crate::service) link: Option<EntryLink>,
    pub(in crate::service) idempotency_key: Option<super::idempotency::IdempotencyKey>,
    /// Set while a use case is rehearsed or guarded.
    pub(in crate::service) loss_watch: Option<Arc<LossWatch>>,
    pub(in crate::service) is_the_service: bool,
}

#[derive(Clone)]
pub(in crate::service) struct Caller {
    pub user: User,
    pub sign_in_hash: String,
    /// With an API token the user has its role in its event, and no other power.
    pub token: Option<ApiToken>,
}

/// Who asks.
impl Context<'_> {
    /// The user whose own powers the request has. `None` for a stranger, and for a program's API token.
    pub(in crate::service) fn signed_in_user(&self) -> Option<&User> {
        let caller = self.caller.as_ref()?;
        caller.token.is_none().then_some(&caller.user)
    }

    /// The same, for what neither a stranger nor a program may do.
    pub(crate) fn require_signed_in_user(&self) -> Result<&User> {
        self.responsible_user()?;
        self.signed_in_user()
            .ok_or_else(|| Error::forbidden("people"))
    }

    /// Who answers for the request, even if a program sent it with their API token.
    pub(crate) fn responsible_user(&self) -> Result<&User> {
        self.require_caller()?;
        let caller = self.caller.as_ref();
        Ok(&caller.ok_or_else(|| Error::forbidden("accounts"))?.user)
    }

    /// Refuses a stranger. It gives the user under whom the request's keys and uploads are counted,
    /// who for a link is its issuer and lends it no power.
    pub(crate) fn require_caller(&self) -> Result<UserId> {
        match (&self.caller, &self.link) {
            (Some(caller), _) => Ok(caller.user.id),
            (None, Some(link)) => Ok(link.issued_by),
            (None, None) => Err(Code::SignInRequired.into()),
        }
    }

    /// Refuses a stranger and a program.
    pub(crate) fn require_person(&self) -> Result<()> {
        if self.link.is_none() {
            self.require_signed_in_user()?;
        }
        Ok(())
    }

    /// Who the caller is to entries. A stranger and a program are nobody.
    pub(in crate::service) fn person(&self) -> Person {
        Person {
            entry: self.entry_link().map(|link| link.entry_id),
            ..self.signed_in_user().map(Person::from).unwrap_or_default()
        }
    }

    pub(in crate::service) const fn entry_link(&self) -> Option<&EntryLink> {
        self.link.as_ref()
    }

    pub(in crate::service) fn api_token(&self) -> Option<&ApiToken> {
        self.caller.as_ref()?.token.as_ref()
    }

    /// For making something that will be shown to anyone.
    pub(crate) fn as_a_stranger(&self) -> Self {
        self.service.anonymous(self.language)
    }

    /// For a token with the role `mirror`: its event, and a context with the powers of its maker, in whose
    /// name the hall's event is stored.
    pub(in crate::service) fn as_receiver_of_a_mirror(&self) -> Result<(EventId, Self)> {
        self.require_caller()?;
        let token = self
            .api_token()
            .filter(|token| token.role == StaffRole::Mirror);
        let event = token.ok_or_else(|| Error::forbidden("mirrors"))?.event_id;
        let caller = self.caller.clone().map(|caller| Caller {
            token: None,
            ..caller
        });
        Ok((
            event,
            Self {
                caller,
                ..self.clone()
            },
        ))
    }

    pub(in crate::service) fn signature(&self) -> Result<Signature> {
        // A player's name is looked up for each reading, so that erasing it leaves no trace.
        if let Some(link) = self.entry_link() {
            return Ok(Signature {
                user_id: None,
                entry_id: Some(link.entry_id),
                name: format!("entry {}", link.entry_id),
                at: now().and_utc(),
            });
        }
        let user = self.responsible_user()?;
        let name = match self.api_token() {
            Some(token) => format!("{} ({})", user.username, token.name),
            None => user.username.clone(),
        };
        Ok(Signature {
            user_id: Some(user.id),
            entry_id: None,
            name,
            at: now().and_utc(),
        })
    }

    pub(in crate::service) fn is_admin(&self) -> bool {
        self.is_the_service
            || self
                .signed_in_user()
                .is_some_and(|user| user.role == UserRole::Admin)
    }

    /// Refuses the caller unless they are an admin or `allowed`. `who` tells them who may.
    pub(in crate::service) fn permit(
        &self,
        allowed: bool,
        who: impl std::fmt::Display,
    ) -> Result<()> {
        if self.is_admin() {
            return Ok(());
        }
        self.require_caller()?;
        if allowed {
            return Ok(());
        }
        Err(Error::forbidden(who))
    }

    pub(in crate::service) fn require_admin(&self) -> Result<()> {
        self.permit(self.is_admin(), "admins")
    }

    pub(crate) const fn can_send_email(&self) -> bool {
        self.service.mailer.is_some()
    }

    pub(in crate::service) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }
}

/// The database.
impl Context<'_> {
    /// A few quick queries, without a transaction.
    pub(in crate::service) fn look_up<T>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T>,
    ) -> Result<T> {
        self.service.store.look_up(work)
    }

    /// Queries that all see one moment of the database.
    pub(in crate::service) fn read<T>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T>,
    ) -> Result<T> {
        self.service.store.read(work)
    }

    /// One transaction by anyone but a stranger.
    pub(in crate::service) fn write<T: Serialize>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T>,
    ) -> Result<T> {
        if !self.is_the_service {
            self.require_caller()?;
        }
        self.service
            .store
            .write(|conn| self.keeping_answer(conn, work))
    }

    /// The same, for work that locks that event and nothing else. `answer` runs after the lock is
    /// released, unless the answer must be kept with the work.
    pub(in crate::service) fn write_within_event<T, A: Serialize>(
        &self,
        event: EventId,
        work: impl FnOnce(&mut Conn) -> Result<T>,
        answer: impl FnOnce(T) -> A,
    ) -> Result<A> {
        self.require_caller()?;
        let store = &self.service.store;
        if self.idempotency_key.is_none() && self.loss_watch.is_none() {
            return store.write_within_event(event, work).map(answer);
        }
        store.write_within_event(event, |conn| {
            self.keeping_answer(conn, |conn| work(conn).map(answer))
        })
    }

    /// Stores the answer with the work, if a repeat of the request may ask for it.
    fn keeping_answer<T: Serialize>(
        &self,
        conn: &mut Conn,
        work: impl FnOnce(&mut Conn) -> Result<T>,
    ) -> Result<T> {
        if let Some(watch) = &self.loss_watch {
            watch.begin();
        }
        let answer = work(conn)?;
        if let Some(watch) = &self.loss_watch {
            watch.fail_if_to_be_undone()?;
        }
        if let Some(key) = &self.idempotency_key {
            key.keep(conn, self.require_caller()?, &answer)?;
        }
        Ok(answer)
    }
}

/// To the millisecond, which both databases keep exactly.
pub(in crate::service) fn now() -> NaiveDateTime {
    Utc::now().naive_utc().trunc_subsecs(3)
}
