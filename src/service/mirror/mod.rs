//! A hall's event, followed by a read-only copy on the federation's server.
//!
//! `files/archive` has what is sent, and how the server takes it in.

mod feeding;
mod server;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use url::Url;
use utoipa::ToSchema;

use self::server::{Server, Setback};
use crate::model::{
    Error, Event, EventId, Faults, LogKind, MirrorTarget, Result, SendFailure, StaffRole, fault,
};
use crate::service::core::{Context, FailureView, Note, Power, now};
use crate::store::{self, Conn};

/// Where the addresses of this program's own pages and routes begin, for an organizer who pastes one of those.
const OWN_PATHS: [&str; 3] = ["/desk", "/events/", "/api/v1"];

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewMirror {
    /// The server's address. It must be public, or in a network that the operator has listed.
    #[schema(example = "https://renju.example.org", max_length = 2000)]
    pub url: String,
    /// An API token with the role `mirror`, made there for an empty event or for a copy of this one.
    #[schema(example = "tengen_0123456789abcdef", max_length = 200)]
    pub token: String,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Mirror)]
pub(crate) struct MirrorView {
    pub side: MirrorSide,
    /// When the other side last answered or called. A hall calls every 30 seconds, even with nothing new.
    pub heard_at: DateTime<Utc>,
    /// In the hall, the address of the copy's public page.
    #[schema(example = "https://renju.example.org/events/12")]
    pub url: Option<String>,
    /// In the hall, how many revisions the server has not confirmed yet.
    #[schema(example = 0)]
    pub changes_behind: Option<i64>,
    /// When the oldest of those was made.
    pub behind_since: Option<DateTime<Utc>>,
    /// In the hall, by how much the server's clock is ahead. Delayed moves come out early by as much there.
    #[schema(example = 0)]
    pub clock_lead_seconds: Option<i32>,
    /// In the hall, why the last attempt failed. The next comes by itself.
    pub failure: Option<FailureView>,
}

/// The `hall` runs the event, and the `copy` follows it.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MirrorSide {
    Hall,
    Copy,
}

impl MirrorView {
    /// A failure that trying again will not mend.
    pub(crate) fn refusal(&self) -> Option<&FailureView> {
        let needs_a_person = |failure: &&FailureView| {
            ["token_refused", "copy_diverges", "refused"].contains(&failure.code)
        };
        self.failure.as_ref().filter(needs_a_person)
    }

    /// `None` if the event is at neither end of a mirror.
    pub(in crate::service) fn load(
        cx: &Context<'_>,
        conn: &mut Conn,
        event: &Event,
    ) -> Result<Option<Self>> {
        if !event.is_mirror {
            let target = store::mirrors::find_target(conn, event.id)?;
            return target
                .map(|target| Self::of_hall(cx, conn, event, target))
                .transpose();
        }
        Ok(store::mirrors::find_copy(conn, event.id)?.map(|copy| Self {
            side: MirrorSide::Copy,
            heard_at: copy.heard_at.and_utc(),
            url: None,
            changes_behind: None,
            behind_since: None,
            clock_lead_seconds: None,
            failure: None,
        }))
    }

    fn of_hall(
        cx: &Context<'_>,
        conn: &mut Conn,
        event: &Event,
        target: MirrorTarget,
    ) -> Result<Self> {
        let oldest_unsent = store::log::time_of(conn, event.id, target.sent_revision + 1)?;
        Ok(Self {
            side: MirrorSide::Hall,
            heard_at: target.heard_at.and_utc(),
            url: Some(format!("{}/events/{}", target.url, target.remote_event_id)),
            changes_behind: Some(event.revision - target.sent_revision),
            behind_since: oldest_unsent.map(|time| time.and_utc()),
            clock_lead_seconds: Some(target.clock_lead_seconds),
            failure: target.failure.map(|failure| failure.view(cx.language)),
        })
    }
}

pub(crate) fn find(cx: &Context<'_>, event: EventId) -> Result<Option<MirrorView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Inspect)?;
        MirrorView::load(cx, conn, &access.event)
    })
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<MirrorView> {
    find(cx, event)?.ok_or_else(|| Error::not_found("mirror", event))
}

/// Pairs the event with a server, in place of any other. It asks the server first, so that a slip shows at once.
pub(crate) fn connect(cx: &Context<'_>, event: EventId, new: NewMirror) -> Result<MirrorView> {
    let own = cx.look_up(|conn| cx.access(conn, event, Power::Own))?.event;
    own.require_run_here()?;
    let NewMirror { url, mut token } = new;
    let mut faults = Faults::default();
    faults.line("token", &mut token, 200);
    faults.require(
        token.bytes().all(|sign| sign.is_ascii_graphic()),
        "token",
        "token_refused",
    );
    faults.finish()?;
    let url = cx.service.outbound.checked_url(url)?;
    let root = root_of(&url);

    let server = Server {
        outbound: &cx.service.outbound,
        url: &root,
        token: &token,
    };
    let remote_event_id = server.holdings_for(&own.uid).map_err(as_fault)?.event_id;

    cx.change_beside_state(event, Power::Own, |conn, access| {
        access.event.require_run_here()?;
        let earlier = store::mirrors::find_target(conn, event)?;
        let same_copy = earlier
            .filter(|earlier| earlier.url == root && earlier.remote_event_id == remote_event_id);
        let target = MirrorTarget {
            event_id: event,
            url: root,
            token,
            may_replace: false,
            remote_event_id,
            sent_revision: same_copy.map_or(0, |earlier| earlier.sent_revision),
            heard_at: now(),
            clock_lead_seconds: 0,
            failure: None,
        };
        store::mirrors::set_target(conn, &target)?;
        let note = Note::new(LogKind::MirrorConnected).after(json!({"host": url.host_str()}));
        Ok((note, MirrorView::of_hall(cx, conn, &access.event, target)?))
    })
}

/// All the staff see this address, so it keeps no password.
fn root_of(url: &Url) -> String {
    let path = url.path();
    let own_part = OWN_PATHS.iter().filter_map(|own| path.find(own)).min();
    let prefix = &path[..own_part.unwrap_or(path.len())];
    format!(
        "{}{}",
        url.origin().ascii_serialization(),
        prefix.trim_end_matches('/')
    )
}

fn as_fault(setback: Setback) -> Error {
    let failure = match setback {
        Setback::Failed(SendFailure::TokenRefused) => return fault("token", "token_refused"),
        Setback::Failed(failure) => failure,
        Setback::OutOfStep => SendFailure::NotTengen,
    };
    let is_about_token = matches!(failure, SendFailure::Refused { .. });
    let field = if is_about_token { "token" } else { "url" };
    let mut faults = Faults::default();
    faults.add(field.to_owned(), failure.code(), failure.message());
    faults.into_error()
}

/// Lets the hall's event take the place of a copy that has changes of its own. The server keeps those in a private event.
pub(crate) fn replace_copy(cx: &Context<'_>, event: EventId) -> Result<MirrorView> {
    cx.write(|conn| {
        let access = cx.access(conn, event, Power::Own)?;
        let old = store::mirrors::find_target(conn, event)?
            .ok_or_else(|| Error::not_found("mirror", event))?;
        // Agreeing to one divergence must not cover a later one.
        let new = match old.failure {
            Some(SendFailure::CopyDiverges) => MirrorTarget {
                may_replace: true,
                failure: None,
                ..old.clone()
            },
            _ => old.clone(),
        };
        store::mirrors::update_target(conn, &old, &new)?;
        MirrorView::of_hall(cx, conn, &access.event, new)
    })
}

/// In the hall, stops sending. On the server, makes the copy an event like any other, and revokes the hall's tokens.
pub(crate) fn end(cx: &Context<'_>, id: EventId) -> Result<()> {
    cx.change_beside_state(id, Power::Own, |conn, access| {
        if !access.event.is_mirror {
            store::mirrors::find_target(conn, id)?.ok_or_else(|| Error::not_found("mirror", id))?;
            store::mirrors::delete_target(conn, id)?;
            return Ok((Note::new(LogKind::MirrorDisconnected), ()));
        }

        access.event.is_mirror = false;
        store::events::update(conn, &access.event)?;
        store::mirrors::delete_copy(conn, id)?;
        for game in store::games::of_event(conn, id)? {
            let mut paused = game.clone();
            if let Some(clock) = &mut paused.clock {
                clock.pause_for_a_journey();
            }
            store::games::save(conn, &game, &paused)?;
        }
        for token in store::api_tokens::of_event(conn, id)? {
            if token.role == StaffRole::Mirror {
                store::api_tokens::delete(conn, token.id)?;
            }
        }
        Ok((Note::new(LogKind::MirrorEnded), ()))
    })
}
