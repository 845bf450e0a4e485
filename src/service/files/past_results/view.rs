//! What an import of past results answers.

use std::collections::HashSet;

use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use super::people::PersonKey;
use super::plan::{Fate, Plan, PlannedEvent};
use super::writing::Stored;
use crate::formats::results::past::PastGame;
use crate::model::{EventId, PlayerId};
use crate::service::core::FieldError;
use crate::service::files::matching::spellings::Who;

#[derive(Serialize, ToSchema)]
pub(crate) struct ResultsImport {
    pub dry_run: bool,
    /// How many games it adds.
    #[schema(example = 140)]
    pub games: usize,
    /// Oldest first.
    pub events: Vec<ImportedEvent>,
    /// Each spelling of a name in the events that it adds.
    pub players: Vec<ImportedName>,
    /// In a dry run, the first 200 rows that would refuse the file.
    #[schema(example = json!([]))]
    pub errors: Vec<FieldError>,
    #[schema(example = 1)]
    pub heading_row: Option<usize>,
    #[schema(example = json!(["Arbiter"]))]
    pub ignored_columns: Vec<String>,
    /// The encoding that the file was read in, or `null` for a workbook.
    #[schema(example = "UTF-8")]
    pub encoding: Option<&'static str>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ImportedEvent {
    /// `null` until it is stored.
    pub id: Option<EventId>,
    /// `create`; `unchanged` for one that is here already; `differs` for one that is here with other games,
    /// and is left as it is; or `error`.
    #[schema(example = "create")]
    pub action: &'static str,
    #[schema(example = "Spring Cup")]
    pub name: String,
    pub start_date: NaiveDate,
    pub end_date: NaiveDate,
    /// Its first, as the spreadsheet numbers it.
    #[schema(example = 2)]
    pub row: usize,
    #[schema(example = 40)]
    pub players: usize,
    #[schema(example = 140)]
    pub games: usize,
    /// The highest that it names.
    #[schema(example = 7)]
    pub rounds: Option<usize>,
    /// The earlier ones that it has no row of. They stay empty.
    #[schema(example = json!([]))]
    pub missing_rounds: Vec<usize>,
    #[schema(example = 0)]
    pub games_without_round: usize,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ImportedName {
    /// The first that has it.
    #[schema(example = 2)]
    pub row: usize,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    /// `create`, `match` or `error`. Another spelling of a new player is a `match`.
    #[schema(example = "create")]
    pub action: &'static str,
    /// `null` until they are in the register.
    pub id: Option<PlayerId>,
    /// Whom else the name may stand for, each with its item for the option `rows`. For a new player, these
    /// are the names that are one slip of the pen away.
    #[schema(example = json!([]))]
    pub resembles: Vec<String>,
}

impl ResultsImport {
    /// Adds the events and the players of the plan, with their ids if it has been carried out.
    pub(super) fn showing(mut self, plan: &Plan, stored: Option<&Stored>) -> Self {
        let mut new_ids = stored.iter().flat_map(|stored| &stored.events).copied();
        self.events = plan
            .events
            .iter()
            .map(|event| event_view(event, &mut new_ids))
            .collect();
        let created = self.events.iter().filter(|event| event.action == "create");
        self.games = created.map(|event| event.games).sum();

        let playing = plan.playing();
        for (place, spelling) in plan.people.spellings.iter().enumerate() {
            let person = plan.people.key_at(place);
            if !playing.contains(&person) {
                continue;
            }
            self.players.push(ImportedName {
                row: spelling.row,
                name: spelling.name.clone(),
                resembles: plan.people.alternatives(spelling),
                action: match spelling.who {
                    Some(Who::New(_)) => "create",
                    Some(Who::Known(_) | Who::SameAs(_)) => "match",
                    None => "error",
                },
                id: match person {
                    PersonKey::Known(id) => Some(id),
                    PersonKey::New(_) => {
                        stored.and_then(|stored| stored.players.get(&person).copied())
                    }
                },
            });
        }
        self
    }
}

fn event_view(event: &PlannedEvent, new_ids: &mut impl Iterator<Item = EventId>) -> ImportedEvent {
    let edition = &event.edition;
    let games = || edition.games.iter().filter(|game| game.second.is_some());
    let spellings: HashSet<usize> = edition.games.iter().flat_map(PastGame::players).collect();
    let (action, id, arranged) = match &event.fate {
        Fate::Create(_, rounds) => ("create", new_ids.next(), Some(rounds)),
        Fate::Unchanged(id) => ("unchanged", Some(*id), None),
        Fate::Differs(id) => ("differs", Some(*id), None),
        Fate::Refused => ("error", None, None),
    };
    ImportedEvent {
        id,
        action,
        name: edition.name.clone(),
        start_date: edition.start_date,
        end_date: edition.end_date,
        row: edition.first_row(),
        players: arranged.map_or(spellings.len(), |rounds| rounds.players.len()),
        games: games().count(),
        rounds: edition.games.iter().filter_map(|game| game.round).max(),
        missing_rounds: arranged.map(|rounds| rounds.missing()).unwrap_or_default(),
        games_without_round: games().filter(|game| game.round.is_none()).count(),
    }
}
