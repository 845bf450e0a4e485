//! Tells an organizer how two copies of an event have gone apart.

use super::export::Usernames;
use super::news::{Change, Comparison};
use crate::model::{
    Code, Divergence, Error, EventRows, GameId, LogKind, Message, OwnChange, OwnChanges, Result,
};
use crate::service::log::signed;
use crate::store::Conn;

const MOST_LISTED: usize = 20;
const MOST_IN_A_SENTENCE: usize = 5;

pub(super) fn refusal(
    conn: &mut Conn,
    comparison: &Comparison<'_>,
    stored_rows: &EventRows,
    archive_rows: &EventRows,
) -> Result<Error> {
    let mut usernames = Usernames::default();
    let stored = own_changes(&comparison.stored_play, stored_rows, |change| {
        let name = match change.user_id {
            Some(id) => usernames.find(conn, id)?,
            None => None,
        };
        Ok(signed(name, change.label.clone()))
    })?;
    let archive = own_changes(&comparison.archive_play, archive_rows, |change| {
        Ok(change.label.clone())
    })?;

    let error = Code::ArchiveDiverges.with(|message| {
        message
            .parts("stored", told(&stored))
            .parts("archive", told(&archive))
    });
    Ok(error.showing(Divergence { stored, archive }))
}

fn own_changes(
    play: &[&Change],
    rows: &EventRows,
    mut author: impl FnMut(&Change) -> Result<Option<String>>,
) -> Result<OwnChanges> {
    let mut changes = Vec::new();
    for change in play.iter().take(MOST_LISTED) {
        changes.push(OwnChange {
            revision: change.revision,
            at: change.mark.logged_at.and_utc(),
            user: author(change)?,
            kind: change.mark.kind.clone(),
            round: change.mark.round,
            table: change.game_id.and_then(|game| table_of(rows, game)),
            result: change.result,
        });
    }
    Ok(OwnChanges {
        count: play.len(),
        changes,
    })
}

fn table_of(rows: &EventRows, game: GameId) -> Option<i32> {
    let game = rows.games.iter().find(|other| other.id == game)?;
    let pairing = rows
        .pairings
        .iter()
        .find(|pairing| pairing.id == game.pairing_id)?;
    Some(pairing.table_number)
}

fn told(side: &OwnChanges) -> Vec<Message> {
    if side.count == 0 {
        return vec![Message::new("no-own-change")];
    }
    let mut parts: Vec<Message> = side
        .changes
        .iter()
        .take(MOST_IN_A_SENTENCE)
        .map(tell)
        .collect();
    if side.count > parts.len() {
        parts.push(Message::new("list-more").number("count", side.count - parts.len()));
    }
    parts
}

fn tell(change: &OwnChange) -> Message {
    let mut details = Vec::new();
    if let Some(round) = change.round {
        details.push(Message::new("own-change-round").number("round", round));
    }
    if let Some(table) = change.table {
        details.push(Message::new("own-change-table").number("table", table));
    }
    if let Some(result) = change.result {
        details.push(Message::new("own-change-result").text("result", result.signs()));
    }
    let user = change.user.as_deref().unwrap_or("–");
    details.push(
        Message::new("own-change-author")
            .text("user", format_args!("{user:.80}"))
            .text("time", change.at.format("%Y-%m-%d %H:%M UTC")),
    );

    let message = Message::new("own-change").parts("details", details);
    match change.kind.parse::<LogKind>() {
        Ok(kind) => message.part("what", kind.message()),
        Err(_) => message.text("what", format_args!("{:.40}", change.kind)),
    }
}
