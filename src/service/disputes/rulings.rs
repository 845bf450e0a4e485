//! Deciding a case, for real or as a preview.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::hearing::{Ballot, CaseFile};
use super::{RulingView, begin_change, case_note};
use crate::event::{Conflict, Judgement, LaterPlay, Placing};
use crate::model::{
    Decision, DisputeId, Error, Faults, Game, LogKind, Remedy, Result, optional_reason,
};
use crate::service::core::{Context, EventChange};
use crate::service::views::{EntryName, logged_record};
use crate::store::Conn;

const MOST_ARTICLES: usize = 20;
const MOST_REMEDIES: usize = 20;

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
    pub before: Option<Placing>,
    pub after: Option<Placing>,
}

pub(crate) fn rule(cx: &Context<'_>, id: DisputeId, new: NewRuling) -> Result<RulingView> {
    cx.write(|conn| {
        let mut change = begin_change(cx, conn, id)?;
        decide(cx, conn, &mut change, id, new)
    })
}

/// Makes the ruling and undoes it, so that the preview cannot differ from the real thing.
pub(crate) fn preview(cx: &Context<'_>, id: DisputeId, new: NewRuling) -> Result<RulingPreview> {
    cx.service.store.rehearse(|conn| {
        let mut change = begin_change(cx, conn, id)?;
        let before = change.state().placings();
        let ruling = decide(cx, conn, &mut change, id, new)?;
        let after = change.state().placings();

        let roster = &change.state().roster;
        let mut changes = Vec::new();
        for (place, entry) in roster.entries().iter().enumerate() {
            let before = before.placing_of(place);
            let after = after.placing_of(place);
            if before != after {
                changes.push(StandingChange {
                    entry: EntryName::of(roster, entry.id),
                    before,
                    after,
                });
            }
        }
        changes.sort_by_key(|change| change.after.map_or(usize::MAX, |after| after.rank));
        Ok(RulingPreview { ruling, changes })
    })
}

/// Rules on the case, and finishes the change.
pub(super) fn decide(
    cx: &Context<'_>,
    conn: &mut Conn,
    change: &mut EventChange<'_>,
    id: DisputeId,
    mut new: NewRuling,
) -> Result<RulingView> {
    let file = CaseFile::in_change(cx, change, id)?;
    let level = file.require_judge()?;
    file.check_version(new.version)?;
    file.state.event.require_unfinished()?;
    new.check(&file)?;
    let judgement = Judgement {
        level,
        votes: file.count_votes(conn, level, &new.votes)?,
        given: cx.signature()?,
        decision: new.decision,
        later_play: if new.despite_later_play {
            LaterPlay::IsAccepted
        } else {
            LaterPlay::Refuses
        },
        reason: new.reason.clone(),
        articles: new.articles,
        remedies: new.remedies.clone(),
    };

    let now = change.now;
    let changed_games = change.edit().rule(id, judgement, now)?;
    let changed_games = change.save(conn)?.ids.apply(changed_games);

    let logged = |game: &Game| json!({"game_id": game.id, "status": game.status, "game": logged_record(game)});
    let before: Vec<Value> = changed_games
        .iter()
        .map(|game| logged(&game.before))
        .collect();
    let after: Vec<Value> = changed_games
        .iter()
        .map(|game| logged(&game.after))
        .collect();
    let details = json!({"level": level, "decision": new.decision, "remedies": new.remedies, "results": after});
    let note = case_note(change, id, LogKind::DisputeRuled, details)?
        .before(json!({"results": before}))
        .because(Some(new.reason));
    change.finish(conn, note)?;

    let state = change.state();
    let ruling = state
        .case(id)?
        .rulings
        .last()
        .ok_or_else(|| Error::internal("a ruling was not added to its case"))?;
    Ok(RulingView::of(cx, state, ruling))
}

impl NewRuling {
    /// Also tidies its text.
    fn check(&mut self, file: &CaseFile<'_>) -> Result<()> {
        self.reason = optional_reason(Some(self.reason.clone()))?.unwrap_or_default();
        let mut faults = Faults::default();
        faults.require(!self.reason.is_empty(), "reason", "required");
        faults.at_most("articles", self.articles.len(), MOST_ARTICLES);
        for article in self.articles.iter_mut().take(MOST_ARTICLES) {
            faults.line("articles", article, 100);
        }
        faults.at_most("remedies", self.remedies.len(), MOST_REMEDIES);

        if file.case.rulings.is_empty() {
            faults.require(self.decision.is_none(), "decision", "appeals_only");
        } else {
            faults.require(self.decision.is_some(), "decision", "required");
        }
        if self.decision == Some(Decision::Uphold) {
            faults.require(self.remedies.is_empty(), "remedies", "upheld_with_remedies");
        }
        let results = self
            .remedies
            .iter()
            .filter(|remedy| remedy.replaces_result())
            .count();
        let records = self
            .remedies
            .iter()
            .filter(|remedy| remedy.replaces_record())
            .count();
        faults.require(
            results <= 1 && records <= 1,
            "remedies",
            "contradictory_remedies",
        );
        faults.finish()?;

        if let Some(own) = file
            .state
            .roster
            .entry_of_person(file.cx.responsible_user()?.into())
            && self
                .remedies
                .iter()
                .any(|remedy| remedy.entry() == Some(own))
        {
            return Err(Conflict::Party.into());
        }
        Ok(())
    }
}
