//! What every template is given: the reader, their language, and what they last sent.

use std::fmt::Display;

use chrono::{DateTime, Utc};

use super::form::Form;
use crate::render::{Language, Message};
use crate::service::accounts::users::UserView;
use crate::service::games::GamePlayer;
use crate::service::judging::SentenceView;
use crate::service::page::Paging;
use crate::service::vocabulary::Signature;
use crate::service::vocabulary::TimeControl;
use crate::service::vocabulary::UserRole;
use crate::service::{FieldError, Problem};
use crate::tournament::{GameResult, Points, SeatResult};

pub(super) struct Ui {
    pub language: Language,
    pub user: Option<UserView>,
    pub csrf: String,
    pub path: String,
    /// The origin by which phones in the hall reach this server.
    pub origin: String,
    pub query: Form,
    /// The form that was just sent, and why it was refused.
    pub form: Form,
    pub file: Option<actix_web::web::Bytes>,
    pub problem: Option<Problem>,
}

impl Ui {
    pub(super) fn t(&self, id: impl Display) -> String {
        self.language.say(&Message::new(id.to_string()))
    }

    pub(super) fn word(&self, vocabulary: &str, word: impl Display) -> String {
        self.language.say(&Message::word(vocabulary, word))
    }

    /// A message with one argument, which is a number if it reads as one.
    pub(super) fn with(&self, id: &'static str, name: &'static str, value: impl Display) -> String {
        let text = value.to_string();
        let number = text
            .parse::<i64>()
            .ok()
            .filter(|number| number.to_string() == text);
        self.language.say(&number.map_or_else(
            || Message::new(id).text(name, &text),
            |number| Message::new(id).number(name, number),
        ))
    }

    /// Whether this is the form that was just refused or previewed. One that is taken ends in a redirect.
    pub(super) fn was_sent(&self, action: &str) -> bool {
        !action.is_empty() && self.form.action() == action
    }

    /// What was typed in that field of the refused form, or else the value that it starts with.
    pub(super) fn typed(
        &self,
        action: &str,
        name: impl AsRef<str>,
        initial: impl Display,
    ) -> String {
        self.form
            .get(name.as_ref())
            .filter(|_| self.was_sent(action))
            .map_or_else(|| initial.to_string(), str::to_owned)
    }

    pub(super) fn is_chosen(
        &self,
        action: &str,
        name: impl AsRef<str>,
        initial: impl Display,
        option: impl Display,
    ) -> bool {
        self.typed(action, name, initial) == option.to_string()
    }

    /// The same for a field that a form has many times.
    pub(super) fn typed_list(
        &self,
        action: &str,
        name: impl AsRef<str>,
        initial: &[impl Display],
    ) -> Vec<String> {
        if self.was_sent(action) {
            self.form.all(name.as_ref()).map(str::to_owned).collect()
        } else {
            initial.iter().map(ToString::to_string).collect()
        }
    }

    /// Keeps a refusal to show it on the page.
    pub(super) fn unless_refused<T>(&mut self, outcome: crate::service::Result<T>) -> Option<T> {
        outcome
            .map_err(|error| self.problem = Some(error.problem(self.language)))
            .ok()
    }

    pub(super) fn is_faulty(&self, action: &str, name: impl AsRef<str>) -> bool {
        let path = name.as_ref().split('#').next();
        let mut faults = self.problem.iter().flat_map(|problem| &problem.errors);
        self.was_sent(action)
            && faults.any(|fault| Some(&*fault.field.replace('[', ".").replace(']', "")) == path)
    }

    /// What the forms call a field of the API, or else its own name.
    pub(super) fn label(&self, field: &str) -> String {
        let name = field
            .rsplit('.')
            .next()
            .and_then(|name| name.split('[').next())
            .unwrap_or_default()
            .replace('_', "-");
        let id = [format!("column-{name}"), name]
            .into_iter()
            .find(|id| self.language.has_label(id));
        id.map_or_else(|| field.to_owned(), |id| self.t(id))
    }

    /// Why the form was refused, naming each field by its label.
    pub(super) fn refusals(&self) -> Vec<String> {
        let Some(problem) = &self.problem else {
            return Vec::new();
        };
        let labelled = |fault: &FieldError| {
            let field = self.label(&fault.field);
            self.language.say(
                &Message::new("fault")
                    .text("field", field)
                    .text("cause", &fault.detail),
            )
        };
        if problem.errors.is_empty() {
            vec![problem.detail.clone()]
        } else {
            problem.errors.iter().map(labelled).collect()
        }
    }

    /// Only to leave out forms that the service would refuse.
    pub(super) fn has_role(&self, role: UserRole) -> bool {
        self.user
            .as_ref()
            .is_some_and(|user| user.role == role || user.role == UserRole::Admin)
    }

    pub(super) fn is_at(&self, path: impl AsRef<str>) -> bool {
        self.path == path.as_ref()
    }

    /// A parameter of the query, or nothing.
    pub(super) fn asked(&self, name: &str) -> &str {
        self.query.get(name).unwrap_or_default()
    }

    /// The page of a list that the query asks for.
    pub(super) fn paging(&self, limit: i32) -> Paging {
        Paging {
            limit: Some(limit),
            cursor: self.query.get("cursor").map(str::to_owned),
        }
    }

    /// This page, with its query.
    pub(super) fn here(&self) -> String {
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(&self.query.0)
            .finish();
        format!("{}?{query}", self.path)
            .trim_end_matches('?')
            .to_owned()
    }

    /// This page, with one parameter of its query replaced.
    pub(super) fn link(&self, name: &str, value: impl Display) -> String {
        let kept = self
            .query
            .0
            .iter()
            .filter(|(key, _)| key != name && key != "lang");
        let query = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(kept)
            .append_pair(name, &value.to_string())
            .finish();
        format!("{}?{query}", self.path)
    }

    pub(super) fn tiebreak(&self, column: &str) -> String {
        self.language.say(&Message::tiebreak(column))
    }

    pub(super) fn clock(&self, clock: &TimeControl) -> String {
        let minutes = |seconds: i32| (f64::from(seconds) / 0.6).round() / 100.0;
        self.language.say(&match *clock {
            TimeControl::Fischer {
                main_seconds,
                increment_seconds,
            } => Message::new("clock-fischer")
                .text("minutes", minutes(main_seconds))
                .number("seconds", increment_seconds),
            TimeControl::Periods {
                main_seconds,
                main_moves,
                period_seconds,
                period_moves,
            } => Message::new(if main_moves.is_some() {
                "clock-periods-with-quota"
            } else {
                "clock-periods"
            })
            .text("minutes", minutes(main_seconds))
            .number("quota", main_moves.unwrap_or(0))
            .text("period", minutes(period_seconds))
            .number("moves", period_moves),
            TimeControl::ByoYomi {
                main_seconds,
                period_seconds,
                periods,
            } => Message::new("clock-byo_yomi")
                .text("minutes", minutes(main_seconds))
                .number("periods", periods)
                .number("seconds", period_seconds),
        })
    }
}

/// The stylesheet indents no further, so that a deep tree still fits a phone.
pub(super) fn indent(sentence: &SentenceView) -> usize {
    sentence.depth.min(4)
}

/// At the venue, and labelled with its zone.
pub(super) fn venue_time(time: &(impl Into<Option<DateTime<Utc>>> + Copy), zone: &str) -> String {
    let zone: chrono_tz::Tz = zone.parse().unwrap_or(chrono_tz::UTC);
    (*time)
        .into()
        .map(|time| {
            time.with_timezone(&zone)
                .format("%Y-%m-%d %H:%M %Z")
                .to_string()
        })
        .unwrap_or_default()
}

pub(super) fn signed(signature: &Signature, zone: &str) -> String {
    format!("{} · {}", signature.name, venue_time(&signature.at, zone))
}

/// How a value is printed in a table, where a missing one is blank.
pub(super) trait Shown {
    fn shown(&self) -> String;
}

impl<T: Shown> Shown for Option<T> {
    fn shown(&self) -> String {
        self.as_ref().map(T::shown).unwrap_or_default()
    }
}

macro_rules! shown_as_displayed {
    ($($type:ty),*) => {$(
        impl Shown for $type {
            fn shown(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

shown_as_displayed!(
    String,
    bool,
    crate::service::vocabulary::Gender,
    i32,
    usize,
    f64,
    chrono::NaiveDate
);

impl Shown for serde_json::Value {
    fn shown(&self) -> String {
        self.as_f64().shown()
    }
}

impl Shown for GamePlayer {
    fn shown(&self) -> String {
        self.name.clone()
    }
}

impl Shown for Points {
    fn shown(&self) -> String {
        match self.to_string().strip_suffix(".5") {
            Some(whole) => {
                format!(
                    "{}½",
                    whole
                        .strip_suffix('0')
                        .filter(|sign| ["", "-"].contains(sign))
                        .unwrap_or(whole)
                )
            }
            None => self.to_string(),
        }
    }
}

impl Shown for SeatResult {
    fn shown(&self) -> String {
        let sign = match self {
            Self::Win => "1",
            Self::Draw => "½",
            Self::Loss => "0",
            Self::ForfeitWin => "+",
            Self::ForfeitLoss => "−",
        };
        sign.to_owned()
    }
}

impl Shown for GameResult {
    fn shown(&self) -> String {
        format!("{} : {}", self.first.shown(), self.second.shown())
    }
}
