//! A stored game explained, and drawn.

use super::frame::{access_to_game, callers_seat, load_as_seen};
use crate::event::Replay;
use crate::model::{Code, Error, GameId, Message, Result};
use crate::render::diagram::Diagram;
use crate::render::picture;
use crate::rules::{self, Point, Wins};
use crate::service::core::{Context, Document, Power};
use crate::service::judging::{Explanation, MoveQuery, Report, check_move};

struct ShownGame {
    game: rules::Game,
    /// While wins must still be claimed, only staff who are not playing may be told what the moves amount to.
    is_verdict_withheld: bool,
}

fn load(cx: &Context<'_>, id: GameId) -> Result<ShownGame> {
    cx.read(|conn| {
        let access = access_to_game(cx, conn, id)?;
        let seated = load_as_seen(cx, conn, &access, id)?;
        let game = Replay::of(&seated.game, &access.event.settings).game;
        let is_running = game.outcome().is_none() && seated.game.result().is_none();
        let is_official = access.has(Power::Inspect) && callers_seat(cx, &seated).is_none();
        let is_verdict_withheld = game.wins() != Wins::Automatic && is_running && !is_official;
        Ok(ShownGame {
            game,
            is_verdict_withheld,
        })
    })
}

pub(crate) fn explain(cx: &Context<'_>, id: GameId, query: &MoveQuery) -> Result<Explanation> {
    let shown = load(cx, id)?;
    if shown.is_verdict_withheld {
        return Err(Code::VerdictWithheld.into());
    }
    Ok(Report::of_move(&shown.game, query.number)?.view(cx.language))
}

/// The numbered stones, with the lines of the five or the foul once that has ended the game. It
/// is the same for every reader, since officials' screens are seen by players.
pub(crate) fn diagram(cx: &Context<'_>, id: GameId, query: &MoveQuery) -> Result<String> {
    let game = load(cx, id)?.game;
    let moves = game.moves().count();
    let shown = check_move(query.number, moves)?.unwrap_or(moves);

    Ok(Diagram::of_game_with_ending(&game, shown).svg(&diagram_title(cx, shown)))
}

/// The game as it stands, for a page.
pub(crate) fn diagram_on_screen(cx: &Context<'_>, id: GameId) -> Result<String> {
    let game = load(cx, id)?.game;
    let moves = game.moves().count();
    Ok(Diagram::of_game_on_screen(&game, moves).svg(&diagram_title(cx, moves)))
}

/// The same for the preview of a link.
pub(crate) fn picture(cx: &Context<'_>, id: GameId) -> Result<Document> {
    picture_of(load(cx, id)?.game.moves())
}

pub(crate) fn picture_of(moves: impl IntoIterator<Item = Option<Point>>) -> Result<Document> {
    let png =
        picture::of_moves(moves).ok_or_else(|| Error::internal("a board could not be drawn"))?;
    Ok(Document::new("image/png", png))
}

pub(crate) fn diagram_title(cx: &Context<'_>, moves: usize) -> String {
    cx.say(&Message::new("diagram-title").number("count", moves))
}
