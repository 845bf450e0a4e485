//! A case as its reader may see it, with the engine's verdict on the disputed board.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::RulingView;
use super::evidence::AttachmentView;
use super::hearing::{CaseFile, Juror};
use crate::event::Replay;
use crate::model::{
    DisputeId, DisputeStatus, DisputedPosition, EventId, Evidence, FrozenRecord, GameId, Level,
    Message, PairingId, Result, Signature, Statement,
};
use crate::render::diagram::Diagram;
use crate::service::core::Power;
use crate::service::judging::positions::{self, PositionQuestion};
use crate::service::judging::{Explanation, Report};
use crate::service::views::EntryName;
use crate::store::{self, Conn};

#[derive(Serialize, ToSchema)]
pub(crate) struct DisputeSummary {
    pub id: DisputeId,
    pub event_id: EventId,
    pub version: i32,
    pub status: DisputeStatus,
    /// Who is to decide it, while it is open or appealed.
    pub awaits: Option<Level>,
    /// While it is `ruled`, the end of the time for an appeal.
    pub appeal_until: Option<DateTime<Utc>>,
    pub round: Option<i32>,
    pub pairing_id: Option<PairingId>,
    pub game_id: Option<GameId>,
    pub parties: Vec<EntryName>,
    #[schema(example = "White claims that move 15 is a double-three")]
    pub summary: String,
    pub opened: Signature,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Dispute, example = json!({"verdict": null}))]
pub(crate) struct DisputeView {
    #[serde(flatten)]
    pub heading: DisputeSummary,
    /// The event's revision when this was read.
    pub revision: i64,
    #[serde(flatten)]
    pub evidence: Evidence,
    /// The position or the record as SVG, without any verdict.
    pub diagram: Option<String>,
    /// The engine's. Until there is a ruling, only officials who are not parties get it.
    pub verdict: Option<Explanation>,
    pub statements: Vec<Statement>,
    pub attachments: Vec<AttachmentView>,
    /// Oldest first.
    pub rulings: Vec<RulingView>,
    /// While the committee is to decide, its members who may vote.
    pub jurors: Vec<Juror>,
    /// What the caller can do now.
    pub may_rule: bool,
    pub may_appeal: bool,
    pub may_withdraw: bool,
}

impl CaseFile<'_> {
    pub(super) fn summary(&self) -> DisputeSummary {
        let dispute = &self.case.dispute;
        let status = self.status();
        let appeal_until = match status {
            DisputeStatus::Ruled => dispute.appeal_until.map(|until| until.and_utc()),
            _ => None,
        };
        DisputeSummary {
            id: dispute.id,
            event_id: dispute.event_id,
            version: dispute.version,
            status,
            awaits: self.case.awaits(),
            appeal_until,
            round: dispute.round_number,
            pairing_id: dispute.pairing_id,
            game_id: dispute.game_id,
            parties: dispute
                .parties
                .iter()
                .map(|entry| EntryName::of(&self.state.roster, *entry))
                .collect(),
            summary: dispute.summary.clone(),
            opened: dispute.opened.clone(),
        }
    }

    pub(super) fn view(&self, conn: &mut Conn) -> Result<DisputeView> {
        let cx = self.cx;
        let dispute = &self.case.dispute;
        let evidence = if self.is_board_delayed() {
            Evidence {
                record: None,
                action: None,
                position: None,
            }
        } else {
            dispute.evidence.clone()
        };

        let mut diagram = None;
        let mut verdict = None;
        if let Some(judged) = judge(&evidence)? {
            diagram = Some(judged.diagram.svg(&cx.say(&Message::new("disputed-board"))));
            let is_neutral_official = self.access.is_official()
                && !self
                    .case
                    .involves(cx.responsible_user()?.into(), &self.state.roster);
            if is_neutral_official || !self.case.rulings.is_empty() {
                verdict = judged.report.map(|report| report.view(cx.language));
            }
        }

        let attachments = store::attachments::of_dispute(conn, dispute.id)?;
        let jurors = if self.case.awaits() == Some(Level::Committee) {
            self.jurors(conn)?
        } else {
            Vec::new()
        };
        Ok(DisputeView {
            heading: self.summary(),
            revision: self.state.event.revision,
            evidence,
            diagram,
            verdict,
            statements: dispute.statements.clone(),
            attachments: attachments.into_iter().map(AttachmentView::from).collect(),
            rulings: self
                .case
                .rulings
                .iter()
                .map(|ruling| RulingView::of(cx, self.state, ruling))
                .collect(),
            jurors,
            may_rule: self.require_judge().is_ok(),
            may_appeal: self.require_appellant().is_ok(),
            may_withdraw: self.require_claimant().is_ok(),
        })
    }

    /// While a game's moves are delayed, a party from another table does not see its board here either.
    pub(super) fn is_board_delayed(&self) -> bool {
        if self.state.settings().move_delay_seconds == 0 || self.access.has(Power::Inspect) {
            return false;
        }
        let Some(game) = self
            .case
            .dispute
            .game_id
            .and_then(|id| self.state.game(id).ok())
        else {
            return false;
        };
        let mut players = self.state.roster.players_of(game).into_iter().flatten();
        let plays_in_it = players.any(|player| self.cx.person().plays_as(player));
        game.result().is_none() && !plays_in_it
    }
}

struct JudgedBoard {
    /// It shows no verdict.
    diagram: Diagram,
    /// `None` for a position that is too complex to explain, which must not close the case file.
    report: Option<Report>,
}

/// A position is preferred to the record.
fn judge(evidence: &Evidence) -> Result<Option<JudgedBoard>> {
    if let Some(position) = &evidence.position {
        return judge_position(position).map(Some);
    }
    Ok(evidence
        .record
        .as_ref()
        .map(|record| judge_record(record, evidence.action)))
}

fn judge_position(position: &DisputedPosition) -> Result<JudgedBoard> {
    let board = positions::board(&position.black, &position.white)?;
    let question = PositionQuestion {
        black: position.black.clone(),
        white: position.white.clone(),
        point: position.point,
        colour: None,
    };
    let report = positions::report(question).ok();
    Ok(JudgedBoard {
        diagram: Diagram::of_board(&board).ringing(position.point.0),
        report: report.map(|report| report.claimed(position.white_replied)),
    })
}

fn judge_record(record: &FrozenRecord, action: Option<usize>) -> JudgedBoard {
    let replay = Replay::of_frozen(record);
    let moves = replay.game.moves().count();
    let disputed_move = action
        .map(|action| replay.cut_to(action).moves().count())
        .filter(|number| *number > 0);

    let mut report = Report::of_move(&replay.game, disputed_move).ok();
    if let Some(number) = disputed_move {
        let was_answered = number < moves;
        report = report.map(|report| report.claimed(was_answered));
    }
    JudgedBoard {
        diagram: Diagram::of_game(&replay.game, moves),
        report,
    }
}
