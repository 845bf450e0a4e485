//! A game's page, and all the boards of a round.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, SameFor, Visit, page};
use crate::model::{Code, EventId, GameId, GameStatus, Result, ResultSource};
use crate::render::actions;
use crate::rules::{Action, Colour, Opening, Point, RecordKind, Seat};
use crate::service::core::{Context, EventPage};
use crate::service::events;
use crate::service::games::{self, verdicts};
use crate::service::judging::{MoveQuery, SentenceView};
use crate::service::views::{EventView, GameView};

/// A game as its public page and the desk both show it.
pub(super) struct GameDisplay {
    pub game: GameView,
    /// How many moves the board shows.
    pub moves_shown: usize,
    pub svg: String,
    /// How it ended, once it has.
    pub sentences: Vec<SentenceView>,
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: GameDisplay,
}

#[derive(Template)]
#[template(path = "boards.html")]
struct Boards<'a> {
    ui: &'a Ui,
    event: EventView,
    number: i32,
    games: EventPage<GameView>,
    diagrams: Vec<String>,
}

impl GameDisplay {
    /// The board stands after `wanted_move` if the game has that move, and otherwise at the end.
    pub(super) fn load(cx: &Context<'_>, id: GameId, wanted_move: Option<usize>) -> Result<Self> {
        let game = games::get(cx, id)?;
        let move_count = game.state.moves.len();
        let number = wanted_move.filter(|number| (1..=move_count).contains(number));
        let sentences = explain_ending(cx, &game)?;
        Ok(Self {
            moves_shown: number.unwrap_or(move_count),
            svg: verdicts::diagram(cx, id, &MoveQuery { number })?,
            sentences,
            game,
        })
    }

    pub(super) fn name_at(&self, seat: Seat) -> String {
        match seat {
            Seat::First => self.game.heading.first.to_text(),
            Seat::Second => self.game.heading.second.to_text(),
        }
    }

    /// Each player's name, with the colour that they hold at this point.
    pub(super) fn players(&self) -> [(String, Colour); 2] {
        let black = self.game.state.black.0;
        [Seat::First, Seat::Second].map(|seat| (self.name_at(seat), colour_at(seat, black)))
    }

    /// The same for showing. A game that has only its result has colours only if somebody knows them.
    pub(super) fn players_as_known(&self) -> [(String, Option<Colour>); 2] {
        let has_only_result =
            self.game.state.actions.is_empty() && self.game.heading.result.is_some();
        let black = if has_only_result {
            self.game.final_black
        } else {
            Some(self.game.state.black)
        };
        [Seat::First, Seat::Second].map(|seat| {
            let colour = black.map(|black| colour_at(seat, black.0));
            (self.name_at(seat), colour)
        })
    }

    pub(super) fn opening(&self, ui: &Ui) -> Option<String> {
        let opening = Opening::from_code(self.game.state.opening.as_deref()?)?;
        Some(format!("{opening} {}", ui.language.opening_name(opening)))
    }

    pub(super) fn is_at(&self, number: &usize) -> bool {
        self.moves_shown == *number
    }

    fn previous_move(&self) -> usize {
        self.moves_shown.saturating_sub(1).max(1)
    }

    pub(super) fn is_annulled(&self) -> bool {
        self.game.heading.status == GameStatus::Annulled
    }

    pub(super) fn is_ruled(&self) -> bool {
        self.game.heading.result_source == Some(ResultSource::Ruling)
    }

    pub(super) fn is_stones_only(&self) -> bool {
        self.game.state.kind.0 == RecordKind::StonesOnly
    }

    /// Each action in words, with its number if it is a move.
    pub(super) fn actions(&self, ui: &Ui) -> Vec<(Option<usize>, String)> {
        let mut lines = Vec::new();
        let mut move_count = 0;
        for text in &self.game.state.actions {
            let Ok(action) = text.parse() else { continue };
            let mut number = None;
            if matches!(action, Action::Stone(_) | Action::Pick(_) | Action::Pass) {
                move_count += 1;
                number = Some(move_count);
            }
            lines.push((number, actions::describe(action, ui.language)));
        }
        lines
    }
}

fn colour_at(seat: Seat, black: Seat) -> Colour {
    if seat == black {
        Colour::Black
    } else {
        Colour::White
    }
}

fn explain_ending(cx: &Context<'_>, game: &GameView) -> Result<Vec<SentenceView>> {
    if game.state.outcome.is_none() {
        return Ok(Vec::new());
    }
    match verdicts::explain(cx, game.heading.id, &MoveQuery::default()) {
        Ok(explanation) => Ok(explanation.sentences),
        // The game can still be shown, with the reason why it has no explanation.
        Err(error) if error.code() == Code::TooComplex => {
            let text = error.problem(cx.language).detail;
            Ok(vec![SentenceView { depth: 0, text }])
        }
        Err(error) => Err(error),
    }
}

pub(super) async fn show(visit: Visit, id: Path<GameId>) -> HttpResponse {
    visit.run(move |cx, ui| draw_game(cx, ui, *id)).await
}

fn draw_game(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Reply> {
    let display = GameDisplay::load(cx, id, ui.query.number("move"))?;
    page(&GamePage {
        ui,
        event: events::get(cx, display.game.event_id)?,
        display,
    })
}

pub(super) async fn boards(visit: Visit, path: Path<(EventId, i32)>) -> HttpResponse {
    let (id, number) = path.into_inner();
    let draw = move |cx: &Context<'_>, ui: &Ui| draw_boards(cx, ui, id, number);
    visit.run_shared(id, SameFor::AnonymousReaders, draw).await
}

fn draw_boards(cx: &Context<'_>, ui: &Ui, id: EventId, number: i32) -> Result<Reply> {
    let games = games::of_round(cx, id, number, &ui.paging(24))?;
    let event = events::get(cx, id)?;
    let mut diagrams = Vec::new();
    for game in &games.items {
        diagrams.push(verdicts::diagram(
            cx,
            game.heading.id,
            &MoveQuery::default(),
        )?);
    }
    page(&Boards {
        ui,
        event,
        number,
        games,
        diagrams,
    })
}

/// Every point from the top left, as the buttons over a board are laid out.
pub(super) fn grid() -> impl Iterator<Item = Point> {
    (0..15)
        .rev()
        .flat_map(|row| (0..15).filter_map(move |column| Point::new(column, row)))
}
