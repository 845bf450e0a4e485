//! A play-off is an event of its own, whose finish settles a tie in another.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{insert, settings_of_new_event, staff};
use crate::event::{EventState, NewEntry};
use crate::model::{Code, EntryId, EventId, LogKind, Message, Result, Settings, fault};
use crate::service::core::{Context, Fields, Note, Power};
use crate::service::entries;
use crate::service::views::{EntryName, EventView};
use crate::store::{self, Conn};
use crate::tournament::Format;

/// The settings that a play-off takes over from its event.
const INHERITED: [&str; 10] = [
    "rated",
    "opening_rule",
    "wins",
    "time_control",
    "time_zone",
    "location",
    "visibility",
    "teams",
    "scoring",
    "appeal_minutes",
];

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewPlayoff {
    /// The place to settle. It is shared by everyone who is level with it up to and including the
    /// `playoff` tie-break.
    #[schema(example = 1, minimum = 1)]
    pub rank: usize,
    /// Which of them play: by default, those who have not withdrawn. The others are placed after them.
    #[schema(max_items = 100)]
    pub entry_ids: Option<Vec<EntryId>>,
    /// How many games each two play: 1 by default.
    #[schema(minimum = 1, maximum = 24)]
    pub games_per_pairing: Option<u8>,
}

/// A place that a play-off could settle.
pub(crate) struct OpenTie {
    pub rank: usize,
    pub entries: Vec<TiedEntry>,
    /// The play-off that is being played for it.
    pub under_way: Option<EventId>,
}

pub(crate) struct TiedEntry {
    pub entry: EntryName,
    pub plays_by_default: bool,
}

/// Best first. There are none until play is over.
pub(crate) fn open_ties(cx: &Context<'_>, event: EventId) -> Result<Vec<OpenTie>> {
    let state = cx.snapshot(event, Power::Inspect)?.state;
    let unfinished = cx.read(|conn| unfinished_playoffs(cx, conn, event))?;
    let mut ties = Vec::new();
    for shared in state.shared_places().unwrap_or_default() {
        let players = state.default_playoff_players(&shared.entries);
        let tied = |id: &EntryId| TiedEntry {
            entry: EntryName::of(&state.roster, *id),
            plays_by_default: players.contains(id),
        };
        ties.push(OpenTie {
            under_way: under_way_for(&state, &shared.entries, &unfinished),
            rank: shared.rank,
            entries: shared.entries.iter().map(tied).collect(),
        });
    }
    Ok(ties)
}

/// Those of the event's play-offs that the caller may read.
pub(crate) fn list(cx: &Context<'_>, event: EventId) -> Result<Vec<EventView>> {
    cx.read(|conn| {
        let mut views = Vec::new();
        for playoff in store::events::playoffs_of(conn, event)? {
            match cx.access(conn, playoff.id, Power::Read) {
                Ok(access) => views.push(EventView::load(cx, conn, &access.event)?),
                Err(error) if error.code() == Code::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        Ok(views)
    })
}

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: &NewPlayoff) -> Result<EventView> {
    cx.change(event, Power::Direct, |conn, change| {
        let players = change
            .state()
            .playoff_players(new.rank, new.entry_ids.as_deref())?;
        let unfinished = unfinished_playoffs(cx, conn, event)?;
        if under_way_for(change.state(), &players, &unfinished).is_some() {
            return Err(fault("rank", "playoff_under_way"));
        }
        change.edit().begin_playoff(&players)?;
        let parent = change.state();

        let id = insert(
            cx,
            conn,
            playoff_settings(cx, parent.settings(), new, players.len())?,
        )?
        .id;
        // Whoever directs the event directs its play-off, and no more than that.
        store::staff::set(conn, id, cx.require_signed_in_user()?.id, None)?;
        let parents_staff = store::staff::of_event(conn, event)?;
        staff::share(conn, &parents_staff, id)?;

        let mut playoff = cx.begin_change(conn, id, Power::Direct)?;
        let playoff_event = playoff.edit().event.revise();
        playoff_event.playoff_for = Some(event);
        playoff_event.series_id = parent.event.series_id;
        let newcomers = players
            .iter()
            .filter_map(|id| parent.roster.find(*id))
            .map(|entry| NewEntry::like(&parent.roster, entry));
        let entered = entries::enter_all(conn, &mut playoff, newcomers.collect())?;
        let after = json!({"from_event_id": event, "entry_ids": entered});
        playoff.finish(conn, Note::new(LogKind::QualifiersEntered).after(after))?;

        let note = Note::new(LogKind::PlayoffCreated)
            .after(json!({"rank": new.rank, "other_event_id": id}));
        Ok((note, EventView::of(cx, playoff.state())))
    })
}

fn unfinished_playoffs(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
) -> Result<Vec<Arc<EventState>>> {
    let playoffs = store::events::playoffs_of(conn, event)?;
    playoffs
        .iter()
        .filter(|playoff| !playoff.is_finished())
        .map(|playoff| cx.state_of(conn, playoff))
        .collect()
}

fn under_way_for(
    parent: &EventState,
    players: &[EntryId],
    unfinished: &[Arc<EventState>],
) -> Option<EventId> {
    let playoff = unfinished
        .iter()
        .find(|playoff| parent.is_played_off_in(players, playoff))?;
    Some(playoff.event.id)
}

/// Two players get a match, and more of them, or teams, a round robin.
fn playoff_settings(
    cx: &Context<'_>,
    parent: &Settings,
    new: &NewPlayoff,
    entrants: usize,
) -> Result<Settings> {
    let mut inherited = Fields::of(parent)?;
    inherited
        .0
        .retain(|name, value| INHERITED.contains(&name.as_str()) && !value.is_null());

    let name = Message::new("playoff-name")
        .text("name", format_args!("{:.150}", parent.name))
        .number("rank", new.rank);
    let format = if entrants == 2 && parent.teams.is_none() {
        Format::Match
    } else {
        Format::RoundRobin
    };
    let own = json!({
        "name": cx.say(&name),
        "format": format,
        "games_per_pairing": new.games_per_pairing.unwrap_or(1),
    });
    settings_of_new_event(Fields::of(&own)?.over(inherited))
}

/// If this event is a finished play-off, writes its order into the event whose tie it settles.
pub(super) fn carry_back(cx: &Context<'_>, conn: &mut Conn, playoff: &EventState) -> Result<()> {
    let Some(parent) = playoff.event.playoff_for else {
        return Ok(());
    };
    if !playoff.event.is_finished() {
        return Ok(());
    }
    let Some(mut parent) = cx.begin_change_on_behalf(conn, parent)? else {
        return Ok(());
    };
    let scores = parent.edit().take_playoff_result(playoff)?;
    // A tie in a play-off can have a play-off of its own.
    carry_back(cx, conn, parent.state())?;

    let scores = scores
        .iter()
        .map(|(entry, score)| json!({"entry_id": entry, "playoff_score": score}));
    let after = json!({"other_event_id": playoff.event.id, "entries": Value::from_iter(scores)});
    parent.finish(conn, Note::new(LogKind::PlayoffSettled).after(after))
}
