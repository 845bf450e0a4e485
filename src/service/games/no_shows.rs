//! Withdraws those who stay away too often, and takes them back in when a forfeit of theirs is lifted.

use serde_json::json;

use crate::event::OpenGames;
use crate::model::log_details::{LoggedAbsence, read_details};
use crate::model::{Event, GameId, LogKind, Result};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::store::{self, Conn};

/// After that game has been forfeited.
pub(in crate::service) fn withdraw(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: &Event,
    game: GameId,
) -> Result<()> {
    let Some(no_shows) = event.settings.online.withdraw_after_no_shows else {
        return Ok(());
    };
    for entry in cx.state_of(conn, event)?.entries_absent_too_often(game)? {
        let mut change = cx.begin_change(conn, event.id, Power::Read)?;
        let results = change.edit().withdraw(entry, Some(OpenGames::Forfeit))?;
        let note = Note::new(LogKind::EntryWithdrawn)
            .entry(entry)
            .after(json!({"results": results, "no_shows": no_shows}));
        change.finish(conn, note)?;
    }
    Ok(())
}

/// After that game's result has been corrected. Whoever a person has withdrawn stays so.
pub(super) fn readmit(conn: &mut Conn, change: &mut EventChange<'_>, game: GameId) -> Result<()> {
    let withdrawals = store::log::of_kind(conn, change.state().event.id, LogKind::EntryWithdrawn)?;
    for entry in change.state().leavers_not_absent_too_often(game)? {
        let last = withdrawals
            .iter()
            .rfind(|logged| logged.entry_id == Some(entry));
        if last.is_some_and(|logged| {
            read_details::<LoggedAbsence>(&logged.new_value)
                .no_shows
                .is_some()
        }) {
            change.begin_next(conn)?;
            change.edit().come_back(entry)?;
            change.finish(conn, Note::new(LogKind::EntryReturned).entry(entry))?;
        }
    }
    Ok(())
}
