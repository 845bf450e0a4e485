//! Reads or changes one game without loading the rest of its event.

use super::no_shows;
use crate::event::SeatedGame;
use crate::model::{Effects, Error, Event, EventId, Game, GameId, Result, RoundStatus, unix_ms};
use crate::rules::Seat;
use crate::service::core::{Access, Context, EventChange, Note, Power, now};
use crate::service::views::GameView;
use crate::store::{self, Conn};

/// The event of a game that the caller may read. If that is hidden, it is the game that is not found.
pub(super) fn access_to_game(cx: &Context<'_>, conn: &mut Conn, id: GameId) -> Result<Access> {
    let event = event_of(conn, id)?;
    cx.access(conn, event, Power::Read)
        .map_err(|error| error.or_not_found("game", id))
}

fn event_of(conn: &mut Conn, id: GameId) -> Result<EventId> {
    store::games::event_of(conn, id)?.ok_or_else(|| Error::not_found("game", id))
}

/// To those who may not see drafts, a draft's games do not exist.
pub(super) fn load(conn: &mut Conn, access: &Access, id: GameId) -> Result<SeatedGame> {
    let is_visible = |seated: &SeatedGame| {
        let is_draft = seated.round_status == RoundStatus::Draft;
        seated.game.event_id == access.event.id && (!is_draft || access.has(Power::Inspect))
    };
    store::games::find_seated(conn, id)?
        .filter(is_visible)
        .ok_or_else(|| Error::not_found("game", id))
}

/// For reading only: for anyone but the staff, viewers and its players, it lacks the moves that the event delays.
pub(super) fn load_as_seen(
    cx: &Context<'_>,
    conn: &mut Conn,
    access: &Access,
    id: GameId,
) -> Result<SeatedGame> {
    let mut seated = load(conn, access, id)?;
    if !access.has(Power::Watch) && callers_seat(cx, &seated).is_none() {
        seated
            .game
            .hide_delayed_actions(&access.event.settings, now());
    }
    Ok(seated)
}

/// The caller's seat, if they play in this game.
pub(in crate::service) fn callers_seat(cx: &Context<'_>, seated: &SeatedGame) -> Option<Seat> {
    seated.seat_of(cx.person())
}

/// Changes one game. `work` checks permission and the version, and decides.
pub(in crate::service) fn change_game(
    cx: &Context<'_>,
    id: GameId,
    work: impl FnOnce(&mut SeatedGame, &Access) -> Result<Note>,
) -> Result<GameView> {
    let event = cx.look_up(|conn| event_of(conn, id))?;
    let change = |conn: &mut Conn| change_game_within(cx, conn, event, id, work);
    let game = cx.write_within_event(event, change, |(seated, event)| {
        GameView::of(&seated, &event)
    })?;
    (cx.service.on_game_change)(event, id, game.revision);
    Ok(game)
}

/// The same, as one of the changes of a transaction. It gives the game and its event as they are afterwards.
pub(in crate::service) fn change_game_within(
    cx: &Context<'_>,
    conn: &mut Conn,
    event: EventId,
    id: GameId,
    work: impl FnOnce(&mut SeatedGame, &Access) -> Result<Note>,
) -> Result<(SeatedGame, Event)> {
    let access = cx
        .lock_event(conn, event, Power::Read)
        .map_err(|error| error.or_not_found("game", id))?;
    let mut seated = load(conn, &access, id)?;
    let before = seated.game.clone();
    forgive_outage(conn, &mut seated.game)?;
    let note = work(&mut seated, &access)?
        .round(seated.round_number)
        .game(id);
    seated.conclude_change(&before, &access.event, now());

    let has_new_result = seated.game.result() != before.result();
    // A game without a record no longer holds its match in place.
    let was_wiped = before.has_started() && !seated.game.has_started();
    // A correction can strike out someone who has left, which only the whole event shows.
    let may_lose_games = cx.loss_watch.is_some() && before.result().is_some();
    let may_excuse = before.result().is_some()
        && access
            .event
            .settings
            .online
            .withdraw_after_no_shows
            .is_some();
    if (has_new_result || was_wiped)
        && (may_lose_games
            || may_excuse
            || has_consequences(conn, &access.event, seated.round_number)?)
    {
        let mut change = EventChange::begin(cx, conn, access)?;
        change.edit().put_game(&seated)?;
        change.finish(conn, note)?;
        if may_excuse {
            no_shows::readmit(conn, &mut change, id)?;
        }
        let state = change.state();
        return Ok((state.seated_game(id)?, state.event.clone()));
    }

    store::games::save(conn, &before, &seated.game)?;
    cx.schedule_for_game(conn, &before, &seated.game)?;
    let mut effects = Effects::default();
    effects.touch_by_game(&before, &seated.game);
    cx.log(conn, &access.event, note.with_effects(effects))?;
    Ok((seated, access.event))
}

/// A move can come in after an outage before the timekeeper has noticed that there was one.
pub(in crate::service) fn forgive_outage(conn: &mut Conn, game: &mut Game) -> Result<()> {
    if let Some(clock) = &mut game.clock {
        let alive_ms = store::deadlines::last_alive_ms(conn)?;
        clock.forgive_outage(alive_ms, clock.pace().longest_silence_ms(), unix_ms(now()));
    }
    Ok(())
}

fn has_consequences(conn: &mut Conn, event: &Event, round: i32) -> Result<bool> {
    let last_paired = store::rounds::count_paired(conn, event.id)?;
    Ok(event.result_has_consequences(round, last_paired))
}
