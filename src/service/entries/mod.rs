//! Who takes part in an event.

pub(crate) mod absences;
pub(crate) mod adjustments;
mod details;
pub(crate) mod lots;
mod numbers;
pub(crate) mod registrations;
mod view;

use serde::Deserialize;
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

pub(crate) use details::EntryDetails;
pub(crate) use view::{EntryName, EntryView};

use super::access::{Access, Power};
use super::change::Note;
use super::faults::{Faults, fault};
use super::input::check_version;
use super::page::{EventPage, Paging};
use super::sheet::{Roster, Sheet};
use super::{Code, Context, Fields, Result, Versioned};
use crate::store::entries::{self, Entry, EntryStatus};
use crate::store::events::Event;
use crate::store::members::{self, Member};
use crate::store::rounds::{self, Round, RoundStatus};
use crate::store::{Conn, EntryId, EventId, Json, PlayerId, disputes, pairings, players};
use crate::tournament::{Format, Points};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewEntry {
    pub player_id: PlayerId,
    /// In a Swiss, the round to join in: by default the first that is not published. Naming the last
    /// published one lets a repair of that round pair them.
    #[schema(minimum = 1)]
    pub first_round: Option<i32>,
    /// In place of the rating in the register.
    #[schema(minimum = 0, maximum = 4000)]
    pub rating: Option<i32>,
    #[serde(default)]
    pub checked_in: bool,
    /// The table that this entry always plays at.
    #[schema(minimum = 1, maximum = 9999)]
    pub fixed_table: Option<i32>,
    /// Free words for categories of the standings, such as `veteran`.
    #[serde(default)]
    #[schema(example = json!(["veteran"]), max_items = 20)]
    pub labels: Vec<String>,
}

pub(super) fn require_room(format: Format, entries: usize) -> Result<()> {
    let most = match format {
        Format::RoundRobin => 100,
        Format::Swiss => 3000,
    };
    if entries > most { Err(Code::TooManyEntries.with(|message| message.number("most", most))) } else { Ok(()) }
}

fn reread(conn: &mut Conn, access: &Access, id: EntryId) -> Result<EntryView> {
    let roster = Roster::load(conn, access.event.id)?;
    Ok(roster.entry_view(roster.entry(id)?, access))
}

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: NewEntry) -> Result<EntryView> {
    cx.change(event, Power::Direct, |conn, access| enter(conn, access, new))
}

pub(super) fn enter(conn: &mut Conn, access: &Access, new: NewEntry) -> Result<(Note, EntryView)> {
    let event = access.event.id;
    access.require_unfinished()?;
    // Locked, so that a rename at this moment cannot pass the new member by.
    let player = players::lock(conn, new.player_id)?.ok_or_else(|| fault("player_id", "no_such_player"))?;
    if members::entry_of(conn, event, player.id)?.is_some() {
        return Err(Code::AlreadyEntered.with(|message| message.text("name", player.name())));
    }
    let NewEntry { rating, checked_in, fixed_table, labels, .. } = new;
    let details = EntryDetails {
        rating: rating.or(player.rating),
        checked_in,
        paid: None,
        fixed_table,
        labels,
        playoff_score: Points::ZERO,
    }
    .checked()?;
    let (roster, rounds) = (Roster::load(conn, event)?, rounds::of_event(conn, event)?);
    require_room(access.event.settings.format, roster.entries.len() + 1)?;
    let first_round = first_round(&access.event, &rounds, new.first_round)?;
    let member = Member { event_id: event, roster_place: 1, rating: details.rating, ..Member::default() }
        .with_details_of(&player);
    let entry = Entry {
        id: EntryId::default(),
        event_id: event,
        version: 1,
        start_number: numbers::make_room(conn, &access.event, &roster, &member)?,
        status: EntryStatus::Active,
        disqualified: false,
        first_round,
        first_round_announced: new.first_round.is_some(),
        checked_in,
        paid: None,
        fixed_table,
        labels: Json::default(),
        playoff_score: Points::ZERO,
    };
    let entry = entries::insert(conn, &details.onto(entry))?;
    members::insert(conn, &Member { entry_id: entry.id, ..member })?;
    let after = json!({"player_id": player.id, "start_number": entry.start_number, "first_round": entry.first_round, "details": details});
    Ok((Note::new("entry_added").entry(entry.id).after(after), reread(conn, access, entry.id)?))
}

fn first_round(event: &Event, rounds: &[Round], wanted: Option<i32>) -> Result<i32> {
    let published = rounds.iter().filter(|round| round.status == RoundStatus::Published).count() as i32;
    if event.settings.format == Format::RoundRobin && !rounds.is_empty() {
        return Err(Code::ScheduleFixed.into());
    }
    let mut faults = Faults::default();
    let first_round = wanted.unwrap_or(published + 1);
    faults.within("first_round", first_round, published.max(1)..=event.settings.rounds.unwrap_or(1));
    faults.finish().map(|()| first_round)
}

pub(crate) fn get(cx: &Context<'_>, event: EventId, id: EntryId) -> Result<EntryView> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Read)?;
        reread(conn, &access, id)
    })
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct EntrySearch {
    /// Words to find in the Latin or the native name, ignoring case and accents.
    pub q: Option<String>,
    pub checked_in: Option<bool>,
}

/// In start-number order.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &EntrySearch,
    paging: &Paging,
) -> Result<EventPage<EntryView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Read)?;
        let roster = Roster::load(conn, event)?;
        let is_found = |entry: &&Entry| {
            let is_named = |query: &String| roster.player(entry.id).is_some_and(|player| player.answers_to(query));
            search.q.as_ref().is_none_or(is_named) && search.checked_in.is_none_or(|wanted| wanted == entry.checked_in)
        };
        let page = paging.slice(roster.entries.iter().filter(is_found), |entry| entry.start_number.into())?;
        Ok(page.map(|entry| roster.entry_view(entry, &access)).at(access.event.revision))
    })
}

pub(crate) fn update(cx: &Context<'_>, event: EventId, id: EntryId, mut patch: Fields) -> Result<EntryView> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        let roster = Roster::load(conn, event)?;
        let entry = roster.entry(id)?;
        patch.check_version(entry.version)?;
        access.require_unfinished()?;
        let old = EntryDetails::of(entry, roster.rating(id));
        let new = patch.apply(&old)?.checked()?;
        entries::update(conn, &new.onto(Entry { version: entry.version + 1, ..entry.clone() }))?;
        if let Some(player) = roster.player(id).filter(|player| player.rating != new.rating) {
            access.require(cx, Power::Direct)?;
            members::update(conn, &Member { rating: new.rating, ..player.clone() })?;
            reseed(conn, access)?;
        }
        Ok((Note::new("entry_changed").entry(id).changed(json!(old), json!(new)), reread(conn, access, id)?))
    })
}

/// A corrected rating renumbers a round robin until it is paired, and a Swiss until round 4 is.
fn reseed(conn: &mut Conn, Access { event, .. }: &Access) -> Result<()> {
    let fixed_from = if event.settings.format == Format::Swiss { 4 } else { 1 };
    if event.lots_drawn || rounds::of_event(conn, event.id)?.len() >= fixed_from {
        return Ok(());
    }
    let roster = Roster::load(conn, event.id)?;
    numbers::renumber(conn, &roster, &numbers::by_rating(&roster))
}

pub(crate) fn delete(cx: &Context<'_>, event: EventId, id: EntryId, seen: &Versioned) -> Result<()> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        let entry = sheet.roster.entry(id)?;
        check_version(seen.version, entry.version)?;
        access.require_unfinished()?;
        let has_allocated_bye = |number| sheet.byes.get(&(id, number)).is_some_and(|kind| kind.is_allocated());
        let paired =
            sheet.rounds.iter().find(|paired| paired.table_of(id).is_some() || has_allocated_bye(paired.round.number));
        if let Some(paired) = paired {
            return Err(Code::EntryPaired
                .with(|message| message.text("name", sheet.roster.name(id)).number("round", paired.round.number)));
        }
        if access.event.settings.format == Format::RoundRobin && !sheet.rounds.is_empty() {
            return Err(Code::ScheduleFixed.into());
        }
        if pairings::any_seats(conn, id)?
            || disputes::of_event(conn, event)?.iter().any(|case| case.parties.contains(&id))
        {
            entries::update(conn, &Entry { status: EntryStatus::Removed, ..entry.clone() })?;
        } else {
            entries::delete(conn, id)?;
        }
        entries::shift_numbers(conn, event, entry.start_number + 1, -1)?;
        let player = sheet.roster.player(id).map(|player| player.player_id);
        Ok((
            Note::new("entry_removed")
                .entry(id)
                .before(json!({"player_id": player, "start_number": entry.start_number})),
            (),
        ))
    })
}
