//! From the fields of a request to whole settings, by way of the defaults, a preset or the old settings.

use serde_json::{Value, json};

use super::presets;
use crate::model::{Result, Settings};
use crate::service::core::Fields;
use crate::tournament::Format;

/// A change of format drops these, unless the same request gives them.
const OF_ONE_FORMAT: [&str; 6] = [
    "matches",
    "rounds",
    "cycles",
    "top_seed_opens",
    "acceleration",
    "keep_apart",
];

pub(in crate::service) fn settings_of_new_event(mut fields: Fields) -> Result<Settings> {
    let mut base = defaults()?;
    if let Some(name) = fields.take::<String>("preset")? {
        base = presets::named(&name)?.over(base);
        if changes_format(&base, &fields) {
            drop_fields_of_old_format(&mut base, &fields);
        }
    }
    let settings = complete(fields.over(base))?;
    settings.check_entries_named(|_| false)?;
    Ok(settings)
}

/// Every optional field with its default, so that a request's `null` selects that.
fn defaults() -> Result<Fields> {
    let required = json!({"name": "", "format": "swiss", "opening_rule": "free"});
    let minimal: Settings = Fields::of(&required)?.read()?;
    let mut defaults = Fields::of(&minimal)?;
    defaults.0.retain(|name, _| required.get(name).is_none());
    forget_tiebreaks(&mut defaults);
    Ok(defaults)
}

pub(super) fn patched(old: &Settings, mut patch: Fields) -> Result<Settings> {
    let mut base = Fields::of(old)?;
    patch.clear_other_form(&base, "fee", "entry_fee");
    let has_new_format = changes_format(&base, &patch);
    if has_new_format {
        drop_fields_of_old_format(&mut base, &patch);
    }
    // Tie-breaks that nobody chose follow the format.
    if (has_new_format || patch.has("teams")) && old.tiebreaks == old.default_tiebreaks() {
        forget_tiebreaks(&mut base);
    }
    complete(patch.over(base))
}

fn changes_format(base: &Fields, patch: &Fields) -> bool {
    patch.has("format") && patch.0.get("format") != base.0.get("format")
}

fn drop_fields_of_old_format(base: &mut Fields, patch: &Fields) {
    base.0
        .retain(|name, _| patch.has(name) || !OF_ONE_FORMAT.contains(&name.as_str()));
}

/// Leaves it to `complete` to choose them.
fn forget_tiebreaks(fields: &mut Fields) {
    fields.0.insert("tiebreaks".into(), Value::Null);
}

/// Adds the defaults that depend on other fields or on chance, and checks the whole.
fn complete(mut fields: Fields) -> Result<Settings> {
    let has_tiebreaks = fields
        .0
        .get("tiebreaks")
        .is_some_and(|list| !list.is_null());
    if !has_tiebreaks {
        fields.0.retain(|name, _| name != "tiebreaks");
    }
    let mut settings: Settings = fields.read()?;
    if !has_tiebreaks {
        settings.tiebreaks = settings.default_tiebreaks().to_vec();
    }
    match settings.format {
        Format::Swiss => {
            settings.top_seed_opens.get_or_insert_with(rand::random);
        }
        Format::RoundRobin | Format::Knockout | Format::Match => {}
    }
    settings.check()?;
    Ok(settings)
}
