//! Reads a scoresheet for one game, typed or from a file, and says what it comes to. Nothing is stored.

use super::{black_by_names, doubts};
use crate::formats::games::{GameFile, Options, Written};
use crate::formats::{FormatError, Notices};
use crate::model::{
    Code, Error, GameId, KindName, Message, Result, RuleName, SeatName, fault, fault_with,
};
use crate::rules::{Action, ActionKind, OpeningRule, Outcome, RecordKind, Seat};
use crate::service::core::{Context, Power};
use crate::service::files::warning::FileWarning;
use crate::service::games::board::{self, BoardView};
use crate::service::games::edits::by_move_number;
use crate::service::judging::Record;
use crate::service::views::{GameState, GameView};

/// A scoresheet in any notation of a game file, and what its sender says about it.
#[derive(Default)]
pub(crate) struct SheetInput<'a> {
    pub content: &'a [u8],
    pub options: Options<'a>,
    /// Which game of several, counted from 1.
    pub game: Option<usize>,
    /// Swaps or offers in the content make it a full record, whatever this says.
    pub kind: Option<RecordKind>,
    pub black: Option<Seat>,
    pub complete: bool,
}

pub(crate) struct SheetReading {
    /// All that was read, in our notation, whether or not the rules take it.
    pub actions: Vec<String>,
    pub kind: RecordKind,
    /// As the sender, the content or the rule tells it.
    pub black: Option<Seat>,
    /// Why it could not be saved as it is. `details().action` is the place of the action at fault.
    pub refusal: Option<Error>,
    pub outcome: Option<Outcome>,
    pub warnings: Vec<FileWarning>,
}

/// Fails only if the content cannot be taken apart into actions.
pub(crate) fn read(cx: &Context<'_>, id: GameId, input: &SheetInput<'_>) -> Result<SheetReading> {
    let board = board::get(cx, id)?;
    if !board.rights.may_send_sheet {
        cx.look_up(|conn| cx.access(conn, board.game.event_id, Power::Score))?;
    }

    let (written, mut notices) = take_apart(input)?;
    let kind = kind_of(&written, input.kind, board.starting_rule);
    let told_black = input
        .black
        .or(written.header.black)
        .or_else(|| black_by_names(&written, &board.game));
    let actions = written.actions.iter().map(|text| in_our_spelling(text));
    let mut record = Record {
        opening_rule: RuleName(board.starting_rule),
        actions: actions.collect(),
        wins: board.game.state.wins,
        kind: KindName(kind),
        // The colours are held against the swaps below, so that a wrong one hides no stone.
        black: (kind != RecordKind::Full).then_some(SeatName(told_black.unwrap_or(Seat::First))),
        complete: input.complete,
    };
    let is_black_fixed = kind == RecordKind::StonesOnly && !board.starting_rule.allows_swap();
    if is_black_fixed {
        record.black = Some(SeatName(Seat::First));
    }

    let played = record.game();
    let mut reading = SheetReading {
        actions: record.actions,
        kind,
        black: told_black,
        refusal: None,
        outcome: None,
        warnings: Vec::new(),
    };
    match played {
        Ok(played) if !reading.actions.is_empty() => {
            let state = GameState::of(&played);
            reading.outcome = played.outcome();
            if kind == RecordKind::Full || is_black_fixed {
                reading.settle_black(state.black.0, &board);
            }
            if reading.black.is_some() {
                let game = GameView {
                    state,
                    ..board.game
                };
                doubts::note(&written, &game, &mut notices);
            }
        }
        Ok(_) => {}
        Err(error) => reading.refusal = Some(by_move_number(error, &[], &reading.actions)),
    }
    reading.warnings = FileWarning::all(cx, &notices);
    Ok(reading)
}

impl SheetReading {
    fn settle_black(&mut self, settled: Seat, board: &BoardView) {
        if self.black.is_some_and(|told| told != settled) {
            let name = board.game.heading.name_at(settled);
            let message = Message::new("sheet-other-black").text("name", name);
            self.refusal = Some(Code::ColourMismatch.saying(message));
        } else {
            self.black = Some(settled);
        }
    }
}

/// A stored record as a scoresheet has it, without the claim that a whole game's last move implies.
pub(crate) fn as_on_paper(board: &BoardView) -> &[String] {
    let actions = board.game.state.actions.as_slice();
    let deciding_move = board
        .played
        .outcome()
        .and_then(|outcome| outcome.deciding_move);
    let is_claimed = matches!(board.played.actions().last(), Some(Action::Claim(_)));
    match actions.split_last() {
        Some((_, rest)) if is_claimed && deciding_move == Some(board.played.moves().count()) => {
            rest
        }
        _ => actions,
    }
}

/// What is no action stays as it was typed, for its sender to mend.
fn in_our_spelling(text: &str) -> String {
    match text.parse::<Action>() {
        Ok(action) => action.to_string(),
        Err(_) => text.to_owned(),
    }
}

fn kind_of(written: &Written, chosen: Option<RecordKind>, rule: OpeningRule) -> RecordKind {
    if chosen == Some(RecordKind::Irregular) {
        return RecordKind::Irregular;
    }
    if let Some(stated) = written.header.kind {
        return stated;
    }
    // A record of the stones alone may still start with the strikes.
    let has_swaps_or_offers = written
        .actions
        .iter()
        .filter_map(|action| action.parse::<Action>().ok()?.kind())
        .any(|kind| kind > ActionKind::Pass && kind != ActionKind::Strike);
    if has_swaps_or_offers || rule == OpeningRule::FREE {
        return RecordKind::Full;
    }
    chosen.unwrap_or(RecordKind::StonesOnly)
}

/// Blank content is a game without actions.
fn take_apart(input: &SheetInput<'_>) -> Result<(Written, Notices)> {
    if input.content.trim_ascii().is_empty() {
        return Ok((Written::default(), Notices::default()));
    }
    let mut file = GameFile::open(input.content, input.options).map_err(for_people)?;
    // RenjuNet's database may not be used in an online system.
    if file.is_xml {
        return Err(unreadable(Message::new("sheet-is-xml")));
    }

    let mut count = 0;
    let mut chosen = None;
    for game in &mut file {
        let game = game.map_err(for_people)?;
        count += 1;
        if count == input.game.unwrap_or(1) {
            chosen = Some(game);
        }
    }
    match chosen {
        Some(game) if count == 1 || input.game.is_some() => Ok((game, file.notices)),
        _ => Err(fault_with("game", "which_game", |message| {
            message.number("count", count)
        })),
    }
}

/// The readers tell their faults in English, and name the options of the API.
fn for_people(error: FormatError) -> Error {
    match error {
        FormatError::Line(line, _) | FormatError::InRow(line, _) => {
            unreadable(Message::new("sheet-bad-line").number("line", line))
        }
        FormatError::Flaw(flaw) if flaw.code == "doubtful_letters" => {
            fault("letters", "which_letters")
        }
        FormatError::Undecodable { .. } => fault("encoding", "which_encoding"),
        FormatError::Flaw(_) | FormatError::File(_) => unreadable(Message::new("sheet-no-game")),
    }
}

fn unreadable(message: Message) -> Error {
    Code::UnreadableFile.saying(message)
}
