//! A game with all that its reader may do to it, and the games and cases that belong with it.

use serde::Deserialize;

use super::actions::recorder;
use super::frame::{access_to_game, callers_seat, load_as_seen};
use super::scoresheet::power_to_undo;
use crate::event::{Recorder, Replay, SeatedGame, Turn};
use crate::model::log_details::LoggedGame;
use crate::model::{Event, GameId, LogKind, PairingId, Result, RoundStatus, Unknowns};
use crate::rules::{self, OpeningRule, Seat};
use crate::service::core::{Access, Context, Power, now};
use crate::service::views::GameView;
use crate::store::{self, Conn};
use crate::tournament::GameResult;

/// How far back in the log a declined draw is looked for. It is old news by then.
const RECENT_CHANGES: i64 = 1000;

/// All of it is of one moment, so that the stones, the turn and the record that a form sends agree.
pub(crate) struct BoardView {
    pub game: GameView,
    /// The record in the engine, as far as that follows it.
    pub played: rules::Game,
    /// Under the rejection system, it lists all three rules.
    pub starting_rule: OpeningRule,
    /// What the reader may add to the record, if anything.
    pub turn: Option<Turn>,
    /// Set if the reader enters their own moves.
    pub own_seat: Option<Seat>,
    pub rights: BoardRights,
    pub is_draft: bool,
    pub is_team_game: bool,
    pub unknown: Unknowns,
    /// Whether the service runs the event's clocks, and this game's time has not come.
    pub awaits_clock: bool,
    /// Whether it was drawn because it reached the event's last move.
    pub is_drawn_by_length: bool,
    /// Whether its round is locked or its event finished, so that no record changes its result.
    pub is_result_frozen: bool,
    /// For a player, who declined a draw, if that was the last thing to happen.
    pub draw_declined_by: Option<Seat>,
    pub relatives: Relatives,
}

pub(crate) struct BoardRights {
    pub is_staff: bool,
    /// Colours and clocks.
    pub may_note: bool,
    /// Replacing the record, and taking moves back.
    pub may_correct: bool,
    pub may_let_irregularity_stand: bool,
    /// Counting a result for the rating alone, or for the standings alone.
    pub may_rate: bool,
    pub may_open_case: bool,
    /// A player may send their scoresheet in, for the opponent or the staff to confirm.
    pub may_send_sheet: bool,
    pub is_player: bool,
}

/// What else there is at the game's table.
pub(crate) struct Relatives {
    pub pairing: PairingId,
    /// The game itself, and those that were or are played in its place, oldest first.
    pub same_place: Vec<GameId>,
    /// The annulled game that this one replays.
    pub replaces: Option<GameId>,
    /// For an annulled game, the one that counts in its place.
    pub replaced_by: Option<GameId>,
    /// Whether any case is about the table. The reader may still be allowed to read none.
    pub has_cases: bool,
}

pub(crate) fn get(cx: &Context<'_>, id: GameId) -> Result<BoardView> {
    cx.read(|conn| {
        let access = access_to_game(cx, conn, id)?;
        let seated = load_as_seen(cx, conn, &access, id)?;
        let event = &access.event;
        let recorder = recorder(cx, &seated, &access).ok();
        let replay = Replay::of(&seated.game, &event.settings);
        let turn = recorder
            .filter(|_| seated.is_writable() && !event.is_mirror)
            .filter(|recorder| seated.require_time_to_act(*recorder, event, now()).is_ok())
            .and_then(|recorder| seated.turn_of(recorder, event));
        let is_drawn_by_length = replay.game.outcome().is_none()
            && seated.game.result() == Some(GameResult::won_by(None))
            && event.settings.online.draw_after_move == Some(replay.game.moves().count() as i32);
        Ok(BoardView {
            game: GameView::of(&seated, event),
            played: replay.game,
            starting_rule: replay.terms.rule,
            turn,
            own_seat: match recorder {
                Some(Recorder::Player(seat)) => Some(seat),
                Some(Recorder::Staff) | None => None,
            },
            rights: rights(cx, &seated, &access),
            is_draft: seated.round_status == RoundStatus::Draft,
            is_team_game: event.settings.teams.is_some(),
            unknown: event.settings.unknown,
            awaits_clock: event.settings.server_clock().is_some() && seated.game.clock.is_none(),
            is_drawn_by_length,
            is_result_frozen: event.is_finished() || seated.is_round_locked,
            draw_declined_by: match recorder {
                Some(Recorder::Player(_)) => draw_declined_by(conn, event, id)?,
                Some(Recorder::Staff) | None => None,
            },
            relatives: relatives(conn, &seated)?,
        })
    })
}

fn draw_declined_by(conn: &mut Conn, event: &Event, game: GameId) -> Result<Option<Seat>> {
    let last = store::log::last_about(conn, event.id, game, event.revision - RECENT_CHANGES)?;
    let Some(declined) = last.filter(|entry| entry.kind == LogKind::DrawDeclined.to_string())
    else {
        return Ok(None);
    };
    let before = LoggedGame::deserialize(&declined.old_value).unwrap_or_default();
    Ok(before.draw_offered_by.map(|offerer| !offerer.0))
}

fn rights(cx: &Context<'_>, seated: &SeatedGame, access: &Access) -> BoardRights {
    let is_staff = access.has(Power::Inspect);
    let is_player = callers_seat(cx, seated).is_some();
    let is_writable = seated.is_writable();
    let can_have_a_case = seated.round_status == RoundStatus::Published
        && !seated.game.is_annulled()
        && !access.event.is_finished()
        && !access.event.is_mirror;
    BoardRights {
        is_staff,
        may_note: is_writable && access.has(Power::Score),
        may_correct: is_writable && access.has(power_to_undo(&seated.game)),
        may_rate: access.has(Power::Arbitrate) && seated.is_writable(),
        may_let_irregularity_stand: is_writable && access.has(Power::Arbitrate),
        may_open_case: can_have_a_case && (is_staff || is_player),
        may_send_sheet: is_player
            && is_writable
            && access.event.settings.self_service.scoresheets
            && seated.game.awaits_scoresheet(),
        is_player,
    }
}

fn relatives(conn: &mut Conn, seated: &SeatedGame) -> Result<Relatives> {
    let game = &seated.game;
    let same_place = store::games::in_place_of(conn, game)?;
    let replaced = same_place
        .iter()
        .rfind(|other| other.id < game.id && other.is_annulled());
    let successor = same_place
        .iter()
        .find(|other| game.is_annulled() && !other.is_annulled());
    Ok(Relatives {
        pairing: game.pairing_id,
        replaces: replaced.map(|other| other.id),
        replaced_by: successor.map(|other| other.id),
        same_place: same_place.iter().map(|other| other.id).collect(),
        has_cases: store::disputes::any_about(conn, game.pairing_id)?,
    })
}
