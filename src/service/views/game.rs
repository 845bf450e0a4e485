//! A game, in a list or in full.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{ClockView, GameState, OutcomeView};
use crate::event::{EventState, Replay, SeatedGame, Table};
use crate::model::{
    BySeat, EntryId, Event, EventId, Game, GameId, GameStatus, KindName, Member, PlayerId,
    ResultSource, SeatName, WinsName,
};
use crate::rules::Seat;
use crate::tournament::GameResult;

/// Where a game is played, by whom, and what it counts for.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({"result": null, "result_source": null, "rated_result": null, "clock": null}))]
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
    /// Whether the result counts for no rating. Clearing the result ends that.
    pub unrated: bool,
    /// What ratings count, if that is not `result`.
    pub rated_result: Option<GameResult>,
    /// Whether the record shows another result. The two can rightly differ, since wins must be claimed.
    pub record_disagrees: bool,
    /// Whether a case about it awaits a decision.
    pub disputed: bool,
    /// When its first action was entered. It is `null` if that came with the result or after it, as a scoresheet does.
    pub started_at: Option<DateTime<Utc>>,
    /// When it got its result. A correction keeps that time. It is `null` for a result from a TRF file.
    pub finished_at: Option<DateTime<Utc>>,
    /// `null` unless the service runs the event's clocks, and while the game is a draft or waits for an earlier one.
    pub clock: Option<ClockView>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct GamePlayer {
    pub entry_id: EntryId,
    pub player_id: PlayerId,
    #[schema(example = "Tamm Mari")]
    pub name: String,
    pub native_name: Option<String>,
    #[schema(example = "EST")]
    pub country: Option<String>,
    /// The one that they were entered with.
    #[schema(example = 2300)]
    pub rating: Option<i32>,
}

/// A game in a list, without its moves.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameSummary {
    #[serde(flatten)]
    pub heading: GameHeading,
    /// The kind of its record, or `null` while it has none.
    pub kind: Option<KindName>,
    /// The seat that holds Black, once there is a record, or as it was noted with the result. Until then
    /// it is `null`, since a swap may yet come. The whole game's `black` is the engine's and is never
    /// `null`: without a record it is `first`, who starts with Black. Its `final_black` tells who ended so.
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
    /// When each of `actions` was entered, or `null` where that is not known. Those that were sent
    /// together have one time.
    pub action_times: Vec<Option<DateTime<Utc>>>,
    /// The seat that ended as Black, if the record, the rule or `noted_black` tells it. `black` goes
    /// by the record alone, in which the opener starts with Black.
    pub final_black: Option<SeatName>,
    /// The seat that was given as Black with the result.
    pub noted_black: Option<SeatName>,
    /// Whether this version of the engine refuses the stored record, or judges it otherwise. The
    /// stored outcome and result stand, and `moves` goes as far as the engine follows.
    pub record_flagged: bool,
    /// For an irregular record, what went wrong and stood.
    pub irregularity: Option<String>,
    /// Where players enter their own actions, whose offer of a draw stands.
    pub draw_offered_by: Option<SeatName>,
    pub time_left: TimeLeft,
}

/// Seconds on each seat's clock, as someone noted them.
#[derive(Serialize, ToSchema)]
pub(crate) struct TimeLeft {
    pub first: Option<i32>,
    pub second: Option<i32>,
}

impl TimeLeft {
    pub(in crate::service) const fn of(game: &Game) -> Self {
        Self {
            first: game.first_seconds_left,
            second: game.second_seconds_left,
        }
    }
}

impl From<&Member> for GamePlayer {
    fn from(member: &Member) -> Self {
        Self {
            entry_id: member.entry_id,
            player_id: member.player_id,
            name: member.name(),
            native_name: member.native_name.clone(),
            country: member.country.clone(),
            rating: member.rating,
        }
    }
}

impl GameHeading {
    fn new(game: &Game, round: i32, table: i32, players: BySeat<Option<&Member>>) -> Self {
        Self {
            id: game.id,
            version: game.version,
            round,
            table,
            board: game.board,
            sequence: game.sequence,
            status: game.status,
            first: players.first.map(GamePlayer::from),
            second: players.second.map(GamePlayer::from),
            result: game.result(),
            result_source: game.result_source,
            unrated: game.is_unrated(),
            rated_result: game.rated_result(),
            record_disagrees: game.record_disagrees(),
            disputed: game.disputed,
            started_at: game.started_at(),
            finished_at: game.finished_at(),
            clock: ClockView::of(game),
        }
    }

    fn of(seated: &SeatedGame) -> Self {
        Self::new(
            &seated.game,
            seated.round_number,
            seated.table_number,
            seated.players.as_ref(),
        )
    }

    pub(crate) const fn is_reversed(&self) -> bool {
        crate::model::is_reversed(self.board, self.sequence)
    }

    /// Empty while nobody sits there.
    pub(crate) fn name_at(&self, seat: Seat) -> &str {
        let player = match seat {
            Seat::First => &self.first,
            Seat::Second => &self.second,
        };
        player.as_ref().map_or("", |player| &player.name)
    }

    pub(crate) fn is_needed(&self) -> bool {
        self.status != GameStatus::NotNeeded
    }
}

impl GameSummary {
    pub(in crate::service) fn of(seated: &SeatedGame) -> Self {
        Self::new(&seated.game, GameHeading::of(seated))
    }

    pub(in crate::service) fn at_table(
        state: &EventState,
        round: i32,
        table: &Table,
        game: &Game,
    ) -> Self {
        let players = state.roster.players_of(game);
        Self::new(
            game,
            GameHeading::new(game, round, table.pairing.table_number, players),
        )
    }

    fn new(game: &Game, heading: GameHeading) -> Self {
        Self {
            heading,
            kind: game.kind().map(KindName),
            black: game.black().or(game.noted_black()).map(SeatName),
            opening: game.opening.clone(),
            outcome: game.outcome().map(OutcomeView::from),
        }
    }

    /// A game's result by the pairing's seats, which every other game has the other way round.
    pub(crate) fn result_for_pairing(&self) -> Option<GameResult> {
        let result = self.heading.result?;
        Some(if self.heading.is_reversed() {
            result.reversed()
        } else {
            result
        })
    }
}

impl GameView {
    pub(in crate::service) fn of(seated: &SeatedGame, event: &Event) -> Self {
        let game = &seated.game;
        let replay = Replay::of(game, &event.settings);
        let mut state = GameState::of(&replay.game);
        state.wins = WinsName(replay.terms.wins);
        if !replay.is_faithful {
            state.actions = game.action_list();
            state.black = SeatName(replay.terms.black);
            state.outcome = game.outcome().map(OutcomeView::from);
            state.next = None;
        }
        Self {
            heading: GameHeading::of(seated),
            event_id: event.id,
            revision: event.revision,
            state,
            action_times: game.action_times(),
            final_black: replay.final_black(game).map(SeatName),
            noted_black: game.noted_black().map(SeatName),
            record_flagged: !replay.is_faithful,
            irregularity: game.irregularity.clone(),
            draw_offered_by: game.draw_offer().map(SeatName),
            time_left: TimeLeft::of(game),
        }
    }
}

/// A game's record and result, as the log shows them.
pub(in crate::service) fn logged_record(game: &Game) -> Value {
    json!({
        "actions": game.action_list(),
        "kind": game.record_kind,
        "black": game.black_seat,
        "result": game.result(),
    })
}
