//! A game as its public page and the desk both show it.

use std::borrow::Borrow;

use super::cases::{self, CaseLink};
use crate::model::{Code, GameId, GameStatus, Message, Result, ResultSource};
use crate::pages::clock_face::ClockFace;
use crate::pages::own;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::render::diagram::Diagram;
use crate::rules::{Colour, RecordKind, Seat};
use crate::service::core::Context;
use crate::service::games::board::{self, BoardView};
use crate::service::games::verdicts;
use crate::service::judging::{MoveQuery, SentenceView};
use crate::service::views::GameView;

pub(in crate::pages) struct GameDisplay<'a> {
    pub(super) ui: &'a Ui,
    pub board: BoardView,
    /// How many moves the board shows.
    pub moves_shown: usize,
    pub svg: String,
    /// Why the last stone is a five or a foul, if that is how the game ended.
    pub reasons: Vec<SentenceView>,
    pub cases: Vec<CaseLink>,
}

/// One player's line beside the board.
pub(in crate::pages) struct SeatLine<'a> {
    pub seat: Seat,
    pub name: String,
    /// `None` while nobody knows who had Black.
    pub colour: Option<Colour>,
    pub opens: bool,
    pub is_reader: bool,
    pub is_to_act: bool,
    pub has_won: bool,
    pub score: String,
    pub clock: Option<ClockFace<'a>>,
}

impl<'a> GameDisplay<'a> {
    /// The board stands after the query's `move` if the game has that move, and otherwise at the end.
    pub(in crate::pages) fn load(cx: &Context<'_>, ui: &'a Ui, id: GameId) -> Result<Self> {
        let board = board::get(cx, id)?;
        let move_count = board.game.state.moves.len();
        let wanted = ui.query.number("move");
        let moves_shown = wanted
            .filter(|number| (1..=move_count).contains(number))
            .unwrap_or(move_count);
        let diagram = Diagram::of_game_on_screen(&board.played, moves_shown);
        Ok(Self {
            ui,
            moves_shown,
            svg: diagram.svg(&verdicts::diagram_title(cx, moves_shown)),
            reasons: explain_ending(cx, &board)?,
            cases: cases::about(cx, ui, &board)?,
            board,
        })
    }

    pub(in crate::pages) const fn game(&self) -> &GameView {
        &self.board.game
    }

    pub(in crate::pages) fn name_at(&self, seat: Seat) -> String {
        match self.game().heading.name_at(seat) {
            "" => self.ui.t("seat-nobody"),
            name => name.to_owned(),
        }
    }

    /// The name of whoever holds that colour at this point of the record.
    pub(in crate::pages) fn name_of(&self, colour: Colour) -> String {
        self.name_at(self.board.played.seat_of(colour))
    }

    /// Its round and table, and its board or its number where the table has several games.
    pub(in crate::pages) fn place(&self) -> String {
        let heading = &self.game().heading;
        if !self.board.unknown.is_real_round(heading.round) {
            return self.ui.t("round-unknown");
        }
        let message = if self.board.is_team_game {
            Message::new("place-with-board").number("board", heading.board)
        } else if heading.sequence > 1 {
            Message::new("place-with-game").number("game", heading.sequence)
        } else {
            Message::new("place-at-table")
        };
        let message = message
            .number("round", heading.round)
            .number("table", heading.table);
        self.ui.say(&message)
    }

    pub(in crate::pages) fn seats(&self) -> [SeatLine<'_>; 2] {
        let game = self.game();
        let result = game.heading.result;
        let has_only_result = !self.has_record() && result.is_some();
        let black = if has_only_result {
            game.final_black
        } else {
            Some(game.state.black)
        };
        [Seat::First, Seat::Second].map(|seat| SeatLine {
            seat,
            name: self.name_at(seat),
            colour: black.map(|black| colour_at(seat, black.0)),
            opens: seat == Seat::First
                && !self.board.unknown.openers
                && !(game.heading.clock.is_some() && self.has_record()),
            is_reader: game.heading.clock.is_some() && self.board.own_seat == Some(seat),
            is_to_act: self.next().is_some_and(|next| next.seat == seat),
            has_won: result.is_some_and(|result| result.of(seat).is_win()),
            score: result.map(|result| result.of(seat)).to_text(),
            clock: game
                .heading
                .clock
                .as_ref()
                .map(|clock| ClockFace::of(self.ui, clock, seat)),
        })
    }

    /// The opening rule, and the opening once three stones form one.
    pub(in crate::pages) fn rule_and_opening(&self) -> String {
        let rule = self.ui.language.rule_name(self.board.played.rule());
        match self.board.played.opening() {
            Some(opening) => {
                let name = self.ui.language.opening_name(opening);
                format!("{rule} · {opening} {name}")
            }
            None => rule,
        }
    }

    /// What a reader should know about the record and the result.
    pub(in crate::pages) fn remarks(&self) -> Vec<String> {
        let game = self.game();
        let heading = &game.heading;
        let is_ruled = heading.result_source == Some(ResultSource::Ruling);
        let remarks = [
            ("game-disputed", heading.disputed && self.cases.is_empty()),
            ("result-by-ruling", is_ruled && !self.is_annulled()),
            ("result-unrated", heading.unrated),
            ("record-disagrees", heading.record_disagrees),
            ("record-not-followed", game.record_flagged),
        ];
        let mut sentences: Vec<String> = remarks
            .into_iter()
            .filter(|(_, applies)| *applies)
            .map(|(id, _)| self.ui.t(id))
            .collect();
        if let Some(rated) = heading.rated_result {
            sentences.push(self.ui.with("result-rated-as", "result", rated.signs()));
        }
        if let Some(reason) = &game.irregularity {
            sentences.push(format!("{} {reason}", self.ui.t("record-irregular")));
        }
        sentences
    }

    /// The words of the link from an annulled game to the one in its place.
    pub(in crate::pages) fn successor_label(&self) -> String {
        let is_later = self.board.relatives.replaced_by > Some(self.game().heading.id);
        self.ui.t(if is_later {
            "go-to-replay"
        } else {
            "go-to-standing-game"
        })
    }

    pub(in crate::pages) fn previous_move(&self) -> usize {
        self.moves_shown.saturating_sub(1).max(1)
    }

    /// The address of this page with the board after that move. From the last one on, it follows the game.
    pub(in crate::pages) fn link_to_move(&self, number: impl Borrow<usize>) -> String {
        let number = *number.borrow();
        let query = self.ui.query.clone().without("lang").without("move");
        let query = if number < self.game().state.moves.len() {
            query.with("move", number)
        } else {
            query
        };
        match query.encode().as_str() {
            "" => self.ui.path.clone(),
            query => format!("{}?{query}", self.ui.path),
        }
    }

    pub(in crate::pages) fn link_to_end(&self) -> String {
        self.link_to_move(self.game().state.moves.len())
    }

    /// Where the reader comes from: the round's desk, their own page, or the round's public page.
    pub(in crate::pages) fn round_address(&self) -> String {
        let game = self.game();
        let round = format!("/events/{}/rounds/{}", game.event_id, game.heading.round);
        if self.board.rights.is_staff {
            format!("/desk{round}")
        } else if self.board.rights.is_player {
            own::address_in(game.event_id)
        } else {
            round
        }
    }

    pub(in crate::pages) fn shows_earlier_position(&self) -> bool {
        self.moves_shown < self.game().state.moves.len()
    }

    pub(in crate::pages) fn has_record(&self) -> bool {
        !self.game().state.actions.is_empty()
    }

    pub(in crate::pages) fn is_annulled(&self) -> bool {
        self.game().heading.status == GameStatus::Annulled
    }

    pub(in crate::pages) fn is_stones_only(&self) -> bool {
        self.game().state.kind.0 == RecordKind::StonesOnly
    }

    /// Whether the reader has anything to do at the game's board on the desk.
    pub(in crate::pages) const fn is_open_to_reader(&self) -> bool {
        self.board.turn.is_some() || self.board.rights.may_correct
    }

    /// The record as a form sends it back, to say what its sender saw.
    pub(in crate::pages) fn record(&self) -> String {
        self.game().state.actions.join(" ")
    }
}

pub(in crate::pages) fn colour_at(seat: Seat, black: Seat) -> Colour {
    if seat == black {
        Colour::Black
    } else {
        Colour::White
    }
}

fn explain_ending(cx: &Context<'_>, board: &BoardView) -> Result<Vec<SentenceView>> {
    let outcome = board.played.outcome();
    let Some(number) = outcome.and_then(|outcome| outcome.deciding_move) else {
        return Ok(Vec::new());
    };
    let query = MoveQuery {
        number: Some(number),
    };
    match verdicts::explain(cx, board.game.heading.id, &query) {
        Ok(explanation) => Ok(explanation.sentences),
        // The game can still be shown, with the reason why it has no explanation.
        Err(error) if error.code() == Code::TooComplex => {
            let text = error.problem(cx.language).detail;
            Ok(vec![SentenceView { depth: 0, text }])
        }
        // The move has been taken back since the board was read.
        Err(error) if matches!(error.code(), Code::Invalid | Code::VerdictWithheld) => {
            Ok(Vec::new())
        }
        Err(error) => Err(error),
    }
}
