//! The work that a change to a clock leaves for later: a deadline to watch, and email to send.
//! It is stored with the change, so that no crash loses it.

use std::collections::HashMap;

use super::{Context, now};
use crate::event::EventState;
use crate::model::{Clock, Game, GameId, Mail, MailKind, Result, TimeControl, time_at};
use crate::rules::Seat;
use crate::store::{self, Conn};

const EARLIEST_WARNING_MS: i64 = 86_400_000;

impl Context<'_> {
    /// `new` must be saved.
    pub(super) fn schedule_for_event(
        &self,
        conn: &mut Conn,
        old: &EventState,
        new: &EventState,
    ) -> Result<()> {
        if old.settings().server_clock().is_none() && new.settings().server_clock().is_none() {
            return Ok(());
        }
        let earlier: HashMap<GameId, &Game> = old.all_games().map(|game| (game.id, game)).collect();
        let unplayed = Game::default();
        for game in new.all_games() {
            self.schedule_for_game(
                conn,
                earlier.get(&game.id).copied().unwrap_or(&unplayed),
                game,
            )?;
        }
        Ok(())
    }

    pub(in crate::service) fn schedule_for_game(
        &self,
        conn: &mut Conn,
        old: &Game,
        new: &Game,
    ) -> Result<()> {
        if old.clock == new.clock {
            return Ok(());
        }
        store::deadlines::set(conn, new)?;
        match &new.clock {
            Some(clock) if self.can_send_email() => {
                queue_mail(conn, old.clock.as_deref(), clock, new)
            }
            _ => Ok(()),
        }
    }
}

fn queue_mail(conn: &mut Conn, old: Option<&Clock>, clock: &Clock, game: &Game) -> Result<()> {
    let now = now();
    let queue = |conn: &mut Conn, kind, seat: Seat, due_at| {
        let mail = Mail {
            member_id: game.members()[seat],
            game_id: Some(game.id),
            ..Mail::new(kind, due_at)
        };
        store::mails::insert(conn, &mail).map(drop)
    };

    // A live pairing's further games follow too soon for a letter.
    if old.is_none() && (game.sequence == 1 || clock.control.is_correspondence()) {
        queue(conn, MailKind::Pairing, Seat::First, now)?;
        queue(conn, MailKind::Pairing, Seat::Second, now)?;
    }
    let TimeControl::Correspondence { move_seconds, .. } = clock.control else {
        return Ok(());
    };
    let running = clock.to_act().zip(clock.deadline_ms());
    if old.and_then(Clock::deadline_ms) != clock.deadline_ms() {
        store::mails::delete_about(conn, game.id, MailKind::Warning)?;
        if let Some((seat, deadline)) = running {
            let a_quarter_of_the_limit = 250 * i64::from(move_seconds);
            let due_at =
                time_at(deadline - a_quarter_of_the_limit.min(EARLIEST_WARNING_MS)).naive_utc();
            if due_at > now {
                queue(conn, MailKind::Warning, seat, due_at)?;
            }
        }
    }
    if let Some((seat, _)) = running
        && old.is_some_and(|old| old.to_act() != Some(seat))
    {
        queue(conn, MailKind::Turn, seat, now)?;
    }
    Ok(())
}
