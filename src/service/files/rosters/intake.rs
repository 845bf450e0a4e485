//! Carries out the plan for a roster. A long one takes turns with the other writes.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use serde_json::json;

use super::plan::{Entrant, EventStep, Plan, PlannedRow, Step};
use crate::model::{EventId, LogKind, Message, Money, Player, PlayerId, Result};
use crate::service::core::{Context, Note, Power};
use crate::service::ratings::starts;
use crate::service::{entries, players};
use crate::store::{self, Conn};

/// How long a transaction goes on writing rows. An ordinary roster takes far less.
const TURN: Duration = Duration::from_millis(300);
/// The players whom one change enters, unless a team would be split. It is the largest field.
const MOST_ENTERED_AT_ONCE: usize = 3000;
/// With this many new players from elsewhere, the plan is made anew without looking at them.
const MOST_STRANGERS: i64 = 200;

/// An import, which may go through several plans.
pub(super) struct Intake<'a> {
    cx: &'a Context<'a>,
    /// The players that it has added to the register, by their rows.
    pub registered: HashMap<usize, PlayerId>,
    has_written: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Done,
    /// Someone whom the plan would register may have been registered meanwhile.
    PlanOutdated,
}

/// How far a plan has been carried out.
struct Progress {
    plan: Plan,
    rows_done: usize,
    /// The keys and ids of those to be registered.
    awaited: HashSet<String>,
}

impl<'a> Intake<'a> {
    pub(super) fn new(cx: &'a Context<'a>) -> Self {
        Self {
            cx,
            registered: HashMap::new(),
            has_written: false,
        }
    }

    pub(super) fn carry_out(&mut self, plan: Plan) -> Result<Outcome> {
        let store = &self.cx.service.store;
        let mut progress = Progress::new(plan);
        while !progress.is_complete() {
            if store.write(|conn| self.take_turn(conn, &mut progress))? == Outcome::PlanOutdated {
                return Ok(Outcome::PlanOutdated);
            }
            self.has_written = true;
        }
        Ok(Outcome::Done)
    }

    /// Says so if the import has failed after some of it was stored.
    pub(super) fn explain<T>(&self, outcome: Result<T>) -> Result<T> {
        match outcome {
            Err(error) if self.has_written => {
                let message = Message::new("rows-interrupted").part("cause", error.message());
                Err(error.saying(message))
            }
            outcome => outcome,
        }
    }

    fn take_turn(&mut self, conn: &mut Conn, progress: &mut Progress) -> Result<Outcome> {
        let by = players::require_registrar(self.cx, conn)?;
        // The same file sent twice at once must not make everyone twice.
        store::users::lock(conn, by)?;
        if progress.is_outdated(conn)? {
            return Ok(Outcome::PlanOutdated);
        }

        let begun = Instant::now();
        while progress.rows_done < progress.plan.rows.len() && begun.elapsed() < TURN {
            self.write_next_row(conn, progress)?;
        }
        // Entering is one long step, so it has to begin early in a turn.
        while begun.elapsed() < TURN / 2
            && let Some(step) = progress.plan.changes.pop_front()
        {
            match step {
                EventStep::Enter(event, mut entrants) => {
                    let later = entrants.split_off(entered_at_once(&entrants));
                    self.enter(conn, event, &entrants, &progress.plan.rows)?;
                    if !later.is_empty() {
                        progress
                            .plan
                            .changes
                            .push_front(EventStep::Enter(event, later));
                    }
                }
                EventStep::NotePayments(event, payments) => {
                    self.note_payments(conn, event, &payments, &progress.plan.rows)?;
                }
            }
        }
        Ok(Outcome::Done)
    }

    fn write_next_row(&mut self, conn: &mut Conn, progress: &mut Progress) -> Result<()> {
        let planned = &mut progress.plan.rows[progress.rows_done];
        match &planned.step {
            Step::Register => {
                let id = store::players::insert(conn, &planned.player)?.id;
                planned.player.id = id;
                progress.plan.newest = id;
                self.registered.insert(planned.row, id);
            }
            Step::Revise(patch) => {
                players::revise(self.cx, conn, planned.player.id, patch.clone())?;
            }
            Step::Keep => {}
        }
        if let Some(start) = planned.start {
            starts::save(conn, planned.player.id, start)?;
        }
        progress.rows_done += 1;
        Ok(())
    }

    fn enter(
        &self,
        conn: &mut Conn,
        event: EventId,
        entrants: &[Entrant],
        rows: &[PlannedRow],
    ) -> Result<()> {
        store::events::lock(conn, event)?;
        // Some may have been entered since the plan was made.
        let entered = store::members::players_in(conn, event)?;
        let mut newcomers = Vec::new();
        for entrant in entrants {
            let ids = entrant.members.iter().map(|index| rows[*index].player.id);
            let player_ids: Vec<PlayerId> = ids.filter(|id| !entered.contains(id)).collect();
            if !player_ids.is_empty() {
                newcomers.push(entrant.entry(player_ids));
            }
        }
        if newcomers.is_empty() {
            return Ok(());
        }

        let mut change = self.cx.begin_change(conn, event, Power::Direct)?;
        let ids = entries::enter_all(conn, &mut change, newcomers)?;
        let note = Note::new(LogKind::EntriesImported).after(json!({"entry_ids": ids}));
        change.finish(conn, note)
    }

    fn note_payments(
        &self,
        conn: &mut Conn,
        event: EventId,
        payments: &[(usize, Money)],
        rows: &[PlannedRow],
    ) -> Result<()> {
        let mut change = self.cx.begin_change(conn, event, Power::Direct)?;
        let mut before = Vec::new();
        let mut after = Vec::new();
        for (index, amount) in payments {
            let roster = &change.state().roster;
            // Their entry may have been removed since the plan was made.
            let Some(id) = roster.entry_of(rows[*index].player.id) else {
                continue;
            };
            before.push(json!({"entry_id": id, "amount_paid": roster.entry(id)?.amount_paid}));
            after.push(json!({"entry_id": id, "amount_paid": amount}));
            change.edit().note_payment(id, *amount)?;
        }
        let note = Note::new(LogKind::PaymentsImported)
            .before(json!({"entries": before}))
            .after(json!({"entries": after}));
        change.finish(conn, note)
    }
}

/// How many of them one change enters.
fn entered_at_once(entrants: &[Entrant]) -> usize {
    let mut players = 0;
    let fits = |entrant: &&Entrant| {
        let has_room = players < MOST_ENTERED_AT_ONCE;
        players += entrant.members.len();
        has_room
    };
    entrants.iter().take_while(fits).count()
}

impl Progress {
    fn new(plan: Plan) -> Self {
        let newcomers = plan
            .rows
            .iter()
            .filter(|planned| matches!(planned.step, Step::Register));
        let awaited = newcomers
            .flat_map(|planned| marks(&planned.player))
            .map(str::to_owned)
            .collect();
        Self {
            plan,
            rows_done: 0,
            awaited,
        }
    }

    fn is_complete(&self) -> bool {
        self.rows_done == self.plan.rows.len() && self.plan.changes.is_empty()
    }

    fn is_outdated(&mut self, conn: &mut Conn) -> Result<bool> {
        if self.awaited.is_empty() || self.rows_done == self.plan.rows.len() {
            return Ok(false);
        }
        let strangers = store::players::after(conn, self.plan.newest, MOST_STRANGERS)?;
        let may_be_awaited = |player| marks(player).any(|mark| self.awaited.contains(mark));
        Ok(strangers.len() as i64 == MOST_STRANGERS || strangers.iter().any(may_be_awaited))
    }
}

/// Two players who could be taken for each other share one of these.
fn marks(player: &Player) -> impl Iterator<Item = &str> {
    let keys = std::iter::once(&player.name_key).chain(&player.native_key);
    keys.map(String::as_str).chain(player.ids().values())
}
