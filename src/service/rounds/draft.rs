//! Pairs the next round.

use chrono::{DateTime, Utc};
use serde::Deserialize;
use utoipa::ToSchema;

use super::schedule::{RoundTimes, set_times};
use super::tables::{NewTable, seat};
use super::{RoundView, describe, reread};
use crate::service::access::Power;
use crate::service::change::Note;
use crate::service::sheet::Sheet;
use crate::service::{Code, Context, Result};
use crate::store::rounds::{self, Round, RoundStatus};
use crate::store::{EventId, RoundId, byes};
use crate::tournament::ByeKind;
use crate::tournament::pairing::{Reasons, berger};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRound {
    /// The round after the last one paired. Naming it keeps a repeated request from pairing two.
    #[schema(minimum = 1)]
    pub number: i32,
    pub starts_at: Option<DateTime<Utc>>,
    pub ends_at: Option<DateTime<Utc>>,
}

pub(crate) fn create(cx: &Context<'_>, event: EventId, new: &NewRound) -> Result<RoundView> {
    cx.change(event, Power::Direct, |conn, access| {
        access.require_unfinished()?;
        let (sheet, number) = (Sheet::load(conn, &access.event)?, new.number);
        require_next(&sheet, number)?;
        let entries = &sheet.roster.entries;
        let pairing = berger::pair(entries.len(), access.event.settings.cycles.into(), number as usize);
        let round = Round {
            id: RoundId::default(),
            event_id: event,
            version: 1,
            number,
            status: RoundStatus::Draft,
            locked: false,
            inputs_hash: String::new(),
            results_hash: String::new(),
            results_changed: false,
        };
        let round = rounds::insert(conn, &round)?;
        let table = |(first, second): &(usize, usize)| NewTable {
            first: entries[*first].id,
            second: entries[*second].id,
            number: None,
            reasons: Reasons::default(),
        };
        seat(conn, &sheet, &round, pairing.tables.iter().map(table).collect(), &[])?;
        if let Some(place) = pairing.bye {
            byes::set(conn, event, entries[place].id, number, Some(ByeKind::Rest))?;
        }
        if new.starts_at.is_some() || new.ends_at.is_some() {
            set_times(conn, event, number, &RoundTimes { starts_at: new.starts_at, ends_at: new.ends_at })?;
        }
        let view = reread(conn, access, number)?;
        Ok((Note::new("round_paired").round(number).after(describe(&view)), view))
    })
}

fn require_next(sheet: &Sheet, number: i32) -> Result<()> {
    let next = sheet.last_paired() + 1;
    if sheet.round(number).is_ok() {
        Err(Code::RoundExists.with(|message| message.number("round", number)))
    } else if sheet.roster.entries.len() < 2 {
        Err(Code::TooFewEntries.into())
    } else if next > sheet.total_rounds() {
        Err(Code::AllRoundsPaired.with(|message| message.number("total", sheet.total_rounds())))
    } else if number != next {
        Err(Code::RoundOutOfOrder.with(|message| message.number("round", next)))
    } else {
        Ok(())
    }
}
