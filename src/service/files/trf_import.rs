//! A new event from a TRF file, to go on with one that another program began.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::matching;
use crate::event::{EventState, ImportedTable, NewEntry};
use crate::formats::trf::{self, Trf};
use crate::formats::{FormatError, Text};
use crate::model::{
    Acceleration, Bond, BySeat, EntryId, EntryStatus, EventStatus, KeepApart, LogKind, Result,
    RuleName, fault, fault_with,
};
use crate::rules::Seat;
use crate::service::core::{Context, EventChange, Fields, Note, Power};
use crate::service::views::EventView;
use crate::service::{entries, events};
use crate::store::Conn;
use crate::tournament::pairing::berger;
use crate::tournament::{ByeKind, GameResult, Points, Turn};

pub(crate) const LARGEST_FILE: usize = 8 << 20;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct TrfOptions {
    /// Required, unless Tengen wrote the file.
    #[param(inline)]
    pub opening_rule: Option<RuleName>,
    /// In place of the file's own.
    pub name: Option<String>,
    /// The number of rounds of a Swiss, in place of the file's own.
    pub rounds: Option<i32>,
    /// Who some lines are, as for a roster: `5:12,7:new`.
    pub rows: Option<String>,
    /// Such as `windows-1251` or `gbk`, in place of the encoding that is declared or guessed.
    pub encoding: Option<String>,
}

/// The new event.
#[derive(Serialize, ToSchema)]
pub(crate) struct TrfImport {
    #[serde(flatten)]
    pub event: EventView,
    /// The encoding that the file was read in.
    #[schema(example = "UTF-8")]
    pub encoding: &'static str,
}

/// The file's players are found in the register or added to it, and keep their start numbers.
pub(crate) fn import(cx: &Context<'_>, options: &TrfOptions, file: &[u8]) -> Result<TrfImport> {
    let by = events::require_creator(cx)?;
    let text = Text::read(file, options.encoding.as_deref())?;
    text.require_no_lost_letters()?;
    let trf = trf::read(&text.content)?;
    let settings = events::settings_of_new_event(Fields::of(&settings(&trf, options)?)?)?;
    crate::event::require_room(settings.format, trf.people.len())?;
    let people: Vec<_> = trf
        .people
        .iter()
        .map(|(line, person)| (*line, Ok(person.clone())))
        .collect();
    cx.write(|conn| {
        let rows = matching::judge(conn, &people, options.rows.as_deref(), true)?;
        matching::require_all(&rows)?;
        if rows.len() < people.len() {
            return Err(fault("rows", "bad_row_choices"));
        }
        let id = events::insert(cx, conn, settings)?.id;
        let mut change = cx.begin_change(conn, id, Power::Own)?;
        change.edit().event.revise().lots_drawn = true;
        let mut newcomers = Vec::new();
        for (row, (_, person)) in rows.iter().zip(&trf.people) {
            newcomers.push(NewEntry::of_player(row.settle(conn, by)?, person.rating));
        }
        let ids = entries::enter_all(conn, &mut change, newcomers)?;
        fill(conn, &mut change, &trf, &ids)?;
        change.finish(
            conn,
            Note::new(LogKind::TrfImported).after(json!({"entry_ids": ids})),
        )?;
        Ok(TrfImport {
            event: EventView::of(cx, change.state()),
            encoding: text.encoding,
        })
    })
}

fn settings(trf: &Trf, options: &TrfOptions) -> Result<Value> {
    let (about, history) = (trf.about(), &trf.history);
    let rule = options
        .opening_rule
        .or(about.opening_rule.map(RuleName))
        .ok_or_else(|| fault("opening_rule", "required"))?;
    let mut settings = json!({
        "name": options.name.as_ref().unwrap_or(&about.name), "location": about.location, "format": history.format,
        "opening_rule": rule, "start_date": about.start_date, "end_date": about.end_date, "scoring": history.scoring,
    });
    if trf.is_round_robin() {
        let rounds = trf.total_rounds().unwrap_or(0).max(history.rounds());
        settings["cycles"] = json!(
            rounds
                .div_ceil(berger::rounds(history.entrants.len(), 1).max(1))
                .max(1)
        );
        return Ok(settings);
    }
    (settings["rounds"], settings["top_seed_opens"]) = (
        options
            .rounds
            .map_or_else(|| json!(trf.total_rounds()), Value::from),
        json!(trf.top_seed_opens()),
    );
    let mut byes = history
        .entrants
        .iter()
        .enumerate()
        .flat_map(|(place, entrant)| {
            entrant
                .turns
                .iter()
                .zip(1..)
                .map(move |(turn, round)| (place, round, turn))
        });
    let missed =
        byes.find(|(place, round, _)| trf.exact_bye(*place, *round) == Some(ByeKind::NotEntered));
    if let Some((.., Turn::Bye(kind @ (ByeKind::Half | ByeKind::Full)))) = missed {
        settings["late_entry_bye"] = json!(kind);
    }
    Ok(settings)
}

fn fill(conn: &mut Conn, change: &mut EventChange<'_>, trf: &Trf, ids: &[EntryId]) -> Result<()> {
    let mut settings = change.state().settings().clone();
    let played = trf.history.rounds();
    let total = change.state().total_rounds() as usize;
    if played > total {
        return Err(fault_with("rounds", "out_of_range", |message| {
            message.number("least", played).number("most", 99)
        }));
    }
    let rule = |(rounds, group): (&std::ops::RangeInclusive<usize>, Vec<usize>)| KeepApart {
        by: Bond::Entries,
        entry_ids: group.into_iter().map(|place| ids[place]).collect(),
        from_round: Some(*rounds.start().clamp(&1, &total) as i32),
        to_round: Some(*rounds.end().min(&total) as i32),
    };
    let is_swiss = !trf.is_round_robin();
    settings.keep_apart = trf
        .kept_apart()
        .filter(|(rounds, group)| is_swiss && group.len() > 1 && *rounds.start() <= total)
        .map(rule)
        .collect();
    let bonuses = trf.bonuses(total, total);
    let is_in_a = |place: &usize| {
        bonuses
            .first()
            .and_then(|first| first.get(*place))
            .is_some_and(|bonus| *bonus > Points::ZERO)
    };
    let groups = <[Vec<usize>; 2]>::from((0..ids.len()).partition(is_in_a)).map(|group| {
        group
            .into_iter()
            .map(|place| ids[place])
            .collect::<Vec<_>>()
    });
    if bonuses.iter().flatten().any(|bonus| *bonus > Points::ZERO) {
        settings.acceleration = Acceleration::Baku;
    }
    settings.check()?;
    let is_accelerated = settings.acceleration == Acceleration::Baku;
    let event = &mut change.edit().event;
    event.configure(settings);
    event.status = if played > 0 {
        EventStatus::Running
    } else {
        EventStatus::Upcoming
    };

    set_attendance(change.edit(), trf, ids)?;
    for round in 1..=played {
        let groups = (round == 1 && is_accelerated).then(|| groups.clone());
        change
            .edit()
            .import_round(&tables(trf, ids, round), groups)?;
        // The next round's fingerprints are made of these games' stored ids.
        change.save(conn)?;
    }

    if played < total {
        require_same_course(change.state(), trf, &bonuses)
    } else {
        Ok(())
    }
}

/// Those with the highest scores first.
fn tables(trf: &Trf, ids: &[EntryId], round: usize) -> Vec<ImportedTable> {
    let history = &trf.history;
    let meeting = |place: usize| history.entrants[place].turns[round - 1].meeting();
    let table = |first: usize| {
        let (own, other) = (meeting(first)?, meeting(meeting(first)?.opponent)?);
        // A forfeit may have been written without seats.
        let opens = own.seat == Seat::First && (other.seat == Seat::Second || first < own.opponent);
        let result = own
            .finished()
            .zip(other.finished())
            .map(|(first, second)| GameResult { first, second })
            .next();
        opens.then_some(([first, own.opponent], result))
    };
    let before = |place: usize| {
        history.entrants[place].turns[..round - 1]
            .iter()
            .map(|turn| history.points_for(turn))
            .sum::<Points>()
    };
    let mut tables: Vec<_> = (0..ids.len()).filter_map(table).collect();
    tables.sort_by_cached_key(|(seats, _)| {
        (
            std::cmp::Reverse(before(seats[0]).max(before(seats[1]))),
            seats[0].min(seats[1]),
        )
    });
    tables
        .into_iter()
        .map(|(seats, result)| ImportedTable {
            entries: BySeat {
                first: ids[seats[0]],
                second: ids[seats[1]],
            },
            result,
        })
        .collect()
}

fn set_attendance(state: &mut EventState, trf: &Trf, ids: &[EntryId]) -> Result<()> {
    for (place, (id, entrant)) in ids.iter().zip(&trf.history.entrants).enumerate() {
        let missed = (1..)
            .take_while(|round| trf.exact_bye(place, *round) == Some(ByeKind::NotEntered))
            .count();
        let status = if trf.has_withdrawn(place) {
            EntryStatus::Withdrawn
        } else {
            EntryStatus::Active
        };
        state.import_attendance(*id, missed as i32 + 1, status)?;

        let past = entrant.turns.iter().zip(1..).filter_map(|(turn, round)| {
            if let Turn::Bye(kind) = turn {
                Some((round, *kind))
            } else {
                None
            }
        });
        let announced = trf
            .announced
            .range((place, 0)..(place + 1, 0))
            .map(|((_, round), kind)| (*round, *kind));
        for (round, written) in
            past.chain(announced.filter(|_| !trf.is_round_robin() && status == EntryStatus::Active))
        {
            let kind = match trf.exact_bye(place, round) {
                Some(ByeKind::NotEntered) => continue,
                Some(ByeKind::Absent) if round <= entrant.turns.len() => continue,
                _ if trf.is_round_robin() && written == ByeKind::Zero => ByeKind::Rest,
                _ => written,
            };
            state.byes.insert((*id, round as i32), kind);
        }
    }
    Ok(())
}

/// Refuses a file whose later rounds the service would pair on other terms.
fn require_same_course(state: &EventState, trf: &Trf, bonuses: &[Vec<Points>]) -> Result<()> {
    let history = &trf.history;
    if trf.is_round_robin() {
        let is_berger = |round: usize| {
            let tables = berger::pair(
                history.entrants.len(),
                state.event.settings.cycles.into(),
                round,
            )
            .tables;
            tables.iter().all(|(first, second)| {
                history.entrants[*first].turns[round - 1]
                    .meeting()
                    .is_some_and(|meeting| meeting.opponent == *second)
            })
        };
        return if (1..=history.rounds()).all(is_berger) {
            Ok(())
        } else {
            Err(FormatError::flaw("not_berger", "").into())
        };
    }
    trf.require_dutch()?;
    let given = |table: &[Vec<Points>]| -> Vec<_> {
        let cells = table.iter().enumerate().flat_map(|(round, bonuses)| {
            bonuses
                .iter()
                .copied()
                .enumerate()
                .map(move |cell| (round, cell))
        });
        cells
            .filter(|(_, (_, bonus))| *bonus > Points::ZERO)
            .collect()
    };
    if given(bonuses) == given(&state.conditions(state.last_published() + 1).bonuses) {
        Ok(())
    } else {
        Err(FormatError::flaw("not_baku", "").into())
    }
}
