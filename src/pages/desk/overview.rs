//! An event at a glance, and its big steps: pairing a round, finishing and reopening.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use serde::Deserialize;

use super::frame::Desk;
use super::lots::{self, LotsCard};
use super::playoffs::{self, TieCard};
use super::staff::{self, StaffCard, StaffOf};
use crate::event::NextStep;
use crate::model::{Code, EventId, Message, Result, WarningCode};
use crate::pages::forms::{Outcome, Question};
use crate::pages::people::joined;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Reasoned};
use crate::service::events::finish::{self, Finish};
use crate::service::events::outlook::{self, Outlook, RoundProgress, RoundStage};
use crate::service::rounds::draft::{self, NewRound};
use crate::service::rounds::league;

/// Ties further down are left to the page of stages.
const LAST_MEDAL: usize = 3;

#[derive(Template)]
#[template(path = "desk/overview.html")]
struct Overview<'a> {
    ui: &'a Ui,
    desk: Desk,
    outlook: Outlook,
    medal_ties: Vec<TieCard<'a>>,
    lots: Option<LotsCard<'a>>,
    staff: StaffCard<'a>,
}

impl Overview<'_> {
    fn may_pair(&self) -> bool {
        self.desk.agenda.may_direct && self.outlook.pairing_refusal.is_none()
    }

    fn is_next(&self, step: NextStep) -> bool {
        self.desk.agenda.next == step
    }

    /// Round 1 need not wait for the last to check in.
    fn is_pairing_due(&self) -> bool {
        self.is_next(NextStep::Pair) || self.is_next(NextStep::CheckIn)
    }

    fn may_open_league(&self) -> bool {
        self.may_pair() && self.desk.is_league()
    }

    fn offers_other_ways(&self) -> bool {
        let has_other_pairing = self.desk.is_swiss() || !self.is_pairing_due();
        (self.may_pair() && has_other_pairing) || (self.may_finish() && self.has_rounds_left())
    }

    /// What keeps a round that is due from being paired.
    fn pairing_obstacle(&self) -> Option<Obstacle> {
        let is_due = self.is_pairing_due() && self.desk.agenda.may_direct;
        match self.outlook.pairing_refusal.filter(|_| is_due)? {
            Code::TooFewEntries => Some(Obstacle {
                sentence: "too-few-to-pair",
                link: "entries",
                page: "entries",
            }),
            // The only setting that pairing can lack is the title's holder.
            Code::Invalid => Some(Obstacle {
                sentence: "holder-missing",
                link: "settings",
                page: "settings#pairing",
            }),
            _ => None,
        }
    }

    const fn round_to_pair(&self) -> i32 {
        self.desk.agenda.paired_rounds + 1
    }

    fn may_finish(&self) -> bool {
        self.desk.agenda.may_direct && self.outlook.can_finish
    }

    fn has_rounds_left(&self) -> bool {
        self.desk.event.published_rounds < self.desk.event.total_rounds
    }

    /// The label of the link to the page on which the next step is taken, unless that is this one.
    fn next_link(&self) -> Option<String> {
        let agenda = &self.desk.agenda;
        let label = match agenda.next {
            NextStep::Enter if agenda.may_direct => "go-enter",
            NextStep::CheckIn if agenda.may_arbitrate => "go-check-in",
            NextStep::Publish => "go-draft",
            NextStep::Results if self.desk.event.settings.server_clock().is_some() => "clocks",
            NextStep::Results => "go-results",
            NextStep::Rule if agenda.may_arbitrate => "go-cases",
            _ => return None,
        };
        Some(self.ui.t(label))
    }

    fn has_rounds_to_come(&self) -> bool {
        self.has_rounds_left() && !self.is_next(NextStep::Done)
    }

    /// An event that was finished early has no rounds to come.
    fn shown_rounds(&self) -> impl Iterator<Item = &RoundProgress> {
        let rounds = self.outlook.rounds.iter();
        rounds.filter(|round| round.stage != RoundStage::Unpaired || self.has_rounds_to_come())
    }

    /// The last one that is published.
    fn current_round(&self) -> Option<&RoundProgress> {
        let mut rounds = self.outlook.rounds.iter();
        rounds.find(|round| round.number == self.desk.event.published_rounds)
    }

    fn facts(&self) -> String {
        let settings = &self.desk.event.settings;
        let mut facts = vec![
            self.ui.days_of(&self.desk.event),
            settings.location.to_text(),
            self.ui.format_of(settings),
            self.ui.rule_name(settings.opening_rule.0),
        ];
        facts.extend(settings.time_control.map(|clock| self.ui.clock(&clock)));
        facts.extend(settings.rated.then(|| self.ui.t("rated")));
        joined(facts)
    }

    fn start_of(&self, round: &RoundProgress) -> String {
        self.ui
            .venue_time(&round.starts_at, &self.desk.event.settings.time_zone)
    }
}

struct Obstacle {
    sentence: &'static str,
    link: &'static str,
    /// Under the event's desk.
    page: &'static str,
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = match Desk::load(cx, id) {
        // They are on the staff of other events only.
        Err(error) if error.code() == Code::Forbidden => {
            return Ok(Reply::Redirect(format!("/events/{id}")));
        }
        desk => desk?,
    };
    let outlook = outlook::get(cx, id)?;
    let mut medal_ties = Vec::new();
    if desk.agenda.may_direct {
        medal_ties = medal_ties_of(cx, ui, &desk)?;
        // The match for third place is the way to settle that one.
        medal_ties.retain(|card| card.tie.rank < LAST_MEDAL || !outlook.can_add_third_place);
    }
    let staff = if desk.agenda.may_appoint {
        StaffCard::to_edit(cx, ui, StaffOf::Event(id))?
    } else {
        StaffCard::to_read(cx, ui, StaffOf::Event(id))?
    };
    page(&Overview {
        ui,
        lots: LotsCard::load(cx, ui, &desk)?,
        desk,
        outlook,
        medal_ties,
        staff,
    })
}

fn medal_ties_of<'a>(cx: &Context<'_>, ui: &'a Ui, desk: &Desk) -> Result<Vec<TieCard<'a>>> {
    let mut ties = TieCard::all(cx, ui, &desk.event)?;
    ties.retain(|card| card.tie.rank <= LAST_MEDAL);
    Ok(ties)
}

#[derive(Deserialize)]
struct PairForm {
    number: i32,
    method: Option<Method>,
    #[serde(default)]
    overrides: Vec<WarningCode>,
    reason: Option<String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Method {
    ByHand,
    AllowingRematches,
}

fn pair(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let sent: PairForm = ui.form.parse()?;
    let new = NewRound {
        number: sent.number,
        by_hand: sent.method == Some(Method::ByHand),
        allow_rematches: sent.method == Some(Method::AllowingRematches),
        overrides: sent.overrides,
        reason: sent.reason,
        ..NewRound::default()
    };
    let number = draft::create(cx, id, &new)?.number;
    let told = Message::new("draft-made").number("round", number);
    Ok(Outcome::done_and_go(
        told,
        format!("/desk/events/{id}/rounds/{number}"),
    ))
}

fn open_league(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let event = Desk::load(cx, id)?.event;
    let effect = Message::new("open-league-effect")
        .number("rounds", event.total_rounds - event.published_rounds)
        .number("count", event.entry_count);
    let question =
        Question::new(ui.t("open-league-question"), ui.t("open-league")).saying(ui.say(&effect));
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    league::open(cx, id, &ui.form.parse()?)?;
    Ok(Outcome::done(Message::new("league-opened")))
}

#[derive(Deserialize)]
struct Reason {
    reason: Option<String>,
}

fn finish(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let desk = Desk::load(cx, id)?;
    let played = desk.event.published_rounds;
    let total = desk.event.total_rounds;
    let is_early = played < total;

    let mut question = Question::new(ui.t("finish-question"), ui.t("finish"));
    if is_early {
        let dropped = Message::new("finish-drops-rounds")
            .number("played", played)
            .number("total", total);
        question = question
            .saying(ui.say(&dropped))
            .destructive()
            .needing_reason();
    }
    question = question.saying(ui.t("finish-effect"));
    if desk.event.playoff_for.is_some() {
        question = question.saying(ui.t("finish-settles-tie"));
    }
    let ties = medal_ties_of(cx, ui, &desk)?;
    question = question.listing(
        ui.t("finish-leaves-ties"),
        ties.iter().map(TieCard::sentence).collect(),
    );
    // If it cannot be finished any more, the service says why without a question first.
    if outlook::get(cx, id)?.can_finish && question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    let request = Finish {
        version: None,
        early: is_early,
        reason: ui.form.parse::<Reason>()?.reason,
    };
    finish::finish(cx, id, request)?;
    Ok(Outcome::done(Message::new("event-finished")))
}

fn reopen(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let question = Question::new(ui.t("reopen-question"), ui.t("reopen"))
        .saying(ui.t("reopen-effect"))
        .needing_reason();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    let request = Reasoned {
        version: None,
        reason: ui.form.parse::<Reason>()?.reason,
    };
    finish::reopen(cx, id, request)?;
    Ok(Outcome::done(Message::new("event-reopened")))
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    match ui.form.action() {
        "pair" => pair(cx, ui, id),
        "open-league" => open_league(cx, ui, id),
        "finish" => finish(cx, ui, id),
        "reopen" => reopen(cx, ui, id),
        "playoff" => playoffs::start(cx, ui, id),
        "third-place" => playoffs::add_third_place(cx, id),
        "draw-lots" => lots::draw(cx, ui, id),
        "lots-by-hand" => lots::enter_by_hand(cx, ui, id),
        "undo-lots" => lots::undo(cx, ui, id),
        "appoint" => staff::appoint(cx, ui, StaffOf::Event(id)),
        "change-role" => staff::change_role(cx, ui, StaffOf::Event(id)),
        "dismiss" => staff::dismiss(cx, ui, StaffOf::Event(id)),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
