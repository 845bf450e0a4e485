//! One game: its record and its result.

pub(crate) mod actions;
pub(crate) mod batch;
pub(super) mod delay;
pub(super) mod record;
pub(crate) mod results;
pub(crate) mod scoresheet;
pub(crate) mod search;
pub(crate) mod verdicts;
pub(crate) mod verify;
mod view;

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::sheet::Table;
use crate::model::{
    Code, EntryId, Error, EventId, Game, GameId, GameStatus, Member, MemberId, Pairing, Result,
    Round, RoundStatus, check_version,
};
use crate::rules::Seat;
use crate::service::core::{Access, Context, EventPage, Note, Paging, Power};
use crate::store::{Conn, games, members, pairings, rounds};

pub(crate) use view::{GamePlayer, GameSummary, GameView};

/// A game with its table, round and players.
struct Seated {
    game: Game,
    pairing: Pairing,
    round: Round,
    members: [Option<Member>; 2],
}

impl Seated {
    /// To those who may not see drafts, a draft's games do not exist.
    fn load(conn: &mut Conn, access: &Access, id: GameId) -> Result<Self> {
        let missing = || Error::not_found("game", id);
        let game = games::find(conn, id)?
            .filter(|game| game.event_id == access.event.id)
            .ok_or_else(missing)?;
        let pairing = pairings::find(conn, game.pairing_id)?.ok_or_else(missing)?;
        let round = rounds::find(conn, pairing.round_id)?;
        let round = round
            .filter(|round| round.status != RoundStatus::Draft || access.has(Power::Inspect))
            .ok_or_else(missing)?;
        let mut member = |id: Option<MemberId>| id.map_or(Ok(None), |id| members::find(conn, id));
        Ok(Self {
            members: [
                member(game.first_member_id)?,
                member(game.second_member_id)?,
            ],
            game,
            pairing,
            round,
        })
    }

    /// For reading only: it may lack the latest moves.
    fn as_seen_by(cx: &Context<'_>, conn: &mut Conn, access: &Access, id: GameId) -> Result<Self> {
        let mut seated = Self::load(conn, access, id)?;
        if !access.has(Power::Inspect) && seated.seat_of(cx).is_none() {
            delay::veil(&mut seated.game, &access.event.settings);
        }
        Ok(seated)
    }

    /// What every write to a game asks, the version first.
    fn require_writable(&self, version: i32) -> Result<()> {
        check_version(version, self.game.version)?;
        if self.game.status == GameStatus::NotNeeded {
            Err(Code::GameNotNeeded.into())
        } else if self.game.status != GameStatus::Active {
            Err(Code::GameAnnulled.into())
        } else if self.round.status != RoundStatus::Published {
            Err(Code::RoundNotPublished.with(|message| message.number("round", self.round.number)))
        } else if self.members.iter().any(Option::is_none) {
            Err(Code::SeatEmpty.into())
        } else {
            Ok(())
        }
    }

    /// The caller's seat, if they play in this game.
    fn seat_of(&self, cx: &Context<'_>) -> Option<Seat> {
        let player = cx.reader()?.player_id?;
        let is_theirs = |member: &Option<Member>| {
            member
                .as_ref()
                .is_some_and(|member| member.player_id == player)
        };
        [Seat::First, Seat::Second]
            .into_iter()
            .zip(&self.members)
            .find(|(_, member)| is_theirs(member))
            .map(|(seat, _)| seat)
    }

    fn is_frozen(&self, access: &Access) -> bool {
        access.is_finished() || self.round.locked
    }

    fn save(&mut self, conn: &mut Conn) -> Result<()> {
        self.game.version += 1;
        Ok(games::update(conn, &self.game)?)
    }
}

/// Runs `work` on a game's event. If that is hidden from the caller, it is the game that is not found.
fn in_event_of<T>(
    conn: &mut Conn,
    id: GameId,
    work: impl FnOnce(&mut Conn, EventId) -> Result<T>,
) -> Result<T> {
    let event = games::event_of(conn, id)?.ok_or_else(|| Error::not_found("game", id))?;
    work(conn, event).map_err(|error| error.or_not_found("game", id))
}

/// The event of a game that the caller may read.
fn access_to(cx: &Context<'_>, conn: &mut Conn, id: GameId) -> Result<Access> {
    in_event_of(conn, id, |conn, event| cx.access(conn, event, Power::Read))
}

/// Changes one game. `work` checks permission and the version, and changes the row.
fn change(
    cx: &Context<'_>,
    id: GameId,
    work: impl FnOnce(&mut Seated, &Access) -> Result<Note>,
) -> Result<GameView> {
    cx.write(|conn| {
        in_event_of(conn, id, |conn, event| {
            cx.change_within(conn, event, Power::Read, |conn, access| {
                let mut seated = Seated::load(conn, access, id)?;
                let (old_result, old_actions) = (seated.game.result(), seated.game.actions.clone());
                let note = work(&mut seated, access)?
                    .round(seated.round.number)
                    .game(id);
                delay::stamp(&mut seated.game, &old_actions, &access.event.settings);
                seated.save(conn)?;
                if seated.game.result() != old_result {
                    super::rounds::follow_results(conn, &access.event, seated.round.number)?;
                    seated.game = games::find(conn, id)?.unwrap_or(seated.game);
                }
                Ok((note, seated.view(&access.event)))
            })
        })
    })
}

pub(crate) fn get(cx: &Context<'_>, id: GameId) -> Result<GameView> {
    cx.read(|conn| {
        let access = access_to(cx, conn, id)?;
        view_within(cx, conn, &access, id)
    })
}

pub(super) fn view_within(
    cx: &Context<'_>,
    conn: &mut Conn,
    access: &Access,
    id: GameId,
) -> Result<GameView> {
    Ok(Seated::as_seen_by(cx, conn, access, id)?.view(&access.event))
}

/// Every game of a published round with its record, by table.
pub(crate) fn of_round(
    cx: &Context<'_>,
    event: EventId,
    number: i32,
    paging: &Paging,
) -> Result<EventPage<GameView>> {
    let sheet = cx.sheet(event, Power::Read)?;
    let paired = sheet
        .published()
        .iter()
        .find(|paired| paired.round.number == number);
    let paired = paired.ok_or_else(|| Error::not_found("round", number))?;
    let games = paired
        .tables
        .iter()
        .flat_map(|table| table.games.iter().map(move |game| (table, game)));
    let view = |(table, game): (&Table, &Game)| {
        let members = [game.first_member_id, game.second_member_id]
            .map(|id| sheet.roster.member(id).cloned());
        Seated {
            game: game.clone(),
            pairing: table.pairing.clone(),
            round: paired.round.clone(),
            members,
        }
        .view(&sheet.event)
    };
    Ok(paging.fixed(games)?.map(view).at(sheet.event.revision))
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct GameSearch {
    pub round: Option<i32>,
    #[param(value_type = Option<i64>)]
    pub entry_id: Option<EntryId>,
    /// Only the games that have no record and were not forfeited, or whose record and result disagree.
    #[param(inline)]
    pub record: Option<RecordFilter>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RecordFilter {
    Missing,
    Disagrees,
}

impl RecordFilter {
    fn admits(self, game: &Game) -> bool {
        match self {
            Self::Missing => {
                game.status == GameStatus::Active
                    && !game.has_record()
                    && game.first_result.is_none_or(|result| result.is_played())
            }
            Self::Disagrees => record::disagrees(game),
        }
    }
}

/// The games of the published rounds.
pub(crate) fn list(
    cx: &Context<'_>,
    event: EventId,
    search: &GameSearch,
    paging: &Paging,
) -> Result<EventPage<GameSummary>> {
    let sheet = cx.sheet(event, Power::Read)?;
    let rounds = sheet.published().iter().filter(|paired| {
        search
            .round
            .is_none_or(|number| number == paired.round.number)
    });
    let mut found: Vec<_> = rounds
        .flat_map(|paired| {
            paired
                .tables
                .iter()
                .map(|table| (paired.round.number, table))
        })
        .filter(|(_, table)| {
            search
                .entry_id
                .is_none_or(|entry| table.pairing.entries().any(|seated| seated == entry))
        })
        .flat_map(|(round, table)| {
            table
                .games
                .iter()
                .map(move |game| (round, &table.pairing, game))
        })
        .filter(|(_, _, game)| search.record.is_none_or(|filter| filter.admits(game)))
        .collect();
    found.sort_by_key(|(_, _, game)| game.id);
    let page = paging.slice(found, |(_, _, game)| game.id.0)?;
    Ok(page
        .map(|(round, pairing, game)| sheet.game_summary(round, pairing, game))
        .at(sheet.event.revision))
}
