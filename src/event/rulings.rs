//! Deciding a case.

use chrono::{NaiveDateTime, TimeDelta};

use super::remedies::Enforcement;
use super::settle::Cause;
use super::{ChangedGame, EventState};
use crate::model::{
    Decision, Dispute, DisputeId, DisputeStatus, Level, Remedy, Result, Ruling, RulingId,
    Signature, Vote,
};

/// What a judge has decided, before it is carried out.
pub(crate) struct Judgement {
    pub level: Level,
    pub given: Signature,
    /// On appeal.
    pub decision: Option<Decision>,
    pub later_play: LaterPlay,
    pub reason: String,
    pub articles: Vec<String>,
    pub remedies: Vec<Remedy>,
    pub votes: Vec<Vote>,
}

/// What happens if later play keeps some effect of an overturned ruling from being undone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LaterPlay {
    Refuses,
    /// The ruling is overturned all the same, and that effect lasts.
    IsAccepted,
}

impl EventState {
    /// Carries a judgement out and adds it to the case as its last ruling. Returns the games that it changed.
    pub(crate) fn rule(
        &mut self,
        id: DisputeId,
        judgement: Judgement,
        now: NaiveDateTime,
    ) -> Result<Vec<ChangedGame>> {
        let mut enforcement = Enforcement::new(self, id, judgement.level, now)?;
        if judgement.decision == Some(Decision::Overturn) {
            enforcement.overturn(judgement.later_play)?;
        }
        let remedies = enforcement.apply_all(&judgement.remedies)?;
        let changed_games = enforcement.into_changed_games();
        for changed in &changed_games {
            if let Some((paired, _)) = self.table(changed.after.pairing_id) {
                let round = paired.number();
                self.unsettled.insert(Cause::Results { round });
            }
        }

        let ruling = Ruling {
            id: RulingId(self.unsaved_id()),
            event_id: self.event.id,
            dispute_id: id,
            level: judgement.level,
            given: judgement.given,
            decision: judgement.decision,
            reason: judgement.reason,
            articles: judgement.articles,
            remedies,
            votes: judgement.votes,
            appeal: None,
            overturned: false,
        };
        let appeal_until = self.appeal_deadline(&self.case(id)?.dispute, ruling.level, now);

        let case = self.revise_case(id)?;
        case.dispute.appeal_until = appeal_until;
        case.dispute.status = if appeal_until.is_some() {
            DisputeStatus::Ruled
        } else {
            DisputeStatus::Final
        };
        for sanctioned in judgement
            .remedies
            .iter()
            .filter_map(|remedy| remedy.entry())
        {
            case.dispute.add_party(sanctioned);
        }
        case.rulings.push(ruling);
        Ok(changed_games)
    }

    /// The event as it would be with the case's rulings undone, which is where new remedies start.
    pub(crate) fn with_rulings_undone(
        &self,
        id: DisputeId,
        level: Level,
        now: NaiveDateTime,
    ) -> Result<Self> {
        let mut state = self.clone();
        Enforcement::new(&mut state, id, level, now)?.overturn(LaterPlay::IsAccepted)?;
        Ok(state)
    }

    /// The time for an appeal runs from the ruling or from the end of its round, whichever is later.
    fn appeal_deadline(
        &self,
        dispute: &Dispute,
        level: Level,
        now: NaiveDateTime,
    ) -> Option<NaiveDateTime> {
        let minutes = self.settings().appeal_minutes;
        if level == Level::Committee || minutes <= 0 {
            return None;
        }
        let round_ends = dispute
            .round_number
            .and_then(|round| self.times.get(&round)?.ends_at);
        let from = round_ends.map_or(now, |ends| ends.max(now));
        Some(from + TimeDelta::minutes(minutes.into()))
    }

    /// Those that have not been overturned, in no order.
    pub(super) fn rulings_in_force(&self) -> impl Iterator<Item = &Ruling> {
        self.cases
            .iter()
            .flat_map(|case| &case.rulings)
            .filter(|ruling| !ruling.overturned)
    }

    pub(super) fn rulings_mut(&mut self) -> impl Iterator<Item = &mut Ruling> {
        self.cases.iter_mut().flat_map(|case| &mut case.rulings)
    }
}
