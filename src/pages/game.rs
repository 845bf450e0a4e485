use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::ui::{Shown, Ui};
use super::visit::{Reply, SameFor, Visit, page};
use crate::render::Message;
use crate::rules::{Action, Colour, Opening, RecordKind, Seat};
use crate::service::events::{self, EventView};
use crate::service::games::{self, GameView, verdicts};
use crate::service::judging::{MoveQuery, SentenceView};
use crate::service::page::EventPage;
use crate::service::vocabulary::{EventId, GameId};
use crate::service::vocabulary::{GameStatus, ResultSource};
use crate::service::{Code, Context, Result};

/// A game as its public page and the desk both show it.
pub(super) struct Shows {
    pub game: GameView,
    /// How many moves the board shows.
    pub shown: usize,
    pub svg: String,
    /// How it ended, once it has.
    pub sentences: Vec<SentenceView>,
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    ui: &'a Ui,
    event: EventView,
    shows: Shows,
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

impl Shows {
    pub(super) fn load(cx: &Context<'_>, id: GameId, wanted: Option<usize>) -> Result<Self> {
        let game = games::get(cx, id)?;
        let number = wanted.filter(|number| (1..=game.state.moves.len()).contains(number));
        let sentences = match game
            .state
            .outcome
            .as_ref()
            .map(|_| verdicts::explain(cx, id, &MoveQuery::default()))
        {
            Some(Err(error)) if error.code() == Code::TooComplex => {
                vec![SentenceView {
                    depth: 0,
                    text: error.problem(cx.language).detail,
                }]
            }
            explained => explained
                .transpose()?
                .map(|explanation| explanation.sentences)
                .unwrap_or_default(),
        };
        Ok(Self {
            shown: number.unwrap_or(game.state.moves.len()),
            svg: verdicts::diagram(cx, id, &MoveQuery { number })?,
            sentences,
            game,
        })
    }

    /// Each player's name, with the colour that they hold now.
    pub(super) fn players(&self) -> [(String, Colour); 2] {
        let heading = &self.game.heading;
        [
            (Seat::First, &heading.first),
            (Seat::Second, &heading.second),
        ]
        .map(|(seat, player)| {
            (
                player.shown(),
                if seat == self.game.state.black.0 {
                    Colour::Black
                } else {
                    Colour::White
                },
            )
        })
    }

    pub(super) fn opening(&self, ui: &Ui) -> Option<String> {
        let opening = Opening::from_code(self.game.state.opening.as_deref()?)?;
        Some(format!("{opening} {}", ui.language.opening_name(opening)))
    }

    pub(super) fn is_at(&self, number: &usize) -> bool {
        self.shown == *number
    }

    fn before(&self) -> usize {
        self.shown.saturating_sub(1).max(1)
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
        let mut moves = 0;
        let by = |id, colour| Message::new(id).part("who", Message::word("colour", colour));
        let describe = |action: Action| {
            let number =
                matches!(action, Action::Stone(_) | Action::Pick(_) | Action::Pass).then(|| {
                    moves += 1;
                    moves
                });
            let message = match action {
                Action::Stone(point) | Action::Pick(point) => return (number, point.to_string()),
                Action::Declare(count) => Message::new("act-declare").number("count", count),
                Action::Offer(points) => Message::new("act-offer").texts("points", points),
                Action::Strike(rule) => Message::new("act-strike").text("rule", rule),
                Action::Resign(colour) => by("act-resign", colour),
                Action::Flag(colour) => by("act-flag", colour),
                Action::Claim(colour) => by("act-claim", colour),
                Action::FlagBoth => Message::new("act-flag_both"),
                Action::Pass | Action::Swap | Action::Stay | Action::Extend | Action::Draw => {
                    Message::word("act", action)
                }
            };
            (number, ui.language.say(&message))
        };
        self.game
            .state
            .actions
            .iter()
            .filter_map(|action| action.parse().ok())
            .map(describe)
            .collect()
    }
}

pub(super) async fn show(visit: Visit, id: Path<GameId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        let shows = Shows::load(cx, *id, ui.query.number("move"))?;
        page(&GamePage {
            ui,
            event: events::get(cx, shows.game.event_id)?,
            shows,
        })
    };
    visit.run(work).await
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
pub(super) fn grid() -> impl Iterator<Item = crate::rules::Point> {
    (0..15)
        .rev()
        .flat_map(|row| (0..15).filter_map(move |column| crate::rules::Point::new(column, row)))
}
