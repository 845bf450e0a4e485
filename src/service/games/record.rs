//! Between a game's row and the engine.

use std::str::FromStr;

use crate::model::{
    Code, ColourName, FrozenRecord, Game, KindName, Result, ResultSource, RuleName, SeatName,
    Settings, WinsName,
};
use crate::rules::{self, Colour, RecordKind, Seat};
use crate::service::judging::{OutcomeView, Terms};
use crate::tournament::GameResult;

pub(in crate::service) fn word<T: FromStr>(stored: &Option<String>) -> Option<T> {
    stored.as_deref()?.parse().ok()
}

/// A record keeps the terms that it began under, whatever the event changes later.
pub(in crate::service) fn terms(game: &Game, settings: &Settings) -> Terms {
    Terms {
        rule: word(&game.opening_rule).unwrap_or(settings.opening_rule.0),
        wins: word(&game.wins).unwrap_or(settings.wins.0),
        kind: word(&game.record_kind).unwrap_or_default(),
        black: word(&game.black_seat).unwrap_or(Seat::First),
    }
}

/// A copy that later changes leave alone.
pub(in crate::service) fn freeze(game: &Game, settings: &Settings) -> FrozenRecord {
    let Terms {
        rule,
        wins,
        kind,
        black,
    } = terms(game, settings);
    FrozenRecord {
        opening_rule: RuleName(rule),
        wins: WinsName(wins),
        kind: KindName(kind),
        black: SeatName(black),
        actions: game.actions.split_whitespace().map(str::to_owned).collect(),
        result: game.result(),
    }
}

/// A stored record, played as far as today's engine takes it.
pub(in crate::service) struct Replay {
    pub terms: Terms,
    pub game: rules::Game,
    /// Whether all of it was taken, and gave the stored outcome.
    pub is_faithful: bool,
}

impl Replay {
    pub(in crate::service) fn of(stored: &Game, settings: &Settings) -> Self {
        let terms = terms(stored, settings);
        let mut game = terms.start();
        let is_whole = game.play_all(stored.actions.split_whitespace()).is_ok();
        Self {
            terms,
            is_faithful: is_whole && game.outcome().map(OutcomeView::from) == outcome(stored),
            game,
        }
    }

    pub(in crate::service) fn of_frozen(record: &FrozenRecord) -> Self {
        let terms = Terms {
            rule: record.opening_rule.0,
            wins: record.wins.0,
            kind: record.kind.0,
            black: record.black.0,
        };
        let mut game = terms.start();
        Self {
            terms,
            is_faithful: game.play_all(&record.actions).is_ok(),
            game,
        }
    }

    /// The game after its first `count` actions.
    pub(in crate::service) fn cut_to(&self, count: usize) -> rules::Game {
        let mut shorter = self.terms.start();
        for action in self.game.actions().iter().take(count) {
            // The engine has just taken these same actions.
            shorter.play(action.clone()).ok();
        }
        shorter
    }

    /// For a write that builds on the record.
    pub(in crate::service) fn faithful(self) -> Result<Self> {
        if self.is_faithful {
            Ok(self)
        } else {
            Err(Code::RecordUnreadable.into())
        }
    }
}

/// Puts a record in the row with what it shows. Unless results are frozen, its outcome becomes
/// the result if nobody entered one.
pub(in crate::service) fn store(row: &mut Game, terms: Terms, game: &rules::Game, is_frozen: bool) {
    let outcome = game.outcome().map(OutcomeView::from);
    row.actions = game.to_string();
    let kept = |word: String| (!game.actions().is_empty()).then_some(word);
    row.opening_rule = kept(terms.rule.to_string());
    row.wins = kept(terms.wins.to_string());
    row.record_kind = kept(terms.kind.to_string());
    row.black_seat = kept(game.seat_of(Colour::Black).to_string());
    row.opening = game.opening().map(|opening| opening.to_string());
    row.outcome_winner = outcome
        .as_ref()
        .and_then(|outcome| outcome.winner)
        .map(|winner| winner.0.to_string());
    row.outcome_kinds = outcome.as_ref().map(|outcome| outcome.kinds.join(" "));
    row.outcome_reason = outcome.map(|outcome| outcome.reason);
    row.draw_offered_by = None;
    row.irregularity
        .take_if(|_| terms.kind != RecordKind::Irregular || game.actions().is_empty());

    let shown = shown_result(row);
    if row
        .result_source
        .is_none_or(|source| source == ResultSource::Record)
        && row.result() != shown
    {
        if is_frozen {
            // The result stands, but no longer on this record.
            row.set_result(row.result(), ResultSource::Entered);
        } else {
            row.set_result(shown, ResultSource::Record);
        }
    }
}

pub(in crate::service) fn outcome(game: &Game) -> Option<OutcomeView> {
    Some(OutcomeView {
        winner: word(&game.outcome_winner).map(ColourName),
        reason: game.outcome_reason.clone()?,
        kinds: game
            .outcome_kinds
            .iter()
            .flat_map(|kinds| kinds.split_whitespace())
            .map(str::to_owned)
            .collect(),
    })
}

/// The result that the stored outcome gives.
pub(in crate::service) fn shown_result(game: &Game) -> Option<GameResult> {
    let black: Seat = word(&game.black_seat)?;
    let winner = outcome(game)?.winner.map(|winner| {
        if winner.0 == Colour::Black {
            black
        } else {
            !black
        }
    });
    Some(GameResult::won_by(winner))
}

/// Whether the record shows another result than the one that counts. A forfeit has no record at all.
pub(in crate::service) fn disagrees(game: &Game) -> bool {
    let is_forfeit = |result: GameResult| !result.first.is_played();
    game.result().is_some_and(|result| {
        shown_result(game).map_or(is_forfeit(result) && game.has_record(), |shown| {
            shown != result
        })
    })
}
