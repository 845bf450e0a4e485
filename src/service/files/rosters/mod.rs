//! A list of players, into the register, into an event, or into the sections of a series.

mod intake;
mod plan;
pub(crate) mod preview;
mod sections;

use std::collections::HashMap;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::matching::{self, Judged, Namesakes, RowRefusal, Verdict};
use crate::formats::dates::DateOrder;
use crate::formats::roster::{self, Field, Roster};
use crate::model::{Code, EventId, Message, PlayerId, Result, SeriesId, fault};
use crate::render::Language;
use crate::service::core::{Context, FieldError, now};
use crate::service::players::PlayerDetails;
use crate::service::ratings::starts;
use crate::store::Conn;
use intake::{Intake, Outcome};
use plan::Plan;
use sections::{Placement, Sections};

pub(crate) use crate::formats::spreadsheet::LARGEST_FILE;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Destination {
    Register,
    Event(EventId),
    Series(SeriesId),
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RosterOptions {
    /// Only says what would happen.
    pub dry_run: Option<bool>,
    /// Such as `windows-1251` or `gbk`, in place of the encoding that is declared or guessed.
    pub encoding: Option<String>,
    #[param(inline)]
    pub date_order: Option<DateOrder>,
    /// What each column holds, in place of the headings: `name,-,rating`.
    pub columns: Option<String>,
    /// In a workbook with several lists.
    pub sheet: Option<String>,
    /// Who some rows are: `5:12,7:new,9:skip` makes row 5 player 12, row 7 a new player, and leaves row 9 out.
    pub rows: Option<String>,
    /// Writes the file's values over those of matched players. Empty cells change nothing.
    pub update: Option<bool>,
    /// Also enters those who do not meet the event's `eligibility`.
    pub despite_eligibility: Option<bool>,
    /// For a series, where some rows go, whatever the limits: `5:12` enters row 5 in event 12.
    pub sections: Option<String>,
    /// For a series: whoever fits several sections goes into the one whose limits lie within the others'.
    pub narrowest: Option<bool>,
    /// For the register, and for admins: makes the file's ratings the players' starting ratings, as of this day.
    pub rating_date: Option<NaiveDate>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RosterImport {
    pub dry_run: bool,
    pub rows: Vec<ImportedRow>,
    /// The row that was taken for the headings. It and those above it are no players.
    #[schema(example = 1)]
    pub heading_row: Option<usize>,
    /// By heading or, without one, by letter.
    #[schema(example = json!(["Shirt size"]))]
    pub ignored_columns: Vec<String>,
    /// The encoding that the file was read in, or `null` for a workbook.
    #[schema(example = "UTF-8")]
    pub encoding: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
#[schema(example = json!({"error": null}))]
pub(crate) struct ImportedRow {
    /// As the spreadsheet numbers it.
    pub row: usize,
    /// `create`, `match` or `error`.
    #[schema(example = "create")]
    pub action: &'static str,
    /// As the row gives them.
    pub player: Option<ImportedPlayer>,
    /// The event that they are entered in.
    pub event_id: Option<EventId>,
    /// With the error `several_sections`, the events that they fit.
    #[schema(example = json!([]))]
    pub fits: Vec<EventId>,
    pub error: Option<FieldError>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ImportedPlayer {
    /// `null` until they are in the register.
    pub id: Option<PlayerId>,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    #[serde(flatten)]
    pub details: PlayerDetails,
}

impl RosterOptions {
    fn for_reading(&self, entry_fields: &'static [Field]) -> roster::Options<'_> {
        roster::Options {
            encoding: self.encoding.as_deref(),
            date_order: self.date_order,
            columns: self.columns.as_deref(),
            sheet: self.sheet.as_deref(),
            this_year: now().year(),
            entry_fields,
        }
    }

    fn check_rating_date(
        &self,
        cx: &Context<'_>,
        destination: Destination,
        roster: &Roster,
    ) -> Result<()> {
        let Some(date) = self.rating_date else {
            return Ok(());
        };
        cx.require_admin()?;
        if destination != Destination::Register {
            return Err(fault("rating_date", "register_only"));
        }
        let mut people = roster.rows.iter().map(|(_, person)| person.as_ref());
        if people.all(|person| person.is_ok_and(|person| person.rating.is_none())) {
            return Err(fault("rating_date", "no_ratings_in_file"));
        }
        starts::require_begun("rating_date", date)
    }
}

/// What a file holds, without regard to any register.
pub(crate) fn read(
    file: &[u8],
    options: &RosterOptions,
    language: Language,
) -> Result<RosterImport> {
    let roster = roster::read(file, &options.for_reading(&[]))?;
    let rows = roster.rows.iter().map(|(row, person)| {
        let judged = Judged::alone(*row, person);
        let sorted = Sorted {
            refusal: judged.refusal(),
            placement: Placement::Nowhere,
            judged,
        };
        sorted.view(language, None)
    });
    Ok(RosterImport {
        dry_run: true,
        rows: rows.collect(),
        heading_row: roster.heading_row,
        ignored_columns: roster.ignored_columns,
        encoding: roster.encoding,
    })
}

pub(crate) fn require_permission(cx: &Context<'_>, destination: Destination) -> Result<()> {
    entry_fields(cx, destination).map(drop)
}

/// The columns about an entry that the destination has a use for. It refuses a caller who may not import.
fn entry_fields(cx: &Context<'_>, destination: Destination) -> Result<&'static [Field]> {
    cx.read(|conn| Ok(Sections::load(cx, conn, destination)?.entry_fields()))
}

/// One refused row refuses them all, before anything is written. A dry run only reads.
pub(crate) fn import(
    cx: &Context<'_>,
    destination: Destination,
    options: &RosterOptions,
    file: &[u8],
) -> Result<RosterImport> {
    // Reading a file is costly, so a stranger is turned away first.
    let roster = roster::read(file, &options.for_reading(entry_fields(cx, destination)?))?;
    let dry_run = options.dry_run == Some(true);

    let mut intake = Intake::new(cx);
    let rows = loop {
        let choices = with_registered(options.rows.as_deref(), &intake.registered);
        let rehearsal = cx.read(|conn| rehearse(cx, conn, destination, options, &roster, &choices));
        let Rehearsal { rows, plan } = intake.explain(rehearsal)?;
        let Some(plan) = plan.filter(|_| !dry_run) else {
            break rows;
        };
        let outcome = intake.carry_out(plan);
        if intake.explain(outcome)? == Outcome::Done {
            break rows;
        }
    };

    let rows = rows.into_iter().map(|sorted| {
        let registered = intake.registered.get(&sorted.judged.row).copied();
        sorted.view(cx.language, registered)
    });
    Ok(RosterImport {
        dry_run,
        rows: rows.collect(),
        heading_row: roster.heading_row,
        ignored_columns: roster.ignored_columns,
        encoding: roster.encoding,
    })
}

/// The caller's choices for rows, followed by the rows whose players are registered by now.
fn with_registered(chosen: Option<&str>, registered: &HashMap<usize, PlayerId>) -> String {
    let mut choices = vec![chosen.unwrap_or_default().to_owned()];
    choices.extend(registered.iter().map(|(row, id)| format!("{row}:{id}")));
    choices.join(",")
}

/// A row, who it is, and where they go.
struct Sorted {
    judged: Judged,
    placement: Placement,
    refusal: Option<RowRefusal>,
}

struct Rehearsal {
    rows: Vec<Sorted>,
    /// `None` in a dry run with refused rows, which it shows among the others.
    plan: Option<Plan>,
}

fn rehearse(
    cx: &Context<'_>,
    conn: &mut Conn,
    destination: Destination,
    options: &RosterOptions,
    roster: &Roster,
    choices: &str,
) -> Result<Rehearsal> {
    let sections = Sections::load(cx, conn, destination)?;
    options.check_rating_date(cx, destination, roster)?;
    let judged = matching::judge(conn, &roster.rows, Some(choices), Namesakes::MayBeOne)?;
    let rows = sections.sort(judged, options)?;
    match require_all(&rows) {
        Ok(()) => {}
        Err(_) if options.dry_run == Some(true) => return Ok(Rehearsal { rows, plan: None }),
        Err(error) => return Err(error),
    }

    let mut plan = Plan::for_register(cx, conn, options, &rows)?;
    for state in &sections.events {
        plan.enter_in(state, &rows)?;
    }
    Ok(Rehearsal {
        rows,
        plan: Some(plan),
    })
}

/// Players who do not meet an event's limits have an error code of their own.
fn require_all(rows: &[Sorted]) -> Result<()> {
    let (ineligible, others): (Vec<&Sorted>, Vec<&Sorted>) = rows
        .iter()
        .partition(|row| row.placement == Placement::NotEligible);
    matching::refuse_rows(others.iter().filter_map(|row| row.refusal.clone()))?;
    if ineligible.is_empty() {
        return Ok(());
    }
    let causes = ineligible
        .iter()
        .filter_map(|row| row.judged.details.as_ref());
    let names: Vec<String> = causes.map(PlayerDetails::name).collect();
    Err(match &names[..] {
        [name] => Code::NotEligible.with(|message| message.text("name", name)),
        _ => Code::NotEligible.saying(Message::new("rows-not-eligible").texts("names", names)),
    })
}

impl Sorted {
    /// `registered` is the id that the row's player was given, if they are new.
    fn view(self, language: Language, registered: Option<PlayerId>) -> ImportedRow {
        let known = match &self.judged.verdict {
            Verdict::Match(player) => Some(player.id),
            Verdict::Create | Verdict::Refuse { .. } => None,
        };
        // A later plan finds those whom the import itself has registered.
        let action = match (&self.refusal, known, registered) {
            (Some(_), _, _) => "error",
            (None, Some(_), None) => "match",
            (None, _, _) => "create",
        };
        ImportedRow {
            row: self.judged.row,
            action,
            player: self.judged.details.map(|details| ImportedPlayer {
                id: known.or(registered),
                name: details.name(),
                details,
            }),
            event_id: self.placement.event(),
            fits: self.placement.fits().to_vec(),
            error: self.refusal.map(|refusal| refusal.view(language)),
        }
    }
}
