//! The rating list, and a player's public page.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use chrono::NaiveDate;

use super::chart::Chart;
use super::forms::Form;
use super::people::joined;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{EventStatus, Message, PlayerId, Result};
use crate::service::core::{Context, Page, Paging};
use crate::service::players::{self, PlayerView};
use crate::service::ratings::dated::{self, RatingListView};
use crate::service::ratings::opponents::{self, HeadToHead};
use crate::service::ratings::starts::Start;
use crate::service::ratings::{self, RatingHistory, RatingSearch, RatingView};
use crate::service::standings::career::{self, Appearance};

const EVENTS_ON_A_PAGE: i32 = 15;

#[derive(Template)]
#[template(path = "ratings.html")]
struct Ratings<'a> {
    ui: &'a Ui,
    ratings: Page<RatingView>,
    /// Of the list that is shown, unless that is the running one.
    date: Option<NaiveDate>,
    lists: Vec<RatingListView>,
}

impl Ratings<'_> {
    /// The address of the list that the page shows, as a file.
    fn download(&self, format: &str) -> String {
        let all = lists_everyone(self.ui);
        let date = self.date.to_text();
        format!("/download/ratings?format={format}&provisional={all}&inactive={all}&date={date}")
    }

    fn title(&self) -> String {
        match self.date {
            Some(date) => self
                .ui
                .with("rating-list-of", "date", self.ui.language.date(date)),
            None => self.ui.t("ratings"),
        }
    }

    /// The same list from its top, with that choice of players.
    fn showing(&self, only: &str) -> String {
        let query = Form::default()
            .with("date", self.date.to_text())
            .with("only", only);
        format!("/ratings?{}", query.without_blanks().encode())
            .trim_end_matches('?')
            .to_owned()
    }

    fn is_shown(&self, list: &RatingListView) -> bool {
        self.date == Some(list.date)
    }
}

fn lists_everyone(ui: &Ui) -> bool {
    ui.asked("only") != "ranked"
}

#[derive(Template)]
#[template(path = "player.html")]
struct Player<'a> {
    ui: &'a Ui,
    player: PlayerView,
    chart: Option<Chart>,
    history: RatingHistory,
    events: Page<Appearance>,
    opponents: Page<HeadToHead>,
}

impl Player<'_> {
    fn origins(&self) -> String {
        let details = &self.player.details;
        joined([&details.native_name, &details.country, &details.club].map(ToText::to_text))
    }

    fn start_in_words(&self, start: &Start) -> String {
        let sentence = Message::new("starting-rating-was").text("rating", start.rating);
        self.ui.say(&sentence.text("date", self.date(&start.date)))
    }

    fn date(&self, day: &NaiveDate) -> String {
        self.ui.language.date(*day)
    }
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    visit.run(|cx, ui| draw_list(cx, ui)).await
}

fn draw_list(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    let search = RatingSearch {
        provisional: Some(lists_everyone(ui)),
        inactive: Some(lists_everyone(ui)),
        country: None,
        date: ui.query.number("date"),
    };
    let ratings = ratings::list(cx, &search, &ui.paging(200))?;
    page(&Ratings {
        ui,
        ratings,
        date: search.date,
        lists: dated::all(cx)?,
    })
}

pub(super) async fn player(visit: Visit, id: Path<PlayerId>) -> HttpResponse {
    visit.run(move |cx, ui| draw_player(cx, ui, *id)).await
}

fn draw_player(cx: &Context<'_>, ui: &Ui, id: PlayerId) -> Result<Reply> {
    let player = players::get(cx, id)?;
    let history = ratings::history(cx, id)?;
    let events = Paging {
        limit: Some(EVENTS_ON_A_PAGE),
        cursor: ui.query.get("events").map(str::to_owned),
    };
    page(&Player {
        ui,
        player,
        chart: Chart::of(&history.days),
        history,
        events: career::list(cx, id, &events)?,
        opponents: opponents::list(cx, id, &ui.paging(100))?,
    })
}
