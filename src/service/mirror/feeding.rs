//! The hall's end of a mirror. It only reads the event, on a thread of its own, so nothing in the hall waits for it.
//!
//! What it remembers of the server only saves asking. The server refuses a parcel that does not follow on its last.

use std::time::{Duration, Instant};

use super::server::{Server, Setback};
use crate::model::{Error, Event, EventId, MirrorTarget, Result, SendFailure};
use crate::render::Language;
use crate::service::core::{Service, now};
use crate::service::files::archive::parcel::{Fingerprints, HallRevision, Parcel};
use crate::store::{self, Conn};

const GLANCE: Duration = Duration::from_millis(300);
/// How often a server that has all is told so, for its desk to show that the hall is there.
const HEARTBEAT: Duration = Duration::from_secs(30);
const PAUSE_WITHOUT_CONNECTION: Duration = Duration::from_secs(2);
/// A refusal lasts until someone does something about it.
const PAUSE_AFTER_REFUSAL: Duration = Duration::from_secs(30);

/// What the server is known to hold.
struct Held {
    reached: Option<HallRevision>,
    fingerprints: Fingerprints,
}

/// Feeds one server.
struct Feeder<'a> {
    service: &'a Service,
    held: Option<Held>,
    last_try: Option<Instant>,
}

impl Service {
    pub(crate) fn mirrored_events(&self) -> Result<Vec<EventId>> {
        Ok(self.store.look_up(store::mirrors::events_with_a_target)?)
    }

    /// Keeps the event's mirror up to date, until the event has none, or another.
    pub(crate) fn feed_mirror(&self, id: EventId) -> Result<()> {
        let mut feeder = Feeder {
            service: self,
            held: None,
            last_try: None,
        };
        let mut first_seen: Option<MirrorTarget> = None;
        while let Some((event, target)) = self.store.look_up(|conn| event_and_target(conn, id))? {
            let pairing = first_seen.get_or_insert_with(|| target.clone());
            if (&pairing.url, &pairing.token) != (&target.url, &target.token) {
                break;
            }
            if feeder.is_due(&event, &target) {
                feeder.try_once(&target)?;
            }
            std::thread::sleep(GLANCE);
        }
        Ok(())
    }
}

fn event_and_target(conn: &mut Conn, id: EventId) -> Result<Option<(Event, MirrorTarget)>> {
    let event = store::events::find(conn, id)?;
    Ok(event.zip(store::mirrors::find_target(conn, id)?))
}

impl Feeder<'_> {
    fn is_due(&self, event: &Event, target: &MirrorTarget) -> bool {
        let pause = match &target.failure {
            Some(
                SendFailure::TokenRefused | SendFailure::CopyDiverges | SendFailure::Refused { .. },
            ) => PAUSE_AFTER_REFUSAL,
            Some(_) => PAUSE_WITHOUT_CONNECTION,
            None if self.held.is_some() && target.sent_revision == event.revision => HEARTBEAT,
            None => Duration::ZERO,
        };
        self.last_try.is_none_or(|last| last.elapsed() >= pause)
    }

    fn try_once(&mut self, target: &MirrorTarget) -> Result<()> {
        let afterwards = match self.send_news(target)? {
            Ok(confirmed) => confirmed,
            Err(Setback::OutOfStep) => {
                self.held = None;
                MirrorTarget {
                    failure: None,
                    ..target.clone()
                }
            }
            Err(Setback::Failed(failure)) => MirrorTarget {
                failure: Some(failure),
                ..target.clone()
            },
        };
        self.last_try = Some(Instant::now());
        if afterwards != *target {
            self.service
                .store
                .write(|conn| store::mirrors::update_target(conn, target, &afterwards))?;
        }
        Ok(())
    }

    /// Gives the target as it is once the server has confirmed the parcel. The outer error is this database's.
    fn send_news(&mut self, target: &MirrorTarget) -> Result<Result<MirrorTarget, Setback>> {
        let server = Server {
            outbound: &self.service.outbound,
            url: &target.url,
            token: &target.token,
        };
        let held = match self.held.take() {
            Some(held) => held,
            None => match server.holdings() {
                Ok(holdings) => Held {
                    reached: holdings.reached,
                    fingerprints: holdings.fingerprints,
                },
                Err(setback) => return Ok(Err(setback)),
            },
        };
        let held = self.held.insert(held);
        let (parcel, held_afterwards) = self
            .service
            .store
            .read(|conn| next_parcel(self.service, conn, target, held))?;

        let receipt = match server.send(&parcel.pack()?) {
            Ok(receipt) => receipt,
            Err(setback) => return Ok(Err(setback)),
        };
        let heard_at = now();
        let clock_lead = receipt.received_at.naive_utc() - heard_at;
        let sent_revision = held_afterwards
            .reached
            .map_or(0, |reached| reached.revision);
        self.held = Some(held_afterwards);
        Ok(Ok(MirrorTarget {
            may_replace: false,
            sent_revision,
            heard_at,
            clock_lead_seconds: clock_lead.num_seconds().try_into().unwrap_or(i32::MAX),
            failure: None,
            ..target.clone()
        }))
    }
}

/// With what the server will hold once it has that.
fn next_parcel(
    service: &Service,
    conn: &mut Conn,
    target: &MirrorTarget,
    held: &Held,
) -> Result<(Parcel, Held)> {
    let id = target.event_id;
    let event = store::events::find(conn, id)?.ok_or_else(|| Error::not_found("event", id))?;
    let present = revision_in_log(conn, id, event.revision)?;
    // After a restore here, the server may have followed a history that is no longer this one.
    let base = match held.reached {
        Some(reached) => revision_in_log(conn, id, reached.revision)?.filter(|own| *own == reached),
        None => None,
    };

    let (parcel, fingerprints) = match base {
        Some(base) if Some(base) == present => (Parcel::empty(base), held.fingerprints.clone()),
        _ => {
            let state = service
                .anonymous(Language::default())
                .state_of(conn, &event)?;
            let has = base.map(|base| (base, &held.fingerprints));
            Parcel::of_news(conn, &state, has, target.may_replace)?
        }
    };
    Ok((
        parcel,
        Held {
            reached: present,
            fingerprints,
        },
    ))
}

fn revision_in_log(conn: &mut Conn, event: EventId, revision: i64) -> Result<Option<HallRevision>> {
    let changed_at = store::log::time_of(conn, event, revision)?;
    Ok(changed_at.map(|changed_at| HallRevision {
        revision,
        changed_at,
    }))
}
