//! Entering a game by clicking or typing. What the board allows comes from the game's `next`.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::{serve, stay};
use crate::pages::game::{Shows, grid};
use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Reply, Visit, page};
use crate::render::Message;
use crate::rules::{Board, Colour, Point, Seat, Symmetries, Wins, Zone};
use crate::service::events::agenda::{self, Agenda};
use crate::service::events::{self, EventView};
use crate::service::files::game_import;
use crate::service::games::{actions, scoresheet};
use crate::service::judging::NextView;
use crate::service::vocabulary::GameId;
use crate::service::{Code, Context, Result};

#[derive(Template)]
#[template(path = "desk/board.html")]
struct BoardDesk<'a> {
    ui: &'a Ui,
    event: EventView,
    /// `None` for a player who enters their own actions.
    agenda: Option<Agenda>,
    symmetries: Symmetries,
    shows: Shows,
}

impl BoardDesk<'_> {
    fn next(&self) -> Option<&NextView> {
        self.shows.game.state.next.as_ref()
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
        let [first, second] = self.shows.players().map(|(name, _)| name);
        let message = Message::new("next")
            .part("colour", Message::word("colour", next.colour.0))
            .text(
                "seat",
                if next.seat.0 == Seat::First {
                    first
                } else {
                    second
                },
            );
        self.ui.language.say(&message.parts(
            "expects",
            next.expects.iter().map(|kind| Message::word("due", kind)),
        ))
    }

    fn is_empty(&self, point: &Point) -> bool {
        !self.shows.game.state.moves.contains(&point.to_string())
    }

    /// The action that a click on the point sends.
    fn click(&self, point: &Point) -> Option<String> {
        let is_in_zone = self
            .next()?
            .zone
            .is_none_or(|side| Zone::square(side).contains(*point));
        if self.expects("pick") {
            return self
                .shows
                .game
                .state
                .offers
                .iter()
                .any(|offer| offer.0 == *point)
                .then(|| format!("pick:{point}"));
        }
        (self.expects("stone") && is_in_zone && self.is_empty(point)).then(|| point.to_string())
    }

    fn is_narrowed(&self) -> bool {
        self.expects("pick")
            || self.next().is_some_and(|next| next.zone.is_some()) && !self.is_offering()
    }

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
        let words = ["swap", "stay", "extend", "pass"]
            .into_iter()
            .filter(|word| self.expects(word));
        let counts = next
            .count
            .iter()
            .filter(|_| self.expects("declare"))
            .flat_map(|count| count.min..=count.max);
        let words = words.map(|word| (word.to_owned(), self.ui.word("act", word)));
        let strikes = next
            .rules
            .iter()
            .map(|rule| (format!("strike:{}", rule.0), rule.0.to_string()));
        words
            .chain(counts.map(|count| (format!("declare:{count}"), count.to_string())))
            .chain(strikes)
            .collect()
    }

    fn endings(&self) -> Vec<(String, String)> {
        let verbs = ["resign", "flag"]
            .into_iter()
            .chain((self.shows.game.state.wins.0 == Wins::Claimed).then_some("claim"));
        let by_one = verbs.flat_map(|verb| {
            self.shows.players().map(|(name, colour)| {
                (
                    format!("{verb}:{colour}"),
                    self.ui
                        .language
                        .say(&Message::word("act", verb).text("who", name)),
                )
            })
        });
        by_one
            .chain([
                ("draw".to_owned(), self.ui.t("act-draw")),
                ("flag:both".to_owned(), self.ui.t("act-flag_both")),
            ])
            .collect()
    }
}

fn act(
    cx: &Context<'_>,
    Ui {
        form, path, file, ..
    }: &Ui,
    id: GameId,
) -> Result<Option<String>> {
    match form.action() {
        "play" | "type" => stay(actions::add(cx, id, &form.read()?)),
        "offer" => {
            let offers = format!("offer:{}", form.all("_offer").collect::<Vec<_>>().join(","));
            actions::add(cx, id, &form.clone().with("actions#w", offers).read()?)
                .map(|_| Some(path.clone()))
        }
        "record" => stay(scoresheet::replace(cx, id, form.read()?)),
        "game-file" => stay(game_import::import(
            cx,
            id,
            form.read()?,
            file.as_deref().unwrap_or_default(),
        )),
        "time-left" => stay(scoresheet::note_time_left(cx, id, &form.read()?)),
        "undo" => stay(scoresheet::take_back(cx, id, form.read()?)),
        _ => Err(Code::FormExpired.into()),
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Reply> {
    let shows = Shows::load(cx, id, None)?;
    let (event, mut board) = (events::get(cx, shows.game.event_id)?, Board::new());
    for (index, point) in shows
        .game
        .state
        .moves
        .iter()
        .enumerate()
        .filter_map(|(index, text)| Some((index, text.parse().ok()?)))
    {
        board.place(point, Colour::of_move(index))?;
    }
    page(&BoardDesk {
        ui,
        agenda: agenda::get(cx, event.id).ok(),
        symmetries: Symmetries::of(&board),
        event,
        shows,
    })
}

pub(super) async fn handle(visit: Visit, id: Path<GameId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
