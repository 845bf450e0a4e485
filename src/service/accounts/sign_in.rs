//! Signing in and out, and telling from a token who asks.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::users::{normal_username, set_password};
use super::{api_tokens, entry_links, passwords};
use crate::model::{Code, Result, User, UserId, digest, fault};
use crate::render::Language;
use crate::service::core::jwt::Kind;
use crate::service::core::{Caller, Context, Service, now, random_secret};
use crate::store;
use crate::store::sign_ins::SignIn;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Credentials {
    #[schema(example = "admin")]
    pub username: String,
    #[schema(example = "a long passphrase", format = Password)]
    pub password: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Refresh {
    #[schema(example = "eyJ0eXAiOiJKV1Qi…")]
    pub refresh_token: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PasswordChange {
    #[schema(example = "a long passphrase", format = Password)]
    pub current_password: String,
    #[schema(example = "a longer passphrase", format = Password, min_length = 8, max_length = 256)]
    pub new_password: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Tokens {
    /// Send it as `Authorization: Bearer …`.
    #[schema(example = "eyJ0eXAiOiJKV1Qi…")]
    pub access_token: String,
    /// Good for one refresh, within 30 days.
    #[schema(example = "eyJ0eXAiOiJKV1Qi…")]
    pub refresh_token: String,
    #[schema(example = "Bearer")]
    pub token_type: &'static str,
    /// Seconds until the access token expires.
    #[schema(example = 900)]
    pub expires_in: i64,
}

impl Service {
    /// A token is checked against the database each time, so that ending a sign-in acts at once.
    pub(crate) fn authenticate(
        &self,
        access_token: &str,
        language: Language,
    ) -> Result<Context<'_>> {
        if access_token.starts_with(api_tokens::PREFIX) {
            let caller = self
                .store
                .look_up(|conn| api_tokens::caller(conn, access_token))?;
            return Ok(Context {
                caller: Some(caller),
                ..self.anonymous(language)
            });
        }
        self.admit(Kind::Access, access_token, language)
    }

    /// To a page, a session that has ended is the same as none.
    pub(crate) fn browse(&self, session: Option<&str>, language: Language) -> Result<Context<'_>> {
        let Some(token) = session else {
            return Ok(self.anonymous(language));
        };
        match self.admit(Kind::Session, token, language) {
            Err(error) if error.code() == Code::InvalidToken => Ok(self.anonymous(language)),
            admitted => admitted,
        }
    }

    /// An entry's link serves as an access token and as a session.
    fn admit(&self, kind: Kind, token: &str, language: Language) -> Result<Context<'_>> {
        if token.starts_with(entry_links::PREFIX) {
            let link = self
                .store
                .look_up(|conn| entry_links::with_secret(conn, token))?;
            return Ok(Context {
                link: Some(link),
                ..self.anonymous(language)
            });
        }
        let sign_in_hash = digest(self.keys.verify(kind, token)?.sid);
        let user = self
            .store
            .look_up(|conn| store::sign_ins::user_of(conn, &sign_in_hash))?
            .ok_or(Code::InvalidToken)?;
        Ok(Context {
            caller: Some(Caller {
                user,
                sign_in_hash,
                token: None,
            }),
            ..self.anonymous(language)
        })
    }

    /// A fresh pair of tokens for the sign-in that `sid` names, and the row that makes them valid.
    fn issue(&self, user: UserId, sid: &str) -> Result<(SignIn, Tokens)> {
        let refresh_secret = random_secret();
        let sign_in = SignIn {
            secret_hash: digest(sid),
            user_id: user,
            refresh_hash: digest(&refresh_secret),
            expires_at: now() + Kind::Refresh.lifetime(),
        };
        let tokens = Tokens {
            access_token: self.keys.sign(Kind::Access, sid, &random_secret())?,
            refresh_token: self.keys.sign(Kind::Refresh, sid, &refresh_secret)?,
            token_type: "Bearer",
            expires_in: Kind::Access.lifetime().num_seconds(),
        };
        Ok((sign_in, tokens))
    }
}

pub(crate) fn log_in(cx: &Context<'_>, credentials: &Credentials) -> Result<Tokens> {
    begin(cx, credentials, &random_secret())
}

/// Signs a browser in, and returns its cookie's value.
pub(crate) fn open_session(cx: &Context<'_>, credentials: &Credentials) -> Result<String> {
    let sid = random_secret();
    begin(cx, credentials, &sid)?;
    cx.service.keys.sign(Kind::Session, &sid, &random_secret())
}

/// Checks the password, and stores a new sign-in under the secret `sid`.
fn begin(cx: &Context<'_>, credentials: &Credentials, sid: &str) -> Result<Tokens> {
    let username = normal_username(&credentials.username).ok();
    cx.pace_sign_in(username.as_deref().unwrap_or_default())?;

    let user = match username {
        Some(name) => cx.read(|conn| Ok(store::users::named(conn, &name)?))?,
        None => None,
    };
    // Someone who is invited has no password yet.
    let stored_hash = user
        .as_ref()
        .map(|user| user.password_hash.as_str())
        .filter(|hash| !hash.is_empty());
    if !passwords::verify(&credentials.password, stored_hash) {
        return Err(Code::InvalidCredentials.into());
    }
    let user = user.ok_or(Code::InvalidCredentials)?;

    let (sign_in, tokens) = cx.service.issue(user.id, sid)?;
    cx.service.store.write(|conn| -> Result<Tokens> {
        // The password may have been changed while it was being checked.
        let current = store::users::lock(conn, user.id)?.ok_or(Code::InvalidCredentials)?;
        if current.disabled || current.password_hash != user.password_hash {
            return Err(Code::InvalidCredentials.into());
        }
        store::sign_ins::delete_expired_of(conn, user.id, now())?;
        store::sign_ins::insert(conn, &sign_in)?;
        Ok(tokens)
    })
}

pub(crate) fn refresh(cx: &Context<'_>, request: &Refresh) -> Result<Tokens> {
    let claims = cx
        .service
        .keys
        .verify(Kind::Refresh, &request.refresh_token)?;
    let tokens = cx.service.store.write(|conn| -> Result<_> {
        let user =
            store::sign_ins::user_of(conn, &digest(&claims.sid))?.ok_or(Code::InvalidToken)?;
        let (renewed, tokens) = cx.service.issue(user.id, &claims.sid)?;
        if store::sign_ins::rotate(conn, &renewed, &digest(&claims.jti))? {
            return Ok(Some(tokens));
        }
        // A refresh token that comes twice has been copied, and nobody knows which holder is the thief.
        store::sign_ins::delete(conn, &renewed.secret_hash)?;
        Ok(None)
    })?;
    Ok(tokens.ok_or(Code::InvalidToken)?)
}

pub(crate) fn log_out(cx: &Context<'_>) -> Result<()> {
    cx.require_signed_in_user()?;
    let caller = cx.caller.as_ref().ok_or(Code::SignInRequired)?;
    cx.write(|conn| Ok(store::sign_ins::delete(conn, &caller.sign_in_hash)?))
}

pub(in crate::service) fn require_own_password<'a>(
    cx: &'a Context<'_>,
    typed: &str,
) -> Result<&'a User> {
    let user = cx.require_signed_in_user()?;
    if !passwords::verify(typed, Some(&user.password_hash)) {
        return Err(fault("current_password", "wrong_password"));
    }
    Ok(user)
}

/// Ends all of the caller's sign-ins, this one too.
pub(crate) fn change_password(cx: &Context<'_>, change: &PasswordChange) -> Result<()> {
    let user = require_own_password(cx, &change.current_password)?;
    let hash = passwords::hash("new_password", &change.new_password)?;
    cx.write(|conn| {
        // The password may have been changed while it was being checked.
        let current = store::users::lock(conn, user.id)?.ok_or(Code::InvalidToken)?;
        if current.password_hash != user.password_hash {
            return Err(Code::InvalidToken.into());
        }
        set_password(conn, current, hash)
    })
}
