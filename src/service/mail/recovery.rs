//! A forgotten password, and the address at which it is mended.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::require_mail_server;
use crate::model::{Faults, Mail, MailKind, RecoveryAddress, Result};
use crate::service::accounts::sign_in::require_own_password;
use crate::service::accounts::users::normal_username;
use crate::service::core::{Context, now};
use crate::service::outbound::Mailer;
use crate::store;

/// So that a stranger cannot fill someone's mailbox.
const PAUSE_BETWEEN_LETTERS: TimeDelta = TimeDelta::minutes(5);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewOwnEmail {
    /// `null` removes it.
    #[schema(example = "mari@example.org", max_length = 200)]
    pub email: Option<String>,
    #[schema(example = "a long passphrase", format = Password)]
    pub current_password: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct OwnEmail {
    #[schema(example = "mari@example.org")]
    pub email: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ForgottenPassword {
    #[schema(example = "scorer1")]
    pub username: String,
}

pub(crate) fn own_address(cx: &Context<'_>) -> Result<OwnEmail> {
    let user = cx.require_signed_in_user()?.id;
    let recovery = cx.look_up(|conn| Ok(store::mail_addresses::recovery_of(conn, user)?))?;
    Ok(OwnEmail {
        email: recovery.map(|recovery| recovery.address),
    })
}

/// It takes the password, or a browser that was left signed in would be enough to take the account.
pub(crate) fn set_own_address(cx: &Context<'_>, new: NewOwnEmail) -> Result<OwnEmail> {
    let user_id = require_own_password(cx, &new.current_password)?.id;
    let mut email = new.email;
    let mut faults = Faults::default();
    faults.optional_line("email", &mut email, 200);
    faults.require(
        email.as_deref().is_none_or(Mailer::is_address),
        "email",
        "bad_email",
    );
    faults.finish()?;

    cx.write(|conn| {
        match email.clone() {
            Some(address) => {
                let language = cx.language.tag().to_owned();
                let recovery = RecoveryAddress {
                    user_id,
                    address,
                    language,
                    asked_at: None,
                };
                store::mail_addresses::set_recovery(conn, &recovery)?;
            }
            None => store::mail_addresses::delete_recovery(conn, user_id)?,
        }
        Ok(OwnEmail { email })
    })
}

/// Its answer is the same whether or not there is such a user, or they have an address.
pub(crate) fn ask_for_link(cx: &Context<'_>, forgotten: &ForgottenPassword) -> Result<()> {
    require_mail_server(cx)?;
    let username = normal_username(&forgotten.username)?;
    cx.pace_sign_in(&username)?;
    cx.service.store.write(|conn| {
        let Some(user) = store::users::named(conn, &username)? else {
            return Ok(());
        };
        store::users::lock(conn, user.id)?;
        let is_rested = |recovery: &RecoveryAddress| {
            recovery
                .asked_at
                .is_none_or(|at| now() - at > PAUSE_BETWEEN_LETTERS)
        };
        if let Some(recovery) = store::mail_addresses::recovery_of(conn, user.id)?.filter(is_rested)
        {
            let language = cx.language.tag().to_owned();
            store::mail_addresses::set_recovery(
                conn,
                &RecoveryAddress {
                    language,
                    asked_at: Some(now()),
                    ..recovery
                },
            )?;
            store::mails::insert(
                conn,
                &Mail {
                    user_id: Some(user.id),
                    ..Mail::new(MailKind::Password, now())
                },
            )?;
        }
        Ok(())
    })
}
