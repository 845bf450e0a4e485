//! Deciding a case, for real or as a preview.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::hearing::Ballot;
use super::remedies::Bench;
use super::{Case, RulingView, change, event_of};
use crate::model::{
    Code, Decision, DisputeId, DisputeStatus, Faults, Level, LogKind, Message, Remedy, Result,
    Ruling, RulingId, check_version, optional_reason,
};
use crate::service::core::{Access, Context, Power, now};
use crate::service::entries::EntryName;
use crate::service::rounds::follow_results;
use crate::service::sheet::{Roster, Sheet};
use crate::service::standings;
use crate::store::{Conn, round_times, rulings};
use crate::tournament::Points;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct NewRuling {
    /// The case's version that the caller saw. If it is no longer current, nothing changes.
    pub version: Option<i32>,
    #[schema(
        example = "Both threes are real, and White claimed before replying",
        min_length = 1,
        max_length = 2000
    )]
    pub reason: String,
    /// Of the rules or regulations that it rests on.
    #[serde(default)]
    #[schema(example = json!(["9.2", "9.3"]), max_items = 20)]
    pub articles: Vec<String>,
    /// Applied in order, all or none. Without any, the claim is dismissed.
    #[serde(default)]
    #[schema(example = json!([{"kind": "set_result", "first": "loss", "second": "win"}]), max_items = 20)]
    pub remedies: Vec<Remedy>,
    /// Required on appeal.
    pub decision: Option<Decision>,
    /// Overturns the ruling although later play keeps some of its effects from being undone.
    #[serde(default)]
    pub despite_later_play: bool,
    /// Required from the committee.
    #[serde(default)]
    pub votes: Vec<Ballot>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RulingPreview {
    /// As it would be stored. Its id is not kept.
    pub ruling: RulingView,
    /// The entries whose place or points would change, best first.
    pub changes: Vec<StandingChange>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct StandingChange {
    #[serde(flatten)]
    pub entry: EntryName,
    /// `null` while struck out of a round robin.
    pub before: Option<Standing>,
    pub after: Option<Standing>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[schema(as = Placing)]
pub(crate) struct Standing {
    pub rank: usize,
    pub points: Points,
}

pub(crate) fn rule(cx: &Context<'_>, id: DisputeId, new: NewRuling) -> Result<RulingView> {
    cx.write(|conn| decide(cx, conn, id, new))
}

/// Makes the ruling and undoes it, so that the preview cannot differ from the real thing.
pub(crate) fn preview(cx: &Context<'_>, id: DisputeId, new: NewRuling) -> Result<RulingPreview> {
    cx.service.store.rehearse(|conn| {
        let event = event_of(cx, conn, id)?;
        let event = cx.access(conn, event, Power::Read)?.event;
        let before = standings::places(&Sheet::load(conn, &event)?);
        let ruling = decide(cx, conn, id, new)?;
        let sheet = Sheet::load(conn, &event)?;
        let standing =
            |place: Option<(usize, Points)>| place.map(|(rank, points)| Standing { rank, points });
        let places = sheet
            .roster
            .entries
            .iter()
            .zip(before.into_iter().zip(standings::places(&sheet)));
        let mut changes: Vec<_> = places
            .filter(|(_, (before, after))| before != after)
            .map(|(entry, (before, after))| StandingChange {
                entry: sheet.roster.entry_name(entry.id),
                before: standing(before),
                after: standing(after),
            })
            .collect();
        changes.sort_by_key(|change| change.after.map_or(usize::MAX, |after| after.rank));
        Ok(RulingPreview { ruling, changes })
    })
}

pub(super) fn decide(
    cx: &Context<'_>,
    conn: &mut Conn,
    id: DisputeId,
    mut new: NewRuling,
) -> Result<RulingView> {
    change(cx, conn, id, |conn, access, case, roster| {
        let level = case.require_judge(cx, access, roster)?;
        check_version(new.version, case.dispute.version)?;
        access.require_unfinished()?;
        new.check(cx, case, roster)?;
        let votes = case.count(conn, roster, level, &new.votes)?;

        let mut bench = Bench::new(conn, &access.event, &case.dispute, level);
        if new.decision == Some(Decision::Overturn) {
            bench.overturn(&mut case.rulings, new.despite_later_play)?;
        }
        let remedies = bench.apply_all(&new.remedies)?;
        let (before, after) = bench.into_changes();
        follow_results(conn, &access.event, 1)?;

        let ruling = Ruling {
            id: RulingId::default(),
            event_id: access.event.id,
            dispute_id: id,
            level,
            given: (cx.signature()?),
            decision: new.decision,
            reason: new.reason.clone(),
            articles: (new.articles),
            remedies: (remedies),
            votes: (votes),
            appeal: (None),
            overturned: false,
        };
        let ruling = rulings::insert(conn, &ruling)?;
        close(conn, access, case, &ruling)?;
        let after = json!({"level": level, "decision": new.decision, "remedies": new.remedies, "results": after});
        let note = case
            .note(LogKind::DisputeRuled, after)
            .before(json!({"results": before}))
            .because(Some(new.reason));
        Ok((note, ruling.view(cx, conn, roster)?))
    })
}

/// Starts the time for an appeal. Whoever the ruling sanctions becomes a party.
fn close(
    conn: &mut Conn,
    access: &Access,
    Case { dispute, .. }: &mut Case,
    ruling: &Ruling,
) -> Result<()> {
    let minutes = if ruling.level == Level::Committee {
        0
    } else {
        access.event.settings.appeal_minutes
    };
    let times = round_times::of_event(conn, access.event.id)?;
    let round_ends = times
        .iter()
        .find(|time| Some(time.round_number) == dispute.round_number)
        .and_then(|time| time.ends_at);
    dispute.appeal_until = (minutes > 0)
        .then(|| now().max(round_ends.unwrap_or_default()) + TimeDelta::minutes(minutes.into()));
    dispute.status = if minutes > 0 {
        DisputeStatus::Ruled
    } else {
        DisputeStatus::Final
    };
    for entry in ruling
        .remedies
        .iter()
        .filter_map(|applied| applied.remedy.entry())
    {
        if !dispute.parties.contains(&entry) {
            dispute.parties.push(entry);
        }
    }
    Ok(())
}

impl NewRuling {
    fn check(&mut self, cx: &Context<'_>, case: &Case, roster: &Roster) -> Result<()> {
        self.reason = optional_reason(Some(std::mem::take(&mut self.reason)))?.unwrap_or_default();
        let (mut faults, is_appeal) = (Faults::default(), !case.rulings.is_empty());
        faults.require(!self.reason.is_empty(), "reason", "required");
        faults.at_most("articles", self.articles.len(), 20);
        self.articles
            .iter_mut()
            .take(20)
            .for_each(|article| faults.line("articles", article, 100));
        faults.at_most("remedies", self.remedies.len(), 20);
        faults.require(
            self.decision.is_some() || !is_appeal,
            "decision",
            "required",
        );
        faults.require(
            self.decision.is_none() || is_appeal,
            "decision",
            "appeals_only",
        );
        faults.require(
            self.decision != Some(Decision::Uphold) || self.remedies.is_empty(),
            "remedies",
            "upheld_with_remedies",
        );
        let has = |is_it: fn(&Remedy) -> bool| {
            self.remedies.iter().filter(|remedy| is_it(remedy)).count()
        };
        let results = has(|remedy| matches!(remedy, Remedy::SetResult { .. } | Remedy::Replay {}));
        let records = has(|remedy| matches!(remedy, Remedy::Rewind { .. } | Remedy::Replay {}));
        faults.require(
            results <= 1 && records <= 1,
            "remedies",
            "contradictory_remedies",
        );
        faults.finish()?;
        let own = roster.entry_of(cx.person()?.player_id);
        if own.is_some() && self.remedies.iter().any(|remedy| remedy.entry() == own) {
            return Err(Code::ConflictOfInterest
                .with(|message| message.part("why", Message::new("conflict-party"))));
        }
        Ok(())
    }
}
