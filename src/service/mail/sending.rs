//! Sends the email that is due.
//!
//! A mail is deleted only after the server has taken it, so a crash in between sends it twice, and never loses it.

use chrono::TimeDelta;

use super::letters;
use crate::model::{Mail, Result};
use crate::service::core::{Service, now};
use crate::service::outbound::{MailFailure, Mailer};
use crate::store::{self, Conn};

/// It outlasts one attempt. After a crash, any instance takes the mail up when it ends.
const LEASE: TimeDelta = TimeDelta::seconds(30);

impl Service {
    pub(crate) fn send_due_mail(&self) -> Result<()> {
        let Some(mailer) = &self.mailer else {
            return Ok(());
        };
        while let Some(first) = self
            .store
            .look_up(|conn| store::mails::first_due(conn, now()))?
        {
            let mails = self.store.write(|conn| lease_with(conn, &first))?;
            if !mails.is_empty() {
                self.send_as_one(mailer, &mails)?;
            }
        }
        Ok(())
    }

    fn send_as_one(&self, mailer: &Mailer, mails: &[Mail]) -> Result<()> {
        let letter = letters::write(self, &mailer.origin, mails)?;
        let failure = letter.and_then(|letter| mailer.send(letter).err());
        if let Some(MailFailure { cause, .. }) = &failure {
            tracing::warn!(kind = %mails[0].kind, attempt = mails[0].attempts + 1, cause, "an email was not sent");
        }

        let is_worth_repeating = failure.is_some_and(|failure| !failure.is_final);
        self.store.write(|conn| {
            for mail in mails {
                match mail.pause_after_failure().filter(|_| is_worth_repeating) {
                    Some(pause) => drop(store::mails::put_off(
                        conn,
                        mail,
                        now() + pause,
                        mail.attempts + 1,
                    )?),
                    None => store::mails::delete(conn, mail.id)?,
                }
            }
            Ok(())
        })
    }
}

/// Those that one letter answers for, but for any that another instance has taken.
fn lease_with(conn: &mut Conn, first: &Mail) -> Result<Vec<Mail>> {
    let until = now() + LEASE;
    let mut leased = Vec::new();
    for mail in store::mails::due_with(conn, first, now())? {
        if store::mails::put_off(conn, &mail, until, mail.attempts)? {
            leased.push(Mail {
                due_at: until,
                ..mail
            });
        }
    }
    Ok(leased)
}
