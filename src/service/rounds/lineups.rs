//! Who plays for each team in a round. Line-ups are hidden until they are due, and then fill the games' seats.

use chrono::{DateTime, NaiveDateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{RoundView, attendance, follow_results, require_unlocked, reread};
use crate::model::{
    Code, Entry, EntryId, Error, Event, EventId, Faults, Game, Lineup, LogKind, Member, MemberId,
    PlayerId, Result, ResultSource, Round, TeamRules,
};
use crate::render::Language;
use crate::service::core::{Access, Context, EventPage, Note, Paging, Power, Service, now};
use crate::service::entries::MemberView;
use crate::service::sheet::{Sheet, Table};
use crate::store::{Conn, games, lineups, rounds};
use crate::tournament::SeatResult;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewLineup {
    /// From the top board down, in roster order.
    #[schema(example = json!([1, 2, 4, 5]), max_items = 10)]
    pub player_ids: Vec<PlayerId>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Lineup)]
pub(crate) struct LineupView {
    pub entry_id: EntryId,
    #[schema(example = "Estonia")]
    pub name: String,
    /// When it is due. Without a start time for the round, that is when the round is published.
    pub due_at: Option<DateTime<Utc>>,
    /// Whether the caller can hand one in now.
    pub may_edit: bool,
    /// `false` while the top of the roster stands in.
    pub settled: bool,
    /// From the top board down. `null` while it is hidden from the caller.
    pub players: Option<Vec<MemberView>>,
}

pub(super) fn deadline(sheet: &Sheet, number: i32) -> Option<NaiveDateTime> {
    Some(
        sheet.time(number).starts_at?
            - TimeDelta::minutes(sheet.event.settings.teams?.lineup_minutes.into()),
    )
}

fn is_revealed(sheet: &Sheet, number: i32) -> bool {
    sheet
        .round(number)
        .is_ok_and(|paired| paired.is_published() && paired.round.lineups_until.is_none())
}

/// The line-up that was handed in, or else the top of the roster.
fn members(sheet: &Sheet, stored: &[Lineup], entry: EntryId) -> Vec<MemberId> {
    let boards = sheet
        .event
        .settings
        .teams
        .map_or(0, |teams| teams.boards)
        .into();
    let own = stored.iter().find(|lineup| lineup.entry_id == entry);
    own.map_or_else(
        || {
            sheet
                .roster
                .squad(entry)
                .take(boards)
                .map(|member| member.id)
                .collect()
        },
        |lineup| lineup.member_ids.clone(),
    )
}

/// What the caller is to one team.
struct Standing {
    is_captain: bool,
    is_member: bool,
    /// An arbiter who has no team of their own.
    is_neutral: bool,
}

impl Standing {
    fn of(cx: &Context<'_>, sheet: &Sheet, access: &Access, entry: &Entry) -> Self {
        let user = cx.reader();
        let leads = |entry: &Entry| user.is_some_and(|user| entry.captain_id == Some(user.id));
        let own = sheet.roster.entry_of(user.and_then(|user| user.player_id));
        // A token is no more neutral than the user who made it.
        let has_a_team = cx.person().is_ok_and(|user| {
            sheet.roster.entry_of(user.player_id).is_some()
                || sheet
                    .roster
                    .entries
                    .iter()
                    .any(|entry| entry.captain_id == Some(user.id))
        });
        let is_neutral = access.has(Power::Arbitrate) && !has_a_team;
        Self {
            is_captain: leads(entry),
            is_member: own == Some(entry.id),
            is_neutral,
        }
    }

    const fn may_see(&self) -> bool {
        self.is_captain || self.is_member || self.is_neutral
    }

    /// An arbiter can still mend a line-up until a game of the match has begun.
    fn require_in_time(&self, sheet: &Sheet, entry: EntryId, number: i32) -> Result<()> {
        sheet.require_unfinished()?;
        let paired = sheet.round(number).ok();
        paired
            .map(|paired| require_unlocked(sheet, paired))
            .transpose()?;
        let is_late = is_revealed(sheet, number)
            || deadline(sheet, number).is_some_and(|deadline| deadline <= now());
        let has_begun = paired
            .and_then(|paired| paired.table_of(entry))
            .is_some_and(has_begun);
        if has_begun || is_late && !self.is_neutral {
            Err(Code::LineupClosed.into())
        } else {
            Ok(())
        }
    }
}

fn has_begun(table: &Table) -> bool {
    was_seated(table)
        && table.games.iter().any(|game| {
            game.has_record()
                || game.disputed
                || game.first_result.is_some_and(SeatResult::is_played)
        })
}

fn require_round(sheet: &Sheet, number: i32) -> Result<TeamRules> {
    sheet
        .event
        .settings
        .teams
        .filter(|_| (1..=sheet.total_rounds()).contains(&number))
        .ok_or_else(|| Error::not_found("lineup", number))
}

fn view(
    cx: &Context<'_>,
    sheet: &Sheet,
    access: &Access,
    stored: &[Lineup],
    entry: &Entry,
    number: i32,
) -> LineupView {
    let standing = Standing::of(cx, sheet, access, entry);
    let may_see = standing.may_see() || is_revealed(sheet, number);
    let players = || {
        members(sheet, stored, entry.id)
            .into_iter()
            .filter_map(|id| sheet.roster.member(Some(id)))
            .map(MemberView::from)
            .collect()
    };
    LineupView {
        entry_id: entry.id,
        name: sheet.roster.name(entry.id),
        due_at: deadline(sheet, number).map(|time| time.and_utc()),
        may_edit: (standing.is_captain || standing.is_neutral)
            && standing.require_in_time(sheet, entry.id, number).is_ok(),
        settled: stored.iter().any(|lineup| lineup.entry_id == entry.id),
        players: may_see.then(players),
    }
}

/// For an export that holds all of these line-ups.
pub(in crate::service) fn require_none_hidden(
    cx: &Context<'_>,
    sheet: &Sheet,
    access: &Access,
    all: &[Lineup],
) -> Result<()> {
    let is_hidden = |lineup: &Lineup| {
        !is_revealed(sheet, lineup.round_number)
            && sheet
                .roster
                .entry(lineup.entry_id)
                .is_ok_and(|entry| !Standing::of(cx, sheet, access, entry).may_see())
    };
    if !access.is_finished() && all.iter().any(is_hidden) {
        Err(Code::LineupsHidden.into())
    } else {
        Ok(())
    }
}

pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    paging: &Paging,
) -> Result<EventPage<LineupView>> {
    cx.read(|conn| {
        let access = cx.access(conn, event, Power::Read)?;
        let (sheet, stored) = (
            Sheet::load(conn, &access.event)?,
            lineups::of_round(conn, event, number)?,
        );
        require_round(&sheet, number)?;
        let page = paging.slice(&sheet.roster.entries, |entry| entry.start_number.into())?;
        Ok(page
            .map(|entry| view(cx, &sheet, &access, &stored, entry, number))
            .at(sheet.event.revision))
    })
}

pub(crate) fn hand_in(
    cx: &Context<'_>,
    event: EventId,
    id: EntryId,
    number: i32,
    new: &NewLineup,
) -> Result<LineupView> {
    cx.change(event, Power::Read, |conn, access| {
        let sheet = Sheet::load(conn, &access.event)?;
        let entry = sheet.roster.entry(id)?;
        let standing = Standing::of(cx, &sheet, access, entry);
        cx.permit(standing.is_captain || standing.is_neutral, "captains")?;
        let rules = require_round(&sheet, number)?;
        standing.require_in_time(&sheet, id, number)?;

        let chosen: Vec<&Member> = sheet
            .roster
            .squad(id)
            .filter(|member| new.player_ids.contains(&member.player_id))
            .collect();
        let mut faults = Faults::default();
        faults.count("player_ids", new.player_ids.len(), rules.lineup_size());
        faults.require(
            chosen
                .iter()
                .map(|member| &member.player_id)
                .eq(&new.player_ids),
            "player_ids",
            "not_in_roster_order",
        );
        faults.finish()?;
        let lineup = Lineup {
            event_id: event,
            entry_id: id,
            round_number: number,
            member_ids: (chosen.iter().map(|member| member.id).collect()),
        };
        lineups::set(conn, &lineup)?;
        seat(conn, &access.event, number)?;
        // The staff read the log, and may play for other teams.
        let after = if is_revealed(&sheet, number) {
            json!({"member_ids": lineup.member_ids})
        } else {
            Value::Null
        };
        Ok((
            Note::new(LogKind::LineupHandedIn)
                .entry(id)
                .round(number)
                .after(after),
            view(cx, &sheet, access, &[lineup], entry, number),
        ))
    })
}

/// Puts the line-ups of a round in its games, once they are due. An empty seat forfeits.
pub(in crate::service) fn seat(conn: &mut Conn, event: &Event, number: i32) -> Result<()> {
    if event.settings.teams.is_none() {
        return Ok(());
    }
    let (sheet, stored) = (
        Sheet::load(conn, event)?,
        lineups::of_round(conn, event.id, number)?,
    );
    let tables = sheet
        .round(number)
        .into_iter()
        .flat_map(|paired| &paired.tables);
    for table in tables.filter(|table| is_revealed(&sheet, number) && !has_begun(table)) {
        for entry_id in table.pairing.entries() {
            let member_ids = members(&sheet, &stored, entry_id);
            lineups::set(
                conn,
                &Lineup {
                    event_id: event.id,
                    entry_id,
                    round_number: number,
                    member_ids,
                },
            )?;
        }
        for old in &table.games {
            let seats = table.entries_in(old).map(|entry| {
                members(&sheet, &stored, entry?)
                    .get(old.board as usize - 1)
                    .copied()
            });
            // Before its first seating, a game has a result only if a team has left.
            let kept = old.result().filter(|_| {
                old.members() == seats || old.members() == [None; 2] && !was_seated(table)
            });
            let is_away = |seat: usize| {
                seats[seat].is_none() || sheet.roster.has_left(table.entries_in(old)[seat])
            };
            let is_ruled =
                old.result_source == Some(ResultSource::Ruling) && old.members() == seats;
            let result = if seats.contains(&None) && !is_ruled {
                attendance::forfeited([0, 1].map(is_away))
            } else {
                kept
            };
            if (seats, result) != (old.members(), old.result()) {
                let mut game = Game {
                    first_member_id: seats[0],
                    second_member_id: seats[1],
                    version: old.version + 1,
                    ..old.clone()
                };
                game.set_result(result, ResultSource::Entered);
                games::update(conn, &game)?;
            }
        }
    }
    follow_results(conn, event, number)
}

fn was_seated(table: &Table) -> bool {
    table.games.iter().any(|game| game.members() != [None; 2])
}

/// Moves the deadline with the round's start.
pub(super) fn reschedule(conn: &mut Conn, event: &Event, number: i32) -> Result<()> {
    let sheet = Sheet::load(conn, event)?;
    let Some(paired) = sheet
        .round(number)
        .ok()
        .filter(|paired| paired.round.lineups_until.is_some())
    else {
        return Ok(());
    };
    let lineups_until = deadline(&sheet, number).filter(|deadline| *deadline > now());
    rounds::update(
        conn,
        &Round {
            lineups_until,
            ..paired.round.clone()
        },
    )?;
    seat(conn, event, number)
}

fn reveal(conn: &mut Conn, event: &Event, round: Round) -> Result<Note> {
    round.lineups_until.ok_or(Code::LineupClosed)?;
    rounds::update(
        conn,
        &Round {
            lineups_until: None,
            version: round.version + 1,
            ..round
        },
    )?;
    seat(conn, event, round.number)?;
    Ok(Note::new(LogKind::LineupsRevealed).round(round.number))
}

/// Does not wait for the deadline.
pub(crate) fn close(cx: &Context<'_>, event: EventId, number: i32) -> Result<RoundView> {
    cx.change(event, Power::Arbitrate, |conn, access| {
        let round = Sheet::load(conn, &access.event)?
            .round(number)?
            .round
            .clone();
        Ok((
            reveal(conn, &access.event, round)?,
            reread(cx, conn, access, number)?,
        ))
    })
}

impl Service {
    pub(crate) fn reveal_due_lineups(&self) -> Result<()> {
        for Round { id, event_id, .. } in self
            .store
            .read(|conn| rounds::with_lineups_due(conn, now()))?
        {
            self.store.write(|conn| {
                self.anonymous(Language::default()).change_on_behalf(
                    conn,
                    event_id,
                    |conn, event| {
                        // Another instance may have got here first, or the round may have been put off.
                        let round = rounds::find(conn, id)?
                            .filter(|round| round.lineups_until <= Some(now()));
                        reveal(conn, event, round.ok_or(Code::LineupClosed)?)
                    },
                )
            })?;
        }
        Ok(())
    }
}
