//! The draw of lots for start numbers.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::{EntryName, numbers};
use crate::model::{Bond, Code, EntryId, EventId, Faults, KeepApart, LogKind, Result};
use crate::service::core::{Access, Context, Note, Power};
use crate::service::sheet::{Roster, Sheet};
use crate::store::{Conn, events};
use crate::tournament::Format;
use crate::tournament::pairing::lots;

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct LotsRequest {
    /// Any text, such as one chosen at the players' meeting. A random one is made without it.
    #[schema(max_length = 200)]
    pub seed: Option<String>,
    /// In a round robin, in how many of the last rounds no two players of one country may meet.
    #[schema(example = 2, minimum = 0, maximum = 5)]
    pub compatriots_apart_rounds: Option<i32>,
    /// For lots that were drawn by hand: every entry, from number 1 on.
    pub entry_ids: Option<Vec<EntryId>>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StartNumbers {
    pub revision: i64,
    /// The same seed and start list give the same draw.
    #[schema(example = "5f0c7c1e8a544d0b")]
    pub seed: Option<String>,
    /// From number 1 on.
    pub entries: Vec<EntryName>,
}

pub(crate) fn draw(
    cx: &Context<'_>,
    event: EventId,
    mut request: LotsRequest,
) -> Result<StartNumbers> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = unpaired_sheet(conn, access)?;
        request.check(&sheet)?;
        let (order, seed) = match request.entry_ids.take() {
            Some(order) => (order, None),
            None => {
                let seed = request.seed.take().unwrap_or_else(|| hex::encode(rand::random::<[u8; 8]>()));
                (drawn(&sheet, &seed, request.compatriots_apart_rounds.unwrap_or(0))?, Some(seed))
            }
        };
        let after =
            json!({"entry_ids": order, "seed": seed, "compatriots_apart_rounds": request.compatriots_apart_rounds});
        access.event.lots_drawn = true;
        let (note, numbers) = renumber(conn, access, &sheet, &order, Note::new(LogKind::LotsDrawn).after(after))?;
        Ok((note, StartNumbers { seed, ..numbers }))
    })
}

/// Goes back to numbering by rating.
pub(crate) fn undo(cx: &Context<'_>, event: EventId) -> Result<StartNumbers> {
    cx.change(event, Power::Direct, |conn, access| {
        let sheet = unpaired_sheet(conn, access)?;
        let order = numbers::by_rating(&sheet.roster);
        access.event.lots_drawn = false;
        renumber(
            conn,
            access,
            &sheet,
            &order,
            Note::new(LogKind::LotsUndone).after(json!({"entry_ids": order})),
        )
    })
}

fn unpaired_sheet(conn: &mut Conn, access: &Access) -> Result<Sheet> {
    Some(Sheet::load(conn, &access.event)?)
        .filter(|sheet| sheet.rounds.is_empty())
        .ok_or_else(|| Code::ScheduleFixed.into())
}

fn renumber(
    conn: &mut Conn,
    Access { event, .. }: &mut Access,
    sheet: &Sheet,
    order: &[EntryId],
    note: Note,
) -> Result<(Note, StartNumbers)> {
    numbers::renumber(conn, &sheet.roster, order)?;
    event.version += 1;
    events::update(conn, event)?;
    let (before, roster): (Vec<EntryId>, _) = (
        sheet.roster.entries.iter().map(|entry| entry.id).collect(),
        Roster::load(conn, event.id)?,
    );
    let entries = order
        .iter()
        .map(|entry| roster.entry_name(*entry))
        .collect();
    Ok((
        note.before(json!({"entry_ids": before})),
        StartNumbers {
            revision: event.revision,
            seed: None,
            entries,
        },
    ))
}

fn drawn(sheet: &Sheet, seed: &str, last_rounds: i32) -> Result<Vec<EntryId>> {
    let entries = &sheet.roster.entries;
    let mut order = lots::draw(entries.len(), seed);
    if last_rounds > 0 {
        let countries = sheet.groups(&KeepApart {
            by: Bond::Country,
            entry_ids: Vec::new(),
            from_round: None,
            to_round: None,
        });
        let country = |place| {
            countries
                .iter()
                .position(|members| members.len() > 1 && members.contains(&place))
        };
        let groups: Vec<_> = (0..entries.len()).map(country).collect();
        let apart = lots::keep_apart(
            &order,
            &groups,
            sheet.event.settings.cycles.into(),
            last_rounds as usize,
        );
        order = apart.ok_or_else(|| {
            Code::CannotKeepApart.with(|message| message.number("rounds", last_rounds))
        })?;
    }
    Ok(order.into_iter().map(|place| entries[place].id).collect())
}

impl LotsRequest {
    fn check(&mut self, sheet: &Sheet) -> Result<()> {
        let mut faults = Faults::default();
        faults.optional_line("seed", &mut self.seed, 200);
        faults.within(
            "compatriots_apart_rounds",
            self.compatriots_apart_rounds,
            0..=5,
        );
        faults.require(
            self.compatriots_apart_rounds.is_none()
                || sheet.event.settings.format == Format::RoundRobin,
            "compatriots_apart_rounds",
            "round_robin_only",
        );
        if let Some(order) = &self.entry_ids {
            let mut places: Vec<_> = order
                .iter()
                .map(|entry| sheet.roster.place(*entry))
                .collect();
            places.sort_unstable();
            faults.require(
                places
                    .into_iter()
                    .eq((0..sheet.roster.entries.len()).map(Some)),
                "entry_ids",
                "not_every_entry",
            );
            faults.require(
                self.seed.is_none() && self.compatriots_apart_rounds.is_none(),
                "entry_ids",
                "drawn_by_hand",
            );
        }
        faults.finish()
    }
}
