//! A stored game explained, and drawn.

use super::record::Replay;
use super::{Seated, access_to};
use crate::model::{Code, GameId, Message, Result};
use crate::render::diagram::Diagram;
use crate::rules::{Game, Wins};
use crate::service::core::{Context, Power};
use crate::service::judging::{Explanation, MoveQuery, Report, check_move};

/// The game, and whether the caller may be told what its moves amount to. While wins must still be
/// claimed, only staff who are not playing in it may.
fn load(cx: &Context<'_>, id: GameId) -> Result<(Game, bool)> {
    cx.read(|conn| {
        let access = access_to(cx, conn, id)?;
        let seated = Seated::as_seen_by(cx, conn, &access, id)?;
        let game = Replay::of(&seated.game, &access.event.settings).game;
        let is_running = game.outcome().is_none() && seated.game.result().is_none();
        let is_official = access.has(Power::Inspect) && seated.seat_of(cx).is_none();
        let may_know = game.wins() == Wins::Automatic || !is_running || is_official;
        Ok((game, may_know))
    })
}

pub(crate) fn explain(cx: &Context<'_>, id: GameId, query: &MoveQuery) -> Result<Explanation> {
    match load(cx, id)? {
        (game, true) => Ok(Report::of_move(&game, query.number)?.view(cx.language)),
        (_, false) => Err(Code::VerdictWithheld.into()),
    }
}

/// The numbered stones, with the lines of the five or the foul once that has ended the game. It
/// is the same for every reader, since officials' screens are seen by players.
pub(crate) fn diagram(cx: &Context<'_>, id: GameId, query: &MoveQuery) -> Result<String> {
    let (game, _) = load(cx, id)?;
    let moves = game.moves().count();
    let shown = check_move(query.number, moves)?.unwrap_or(moves);
    let decisive = game
        .outcome()
        .and_then(|outcome| outcome.deciding_move)
        .filter(|number| *number <= shown);
    let explanation = decisive.and_then(|number| game.explain_move(number).ok()?);
    let diagram = explanation
        .iter()
        .fold(Diagram::of_game(&game, shown), Diagram::explaining);
    Ok(diagram.svg(&cx.say(&Message::new("diagram-title").number("count", shown))))
}
