//! A case file: the claim, the evidence, each ruling and appeal, and what its reader can do next.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::ruling_form::RulingForm;
use super::{badge_class, byline, in_frame, ruling};
use crate::model::{AttachmentId, Code, DisputeId, Error, GameId, Message, Result};
use crate::pages::forms::{Outcome, Question, plainly};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, Visit};
use crate::service::core::{Context, Reasoned};
use crate::service::disputes::dossier::{self, Dossier};
use crate::service::disputes::{appeals, evidence};
use crate::service::uploads::Purpose;

#[derive(Template)]
#[template(path = "desk/cases/file.html")]
struct CaseFile<'a> {
    ui: &'a Ui,
    dossier: &'a Dossier,
}

impl CaseFile<'_> {
    fn ruling_form(&self) -> Option<RulingForm<'_>> {
        let bench = self.dossier.bench.as_ref()?.as_ref().ok()?;
        Some(RulingForm::new(self.ui, self.dossier, bench))
    }

    /// Why an official who would decide the case cannot.
    fn obstacle(&self) -> Option<String> {
        let error = self.dossier.bench.as_ref()?.as_ref().err()?;
        Some(in_words(self.ui, error))
    }

    /// What was typed in a form that the case has meanwhile outgrown.
    fn unsent_text(&self) -> Option<&str> {
        let (is_offered, field) = match self.ui.form.action() {
            "rule" => (matches!(self.dossier.bench, Some(Ok(_))), "reason"),
            "appeal" => (self.dossier.file.may_appeal, "grounds"),
            "statement" => (self.dossier.may_add, "text"),
            _ => return None,
        };
        self.ui.form.get(field).filter(|_| !is_offered)
    }

    fn game_address(&self, game: &GameId) -> String {
        if self.dossier.is_staff {
            return format!("/desk/games/{game}");
        }
        format!("/games/{game}")
    }

    fn withdrawal_label(&self) -> String {
        self.ui.t(withdrawal_label(self.dossier))
    }
}

pub(super) fn in_words(ui: &Ui, error: &Error) -> String {
    ui.say(&plainly(error.message()))
}

fn withdrawal_label(dossier: &Dossier) -> &'static str {
    if dossier.hearings.is_empty() {
        return "case-withdraw-claim";
    }
    "case-withdraw-appeal"
}

fn show(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Reply> {
    let dossier = &dossier::read(cx, id)?;
    let event = dossier.file.heading.event_id;
    let title = ui.with("case-number", "number", id);
    in_frame(cx, ui, event, title, CaseFile { ui, dossier })
}

fn withdraw(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Outcome> {
    let dossier = dossier::read(cx, id)?;
    let label = ui.t(withdrawal_label(&dossier));
    let mut question = Question::new(&label, &label)
        .destructive()
        .saying(&dossier.brief.subject);
    let told = if dossier.hearings.is_empty() {
        question = question.saying(ui.t("case-withdraw-claim-means"));
        "case-claim-was-withdrawn"
    } else {
        question = question.listing(ui.t("case-withdraw-appeal-means"), dossier.brief.decision);
        "case-appeal-was-withdrawn"
    };
    if dossier.file.may_withdraw && question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    let request = Reasoned {
        version: Some(dossier.file.heading.version),
        reason: None,
    };
    appeals::withdraw(cx, id, request)?;
    Ok(Outcome::done(Message::new(told)))
}

fn act(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Outcome> {
    let told = match ui.form.action() {
        "rule" => return ruling::give(cx, ui, id),
        "withdraw" => return withdraw(cx, ui, id),
        "statement" => {
            evidence::add_statement(cx, id, ui.form.parse()?)?;
            "case-statement-added"
        }
        "attach" => {
            evidence::attach(cx, id, ui.form.parse()?, ui.file_content())?;
            "case-photograph-added"
        }
        "appeal" => {
            appeals::appeal(cx, id, ui.form.parse()?)?;
            "case-appeal-handed-in"
        }
        _ => return Err(Code::FormExpired.into()),
    };
    Ok(Outcome::done(Message::new(told)))
}

pub(in crate::pages) async fn handle(visit: UnreadVisit, id: Path<DisputeId>) -> HttpResponse {
    let id = *id;
    let visit = visit.receive(Purpose::Evidence(id)).await;
    visit.serve_players_too(id, act, show).await
}

pub(in crate::pages) async fn attachment(
    visit: Visit,
    path: Path<(DisputeId, AttachmentId)>,
) -> HttpResponse {
    let (dispute, attachment) = path.into_inner();
    visit
        .run(move |cx, _| evidence::attachment(cx, dispute, attachment).map(Reply::File))
        .await
}
