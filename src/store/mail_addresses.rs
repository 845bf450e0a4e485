//! What players have chosen about email, and the addresses at which users recover their accounts.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::record::Record as _;
use super::schema::{mail_choices, recovery_addresses};
use super::{Conn, Result};
use crate::model::{MailChoice, PlayerId, RecoveryAddress, UserId};

record! {
    MailChoice in mail_choices {
        player_id: PlayerId,
        page_key: String,
        language: String,
        is_stopped: bool,
    }
}

record! {
    RecoveryAddress in recovery_addresses {
        user_id: UserId,
        address: String,
        language: String,
        asked_at: Option<NaiveDateTime>,
    }
}

pub(crate) fn choice_of(conn: &mut Conn, player: PlayerId) -> Result<Option<MailChoice>> {
    let row = mail_choices::table.find(player);
    query!(conn, |c| row
        .select(MailChoice::as_select())
        .first(c)
        .optional())
}

pub(crate) fn choice_with_key(conn: &mut Conn, key: &str) -> Result<Option<MailChoice>> {
    let row = mail_choices::table.filter(mail_choices::page_key.eq(key));
    query!(conn, |c| row
        .select(MailChoice::as_select())
        .first(c)
        .optional())
}

/// Unless the player has one.
pub(crate) fn add_choice(conn: &mut Conn, choice: &MailChoice) -> Result<()> {
    let insert = diesel::insert_into(mail_choices::table)
        .values((
            mail_choices::player_id.eq(choice.player_id),
            mail_choices::page_key.eq(&choice.page_key),
            mail_choices::language.eq(&choice.language),
            mail_choices::is_stopped.eq(choice.is_stopped),
        ))
        .on_conflict_do_nothing();
    query!(conn, |c| insert.execute(c)).map(drop)
}

pub(crate) fn update_choice(conn: &mut Conn, choice: &MailChoice) -> Result<()> {
    let theirs = mail_choices::player_id.eq(choice.player_id);
    choice.overwrite(conn, theirs).map(drop)
}

pub(crate) fn recovery_of(conn: &mut Conn, user: UserId) -> Result<Option<RecoveryAddress>> {
    let row = recovery_addresses::table.find(user);
    query!(conn, |c| row
        .select(RecoveryAddress::as_select())
        .first(c)
        .optional())
}

pub(crate) fn set_recovery(conn: &mut Conn, recovery: &RecoveryAddress) -> Result<()> {
    delete_recovery(conn, recovery.user_id)?;
    recovery.insert_whole(conn)
}

pub(crate) fn delete_recovery(conn: &mut Conn, user: UserId) -> Result<()> {
    query!(conn, |c| diesel::delete(
        recovery_addresses::table.find(user)
    )
    .execute(c))
    .map(drop)
}
