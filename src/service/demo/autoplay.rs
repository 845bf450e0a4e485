//! The demo's event whose games go on by themselves. When it ends, another begins.

use std::sync::{Mutex, PoisonError};

use serde_json::json;

use super::machine::Machine;
use super::people::{DemoPlayer, ids, new_event, start_round};
use crate::model::{EventId, EventStatus, GameId, PlayerId, Result};
use crate::render::Language;
use crate::service::core::{Context, Service, parse};
use crate::service::events::{self, finish};
use crate::service::games::{actions, board};
use crate::service::rounds;

const PLAYERS: usize = 12;
/// So many steps are taken at the start, so that no board is empty when the first visitor comes.
const STEPS_AHEAD: usize = 14;

pub(crate) struct Autoplay {
    session: String,
    players: Vec<PlayerId>,
    progress: Mutex<Progress>,
}

struct Progress {
    /// `None` between one event and the next.
    event: Option<EventId>,
    machine: Machine,
}

impl Autoplay {
    pub(super) fn begin(
        service: &Service,
        session: String,
        players: &[DemoPlayer],
    ) -> Result<Self> {
        let autoplay = Self {
            session,
            players: ids(players).take(PLAYERS).collect(),
            progress: Mutex::new(Progress {
                event: None,
                machine: Machine::new(8),
            }),
        };
        for _ in 0..STEPS_AHEAD {
            autoplay.step(service)?;
        }
        Ok(autoplay)
    }

    /// Moves in most of the games that are on. If none is, it does what the organizer would.
    pub(crate) fn step(&self, service: &Service) -> Result<()> {
        let cx = &service.browse(Some(&self.session), Language::English)?;
        let mut progress = self.progress.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(id) = progress.event else {
            progress.event = Some(self.new_event(cx)?);
            return Ok(());
        };

        let event = events::get(cx, id)?;
        let open_games = open_games(cx, id, event.published_rounds)?;
        if event.status == EventStatus::Finished {
            progress.event = None;
        } else if !open_games.is_empty() {
            for game in open_games {
                move_in(cx, game, &mut progress.machine)?;
            }
        } else if event.published_rounds < event.total_rounds {
            start_round(cx, id, event.published_rounds + 1)?;
        } else {
            finish::finish(cx, id, parse(json!({}))?)?;
        }
        Ok(())
    }

    fn new_event(&self, cx: &Context<'_>) -> Result<EventId> {
        let settings = json!({
            "name": "Demo Blitz", "format": "round_robin", "opening_rule": "taraguchi-10",
            "description": "These games are played by the demo itself, one round after another.",
            "start_date": chrono::Utc::now().date_naive(),
        });
        new_event(cx, settings, self.players.iter().copied())
    }
}

fn open_games(cx: &Context<'_>, event: EventId, round: i32) -> Result<Vec<GameId>> {
    if round == 0 {
        return Ok(Vec::new());
    }
    let games = rounds::get(cx, event, round)?
        .pairings
        .into_iter()
        .flat_map(|pairing| pairing.games);
    let open = games.filter(|game| game.heading.result.is_none());
    Ok(open.map(|game| game.heading.id).collect())
}

fn move_in(cx: &Context<'_>, id: GameId, machine: &mut Machine) -> Result<()> {
    let is_still_thinking = machine.chance(0.3);
    let board = board::get(cx, id)?;
    let Some(later) = machine
        .play_on(&board.played)
        .filter(|_| !is_still_thinking)
    else {
        return Ok(());
    };
    let added = &later.actions()[board.played.actions().len()..];
    let added: Vec<String> = added.iter().map(ToString::to_string).collect();
    let new = json!({"version": board.game.heading.version, "actions": added});
    actions::add(cx, id, &parse(new)?).map(drop)
}
