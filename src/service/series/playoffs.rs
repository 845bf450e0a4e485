//! A play-off is an event of its own, whose finish settles a tie in another.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::qualifiers::counterpart;
use crate::render::Message;
use crate::service::access::Power;
use crate::service::change::Note;
use crate::service::entries::{self, NewEntry};
use crate::service::events::{EventView, insert, limits, save};
use crate::service::faults::fault;
use crate::service::rounds::require_results;
use crate::service::sheet::{Roster, Sheet};
use crate::service::{Code, Context, Fields, Result, standings};
use crate::store::entries::Entry;
use crate::store::events::{Event, EventStatus};
use crate::store::settings::Settings;
use crate::store::{self, Conn, EventId, staff};
use crate::tournament::standings::Tiebreak;
use crate::tournament::{Format, Points};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewPlayoff {
    /// The place to settle. Everyone who is level with it before the `playoff` tie-break takes part.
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
        let (rows, tiebreaks) = (standings::ranked(&sheet), &sheet.event.settings.tiebreaks);
        let before = tiebreaks.iter().position(|tiebreak| *tiebreak == Tiebreak::Playoff).unwrap_or(tiebreaks.len());
        let own = new.rank.checked_sub(1).and_then(|index| rows.get(index));
        let tied = rows
            .iter()
            .filter(|row| own.is_some_and(|own| row.is_level_before(own, before)))
            .map(|row| &sheet.roster.entries[row.entrant]);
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
            Ok((Note::new("qualifiers_entered").after(after), save(cx, conn, &mut playoff.event)?))
        })?;
        Ok((Note::new("playoff_created").after(json!({"rank": new.rank, "other_event_id": id})), view))
    })
}

fn settings(cx: &Context<'_>, parent: &Settings, new: &NewPlayoff, entrants: usize) -> Result<Settings> {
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
    fields.0.retain(|name, value| kept.contains(&name.as_str()) && !value.is_null());
    let name = cx
        .say(&Message::new("playoff-name").text("name", format_args!("{:.150}", parent.name)).number("rank", new.rank));
    let format = if entrants == 2 && parent.teams.is_none() { Format::Match } else { Format::RoundRobin };
    let own = json!({"name": name, "format": format, "games_per_pairing": new.games_per_pairing.unwrap_or(1)});
    crate::service::events::settings::of_new_event(Fields::of(&own)?.over(fields))
}

/// Writes a finished play-off's order into its event, even if that is finished too.
pub(in crate::service) fn carry_back(cx: &Context<'_>, conn: &mut Conn, playoff: &Event) -> Result<()> {
    let Some(parent) = playoff.playoff_for.filter(|_| playoff.status == EventStatus::Finished) else { return Ok(()) };
    let own = Sheet::load(conn, playoff)?;
    cx.change_on_behalf(conn, parent, |conn, event| {
        let (roster, mut scores) = (Roster::load(conn, parent)?, Vec::new());
        for row in standings::ranked(&own) {
            let Some(id) = counterpart(&own.roster, own.roster.entries[row.entrant].id, &roster) else { continue };
            let (entry, playoff_score) =
                (roster.entry(id)?, Points::from_hundredths(100) * (own.roster.entries.len() + 1 - row.rank));
            store::entries::update(conn, &Entry { playoff_score, version: entry.version + 1, ..entry.clone() })?;
            scores.push(json!({"entry_id": id, "playoff_score": playoff_score}));
        }
        let mut settings = event.settings.0.clone();
        if !settings.tiebreaks.contains(&Tiebreak::Playoff) {
            settings.tiebreaks.push(Tiebreak::Playoff);
            limits::check(&mut settings)?;
            event.configure(settings);
            save(cx, conn, event)?;
        }
        // A tie in a play-off can have a play-off of its own.
        carry_back(cx, conn, event)?;
        Ok(Note::new("playoff_settled").after(json!({"other_event_id": playoff.id, "entries": scores})))
    })
}
