//! Small boards, on which several games are followed at once.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{Result, SeatName};
use crate::pages::clock_face::ClockFace;
use crate::pages::game::colour_at;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::rules::{Colour, Seat};
use crate::service::core::Context;
use crate::service::games::{self, verdicts};
use crate::service::views::{EventView, GameHeading};

const BOARDS_ON_A_PAGE: i32 = 24;

#[derive(Template)]
#[template(path = "event/parts/small_board.html")]
pub(super) struct SmallBoard<'a> {
    ui: &'a Ui,
    game: &'a GameHeading,
    /// `None` while nobody knows who has Black.
    black: Option<Seat>,
    svg: String,
}

impl HtmlSafe for SmallBoard<'_> {}

impl<'a> SmallBoard<'a> {
    pub(super) fn load(
        cx: &Context<'_>,
        ui: &'a Ui,
        game: &'a GameHeading,
        black: Option<SeatName>,
    ) -> Result<Self> {
        Ok(Self {
            ui,
            game,
            black: black.map(|seat| seat.0),
            svg: verdicts::diagram_on_screen(cx, game.id)?,
        })
    }

    fn place(&self) -> String {
        let GameHeading {
            table,
            board,
            sequence,
            ..
        } = self.game;
        let label = self.ui.t("column-table");
        match board.max(sequence) {
            1 => format!("{label} {table}"),
            number => format!("{label} {table}.{number}"),
        }
    }

    /// The ids by which it is marked as the reader's own.
    fn entries(&self) -> String {
        let players = self.game.first.iter().chain(&self.game.second);
        let ids: Vec<String> = players.map(|player| player.entry_id.to_string()).collect();
        ids.join(" ")
    }

    /// Each player's colour, name and score, with their clock while the game is on.
    fn players(&self) -> [(Option<Colour>, &str, String, Option<ClockFace<'_>>); 2] {
        [Seat::First, Seat::Second].map(|seat| {
            let colour = self.black.map(|black| colour_at(seat, black));
            let score = self.game.result.map(|result| result.of(seat));
            let clock = self.game.clock.as_ref().filter(|_| score.is_none());
            let face = clock.map(|clock| ClockFace::of(self.ui, clock, seat));
            (colour, self.game.name_at(seat), score.to_text(), face)
        })
    }
}

#[derive(Template)]
#[template(path = "event/boards.html")]
struct Boards<'a> {
    ui: &'a Ui,
    event: &'a EventView,
    number: i32,
    boards: Vec<SmallBoard<'a>>,
    next_cursor: Option<&'a str>,
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, event: &EventView, number: i32) -> Result<Reply> {
    let games = games::of_round(cx, event.id, number, &ui.paging(BOARDS_ON_A_PAGE))?;
    let mut boards = Vec::new();
    for game in games.items.iter().filter(|game| game.heading.is_needed()) {
        let black = if game.state.actions.is_empty() {
            game.final_black
        } else {
            Some(game.state.black)
        };
        boards.push(SmallBoard::load(cx, ui, &game.heading, black)?);
    }
    page(&Boards {
        ui,
        event,
        number,
        boards,
        next_cursor: games.next_cursor.as_deref(),
    })
}
