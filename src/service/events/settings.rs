//! An event's settings: their defaults, their limits, and when each can still change.

use serde_json::json;

use crate::render::Message;
use crate::service::faults::Faults;
use crate::service::sheet::Sheet;
use crate::service::{Code, Fields, Result};
use crate::store::events::EventStatus;
use crate::store::settings::Settings;
use crate::store::time_control::TimeControl;
use crate::tournament::Format;
use crate::tournament::standings::Tiebreak;

const MOST_ROUNDS: i32 = 99;

/// A change of format drops these, unless the same request gives them.
const OF_ONE_FORMAT: [&str; 2] = ["rounds", "cycles"];

pub(super) fn of_new_event(fields: Fields) -> Result<Settings> {
    // Every optional field is in the base, so that `null` selects its default.
    let required = json!({"name": "", "format": "swiss", "opening_rule": "free"});
    let mut base = Fields::of(&Fields::of(&required)?.read::<Settings>()?)?;
    base.0.retain(|name, _| required.get(name).is_none());
    base.0.insert("tiebreaks".into(), json!(null));
    checked(fields.over(base))
}

pub(super) fn revised(sheet: &Sheet, patch: Fields) -> Result<Settings> {
    let old = &*sheet.event.settings;
    let mut base = Fields::of(old)?;
    if patch.0.get("format").is_some_and(|format| Some(format) != base.0.get("format")) {
        base.0.retain(|name, _| patch.has(name) || !OF_ONE_FORMAT.contains(&name.as_str()));
        if old.tiebreaks == Tiebreak::defaults(old.format) {
            base.0.insert("tiebreaks".into(), json!(null));
        }
    }
    let new = checked(patch.over(base))?;
    check_still_open(sheet, old, &new)?;
    Ok(new)
}

fn checked(mut fields: Fields) -> Result<Settings> {
    let has_tiebreaks = fields.0.get("tiebreaks").is_some_and(|list| !list.is_null());
    fields.0.retain(|name, _| has_tiebreaks || name != "tiebreaks");
    let mut settings: Settings = fields.read()?;
    if !has_tiebreaks {
        settings.tiebreaks = Tiebreak::defaults(settings.format).to_vec();
    }
    let mut faults = Faults::default();
    check_description(&mut faults, &mut settings);
    check_format(&mut faults, &settings);
    check_ranking(&mut faults, &settings);
    settings.time_control.into_iter().for_each(|clock| check_clock(&mut faults, clock));
    faults.finish().map(|()| settings)
}

fn check_description(faults: &mut Faults, settings: &mut Settings) {
    faults.line("name", &mut settings.name, 200);
    faults.optional_line("location", &mut settings.location, 200);
    faults.optional_paragraphs("description", &mut settings.description, 5000);
    faults.require(settings.time_zone.parse::<chrono_tz::Tz>().is_ok(), "time_zone", "unknown_time_zone");
    faults.date("start_date", settings.start_date);
    faults.date("end_date", settings.end_date);
    faults.require(
        settings.start_date.zip(settings.end_date).is_none_or(|(start, end)| start <= end),
        "end_date",
        "before_start",
    );
}

fn check_format(faults: &mut Faults, settings: &Settings) {
    let is_swiss = settings.format == Format::Swiss;
    faults.require(settings.rounds.is_some() || !is_swiss, "rounds", "required");
    faults.require(settings.rounds.is_none() || is_swiss, "rounds", "swiss_only");
    faults.within("rounds", settings.rounds, 1..=MOST_ROUNDS);
    faults.within("cycles", i32::from(settings.cycles), 1..=2);
    faults.require(settings.cycles < 2 || !is_swiss, "cycles", "round_robin_only");
    faults.within("games_per_pairing", i32::from(settings.games_per_pairing), 1..=2);
}

fn check_ranking(faults: &mut Faults, settings: &Settings) {
    faults.require(settings.scoring.is_sound(), "scoring", "unsound_scoring");
    faults.within("unrated_rating", settings.unrated_rating, 0..=4000);
    let list = &settings.tiebreaks;
    faults.at_most("tiebreaks", list.len(), 12);
    let repeats = |(index, tiebreak): (usize, &Tiebreak)| {
        *tiebreak != Tiebreak::DirectEncounter && list[..index].contains(tiebreak)
    };
    faults.require(!list.iter().enumerate().any(repeats), "tiebreaks", "repeated");
}

fn check_clock(faults: &mut Faults, clock: TimeControl) {
    const DAY: i32 = 86_400;
    let bounds = match clock {
        TimeControl::Fischer { main_seconds, increment_seconds } => {
            vec![("main_seconds", main_seconds, 1..=DAY), ("increment_seconds", increment_seconds, 0..=DAY)]
        }
        TimeControl::Periods { main_seconds, main_moves, period_seconds, period_moves } => vec![
            ("main_seconds", main_seconds, 1..=DAY),
            ("main_moves", main_moves.unwrap_or(1), 1..=225),
            ("period_seconds", period_seconds, 1..=DAY),
            ("period_moves", period_moves, 1..=225),
        ],
        TimeControl::ByoYomi { main_seconds, period_seconds, periods } => {
            vec![
                ("main_seconds", main_seconds, 0..=DAY),
                ("period_seconds", period_seconds, 1..=DAY),
                ("periods", periods, 1..=100),
            ]
        }
    };
    bounds
        .into_iter()
        .for_each(|(field, number, range)| faults.within(&format!("time_control.{field}"), number, range));
}

fn check_still_open(sheet: &Sheet, old: &Settings, new: &Settings) -> Result<()> {
    let is_paired = !sheet.rounds.is_empty();
    let is_recorded = sheet.rounds.iter().flat_map(|paired| paired.games()).any(|game| game.has_record());
    let is_finished = sheet.event.status == EventStatus::Finished;
    let fixed = [
        ("format", old.format != new.format && is_paired, "paired"),
        ("cycles", old.cycles != new.cycles && is_paired, "paired"),
        ("games_per_pairing", old.games_per_pairing != new.games_per_pairing && is_paired, "paired"),
        ("opening_rule", old.opening_rule != new.opening_rule && is_recorded, "recorded"),
        ("rounds", new.rounds.is_some_and(|rounds| rounds < sheet.last_paired()), "later_rounds"),
        ("rounds", old.rounds != new.rounds && is_finished, "finished"),
        ("scoring", old.scoring != new.scoring && is_finished, "finished"),
        ("tiebreaks", old.tiebreaks != new.tiebreaks && is_finished, "finished"),
        ("unplayed", old.unplayed != new.unplayed && is_finished, "finished"),
        ("unrated_rating", old.unrated_rating != new.unrated_rating && is_finished, "finished"),
    ];
    match fixed.into_iter().find(|(_, is_fixed, _)| *is_fixed) {
        Some((field, _, why)) => {
            Err(Code::SettingFixed
                .with(|message| message.text("field", field).part("why", Message::word("fixed", why))))
        }
        None => Ok(()),
    }
}
