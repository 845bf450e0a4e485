//! Secrets and signatures, as Standard Webhooks lays them down.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::model::{Error, Result};

const SECRET_PREFIX: &str = "whsec_";

pub(super) fn new_secret() -> String {
    format!(
        "{SECRET_PREFIX}{}",
        BASE64_STANDARD.encode(rand::random::<[u8; 32]>())
    )
}

/// The value of the header `webhook-signature`.
pub(super) fn sign(secret: &str, message_id: &str, timestamp: i64, body: &[u8]) -> Result<String> {
    let key = BASE64_STANDARD
        .decode(secret.trim_start_matches(SECRET_PREFIX))
        .map_err(Error::internal)?;
    let mut mac = Hmac::<Sha256>::new_from_slice(&key).map_err(Error::internal)?;
    mac.update(format!("{message_id}.{timestamp}.").as_bytes());
    mac.update(body);
    Ok(format!(
        "v1,{}",
        BASE64_STANDARD.encode(mac.finalize().into_bytes())
    ))
}
