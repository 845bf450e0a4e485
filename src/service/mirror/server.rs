//! A mirror's server, as the hall talks to it.

use std::time::Duration;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use ureq::http::{Method, Request, header};

use crate::model::{Code, SendFailure};
use crate::service::files::archive::LARGEST_FILE;
use crate::service::files::archive::mirroring::{MirrorHoldings, MirrorReceipt};
use crate::service::outbound::{Outbound, failure_of};

/// A link that has fallen silent is noticed after this long.
const LEAST_PATIENCE: Duration = Duration::from_secs(15);
/// A parcel is given the time that it takes on a link as slow as this.
const SLOWEST_BYTES_A_SECOND: u64 = 4000;
const LONGEST_DETAIL: usize = 1000;

pub(super) struct Server<'a> {
    pub outbound: &'a Outbound,
    pub url: &'a str,
    pub token: &'a str,
}

pub(super) enum Setback {
    /// The server is not where the hall thought, as when an answer was lost. The hall asks again what it holds.
    OutOfStep,
    Failed(SendFailure),
}

impl From<SendFailure> for Setback {
    fn from(failure: SendFailure) -> Self {
        Self::Failed(failure)
    }
}

/// As much of a `Problem` as the hall acts on.
#[derive(Deserialize)]
struct Refusal {
    code: String,
    detail: String,
}

impl Server<'_> {
    pub(super) fn holdings(&self) -> Result<MirrorHoldings, Setback> {
        // The fingerprints of a large event take a while.
        self.ask(Method::GET, "", None, 2 * LEAST_PATIENCE)
    }

    /// The same, unless the token's event cannot be the copy of the one with that `uid`.
    pub(super) fn holdings_for(&self, uid: &str) -> Result<MirrorHoldings, Setback> {
        let uid: String = form_urlencoded::byte_serialize(uid.as_bytes()).collect();
        self.ask(
            Method::GET,
            &format!("?event_uid={uid}"),
            None,
            2 * LEAST_PATIENCE,
        )
    }

    pub(super) fn send(&self, parcel: &[u8]) -> Result<MirrorReceipt, Setback> {
        let for_its_size = Duration::from_secs(parcel.len() as u64 / SLOWEST_BYTES_A_SECOND);
        self.ask(
            Method::POST,
            "",
            Some(parcel),
            LEAST_PATIENCE + for_its_size,
        )
    }

    fn ask<T: DeserializeOwned>(
        &self,
        method: Method,
        query: &str,
        body: Option<&[u8]>,
        patience: Duration,
    ) -> Result<T, Setback> {
        let request = Request::builder()
            .method(method)
            .uri(format!("{}/api/v1/mirror{query}", self.url))
            .header(header::AUTHORIZATION, format!("Bearer {}", self.token))
            .header(header::CONTENT_TYPE, "application/octet-stream");
        let mut answer = self.outbound.send(request, body, patience)?;
        let status = answer.status();
        let reading = answer.body_mut().with_config().limit(LARGEST_FILE as u64);
        let json = reading.read_to_vec().map_err(failure_of)?;

        if status.is_success() {
            return Ok(serde_json::from_slice(&json).map_err(|_| SendFailure::NotTengen)?);
        }
        let Ok(Refusal { code, detail }) = serde_json::from_slice(&json) else {
            let status = status.as_u16();
            let is_unknown_address = [404, 405].contains(&status);
            return Err(Setback::Failed(if is_unknown_address {
                SendFailure::NotTengen
            } else {
                SendFailure::Status { status }
            }));
        };
        let detail = format!("{detail:.LONGEST_DETAIL$}");
        Err(match code.parse() {
            Ok(Code::MirrorOutOfStep | Code::SimultaneousChange) => Setback::OutOfStep,
            Ok(Code::InvalidToken | Code::SignInRequired | Code::Forbidden) => {
                SendFailure::TokenRefused.into()
            }
            Ok(Code::NotFound) => SendFailure::NotTengen.into(),
            Ok(Code::ArchiveDiverges) => SendFailure::CopyDiverges.into(),
            _ if status.is_server_error() => SendFailure::Status {
                status: status.as_u16(),
            }
            .into(),
            _ => SendFailure::Refused { detail }.into(),
        })
    }
}
