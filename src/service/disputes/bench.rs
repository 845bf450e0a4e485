//! What an official can order in a case just now, so that a form offers nothing else.

use std::borrow::Cow;

use super::hearing::{CaseFile, Juror};
use crate::event::{EventState, GameRemedies};
use crate::model::{BySeat, Code, GameId, Level, Message, Result, UserId, fault};
use crate::render::narrator::Narrator;
use crate::service::core::Power;
use crate::service::views::EntryName;
use crate::tournament::{GameResult, SeatResult};

pub(crate) struct Bench {
    /// Or why no remedy can touch it. `None` if the case is about no game.
    pub game: Option<Result<GameAtStake>>,
    /// Whom the ruling can sanction, the parties first.
    pub entries: Vec<EntryName>,
    pub jurors: Vec<NamedJuror>,
}

/// The game as new remedies would find it. On appeal, that is once the earlier ones are undone.
pub(crate) struct GameAtStake {
    pub players: BySeat<String>,
    pub remedies: GameRemedies,
    /// Each result that it can be given, with its words.
    pub results: Vec<NamedResult>,
    pub actions: Vec<String>,
}

pub(crate) struct NamedResult {
    pub result: GameResult,
    pub name: String,
}

pub(crate) struct NamedJuror {
    pub id: UserId,
    pub name: String,
}

/// The commonest first.
const RESULTS: [[SeatResult; 2]; 9] = {
    use SeatResult::{Draw, ForfeitLoss, ForfeitWin, Loss, Win};
    [
        [Win, Loss],
        [Loss, Win],
        [Draw, Draw],
        [Loss, Loss],
        [Draw, Loss],
        [Loss, Draw],
        [ForfeitWin, ForfeitLoss],
        [ForfeitLoss, ForfeitWin],
        [ForfeitLoss, ForfeitLoss],
    ]
};

impl CaseFile<'_> {
    /// `None` unless the case awaits a decision and the caller is one of those who decide cases.
    pub(super) fn bench(&self, narrator: Narrator<'_>, jurors: &[Juror]) -> Option<Result<Bench>> {
        let awaited = self.case.awaits()?;
        if awaited == Level::Committee && jurors.is_empty() && self.access.has(Power::Inspect) {
            return Some(Err(
                fault("votes", "no_committee").saying(Message::new("no-committee"))
            ));
        }
        match self.require_judge() {
            Ok(level) => Some(self.bench_at(level, narrator, jurors)),
            Err(error) if error.code() == Code::ConflictOfInterest => Some(Err(error)),
            Err(_) => None,
        }
    }

    fn bench_at(&self, level: Level, narrator: Narrator<'_>, jurors: &[Juror]) -> Result<Bench> {
        self.state.event.require_unfinished()?;
        let dispute = &self.case.dispute;
        let roster = &self.state.roster;
        let own = roster.entry_of_person(self.cx.responsible_user()?.into());
        let mut entries = EntryName::all_by_name(roster);
        entries.retain(|entry| Some(entry.entry_id) != own);
        entries.sort_by_key(|entry| !dispute.parties.contains(&entry.entry_id));

        let jurors = jurors.iter().map(|juror| NamedJuror {
            id: juror.user_id,
            name: narrator.signer(Some(juror.user_id), &juror.username),
        });
        Ok(Bench {
            game: dispute
                .game_id
                .map(|game| self.game_at_stake(game, level, narrator)),
            entries,
            jurors: jurors.collect(),
        })
    }

    fn game_at_stake(
        &self,
        disputed: GameId,
        level: Level,
        narrator: Narrator<'_>,
    ) -> Result<GameAtStake> {
        let state: Cow<'_, EventState> = if self.case.rulings.is_empty() {
            Cow::Borrowed(self.state)
        } else {
            let case = self.case.dispute.id;
            Cow::Owned(self.state.with_rulings_undone(case, level, self.now)?)
        };
        let game = state.game_in_place_of(disputed).ok_or(Code::GameAnnulled)?;
        let remedies = state.remedies_for(game, level)?;

        let results = RESULTS
            .into_iter()
            .filter(|[first, _]| remedies.replay || !first.is_played())
            .map(|[first, second]| GameResult { first, second })
            .map(|result| NamedResult {
                result,
                name: narrator.result(Some(game.id), Some(result)),
            });
        Ok(GameAtStake {
            players: narrator.players(Some(game.id)),
            remedies,
            results: results.collect(),
            actions: game.action_list(),
        })
    }
}
