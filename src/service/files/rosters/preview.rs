//! What a roster's import would do, with everything that a person can choose about it.

use std::collections::HashMap;

use super::{RosterOptions, permit, rehearse};
use crate::event::EventState;
use crate::formats::roster::{self, Roster};
use crate::model::{Code, EventId, Member, Message, Result};
use crate::service::core::{Context, Power};
use crate::service::files::matching::{self, Judged, Namesakes, Verdict};
use crate::service::players::{self, PlayerDetails, PlayerView};
use crate::store::Conn;

pub(crate) use crate::formats::dates::DateOrder;
pub(crate) use crate::formats::roster::{Field, Outline};

#[derive(Default)]
pub(crate) struct RosterPreview {
    /// Those that the options skip too.
    pub rows: Vec<PreviewedRow>,
    /// Why the list as a whole cannot be read or entered.
    pub obstacle: Option<Message>,
}

pub(crate) struct PreviewedRow {
    pub number: usize,
    /// `None` if the row does not describe a player.
    pub details: Option<PlayerDetails>,
    pub team: Option<String>,
    pub fate: Fate,
    /// The registered players whom the row may stand for.
    pub candidates: Vec<PlayerView>,
    /// Whether the row is refused unless the options say what to do with it.
    pub needs_choice: bool,
}

pub(crate) enum Fate {
    New,
    Known,
    AlreadyEntered,
    NotEligible,
    Skipped,
    Refused(Message),
}

/// Refuses a caller who may not import.
pub(crate) fn require_permission(cx: &Context<'_>, event: Option<EventId>) -> Result<()> {
    cx.look_up(|conn| permit(cx, conn, event)).map(drop)
}

pub(crate) fn outline(options: &RosterOptions, file: &[u8]) -> Result<Outline> {
    Ok(roster::outline(file, &options.for_reading())?)
}

pub(crate) fn preview(
    cx: &Context<'_>,
    event: Option<EventId>,
    options: &RosterOptions,
    file: &[u8],
) -> Result<RosterPreview> {
    require_permission(cx, event)?;
    let roster = match options.read(file) {
        Ok(roster) => roster,
        Err(error) => {
            return Ok(RosterPreview {
                rows: Vec::new(),
                obstacle: Some(error.message()),
            });
        }
    };
    cx.read(|conn| {
        let state = match event {
            Some(event) => Some(cx.snapshot_within(conn, event, Power::Direct)?.state),
            None => None,
        };
        let rows = rows_of(conn, &roster, options, state.as_deref())?;
        let has_refusal = rows.iter().any(|row| matches!(row.fate, Fate::Refused(_)));
        let choices = options.rows.as_deref().unwrap_or_default();
        let obstacle = match rehearse(cx, conn, event, options, &roster, choices) {
            Err(error) if error.code().status() >= 500 => return Err(error),
            // The rows themselves show these two.
            Err(error) if !has_refusal && error.code() != Code::NotEligible => {
                Some(error.message())
            }
            _ => None,
        };
        Ok(RosterPreview { rows, obstacle })
    })
}

/// The rows are judged twice, so that one that has been answered for still offers its other answers.
fn rows_of(
    conn: &mut Conn,
    roster: &Roster,
    options: &RosterOptions,
    state: Option<&EventState>,
) -> Result<Vec<PreviewedRow>> {
    let mut judge = |choices| matching::judge(conn, &roster.rows, choices, Namesakes::MayBeOne);
    let unanswered = judge(None)?;
    let mut answered: HashMap<usize, Judged> = judge(options.rows.as_deref())?
        .into_iter()
        .map(|judged| (judged.row, judged))
        .collect();

    let mut rows = Vec::new();
    for judged in unanswered {
        let fate = match answered.remove(&judged.row) {
            Some(answered) => fate_of(answered, options, state),
            None => Fate::Skipped,
        };
        let needs_choice = matches!(judged.verdict, Verdict::Refuse { .. })
            || matches!(fate, Fate::Refused(_) | Fate::NotEligible | Fate::Skipped);
        let candidates = match judged.verdict {
            Verdict::Refuse { candidates, .. } => candidates,
            Verdict::Match(player) => vec![*player],
            Verdict::Create => Vec::new(),
        };
        rows.push(PreviewedRow {
            number: judged.row,
            details: judged.details,
            team: judged.team,
            fate,
            candidates: candidates.into_iter().map(players::view).collect(),
            needs_choice,
        });
    }
    Ok(rows)
}

fn fate_of(judged: Judged, options: &RosterOptions, state: Option<&EventState>) -> Fate {
    let known = match judged.verdict {
        Verdict::Refuse { cause, .. } => return Fate::Refused(cause),
        Verdict::Match(player) => Some(*player),
        Verdict::Create => None,
    };
    let fate = if known.is_some() {
        Fate::Known
    } else {
        Fate::New
    };
    let Some(state) = state else {
        return fate;
    };

    let mut member = Member::default();
    if let Some(player) = &known {
        if state.roster.entry_of(player.id).is_some() {
            return Fate::AlreadyEntered;
        }
        member = member.with_details_of(player);
    }
    if let Some(details) = judged.details
        && (known.is_none() || options.update == Some(true))
    {
        member.birth_year = details.birth_year.or(member.birth_year);
        member.gender = details.gender.or(member.gender);
    }
    if options.despite_eligibility == Some(true) || state.settings().eligibility.admits(&member) {
        fate
    } else {
        Fate::NotEligible
    }
}
