//! What an admin does about the rating list: its starting ratings, and its dated lists.

use actix_web::HttpResponse;
use askama::Template;
use chrono::{NaiveDate, Utc};

use crate::model::{Code, Error, Message, PlayerId, Result, UserRole};
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::ratings::dated::{self, NewRatingList, RatingListView};
use crate::service::ratings::starts;

#[derive(Template)]
#[template(path = "desk/ratings.html")]
struct RatingsDesk<'a> {
    ui: &'a Ui,
    starting_ratings: usize,
    lists: Vec<RatingListView>,
    today: NaiveDate,
}

fn show(cx: &Context<'_>, ui: &Ui) -> Result<Reply> {
    if !ui.has_role(UserRole::Admin) {
        return Err(Error::forbidden("admins"));
    }
    page(&RatingsDesk {
        ui,
        starting_ratings: starts::count(cx)?,
        lists: dated::all(cx)?,
        today: Utc::now().date_naive(),
    })
}

fn act(cx: &Context<'_>, ui: &Ui) -> Result<Outcome> {
    let list: NewRatingList = ui.form.parse()?;
    let date = ui.language.date(list.date);
    match ui.form.action() {
        "keep-list" => {
            let kept = dated::keep(cx, &list)?;
            let told = Message::new("rating-list-kept").number("count", kept.players);
            Ok(Outcome::done(told.text("date", date)))
        }
        "delete-list" => {
            let name = ui.with("rating-list-of", "date", date);
            let question = Question::new(
                ui.with("delete-question", "name", &name),
                ui.t("rating-list-delete"),
            )
            .saying(ui.t("rating-list-delete-effect"))
            .destructive();
            if question.is_open(&ui.form) {
                return Ok(Outcome::Ask(question));
            }
            dated::delete(cx, list.date)?;
            Ok(Outcome::done(
                Message::new("named-thing-deleted").text("name", name),
            ))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

/// The form on a player's own page of the register.
pub(super) fn set_start(cx: &Context<'_>, ui: &Ui, player: PlayerId) -> Result<Outcome> {
    if ui.form.get("_remove").is_some() {
        starts::remove(cx, player)?;
        return Ok(Outcome::done(Message::new("starting-rating-removed")));
    }
    starts::set(cx, player, ui.form.parse()?)?;
    Ok(Outcome::done(Message::new("starting-rating-saved")))
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.serve(act, show).await
}
