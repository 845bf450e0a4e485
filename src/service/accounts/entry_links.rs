//! Secret links, each of which lets its holder act for one entry without an account.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::EventState;
use crate::model::{Code, EntryId, EntryLink, Error, EventId, LogKind, Result, digest};
use crate::service::core::{Context, Note, Power, now, random_secret};
use crate::service::views::EntryName;
use crate::store::{self, Conn};

pub(crate) const PREFIX: &str = "entry_";

#[derive(Serialize, ToSchema)]
#[schema(as = EntryLink)]
pub(crate) struct NewLink {
    #[serde(flatten)]
    pub entry: EntryName,
    /// It also works as `Authorization: Bearer …`. It is given only this once.
    #[schema(example = "entry_5f0c…")]
    pub token: String,
    /// Opens the entry's own page.
    #[schema(example = "https://renju.example.org/p/entry_5f0c…")]
    pub url: String,
}

/// For whom to make links.
#[derive(Clone, Copy)]
pub(crate) enum Holders {
    One(EntryId),
    /// Those who have not withdrawn, and have no link yet.
    Unlinked,
    /// All who have not withdrawn.
    All,
}

pub(super) fn with_secret(conn: &mut Conn, secret: &str) -> Result<EntryLink> {
    let link = store::entry_links::with_secret(conn, &digest(secret))?;
    Ok(link.ok_or(Code::InvalidToken)?)
}

/// The event in which a link is good.
pub(crate) fn event_of(cx: &Context<'_>, secret: &str) -> Result<EventId> {
    let link = cx.look_up(|conn| Ok(store::entry_links::with_secret(conn, &digest(secret))?))?;
    Ok(link.ok_or(Code::LinkEnded)?.event_id)
}

/// Each ends its entry's earlier link. They come by name, and their addresses start with `origin`.
pub(crate) fn issue(
    cx: &Context<'_>,
    event: EventId,
    holders: Holders,
    origin: &str,
) -> Result<Vec<NewLink>> {
    cx.change(event, Power::Direct, |conn, change| {
        let mut links = Vec::new();
        for entry in entries_among(conn, change.state(), holders)? {
            let token = replace(cx, conn, event, entry.entry_id)?;
            let url = format!("{origin}/p/{token}");
            links.push(NewLink { entry, token, url });
        }
        let ids: Vec<EntryId> = links.iter().map(|link| link.entry.entry_id).collect();
        Ok((
            Note::new(LogKind::LinksIssued).after(json!({"entry_ids": ids})),
            links,
        ))
    })
}

/// By name. It refuses if there are none.
pub(in crate::service) fn entries_among(
    conn: &mut Conn,
    state: &EventState,
    holders: Holders,
) -> Result<Vec<EntryName>> {
    let roster = &state.roster;
    let linked = issue_times(conn, state.event.id)?;
    let mut entries = EntryName::all_by_name(roster);
    entries.retain(|EntryName { entry_id, .. }| match holders {
        Holders::One(id) => *entry_id == id,
        Holders::Unlinked => !roster.has_withdrawn(*entry_id) && !linked.contains_key(entry_id),
        Holders::All => !roster.has_withdrawn(*entry_id),
    });
    match holders {
        _ if !entries.is_empty() => Ok(entries),
        Holders::One(id) => Err(Error::not_found("entry", id)),
        Holders::Unlinked | Holders::All => Err(Code::NobodyToLink.into()),
    }
}

/// Gives the token of the entry's new link.
pub(in crate::service) fn replace(
    cx: &Context<'_>,
    conn: &mut Conn,
    event_id: EventId,
    entry_id: EntryId,
) -> Result<String> {
    // That is 128 bits, and still makes a QR code that a phone reads at a glance.
    let token = format!("{PREFIX}{:.32}", digest(random_secret()));
    let link = EntryLink {
        entry_id,
        event_id,
        issued_by: cx.responsible_user()?.id,
        secret_hash: digest(&token),
        issued_at: now(),
    };
    store::entry_links::replace(conn, &link)?;
    Ok(token)
}

pub(crate) fn issue_one(
    cx: &Context<'_>,
    event: EventId,
    entry: EntryId,
    origin: &str,
) -> Result<NewLink> {
    let mut links = issue(cx, event, Holders::One(entry), origin)?;
    links.pop().ok_or_else(|| Error::not_found("entry", entry))
}

pub(crate) fn end(cx: &Context<'_>, event: EventId, entry: EntryId) -> Result<()> {
    cx.change(event, Power::Direct, |conn, change| {
        change.state().roster.entry(entry)?;
        if !store::entry_links::delete(conn, entry)? {
            return Err(Error::not_found("link", entry));
        }
        Ok((Note::new(LogKind::LinkEnded).entry(entry), ()))
    })
}

/// When each entry that has a link was given it.
pub(crate) fn list(cx: &Context<'_>, event: EventId) -> Result<HashMap<EntryId, DateTime<Utc>>> {
    cx.read(|conn| {
        cx.access(conn, event, Power::Direct)?;
        issue_times(conn, event)
    })
}

fn issue_times(conn: &mut Conn, event: EventId) -> Result<HashMap<EntryId, DateTime<Utc>>> {
    let links = store::entry_links::of_event(conn, event)?.into_iter();
    Ok(links
        .map(|link| (link.entry_id, link.issued_at.and_utc()))
        .collect())
}
