//! A file of many games as the records of one round. All are stored, or none.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::tables::{Obstacle, Tables, stated_names};
use super::{Told, black_where, doubts, names, open, scoresheet_of};
use crate::event::SeatedGame;
use crate::formats::Notices;
use crate::formats::games::{Letters, Options, Written};
use crate::model::{
    Code, Error, EventId, Faults, Game, GamePlace, KindName, Message, Result, SeatName,
};
use crate::service::core::{Access, Context, Power, Snapshot};
use crate::service::files::warning::FileWarning;
use crate::service::games::edits::by_move_number;
use crate::service::games::scoresheet::{self, Scoresheet};
use crate::service::views::GameView;

/// After so many games that cannot be stored, the rest of the file is not read. It is the wrong one.
const MOST_OBSTACLES: usize = 30;

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct RoundFileOptions {
    /// Answers as the import would, and stores nothing.
    #[serde(default)]
    pub dry_run: bool,
    /// Lets a game of the file take the place of a stored record that it does not just go on from.
    #[serde(default)]
    pub replace: bool,
    /// By default `stones_only` for a game without swaps or offers, and otherwise `full`.
    #[param(inline)]
    pub kind: Option<KindName>,
    /// Whether these are whole games, so that a last five or foul was claimed. By default, each that states a result is.
    pub complete: Option<bool>,
    #[param(inline)]
    pub letters: Option<Letters>,
    /// For the log. An irregular record needs one.
    pub reason: Option<String>,
    /// Such as `windows-1251` or `gbk`, in place of the encoding that is declared or guessed.
    pub encoding: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct RoundImport {
    pub dry_run: bool,
    /// The encoding that the file was read in.
    #[schema(example = "UTF-8")]
    pub encoding: &'static str,
    /// In the order of the file.
    pub records: Vec<ImportedRecord>,
    /// What of the file was skipped, such as a game without moves.
    #[schema(example = json!([]))]
    pub warnings: Vec<FileWarning>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct ImportedRecord {
    /// Its place among the file's games, counted from 1.
    pub number: usize,
    pub outcome: RecordOutcome,
    /// The game that it was matched to, as that is with this record.
    pub game: GameView,
    /// Where the file names other players, another rule or another result, or a result that its moves do not show.
    #[schema(example = json!([]))]
    pub warnings: Vec<FileWarning>,
    #[serde(skip)]
    pub place: GamePlace,
}

/// A record is `extended` if it goes on from the stored one.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum RecordOutcome {
    Added,
    Extended,
    Replaced,
    Unchanged,
}

/// All that an import would do, and what keeps it from doing so.
pub(crate) struct Preview {
    pub import: RoundImport,
    /// By the game's number in the file. Each sentence names its game.
    obstacles: Vec<(usize, Obstacle)>,
    /// For each record that is not unchanged: its place in `import`, its game as it was read, and what to store.
    writes: Vec<(usize, Game, Scoresheet)>,
}

impl Preview {
    pub(crate) fn obstacles(&self) -> impl Iterator<Item = &Message> {
        self.obstacles.iter().map(|(_, obstacle)| &obstacle.message)
    }

    pub(crate) const fn has_obstacles(&self) -> bool {
        !self.obstacles.is_empty()
    }

    pub(crate) fn store(self, cx: &Context<'_>) -> Result<RoundImport> {
        let Self {
            mut import, writes, ..
        } = self.unless_obstructed()?;
        cx.write(|conn| {
            for (index, seen, sheet) in writes {
                let stored = scoresheet::replace_among_others(cx, conn, &seen, sheet);
                import.records[index].game = stored.map_err(|error| error.about_game(seen.id))?;
            }
            Ok(import)
        })
    }

    fn unless_obstructed(self) -> Result<Self> {
        let mut faults = Faults::default();
        for (number, Obstacle { code, message }) in &self.obstacles {
            faults.add(format!("games[{number}]"), code, message.clone());
        }
        let causes = Message::new("records-refused").sentences("causes", self.obstacles().cloned());
        faults.finish().map_err(|error| error.saying(causes))?;
        Ok(self)
    }

    pub(crate) fn needs_replacing(&self) -> bool {
        self.obstacles
            .iter()
            .any(|(_, obstacle)| obstacle.code == "other_record")
    }
}

impl RoundImport {
    pub(crate) fn count_changed(&self) -> usize {
        self.records
            .iter()
            .filter(|record| record.outcome != RecordOutcome::Unchanged)
            .count()
    }
}

pub(crate) fn import(
    cx: &Context<'_>,
    event: EventId,
    round: i32,
    options: &RoundFileOptions,
    file: &[u8],
) -> Result<RoundImport> {
    let preview = preview(cx, event, round, options, file)?;
    if options.dry_run {
        return Ok(preview.unless_obstructed()?.import);
    }
    preview.store(cx)
}

pub(crate) fn preview(
    cx: &Context<'_>,
    event: EventId,
    round: i32,
    options: &RoundFileOptions,
    file: &[u8],
) -> Result<Preview> {
    let Snapshot { access, state, .. } = cx.snapshot(event, Power::Score)?;
    access.event.require_run_here()?;
    let paired = state.published_round(round, None)?;
    let mut seated = Vec::new();
    for table in &paired.tables {
        seated.extend(
            table
                .active_games()
                .map(|game| state.seat_game(&paired.round, &table.pairing, game)),
        );
    }
    let views: Vec<GameView> = seated
        .iter()
        .map(|game| GameView::of(game, &access.event))
        .collect();
    let mut matching = Matching {
        cx,
        access: &access,
        options,
        round,
        tables: Tables::new(state.settings(), &views),
        seated: &seated,
        views: &views,
        taken: HashMap::new(),
    };

    let reading = Options {
        encoding: options.encoding.as_deref(),
        letters: options.letters,
    };
    let mut file = open(file, reading)?;
    let (mut records, mut obstacles, mut writes) = (Vec::new(), Vec::new(), Vec::new());
    let mut empty_games = Vec::new();
    for (written, number) in file.by_ref().zip(1..) {
        let written = written?;
        // An empty record would remove the one that is there.
        if written.actions.is_empty() {
            empty_games.push(written.line);
            continue;
        }
        match matching.take(&written, number) {
            Ok((record, write)) => {
                writes.extend(write.map(|(seen, sheet)| (records.len(), seen, sheet)));
                records.push(record);
            }
            Err(obstacle) => obstacles.push((number, naming_its_game(obstacle, &written, number))),
        }
        if obstacles.len() == MOST_OBSTACLES {
            break;
        }
    }
    for line in empty_games {
        file.notices.add_at(line, "game_without_moves", "");
    }

    let import = RoundImport {
        dry_run: options.dry_run,
        encoding: file.encoding,
        records,
        warnings: FileWarning::all(cx, &file.notices),
    };
    Ok(Preview {
        import,
        obstacles,
        writes,
    })
}

/// The games of a round, while a file's records are matched to them.
struct Matching<'a> {
    cx: &'a Context<'a>,
    access: &'a Access,
    options: &'a RoundFileOptions,
    round: i32,
    tables: Tables<'a>,
    seated: &'a [SeatedGame],
    /// Of the same games, in the same order.
    views: &'a [GameView],
    /// The number in the file of the record that each game has been given.
    taken: HashMap<usize, usize>,
}

type Write = (Game, Scoresheet);

impl Matching<'_> {
    fn take(
        &mut self,
        written: &Written,
        number: usize,
    ) -> Result<(ImportedRecord, Option<Write>), Obstacle> {
        if let Ok(other) = written.about.round.parse::<i32>()
            && other != self.round
        {
            return Err(Obstacle::new("other_round", |message| {
                message.number("round", other)
            }));
        }
        let index = self.tables.find(written)?;
        let place = self.tables.place_of(index);
        if let Some(earlier) = self.taken.insert(index, number) {
            return Err(Obstacle::new("same_game", |message| {
                message.text("table", place).number("number", earlier)
            }));
        }

        let stored = &self.views[index];
        let (mut game, sheet) = self.rehearse(index, written)?;
        let mut outcome = outcome_of(stored, &game);
        if outcome == RecordOutcome::Replaced && !self.options.replace {
            if !goes_on_from(stored, &game) {
                return Err(Obstacle::new("other_record", |message| {
                    message.text("table", place)
                }));
            }
            // An earlier copy of a growing file has nothing new.
            outcome = RecordOutcome::Unchanged;
            game = GameView::of(&self.seated[index], &self.access.event);
        }

        let mut notices = Notices::default();
        doubts::note(written, &game, &mut notices);
        if written.about.result.is_some() && game.heading.result.is_none() {
            notices.add("result_not_stored", "");
        }
        let warnings = FileWarning::all(self.cx, &notices);
        let write = sheet
            .filter(|_| outcome != RecordOutcome::Unchanged)
            .map(|sheet| (self.seated[index].game.clone(), sheet));
        Ok((
            ImportedRecord {
                number,
                outcome,
                game,
                warnings,
                place,
            },
            write,
        ))
    }

    /// The game as it would be, and the scoresheet that makes it so, if one is needed.
    fn rehearse(
        &self,
        index: usize,
        written: &Written,
    ) -> Result<(GameView, Option<Scoresheet>), Obstacle> {
        let (seated, stored) = (&self.seated[index], &self.views[index]);
        // Names that were good enough to find the game also tell its colours.
        let named_black = black_where(written, |seat, name| {
            names::may_be_called(stored, seat, name)
        });
        let told = Told {
            kind: self.options.kind,
            black: written.header.black.or(named_black).map(SeatName),
            complete: self.options.complete,
            reason: self.options.reason.clone(),
        };
        let sheet = scoresheet_of(written, stored, told)
            .map_err(|_| Obstacle::new("colours_unclear", |message| message))?;

        // What an arbiter once let stand needs no arbiter to come back as it is.
        let state = &stored.state;
        if sheet.actions == state.actions
            && (sheet.kind.0, sheet.black.0) == (state.kind.0, state.black.0)
            && !sheet.complete
        {
            return Ok((GameView::of(seated, &self.access.event), None));
        }
        match scoresheet::rehearse(self.cx, self.access, seated, sheet.clone()) {
            Ok(game) => Ok((game, Some(sheet))),
            Err(error) => Err(refused(by_move_number(error, &[], &sheet.actions))),
        }
    }
}

fn outcome_of(stored: &GameView, new: &GameView) -> RecordOutcome {
    let essence =
        |GameView { state, .. }: &GameView| (state.actions.clone(), state.kind.0, state.black.0);
    if stored.state.actions.is_empty() {
        RecordOutcome::Added
    } else if essence(stored) == essence(new) {
        RecordOutcome::Unchanged
    } else if goes_on_from(new, stored) {
        RecordOutcome::Extended
    } else {
        RecordOutcome::Replaced
    }
}

fn goes_on_from(longer: &GameView, shorter: &GameView) -> bool {
    let (longer, shorter) = (&longer.state.actions, &shorter.state.actions);
    longer.len() > shorter.len() && longer.starts_with(shorter)
}

fn refused(error: Error) -> Obstacle {
    let lacks_reason = error.code() == Code::Invalid && error.blames("reason");
    if lacks_reason {
        return Obstacle::new("irregular_without_reason", |message| message);
    }
    Obstacle {
        code: "refused",
        message: error.message(),
    }
}

fn naming_its_game(obstacle: Obstacle, written: &Written, number: usize) -> Obstacle {
    let names: Vec<String> = stated_names(written)
        .iter()
        .map(|name| format!("{name:.60}"))
        .collect();
    let id = if names.is_empty() {
        "record-of-file"
    } else {
        "record-of-file-named"
    };
    let message = Message::new(id)
        .number("number", number)
        .number("line", written.line)
        .text("names", names.join(" – "))
        .part("cause", obstacle.message);
    Obstacle {
        message,
        ..obstacle
    }
}
