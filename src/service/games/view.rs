use serde::Serialize;
use utoipa::ToSchema;

use super::Seated;
use super::record::{self, Replay, word};
use super::scoresheet::TimeLeft;
use crate::model::{
    EntryId, Event, EventId, Game, GameId, GameStatus, KindName, Member, Pairing, PlayerId,
    ResultSource, SeatName, WinsName,
};
use crate::service::judging::{GameState, OutcomeView};
use crate::service::sheet::Sheet;
use crate::tournament::GameResult;

/// Where a game is played, by whom, and what it counts for.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"result": null, "result_source": null}))]
pub(crate) struct GameHeading {
    pub id: GameId,
    /// Send it with every write to the game.
    pub version: i32,
    pub round: i32,
    pub table: i32,
    pub board: i32,
    /// 2 for the second game of a pairing.
    pub sequence: i32,
    pub status: GameStatus,
    /// Who opens this game.
    pub first: Option<GamePlayer>,
    pub second: Option<GamePlayer>,
    /// What counts, by this game's seats.
    pub result: Option<GameResult>,
    pub result_source: Option<ResultSource>,
    /// Whether the record shows another result. The two can rightly differ, since wins must be claimed.
    pub record_disagrees: bool,
    /// Whether a case about it awaits a decision.
    pub disputed: bool,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct GamePlayer {
    pub entry_id: EntryId,
    pub player_id: PlayerId,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    pub native_name: Option<String>,
}

/// A game in a list, without its moves.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameSummary {
    #[serde(flatten)]
    pub heading: GameHeading,
    /// The kind of its record, or `null` while it has none.
    pub kind: Option<KindName>,
    /// The seat that holds Black, once there is a record.
    pub black: Option<SeatName>,
    pub opening: Option<String>,
    pub outcome: Option<OutcomeView>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Game, example = json!({"draw_offered_by": null}))]
pub(crate) struct GameView {
    #[serde(flatten)]
    pub heading: GameHeading,
    pub event_id: EventId,
    /// The event's revision when this was read.
    pub revision: i64,
    #[serde(flatten)]
    pub state: GameState,
    /// Whether this version of the engine refuses the stored record, or judges it otherwise. The
    /// stored outcome and result stand, and `moves` goes as far as the engine follows.
    pub record_flagged: bool,
    /// For an irregular record, what went wrong and stood.
    pub irregularity: Option<String>,
    /// Where players enter their own actions, whose offer of a draw stands.
    pub draw_offered_by: Option<SeatName>,
    pub time_left: TimeLeft,
}

impl GameSummary {
    /// A game's result by the pairing's seats, which every other game has the other way round.
    pub(crate) fn result_for_pairing(&self) -> Option<GameResult> {
        self.heading.result.map(|result| {
            if self.heading.is_reversed() {
                result.reversed()
            } else {
                result
            }
        })
    }
}

impl GameHeading {
    pub(crate) const fn is_reversed(&self) -> bool {
        crate::model::is_reversed(self.board, self.sequence)
    }

    pub(crate) fn is_needed(&self) -> bool {
        self.status != GameStatus::NotNeeded
    }
}

fn heading(
    game: &Game,
    round: i32,
    pairing: &Pairing,
    [first, second]: [Option<&Member>; 2],
) -> GameHeading {
    let player = |member: &Member| GamePlayer {
        entry_id: member.entry_id,
        player_id: member.player_id,
        name: member.name(),
        native_name: member.native_name.clone(),
    };
    GameHeading {
        id: game.id,
        version: game.version,
        round,
        table: pairing.table_number,
        board: game.board,
        sequence: game.sequence,
        status: game.status,
        first: first.map(player),
        second: second.map(player),
        result: game.result(),
        result_source: game.result_source,
        record_disagrees: record::disagrees(game),
        disputed: game.disputed,
    }
}

fn summary(game: &Game, heading: GameHeading) -> GameSummary {
    let (kind, black) = (
        word(&game.record_kind).map(KindName),
        word(&game.black_seat).map(SeatName),
    );
    GameSummary {
        heading,
        kind,
        black,
        opening: game.opening.clone(),
        outcome: record::outcome(game),
    }
}

impl Sheet {
    pub(in crate::service) fn game_summary(
        &self,
        round: i32,
        pairing: &Pairing,
        game: &Game,
    ) -> GameSummary {
        let players =
            [game.first_member_id, game.second_member_id].map(|id| self.roster.member(id));
        summary(game, heading(game, round, pairing, players))
    }
}

impl Seated {
    fn heading(&self) -> GameHeading {
        heading(
            &self.game,
            self.round.number,
            &self.pairing,
            self.members.each_ref().map(Option::as_ref),
        )
    }

    pub(super) fn summary(&self) -> GameSummary {
        summary(&self.game, self.heading())
    }

    pub(super) fn view(&self, event: &Event) -> GameView {
        let (game, replay) = (&self.game, Replay::of(&self.game, &event.settings));
        let mut state = GameState {
            wins: WinsName(replay.terms.wins),
            ..GameState::of(&replay.game)
        };
        if !replay.is_faithful {
            state.actions = game.actions.split_whitespace().map(str::to_owned).collect();
            (state.black, state.outcome, state.next) =
                (SeatName(replay.terms.black), record::outcome(game), None);
        }
        GameView {
            heading: self.heading(),
            event_id: event.id,
            revision: event.revision,
            state,
            record_flagged: !replay.is_faithful,
            irregularity: game.irregularity.clone(),
            draw_offered_by: word(&game.draw_offered_by).map(SeatName),
            time_left: TimeLeft::of(game),
        }
    }
}
