//! One request to play in a series, which goes to the section that the player fits.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::sections::{is_section, readable_events};
use crate::model::{Code, Event, EventId, Member, Result, SeriesId, fault, fault_with};
use crate::service::core::{Context, Page, Paging, Power};
use crate::service::entries::registrations::{self, NewRegistration, RegistrationView};
use crate::service::players::PlayerDetails;
use crate::store::{self, Conn};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"player": {"family_name": "Tamm", "given_name": "Mari", "birth_year": 2014}}))]
pub(crate) struct NewSeriesRegistration {
    /// Left out by a user whose account is linked to their player.
    pub player: Option<PlayerDetails>,
    /// The section, for a player who fits several or none. Its staff decide about one who does not fit it.
    pub event_id: Option<EventId>,
}

/// It waits in one section, whose staff answer it like any other.
#[derive(Serialize, ToSchema)]
pub(crate) struct SeriesRegistration {
    pub event_id: EventId,
    /// The sections whose limits the player is known to meet.
    pub fits: Vec<EventId>,
    #[serde(flatten)]
    pub registration: RegistrationView,
}

fn sections(cx: &Context<'_>, conn: &mut Conn, series: SeriesId) -> Result<Vec<Event>> {
    let mut events = readable_events(cx, conn, series)?;
    events.retain(is_section);
    Ok(events)
}

fn fitted<'a>(sections: &'a [Event], person: &PlayerDetails) -> Vec<&'a Event> {
    let member = Member {
        birth_year: person.birth_year,
        gender: person.gender,
        ..Member::default()
    };
    let all = sections.iter();
    all.filter(|event| event.settings.eligibility.admits(&member))
        .collect()
}

fn ids(events: &[&Event]) -> Vec<EventId> {
    events.iter().map(|event| event.id).collect()
}

/// The sections that take registrations, and who the sender is.
fn open_to(
    cx: &Context<'_>,
    series: SeriesId,
    typed: Option<PlayerDetails>,
) -> Result<(Vec<Event>, PlayerDetails)> {
    cx.read(|conn| {
        let mut open = sections(cx, conn, series)?;
        open.retain(|event| event.settings.registration_open);
        if open.is_empty() {
            return Err(Code::RegistrationClosed.into());
        }
        let person = match typed {
            Some(details) => details.checked()?,
            None => PlayerDetails::of(&registrations::own_player(cx, conn)?),
        };
        Ok((open, person))
    })
}

/// Of the sections that take registrations, those that the sender fits.
pub(crate) fn fits(
    cx: &Context<'_>,
    series: SeriesId,
    typed: Option<PlayerDetails>,
) -> Result<Vec<EventId>> {
    let (open, person) = open_to(cx, series, typed)?;
    Ok(ids(&fitted(&open, &person)))
}

/// It needs no account.
pub(crate) fn create(
    cx: &Context<'_>,
    series: SeriesId,
    new: NewSeriesRegistration,
) -> Result<SeriesRegistration> {
    let (open, person) = open_to(cx, series, new.player.clone())?;
    let fits = fitted(&open, &person);
    let choose_among = |code, sections: &[&Event]| {
        let names = sections
            .iter()
            .map(|event| format!("{} ({})", event.name, event.id));
        fault_with("event_id", code, |message| message.texts("sections", names))
    };
    let event_id = match (new.event_id, &fits[..]) {
        (Some(chosen), _) if open.iter().any(|event| event.id == chosen) => chosen,
        (Some(_), _) => return Err(fault("event_id", "no_open_section")),
        (None, [only]) => only.id,
        (None, []) => return Err(choose_among("no_section", &open.iter().collect::<Vec<_>>())),
        (None, several) => return Err(choose_among("several_sections", several)),
    };
    Ok(SeriesRegistration {
        event_id,
        fits: ids(&fits),
        registration: registrations::create(cx, event_id, NewRegistration { player: new.player })?,
    })
}

/// Those that wait, section by section. The caller must direct every section.
pub(crate) fn waiting(cx: &Context<'_>, series: SeriesId) -> Result<Vec<SeriesRegistration>> {
    cx.require_caller()?;
    cx.read(|conn| {
        let sections = sections(cx, conn, series)?;
        let mut all = Vec::new();
        for section in &sections {
            let access = cx.access(conn, section.id, Power::Direct)?;
            let requests = store::registrations::of_event(conn, section.id)?;
            for mut registration in registrations::views(conn, requests)? {
                // A request from an account holds no private detail, and the year of birth is one.
                let account = registration
                    .player_id
                    .map(|id| store::players::find(conn, id))
                    .transpose()?;
                let known = account.flatten().as_ref().map(PlayerDetails::of);
                let fits = ids(&fitted(
                    &sections,
                    known.as_ref().unwrap_or(&registration.player),
                ));
                if !access.has(Power::Own) {
                    registration.player = registration.player.public();
                }
                all.push(SeriesRegistration {
                    event_id: section.id,
                    fits,
                    registration,
                });
            }
        }
        Ok(all)
    })
}

pub(crate) fn list(
    cx: &Context<'_>,
    series: SeriesId,
    paging: &Paging,
) -> Result<Page<SeriesRegistration>> {
    paging.fixed(waiting(cx, series)?)
}
