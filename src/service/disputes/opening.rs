//! Opening a case.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::hearing::CaseFile;
use super::rulings::{self, NewRuling};
use super::{DisputeView, case_note};
use crate::event::{Claim, EventState};
use crate::model::{
    DisputedPosition, EntryId, Error, EventId, Faults, GameId, LogKind, PairingId, Result,
    Signature,
};
use crate::service::core::{Access, Context, EventChange, Power};
use crate::service::judging::positions;

const MOST_OTHER_PARTIES: usize = 20;
/// Keeps one user from burying the queue.
const MOST_OPEN_BY_A_PLAYER: usize = 10;

/// It is about a game, a pairing or, with neither, conduct.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewDispute {
    #[schema(
        example = "White claims that move 15 is a double-three",
        min_length = 1,
        max_length = 2000
    )]
    pub summary: String,
    #[schema(example = 9)]
    pub game_id: Option<GameId>,
    /// The disputed action of the game's record, counted from 1, `stay` included.
    #[schema(minimum = 1)]
    pub action: Option<usize>,
    pub pairing_id: Option<PairingId>,
    /// Whom it concerns, besides those at the table. They can read the case.
    #[serde(default)]
    #[schema(max_items = 20)]
    pub entry_ids: Vec<EntryId>,
    /// For a game that has no record yet.
    pub position: Option<DisputedPosition>,
    /// From an arbiter who decides on the spot.
    pub ruling: Option<NewRuling>,
}

pub(crate) fn open(cx: &Context<'_>, event: EventId, new: NewDispute) -> Result<DisputeView> {
    let mut claim = Claim {
        summary: new.summary,
        pairing_id: new.pairing_id,
        game_id: new.game_id,
        action: new.action,
        position: new.position,
        others: new.entry_ids,
    };
    cx.write(|conn| {
        let mut change = cx.begin_change(conn, event, Power::Read)?;
        let opened = cx.signature()?;
        let claimant = require_standing(cx, &change, &claim)?;
        change.state().event.require_unfinished()?;
        check(
            change.state(),
            &mut claim,
            claimant.is_some().then_some(&opened),
        )?;

        if let Some(claimant) = claimant {
            claim.others.insert(0, claimant);
        }
        let summary = claim.summary.clone();
        let id = change.edit().open_case(claim, opened)?;
        let id = change.save(conn)?.ids.apply(id);
        let note = case_note(&change, id, LogKind::DisputeOpened, json!({}))?;
        change.finish(conn, note.because(Some(summary)))?;

        if let Some(ruling) = new.ruling {
            change.begin_next(conn)?;
            rulings::decide(cx, conn, &mut change, id, ruling)?;
        }
        CaseFile::in_change(cx, &change, id)?.view(conn)
    })
}

/// The staff may open any case, and a player or captain one about conduct or about their own table.
/// Returns the entry that the caller speaks for, unless they are staff.
fn require_standing(
    cx: &Context<'_>,
    change: &EventChange<'_>,
    claim: &Claim,
) -> Result<Option<EntryId>> {
    let state = change.state();
    let claimant = claimant(cx, &change.access, state)?;
    let table = state.table_of_claim(claim)?;
    if let Some(own) = claimant {
        cx.permit(table.is_none_or(|(_, table)| table.seats(own)), "parties")?;
    }
    Ok(claimant)
}

/// The entry that the caller speaks for, or `None` for the staff. Anyone else is refused.
pub(super) fn claimant(
    cx: &Context<'_>,
    access: &Access,
    state: &EventState,
) -> Result<Option<EntryId>> {
    if access.has(Power::Inspect) {
        return Ok(None);
    }
    let own = state.roster.entry_represented_by(cx.person());
    own.map(Some).ok_or_else(|| Error::forbidden("parties"))
}

/// Also tidies the summary. `player` is who opens it, unless they are staff.
fn check(state: &EventState, claim: &mut Claim, player: Option<&Signature>) -> Result<()> {
    let mut faults = Faults::default();
    faults.paragraphs("summary", &mut claim.summary, 2000);
    faults.at_most("entry_ids", claim.others.len(), MOST_OTHER_PARTIES);
    let all_exist = claim
        .others
        .iter()
        .all(|entry| state.roster.contains(*entry));
    faults.require(all_exist, "entry_ids", "no_such_entry");

    if let Some(action) = claim.action {
        let recorded = match claim.game_id {
            Some(game) => state.game(game)?.action_list().len(),
            None => 0,
        };
        faults.require((1..=recorded).contains(&action), "action", "no_such_action");
    }
    if let Some(player) = player {
        let theirs = state.pending_cases().filter(|dispute| {
            (dispute.opened.user_id, dispute.opened.entry_id) == (player.user_id, player.entry_id)
        });
        faults.require(
            theirs.count() < MOST_OPEN_BY_A_PLAYER,
            "summary",
            "too_many_cases",
        );
    }
    faults.finish()?;

    if let Some(position) = &claim.position {
        positions::board(&position.black, &position.white)?;
    }
    Ok(())
}
