//! Case files: how one is opened, appealed and withdrawn, and who has a stake in it.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDateTime;

use super::settle::Cause;
use super::{EventState, PairedRound, Roster, Table};
use crate::model::{
    Code, Dispute, DisputeId, DisputeStatus, DisputedPosition, EntryId, Error, Evidence, Faults,
    GameId, Level, Message, PairingId, Person, Result, Ruling, Signature, Statement, User, fault,
};

const MOST_STATEMENTS: usize = 200;

/// A dispute with its rulings, oldest first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Case {
    pub dispute: Dispute,
    pub rulings: Vec<Ruling>,
}

/// What a new case is about.
pub(crate) struct Claim {
    pub summary: String,
    pub pairing_id: Option<PairingId>,
    pub game_id: Option<GameId>,
    /// The disputed action of the game's record, counted from 1.
    pub action: Option<usize>,
    pub position: Option<DisputedPosition>,
    /// Whom it concerns, besides those at the table.
    pub others: Vec<EntryId>,
}

/// Why someone must stand aside from a case, whatever their role.
#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Conflict {
    Party,
    OwnRuling,
}

impl From<Conflict> for Error {
    fn from(conflict: Conflict) -> Self {
        Code::ConflictOfInterest
            .with(|message| message.part("why", Message::term("conflict", conflict)))
    }
}

impl Case {
    pub(super) fn gather(mut disputes: Vec<Dispute>, mut rulings: Vec<Ruling>) -> Vec<Self> {
        disputes.sort_by_key(|dispute| dispute.id);
        rulings.sort_by_key(|ruling| ruling.id);
        let mut rulings_on: HashMap<DisputeId, Vec<Ruling>> = HashMap::new();
        for ruling in rulings {
            rulings_on
                .entry(ruling.dispute_id)
                .or_default()
                .push(ruling);
        }
        let with_rulings = |dispute: Dispute| Self {
            rulings: rulings_on.remove(&dispute.id).unwrap_or_default(),
            dispute,
        };
        disputes.into_iter().map(with_rulings).collect()
    }

    /// A ruling becomes final by itself when the time for an appeal has passed.
    pub(crate) fn status(&self, now: NaiveDateTime) -> DisputeStatus {
        let can_be_appealed = self.dispute.appeal_until.is_some_and(|until| now < until);
        match self.dispute.status {
            DisputeStatus::Ruled if !can_be_appealed => DisputeStatus::Final,
            stored => stored,
        }
    }

    pub(crate) fn require_status(
        &self,
        allowed: &[DisputeStatus],
        now: NaiveDateTime,
    ) -> Result<()> {
        let status = self.status(now);
        if allowed.contains(&status) {
            return Ok(());
        }
        Err(Code::WrongCaseState
            .with(|message| message.part("state", Message::term("case", status))))
    }

    /// Who is to decide it, while it awaits a decision.
    pub(crate) fn awaits(&self) -> Option<Level> {
        if !self.dispute.is_pending() {
            return None;
        }
        Some(match self.rulings.last().map(|ruling| ruling.level) {
            None => Level::Arbiter,
            Some(Level::Arbiter) => Level::ChiefArbiter,
            Some(Level::ChiefArbiter | Level::Committee) => Level::Committee,
        })
    }

    /// Who brought the latest appeal or, without one, the claim.
    pub(crate) fn brought_by(&self) -> &Signature {
        let appeal = self
            .rulings
            .last()
            .and_then(|ruling| ruling.appeal.as_ref());
        appeal.map_or(&self.dispute.opened, |appeal| &appeal.by)
    }

    /// Whether someone plays for or captains one of the entries concerned.
    pub(crate) fn involves(&self, person: Person, roster: &Roster) -> bool {
        let own = roster.entry_of_person(person);
        let mut parties = self
            .dispute
            .parties
            .iter()
            .filter_map(|id| roster.find(*id));
        parties.any(|entry| Some(entry.id) == own || person.captains(entry))
    }

    pub(crate) fn conflict(&self, user: &User, roster: &Roster) -> Option<Conflict> {
        let remedies = self.rulings.iter().flat_map(|ruling| &ruling.remedies);
        let mut sanctioned = remedies.filter_map(|applied| applied.remedy.entry());
        let own = roster.entry_of_person(user.into());
        if self.involves(user.into(), roster) || sanctioned.any(|entry| Some(entry) == own) {
            return Some(Conflict::Party);
        }
        let has_ruled = self
            .rulings
            .iter()
            .any(|ruling| ruling.given.user_id == Some(user.id));
        has_ruled.then_some(Conflict::OwnRuling)
    }

    /// The ruling stays in force until it is overturned.
    pub(crate) fn appeal(&mut self, grounds: Statement) {
        if let Some(ruling) = self.rulings.last_mut() {
            ruling.appeal = Some(grounds);
        }
        self.dispute.status = DisputeStatus::Appealed;
        self.dispute.appeal_until = None;
    }

    /// Withdrawing an appeal makes the ruling final.
    pub(crate) fn withdraw(&mut self) {
        self.dispute.status = if self.rulings.is_empty() {
            DisputeStatus::Withdrawn
        } else {
            DisputeStatus::Final
        };
    }

    pub(crate) fn require_room_for_statement(&self) -> Result<()> {
        let mut faults = Faults::default();
        faults.at_most("text", self.dispute.statements.len() + 1, MOST_STATEMENTS);
        faults.finish()
    }
}

impl EventState {
    pub(crate) fn case(&self, id: DisputeId) -> Result<&Case> {
        self.cases
            .iter()
            .find(|case| case.dispute.id == id)
            .ok_or_else(|| Error::not_found("dispute", id))
    }

    /// Raises the case's version, and gives it to be changed.
    pub(crate) fn revise_case(&mut self, id: DisputeId) -> Result<&mut Case> {
        self.unsettled.insert(Cause::Cases);
        let case = self
            .cases
            .iter_mut()
            .find(|case| case.dispute.id == id)
            .ok_or_else(|| Error::not_found("dispute", id))?;
        case.dispute.revise();
        Ok(case)
    }

    /// The cases that await a decision.
    pub(crate) fn pending_cases(&self) -> impl Iterator<Item = &Dispute> {
        self.cases
            .iter()
            .map(|case| &case.dispute)
            .filter(|dispute| dispute.is_pending())
    }

    pub(super) fn disputes_open(&self) -> Error {
        let ids = self.pending_cases().map(|dispute| dispute.id);
        Code::DisputesOpen.with(|message| message.texts("ids", ids))
    }

    /// The published table that a claim is about, with its round. `None` for a claim about conduct.
    pub(crate) fn table_of_claim(&self, claim: &Claim) -> Result<Option<(&PairedRound, &Table)>> {
        let field = match (claim.game_id, claim.pairing_id) {
            (None, None) => return Ok(None),
            (Some(_), _) => "game_id",
            (None, Some(_)) => "pairing_id",
        };
        let found = self.published_tables().find(|(_, table)| {
            claim.pairing_id.is_none_or(|id| table.pairing.id == id)
                && claim
                    .game_id
                    .is_none_or(|id| table.games.iter().any(|game| game.id == id))
        });
        found
            .map(Some)
            .ok_or_else(|| fault(field, "not_published_here"))
    }

    /// Freezes the game's record as evidence. The claim must have been checked.
    pub(crate) fn open_case(&mut self, claim: Claim, opened: Signature) -> Result<DisputeId> {
        let id = DisputeId(self.unsaved_id());
        let mut dispute = Dispute {
            id,
            event_id: self.event.id,
            version: 1,
            status: DisputeStatus::Open,
            round_number: self.published().last().map(PairedRound::number),
            pairing_id: None,
            game_id: claim.game_id,
            parties: Vec::new(),
            summary: claim.summary.clone(),
            opened,
            evidence: Evidence {
                record: None,
                action: claim.action,
                position: claim.position.clone(),
            },
            statements: Vec::new(),
            appeal_until: None,
        };
        if let Some((paired, table)) = self.table_of_claim(&claim)? {
            dispute.round_number = Some(paired.number());
            dispute.pairing_id = Some(table.pairing.id);
            dispute.parties = table.pairing.entries().collect();
        }
        if let Some(game) = claim.game_id {
            let game = self.game(game)?;
            dispute.evidence.record = game.has_record().then(|| game.freeze(self.settings()));
        }
        for entry in claim.others {
            dispute.add_party(entry);
        }

        self.cases.push(Case {
            dispute,
            rulings: Vec::new(),
        });
        self.unsettled.insert(Cause::Cases);
        Ok(id)
    }

    /// Marks exactly the games that a pending case is about, for pairings and standings to show. Their
    /// versions stay, so that nobody's entry goes stale.
    pub(super) fn mark_disputed_games(&mut self) {
        let mut disputed = HashSet::new();
        for dispute in self.pending_cases() {
            let Some((_, table)) = dispute.pairing_id.and_then(|id| self.table(id)) else {
                continue;
            };
            // The game is found by its place, since a replay takes the place of the game that it annuls.
            let subject = dispute.game_id.and_then(|id| self.game(id).ok());
            let concerned = table
                .games
                .iter()
                .filter(|game| subject.is_none_or(|subject| subject.has_place_of(game)));
            disputed.extend(concerned.map(|game| game.id));
        }

        // A match that only its case kept in place can follow a correction once that is closed.
        let has_bracket = self.has_bracket();
        for paired in self
            .rounds
            .iter()
            .filter(|paired| has_bracket && paired.round.results_changed)
        {
            let mut games = paired.tables.iter().flat_map(|table| &table.games);
            if games.any(|game| game.disputed && !disputed.contains(&game.id)) {
                self.unsettled.insert(Cause::Results {
                    round: paired.number(),
                });
            }
        }
        for game in self.all_games_mut() {
            game.disputed = disputed.contains(&game.id);
        }
    }
}
