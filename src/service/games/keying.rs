//! A result as the desk sends it: with the result that its sender saw, in place of the game's version.
//!
//! So a move that was entered meanwhile is no clash, and neither is the same result from two arbiters.

use super::frame::{access_to_game, change_game, load_as_seen};
use super::results::{Clearance, NewResult, clear_one, enter_one};
use crate::event::{SeatedGame, names_by_side};
use crate::model::{Code, Error, Event, GameId, GamePlace, Message, Result, ResultSource};
use crate::service::core::{Context, Note, Power};
use crate::service::views::{GameHeading, GameSummary};
use crate::tournament::GameResult;

/// Results are by the game's own seats.
#[derive(Clone)]
pub(crate) struct ResultChange {
    pub seen: Option<GameResult>,
    /// `None` withdraws the result.
    pub wanted: Option<GameResult>,
    /// Needed to change or withdraw a result.
    pub reason: Option<String>,
}

/// What came of it, with the game as it then stands.
pub(crate) struct Keyed {
    pub effect: Effect,
    pub game: NamedGame,
}

pub(crate) struct NamedGame {
    pub heading: GameHeading,
    /// Its round, its table and its players, each on their pairing's side.
    pub title: Message,
    /// What counts if no result is entered.
    pub recorded_result: Option<GameResult>,
}

impl NamedGame {
    fn of(seated: &SeatedGame, event: &Event) -> Self {
        let game = &seated.game;
        let place = GamePlace::of(
            &event.settings,
            seated.table_number,
            game.board,
            game.sequence,
        );
        let names = names_by_side(game, seated.players.as_ref());
        Self {
            heading: GameSummary::of(seated).heading,
            title: place.title(seated.round_number, &names),
            recorded_result: game.result_shown(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    Saved,
    /// The game had that result already.
    AlreadySo,
    /// The game has another result than the one that the sender saw. Nothing was changed.
    Clash,
    /// It would change a result, and gives no reason. Nothing was changed.
    NeedsReason,
}

pub(crate) fn find(cx: &Context<'_>, id: GameId) -> Result<NamedGame> {
    cx.read(|conn| {
        let access = access_to_game(cx, conn, id)?;
        let seated = load_as_seen(cx, conn, &access, id)?;
        Ok(NamedGame::of(&seated, &access.event))
    })
}

pub(crate) fn set_result(cx: &Context<'_>, id: GameId, change: ResultChange) -> Result<Keyed> {
    let mut keyed = None;
    let written = change_game(cx, id, |seated, access| {
        access.require(cx, Power::Score)?;
        let effect = change.effect_on(seated, &access.event)?;
        let note = match effect {
            Effect::Saved => Ok(change.apply(seated, &access.event)?),
            // Any error undoes the transaction, so that nothing is logged. This one is not passed on.
            Effect::AlreadySo | Effect::Clash | Effect::NeedsReason => Err(Code::Internal.into()),
        };
        let game = NamedGame::of(seated, &access.event);
        keyed = Some(Keyed { effect, game });
        note
    });
    if let Some(unchanged) = keyed.take_if(|keyed| keyed.effect != Effect::Saved) {
        return Ok(unchanged);
    }
    written?;
    keyed.ok_or_else(|| Error::internal("a result was saved without its game"))
}

impl ResultChange {
    fn effect_on(&self, seated: &SeatedGame, event: &Event) -> Result<Effect> {
        let game = &seated.game;
        let is_open = seated
            .require_writable(game.version)
            .and_then(|()| seated.require_open_result(event));

        if game.result() == self.wanted && game.is_active() {
            // A result that only the record gave is entered all the same, so that it outlasts the record.
            let confirms_record =
                game.result_source == Some(ResultSource::Record) && is_open.is_ok();
            return Ok(if confirms_record {
                Effect::Saved
            } else {
                Effect::AlreadySo
            });
        }
        is_open?;

        Ok(match game.result() {
            // Where no result stands, none can be overwritten, whatever the sender saw.
            None => Effect::Saved,
            stored if stored != self.seen => Effect::Clash,
            Some(_) if self.reason.is_none() => Effect::NeedsReason,
            Some(_) => Effect::Saved,
        })
    }

    fn apply(self, seated: &mut SeatedGame, event: &Event) -> Result<Note> {
        let version = seated.game.version;
        let Some(wanted) = self.wanted else {
            let reason = self.reason.unwrap_or_default();
            return clear_one(seated, event, Clearance { version, reason });
        };
        let new = NewResult {
            version,
            first: wanted.first,
            second: wanted.second,
            black: None,
            counts_for: None,
            reason: self.reason,
        };
        enter_one(seated, event, new)
    }
}
