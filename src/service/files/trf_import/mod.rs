//! A new event from a TRF file, to go on with one that another program began.

mod course;
mod rounds;
mod settings;

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use super::matching::{self, Namesakes};
use crate::event::{NewEntry, require_room};
use crate::formats::Text;
use crate::formats::trf::{self, Trf};
use crate::model::{
    Acceleration, EntryId, EventStatus, LogKind, Result, RuleName, fault, fault_with,
};
use crate::service::core::{Context, EventChange, Fields, Note, Power};
use crate::service::views::EventView;
use crate::service::{entries, events};
use crate::store::Conn;
use crate::tournament::Points;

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

    let requested = settings::requested(&trf, options)?;
    let settings = events::settings_of_new_event(Fields::of(&requested)?)?;
    require_room(settings.format, trf.people.len())?;
    let people: Vec<_> = trf
        .people
        .iter()
        .map(|(line, person)| (*line, Ok(person.clone())))
        .collect();

    cx.write(|conn| {
        let rows = matching::judge(
            conn,
            &people,
            options.rows.as_deref(),
            Namesakes::AreDistinct,
        )?;
        matching::require_all(&rows)?;
        // No line can be skipped, since the other players' games refer to it.
        if rows.len() < people.len() {
            return Err(fault("rows", "bad_row_choices"));
        }

        let id = events::insert(cx, conn, settings)?.id;
        let mut change = cx.begin_change(conn, id, Power::Own)?;
        // This keeps the entries in the file's order.
        change.edit().event.revise().lots_drawn = true;
        let mut newcomers = Vec::new();
        for (row, (_, person)) in rows.iter().zip(&trf.people) {
            newcomers.push(NewEntry::of_player(row.settle(conn, by)?, person.rating));
        }
        let ids = entries::enter_all(conn, &mut change, newcomers)?;
        import_play(conn, &mut change, &trf, &ids)?;

        let note = Note::new(LogKind::TrfImported).after(json!({"entry_ids": ids}));
        change.finish(conn, note)?;
        Ok(TrfImport {
            event: EventView::of(cx, change.state()),
            encoding: text.encoding,
        })
    })
}

/// Brings an event that has only its entries to where the file leaves off.
fn import_play(
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    trf: &Trf,
    ids: &[EntryId],
) -> Result<()> {
    let played = trf.history.rounds();
    let total = change.state().total_rounds() as usize;
    if played > total {
        return Err(fault_with("rounds", "out_of_range", |message| {
            message.number("least", played).number("most", 99)
        }));
    }

    let bonuses = trf.bonuses(total, total);
    let is_accelerated = bonuses.iter().flatten().any(|bonus| *bonus > Points::ZERO);
    let mut completed = change.state().settings().clone();
    completed.keep_apart = settings::keep_apart(trf, ids, total);
    if is_accelerated {
        completed.acceleration = Acceleration::Baku;
    }
    completed.check()?;

    let event = &mut change.edit().event;
    event.configure(completed);
    event.status = if played > 0 {
        EventStatus::Running
    } else {
        EventStatus::Upcoming
    };

    rounds::set_attendance(change.edit(), trf, ids)?;
    for round in 1..=played {
        let tables = rounds::tables(&trf.history, ids, round);
        let groups = (round == 1 && is_accelerated).then(|| baku_groups(&bonuses, ids));
        change.edit().import_round(&tables, groups)?;
        // The next round's fingerprints are made of these games' stored ids.
        change.save(conn)?;
    }

    if played < total {
        course::require_same(change.state(), trf, &bonuses)?;
    }
    Ok(())
}

/// Those who have virtual points in round 1, and then the rest.
fn baku_groups(bonuses: &[Vec<Points>], ids: &[EntryId]) -> [Vec<EntryId>; 2] {
    let mut upper = Vec::new();
    let mut lower = Vec::new();
    for (place, id) in ids.iter().enumerate() {
        let bonus = bonuses.first().and_then(|round_one| round_one.get(place));
        if bonus.is_some_and(|bonus| *bonus > Points::ZERO) {
            upper.push(*id);
        } else {
            lower.push(*id);
        }
    }
    [upper, lower]
}
