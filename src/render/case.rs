//! A case in sentences: what it is about, where it stands, and what each instance decided.

use chrono::NaiveDateTime;

use super::narrator::{Difference, Narrator, capitalized};
use crate::event::Case;
use crate::model::{
    Decision, Dispute, DisputeId, DisputeStatus, Level, Message, Ruling, Signature, Statement,
};

/// A case at a glance.
pub(crate) struct CaseBrief {
    pub id: DisputeId,
    pub status: DisputeStatus,
    /// The table and its players, or whose conduct it is about.
    pub subject: String,
    pub claim: SignedText,
    /// Who decided last and how, and then each order that still holds. Empty before any ruling.
    pub decision: Vec<String>,
    /// Who is to act next, and until when.
    pub prospect: String,
}

pub(crate) struct SignedText {
    pub name: String,
    pub time: String,
    pub text: String,
}

/// One ruling, with the appeal against it.
pub(crate) struct Hearing {
    pub level: Level,
    /// Such as "The chief arbiter upheld the ruling."
    pub verdict: String,
    pub grounds: SignedText,
    pub articles: String,
    pub orders: Vec<String>,
    pub effects: Vec<Difference>,
    pub votes: Vec<NamedVote>,
    /// What the next instance made of it.
    pub fate: Option<Decision>,
    pub appeal: Option<SignedText>,
}

pub(crate) struct NamedVote {
    pub name: String,
    pub in_favour: bool,
}

impl Narrator<'_> {
    pub(crate) fn signed(&self, signature: &Signature, text: &str) -> SignedText {
        SignedText {
            name: match signature.entry_id {
                Some(entry) => self.entry(Some(entry)),
                None => self.signer(signature.user_id, &signature.name),
            },
            time: self.time(signature.at),
            text: text.to_owned(),
        }
    }

    pub(crate) fn statement(&self, statement: &Statement) -> SignedText {
        self.signed(&statement.by, &statement.text)
    }

    pub(crate) fn brief(&self, case: &Case, now: NaiveDateTime) -> CaseBrief {
        let dispute = &case.dispute;
        let last_word = case.rulings.last().map(|ruling| self.verdict(ruling));
        CaseBrief {
            id: dispute.id,
            status: case.status(now),
            subject: self.subject(dispute),
            claim: self.signed(&dispute.opened, &dispute.summary),
            decision: last_word
                .into_iter()
                .chain(self.orders_in_force(case))
                .collect(),
            prospect: self.say(&self.prospect(case, now)),
        }
    }

    fn subject(&self, dispute: &Dispute) -> String {
        match (dispute.game_id, dispute.pairing_id) {
            (Some(game), _) => capitalized(&self.game(Some(game))),
            (None, Some(table)) => capitalized(&self.table(table)),
            (None, None) if dispute.parties.is_empty() => self.word("case-about-conduct"),
            (None, None) => {
                let names = self.entries(&dispute.parties);
                self.say(&Message::new("case-conduct-of").text("names", names))
            }
        }
    }

    fn verdict(&self, ruling: &Ruling) -> String {
        let id = match (ruling.decision, ruling.remedies.is_empty()) {
            (None, true) => "case-verdict-dismissed",
            (None, false) => "case-verdict-ruled",
            (Some(Decision::Uphold), _) => "case-verdict-upheld",
            (Some(Decision::Overturn), true) => "case-verdict-overturned",
            (Some(Decision::Overturn), false) => "case-verdict-replaced",
        };
        self.say(&Message::new(id).part("level", Message::term("told-level", ruling.level)))
    }

    /// Those of an overturned ruling come last, if later play kept them from being undone.
    pub(crate) fn orders_in_force(&self, case: &Case) -> Vec<String> {
        let mut orders = Vec::new();
        let mut remnants = Vec::new();
        for ruling in &case.rulings {
            for applied in &ruling.remedies {
                let order = self.applied_order(applied);
                if !ruling.overturned {
                    orders.push(order);
                } else if applied.lasting {
                    remnants.push(self.say(&Message::new("case-order-lasts").text("order", order)));
                }
            }
        }
        orders.append(&mut remnants);

        let is_dismissal_upheld = case.rulings.len() > 1
            && orders.is_empty()
            && case.rulings.iter().all(|ruling| !ruling.overturned);
        if is_dismissal_upheld {
            orders.push(self.word("case-stays-dismissed"));
        }
        orders
    }

    fn prospect(&self, case: &Case, now: NaiveDateTime) -> Message {
        if let Some(level) = case.awaits() {
            return Message::term("case-awaits", level);
        }
        let last = case.rulings.last();
        let deadline = case.dispute.appeal_until;
        let with_deadline = |id| {
            let time = deadline.map(|time| self.time(time.and_utc()));
            Message::new(id).text("time", time.unwrap_or_default())
        };
        match case.status(now) {
            DisputeStatus::Withdrawn => Message::new("case-claim-was-withdrawn"),
            DisputeStatus::Ruled => with_deadline("case-appealable-until"),
            _ if deadline.is_some() => with_deadline("case-appeal-time-ended"),
            _ if last.is_some_and(|ruling| ruling.appeal.is_some()) => {
                Message::new("case-appeal-was-withdrawn")
            }
            _ => Message::new("case-is-final"),
        }
    }

    /// Oldest first. `effects` has what each ruling did to games, in the same order.
    pub(crate) fn hearings(&self, case: &Case, effects: Vec<Vec<Difference>>) -> Vec<Hearing> {
        let mut effects = effects.into_iter();
        let mut hearings = Vec::new();
        for (index, ruling) in case.rulings.iter().enumerate() {
            let fate = if ruling.overturned {
                Some(Decision::Overturn)
            } else {
                case.rulings.get(index + 1).and_then(|next| next.decision)
            };
            let orders = ruling.remedies.iter();
            let votes = ruling.votes.iter().map(|vote| NamedVote {
                name: self.signer(vote.user_id, &vote.name),
                in_favour: vote.in_favour,
            });
            hearings.push(Hearing {
                level: ruling.level,
                verdict: self.verdict(ruling),
                grounds: self.signed(&ruling.given, &ruling.reason),
                articles: self.join(ruling.articles.iter().cloned()),
                orders: orders.map(|applied| self.applied_order(applied)).collect(),
                effects: effects.next().unwrap_or_default(),
                votes: votes.collect(),
                fate,
                appeal: ruling.appeal.as_ref().map(|appeal| self.statement(appeal)),
            });
        }
        hearings
    }
}
