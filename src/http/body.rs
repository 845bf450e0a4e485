//! Reads a request's body, within limits on its size and its slowness.

use std::time::{Duration, Instant};

use actix_web::dev::Payload;
use actix_web::web::{Bytes, BytesMut};
use futures_util::StreamExt;
use tokio::time::timeout;

use crate::model::{Code, Result};

/// Any body may take this long.
const GRACE: Duration = Duration::from_secs(10);
/// After the grace, a body must keep up with this speed.
const LEAST_BYTES_PER_SECOND: f64 = 4096.0;
const LONGEST_SILENCE: Duration = Duration::from_secs(30);

pub(crate) struct BodyReader {
    payload: Payload,
    started: Instant,
    received: BytesMut,
}

impl BodyReader {
    pub(crate) fn new(payload: &mut Payload) -> Self {
        Self {
            payload: payload.take(),
            started: Instant::now(),
            received: BytesMut::new(),
        }
    }

    /// The whole body. If it is too large, another call with a higher limit reads on.
    pub(crate) async fn read(&mut self, most_bytes: usize) -> Result<Bytes> {
        while self.received.len() <= most_bytes {
            match self.next_chunk().await? {
                Some(chunk) => self.received.extend_from_slice(&chunk),
                None => return Ok(self.received.split().freeze()),
            }
        }
        Err(Code::BodyTooLarge.with(|message| message.number("most", most_bytes / 1024)))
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
