//! A decision on a case.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    AppliedRemedy, DisputeId, Effect, EventId, GameId, RulingId, Signature, Statement, UserId,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ruling {
    pub id: RulingId,
    pub event_id: EventId,
    pub dispute_id: DisputeId,
    pub level: Level,
    pub given: Signature,
    pub decision: Option<Decision>,
    pub reason: String,
    pub articles: Vec<String>,
    pub remedies: Vec<AppliedRemedy>,
    pub votes: Vec<Vote>,
    pub appeal: Option<Statement>,
    pub overturned: bool,
}

snake_case_enum! {
    /// Each hears appeals from the one before.
    enum Level { Arbiter, ChiefArbiter, Committee }
}

snake_case_enum! {
    /// On appeal, `uphold` leaves the remedies in force, and `overturn` undoes them.
    enum Decision { Uphold, Overturn }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub(crate) struct Vote {
    pub user_id: Option<UserId>,
    #[schema(example = "committee1")]
    pub name: String,
    pub in_favour: bool,
}

impl Level {
    pub(crate) const fn outranks(self, other: Self) -> bool {
        self as u8 > other as u8
    }
}

impl Ruling {
    pub(crate) fn sets_result_of(&self, game: GameId) -> bool {
        let mut effects = self.remedies.iter().flat_map(|applied| &applied.effects);
        effects.any(|effect| matches!(effect, Effect::Result { game_id, .. } if *game_id == game))
    }
}
