//! The draw of lots for start numbers.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::event::{EventState, LotsRequest};
use crate::model::{EventId, LogKind, Result};
use crate::service::core::{Context, Note, Power};
use crate::service::views::EntryName;

#[derive(Serialize, ToSchema)]
pub(crate) struct StartNumbers {
    pub revision: i64,
    /// The same seed and start list give the same draw.
    #[schema(example = "5f0c7c1e8a544d0b")]
    pub seed: Option<String>,
    /// From number 1 on.
    pub entries: Vec<EntryName>,
}

pub(crate) fn draw(cx: &Context<'_>, event: EventId, request: LotsRequest) -> Result<StartNumbers> {
    cx.change(event, Power::Direct, |_, change| {
        let before = json!({"entry_ids": change.state().roster.ids()});
        let apart_rounds = request.compatriots_apart_rounds;
        let random_seed = hex::encode(rand::random::<[u8; 8]>());
        let seed = change.edit().draw_lots(request, random_seed)?;

        let after = json!({
            "entry_ids": change.state().roster.ids(),
            "seed": seed,
            "compatriots_apart_rounds": apart_rounds,
        });
        let note = Note::new(LogKind::LotsDrawn).before(before).after(after);
        Ok((note, start_numbers(change.state(), seed)))
    })
}

/// Goes back to numbering by rating.
pub(crate) fn undo(cx: &Context<'_>, event: EventId) -> Result<StartNumbers> {
    cx.change(event, Power::Direct, |_, change| {
        let before = json!({"entry_ids": change.state().roster.ids()});
        change.edit().undo_lots()?;

        let after = json!({"entry_ids": change.state().roster.ids()});
        let note = Note::new(LogKind::LotsUndone).before(before).after(after);
        Ok((note, start_numbers(change.state(), None)))
    })
}

fn start_numbers(state: &EventState, seed: Option<String>) -> StartNumbers {
    let roster = &state.roster;
    let entries = roster
        .entries()
        .iter()
        .map(|entry| EntryName::of(roster, entry.id));
    StartNumbers {
        revision: state.event.revision,
        seed,
        entries: entries.collect(),
    }
}
