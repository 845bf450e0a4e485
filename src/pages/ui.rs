//! What every template is given: the reader, their language, and what they last sent.

use std::fmt::Display;

use actix_web::web::Bytes;

use super::form::Form;
use crate::model::{Message, Result, TimeControl, UserRole};
use crate::render::Language;
use crate::render::clock::describe_clock;
use crate::service::accounts::users::UserView;
use crate::service::core::{FieldError, Paging, Problem};

pub(super) struct Ui {
    pub language: Language,
    pub user: Option<UserView>,
    /// The token that every form must send back.
    pub csrf: String,
    pub path: String,
    /// The origin by which phones in the hall reach this server.
    pub origin: String,
    pub query: Form,
    /// The form that was just sent.
    pub form: Form,
    /// The file that came with it.
    pub file: Option<Bytes>,
    /// Why the request was refused.
    pub problem: Option<Problem>,
}

impl Ui {
    /// Translates a message that has no arguments.
    pub(super) fn t(&self, id: impl Display) -> String {
        self.language.say(&Message::new(id.to_string()))
    }

    /// What the reader's language calls one code of a vocabulary, such as the colour `black`.
    pub(super) fn name_of(&self, vocabulary: &str, code: impl Display) -> String {
        self.language.say(&Message::term(vocabulary, code))
    }

    /// A message with one argument, which is a number if it reads as one.
    pub(super) fn with(&self, id: &'static str, name: &'static str, value: impl Display) -> String {
        let text = value.to_string();
        let message = match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => Message::new(id).number(name, number),
            _ => Message::new(id).text(name, &text),
        };
        self.language.say(&message)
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
        match self.form.get(name.as_ref()) {
            Some(typed) if self.was_sent(action) => typed.to_owned(),
            _ => initial.to_string(),
        }
    }

    /// Whether a list of options should show `option` as the chosen one.
    pub(super) fn is_chosen(
        &self,
        action: &str,
        name: impl AsRef<str>,
        initial: impl Display,
        option: impl Display,
    ) -> bool {
        self.typed(action, name, initial) == option.to_string()
    }

    /// As `typed`, for a field that a form has many times.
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

    /// The content of the form's file, which is empty if none was chosen.
    pub(super) fn file_content(&self) -> &[u8] {
        self.file.as_deref().unwrap_or_default()
    }

    /// Keeps a refusal to show it on the page.
    pub(super) fn unless_refused<T>(&mut self, outcome: Result<T>) -> Option<T> {
        match outcome {
            Ok(value) => Some(value),
            Err(error) => {
                self.problem = Some(error.problem(self.language));
                None
            }
        }
    }

    /// Whether the refusal blames that field of that form.
    pub(super) fn is_faulty(&self, action: &str, name: impl AsRef<str>) -> bool {
        let Some(problem) = &self.problem else {
            return false;
        };
        // The API writes `add[0].first` for the field that a form names `add.0.first#n`.
        let path = name.as_ref().split('#').next().unwrap_or_default();
        let is_this_field = |field: &str| field.replace('[', ".").replace(']', "") == path;
        self.was_sent(action)
            && problem
                .errors
                .iter()
                .any(|fault| is_this_field(&fault.field))
    }

    /// What the forms call a field of the API, or else its own name.
    pub(super) fn label(&self, field: &str) -> String {
        let last_step = field.rsplit('.').next().unwrap_or_default();
        let without_index = last_step.split('[').next().unwrap_or_default();
        let name = without_index.replace('_', "-");

        for id in [format!("column-{name}"), name] {
            if self.language.has_label(&id) {
                return self.t(id);
            }
        }
        field.to_owned()
    }

    /// Why the form was refused, naming each field by its label.
    pub(super) fn refusals(&self) -> Vec<String> {
        let Some(problem) = &self.problem else {
            return Vec::new();
        };
        if problem.errors.is_empty() {
            return vec![problem.detail.clone()];
        }
        problem
            .errors
            .iter()
            .map(|fault| self.labelled(fault))
            .collect()
    }

    fn labelled(&self, fault: &FieldError) -> String {
        let message = Message::new("fault")
            .text("field", self.label(&fault.field))
            .text("cause", &fault.detail);
        self.language.say(&message)
    }

    /// This only serves to leave out forms that the service would refuse. It guards nothing.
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
        let query = self.query.encode();
        if query.is_empty() {
            self.path.clone()
        } else {
            format!("{}?{query}", self.path)
        }
    }

    /// This page, with one parameter of its query replaced.
    pub(super) fn link(&self, name: &str, value: impl Display) -> String {
        // A chosen language is in a cookie by then.
        let kept = self.query.clone().without("lang").without(name);
        format!("{}?{}", self.path, kept.with(name, value).encode())
    }

    /// What the reader calls an opening rule, from the rule or from its name in the API.
    pub(super) fn rule_name(&self, rule: impl Display) -> String {
        let written = rule.to_string();
        // A record may name a rule that this engine does not know.
        match written.parse() {
            Ok(rule) => self.language.rule_name(rule),
            Err(_) => written,
        }
    }

    pub(super) fn tiebreak(&self, column: &str) -> String {
        self.language.say(&Message::tiebreak(column))
    }

    pub(super) fn clock(&self, clock: &TimeControl) -> String {
        self.language.say(&describe_clock(clock))
    }
}
