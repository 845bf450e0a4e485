//! The settings of well-known events, to start from.

use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Map, Value};
use utoipa::ToSchema;

use crate::model::{Message, Result, fault_with};
use crate::service::core::{Context, Fields, Page, Paging};

static PRESETS: LazyLock<Map<String, Value>> =
    LazyLock::new(|| serde_json::from_str(include_str!("presets.json")).unwrap_or_default());

#[derive(Serialize, ToSchema)]
pub(crate) struct Preset {
    /// As a new event's `preset` takes it.
    #[schema(example = "world_championship_final")]
    pub name: &'static str,
    #[schema(example = "World Championship final")]
    pub title: String,
    /// The fields of an event that it sets. The opening rule is never among them.
    #[schema(value_type = Object, example = json!({"format": "round_robin", "wins": "claimed"}))]
    pub settings: &'static Value,
}

pub(crate) fn list(cx: &Context<'_>, paging: &Paging) -> Result<Page<Preset>> {
    paging.fixed(PRESETS.iter().map(|(name, settings)| Preset {
        name,
        title: cx.say(&Message::term("preset", name)),
        settings,
    }))
}

pub(super) fn named(name: &str) -> Result<Fields> {
    let Some(settings) = PRESETS.get(name) else {
        return Err(fault_with("preset", "unknown_preset", |message| {
            message.texts("known", PRESETS.keys())
        }));
    };
    Fields::of(settings)
}
