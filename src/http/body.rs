//! Reads a request's body, within limits on its size and its slowness.

use std::sync::Arc;
use std::time::{Duration, Instant};

use actix_web::dev::Payload;
use actix_web::http::header::ContentLength;
use actix_web::web::{Bytes, BytesMut};
use actix_web::{HttpMessage, HttpRequest};
use futures_util::StreamExt;
use tokio::time::timeout;

use super::Shared;
use super::body_space::{BLOCK, Claim};
use crate::model::{Code, Error, Result, UserId};

/// Any body may take this long.
const GRACE: Duration = Duration::from_secs(10);
/// After the grace, a body must keep up with this speed.
const LEAST_BYTES_PER_SECOND: f64 = 4096.0;
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

/// A whole body. It counts against the space for bodies until this is dropped.
#[derive(Default)]
pub(crate) struct Received {
    pub bytes: Bytes,
    _claims: Vec<Claim>,
}

pub(crate) struct BodyReader {
    shared: Arc<Shared>,
    payload: Payload,
    /// A body that is sent in chunks has none.
    declared_length: Option<usize>,
    started: Instant,
    received: BytesMut,
    claims: Vec<Claim>,
    /// How much it may hold without a further claim.
    room: usize,
}

impl BodyReader {
    pub(crate) fn new(request: &HttpRequest, payload: &mut Payload) -> Result<Self> {
        Ok(Self {
            shared: Shared::of(request)?,
            payload: payload.take(),
            declared_length: request.get_header().map(|ContentLength(length)| length),
            started: Instant::now(),
            received: BytesMut::new(),
            claims: Vec::new(),
            room: BLOCK,
        })
    }

    pub(crate) async fn read(mut self, most_bytes: usize) -> Result<Received> {
        self.read_on(most_bytes).await
    }

    /// Anyone may send `most_from_anyone` bytes. Before more is read, `allowed_sender` must name
    /// the user, and there must be space for all of it.
    pub(crate) async fn read_upload(
        mut self,
        most_from_anyone: usize,
        most_bytes: usize,
        allowed_sender: impl Future<Output = Result<UserId>>,
    ) -> Result<Received> {
        if self.declared_length.unwrap_or(0) <= most_from_anyone {
            match self.read_on(most_from_anyone).await {
                Err(error) if error.code() == Code::BodyTooLarge => {}
                outcome => return outcome,
            }
        }

        let sender = allowed_sender.await?;
        let length = self.declared_length.unwrap_or(most_bytes);
        if length > most_bytes {
            return Err(too_large(most_bytes));
        }
        let claims = self
            .shared
            .body_space
            .claim_for_upload(sender, length)
            .await?;
        let _turn = claims.turn;
        self.claims = vec![claims.space];
        self.room = length;
        self.received.reserve(self.declared_length.unwrap_or(0));

        // The wait was not the sender's fault.
        self.started = Instant::now();
        self.read_on(most_bytes).await
    }

    async fn read_on(&mut self, most_bytes: usize) -> Result<Received> {
        while self.received.len() <= most_bytes {
            while self.room < self.received.len() {
                self.claims.push(self.shared.body_space.claim_block()?);
                self.room += BLOCK;
            }
            let Some(chunk) = self.next_chunk().await? else {
                return Ok(Received {
                    bytes: self.received.split().freeze(),
                    _claims: std::mem::take(&mut self.claims),
                });
            };
            self.received.extend_from_slice(&chunk);
        }
        Err(too_large(most_bytes))
    }

    async fn next_chunk(&mut self) -> Result<Option<Bytes>> {
        let earned = Duration::from_secs_f64(self.received.len() as f64 / LEAST_BYTES_PER_SECOND);
        let time_left = (GRACE + earned).saturating_sub(self.started.elapsed());
        let patience = time_left.min(LONGEST_SILENCE);

        let Ok(chunk) = timeout(patience, self.payload.next()).await else {
            return Err(Code::RequestTimeout.into());
        };
        chunk
            .transpose()
            .map_err(|cause| Code::Unreadable.with(|message| message.text("cause", cause)))
    }
}

pub(crate) fn too_large(most_bytes: usize) -> Error {
    Code::BodyTooLarge.with(|message| message.number("most", most_bytes / 1024))
}
