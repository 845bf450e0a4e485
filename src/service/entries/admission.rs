//! Letting newcomers into an event.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::details::EntryDetails;
use super::view::EntryView;
use super::{numbers, reread};
use crate::service::access::Access;
use crate::service::change::Note;
use crate::service::faults::{Faults, fault};
use crate::service::{Code, Result};
use crate::store::entries::{self, Entry};
use crate::store::events::Event;
use crate::store::members::{self, Member};
use crate::store::rounds::{self, Round, RoundStatus};
use crate::store::{Conn, EntryId, PlayerId, players};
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

pub(in crate::service) fn require_room(format: Format, entries: usize) -> Result<()> {
    let most = match format {
        Format::RoundRobin => 100,
        Format::Swiss => 3000,
    };
    if entries > most { Err(Code::TooManyEntries.with(|message| message.number("most", most))) } else { Ok(()) }
}

pub(in crate::service) fn enter(conn: &mut Conn, access: &Access, new: NewEntry) -> Result<(Note, EntryView)> {
    let ids = enter_all(conn, access, vec![new])?;
    let entry = reread(conn, access, ids[0])?;
    let after = json!({"player_id": entry.player_id, "start_number": entry.start_number, "first_round": entry.first_round, "details": entry.details});
    Ok((Note::new("entry_added").entry(entry.id).after(after), entry))
}

pub(in crate::service) fn enter_all(
    conn: &mut Conn,
    access: &Access,
    newcomers: Vec<NewEntry>,
) -> Result<Vec<EntryId>> {
    access.require_unfinished()?;
    let event = &access.event;
    let (count, rounds) = (entries::count(conn, event.id)?, rounds::of_event(conn, event.id)?);
    require_room(event.settings.format, count + newcomers.len())?;
    let numbered = newcomers.into_iter().zip(count as i32 + 1..);
    let ids: Vec<_> = numbered.map(|(new, number)| append(conn, event, &rounds, new, number)).collect::<Result<_>>()?;
    if !event.lots_drawn {
        numbers::sort_in(conn, event.id, ids.len())?;
    }
    Ok(ids)
}

fn append(conn: &mut Conn, event: &Event, rounds: &[Round], new: NewEntry, start_number: i32) -> Result<EntryId> {
    // Locked, so that a rename at this moment cannot pass the new member by.
    let player = players::lock(conn, new.player_id)?.ok_or_else(|| fault("player_id", "no_such_player"))?;
    if members::entry_of(conn, event.id, player.id)?.is_some() {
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
    let entry = Entry {
        event_id: event.id,
        version: 1,
        start_number,
        first_round: first_round(event, rounds, new.first_round)?,
        first_round_announced: new.first_round.is_some(),
        ..Entry::default()
    };
    let entry_id = entries::insert(conn, &details.onto(entry))?.id;
    let member = Member { event_id: event.id, entry_id, roster_place: 1, rating: details.rating, ..Member::default() };
    members::insert(conn, &member.with_details_of(&player))?;
    Ok(entry_id)
}

fn first_round(event: &Event, rounds: &[Round], wanted: Option<i32>) -> Result<i32> {
    let published = rounds.iter().filter(|round| round.status == RoundStatus::Published).count() as i32;
    if event.settings.format != Format::Swiss && !rounds.is_empty() {
        return Err(Code::ScheduleFixed.into());
    }
    let mut faults = Faults::default();
    let first_round = wanted.unwrap_or(published + 1);
    faults.within("first_round", first_round, published.max(1)..=event.settings.rounds.unwrap_or(1));
    faults.finish().map(|()| first_round)
}
