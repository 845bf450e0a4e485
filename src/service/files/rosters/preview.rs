//! What a roster's import would do, with everything that a person can choose about it.

use std::collections::HashMap;

use super::plan::{Step, plan_update};
use super::sections::{Placement, Sections};
use super::{Destination, RosterOptions, Sorted, entry_fields, rehearse};
use crate::formats::roster::{self, Roster};
use crate::model::{Error, EventId, Message, Money, Player, Result};
use crate::service::core::Context;
use crate::service::files::matching::{self, Namesakes, Verdict};
use crate::service::players::{self, PlayerDetails, PlayerView};
use crate::store::Conn;

pub(crate) use crate::formats::roster::{Field, Outline, Payment};

#[derive(Default)]
pub(crate) struct RosterPreview {
    /// Those that the options skip too.
    pub rows: Vec<PreviewedRow>,
    /// Why the list as a whole cannot be read or entered.
    pub obstacle: Option<Message>,
    /// Of a series.
    pub sections: Vec<Section>,
    /// The columns about an entry that the destination reads.
    pub entry_fields: &'static [Field],
}

pub(crate) struct Section {
    pub id: EventId,
    pub name: String,
    pub is_open: bool,
}

pub(crate) struct PreviewedRow {
    pub number: usize,
    /// `None` if the row does not describe a player.
    pub details: Option<PlayerDetails>,
    pub team: Option<String>,
    pub paid: Option<Payment>,
    /// What their entry has paid so far.
    pub paid_before: Option<Money>,
    /// The register's details, and what the option `update` makes of them, if the caller may change them.
    pub revision: Option<[PlayerDetails; 2]>,
    pub fate: Fate,
    pub event: Option<EventId>,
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
    /// With the sections that they fit, which are none or several.
    Unsorted(Vec<EventId>),
    NoSuchSection(String),
    Skipped,
    Refused(Message),
}

pub(crate) fn outline(
    cx: &Context<'_>,
    destination: Destination,
    options: &RosterOptions,
    file: &[u8],
) -> Result<Outline> {
    let reading = options.for_reading(entry_fields(cx, destination)?);
    Ok(roster::outline(file, &reading)?)
}

pub(crate) fn preview(
    cx: &Context<'_>,
    destination: Destination,
    options: &RosterOptions,
    file: &[u8],
) -> Result<RosterPreview> {
    let entry_fields = entry_fields(cx, destination)?;
    let roster = match roster::read(file, &options.for_reading(entry_fields)) {
        Ok(roster) => roster,
        Err(error) => {
            return Ok(RosterPreview {
                obstacle: Some(Error::from(error).message()),
                entry_fields,
                ..RosterPreview::default()
            });
        }
    };
    cx.read(|conn| {
        let sections = Sections::load(cx, conn, destination)?;
        let rows = rows_of(cx, conn, &roster, options, &sections)?;
        let choices = options.rows.as_deref().unwrap_or_default();
        // It is a dry run, which leaves it to the rows to show what is wrong with them.
        let obstacle = match rehearse(cx, conn, destination, options, &roster, choices) {
            Err(error) if error.is_the_services_fault() || error.blames("rating_date") => {
                return Err(error);
            }
            outcome => outcome.err().map(|error| error.message()),
        };
        Ok(RosterPreview {
            rows,
            obstacle,
            sections: sections.of_a_series(),
            entry_fields,
        })
    })
}

/// The rows are judged twice, so that one that has been answered for still offers its other answers.
fn rows_of(
    cx: &Context<'_>,
    conn: &mut Conn,
    roster: &Roster,
    options: &RosterOptions,
    sections: &Sections,
) -> Result<Vec<PreviewedRow>> {
    let mut judge = |choices| matching::judge(conn, &roster.rows, choices, Namesakes::MayBeOne);
    let unanswered = judge(None)?;
    let mut answered: HashMap<usize, Sorted> = sections
        .sort(judge(options.rows.as_deref())?, options)?
        .into_iter()
        .map(|sorted| (sorted.judged.row, sorted))
        .collect();

    let mut rows = Vec::new();
    for judged in unanswered {
        let sorted = answered.remove(&judged.row);
        let event = sorted.as_ref().and_then(|sorted| sorted.placement.event());
        let known = sorted
            .as_ref()
            .and_then(|sorted| match &sorted.judged.verdict {
                Verdict::Match(player) => Some(&**player),
                Verdict::Create | Verdict::Refuse { .. } => None,
            });
        let paid_before = known.and_then(|player| sections.paid_by(player.id));
        let revision = known
            .zip(judged.details.clone())
            .and_then(|(player, details)| revision_of(cx, conn, player, details));
        let fate = sorted.map_or(Fate::Skipped, fate_of);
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
            team: judged.entry.team,
            paid: judged.entry.paid,
            paid_before,
            revision,
            fate,
            event,
            candidates: candidates.into_iter().map(players::view).collect(),
            needs_choice,
        });
    }
    Ok(rows)
}

/// If the update would be refused, the rehearsal says why once it is asked for.
fn revision_of(
    cx: &Context<'_>,
    conn: &mut Conn,
    known: &Player,
    details: PlayerDetails,
) -> Option<[PlayerDetails; 2]> {
    let (revised, step) = plan_update(cx, conn, known, details).ok()?;
    matches!(step, Step::Revise(_)).then(|| [known, &revised].map(PlayerDetails::of))
}

fn fate_of(sorted: Sorted) -> Fate {
    match (sorted.judged.verdict, sorted.placement) {
        (Verdict::Refuse { cause, .. }, _) => Fate::Refused(cause),
        (_, Placement::IsEntered(_)) => Fate::AlreadyEntered,
        (_, Placement::NotEligible) => Fate::NotEligible,
        (_, Placement::Unsorted(fits)) => Fate::Unsorted(fits),
        (_, Placement::NoSuchSection(name)) => Fate::NoSuchSection(name),
        (Verdict::Match(_), Placement::Nowhere | Placement::Enters(_)) => Fate::Known,
        (Verdict::Create, Placement::Nowhere | Placement::Enters(_)) => Fate::New,
    }
}
