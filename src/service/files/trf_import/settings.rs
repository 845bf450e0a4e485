//! The settings that a TRF file states or implies.

use serde_json::{Value, json};

use super::TrfOptions;
use crate::formats::trf::Trf;
use crate::model::{Bond, EntryId, KeepApart, Result, RuleName, fault};
use crate::tournament::pairing::berger;
use crate::tournament::{ByeKind, Turn};

/// As the fields of a request for a new event. Those that name entries are added once these exist.
pub(super) fn requested(trf: &Trf, options: &TrfOptions) -> Result<Value> {
    let about = trf.about();
    let opening_rule = options
        .opening_rule
        .or(about.opening_rule.map(RuleName))
        .ok_or_else(|| fault("opening_rule", "required"))?;
    let mut fields = json!({
        "name": options.name.as_ref().unwrap_or(&about.name),
        "location": about.location,
        "format": trf.history.format,
        "opening_rule": opening_rule,
        "start_date": about.start_date,
        "end_date": about.end_date,
        "scoring": trf.history.scoring,
        "rated": options.rated.unwrap_or(options.is_finished()),
    });

    if trf.is_round_robin() {
        fields["cycles"] = json!(cycles(trf));
        return Ok(fields);
    }

    fields["rounds"] = match options.rounds {
        Some(rounds) => json!(rounds),
        None => json!(trf.total_rounds()),
    };
    fields["top_seed_opens"] = json!(trf.top_seed_opens());
    if let Some(Turn::Bye(kind @ (ByeKind::Half | ByeKind::Full))) = first_missed_turn(trf) {
        fields["late_entry_bye"] = json!(kind);
    }
    Ok(fields)
}

fn cycles(trf: &Trf) -> usize {
    let rounds_per_cycle = berger::rounds(trf.history.entrants.len(), 1).max(1);
    let named_rounds = rounds_per_cycle.saturating_mul(trf.named_cycles());
    let rounds = trf
        .total_rounds()
        .unwrap_or(named_rounds)
        .max(trf.history.rounds());
    rounds.div_ceil(rounds_per_cycle).max(1)
}

/// What the file gives the first late entry for a round that it missed.
fn first_missed_turn(trf: &Trf) -> Option<&Turn> {
    for (place, entrant) in trf.history.entrants.iter().enumerate() {
        for (turn, round) in entrant.turns.iter().zip(1..) {
            if trf.exact_bye(place, round) == Some(ByeKind::NotEntered) {
                return Some(turn);
            }
        }
    }
    None
}

/// The file's forbidden pairs, cut down to the event's rounds.
pub(super) fn keep_apart(trf: &Trf, ids: &[EntryId], total_rounds: usize) -> Vec<KeepApart> {
    if trf.is_round_robin() {
        return Vec::new();
    }
    trf.kept_apart()
        .filter(|(rounds, group)| group.len() > 1 && *rounds.start() <= total_rounds)
        .map(|(rounds, group)| KeepApart {
            by: Bond::Entries,
            entry_ids: group.into_iter().map(|place| ids[place]).collect(),
            from_round: Some((*rounds.start()).max(1) as i32),
            to_round: Some((*rounds.end()).min(total_rounds) as i32),
        })
        .collect()
}
