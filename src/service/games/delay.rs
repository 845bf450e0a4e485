//! An event can keep the latest moves of its running games from the public.

use super::record::{self, Replay};
use crate::model::{Game, Settings};
use crate::service::core::now;

/// What was entered after this moment, in Unix milliseconds, is still held back.
fn horizon(settings: &Settings) -> i64 {
    now().and_utc().timestamp_millis() - 1000 * i64::from(settings.move_delay_seconds)
}

/// Notes when the actions that differ from `old_actions` were entered.
pub(in crate::service) fn stamp(game: &mut Game, old_actions: &str, settings: &Settings) {
    let (old, new) = (
        old_actions.split_whitespace(),
        game.actions.split_whitespace(),
    );
    let common = old
        .clone()
        .zip(new.clone())
        .take_while(|(old, new)| old == new)
        .count();
    let (removed, added, horizon) = (
        old.count() - common,
        new.count() - common,
        horizon(settings),
    );
    let times = &mut game.held_back;
    times.truncate(times.len().saturating_sub(removed));
    times.extend(std::iter::repeat_n(
        horizon + 1000 * i64::from(settings.move_delay_seconds),
        added,
    ));
    times.retain(|time| *time > horizon);
}

/// Cuts a copy of a game down to what the public may see of it. A result ends the delay.
pub(in crate::service) fn veil(game: &mut Game, settings: &Settings) {
    let horizon = horizon(settings);
    let hidden = game
        .held_back
        .iter()
        .filter(|time| **time > horizon)
        .count();
    if hidden == 0 || game.result().is_some() {
        return;
    }
    let replay = Replay::of(game, settings);
    let shown = game
        .actions
        .split_whitespace()
        .count()
        .saturating_sub(hidden);
    record::store(game, replay.terms, &replay.cut_to(shown), true);
}
