use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::Case;
use super::evidence::{self, AttachmentView};
use super::hearing::Juror;
use crate::model::{
    AppliedRemedy, Decision, DisputeId, DisputeStatus, Effect, EntryId, EventId, Evidence, GameId,
    Level, Message, PairingId, Remedy, Result, Ruling, RulingId, SeatName, Signature, Statement,
    Vote,
};
use crate::rules::Seat;
use crate::service::core::{Access, Context, Power};
use crate::service::entries::EntryName;
use crate::service::judging::Explanation;
use crate::service::sheet::Roster;
use crate::store::{Conn, attachments, games};
use crate::tournament::{Points, SeatResult};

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

#[derive(Serialize, ToSchema)]
#[schema(as = Ruling)]
pub(crate) struct RulingView {
    pub id: RulingId,
    pub dispute_id: DisputeId,
    pub level: Level,
    pub by: Signature,
    /// On appeal.
    pub decision: Option<Decision>,
    #[schema(example = "Both threes are real, and White claimed before replying")]
    pub reason: String,
    #[schema(example = json!(["9.2", "9.3"]))]
    pub articles: Vec<String>,
    pub remedies: Vec<RemedyView>,
    pub votes: Vec<Vote>,
    /// The appeal against it.
    pub appeal: Option<Statement>,
    pub overturned: bool,
}

/// The fields that its kind does not have are `null`.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = AppliedRemedy)]
pub(crate) struct RemedyView {
    /// As in a new ruling's `remedies`. More kinds may be added.
    #[schema(example = "set_result")]
    pub kind: String,
    pub first: Option<SeatResult>,
    pub second: Option<SeatResult>,
    pub keep: Option<usize>,
    pub seat: Option<SeatName>,
    pub seconds: Option<i32>,
    pub entry_id: Option<EntryId>,
    pub points: Option<Points>,
    /// For a replay.
    pub new_game_id: Option<GameId>,
    #[schema(example = "The result is set: Tamm Mari loses, Nakamura Aoi wins.")]
    pub text: String,
    /// Its ruling was overturned, but later play kept it from being wholly undone.
    pub lasting: bool,
}

impl Case {
    pub(super) fn summary(&self, roster: &Roster) -> DisputeSummary {
        let dispute = &self.dispute;
        DisputeSummary {
            id: dispute.id,
            event_id: dispute.event_id,
            version: dispute.version,
            status: self.status(),
            awaits: self.awaits(),
            appeal_until: dispute
                .appeal_until
                .filter(|_| self.status() == DisputeStatus::Ruled)
                .map(|until| until.and_utc()),
            round: dispute.round_number,
            pairing_id: dispute.pairing_id,
            game_id: dispute.game_id,
            parties: dispute
                .parties
                .iter()
                .map(|entry| roster.entry_name(*entry))
                .collect(),
            summary: dispute.summary.clone(),
            opened: dispute.opened.clone(),
        }
    }

    /// While a game's moves are delayed, a party from another table does not see its board here either.
    fn evidence_for(
        &self,
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
        roster: &Roster,
    ) -> Result<Evidence> {
        let game = self
            .dispute
            .game_id
            .map(|id| games::find(conn, id))
            .transpose()?
            .flatten();
        let player = cx.person()?.player_id;
        let is_delayed = access.event.settings.move_delay_seconds > 0
            && !access.has(Power::Inspect)
            && game.is_some_and(|game| {
                let plays = [game.first_member_id, game.second_member_id]
                    .into_iter()
                    .any(|id| roster.member(id).map(|member| member.player_id) == player);
                game.result().is_none() && !plays
            });
        Ok(if is_delayed {
            Evidence {
                record: None,
                action: None,
                position: None,
            }
        } else {
            self.dispute.evidence.clone()
        })
    }

    pub(super) fn view(
        &self,
        cx: &Context<'_>,
        conn: &mut Conn,
        access: &Access,
        roster: &Roster,
    ) -> Result<DisputeView> {
        let may_know = !self.rulings.is_empty()
            || access.is_official() && !self.involves(cx.person()?, roster);
        let shown = self.evidence_for(cx, conn, access, roster)?;
        let (diagram, report) = evidence::judge(&shown)?.unzip();
        Ok(DisputeView {
            heading: self.summary(roster),
            revision: access.event.revision,
            evidence: shown,
            diagram: diagram.map(|diagram| diagram.svg(&cx.say(&Message::new("disputed-board")))),
            verdict: report
                .flatten()
                .filter(|_| may_know)
                .map(|report| report.view(cx.language)),
            statements: self.dispute.statements.clone(),
            attachments: attachments::of_dispute(conn, self.dispute.id)?
                .into_iter()
                .map(Into::into)
                .collect(),
            rulings: self
                .rulings
                .iter()
                .map(|ruling| ruling.view(cx, conn, roster))
                .collect::<Result<_>>()?,
            jurors: if self.awaits() == Some(Level::Committee) {
                self.jurors(conn, roster)?
            } else {
                Vec::new()
            },
            may_rule: self.require_judge(cx, access, roster).is_ok(),
            may_appeal: self.require_appellant(cx, access, roster).is_ok(),
            may_withdraw: self.require_claimant(cx, access, roster).is_ok(),
        })
    }
}

impl Ruling {
    pub(super) fn view(
        &self,
        cx: &Context<'_>,
        conn: &mut Conn,
        roster: &Roster,
    ) -> Result<RulingView> {
        let Self {
            id,
            dispute_id,
            level,
            given,
            decision,
            reason,
            articles,
            remedies,
            votes,
            appeal,
            overturned,
            ..
        } = self.clone();
        let remedies = remedies
            .iter()
            .map(|applied| remedy_view(cx, conn, roster, applied))
            .collect::<Result<_>>()?;
        Ok(RulingView {
            id,
            dispute_id,
            level,
            by: given,
            decision,
            reason,
            articles: articles,
            remedies,
            votes: votes,
            appeal: appeal,
            overturned,
        })
    }
}

fn remedy_view(
    cx: &Context<'_>,
    conn: &mut Conn,
    roster: &Roster,
    applied: &AppliedRemedy,
) -> Result<RemedyView> {
    let game = applied
        .game_id
        .map(|id| games::find(conn, id))
        .transpose()?
        .flatten()
        .unwrap_or_default();
    let player = |seat| {
        let member = if seat == Seat::First {
            game.first_member_id
        } else {
            game.second_member_id
        };
        roster
            .member(member)
            .map(|member| member.name())
            .unwrap_or_default()
    };
    let gets = |seat, result| Message::word("gets", result).text("name", player(seat));
    let mut fields = json!(applied.remedy);
    let message = Message::word("remedy", fields["kind"].as_str().unwrap_or_default());
    let message = match applied.remedy {
        Remedy::SetResult { first, second } => message.parts(
            "results",
            [gets(Seat::First, first), gets(Seat::Second, second)],
        ),
        Remedy::Rewind { keep } => message.number("keep", keep),
        Remedy::Replay {} => message,
        Remedy::AdjustClock { seat, seconds } => message
            .text("name", player(seat.0))
            .text("seconds", format_args!("{seconds:+}")),
        Remedy::Warning { entry_id } if !applied.effects.is_empty() => {
            Message::new("remedy-second_warning").text("name", roster.name(entry_id))
        }
        Remedy::Warning { entry_id } | Remedy::Disqualify { entry_id } => {
            message.text("name", roster.name(entry_id))
        }
        Remedy::DeductPoints { entry_id, points } => message
            .text("name", roster.name(entry_id))
            .text("points", points),
    };
    if let Some(Effect::Replaced { new_game_id, .. }) = applied.effects.first() {
        fields["new_game_id"] = json!(new_game_id);
    }
    (fields["text"], fields["lasting"]) = (json!(cx.say(&message)), json!(applied.lasting));
    Ok(serde_json::from_value(fields)?)
}
