//! What a game counts for: the standings, the rating, or both.

use askama::Template;
use serde::Deserialize;

use crate::model::{GameId, Message, Result};
use crate::pages::forms::{Choice, Outcome};
use crate::pages::game::GameDisplay;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::rules::Seat;
use crate::service::core::Context;
use crate::service::events;
use crate::service::games::results::{self, CountsFor, NewResult};
use crate::service::views::{EventView, GameHeading};
use crate::tournament::{GameResult, SeatResult};

#[derive(Template)]
#[template(path = "desk/board/rating.html")]
struct RatingPage<'a> {
    ui: &'a Ui,
    event: EventView,
    display: GameDisplay<'a>,
}

#[derive(Deserialize)]
struct RatingForm {
    version: i32,
    /// The opener's side of the result.
    result: SeatResult,
    counts_for: CountsFor,
    reason: Option<String>,
}

impl RatingPage<'_> {
    fn heading(&self) -> &GameHeading {
        &self.display.game().heading
    }

    fn results(&self) -> Vec<Choice> {
        let won_by = |seat| {
            self.ui
                .with("counts-winner", "name", self.heading().name_at(seat))
        };
        vec![
            Choice::new(SeatResult::Win, won_by(Seat::First)),
            Choice::new(SeatResult::Draw, self.ui.t("counts-draw")),
            Choice::new(SeatResult::Loss, won_by(Seat::Second)),
        ]
    }

    fn chosen_result(&self) -> String {
        let result = self.heading().rated_result.or(self.heading().result);
        let played = result.filter(|result| result.share().is_some());
        played.map(|result| result.first.to_string()).to_text()
    }

    fn in_standings(&self) -> String {
        self.heading()
            .result
            .map_or_else(|| "–".to_owned(), GameResult::signs)
    }

    fn in_ratings(&self) -> String {
        let heading = self.heading();
        match heading.rated_result.or(heading.result) {
            Some(result) if !heading.unrated && result.share().is_some() => result.signs(),
            _ => self.ui.t("log-not-rated"),
        }
    }
}

pub(super) fn show(cx: &Context<'_>, ui: &Ui, display: GameDisplay<'_>) -> Result<Reply> {
    let event = events::get(cx, display.game().event_id)?;
    page(&RatingPage { ui, event, display })
}

pub(super) fn act(cx: &Context<'_>, ui: &Ui, id: GameId) -> Result<Outcome> {
    let form: RatingForm = ui.form.parse()?;
    let result = GameResult::won_by(match form.result {
        SeatResult::Win | SeatResult::ForfeitWin => Some(Seat::First),
        SeatResult::Loss | SeatResult::ForfeitLoss => Some(Seat::Second),
        SeatResult::Draw => None,
    });
    let new = NewResult {
        version: form.version,
        first: result.first,
        second: result.second,
        black: None,
        counts_for: Some(form.counts_for),
        reason: form.reason,
    };
    results::enter(cx, id, new)?;
    let told = Message::term("counts-now", form.counts_for).text("result", result.signs());
    Ok(Outcome::done(told))
}
