//! Entering a game by clicking or typing. What the board allows comes from the game's `next`.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::submit::{Destination, serve, to_page_with, to_same_page};
use crate::model::{Code, GameId, Message, Result};
use crate::pages::game::{GameDisplay, grid};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, page};
use crate::rules::{Board, Colour, Point, Seat, Symmetries, Wins, Zone};
use crate::service::core::Context;
use crate::service::events;
use crate::service::files::game_import;
use crate::service::games::{actions, results, scoresheet};
use crate::service::uploads::Purpose;
use crate::service::views::{EventView, NextView};
use crate::tournament::GameResult;

#[derive(Template)]
#[template(path = "desk/board.html")]
struct BoardDesk<'a> {
    ui: &'a Ui,
    event: EventView,
    /// `false` for a player who enters their own actions.
    is_staff: bool,
    symmetries: Symmetries,
    display: GameDisplay,
}

impl BoardDesk<'_> {
    fn next(&self) -> Option<&NextView> {
        self.display.game.state.next.as_ref()
    }

    fn expects(&self, kind: &str) -> bool {
        self.next()
            .is_some_and(|next| next.expects.iter().any(|expected| expected == kind))
    }

    /// Where a stone and offers are both allowed, the page is for a stone until asked otherwise.
    fn is_offering(&self) -> bool {
        self.expects("offer") && (!self.expects("stone") || self.ui.query.get("offering").is_some())
    }

    fn prompt(&self) -> String {
        let Some(next) = self.next() else {
            return String::new();
        };
        let expected = next.expects.iter().map(|kind| Message::term("due", kind));
        let message = Message::new("next")
            .part("colour", Message::term("colour", next.colour.0))
            .text("seat", self.display.name_at(next.seat.0))
            .parts("expects", expected);
        self.ui.language.say(&message)
    }

    /// The game's result, if it was played and only a note can tell who had Black.
    fn result_needing_colours(&self) -> Option<GameResult> {
        let game = &self.display.game;
        let needs_note = game.final_black.is_none() || game.noted_black.is_some();
        let result = game.heading.result?;
        (needs_note && result.first.is_played()).then_some(result)
    }

    fn seats(&self) -> [(Seat, String); 2] {
        [Seat::First, Seat::Second].map(|seat| (seat, self.display.name_at(seat)))
    }

    fn is_noted_as_black(&self, seat: &Seat) -> bool {
        let noted = self.display.game.noted_black;
        noted.is_some_and(|black| black.0 == *seat)
    }

    fn is_empty(&self, point: &Point) -> bool {
        !self.display.game.state.moves.contains(&point.to_string())
    }

    /// The action that a click on the point sends.
    fn click(&self, point: &Point) -> Option<String> {
        let next = self.next()?;
        if self.expects("pick") {
            let offers = &self.display.game.state.offers;
            let is_offered = offers.iter().any(|offer| offer.0 == *point);
            return is_offered.then(|| format!("pick:{point}"));
        }

        let is_in_zone = next
            .zone
            .is_none_or(|side| Zone::square(side).contains(*point));
        let takes_stone = self.expects("stone") && is_in_zone && self.is_empty(point);
        takes_stone.then(|| point.to_string())
    }

    /// Whether only some of the empty points can be clicked.
    fn is_narrowed(&self) -> bool {
        let has_zone = self.next().is_some_and(|next| next.zone.is_some());
        self.expects("pick") || (has_zone && !self.is_offering())
    }

    /// Offers that are the same but for symmetry have the same twin.
    fn twin(&self, point: &Point) -> Point {
        self.symmetries.first_like(*point)
    }

    fn was_ticked(&self, point: &Point) -> bool {
        self.ui
            .form
            .all("_offer")
            .any(|offer| offer.parse() == Ok(*point))
    }

    /// The actions that are due and are not points, each with its label.
    fn choices(&self) -> Vec<(String, String)> {
        let Some(next) = self.next() else {
            return Vec::new();
        };

        let mut choices = Vec::new();
        for action in ["swap", "stay", "extend", "pass"] {
            if self.expects(action) {
                choices.push((action.to_owned(), self.ui.name_of("act", action)));
            }
        }
        if let Some(counts) = &next.count
            && self.expects("declare")
        {
            for count in counts.min..=counts.max {
                choices.push((format!("declare:{count}"), count.to_string()));
            }
        }
        for rule in &next.rules {
            choices.push((format!("strike:{}", rule.0), rule.0.to_string()));
        }
        choices
    }

    /// The actions that end the game, each with its label.
    fn endings(&self) -> Vec<(String, String)> {
        let mut verbs = vec!["resign", "flag"];
        if self.display.game.state.wins.0 == Wins::Claimed {
            verbs.push("claim");
        }

        let mut endings = Vec::new();
        for verb in verbs {
            for (name, colour) in self.display.players() {
                let label = Message::term("act", verb).text("who", name);
                endings.push((format!("{verb}:{colour}"), self.ui.language.say(&label)));
            }
        }
        endings.push(("draw".to_owned(), self.ui.t("act-draw")));
        endings.push(("flag:both".to_owned(), self.ui.t("act-flag_both")));
        endings
    }
}

fn act(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Destination> {
    let form = &ui.form;
    match form.action() {
        "play" | "type" => actions::add(cx, id, &form.read()?).map(to_same_page),
        "offer" => {
            let points: Vec<&str> = form.all("_offer").collect();
            let offer = format!("offer:{}", points.join(","));
            actions::add(cx, id, &form.clone().with("actions#w", offer).read()?)?;
            // The query, which asked for the form of offers, is left behind.
            Ok(Destination::Address(ui.path.clone()))
        }
        "record" => scoresheet::replace(cx, id, form.read()?).map(to_same_page),
        "game-file" => {
            let import = game_import::import(cx, id, form.read()?, ui.file_content())?;
            Ok(to_page_with(&ui.path, &import.warnings))
        }
        "colours" => results::enter(cx, id, form.read()?).map(to_same_page),
        "time-left" => scoresheet::note_time_left(cx, id, &form.read()?).map(to_same_page),
        "undo" => scoresheet::take_back(cx, id, form.read()?).map(to_same_page),
        _ => Err(Code::FormExpired.into()),
    }
}

fn board_after(moves: &[String]) -> Result<Board> {
    let mut board = Board::new();
    for (index, text) in moves.iter().enumerate() {
        // A pass is a move that names no point.
        if let Ok(point) = text.parse() {
            board.place(point, Colour::of_move(index))?;
        }
    }
    Ok(board)
}

fn show(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Reply> {
    let display = GameDisplay::load(cx, id, None)?;
    let event = events::get(cx, display.game.event_id)?;
    let board = board_after(&display.game.state.moves)?;
    page(&BoardDesk {
        ui,
        is_staff: events::is_staff(cx, event.id)?,
        symmetries: Symmetries::of(&board),
        event,
        display,
    })
}

pub(super) async fn handle(visit: UnreadVisit, id: Path<GameId>) -> HttpResponse {
    let visit = visit.receive(Purpose::Record(*id)).await;
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
