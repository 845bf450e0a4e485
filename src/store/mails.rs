//! Email that has not been sent yet.

use chrono::NaiveDateTime;
use diesel::prelude::*;

use super::schema::mails;
use super::{Conn, Result};
use crate::model::{GameId, Mail, MailId, MailKind, MemberId, UserId};

record! {
    Mail in mails by id: MailId {
        kind: MailKind,
        member_id: Option<MemberId>,
        user_id: Option<UserId>,
        game_id: Option<GameId>,
        secret: Option<String>,
        due_at: NaiveDateTime,
        attempts: i32,
    }
}

by_id!(mails, Mail, MailId: delete);

pub(crate) fn first_due(conn: &mut Conn, now: NaiveDateTime) -> Result<Option<Mail>> {
    let due = mails::table
        .filter(mails::due_at.le(now))
        .order((mails::due_at, mails::id));
    query!(conn, |c| due.select(Mail::as_select()).first(c).optional())
}

/// The mails of its kind that are due to the same player, itself among them. One letter answers for all.
pub(crate) fn due_with(conn: &mut Conn, mail: &Mail, now: NaiveDateTime) -> Result<Vec<Mail>> {
    let Some(member) = mail.member_id else {
        return Ok(vec![mail.clone()]);
    };
    let alike = mails::table
        .filter(mails::member_id.eq(member))
        .filter(mails::kind.eq(mail.kind))
        .filter(mails::due_at.le(now))
        .order(mails::id);
    query!(conn, |c| alike.select(Mail::as_select()).load(c))
}

/// Moves it to a later time, unless another instance has since it was `seen`. Says whether it did.
pub(crate) fn put_off(
    conn: &mut Conn,
    seen: &Mail,
    until: NaiveDateTime,
    attempts: i32,
) -> Result<bool> {
    let unchanged = mails::table
        .find(seen.id)
        .filter(mails::due_at.eq(seen.due_at));
    let later = (mails::due_at.eq(until), mails::attempts.eq(attempts));
    query!(conn, |c| diesel::update(unchanged).set(later).execute(c)).map(|rows| rows > 0)
}

pub(crate) fn delete_about(conn: &mut Conn, game: GameId, kind: MailKind) -> Result<()> {
    let about = mails::table
        .filter(mails::game_id.eq(game))
        .filter(mails::kind.eq(kind));
    query!(conn, |c| diesel::delete(about).execute(c)).map(drop)
}
