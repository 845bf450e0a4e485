//! Works out all that a roster's import would do, and finds every refusal, without writing.

use std::collections::{HashMap, HashSet, VecDeque};

use serde_json::json;

use super::sections::Placement;
use super::{RosterOptions, Sorted};
use crate::event::{EventState, NewEntry, Register, Team};
use crate::formats::roster::Payment;
use crate::model::{EventId, IdScheme, Money, Player, PlayerId, Result, fault, fold};
use crate::service::core::{Context, Fields};
use crate::service::files::matching::Verdict;
use crate::service::players::namesakes::Identity;
use crate::service::players::{self, PlayerDetails};
use crate::service::ratings::starts::Start;
use crate::store::{self, Conn};

pub(super) struct Plan {
    pub rows: Vec<PlannedRow>,
    /// The newest player of the register that the plan was made for.
    pub newest: PlayerId,
    /// What is done to the events, in order.
    pub changes: VecDeque<EventStep>,
}

pub(super) struct PlannedRow {
    pub row: usize,
    /// As the import leaves them.
    pub player: Player,
    pub step: Step,
    pub start: Option<Start>,
}

/// What is done to the register for one row.
pub(super) enum Step {
    Register,
    Revise(Fields),
    Keep,
}

/// One change to one event.
pub(super) enum EventStep {
    Enter(EventId, Vec<Entrant>),
    /// What the entries of some rows have paid, by the index of the row.
    NotePayments(EventId, Vec<(usize, Money)>),
}

/// A player or a team.
pub(super) struct Entrant {
    team: Option<String>,
    rating: Option<i32>,
    /// Indexes of the plan's rows.
    pub members: Vec<usize>,
}

impl Entrant {
    pub(super) fn entry(&self, player_ids: Vec<PlayerId>) -> NewEntry {
        let mut entry = NewEntry::default();
        match self.team.clone() {
            Some(name) => {
                entry.team = Some(Team {
                    name,
                    player_ids,
                    captain_id: None,
                });
            }
            None => {
                entry.player_id = player_ids.first().copied();
                entry.rating = self.rating;
            }
        }
        // The rows were held against the limits when they were sorted.
        entry.despite_eligibility = true;
        entry
    }
}

impl Plan {
    /// For rows of which none is refused.
    pub(super) fn for_register(
        cx: &Context<'_>,
        conn: &mut Conn,
        options: &RosterOptions,
        sorted: &[Sorted],
    ) -> Result<Self> {
        let by = players::require_registrar(cx, conn)?;
        let mut rows = Vec::new();
        for Sorted { judged, .. } in sorted {
            let details = judged.details.clone().unwrap_or_default();
            let start = details.rating.zip(options.rating_date);
            let (player, step) = match &judged.verdict {
                Verdict::Match(known) if options.update == Some(true) => {
                    plan_update(cx, conn, known, details)?
                }
                Verdict::Match(known) => (Player::clone(known), Step::Keep),
                Verdict::Create | Verdict::Refuse { .. } => {
                    let mut player = players::newcomer(by, details)?;
                    player.uid = judged.uid.clone().unwrap_or(player.uid);
                    (player, Step::Register)
                }
            };
            rows.push(PlannedRow {
                row: judged.row,
                player,
                step,
                start: start.map(|(rating, date)| Start { rating, date }),
            });
        }
        Ok(Self {
            rows,
            newest: store::players::newest(conn)?,
            changes: VecDeque::new(),
        })
    }

    /// Adds those who go into the event, and tries entering them in a copy of it.
    pub(super) fn enter_in(&mut self, event: &EventState, sorted: &[Sorted]) -> Result<()> {
        let id = event.event.id;
        let entrants = entrants_of(event, sorted)?;
        let mut register = Register::default();
        let mut newcomers = Vec::new();
        for entrant in &entrants {
            let mut player_ids = Vec::new();
            for &index in &entrant.members {
                let player = Player {
                    id: self.id_for_rehearsal(index),
                    ..self.rows[index].player.clone()
                };
                player_ids.push(player.id);
                register.players.insert(player.id, player);
            }
            newcomers.push(entrant.entry(player_ids));
        }

        let mut rehearsed = event.clone();
        if !entrants.is_empty() {
            rehearsed.admit(newcomers, &register)?;
            self.changes.push_back(EventStep::Enter(id, entrants));
        }
        let payments = self.new_payments(&rehearsed, sorted);
        if !payments.is_empty() {
            rehearsed.event.require_unfinished()?;
            self.changes
                .push_back(EventStep::NotePayments(id, payments));
        }
        Ok(())
    }

    /// New players have no id yet, and no stored one is this high.
    fn id_for_rehearsal(&self, index: usize) -> PlayerId {
        match self.rows[index].step {
            Step::Register => PlayerId(i64::MAX - index as i64),
            Step::Revise(_) | Step::Keep => self.rows[index].player.id,
        }
    }

    /// Those that differ from what the event has. A team's is in the first of its rows that has one.
    fn new_payments(&self, event: &EventState, sorted: &[Sorted]) -> Vec<(usize, Money)> {
        let mut settled = HashSet::new();
        let mut payments = Vec::new();
        for (index, row) in sorted.iter().enumerate() {
            let entry = event.roster.entry_of(self.id_for_rehearsal(index));
            let Some((entry, payment)) = entry
                .and_then(|id| event.roster.find(id))
                .zip(row.judged.entry.paid)
            else {
                continue;
            };
            let amount = match payment {
                Payment::InFull => event.fee_of(entry).unwrap_or_default(),
                Payment::Amount(amount) => amount,
            };
            if settled.insert(entry.id) && amount != entry.amount_paid.unwrap_or_default() {
                payments.push((index, amount));
            }
        }
        payments
    }
}

fn entrants_of(event: &EventState, sorted: &[Sorted]) -> Result<Vec<Entrant>> {
    let mut entrants = Vec::new();
    let mut teams = HashMap::new();
    for (
        index,
        Sorted {
            judged, placement, ..
        },
    ) in sorted.iter().enumerate()
    {
        if *placement != Placement::Enters(event.event.id) {
            continue;
        }
        if event.settings().teams.is_none() {
            entrants.push(Entrant {
                team: None,
                rating: judged.details.as_ref().and_then(|details| details.rating),
                members: vec![index],
            });
            continue;
        }

        let Some(name) = &judged.entry.team else {
            return Err(fault(&format!("rows[{}]", judged.row), "no_team"));
        };
        // The first row that names a team founds it.
        let place = *teams.entry(fold(name)).or_insert(entrants.len());
        if place == entrants.len() {
            entrants.push(Entrant {
                team: Some(name.clone()),
                rating: None,
                members: Vec::new(),
            });
        }
        entrants[place].members.push(index);
    }
    Ok(entrants)
}

pub(super) fn plan_update(
    cx: &Context<'_>,
    conn: &mut Conn,
    known: &Player,
    details: PlayerDetails,
) -> Result<(Player, Step)> {
    let patch = changes(known, details)?;
    if patch.0.is_empty() {
        return Ok((known.clone(), Step::Keep));
    }
    players::require_keeper(cx, conn, known)?;
    let revised = players::revised(conn, known.clone(), patch.clone())?;
    Ok((revised, Step::Revise(patch)))
}

/// The row's values that differ from the player's.
fn changes(known: &Player, details: PlayerDetails) -> Result<Fields> {
    let old = json!(PlayerDetails::of(known));
    let mut patch = details.given()?;
    patch.0.retain(|name, value| old[name] != *value);

    if details.ids().has_repeating_external_id() && known.ids().has_repeating_external_id() {
        // Lists with other columns of ids would otherwise change it back and forth.
        patch
            .0
            .retain(|name, _| name != "external_id" || is_corrected(known, &details));
    }

    // A whole name in one cell must not undo its split, nor a native name take the Latin one's place.
    let is_unsplit = details.given_name.is_none() && known.given_name.is_some();
    let names = Identity::new(details).names;
    if is_unsplit || names.is_native_name_of(&Identity::of(known).names) {
        patch.0.remove("family_name");
        patch.0.remove("given_name");
    }
    Ok(patch)
}

/// Whether the row changes the very id that the player's external id repeats.
fn is_corrected(known: &Player, details: &PlayerDetails) -> bool {
    let mut repeated = known.ids().all().filter(|(scheme, id)| {
        *scheme != IdScheme::ExternalId && known.external_id.as_deref() == Some(id)
    });
    repeated.any(|(scheme, _)| details.ids().of(scheme) == details.external_id.as_deref())
}
