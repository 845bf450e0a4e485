//! Learns which games a use case would void, by running the use case itself and undoing it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Context;
use crate::event::{EventState, Losses};
use crate::model::{Code, Result, digest};
use crate::render::Language;

/// What a change would take away, in words.
pub(crate) struct LossesView {
    /// One for each game or table. Empty if nothing is lost.
    pub sentences: Vec<String>,
    /// Whether a game with a result or a record is among them.
    pub has_play: bool,
    /// Stands for exactly these losses. `Context::guard_games` goes ahead when it is given this.
    pub consent: String,
}

/// What came of a use case that may only void the games that its caller has agreed to lose.
pub(crate) enum Guarded<T> {
    Done(T),
    /// Nothing was changed.
    WouldLose(LossesView),
}

/// Collects the losses of a transaction, and decides whether it may be committed.
pub(in crate::service) struct LossWatch {
    policy: Policy,
    findings: Mutex<Findings>,
}

enum Policy {
    AlwaysUndo,
    UndoUnlessAgreed { consent: Option<String> },
}

#[derive(Default)]
struct Findings {
    losses: Losses,
    is_undone: bool,
}

impl LossWatch {
    fn findings(&self) -> MutexGuard<'_, Findings> {
        self.findings.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn compare(&self, before: &EventState, after: &EventState) {
        self.findings()
            .losses
            .extend(Losses::between(before, after));
    }

    /// Forgets what an earlier transaction would have lost.
    pub(super) fn begin(&self) {
        *self.findings() = Findings::default();
    }

    /// Decides, after a transaction's work, whether it may be committed.
    pub(super) fn fail_if_to_be_undone(&self) -> Result<()> {
        let mut findings = self.findings();
        findings.is_undone = match &self.policy {
            Policy::AlwaysUndo => true,
            Policy::UndoUnlessAgreed { consent } => {
                !findings.losses.is_empty() && *consent != Some(consent_to(&findings.losses))
            }
        };
        if findings.is_undone {
            // Any error undoes the transaction. This one goes no further than `Context::watching`.
            return Err(Code::Internal.into());
        }
        Ok(())
    }
}

/// It is made from one language's words, so that it holds if the reader switches to another.
fn consent_to(losses: &Losses) -> String {
    digest(in_words(losses, Language::default()).join("\n"))
}

fn in_words(losses: &Losses, language: Language) -> Vec<String> {
    let sentences = losses.sentences();
    sentences
        .iter()
        .map(|sentence| language.say(sentence))
        .collect()
}

/// `use_case` must make its change in one transaction, with the context that it is given. Its own
/// refusals come back as errors.
impl Context<'_> {
    /// What `use_case` would take away. Nothing is changed.
    pub(crate) fn rehearse<T>(
        &self,
        use_case: impl FnOnce(&Context<'_>) -> Result<T>,
    ) -> Result<LossesView> {
        match self.watching(Policy::AlwaysUndo, use_case)? {
            Guarded::WouldLose(losses) => Ok(losses),
            Guarded::Done(_) => Ok(self.losses_view(&Losses::default())),
        }
    }

    /// Carries `use_case` out if it takes nothing away, or exactly what `consent` stands for. That is
    /// decided inside its transaction, so a game that begins after the question is never lost unseen.
    pub(crate) fn guard_games<T>(
        &self,
        consent: Option<&str>,
        use_case: impl FnOnce(&Context<'_>) -> Result<T>,
    ) -> Result<Guarded<T>> {
        let consent = consent.map(str::to_owned);
        self.watching(Policy::UndoUnlessAgreed { consent }, use_case)
    }

    fn watching<T>(
        &self,
        policy: Policy,
        use_case: impl FnOnce(&Context<'_>) -> Result<T>,
    ) -> Result<Guarded<T>> {
        let watch = Arc::new(LossWatch {
            policy,
            findings: Mutex::default(),
        });
        let watched = Context {
            loss_watch: Some(Arc::clone(&watch)),
            ..self.clone()
        };
        let outcome = use_case(&watched);

        let findings = watch.findings();
        if findings.is_undone {
            return Ok(Guarded::WouldLose(self.losses_view(&findings.losses)));
        }
        outcome.map(Guarded::Done)
    }

    fn losses_view(&self, losses: &Losses) -> LossesView {
        LossesView {
            sentences: in_words(losses, self.language),
            has_play: losses.has_play(),
            consent: consent_to(losses),
        }
    }
}
