//! A table of past results, as finished and rated events.

mod build;
mod editions;
mod people;
mod plan;
mod rounds;
mod stored;
mod view;
mod writing;

use chrono::Datelike;
use serde::Deserialize;
use utoipa::IntoParams;

use super::matching;
use crate::formats::dates::DateOrder;
use crate::formats::results::{self, past};
use crate::formats::roster::{Options, Outline};
use crate::model::{Result, RuleName, fault};
use crate::service::core::{Context, now};
use crate::service::events;
use crate::service::players::{self, PlayerView};
use plan::{Fate, Plan};
use writing::{NewEvent, Writing};

pub(crate) use super::matching::RowRefusal;
pub(crate) use crate::formats::results::Field;
pub(crate) use view::{ImportedEvent, ResultsImport};

pub(crate) const LARGEST_FILE: usize = 64 << 20;
/// A table may have the same fault in every row.
const MOST_REFUSALS: usize = 200;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct ResultsOptions {
    /// Of all its events.
    #[param(inline, required = true)]
    pub opening_rule: Option<RuleName>,
    /// Only says what would happen.
    pub dry_run: Option<bool>,
    /// Whether the player in the column `first` opened the game. Without it, who opened is not known.
    pub first_opened: Option<bool>,
    /// Passes over an event that is here with other games, in place of refusing the file.
    pub keep_stored: Option<bool>,
    /// Such as `windows-1251` or `gbk`, in place of the encoding that is declared or guessed.
    pub encoding: Option<String>,
    #[param(inline)]
    pub date_order: Option<DateOrder>,
    /// What each column holds, in place of the headings: `event,date,-,first,second,result`. There are also
    /// `round`, `first_id` and `second_id`.
    pub columns: Option<String>,
    /// In a workbook with several tables.
    pub sheet: Option<String>,
    /// Who some names are, wherever they stand: `5.1:12` makes the first name of row 5 player 12, `7.2:new` makes the
    /// second of row 7 a new player, and `8.1:same` takes a name for the other spelling that its refusal gives. `5:12`
    /// is about the name in that row that is in doubt. `9:skip` leaves row 9 out.
    pub rows: Option<String>,
    /// A roster's option. It changes nothing, since a table of results has no details of players.
    #[serde(rename = "update")]
    pub _update: Option<bool>,
    /// A roster's option. It changes nothing, since a past event has no limits.
    #[serde(rename = "despite_eligibility")]
    pub _despite_eligibility: Option<bool>,
}

/// What a dry run shows, with all that a person can choose about it.
pub(crate) struct ResultsPreview {
    pub import: ResultsImport,
    /// Apart from the questions.
    pub refusals: Vec<RowRefusal>,
    /// Those that the options have answered are among them, so that the answers can be changed.
    pub questions: Vec<NameQuestion>,
}

/// A name that may be more than one person's.
pub(crate) struct NameQuestion {
    pub name: String,
    pub row: usize,
    /// As the option `rows` names it.
    pub place: String,
    pub candidates: Vec<PlayerView>,
    /// Another spelling in the table that it may stand for, with its row.
    pub other_spelling: Option<(String, usize)>,
    /// Otherwise it is a new name that may only be misspelled.
    pub needs_answer: bool,
    pub is_answered: bool,
}

impl ResultsOptions {
    fn for_reading(&self) -> Options<'_> {
        Options {
            encoding: self.encoding.as_deref(),
            date_order: self.date_order,
            columns: self.columns.as_deref(),
            sheet: self.sheet.as_deref(),
            this_year: now().year(),
            entry_fields: &[],
        }
    }
}

/// The plan, and an answer that says how the file was read.
fn rehearse(
    cx: &Context<'_>,
    options: &ResultsOptions,
    file: &[u8],
) -> Result<(Plan, ResultsImport)> {
    events::require_creator(cx)?;
    let rule = options
        .opening_rule
        .ok_or_else(|| fault("opening_rule", "required"))?;
    let results = past::read(file, &options.for_reading())?;
    let mut answer = ResultsImport {
        dry_run: options.dry_run == Some(true),
        games: 0,
        events: Vec::new(),
        players: Vec::new(),
        errors: Vec::new(),
        heading_row: results.heading_row,
        ignored_columns: results.ignored_columns.clone(),
        encoding: results.encoding,
    };
    let mut plan = cx.read(|conn| Plan::make(conn, results, options, rule))?;
    plan.refusals.truncate(MOST_REFUSALS);
    answer.errors = plan
        .refusals
        .iter()
        .map(|refusal| refusal.view(cx.language))
        .collect();
    Ok((plan, answer))
}

/// One refused row refuses them all, before anything is written. A dry run only reads.
pub(crate) fn import(
    cx: &Context<'_>,
    options: &ResultsOptions,
    file: &[u8],
) -> Result<ResultsImport> {
    let (plan, answer) = rehearse(cx, options, file)?;
    if answer.dry_run {
        return Ok(answer.showing(&plan, None));
    }
    matching::refuse_rows(plan.refusals.iter().cloned())?;

    let new_events = plan.events.iter().filter_map(|event| match &event.fate {
        Fate::Create(settings, rounds) => Some(NewEvent {
            uid: &event.edition.uid,
            settings,
            rounds,
        }),
        Fate::Unchanged(_) | Fate::Differs(_) | Fate::Refused => None,
    });
    let players = plan.players(events::require_creator(cx)?)?;
    let mut writing = Writing::new(cx, &players);
    writing.write(&new_events.collect::<Vec<_>>())?;
    writing.complete(plan.newest, |stored| answer.showing(&plan, Some(&stored)))
}

pub(crate) fn outline(
    cx: &Context<'_>,
    options: &ResultsOptions,
    file: &[u8],
) -> Result<Outline<Field>> {
    events::require_creator(cx)?;
    Ok(results::outline(file, &options.for_reading())?)
}

pub(crate) fn preview(
    cx: &Context<'_>,
    options: &ResultsOptions,
    file: &[u8],
) -> Result<ResultsPreview> {
    let (mut plan, answer) = rehearse(cx, options, file)?;
    plan.refusals
        .retain(|refusal| refusal.code != "ambiguous_player");

    let spellings = &plan.people.spellings;
    let questions = spellings.iter().filter_map(|spelling| {
        let doubt = spelling.doubt.as_ref()?;
        Some(NameQuestion {
            name: spelling.name.clone(),
            row: spelling.row,
            place: spelling.place(),
            candidates: doubt
                .candidates
                .iter()
                .cloned()
                .map(players::view)
                .collect(),
            other_spelling: doubt
                .spelling
                .map(|other| (spellings[other].name.clone(), spellings[other].row)),
            needs_answer: !doubt.is_only_a_slip,
            is_answered: spelling.who.is_some(),
        })
    });
    Ok(ResultsPreview {
        questions: questions.collect(),
        import: answer.showing(&plan, None),
        refusals: plan.refusals,
    })
}
