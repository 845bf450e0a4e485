//! An event's settings: their defaults, and when each can still change.

use serde_json::json;

use super::{limits, presets};
use crate::model::{Code, EntryId, EventStatus, Message, Result, Settings, fault};
use crate::service::core::Fields;
use crate::service::sheet::Sheet;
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

pub(in crate::service) fn of_new_event(mut fields: Fields) -> Result<Settings> {
    // Every optional field is in the base, so that `null` selects its default.
    let required = json!({"name": "", "format": "swiss", "opening_rule": "free"});
    let mut base = Fields::of(&Fields::of(&required)?.read::<Settings>()?)?;
    base.0.retain(|name, _| required.get(name).is_none());
    base.0.insert("tiebreaks".into(), json!(null));
    if let Some(name) = fields.take::<String>("preset")? {
        base = presets::named(&name)?.over(base);
        drop_other_format(&mut base, &fields);
    }
    let settings = checked(fields.over(base))?;
    check_entries_named(&settings, |_| false).map(|()| settings)
}

pub(super) fn revised(sheet: &Sheet, patch: Fields) -> Result<Settings> {
    let old = &sheet.event.settings;
    let mut base = Fields::of(old)?;
    if (drop_other_format(&mut base, &patch) || patch.has("teams"))
        && old.tiebreaks == old.default_tiebreaks()
    {
        base.0.insert("tiebreaks".into(), json!(null));
    }
    let new = checked(patch.over(base))?;
    let was_named = |entry| {
        old.matches.holder_entry_id == Some(entry)
            || old
                .keep_apart
                .iter()
                .any(|rule| rule.entry_ids.contains(&entry))
    };
    check_entries_named(&new, |entry| {
        sheet.roster.place(entry).is_some() || was_named(entry)
    })?;
    check_still_open(sheet, old, &new)?;
    Ok(new)
}

/// Says whether the patch changes the format.
fn drop_other_format(base: &mut Fields, patch: &Fields) -> bool {
    let changes_format = patch
        .0
        .get("format")
        .is_some_and(|format| Some(format) != base.0.get("format"));
    base.0.retain(|name, _| {
        !changes_format || patch.has(name) || !OF_ONE_FORMAT.contains(&name.as_str())
    });
    changes_format
}

fn check_entries_named(settings: &Settings, is_entry: impl Fn(EntryId) -> bool) -> Result<()> {
    if !settings.matches.holder_entry_id.is_none_or(&is_entry) {
        return Err(fault("matches.holder_entry_id", "no_such_entry"));
    }
    let stray = settings
        .keep_apart
        .iter()
        .position(|rule| !rule.entry_ids.iter().all(|entry| is_entry(*entry)));
    stray.map_or(Ok(()), |index| {
        Err(fault(
            &format!("keep_apart[{index}].entry_ids"),
            "no_such_entry",
        ))
    })
}

fn checked(mut fields: Fields) -> Result<Settings> {
    let has_tiebreaks = fields
        .0
        .get("tiebreaks")
        .is_some_and(|list| !list.is_null());
    fields
        .0
        .retain(|name, _| has_tiebreaks || name != "tiebreaks");
    let mut settings: Settings = fields.read()?;
    if !has_tiebreaks {
        settings.tiebreaks = settings.default_tiebreaks().to_vec();
    }
    if settings.format == Format::Swiss {
        settings.top_seed_opens.get_or_insert_with(rand::random);
    }
    limits::check(&mut settings).map(|()| settings)
}

fn check_still_open(sheet: &Sheet, old: &Settings, new: &Settings) -> Result<()> {
    let is_paired = !sheet.rounds.is_empty();
    let is_recorded = sheet
        .rounds
        .iter()
        .flat_map(|paired| paired.games())
        .any(|game| game.has_record());
    let is_finished = sheet.event.status == EventStatus::Finished;
    let is_locked = sheet.rounds.iter().any(|paired| paired.round.locked);
    let has_missed_rounds = sheet.last_published() > 0
        && sheet
            .roster
            .entries
            .iter()
            .any(|entry| entry.first_round > 1);
    let squads = |settings: &Settings| {
        settings
            .teams
            .map(|teams| (teams.boards, teams.reserves, teams.empty_boards))
    };
    let scores = |settings: &Settings| {
        settings
            .teams
            .map(|teams| (teams.primary, teams.match_points))
    };
    let fixed = [
        ("format", old.format != new.format && is_paired, "paired"),
        ("matches", old.matches != new.matches && is_paired, "paired"),
        (
            "teams",
            squads(old) != squads(new) && !sheet.roster.entries.is_empty(),
            "entered",
        ),
        (
            "teams",
            scores(old) != scores(new) && (is_finished || is_locked),
            "locked",
        ),
        ("cycles", old.cycles != new.cycles && is_paired, "paired"),
        (
            "games_per_pairing",
            old.games_per_pairing != new.games_per_pairing && is_paired,
            "paired",
        ),
        (
            "top_seed_opens",
            old.top_seed_opens != new.top_seed_opens && is_paired,
            "paired",
        ),
        (
            "acceleration",
            old.acceleration != new.acceleration && is_paired,
            "paired",
        ),
        (
            "late_entry_bye",
            old.late_entry_bye != new.late_entry_bye && has_missed_rounds,
            "missed",
        ),
        ("scoring", old.scoring != new.scoring && is_locked, "locked"),
        (
            "early_leavers",
            old.early_leavers != new.early_leavers && is_finished,
            "finished",
        ),
        (
            "opening_rule",
            old.opening_rule != new.opening_rule && is_recorded,
            "recorded",
        ),
        (
            "rounds",
            new.rounds
                .is_some_and(|rounds| rounds < sheet.last_paired()),
            "later_rounds",
        ),
        (
            "rounds",
            old.rounds != new.rounds && is_finished,
            "finished",
        ),
        (
            "scoring",
            old.scoring != new.scoring && is_finished,
            "finished",
        ),
        (
            "tiebreaks",
            old.tiebreaks != new.tiebreaks && is_finished,
            "finished",
        ),
        (
            "unplayed",
            old.unplayed != new.unplayed && is_finished,
            "finished",
        ),
        (
            "unrated_rating",
            old.unrated_rating != new.unrated_rating && is_finished,
            "finished",
        ),
    ];
    match fixed.into_iter().find(|(_, is_fixed, _)| *is_fixed) {
        Some((field, _, why)) => Err(Code::SettingFixed.with(|message| {
            message
                .text("field", field)
                .part("why", Message::word("fixed", why))
        })),
        None => Ok(()),
    }
}
