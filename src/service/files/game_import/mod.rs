//! A game file as a stored game's record.

mod doubts;
mod names;
pub(crate) mod reading;
pub(crate) mod round;
mod tables;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::warning::FileWarning;
use crate::formats::FormatError;
use crate::formats::games::{GameFile, Letters, Options, Written};
use crate::model::{GameId, KindName, Result, SeatName, check_version, fault, fault_with};
use crate::rules::{OpeningRule, RecordKind, Seat};
use crate::service::core::{Context, Power};
use crate::service::games;
use crate::service::games::scoresheet::{self, Scoresheet};
use crate::service::views::GameView;

pub(crate) const LARGEST_FILE: usize = 4 << 20;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct GameFileOptions {
    /// The game's version that the caller saw.
    pub version: i32,
    /// The seat that ended as Black. It is needed if the file has no swaps and does not name the players.
    #[param(inline)]
    pub black: Option<SeatName>,
    /// By default `stones_only` for a file without swaps or offers, and otherwise `full`.
    #[param(inline)]
    pub kind: Option<KindName>,
    /// Whether this is the whole game, so that a last five or foul was claimed. By default, if the file states a result.
    pub complete: Option<bool>,
    #[param(inline)]
    pub letters: Option<Letters>,
    /// Which game of a file that has several, counted from 1.
    #[param(minimum = 1)]
    pub game: Option<usize>,
    /// For the log. An irregular record needs one.
    pub reason: Option<String>,
    /// Such as `windows-1251` or `gbk`, in place of the encoding that is declared or guessed.
    pub encoding: Option<String>,
}

/// The game with its new record.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameImport {
    #[serde(flatten)]
    pub game: GameView,
    /// The encoding that the file was read in.
    #[schema(example = "UTF-8")]
    pub encoding: &'static str,
    /// Where the file names other players, another rule or another result, and what of it was skipped.
    #[schema(example = json!([]))]
    pub warnings: Vec<FileWarning>,
}

pub(crate) fn import(
    cx: &Context<'_>,
    id: GameId,
    options: GameFileOptions,
    file: &[u8],
) -> Result<GameImport> {
    let stored = games::get(cx, id)?;
    cx.read(|conn| cx.access(conn, stored.event_id, Power::Score))?;
    check_version(options.version, stored.heading.version)?;

    let reading = Options {
        encoding: options.encoding.as_deref(),
        letters: options.letters,
    };
    let mut file = open(file, reading)?;
    let written = chosen_game(&mut file, options.game)?;

    let told = Told {
        kind: options.kind,
        black: options.black,
        complete: options.complete,
        reason: options.reason,
    };
    let sheet = scoresheet_of(&written, &stored, told)?;
    let game = scoresheet::replace(cx, id, sheet)?;
    doubts::note(&written, &game, &mut file.notices);
    Ok(GameImport {
        game,
        encoding: file.encoding,
        warnings: FileWarning::all(cx, &file.notices),
    })
}

/// What the sender says beside the file.
struct Told {
    kind: Option<KindName>,
    black: Option<SeatName>,
    complete: Option<bool>,
    reason: Option<String>,
}

fn scoresheet_of(written: &Written, stored: &GameView, told: Told) -> Result<Scoresheet> {
    let kind = told
        .kind
        .map_or_else(|| kind_of(written, stored), |kind| kind.0);
    let stated_complete = told.complete.or(written.header.complete);
    Ok(Scoresheet {
        version: stored.heading.version,
        black: SeatName(black_seat(told.black, written, stored, kind)?),
        kind: KindName(kind),
        complete: stated_complete.unwrap_or(written.about.result.is_some()),
        reason: told.reason,
        actions: written.actions.clone(),
        times: written.times.clone(),
    })
}

fn open<'a>(file: &'a [u8], reading: Options<'_>) -> Result<GameFile<'a>> {
    let file = GameFile::open(file, reading)?;
    // RenjuNet's database may not be used in an online system.
    if file.is_xml {
        return Err(FormatError::flaw("offline_only", "").into());
    }
    Ok(file)
}

/// `number` counts from 1, and is needed if the file has several games.
fn chosen_game(file: &mut GameFile<'_>, number: Option<usize>) -> Result<Written> {
    let mut count: usize = 0;
    let mut chosen = None;
    for game in file {
        let game = game?;
        count += 1;
        if count == number.unwrap_or(1) {
            chosen = Some(game);
        }
    }

    let which_game = || {
        fault_with("game", "which_game", |message| {
            message.number("count", count)
        })
    };
    if count > 1 && number.is_none() {
        return Err(which_game());
    }
    let chosen = chosen.ok_or_else(which_game)?;
    // An empty record would remove the one that is there.
    if chosen.actions.is_empty() {
        return Err(FormatError::flaw("no_game", "").into());
    }
    Ok(chosen)
}

/// As the file states it, or else as its actions suggest.
fn kind_of(written: &Written, stored: &GameView) -> RecordKind {
    if let Some(kind) = written.header.kind {
        return kind;
    }
    if written.has_opening_steps() || stored.state.opening_rule.0 == OpeningRule::FREE {
        RecordKind::Full
    } else {
        RecordKind::StonesOnly
    }
}

/// What the caller or the file states must agree with the players' names in the file.
fn black_seat(
    told: Option<SeatName>,
    written: &Written,
    stored: &GameView,
    kind: RecordKind,
) -> Result<Seat> {
    let stated = told.map(|seat| seat.0).or(written.header.black);
    let named = black_by_names(written, stored);
    if stated.is_some() && named.is_some() && stated != named {
        return Err(fault("black", "file_names_the_other"));
    }
    if let Some(seat) = stated.or(named) {
        return Ok(seat);
    }

    let may_omit_swaps = kind != RecordKind::Full && stored.state.opening_rule.0.allows_swap();
    if may_omit_swaps {
        let noted = stored.noted_black.map(|seat| seat.0);
        return noted.ok_or_else(|| fault("black", "who_was_black"));
    }
    Ok(black_by_swaps(written))
}

fn black_by_swaps(written: &Written) -> Seat {
    let actions = written.actions.iter();
    let swaps = actions
        .filter(|action| action.eq_ignore_ascii_case("swap"))
        .count();
    if swaps.is_multiple_of(2) {
        Seat::First
    } else {
        Seat::Second
    }
}

/// The seat whose player the file names as Black, with the other as White.
fn black_by_names(written: &Written, stored: &GameView) -> Option<Seat> {
    black_where(written, |seat, name| names::is_called(stored, seat, name))
}

/// The same, going by whatever `is_called` takes for a seat's name.
fn black_where(written: &Written, is_called: impl Fn(Seat, &str) -> bool) -> Option<Seat> {
    let about = &written.about;
    let fits_black = |seat: Seat| is_called(seat, &about.black) && is_called(!seat, &about.white);
    match (fits_black(Seat::First), fits_black(Seat::Second)) {
        (true, false) => Some(Seat::First),
        (false, true) => Some(Seat::Second),
        (true, true) | (false, false) => None,
    }
}
