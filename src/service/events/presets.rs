//! The settings of well-known events, to start from.

use std::sync::LazyLock;

use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::model::{Message, Result, Settings, fault_with};
use crate::service::core::{Context, Fields, Page, Paging};
use crate::tournament::Format;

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

/// The settings that a preset gives an event of which nothing else is said.
pub(crate) struct Outline {
    pub name: String,
    pub settings: Settings,
}

impl Outline {
    pub(crate) fn needs_rounds(&self) -> bool {
        self.settings.format == Format::Swiss && self.settings.rounds.is_none()
    }
}

pub(crate) fn outlines() -> Result<Vec<Outline>> {
    PRESETS.keys().map(|name| outline(name)).collect()
}

pub(crate) fn outline(name: &str) -> Result<Outline> {
    let required = Fields::of(&json!({"name": "", "opening_rule": "free"}))?;
    Ok(Outline {
        settings: named(name)?.over(required).read()?,
        name: name.to_owned(),
    })
}

pub(super) fn named(name: &str) -> Result<Fields> {
    let Some(settings) = PRESETS.get(name) else {
        return Err(fault_with("preset", "unknown_preset", |message| {
            message.texts("known", PRESETS.keys())
        }));
    };
    Fields::of(settings)
}
