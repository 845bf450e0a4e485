//! Fills an event from the top places of another.

use std::sync::Arc;

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{Contender, EventState, NewEntry, Prospect, Qualification, Seeding, Successor};
use crate::model::{Code, EntryId, EventId, LogKind, Message, Result};
use crate::service::core::{Context, EventChange, Note, Power};
use crate::service::entries;
use crate::service::views::{EntryView, EventView};
use crate::store::Conn;

#[derive(Serialize, ToSchema)]
pub(crate) struct Qualifiers {
    pub revision: i64,
    /// Best first.
    pub entries: Vec<EntryView>,
}

/// The standings of an earlier stage, as they bear on this event.
pub(crate) struct Source {
    pub event: EventView,
    /// Best first.
    pub contenders: Vec<NamedContender>,
    pub successor: Successor,
    /// Whether its standings have changed since players qualified from them.
    pub is_outdated: bool,
    pub seeding: Seeding,
}

pub(crate) struct NamedContender {
    pub name: String,
    pub standing: Contender,
}

impl NamedContender {
    pub(crate) fn is(&self, prospect: Prospect) -> bool {
        self.standing.prospect == prospect
    }
}

impl Source {
    pub(crate) fn name_of(&self, entry: EntryId) -> Option<&str> {
        let mut all = self.contenders.iter();
        let found = all.find(|contender| contender.standing.entry == entry)?;
        Some(&found.name)
    }

    pub(crate) fn those(&self, prospect: Prospect) -> Vec<EntryId> {
        let all = self.contenders.iter();
        all.filter(|contender| contender.is(prospect))
            .map(|contender| contender.standing.entry)
            .collect()
    }

    /// Those who can have a place from it, best first.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = &NamedContender> {
        let all = self.contenders.iter();
        all.filter(|contender| contender.standing.can_qualify)
    }

    fn willing(&self, request: &Qualification) -> Vec<Contender> {
        self.candidates()
            .map(|contender| contender.standing)
            .filter(|standing| !request.declined_entry_ids.contains(&standing.entry))
            .collect()
    }

    /// The rank that is shared by some who would qualify and some who would not.
    pub(crate) fn tie_at_the_cut(&self, request: &Qualification) -> Option<usize> {
        let willing = self.willing(request);
        let last = willing.get(request.places.checked_sub(1)?)?;
        let next = willing.get(request.places)?;
        (last.rank == next.rank).then_some(last.rank)
    }

    /// The names of the qualifiers who would lose their place.
    pub(crate) fn dropped_by(&self, request: &Qualification) -> Vec<String> {
        let mut chosen = self.willing(request);
        chosen.truncate(request.places);
        let is_chosen = |entry: EntryId| chosen.iter().any(|standing| standing.entry == entry);
        let all = self.contenders.iter();
        all.filter(|contender| {
            contender.is(Prospect::Qualified) && !is_chosen(contender.standing.entry)
        })
        .map(|contender| contender.name.clone())
        .collect()
    }
}

pub(crate) fn fill(
    cx: &Context<'_>,
    event: EventId,
    request: &Qualification,
) -> Result<Qualifiers> {
    cx.change(event, Power::Direct, |conn, change| {
        let source = load_source(cx, conn, request.from_event_id)?;
        enter(conn, change, &source, request)
    })
}

/// Takes a qualifier out, and enters the next in line. `declining` is their entry in `from`.
pub(crate) fn pass_over(
    cx: &Context<'_>,
    event: EventId,
    from: EventId,
    declining: EntryId,
) -> Result<Qualifiers> {
    cx.change(event, Power::Direct, |conn, change| {
        let source = load_source(cx, conn, from)?;
        // Filling the event again would then change more than this one place.
        if change.state().has_outdated_qualifiers(&source) {
            return Err(Code::StaleVersion.saying(Message::new("qualifiers-outdated")));
        }
        let request = change.state().qualification_without(&source, declining)?;
        enter(conn, change, &source, &request)
    })
}

/// The events that its entries have qualified from, until round 1 is published.
pub(crate) fn source_ids(cx: &Context<'_>, event: EventId) -> Result<Vec<EventId>> {
    let state = cx.snapshot(event, Power::Inspect)?.state;
    Ok(state.qualifying_events().into_iter().collect())
}

pub(crate) fn source(cx: &Context<'_>, event: EventId, from: EventId) -> Result<Source> {
    let state = cx.snapshot(event, Power::Inspect)?.state;
    let source = cx.read(|conn| load_source(cx, conn, from))?;
    let contenders = state.contenders(&source);
    let named = |standing: &Contender| NamedContender {
        name: source.roster.name(standing.entry),
        standing: *standing,
    };
    Ok(Source {
        event: EventView::of(cx, &source),
        contenders: contenders.iter().map(named).collect(),
        successor: Successor::among(&contenders),
        is_outdated: state.has_outdated_qualifiers(&source),
        seeding: state.seeding_of_qualifiers(),
    })
}

fn load_source(cx: &Context<'_>, conn: &mut Conn, id: EventId) -> Result<Arc<EventState>> {
    let source = cx.access(conn, id, Power::Read)?.event;
    cx.state_of(conn, &source)
}

fn enter(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    source: &EventState,
    request: &Qualification,
) -> Result<(Note, Qualifiers)> {
    let chosen = change.state().choose_qualifiers(source, request)?;
    let as_entries: Vec<NewEntry> = chosen
        .iter()
        .map(|qualifier| NewEntry::like(&source.roster, qualifier.entry))
        .collect();
    let register = entries::look_up_players(conn, &as_entries)?;

    let qualified = change
        .edit()
        .enter_qualifiers(source, &chosen, request.seeding, &register)?;
    let entered = change.save(conn)?.ids.apply(qualified.entered);

    let note = Note::new(LogKind::QualifiersEntered)
        .before(json!({"entry_ids": qualified.dropped}))
        .after(json!({"from_event_id": source.event.id, "entry_ids": entered}));
    let entries = entered
        .iter()
        .map(|id| change.entry_view(*id))
        .collect::<Result<_>>()?;
    Ok((
        note,
        Qualifiers {
            revision: change.state().event.revision,
            entries,
        },
    ))
}
