use chrono::{NaiveDateTime, SubsecRound, Utc};
use serde::Serialize;

use super::{Keys, RateLimits};
use crate::model::{ApiToken, Code, Error, EventId, Message, Result, Signature, User, UserRole};
use crate::render::Language;
use crate::store::{Conn, Location, Store, StoreError, events};

/// The open database and the signing key: all that outlives a request.
pub(crate) struct Service {
    pub(in crate::service) store: Store,
    pub(in crate::service) keys: Keys,
    pub(crate) rate_limits: Option<RateLimits>,
}

impl Service {
    pub(crate) fn open(location: Location) -> Result<Self, StoreError> {
        let store = Store::open(location)?;
        let keys = store.write(Keys::load)?;
        Ok(Self {
            store,
            keys,
            rate_limits: None,
        })
    }

    pub(crate) fn anonymous(&self, language: Language) -> Context<'_> {
        Context {
            service: self,
            language,
            address: None,
            caller: None,
            idempotency_key: None,
        }
    }

    /// What anyone may read of an event stays the same while this does. `None` unless it is public.
    pub(crate) fn public_edition(&self, event: EventId) -> Result<Option<(i64, i64)>> {
        let Some((revision, is_delayed)) = self
            .store
            .query_once(|conn| events::public_revision(conn, event))?
        else {
            return Ok(None);
        };
        // Delayed moves come out as time passes, and a restored database can reach an old revision anew.
        Ok(Some((
            revision,
            Utc::now().timestamp() / if is_delayed { 1 } else { 60 },
        )))
    }

    /// Whether the database answers.
    pub(crate) fn check_ready(&self) -> Result<()> {
        self.store
            .read(|conn| crate::store::users::named(conn, "admin"))
            .map(drop)
            .map_err(Into::into)
    }
}

/// One request: who asks, and in which language.
pub(crate) struct Context<'a> {
    pub(in crate::service) service: &'a Service,
    pub(crate) language: Language,
    /// Where the request comes from, for rate limits.
    pub(crate) address: Option<std::net::IpAddr>,
    pub(in crate::service) caller: Option<Caller>,
    pub(in crate::service) idempotency_key: Option<super::idempotency::IdempotencyKey>,
}

pub(in crate::service) struct Caller {
    pub user: User,
    pub sign_in_hash: String,
    /// With an API token the user has its role in its event, and no other power.
    pub token: Option<ApiToken>,
}

impl Context<'_> {
    /// The user whose own powers the request has.
    pub(in crate::service) fn reader(&self) -> Option<&User> {
        self.person().ok().filter(|_| self.token().is_none())
    }

    pub(crate) fn user(&self) -> Result<&User> {
        self.person()?;
        self.reader().ok_or_else(|| Error::forbidden("people"))
    }

    /// Who answers for the request, even if a program sent it with their API token.
    pub(crate) fn person(&self) -> Result<&User> {
        self.caller
            .as_ref()
            .map(|caller| &caller.user)
            .ok_or_else(|| Code::SignInRequired.into())
    }

    pub(in crate::service) fn token(&self) -> Option<&ApiToken> {
        self.caller.as_ref()?.token.as_ref()
    }

    pub(in crate::service) fn signature(&self) -> Result<Signature> {
        let user = self.person()?;
        let name = self.token().map_or_else(
            || user.username.clone(),
            |token| format!("{} ({})", user.username, token.name),
        );
        Ok(Signature {
            user_id: Some(user.id),
            name,
            at: now().and_utc(),
        })
    }

    pub(in crate::service) fn is_admin(&self) -> bool {
        self.reader()
            .is_some_and(|user| user.role == UserRole::Admin)
    }

    /// Refuses the caller unless they are an admin or `allowed`.
    pub(in crate::service) fn permit(
        &self,
        allowed: bool,
        who: impl std::fmt::Display,
    ) -> Result<()> {
        self.person()?;
        if allowed || self.is_admin() {
            Ok(())
        } else {
            Err(Error::forbidden(who))
        }
    }

    pub(in crate::service) fn require_admin(&self) -> Result<()> {
        self.permit(false, "admins")
    }

    pub(in crate::service) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    pub(in crate::service) fn read<T>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T>,
    ) -> Result<T> {
        self.service.store.read(work)
    }

    /// One transaction by a signed-in user. It also keeps the answer, if a repeat may ask for it.
    pub(in crate::service) fn write<T: Serialize>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T>,
    ) -> Result<T> {
        let user = self.person()?.id;
        self.service.store.write(|conn| {
            let answer = work(conn)?;
            if let Some(key) = &self.idempotency_key {
                key.keep(conn, user, &answer)?;
            }
            Ok(answer)
        })
    }
}

/// To the millisecond, which both databases keep exactly.
pub(in crate::service) fn now() -> NaiveDateTime {
    Utc::now().naive_utc().trunc_subsecs(3)
}
