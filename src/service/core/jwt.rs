//! The JWTs that name a sign-in.

use chrono::{TimeDelta, Utc};
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};

use crate::model::{Code, Error, Result};
use crate::store::{self, Conn, StoreError};

pub(in crate::service) struct Keys {
    encoding: EncodingKey,
    decoding: DecodingKey,
    validation: Validation,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::service) enum Kind {
    Access,
    Refresh,
    /// The cookie of a browser.
    Session,
}

impl Kind {
    pub(in crate::service) const fn lifetime(self) -> TimeDelta {
        match self {
            Self::Access => TimeDelta::minutes(15),
            Self::Refresh => TimeDelta::days(30),
            Self::Session => TimeDelta::days(7),
        }
    }
}

/// The database holds only hashes of `sid` and `jti`, so the signing key alone forges nothing.
#[derive(Serialize, Deserialize)]
pub(in crate::service) struct Claims {
    kind: Kind,
    exp: i64,
    /// The secret that names the sign-in.
    pub sid: String,
    /// The secret of this one token. A refresh token is good only while its own is the newest.
    pub jti: String,
}

impl Keys {
    /// Makes the signing key if this is the first start.
    pub(in crate::service) fn load(conn: &mut Conn) -> Result<Self, StoreError> {
        super::hs256::install();
        let key = store::secrets::get_or_insert(conn, "signing_key", &random_secret())?;
        let mut validation = Validation::new(Algorithm::HS256);
        validation.leeway = 0;
        let unusable = |cause| StoreError::Other(format!("the signing key is unusable: {cause}"));
        let encoding = EncodingKey::from_secret(key.as_bytes()).map_err(unusable)?;
        Ok(Self {
            encoding,
            decoding: DecodingKey::from_secret(key.as_bytes()).map_err(unusable)?,
            validation,
        })
    }

    pub(in crate::service) fn sign(&self, kind: Kind, sid: &str, jti: &str) -> Result<String> {
        let claims = Claims {
            kind,
            exp: (Utc::now() + kind.lifetime()).timestamp(),
            sid: sid.to_owned(),
            jti: jti.to_owned(),
        };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.encoding)
            .map_err(Error::internal)
    }

    pub(in crate::service) fn verify(&self, kind: Kind, token: &str) -> Result<Claims> {
        match jsonwebtoken::decode::<Claims>(token, &self.decoding, &self.validation) {
            Ok(decoded) if decoded.claims.kind == kind => Ok(decoded.claims),
            _ => Err(Code::InvalidToken.into()),
        }
    }
}

pub(in crate::service) fn random_secret() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}
