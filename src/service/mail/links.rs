//! Sends players their links.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::require_mail_server;
use crate::model::{Code, EntryId, EventId, LogKind, Mail, MailKind, Member, Message, Result};
use crate::service::accounts::entry_links::{self, Holders};
use crate::service::core::{Context, Note, Power};
use crate::service::outbound::Mailer;
use crate::service::views::EntryName;
use crate::store::{self, Conn};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LinkMailing {
    /// Its earlier link ends. By default, all who have no link yet are sent one.
    pub entry_id: Option<EntryId>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct MailedLinks {
    pub sent: Vec<EntryName>,
    /// Teams, and players who have no address in the register or have stopped their email. They got no link.
    #[schema(example = json!([]))]
    pub unreachable: Vec<EntryName>,
}

pub(crate) fn send(cx: &Context<'_>, event: EventId, mailing: &LinkMailing) -> Result<MailedLinks> {
    cx.change(event, Power::Direct, |conn, change| {
        require_mail_server(cx)?;
        let state = change.state();
        let holders = mailing.entry_id.map_or(Holders::Unlinked, Holders::One);
        let mut mailed = MailedLinks {
            sent: Vec::new(),
            unreachable: Vec::new(),
        };
        for entry in entry_links::entries_among(conn, state, holders)? {
            let player = state
                .roster
                .player(entry.entry_id)
                .filter(|_| state.settings().teams.is_none());
            match player {
                Some(player) if takes_email(conn, player)? => {
                    let mail = Mail {
                        member_id: Some(player.id),
                        secret: Some(entry_links::replace(cx, conn, event, entry.entry_id)?),
                        ..Mail::new(MailKind::Link, change.now)
                    };
                    store::mails::insert(conn, &mail)?;
                    mailed.sent.push(entry);
                }
                _ => mailed.unreachable.push(entry),
            }
        }
        if mailed.sent.is_empty() {
            let names = mailed.unreachable.iter().map(|entry| &entry.name);
            return Err(
                Code::NobodyToLink.saying(Message::new("links-unreachable").texts("names", names))
            );
        }
        let ids: Vec<EntryId> = mailed.sent.iter().map(|entry| entry.entry_id).collect();
        Ok((
            Note::new(LogKind::LinksIssued).after(json!({"entry_ids": ids})),
            mailed,
        ))
    })
}

/// The entries that can be sent their link. There are none without a mail server, or among teams.
pub(crate) fn reachable(cx: &Context<'_>, event: EventId) -> Result<HashSet<EntryId>> {
    let state = cx.snapshot(event, Power::Direct)?.state;
    let mut entries = HashSet::new();
    if !cx.can_send_email() || state.settings().teams.is_some() {
        return Ok(entries);
    }
    cx.read(|conn| {
        for player in state.roster.all_members() {
            if takes_email(conn, player)? {
                entries.insert(player.entry_id);
            }
        }
        Ok(entries)
    })
}

fn takes_email(conn: &mut Conn, member: &Member) -> Result<bool> {
    let address = store::players::find(conn, member.player_id)?.and_then(|player| player.email);
    let choice = store::mail_addresses::choice_of(conn, member.player_id)?;
    Ok(address.is_some_and(|address| Mailer::is_address(&address))
        && choice.is_none_or(|choice| !choice.is_stopped))
}
