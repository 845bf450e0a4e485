//! A player's request, as its author, their opponent and the staff see it and answer it.

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use super::forms::{Outcome, Question, once_agreed};
use super::game::verdict;
use super::ui::Ui;
use crate::event::{OpenGames, numbered_moves};
use crate::model::{
    ByeValue, Code, EventId, Message, RequestId, RequestKind, RequestStatus, Result,
};
use crate::render::diagram::Diagram;
use crate::rules::Seat;
use crate::service::core::{Context, LossesView};
use crate::service::requests::answers::{self, Approval, Objection};
use crate::service::requests::{self, RequestView, making};

#[derive(Template)]
#[template(path = "parts/request.html")]
pub(super) struct RequestCard<'a> {
    ui: &'a Ui,
    request: &'a RequestView,
    is_on_desk: bool,
}

impl HtmlSafe for RequestCard<'_> {}

#[derive(Deserialize)]
struct ApprovalForm {
    bye: Option<ByeValue>,
}

impl<'a> RequestCard<'a> {
    pub(super) const fn for_player(ui: &'a Ui, request: &'a RequestView) -> Self {
        Self {
            ui,
            request,
            is_on_desk: false,
        }
    }

    pub(super) const fn for_staff(ui: &'a Ui, request: &'a RequestView) -> Self {
        Self {
            ui,
            request,
            is_on_desk: true,
        }
    }

    fn sentence(&self) -> String {
        self.ui.say(&in_words(self.request))
    }

    /// The round, the table and the players.
    fn place(&self) -> Option<String> {
        let game = self.request.game.as_ref()?;
        let names = format!(
            "{} – {}",
            game.name_at(Seat::First),
            game.name_at(Seat::Second)
        );
        let message = Message::new("game-place-title")
            .number("round", game.round)
            .part(
                "place",
                Message::new("game-place-table").number("table", game.table),
            )
            .text("names", names);
        Some(self.ui.say(&message))
    }

    fn diagram(&self) -> Option<String> {
        let moves = numbered_moves(&self.request.scoresheet.as_ref()?.actions);
        Some(Diagram::of_moves(&moves).svg(&self.ui.t("scoresheet")))
    }

    /// Who is to act, or what has become of it.
    fn state(&self) -> String {
        let request = self.request;
        self.ui.t(match (request.status, request.game.is_some()) {
            (RequestStatus::Declined, _) => "request-was-declined",
            (RequestStatus::Contested, _) => "request-is-contested",
            (_, false) => "request-awaits-arbiter",
            (_, true) if request.may_answer && !self.is_on_desk => "request-awaits-you",
            (_, true) => "request-awaits-opponent",
        })
    }

    fn answerer(&self) -> String {
        let is_declined = self.request.status == RequestStatus::Declined;
        self.ui.t(if is_declined {
            "request-arbiter-says"
        } else {
            "request-opponent-says"
        })
    }

    /// Where the staff enter a result that neither player has reported.
    fn round_on_desk(&self) -> Option<String> {
        let request = self.request;
        let round = request
            .round
            .filter(|_| self.is_on_desk && request.kind == RequestKind::Result)?;
        Some(format!("/desk/events/{}/rounds/{round}", request.event_id))
    }

    fn look(&self) -> &'static str {
        match self.request.status {
            RequestStatus::Contested | RequestStatus::Declined => "troubled",
            _ if self.request.may_answer => "due",
            _ => "",
        }
    }

    fn is_bye(&self) -> bool {
        self.request.kind == RequestKind::Bye
    }

    fn approval_label(&self) -> String {
        self.ui.t(if self.request.game.is_some() {
            "request-confirm"
        } else {
            "approve"
        })
    }

    fn objection_label(&self) -> String {
        self.ui.t(if self.is_on_desk {
            "decline"
        } else {
            "request-contest"
        })
    }

    /// An opponent who has objected has had their say.
    fn may_object(&self) -> bool {
        self.is_on_desk || self.request.status == RequestStatus::Waiting
    }

    fn cancel_label(&self) -> String {
        let is_declined = self.request.status == RequestStatus::Declined;
        self.ui.t(if is_declined {
            "dismiss"
        } else {
            "request-take-back"
        })
    }
}

fn in_words(request: &RequestView) -> Message {
    let vocabulary = if request.is_own {
        "you-asked"
    } else {
        "they-asked"
    };
    let mut message = Message::term(vocabulary, request.kind)
        .text("name", &request.entry.name)
        .number("round", request.round.unwrap_or_default());
    if let (Some(game), Some(result)) = (&request.game, request.result) {
        message = message.part("result", verdict(game, result));
    }
    if let (Some(game), Some(sheet)) = (&request.game, &request.scoresheet) {
        message = message
            .number("count", numbered_moves(&sheet.actions).len())
            .text("black", game.name_at(sheet.black.0));
    }
    message
}

/// What the sender of a request is told.
pub(super) fn told_of_sending(request: &RequestView) -> Message {
    Message::new(match (request.status, request.game.is_some()) {
        (RequestStatus::Approved, _) => "request-sent-agreed",
        (RequestStatus::Contested, _) => "request-sent-differs",
        (_, true) => "request-sent-to-opponent",
        (_, false) => "request-sent-to-arbiter",
    })
}

/// Takes the forms of a card.
pub(super) fn act(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let id = RequestId(ui.form.id()?);
    let request = requests::all(cx, event)?
        .into_iter()
        .find(|request| request.id == id);
    let request = request.ok_or_else(|| Code::NotFound.saying(Message::new("request-is-gone")))?;
    match ui.form.action() {
        "approve-request" => approve(cx, ui, &request),
        "decline-request" => decline(cx, ui, &request),
        "cancel-request" => {
            making::cancel(cx, event, id)?;
            Ok(Outcome::done(Message::new("request-taken-back")))
        }
        _ => Err(Code::FormExpired.into()),
    }
}

fn approve(cx: &Context<'_>, ui: &Ui, request: &RequestView) -> Result<Outcome> {
    let ApprovalForm { bye } = ui.form.parse()?;
    let approval = Approval {
        bye,
        open_games: Some(OpenGames::Forfeit),
    };
    let approve = |cx: &Context<'_>| answers::approve(cx, request.event_id, request.id, &approval);
    let told = Message::term("request-granted", request.kind)
        .text("name", &request.entry.name)
        .number("round", request.round.unwrap_or_default());
    if request.kind != RequestKind::Withdrawal {
        approve(cx)?;
        return Ok(Outcome::done(told));
    }

    let ask = |losses: &LossesView| {
        let title = ui.with("withdraw-question", "name", &request.entry.name);
        Question::new(title, ui.t("withdraw"))
            .saying(ui.t("request-withdrawal-effect"))
            .listing(ui.t("leaver-losses"), losses.sentences.clone())
            .destructive()
    };
    once_agreed(cx, ui, &cx.rehearse(approve)?, ask, approve, |_| {
        Ok(Outcome::done(told))
    })
}

fn decline(cx: &Context<'_>, ui: &Ui, request: &RequestView) -> Result<Outcome> {
    let question = Question::new(ui.t("request-object-question"), ui.t("send"))
        .saying(ui.say(&in_words(request)))
        .saying(ui.with("request-reason-is-read", "name", &request.entry.name))
        .needing_reason_called("grounds-of-ruling");
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    let reason = ui.form.get("reason").map(str::to_owned);
    let answered = answers::decline(cx, request.event_id, request.id, Objection { reason })?;
    Ok(Outcome::done(Message::new(match answered.status {
        RequestStatus::Declined => "request-was-declined",
        _ => "request-is-contested",
    })))
}
