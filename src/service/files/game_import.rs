//! A game file as a stored game's record.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::formats::FormatError;
use crate::formats::games::{GameFile, Letters, Options, Written};
use crate::model::{GameId, KindName, Result, SeatName, check_version, fault, fault_with, fold};
use crate::rules::{Colour, OpeningRule, RecordKind, Seat};
use crate::service::core::{Context, Power};
use crate::service::games::scoresheet::{self, Scoresheet};
use crate::service::games::{self};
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
    let file = GameFile::open(
        file,
        Options {
            encoding: options.encoding.as_deref(),
            letters: options.letters,
        },
    )?;
    let encoding = file.encoding;
    let written = chosen(file, &options)?;
    let (header, rule) = (&written.header, stored.state.opening_rule.0);
    let is_bare = !written.has_opening_steps() && rule != OpeningRule::FREE;
    let kind = options
        .kind
        .map(|kind| kind.0)
        .or(header.kind)
        .unwrap_or(if is_bare {
            RecordKind::StonesOnly
        } else {
            RecordKind::Full
        });
    let by_swaps = || {
        let swaps = written
            .actions
            .iter()
            .filter(|action| action.eq_ignore_ascii_case("swap"))
            .count();
        (kind == RecordKind::Full || !rule.allows_swap()).then_some(if swaps % 2 == 0 {
            Seat::First
        } else {
            Seat::Second
        })
    };
    let named = by_names(&written, &stored);
    let black = options
        .black
        .map(|seat| seat.0)
        .or(header.black)
        .or(named)
        .or_else(by_swaps);
    if named.is_some() && named != black {
        return Err(fault("black", "file_names_the_other"));
    }
    let sheet = Scoresheet {
        version: options.version,
        black: SeatName(black.ok_or_else(|| fault("black", "who_was_black"))?),
        kind: KindName(kind),
        complete: options
            .complete
            .or(header.complete)
            .unwrap_or(written.about.result.is_some()),
        reason: options.reason,
        actions: written.actions,
    };
    let game = scoresheet::replace(cx, id, sheet)?;
    Ok(GameImport { game, encoding })
}

fn chosen(file: GameFile<'_>, options: &GameFileOptions) -> Result<Written> {
    // RenjuNet's database may not be used in an online system.
    if file.is_xml {
        return Err(FormatError::flaw("offline_only", "").into());
    }
    let (mut count, mut chosen) = (0, None);
    for game in file {
        count += 1;
        chosen = Some(game?)
            .filter(|_| count == options.game.unwrap_or(1))
            .or(chosen);
    }
    let chosen = chosen.filter(|_| count == 1 || options.game.is_some());
    let chosen = chosen.ok_or_else(|| {
        fault_with("game", "which_game", |message| {
            message.number("count", count)
        })
    })?;
    // An empty record would remove the one that is there.
    if chosen.actions.is_empty() {
        Err(FormatError::flaw("no_game", "").into())
    } else {
        Ok(chosen)
    }
}

/// The seat whose player the file names as Black, with the other as White.
fn by_names(written: &Written, stored: &GameView) -> Option<Seat> {
    let words = |name: &str| {
        fold(name)
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect::<BTreeSet<_>>()
    };
    let is_named = |seat: Seat, colour: Colour| {
        let player = if seat == Seat::First {
            &stored.heading.first
        } else {
            &stored.heading.second
        };
        let stated = words(if colour == Colour::Black {
            &written.about.black
        } else {
            &written.about.white
        });
        player
            .iter()
            .flat_map(|player| [Some(&player.name), player.native_name.as_ref()])
            .flatten()
            .any(|name| words(name) == stated)
    };
    let mut seats = [Seat::First, Seat::Second]
        .into_iter()
        .filter(|seat| is_named(*seat, Colour::Black) && is_named(!*seat, Colour::White));
    seats.next().filter(|_| seats.next().is_none())
}
