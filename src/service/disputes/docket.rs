//! An event's cases as people read them, and what a new one could be about.

use super::hearing::CaseFile;
use crate::event::PairedRound;
use crate::model::{EntryId, EventId, GameId, PairingId, Result};
use crate::render::case::CaseBrief;
use crate::render::narrator::{Narrator, OutsideNames, capitalized};
use crate::service::core::{Context, Power, real_names};
use crate::service::views::EntryName;

pub(crate) struct Docket {
    /// Those that await a decision first, and then the newest first.
    pub cases: Vec<CaseBrief>,
    /// Or why the caller can open no case.
    pub opening: Result<Opening>,
}

/// What the caller can open a case about.
pub(crate) struct Opening {
    /// The published rounds to choose from. A player's few tables are all listed at once.
    pub rounds: i32,
    pub round: i32,
    pub tables: Vec<TableChoice>,
    /// What was chosen, in words, if the caller may open a case about it.
    pub chosen: Option<String>,
    pub entries: Vec<EntryName>,
}

pub(crate) struct TableChoice {
    pub id: PairingId,
    pub round: i32,
    pub number: i32,
    pub name: String,
    pub games: Vec<GameChoice>,
}

pub(crate) struct GameChoice {
    pub id: GameId,
    pub board: i32,
    pub sequence: i32,
    pub players: String,
}

/// What the caller has chosen so far.
pub(crate) struct Subject {
    pub round: Option<i32>,
    pub game_id: Option<GameId>,
    pub pairing_id: Option<PairingId>,
}

pub(crate) fn read(cx: &Context<'_>, event: EventId, subject: &Subject) -> Result<Docket> {
    cx.require_caller()?;
    let snapshot = cx.snapshot(event, Power::Read)?;
    let state = &*snapshot.state;
    let files: Vec<CaseFile<'_>> = state
        .cases
        .iter()
        .rev()
        .filter_map(|case| CaseFile::in_snapshot(cx, &snapshot, case.dispute.id).ok())
        .collect();
    let claimants = files
        .iter()
        .filter_map(|file| file.case.dispute.opened.user_id);
    let names = OutsideNames {
        users: cx.look_up(|conn| real_names(conn, claimants))?,
        ..OutsideNames::default()
    };
    let narrator = Narrator {
        state,
        names: &names,
        language: cx.language,
    };

    let (pending, decided): (Vec<_>, Vec<_>) = files
        .iter()
        .partition(|file| file.case.dispute.is_pending());
    let cases = pending.into_iter().chain(decided);
    let opening = super::opening::claimant(cx, &snapshot.access, state).and_then(|claimant| {
        state.event.require_unfinished()?;
        Ok(opening(narrator, claimant, subject))
    });
    Ok(Docket {
        cases: cases
            .map(|file| narrator.brief(file.case, file.now))
            .collect(),
        opening,
    })
}

/// `claimant` is the entry that the caller speaks for, unless they are staff.
fn opening(narrator: Narrator<'_>, claimant: Option<EntryId>, subject: &Subject) -> Opening {
    let state = narrator.state;
    let open_to_caller = || {
        let tables = state.published_tables();
        tables.filter(|(_, table)| claimant.is_none_or(|own| table.seats(own)))
    };
    let chosen = open_to_caller().find_map(|(_, table)| match subject.game_id {
        Some(id) => {
            let is_here = table.games.iter().any(|game| game.id == id);
            is_here.then(|| narrator.game(Some(id)))
        }
        None => {
            (subject.pairing_id == Some(table.pairing.id)).then(|| narrator.table(table.pairing.id))
        }
    });

    let round = subject.round.unwrap_or(state.last_published());
    let is_listed = |paired: &PairedRound| claimant.is_some() || paired.number() == round;
    let tables = open_to_caller()
        .filter(|(paired, table)| is_listed(paired) && !table.games.is_empty())
        .map(|(paired, table)| {
            let games = table.active_games().map(|game| {
                let players = narrator.players(Some(game.id));
                GameChoice {
                    id: game.id,
                    board: game.board,
                    sequence: game.sequence,
                    players: format!("{} – {}", players.first, players.second),
                }
            });
            let entries = table.pairing.entries().map(|id| narrator.entry(Some(id)));
            TableChoice {
                id: table.pairing.id,
                round: paired.number(),
                number: table.pairing.table_number,
                name: Vec::from_iter(entries).join(" – "),
                games: games.collect(),
            }
        });
    Opening {
        rounds: match claimant {
            Some(_) => 0,
            None => state.last_published(),
        },
        round,
        tables: tables.collect(),
        chosen: chosen.as_deref().map(capitalized),
        entries: EntryName::all_by_name(&state.roster),
    }
}
