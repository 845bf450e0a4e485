//! Reads a request's body, within limits on its size and its slowness.

use std::time::{Duration, Instant};

use actix_web::rt::time::timeout;
use actix_web::web::{Bytes, BytesMut, Payload};
use futures_util::StreamExt;

use crate::service::{Code, Result};

const GRACE: Duration = Duration::from_secs(10);
/// After the grace, a body must keep up with this many bytes a second.
const SLOWEST: f64 = 4096.0;

pub(crate) async fn read_body(mut payload: Payload, largest: usize) -> Result<Bytes> {
    let (started, mut body) = (Instant::now(), BytesMut::new());
    loop {
        let earned = GRACE + Duration::from_secs_f64(body.len() as f64 / SLOWEST);
        let patience = earned.saturating_sub(started.elapsed()).min(3 * GRACE);
        let Some(chunk) = timeout(patience, payload.next())
            .await
            .map_err(|_| Code::RequestTimeout)?
        else {
            return Ok(body.freeze());
        };
        let chunk =
            chunk.map_err(|cause| Code::Unreadable.with(|message| message.text("cause", cause)))?;
        if body.len() + chunk.len() > largest {
            return Err(Code::BodyTooLarge.with(|message| message.number("most", largest / 1024)));
        }
        body.extend_from_slice(&chunk);
    }
}
