//! A request that is sent again gets its first answer, and has no second effect.

use chrono::TimeDelta;
use serde::Serialize;

use super::{Context, now};
use crate::model::{Code, Result, UserId, digest, fault};
use crate::store::Conn;
use crate::store::kept_answers::{self, KeptAnswer};

const KEPT_FOR: TimeDelta = TimeDelta::hours(24);

pub(in crate::service) struct IdempotencyKey {
    key_hash: String,
    /// Salted with the key, which is not stored, because a body may hold a password.
    request_hash: String,
}

impl IdempotencyKey {
    /// Of two simultaneous requests with one key, the second fails here and is undone.
    pub(in crate::service) fn keep(
        &self,
        conn: &mut Conn,
        user: UserId,
        answer: &impl Serialize,
    ) -> Result<()> {
        let kept = KeptAnswer {
            user_id: user,
            idempotency_key: self.key_hash.clone(),
            request_hash: self.request_hash.clone(),
            answer: serde_json::to_string(answer)?,
            expires_at: now() + KEPT_FOR,
        };
        Ok(kept_answers::insert(conn, &kept, now())?)
    }
}

/// Gives the JSON that `work` returned the first time that this caller sent this key.
pub(crate) fn once(
    mut cx: Context<'_>,
    key: &[u8],
    (path, body): (&str, &[u8]),
    work: impl FnOnce(&Context<'_>) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    if !(1..=255).contains(&key.len()) {
        return Err(fault("Idempotency-Key", "bad_idempotency_key"));
    }
    // The API tokens of one user do not share their keys.
    let key = &[
        key,
        cx.api_token()
            .map_or(&[], |token| token.secret_hash.as_bytes()),
    ]
    .concat()[..];
    let (key_hash, request_hash) = (digest(key), digest([key, path.as_bytes(), body].join(&0)));
    cx.idempotency_key = Some(IdempotencyKey {
        key_hash: key_hash.clone(),
        request_hash: request_hash.clone(),
    });
    let user = cx.responsible_user()?.id;
    let recall = || -> Result<Option<Vec<u8>>> {
        match cx.look_up(|conn| Ok(kept_answers::find(conn, user, &key_hash, now())?))? {
            Some(kept) if kept.request_hash != request_hash => {
                Err(Code::IdempotencyKeyReused.into())
            }
            kept => Ok(kept.map(|kept| kept.answer.into_bytes())),
        }
    };
    match recall()? {
        Some(answer) => Ok(answer),
        // A failure may mean that the same request got there first.
        None => work(&cx).or_else(|error| recall()?.ok_or(error)),
    }
}
