//! What an event's staff have to do next.

use serde::Serialize;
use strum::Display;
use utoipa::ToSchema;

use crate::model::{EventId, Result};
use crate::service::core::{Context, Power};
use crate::service::disputes;

#[derive(Serialize, ToSchema)]
pub(crate) struct Agenda {
    /// The event's revision when this was read.
    pub revision: i64,
    pub next: NextStep,
    /// The round that the step is about.
    pub round: i32,
    /// How many games of that round have no result.
    pub open_games: usize,
    /// How many cases await a decision.
    pub open_disputes: usize,
    /// How many rounds are paired, drafts included.
    pub paired_rounds: i32,
    /// Before round 1, the events whose standings have changed since players qualified from them.
    #[schema(example = json!([]))]
    pub outdated_qualifiers: Vec<EventId>,
    /// Whether the caller may check players in, pair rounds, and choose the staff.
    pub may_arbitrate: bool,
    pub may_direct: bool,
    pub may_appoint: bool,
}

#[derive(Clone, Copy, Display, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum NextStep {
    Enter,
    CheckIn,
    Pair,
    Publish,
    Results,
    Rule,
    Finish,
    Done,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<Agenda> {
    let (sheet, access) = cx.sheet_and_access(event, Power::Inspect)?;
    let open_disputes = cx.read(|conn| disputes::pending(conn, event))?.len();
    let (entries, published) = (&sheet.roster.entries, sheet.last_published());
    let open_games = |number: i32| {
        sheet.round(number).map_or(0, |paired| {
            paired
                .games()
                .filter(|game| game.result().is_none())
                .count()
        })
    };
    let awaits_check_in = published == 0
        && access.event.settings.check_in
        && entries.iter().any(|entry| !entry.checked_in);
    let (next, round) = match (1..=published).rfind(|number| open_games(*number) > 0) {
        _ if access.is_finished() => (NextStep::Done, published),
        _ if sheet.last_paired() > published => (NextStep::Publish, published + 1),
        Some(open) => (NextStep::Results, open),
        None if open_disputes > 0 => (NextStep::Rule, published),
        None if entries.len() < 2 => (NextStep::Enter, 1),
        None if awaits_check_in => (NextStep::CheckIn, 1),
        None if published < sheet.total_rounds() => (NextStep::Pair, published + 1),
        None => (NextStep::Finish, published),
    };
    Ok(Agenda {
        revision: access.event.revision,
        next,
        round,
        open_games: open_games(round),
        open_disputes,
        paired_rounds: sheet.last_paired(),
        outdated_qualifiers: cx
            .read(|conn| crate::service::series::qualifiers::outdated(conn, &sheet))?,
        may_arbitrate: access.has(Power::Arbitrate),
        may_direct: access.has(Power::Direct),
        may_appoint: access.has(Power::Own),
    })
}
