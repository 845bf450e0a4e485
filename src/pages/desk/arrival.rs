//! Entering one person, and the questions that must be answered first.

use askama::Template;
use serde::Deserialize;

use crate::model::{Code, EventId, Gender, Message, PlayerId, Result};
use crate::pages::forms::{Choice, Form, FormView, Outcome, Question};
use crate::pages::people;
use crate::pages::ui::Ui;
use crate::pages::visit::page;
use crate::service::core::Context;
use crate::service::entries::arrivals::{self, Arrival, Arrived, Doubt, Namesake, Who};
use crate::service::entries::newcomers::{NewDetails, Shortfall, Source};
use crate::service::events;
use crate::service::players::PlayerDetails;

/// The value of `who` for someone who is not in the register.
pub(super) const NEW_PLAYER: &str = "new";

/// What a walk-in, an approval or a player from the register sends, with the answers so far.
#[derive(Deserialize)]
pub(super) struct ArrivalForm {
    /// Only a walk-in has it.
    #[serde(default)]
    pub player: PlayerDetails,
    #[serde(default)]
    checked_in: bool,
    who: Option<String>,
    /// It is text, so that the question can be asked again about one that is no year.
    year_of_birth: Option<String>,
    stated_gender: Option<Gender>,
    #[serde(default)]
    despite_eligibility: bool,
    /// Whether the question about the event's limits has been answered once.
    #[serde(default)]
    was_asked: bool,
}

#[derive(Template)]
#[template(path = "desk/who_is_it.html")]
struct WhoIsIt<'a> {
    ui: &'a Ui,
    name: String,
    candidates: Vec<Namesake>,
}

#[derive(Template)]
#[template(path = "desk/eligibility.html")]
struct EligibilityQuestion<'a> {
    ui: &'a Ui,
    shortfall: Shortfall,
    limits: String,
    was_asked: bool,
}

impl ArrivalForm {
    fn into_arrival(self, source: Source) -> Result<Arrival> {
        let who = match self.who.as_deref() {
            None => None,
            Some(NEW_PLAYER) => Some(Who::New),
            Some(id) => {
                let id = id.parse().map_err(|_| Code::FormExpired)?;
                Some(Who::Known(PlayerId(id)))
            }
        };
        Ok(Arrival {
            source,
            who,
            birth_year: self.year_of_birth.and_then(|year| year.parse().ok()),
            gender: self.stated_gender,
            despite_eligibility: self.despite_eligibility,
            first_round: None,
            checked_in: self.checked_in,
        })
    }
}

impl WhoIsIt<'_> {
    fn carried_fields(&self) -> Form {
        self.ui.form.clone().without("who")
    }
}

impl EligibilityQuestion<'_> {
    fn asks_for_details(&self) -> bool {
        self.shortfall.may_complete && !self.shortfall.is_outside
    }

    fn asks_for_year(&self) -> bool {
        self.asks_for_details() && self.shortfall.lacks_birth_year
    }

    fn asks_for_gender(&self) -> bool {
        self.asks_for_details() && self.shortfall.lacks_gender
    }

    /// An answer that puts someone outside the limits can still be corrected.
    fn shows_year(&self) -> bool {
        self.asks_for_year() || self.ui.form.get("year_of_birth").is_some()
    }

    fn shows_gender(&self) -> bool {
        self.asks_for_gender() || self.ui.form.get("stated_gender").is_some()
    }

    fn sent(&self, field: &str) -> &str {
        self.ui.form.get(field).unwrap_or_default()
    }

    fn form(&self) -> FormView<'_> {
        self.ui.form_for("eligibility")
    }

    fn genders(&self) -> Vec<Choice> {
        let mut choices = vec![Choice::new("", "–")];
        for gender in [Gender::Female, Gender::Male, Gender::Other] {
            choices.push(Choice::new(gender, self.ui.name_of("gender", gender)));
        }
        choices
    }

    fn carried_fields(&self) -> Form {
        let form = self.ui.form.clone();
        form.without("year_of_birth")
            .without("stated_gender")
            .without("was_asked")
    }
}

/// Names someone, and says why they are not known to meet the limits.
pub(super) fn shortfall_in_words(ui: &Ui, shortfall: &Shortfall) -> String {
    let id = if shortfall.is_outside {
        "shortfall-outside"
    } else if shortfall.lacks_birth_year {
        "shortfall-birth-year"
    } else {
        "shortfall-gender"
    };
    ui.with(id, "name", &shortfall.name)
}

pub(super) fn admit(
    cx: &Context<'_>,
    ui: &Ui,
    event: EventId,
    form: ArrivalForm,
    source: Source,
) -> Result<Outcome> {
    let was_asked = form.was_asked;
    let mut arrival = form.into_arrival(source)?;
    match first_doubt(cx, event, &mut arrival)? {
        None => {}
        Some(Doubt::WhoIsIt { name, candidates }) => {
            let question = WhoIsIt {
                ui,
                name,
                candidates,
            };
            return page(&question).map(Outcome::Page);
        }
        Some(Doubt::Eligibility(shortfall)) => {
            let limits = events::get(cx, event)?.settings.eligibility;
            let question = EligibilityQuestion {
                ui,
                shortfall,
                limits: people::limits_in_words(ui, limits),
                was_asked,
            };
            return page(&question).map(Outcome::Page);
        }
        Some(Doubt::LastRound { name, round }) => {
            let title = ui.with("last-round-question", "name", name);
            let question = Question::new(title, ui.with("enter-for-round", "round", round))
                .saying(ui.with("last-round-effect", "round", round));
            if question.is_open(&ui.form) {
                return Ok(Outcome::Ask(question));
            }
            arrival.first_round = Some(round);
            // Check-in has closed, and they are about to be seated.
            arrival.checked_in = true;
        }
    }

    let told = tell(&arrivals::admit(cx, event, &arrival)?);
    Ok(match arrival.first_round {
        Some(round) => Outcome::done_and_go(told, format!("/desk/events/{event}/rounds/{round}")),
        None => Outcome::done(told),
    })
}

/// A year of birth that cannot be is as good as none, so the question about it is asked again.
fn first_doubt(cx: &Context<'_>, event: EventId, arrival: &mut Arrival) -> Result<Option<Doubt>> {
    match arrivals::doubt(cx, event, arrival) {
        Err(error) if error.code() == Code::Invalid && arrival.birth_year.is_some() => {
            arrival.birth_year = None;
            arrivals::doubt(cx, event, arrival)
        }
        doubt => doubt,
    }
}

fn tell(arrived: &Arrived) -> Message {
    let entry = &arrived.entry;
    let id = match (arrived.was_entered_before, entry.details.checked_in) {
        (true, true) => "arrived-again-present",
        (true, false) => "arrived-again",
        (false, true) => "arrived-present",
        (false, false) => "arrived",
    };
    let mut sentences = vec![Message::new(id).text("name", &entry.name)];
    if entry.first_round > 1 && !arrived.was_entered_before {
        sentences.push(Message::new("joins-in-round").number("round", entry.first_round));
    }
    match arrived.new_details {
        NewDetails::None => {}
        NewDetails::Stored => sentences.push(Message::new("new-details-stored")),
        NewDetails::NotStored => sentences.push(Message::new("new-details-not-stored")),
    }
    Message::new("told-in-sentences").sentences("sentences", sentences)
}
