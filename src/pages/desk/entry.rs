//! One entry: its details, byes, and the points that it is given or loses outside any game.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::{Deserialize, Serialize};

use super::frame::Desk;
use super::settings::TypedMoney;
use super::{edits, leaving};
use crate::event::Prospects;
use crate::model::{
    AdjustmentId, ByeValue, Code, EntryId, EntryStatus, Error, EventId, EventStatus, Message,
    Money, Result, fault,
};
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::entries;
use crate::service::entries::absences::{self, ByeRequest, RequestedBye};
use crate::service::entries::adjustments::{self, NewAdjustment};
use crate::service::standings::card::{self, CardQuery};
use crate::service::views::{AdjustmentView, EntryView};
use crate::tournament::Points;

#[derive(Template)]
#[template(path = "desk/entry.html")]
struct EntryDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    entry: EntryView,
    prospects: Prospects,
    byes: Vec<RequestedBye>,
    adjustments: Vec<AdjustmentView>,
}

/// The details that the form has a field for. One that it has none for is `None`.
#[derive(Serialize, Deserialize)]
struct Details {
    rating: Option<i32>,
    fixed_table: Option<i32>,
    labels: Vec<String>,
    amount_paid: Option<Money>,
    playoff_score: Points,
    checked_in: Option<bool>,
}

#[derive(Deserialize)]
struct DetailsForm {
    version: i32,
    shown: String,
    rating: Option<i32>,
    fixed_table: Option<i32>,
    labels: Option<String>,
    paid: Option<TypedMoney>,
    playoff_score: Option<String>,
    checked_in: Option<bool>,
}

#[derive(Deserialize)]
struct ByeForm {
    round: i32,
    kind: ByeValue,
    reason: Option<String>,
}

#[derive(Deserialize)]
struct AdjustmentForm {
    direction: Direction,
    points: String,
    reason: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Direction {
    Deduct,
    Give,
}

impl EntryDesk<'_> {
    fn is_editable(&self) -> bool {
        self.desk.agenda.may_arbitrate && self.desk.event.status != EventStatus::Finished
    }

    fn has_withdrawn(&self) -> bool {
        self.entry.status == EntryStatus::Withdrawn
    }

    fn is_team(&self) -> bool {
        self.entry.player_id.is_none()
    }

    fn summary(&self) -> String {
        let entry = &self.entry;
        joined([
            self.ui
                .with("start-number-is", "number", entry.start_number),
            entry.native_name.to_text(),
            entry.country.to_text(),
            entry.club.to_text(),
            entry.details.rating.to_text(),
        ])
    }

    fn has_check_in(&self) -> bool {
        self.desk.agenda.check_in.is_some()
    }

    fn shows_rating(&self) -> bool {
        self.desk.agenda.may_direct && !self.is_team()
    }

    fn shows_paid(&self) -> bool {
        self.entry.fee.is_some() || self.entry.details.paid.is_some()
    }

    fn fee_hint(&self) -> String {
        let fee = self
            .ui
            .money(&self.desk.event, self.entry.fee.unwrap_or_default());
        self.ui.with("fee-is", "fee", fee)
    }

    fn shown(&self) -> String {
        let details = &self.entry.details;
        edits::carried(&Details {
            rating: details.rating.filter(|_| self.shows_rating()),
            fixed_table: details.fixed_table,
            labels: split_labels(&self.labels()),
            amount_paid: details.amount_paid,
            playoff_score: details.playoff_score,
            checked_in: self.has_check_in().then_some(details.checked_in),
        })
    }

    fn labels(&self) -> String {
        self.entry.details.labels.join(", ")
    }

    fn playoff_score(&self) -> String {
        match self.entry.details.playoff_score {
            Points::ZERO => String::new(),
            score => score.to_string(),
        }
    }

    fn may_cancel(&self, bye: &RequestedBye) -> bool {
        self.is_editable() && self.prospects.bye_rounds.contains(&bye.round)
    }

    /// The rounds that can get a bye and have none.
    fn free_rounds(&self) -> Vec<Choice> {
        if !self.is_editable() || self.has_withdrawn() {
            return Vec::new();
        }
        let rounds = self.prospects.bye_rounds.iter();
        rounds
            .filter(|round| self.byes.iter().all(|bye| bye.round != **round))
            .map(|round| Choice::new(round, self.ui.with("round-number", "round", round)))
            .collect()
    }

    /// The first that is still to come, and can get a bye.
    fn likeliest_bye_round(&self) -> i32 {
        let is_ahead = |round: &i32| {
            *round > self.desk.event.published_rounds
                && self.byes.iter().all(|bye| bye.round != *round)
        };
        let mut rounds = self.prospects.bye_rounds.iter().copied();
        rounds.find(is_ahead).unwrap_or(0)
    }

    fn open_tables(&self) -> Vec<String> {
        leaving::open_tables_in_words(self.ui, &self.prospects)
    }
}

fn split_labels(text: &str) -> Vec<String> {
    text.split([',', '，', '、'])
        .map(str::trim)
        .filter(|label| !label.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Takes a decimal comma too, and the `½` that the pages write.
fn read_points(field: &str, text: &str) -> Result<Points> {
    let decimal = text.replace(',', ".").replace('½', ".5");
    let number = decimal.parse::<f64>().ok();
    number
        .and_then(|number| Points::try_from(number).ok())
        .ok_or_else(|| fault(field, "give_points"))
}

fn signed(points: Points) -> String {
    if points < Points::ZERO {
        format!("−{}", (Points::ZERO - points).to_text())
    } else {
        format!("+{}", points.to_text())
    }
}

fn adjustments_of(cx: &Context<'_>, event: EventId, id: EntryId) -> Result<Vec<AdjustmentView>> {
    Ok(card::get(cx, event, id, &CardQuery::default())?.adjustments)
}

fn show(cx: &Context<'_>, ui: &Ui, event: EventId, id: EntryId) -> Result<Reply> {
    let desk = Desk::load(cx, event)?;
    let mut byes = Paging::all(|paging| absences::list_byes(cx, event, paging))?;
    byes.retain(|bye| bye.entry.entry_id == id);
    page(&EntryDesk {
        ui,
        desk,
        entry: entries::get(cx, event, id)?,
        prospects: entries::prospects(cx, event, id)?,
        byes,
        adjustments: adjustments_of(cx, event, id)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, event: EventId, id: EntryId) -> Result<Outcome> {
    let entry = entries::get(cx, event, id)?;
    match ui.form.action() {
        "details" => save_details(cx, ui, &entry),
        "give-bye" => give_bye(cx, ui, &entry),
        "cancel-bye" => cancel_bye(cx, ui, &entry),
        "adjust" => adjust(cx, ui, &entry),
        "remove-adjustment" => remove_adjustment(cx, ui, &entry),
        "withdraw" => leaving::withdraw(cx, ui, &entry),
        "come-back" => leaving::come_back(cx, ui, &entry),
        "remove" => leaving::remove(cx, ui, &entry),
        _ => Err(Code::FormExpired.into()),
    }
}

fn save_details(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let form: DetailsForm = ui.form.parse()?;
    let playoff_score = match &form.playoff_score {
        Some(text) => read_points("playoff_score", text)?,
        None => Points::ZERO,
    };
    let typed = Details {
        rating: form.rating,
        fixed_table: form.fixed_table,
        labels: split_labels(&form.labels.unwrap_or_default()),
        amount_paid: form.paid.map(|typed| typed.0),
        playoff_score,
        checked_in: form.checked_in,
    };
    let patch = edits::changes(&edits::shown(&form.shown)?, &typed, form.version)?;
    entries::update(cx, entry.event_id, entry.id, patch)?;
    Ok(Outcome::done(
        Message::new("details-saved").text("name", &entry.name),
    ))
}

fn give_bye(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let ByeForm {
        round,
        kind,
        reason,
    } = ui.form.parse()?;
    let request = ByeRequest { kind, reason };
    absences::request_bye(cx, entry.event_id, entry.id, round, request)?;
    let told = Message::new("bye-given").text("name", &entry.name);
    Ok(Outcome::done(told.number("round", round)))
}

fn cancel_bye(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let round = i32::try_from(ui.form.id()?).map_err(|_| Code::FormExpired)?;
    absences::cancel_bye(cx, entry.event_id, entry.id, round)?;
    let told = Message::new("bye-cancelled").text("name", &entry.name);
    Ok(Outcome::done(told.number("round", round)))
}

fn adjust(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let form: AdjustmentForm = ui.form.parse()?;
    let amount = read_points("points", &form.points)?;
    if amount <= Points::ZERO || !amount.is_modest() {
        return Err(fault("points", "not_positive"));
    }
    let points = match form.direction {
        Direction::Deduct => Points::ZERO - amount,
        Direction::Give => amount,
    };
    let new = NewAdjustment {
        points,
        reason: form.reason,
    };
    adjustments::create(cx, entry.event_id, entry.id, new)?;
    let told = Message::new("points-adjusted").text("name", &entry.name);
    Ok(Outcome::done(told.text("points", signed(points))))
}

fn remove_adjustment(cx: &Context<'_>, ui: &Ui, entry: &EntryView) -> Result<Outcome> {
    let id = AdjustmentId(ui.form.id()?);
    let made = adjustments_of(cx, entry.event_id, entry.id)?
        .into_iter()
        .find(|made| made.id == id)
        .ok_or_else(|| Error::not_found("adjustment", id))?;
    let about = |id: &'static str| {
        Message::new(id)
            .text("name", &entry.name)
            .text("points", signed(made.points))
    };
    let question = Question::new(
        ui.say(&about("take-back-points-question")),
        ui.t("take-back-points"),
    )
    .saying(&made.reason)
    .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    adjustments::delete(cx, entry.event_id, entry.id, id)?;
    Ok(Outcome::done(about("points-taken-back")))
}

pub(super) async fn handle(visit: Visit, path: Path<(EventId, EntryId)>) -> HttpResponse {
    let (event, id) = path.into_inner();
    visit
        .serve(
            move |cx, ui| act(cx, ui, event, id),
            move |cx, ui| show(cx, ui, event, id),
        )
        .await
}
