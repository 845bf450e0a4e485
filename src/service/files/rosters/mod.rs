//! A list of players, into the register or straight into an event.

mod intake;
mod plan;
pub(crate) mod preview;

use std::collections::HashMap;

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::matching::{self, Judged, Namesakes, Verdict};
use crate::formats::dates::DateOrder;
use crate::formats::roster::{self, Roster};
use crate::model::{EventId, PlayerId, Result, UserId};
use crate::render::Language;
use crate::service::core::{Context, FieldError, Power, now};
use crate::service::players::{self, PlayerDetails};
use crate::store::Conn;
use intake::{Intake, Outcome};
use plan::Plan;

pub(crate) use crate::formats::spreadsheet::LARGEST_FILE;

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
    fn read(&self, file: &[u8]) -> Result<Roster> {
        Ok(roster::read(file, &self.for_reading())?)
    }

    fn for_reading(&self) -> roster::Options<'_> {
        roster::Options {
            encoding: self.encoding.as_deref(),
            date_order: self.date_order,
            columns: self.columns.as_deref(),
            sheet: self.sheet.as_deref(),
            this_year: now().year(),
        }
    }
}

/// What a file holds, without regard to any register.
pub(crate) fn read(
    file: &[u8],
    options: &RosterOptions,
    language: Language,
) -> Result<RosterImport> {
    let roster = options.read(file)?;
    let rows = roster
        .rows
        .iter()
        .map(|(row, person)| view(language, Judged::alone(*row, person), None))
        .collect();
    Ok(RosterImport {
        dry_run: true,
        rows,
        heading_row: roster.heading_row,
        ignored_columns: roster.ignored_columns,
        encoding: roster.encoding,
    })
}

/// One refused row refuses them all, before anything is written. A dry run only reads.
pub(crate) fn import(
    cx: &Context<'_>,
    event: Option<EventId>,
    options: &RosterOptions,
    file: &[u8],
) -> Result<RosterImport> {
    // Reading a file is costly, so a stranger is turned away first.
    cx.read(|conn| permit(cx, conn, event))?;
    let roster = options.read(file)?;
    let dry_run = options.dry_run == Some(true);

    let mut intake = Intake::new(cx, event, options);
    let judged = loop {
        let choices = with_registered(options.rows.as_deref(), &intake.registered);
        let rehearsal = cx.read(|conn| rehearse(cx, conn, event, options, &roster, &choices));
        let Rehearsal { judged, plan } = intake.explain(rehearsal)?;
        let Some(plan) = plan.filter(|_| !dry_run) else {
            break judged;
        };
        let outcome = intake.carry_out(plan);
        if intake.explain(outcome)? == Outcome::Done {
            break judged;
        }
    };

    let rows = judged.into_iter().map(|judged| {
        let registered = intake.registered.get(&judged.row).copied();
        view(cx.language, judged, registered)
    });
    Ok(RosterImport {
        dry_run,
        rows: rows.collect(),
        heading_row: roster.heading_row,
        ignored_columns: roster.ignored_columns,
        encoding: roster.encoding,
    })
}

/// Gives the user who registers the new players.
fn permit(cx: &Context<'_>, conn: &mut Conn, event: Option<EventId>) -> Result<UserId> {
    if let Some(event) = event {
        cx.access(conn, event, Power::Direct)?;
    }
    players::require_registrar(cx, conn)
}

/// The caller's choices for rows, followed by the rows whose players are registered by now.
fn with_registered(chosen: Option<&str>, registered: &HashMap<usize, PlayerId>) -> String {
    let mut choices = vec![chosen.unwrap_or_default().to_owned()];
    choices.extend(registered.iter().map(|(row, id)| format!("{row}:{id}")));
    choices.join(",")
}

struct Rehearsal {
    judged: Vec<Judged>,
    /// `None` in a dry run with refused rows, which it shows among the others.
    plan: Option<Plan>,
}

fn rehearse(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: Option<EventId>,
    options: &RosterOptions,
    roster: &Roster,
    choices: &str,
) -> Result<Rehearsal> {
    let by = permit(cx, conn, event)?;
    let judged = matching::judge(conn, &roster.rows, Some(choices), Namesakes::MayBeOne)?;
    match matching::require_all(&judged) {
        Ok(()) => {}
        Err(_) if options.dry_run == Some(true) => return Ok(Rehearsal { judged, plan: None }),
        Err(error) => return Err(error),
    }

    let mut plan = Plan::for_register(cx, conn, by, options, &judged)?;
    if let Some(event) = event {
        let snapshot = cx.snapshot_within(conn, event, Power::Direct)?;
        plan.enter_in(&snapshot.state, options, &judged)?;
    }
    Ok(Rehearsal {
        judged,
        plan: Some(plan),
    })
}

/// `registered` is the id that the row's player was given, if they are new.
fn view(language: Language, judged: Judged, registered: Option<PlayerId>) -> ImportedRow {
    let row = judged.row;
    let player = |id: Option<PlayerId>| {
        judged.details.map(|details| ImportedPlayer {
            id,
            name: details.name(),
            details,
        })
    };
    match judged.verdict {
        Verdict::Create => ImportedRow {
            row,
            action: "create",
            player: player(registered),
            error: None,
        },
        Verdict::Match(known) => ImportedRow {
            row,
            // A later plan finds those whom the import itself has registered.
            action: if registered.is_some() {
                "create"
            } else {
                "match"
            },
            player: player(Some(known.id)),
            error: None,
        },
        Verdict::Refuse { code, cause, .. } => ImportedRow {
            row,
            action: "error",
            player: player(None),
            error: Some(FieldError {
                field: format!("rows[{row}]"),
                code,
                detail: language.say(&cause),
            }),
        },
    }
}
