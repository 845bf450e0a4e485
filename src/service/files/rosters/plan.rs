//! Works out all that a roster's import would do, and finds every refusal, without writing.

use std::collections::HashMap;

use serde_json::json;

use super::RosterOptions;
use crate::event::{EventState, NewEntry, Register, Team};
use crate::model::{Player, PlayerId, Result, UserId, fault, fold};
use crate::service::core::{Context, Fields};
use crate::service::files::matching::{Judged, Verdict};
use crate::service::players::namesakes::Identity;
use crate::service::players::{self, PlayerDetails};
use crate::store::{self, Conn};

pub(super) struct Plan {
    pub rows: Vec<PlannedRow>,
    /// The newest player of the register that the plan was made for.
    pub newest: PlayerId,
    /// Who enters the event.
    pub entrants: Vec<Entrant>,
}

pub(super) struct PlannedRow {
    pub row: usize,
    /// As the import leaves them.
    pub player: Player,
    pub step: Step,
}

/// What is done to the register for one row.
pub(super) enum Step {
    Register,
    Revise(Fields),
    Keep,
}

/// A player or a team.
pub(super) struct Entrant {
    team: Option<String>,
    rating: Option<i32>,
    /// Indexes of the plan's rows.
    pub members: Vec<usize>,
}

impl Entrant {
    pub(super) fn entry(&self, player_ids: Vec<PlayerId>, options: &RosterOptions) -> NewEntry {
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
        entry.despite_eligibility = options.despite_eligibility.unwrap_or(false);
        entry
    }
}

impl Plan {
    /// For rows of which none is refused. `by` registers the new players.
    pub(super) fn for_register(
        cx: &Context<'_>,
        conn: &mut Conn,
        by: UserId,
        options: &RosterOptions,
        judged: &[Judged],
    ) -> Result<Self> {
        let mut rows = Vec::new();
        for Judged {
            row,
            details,
            verdict,
            ..
        } in judged
        {
            let details = details.clone().unwrap_or_default();
            let (player, step) = match verdict {
                Verdict::Match(known) if options.update == Some(true) => {
                    plan_update(cx, conn, known, details)?
                }
                Verdict::Match(known) => (Player::clone(known), Step::Keep),
                _ => (players::newcomer(by, details)?, Step::Register),
            };
            rows.push(PlannedRow {
                row: *row,
                player,
                step,
            });
        }
        Ok(Self {
            rows,
            newest: store::players::newest(conn)?,
            entrants: Vec::new(),
        })
    }

    /// Adds those who are not in the event yet, and tries entering them in a copy of it.
    pub(super) fn enter_in(
        &mut self,
        event: &EventState,
        options: &RosterOptions,
        judged: &[Judged],
    ) -> Result<()> {
        self.entrants = self.entrants_of(event, judged)?;
        if self.entrants.is_empty() {
            return Ok(());
        }

        let mut register = Register::default();
        let mut newcomers = Vec::new();
        for entrant in &self.entrants {
            let mut player_ids = Vec::new();
            for &index in &entrant.members {
                let mut player = self.rows[index].player.clone();
                // New players have no id yet, and no stored one is this high.
                player.id = PlayerId(i64::MAX - index as i64);
                player_ids.push(player.id);
                register.players.insert(player.id, player);
            }
            newcomers.push(entrant.entry(player_ids, options));
        }
        event.clone().admit(newcomers, &register).map(drop)
    }

    fn entrants_of(&self, event: &EventState, judged: &[Judged]) -> Result<Vec<Entrant>> {
        let mut entrants = Vec::new();
        let mut teams = HashMap::new();
        for (index, (planned, judged)) in self.rows.iter().zip(judged).enumerate() {
            if event.roster.entry_of(planned.player.id).is_some() {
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

            let Some(name) = &judged.team else {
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
}

fn plan_update(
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

    // A whole name in one cell must not undo its split, nor a native name take the Latin one's place.
    let is_unsplit = details.given_name.is_none() && known.given_name.is_some();
    let names = Identity::new(details).names;
    if is_unsplit || names.is_native_name_of(&Identity::of(known).names) {
        patch.0.remove("family_name");
        patch.0.remove("given_name");
    }
    Ok(patch)
}
