//! One player's or team's part in one event, with what they may do about it.

use chrono::{DateTime, Utc};

use crate::event::{EventState, PairedRound, Placings, Recorder};
use crate::model::{Asked, EntryId, Error, EventId, Person, RequestKind, Result};
use crate::rules::Seat;
use crate::service::clocks::leave::LeaveView;
use crate::service::core::{Context, Power, now};
use crate::service::requests::{self, RequestView};
use crate::service::views::{EntryName, EventView, GameSummary};
use crate::tournament::knockout::{Bracket, Slot};
use crate::tournament::{ByeKind, Points};

pub(crate) struct Participation {
    pub event: EventView,
    pub entry: EntryName,
    pub has_withdrawn: bool,
    pub is_eliminated: bool,
    /// `None` unless the event awaits check-ins.
    pub is_checked_in: Option<bool>,
    /// All of the event's, published or not.
    pub rounds: Vec<OwnRound>,
    /// `None` until a game has a result.
    pub place: Option<Place>,
    /// Their own, and those of opponents that await their word.
    pub requests: Vec<RequestView>,
    /// For a captain, the next that can be handed in.
    pub lineup: Option<DueLineup>,
    /// `None` unless the event grants leave, and they may take it.
    pub leave: Option<LeaveView>,
    pub may: Liberties,
}

pub(crate) struct OwnRound {
    pub number: i32,
    pub starts_at: Option<DateTime<Utc>>,
    pub is_published: bool,
    pub table: Option<OwnTable>,
    pub bye: Option<ByeKind>,
    /// What a published round without a table gave them. `None` in a knockout.
    pub bye_points: Option<Points>,
}

pub(crate) struct OwnTable {
    pub number: i32,
    pub opponent: Option<EntryName>,
    /// Whether they open the first game.
    pub opens: bool,
    pub own_points: Points,
    pub their_points: Points,
    pub is_open: bool,
    /// Those that the caller plays, or on a team's link all.
    pub games: Vec<PlayedGame>,
}

pub(crate) struct PlayedGame {
    pub game: GameSummary,
    pub seat: Seat,
    /// Whether the caller enters their own moves in it.
    pub may_play: bool,
    pub is_own_turn: bool,
    pub may_report: bool,
    pub may_copy_sheet: bool,
}

pub(crate) struct DueLineup {
    pub round: i32,
    pub deadline: Option<DateTime<Utc>>,
    pub is_handed_in: bool,
}

pub(crate) struct Place {
    pub rank: usize,
    pub among: usize,
    pub points: Points,
}

#[derive(Default)]
pub(crate) struct Liberties {
    pub check_in: bool,
    /// The rounds in which a bye can be asked for.
    pub bye_rounds: Vec<i32>,
    pub withdraw: bool,
    pub hand_in_lineups: bool,
}

pub(crate) fn get(cx: &Context<'_>, event: EventId) -> Result<Participation> {
    cx.require_person()?;
    cx.read(|conn| {
        let snapshot = cx.snapshot_within(conn, event, Power::Read)?;
        let state = &*snapshot.state;
        let person = cx.person();
        let entry = state.roster.entry_represented_by(person);
        let entry = entry.ok_or_else(|| Error::forbidden("entrants"))?;

        let mut requests = requests::visible(cx, conn, state, &snapshot.access)?;
        // Staff who play see the others' on the desk.
        requests.retain(|request| {
            let game = request.game.as_ref();
            request.is_own
                || game.is_some_and(|game| state.place_in_game(person, game.id).is_some())
        });
        let is_checked_in = state.roster.entry(entry)?.checked_in;
        Ok(Participation {
            event: EventView::of(cx, state),
            entry: EntryName::of(&state.roster, entry),
            has_withdrawn: state.roster.has_withdrawn(entry),
            is_eliminated: is_eliminated(state, entry),
            is_checked_in: state.check_in_count().map(|_| is_checked_in),
            rounds: (1..=state.total_rounds())
                .map(|number| own_round(snapshot.undelayed(), person, entry, number))
                .collect(),
            place: place(state, &*snapshot.placings(None)?, entry),
            lineup: due_lineup(state, person),
            leave: state
                .entry_led_by(person)
                .and_then(|entry| state.leave_account(entry, now()))
                .map(LeaveView::from),
            may: liberties(state, person, &requests),
            requests,
        })
    })
}

/// Whether a knockout's later rounds have no seat for the entry. It means nothing while they play.
fn is_eliminated(state: &EventState, entry: EntryId) -> bool {
    if !state.has_bracket() {
        return false;
    }
    let Bracket(rounds) = state.bracket(state.last_published());
    let later = rounds
        .iter()
        .skip(state.last_published() as usize)
        .flatten();
    let mut seated = later.flat_map(|tie| tie.seated).filter_map(Slot::entrant);
    !seated.any(|place| state.roster.id_at(place) == entry)
}

fn own_round(state: &EventState, person: Person, entry: EntryId, number: i32) -> OwnRound {
    let published = state
        .find_round(number)
        .filter(|paired| paired.is_published());
    let bye = state.byes.get(&(entry, number)).copied();
    let table = published.and_then(|paired| own_table(state, person, entry, paired));
    let scores_a_bye = published.is_some() && table.is_none() && !state.has_bracket();
    let without_table = state.roster.entry(entry).ok().filter(|_| scores_a_bye);
    OwnRound {
        number,
        starts_at: state.times_of(number).starts_at,
        is_published: published.is_some(),
        table,
        // A draft's bye is a secret too.
        bye: bye.filter(|kind| published.is_some() || !kind.is_allocated()),
        bye_points: without_table
            .map(|entry| state.bye_points(state.bye_without_table(entry, number))),
    }
}

fn own_table(
    state: &EventState,
    person: Person,
    entry: EntryId,
    paired: &PairedRound,
) -> Option<OwnTable> {
    let table = paired.table_of(entry)?;
    let seats = table.pairing.seats();
    let side = seats.seat_where(|seated| *seated == Some(entry))?;
    let points = table.points(state.settings().scoring);

    let mut games = Vec::new();
    for game in table.active_games() {
        let seated = state.seat_game(&paired.round, &table.pairing, game);
        let Some(seat) = seated.seat_of(person) else {
            continue;
        };
        let may_play = state.settings().takes_players_actions()
            && seated.is_writable()
            && game.result().is_none();
        let may_act_now = may_play
            && seated
                .require_time_to_act(Recorder::Player(seat), &state.event, now())
                .is_ok();
        let may_ask = |kind| state.may_ask_about_game(entry, game.id, kind);
        games.push(PlayedGame {
            game: GameSummary::of(&seated),
            seat,
            may_play,
            is_own_turn: may_act_now && seated.seat_to_act(&state.event) == Some(seat),
            may_report: may_ask(RequestKind::Result),
            may_copy_sheet: may_ask(RequestKind::Scoresheet),
        });
    }
    Some(OwnTable {
        number: table.pairing.table_number,
        opponent: seats[!side].map(|other| EntryName::of(&state.roster, other)),
        opens: side == Seat::First,
        own_points: points[side],
        their_points: points[!side],
        is_open: table.is_open(),
        games,
    })
}

fn place(state: &EventState, placings: &Placings, entry: EntryId) -> Option<Place> {
    state
        .published_tables()
        .flat_map(|(_, table)| table.active_games())
        .find(|game| game.result().is_some())?;
    let row = placings.row_of(state.roster.place(entry)?)?;
    Some(Place {
        rank: row.rank,
        among: placings.rows.len(),
        points: row.points,
    })
}

fn due_lineup(state: &EventState, person: Person) -> Option<DueLineup> {
    let team = state.entry_led_by(person)?;
    let round = state.next_round_for_lineups();
    let is_open = state.lineup_rules(round).is_ok()
        && !state.are_lineups_revealed(round)
        && !state.event.is_finished();
    is_open.then(|| DueLineup {
        round,
        deadline: state.lineup_deadline(round).map(|time| time.and_utc()),
        is_handed_in: state.lineups.contains_key(&(team, round)),
    })
}

fn liberties(state: &EventState, person: Person, requests: &[RequestView]) -> Liberties {
    let Some(entry) = state.entry_led_by(person) else {
        return Liberties::default();
    };
    let may_ask = |asked: Asked, round: Option<i32>| {
        let mut own = requests.iter().filter(|request| request.is_own);
        let has_asked = own.any(|request| request.kind == asked.kind() && request.round == round);
        !has_asked && state.require_askable(entry, &asked).is_ok()
    };
    let rounds = 1..=state.total_rounds();
    Liberties {
        check_in: state.may_check_itself_in(entry),
        bye_rounds: rounds
            .filter(|round| may_ask(Asked::Bye { round: *round }, Some(*round)))
            .collect(),
        withdraw: may_ask(Asked::Withdrawal, None),
        hand_in_lineups: state.settings().teams.is_some()
            && state.total_rounds() > 0
            && !state.event.is_finished(),
    }
}
