//! A list of players, into the register or straight into an event.

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::matching::{self, Judged, Verdict};
use crate::event::{NewEntry, Team};
use crate::formats::roster::{self, DateOrder, Roster};
use crate::model::{EventId, LogKind, Player, PlayerId, Result, UserId, fault, fold, printed_name};
use crate::render::Language;
use crate::service::core::{Context, FieldError, Note, Power, now};
use crate::service::entries;
use crate::service::players::{self, PlayerDetails};
use crate::store::{Conn, events, members, users};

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
        let [encoding, columns, sheet] =
            [&self.encoding, &self.columns, &self.sheet].map(Option::as_deref);
        Ok(roster::read(
            file,
            &roster::Options {
                encoding,
                date_order: self.date_order,
                columns,
                sheet,
                this_year: now().year(),
            },
        )?)
    }
}

/// What a file holds, without regard to any register.
pub(crate) fn read(
    file: &[u8],
    options: &RosterOptions,
    language: Language,
) -> Result<RosterImport> {
    let Roster {
        rows,
        ignored_columns,
        encoding,
    } = options.read(file)?;
    let row = |(row, person): &(usize, _)| {
        let details = matching::checked(person);
        let verdict = details.clone().map_or_else(
            |(code, message)| Verdict::Refuse(code, message),
            |_| Verdict::Create,
        );
        view(
            language,
            Judged {
                row: *row,
                details: details.ok(),
                team: None,
                verdict,
            },
            None,
        )
    };
    Ok(RosterImport {
        dry_run: true,
        rows: rows.iter().map(row).collect(),
        ignored_columns,
        encoding,
    })
}

/// All rows are taken or none.
pub(crate) fn import(
    cx: &Context<'_>,
    event: Option<EventId>,
    options: &RosterOptions,
    file: &[u8],
) -> Result<RosterImport> {
    let permit = |conn: &mut Conn| {
        event
            .map(|event| cx.access(conn, event, Power::Direct))
            .transpose()?;
        players::require_registrar(cx, conn)
    };
    cx.read(permit)?;
    let (
        Roster {
            rows,
            ignored_columns,
            encoding,
        },
        dry_run,
    ) = (options.read(file)?, options.dry_run.unwrap_or(false));
    let work = |conn: &mut Conn| {
        let by = permit(conn)?;
        // The same file sent twice at once must not make everyone twice.
        users::lock(conn, by)?;
        let judged = matching::judge(conn, &rows, options.rows.as_deref(), false)?;
        let mut ids = match matching::require_all(&judged) {
            Err(_) if dry_run => Vec::new(),
            checked => checked.and_then(|()| take(cx, conn, by, event, options, &judged))?,
        }
        .into_iter();
        let rows = judged
            .into_iter()
            .map(|row| view(cx.language, row, ids.next().filter(|_| !dry_run)))
            .collect();
        Ok(RosterImport {
            dry_run,
            rows,
            ignored_columns,
            encoding,
        })
    };
    if dry_run {
        cx.service.store.rehearse(work)
    } else {
        cx.write(work)
    }
}

fn take(
    cx: &Context<'_>,
    conn: &mut Conn,
    by: UserId,
    event: Option<EventId>,
    options: &RosterOptions,
    rows: &[Judged],
) -> Result<Vec<PlayerId>> {
    let ids: Vec<PlayerId> = rows
        .iter()
        .map(|row| row.settle(conn, by))
        .collect::<Result<_>>()?;
    for row in rows.iter().filter(|_| options.update == Some(true)) {
        if let (Verdict::Match(player), Some(details)) = (&row.verdict, &row.details) {
            update(cx, conn, player, details)?;
        }
    }
    let Some(event) = event else { return Ok(ids) };
    let has_teams = events::lock(conn, event)?.is_some_and(|event| event.settings.teams.is_some());
    let mut newcomers: Vec<NewEntry> = Vec::new();
    for (row, player) in rows.iter().zip(ids.iter().copied()) {
        if members::entry_of(conn, event, player)?.is_some() {
            continue;
        }
        if !has_teams {
            newcomers.push(NewEntry::of_player(
                player,
                row.details.as_ref().and_then(|details| details.rating),
            ));
            continue;
        }
        let name = row
            .team
            .clone()
            .ok_or_else(|| fault(&format!("rows[{}]", row.row), "no_team"))?;
        match newcomers
            .iter_mut()
            .filter_map(|new| new.team.as_mut())
            .find(|team| fold(&team.name) == fold(&name))
        {
            Some(team) => team.player_ids.push(player),
            None => newcomers.push(NewEntry {
                team: Some(Team {
                    name,
                    player_ids: vec![player],
                    captain_id: None,
                }),
                ..NewEntry::default()
            }),
        }
    }
    newcomers
        .iter_mut()
        .for_each(|new| new.despite_eligibility = options.despite_eligibility.unwrap_or(false));
    if !newcomers.is_empty() {
        let mut change = cx.begin_change(conn, event, Power::Direct)?;
        let entered = entries::enter_all(conn, &mut change, newcomers)?;
        change.finish(
            conn,
            Note::new(LogKind::EntriesImported).after(json!({"entry_ids": entered})),
        )?;
    }
    Ok(ids)
}

fn update(
    cx: &Context<'_>,
    conn: &mut Conn,
    player: &Player,
    details: &PlayerDetails,
) -> Result<()> {
    let (mut patch, old) = (details.given()?, json!(PlayerDetails::of(player)));
    // A whole name in one cell must not undo its split into family and given name.
    let is_unsplit = details.given_name.is_none() && player.given_name.is_some();
    patch
        .0
        .retain(|name, value| old[name] != *value && !(is_unsplit && name == "family_name"));
    if patch.0.is_empty() {
        Ok(())
    } else {
        players::revise(cx, conn, player.id, patch).map(drop)
    }
}

fn view(
    language: Language,
    Judged {
        row,
        details,
        verdict,
        ..
    }: Judged,
    id: Option<PlayerId>,
) -> ImportedRow {
    let (action, id, error) = match verdict {
        Verdict::Create => ("create", id, None),
        Verdict::Match(player) => ("match", Some(player.id), None),
        Verdict::Refuse(code, message) => (
            "error",
            None,
            Some(FieldError {
                field: format!("rows[{row}]"),
                code,
                detail: language.say(&message),
            }),
        ),
    };
    let player = details.map(|details| ImportedPlayer {
        id,
        name: printed_name(&details.family_name, details.given_name.as_deref()),
        details,
    });
    ImportedRow {
        row,
        action,
        player,
        error,
    }
}
