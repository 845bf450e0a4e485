//! A play-off is an event of its own, whose finish settles a tie in another.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::qualifiers::counterpart;
use crate::model::{
    Code, Entry, EntryId, Event, EventId, EventStatus, LogKind, Message, Result, Settings, fault,
};
use crate::service::core::{Context, Fields, Note, Power};
use crate::service::entries::{self, NewEntry};
use crate::service::events::{EventView, insert, limits, save};
use crate::service::rounds::require_results;
use crate::service::sheet::{Roster, Sheet};
use crate::service::standings;
use crate::store::{self, Conn, events, staff};
use crate::tournament::standings::Tiebreak;
use crate::tournament::{Format, Points};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewPlayoff {
    /// The place to settle. Everyone who is level with it up to and including the `playoff` tie-break takes part.
    #[schema(example = 1, minimum = 1)]
    pub rank: usize,
    /// How many games each two play: 1 by default.
    #[schema(minimum = 1, maximum = 24)]
    pub games_per_pairing: Option<u8>,
}

/// Two players get a match, and more of them, or teams, a round robin.
pub(crate) fn create(cx: &Context<'_>, event: EventId, new: &NewPlayoff) -> Result<EventView> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        require_results(&sheet, sheet.published())?;
        let (played, total) = (sheet.last_published(), sheet.total_rounds());
        if played < total && !access.is_finished() {
            return Err(Code::RoundsRemaining.with(|message| message.number("played", played).number("total", total)));
        }
        let rows = standings::ranked(&sheet);
        let through_playoff = (playoff_column(&sheet) + 1).min(sheet.event.settings.tiebreaks.len());
        let own = new.rank.checked_sub(1).and_then(|index| rows.get(index));
        let tied = rows
            .iter()
            .filter(|row| own.is_some_and(|own| row.is_level_before(own, through_playoff)))
            .map(|row| &sheet.roster.entries[row.entrant]);
        require_none_under_way(conn, &sheet, &tied.clone().map(|entry| entry.id).collect::<Vec<_>>())?;
        let newcomers: Vec<_> = tied.map(|entry| NewEntry::like(&sheet.roster, entry)).collect();
        if newcomers.len() < 2 {
            return Err(fault("rank", "no_tie"));
        }

        let settings = settings(cx, &sheet.event.settings, new, newcomers.len())?;
        let id = insert(cx, conn, settings)?.id;
        // Whoever directs the event directs its play-off, and no more than that.
        staff::set(conn, id, cx.user()?.id, None)?;
        let shared = staff::of_event(conn, event)?;
        super::staff::share(conn, shared, id)?;
        let view = cx.change_within(conn, id, Power::Direct, |conn, playoff| {
            (playoff.event.playoff_for, playoff.event.series_id) = (Some(event), sheet.event.series_id);
            let after = json!({"from_event_id": event, "entry_ids": entries::enter_all(conn, playoff, newcomers)?});
            Ok((Note::new(LogKind::QualifiersEntered).after(after), save(cx, conn, &mut playoff.event)?))
        })?;
        Ok((Note::new(LogKind::PlayoffCreated).after(json!({"rank": new.rank, "other_event_id": id})), view))
    })
}

/// Where the `playoff` tie-break is, or will be put.
fn playoff_column(sheet: &Sheet) -> usize {
    let tiebreaks = &sheet.event.settings.tiebreaks;
    tiebreaks
        .iter()
        .position(|tiebreak| *tiebreak == Tiebreak::Playoff)
        .unwrap_or(tiebreaks.len())
}

fn require_none_under_way(conn: &mut Conn, sheet: &Sheet, tied: &[EntryId]) -> Result<()> {
    for other in events::playoffs_of(conn, sheet.event.id)?
        .iter()
        .filter(|other| other.status != EventStatus::Finished)
    {
        let roster = Roster::load(conn, other.id)?;
        if roster
            .entries
            .iter()
            .filter_map(|entry| counterpart(&roster, entry.id, &sheet.roster))
            .any(|id| tied.contains(&id))
        {
            return Err(fault("rank", "playoff_under_way"));
        }
    }
    Ok(())
}

fn settings(
    cx: &Context<'_>,
    parent: &Settings,
    new: &NewPlayoff,
    entrants: usize,
) -> Result<Settings> {
    let mut fields = Fields::of(parent)?;
    let kept = [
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
    fields
        .0
        .retain(|name, value| kept.contains(&name.as_str()) && !value.is_null());
    let name = cx.say(
        &Message::new("playoff-name")
            .text("name", format_args!("{:.150}", parent.name))
            .number("rank", new.rank),
    );
    let format = if entrants == 2 && parent.teams.is_none() {
        Format::Match
    } else {
        Format::RoundRobin
    };
    let own = json!({"name": name, "format": format, "games_per_pairing": new.games_per_pairing.unwrap_or(1)});
    crate::service::events::settings::of_new_event(Fields::of(&own)?.over(fields))
}

/// Writes a finished play-off's order into its event, even if that is finished too.
pub(in crate::service) fn carry_back(
    cx: &Context<'_>,
    conn: &mut Conn,
    playoff: &Event,
) -> Result<()> {
    let Some(parent) = playoff
        .playoff_for
        .filter(|_| playoff.status == EventStatus::Finished)
    else {
        return Ok(());
    };
    let own = Sheet::load(conn, playoff)?;
    cx.change_on_behalf(conn, parent, |conn, event| {
        let (sheet, mut scores) = (Sheet::load(conn, event)?, Vec::new());
        for (entry, playoff_score) in new_scores(&sheet, &own) {
            store::entries::update(
                conn,
                &Entry {
                    playoff_score,
                    version: entry.version + 1,
                    ..entry.clone()
                },
            )?;
            scores.push(json!({"entry_id": entry.id, "playoff_score": playoff_score}));
        }
        let mut settings = event.settings.clone();
        if !settings.tiebreaks.contains(&Tiebreak::Playoff) {
            settings.tiebreaks.push(Tiebreak::Playoff);
            limits::check(&mut settings)?;
            event.configure(settings);
            save(cx, conn, event)?;
        }
        // A tie in a play-off can have a play-off of its own.
        carry_back(cx, conn, event)?;
        Ok(Note::new(LogKind::PlayoffSettled)
            .after(json!({"other_event_id": playoff.id, "entries": scores})))
    })
}

/// A second play-off orders its own players, and keeps their places among those whom the first one settled.
fn new_scores<'a>(sheet: &'a Sheet, playoff: &Sheet) -> Vec<(&'a Entry, Points)> {
    let in_event = |entrant: usize| {
        counterpart(
            &playoff.roster,
            playoff.roster.entries[entrant].id,
            &sheet.roster,
        )
    };
    let ranks: HashMap<EntryId, usize> = standings::ranked(playoff)
        .iter()
        .filter_map(|row| Some((in_event(row.entrant)?, row.rank)))
        .collect();
    let (rows, entries) = (standings::ranked(sheet), &sheet.roster.entries);
    let players: Vec<_> = rows
        .iter()
        .filter(|row| ranks.contains_key(&entries[row.entrant].id))
        .collect();
    let shared = players
        .iter()
        .map(|row| entries[row.entrant].playoff_score)
        .min()
        .unwrap_or(Points::ZERO);
    let merits: Vec<_> = rows
        .iter()
        .filter(|row| {
            players
                .iter()
                .any(|player| row.is_level_before(player, playoff_column(sheet)))
        })
        .map(|row| &entries[row.entrant])
        .map(|entry| {
            (
                entry,
                ranks
                    .get(&entry.id)
                    .map_or((entry.playoff_score, Reverse(0)), |rank| {
                        (shared, Reverse(*rank))
                    }),
            )
        })
        .filter(|(entry, _)| ranks.contains_key(&entry.id) || entry.playoff_score > Points::ZERO)
        .collect();
    let score = |own| {
        Points::from_hundredths(100) * merits.iter().filter(|(_, other)| *other <= own).count()
    };
    merits
        .iter()
        .map(|(entry, merit)| (*entry, score(*merit)))
        .collect()
}
