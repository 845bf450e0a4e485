//! A request that is sent again gets its first answer, and has no second effect.

use chrono::TimeDelta;
use serde::Serialize;

use super::{Context, now};
use crate::model::{Code, Result, UserId, digest, fault};
use crate::store::kept_answers::KeptAnswer;
use crate::store::{self, Conn};

const KEPT_FOR: TimeDelta = TimeDelta::hours(24);

#[derive(Clone)]
pub(in crate::service) struct IdempotencyKey {
    key_hash: String,
    /// Salted with the key, which is not stored, because a body may hold a password.
    request_hash: String,
    /// A form's answer is not kept, since a repeat is only told that it was saved.
    keeps_answer: bool,
}

impl IdempotencyKey {
    /// Of two simultaneous requests with one key, the second fails here and is undone.
    pub(in crate::service) fn keep(
        &self,
        conn: &mut Conn,
        user: UserId,
        answer: &impl Serialize,
    ) -> Result<()> {
        let answer = serde_json::to_string(&self.keeps_answer.then_some(answer))?;
        self.keep_json(conn, user, answer)
    }

    fn keep_json(&self, conn: &mut Conn, user: UserId, answer: String) -> Result<()> {
        let kept = KeptAnswer {
            user_id: user,
            idempotency_key: self.key_hash.clone(),
            request_hash: self.request_hash.clone(),
            answer,
            expires_at: now() + KEPT_FOR,
        };
        Ok(store::kept_answers::insert(conn, &kept, now())?)
    }

    /// The answer that was kept under this key. Another request under the same key is refused.
    fn recall(&self, cx: &Context<'_>, user: UserId) -> Result<Option<Vec<u8>>> {
        let kept = cx.look_up(|conn| {
            Ok(store::kept_answers::find(
                conn,
                user,
                &self.key_hash,
                now(),
            )?)
        })?;
        let Some(kept) = kept else {
            return Ok(None);
        };
        if kept.request_hash != self.request_hash {
            return Err(Code::IdempotencyKeyReused.into());
        }
        Ok(Some(kept.answer.into_bytes()))
    }
}

/// Gives the JSON that `work` returned the first time that this caller sent this key.
pub(crate) fn once(
    mut cx: Context<'_>,
    key: &[u8],
    path: &str,
    body: &[u8],
    work: impl FnOnce(&Context<'_>) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    if !(1..=255).contains(&key.len()) {
        return Err(fault("Idempotency-Key", "bad_idempotency_key"));
    }
    let user = cx.require_caller()?;

    let own_key = [key, cx.salt_of_keys().as_bytes()].concat();
    let request = [own_key.as_slice(), path.as_bytes(), body].join(&0);
    let key = IdempotencyKey {
        key_hash: digest(&own_key),
        request_hash: digest(request),
        keeps_answer: true,
    };
    cx.idempotency_key = Some(key.clone());

    if let Some(answer) = key.recall(&cx, user)? {
        return Ok(answer);
    }
    match work(&cx) {
        Ok(answer) => Ok(answer),
        // A failure may mean that the same request got there first.
        Err(error) => key.recall(&cx, user)?.ok_or(error),
    }
}

/// The same for the forms of the pages.
impl Context<'_> {
    /// The API tokens and the links that one user has made do not share their keys.
    fn salt_of_keys(&self) -> &str {
        match (self.api_token(), self.entry_link()) {
            (Some(token), _) => &token.secret_hash,
            (None, Some(link)) => &link.secret_hash,
            (None, None) => "",
        }
    }

    /// Notes `key` in the transaction of this request's write.
    pub(crate) fn apply_once(&mut self, key: &str) {
        let hash = digest(format!("form {key}{}", self.salt_of_keys()));
        self.idempotency_key = Some(IdempotencyKey {
            key_hash: hash.clone(),
            request_hash: hash,
            keeps_answer: false,
        });
    }

    /// Whether a request of this caller with this key has written already.
    pub(crate) fn was_applied(&self) -> Result<bool> {
        let (Some(key), Ok(user)) = (&self.idempotency_key, self.require_caller()) else {
            return Ok(false);
        };
        Ok(key.recall(self, user)?.is_some())
    }
}
