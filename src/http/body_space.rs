//! Bounds the memory that the bodies of all requests in progress take together.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use crate::model::{Code, Error, Result, UserId};

/// Ordinary bodies are counted in blocks of this size. The first is free, so that a crowd of large
/// ones cannot keep a result from being entered.
pub(super) const BLOCK: usize = 64 << 10;
const BYTES_FOR_ORDINARY_BODIES: usize = 64 << 20;
const BYTES_FOR_UPLOADS: usize = 256 << 20;
/// This keeps one user's slow uploads from holding all the space.
const UPLOADS_PER_USER: usize = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// It is given back when it is dropped.
pub(super) type Claim = OwnedSemaphorePermit;

pub(super) struct BodySpace {
    ordinary_blocks: Arc<Semaphore>,
    upload_bytes: Arc<Semaphore>,
    /// Of those who are uploading just now.
    turns: Mutex<HashMap<UserId, Weak<Semaphore>>>,
}

pub(super) struct UploadClaims {
    /// Needed until the body has arrived.
    pub turn: Claim,
    /// Needed for as long as the body is kept.
    pub space: Claim,
}

impl Default for BodySpace {
    fn default() -> Self {
        Self {
            ordinary_blocks: Arc::new(Semaphore::new(BYTES_FOR_ORDINARY_BODIES / BLOCK)),
            upload_bytes: Arc::new(Semaphore::new(BYTES_FOR_UPLOADS)),
            turns: Mutex::default(),
        }
    }
}

impl BodySpace {
    /// This does not wait, since bodies that are half read would wait for each other.
    pub(super) fn claim_block(&self) -> Result<Claim> {
        let claim = Arc::clone(&self.ordinary_blocks).try_acquire_owned();
        claim.map_err(|_| Code::TooManyUploads.into())
    }

    /// Waits until the whole upload fits. One that is larger than all the space has it to itself.
    pub(super) async fn claim_for_upload(
        &self,
        sender: UserId,
        bytes: usize,
    ) -> Result<UploadClaims> {
        let bytes = bytes.min(BYTES_FOR_UPLOADS) as u32;
        let claim = async {
            let turn = self.turns_of(sender).acquire_owned().await;
            let space = Arc::clone(&self.upload_bytes)
                .acquire_many_owned(bytes)
                .await;
            Ok(UploadClaims {
                turn: turn.map_err(Error::internal)?,
                space: space.map_err(Error::internal)?,
            })
        };
        let claimed = timeout(LONGEST_WAIT, claim).await;
        claimed.unwrap_or_else(|_| Err(Code::TooManyUploads.into()))
    }

    fn turns_of(&self, user: UserId) -> Arc<Semaphore> {
        let mut by_user = self.turns.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(turns) = by_user.get(&user).and_then(Weak::upgrade) {
            return turns;
        }
        let turns = Arc::new(Semaphore::new(UPLOADS_PER_USER));
        by_user.retain(|_, others| others.strong_count() > 0);
        by_user.insert(user, Arc::downgrade(&turns));
        turns
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn claim_at_once(space: &BodySpace, user: i64, megabytes: usize) -> Option<UploadClaims> {
        let claim = space.claim_for_upload(UserId(user), megabytes << 20);
        claim.now_or_never().map(Result::unwrap)
    }

    #[actix_web::test]
    async fn an_upload_waits_until_it_fits_beside_the_others() {
        let space = BodySpace::default();
        let first = claim_at_once(&space, 1, 200).unwrap();

        assert!(claim_at_once(&space, 2, 57).is_none());
        assert!(claim_at_once(&space, 2, 56).is_some());

        drop(first);
        assert!(claim_at_once(&space, 2, 1000).is_some());
    }

    #[actix_web::test]
    async fn a_users_third_upload_waits_and_holds_nobody_else_up() {
        let space = BodySpace::default();
        let _two = [1, 1].map(|user| claim_at_once(&space, user, 2).unwrap());

        assert!(claim_at_once(&space, 1, 2).is_none());
        assert!(claim_at_once(&space, 2, 2).is_some());
    }

    #[test]
    fn ordinary_bodies_are_refused_while_their_space_is_full() {
        let space = BodySpace::default();
        let mut claims: Vec<Claim> = std::iter::from_fn(|| space.claim_block().ok()).collect();

        assert_eq!(claims.len() * BLOCK, 64 << 20);
        assert_eq!(
            space.claim_block().unwrap_err().code(),
            Code::TooManyUploads
        );

        claims.pop();
        assert!(space.claim_block().is_ok());
    }
}
