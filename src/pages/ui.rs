//! What every template is given: the reader, their language, and what they last sent.

use std::fmt::Display;

use actix_web::web::Bytes;

use super::forms::{Form, FormView, Refusal, query_string};
use super::text::time_zone;
use super::{assets, session, time_zones};
use crate::model::{Code, Error, Message, Result, TimeControl, UserRole};
use crate::render::Language;
use crate::render::clock::describe_clock;
use crate::rules::Opening;
use crate::service::accounts::reader::Homes;
use crate::service::accounts::users::UserView;
use crate::service::core::Paging;

pub(super) struct Ui {
    pub language: Language,
    /// `None` for the holder of an entry's link too.
    pub user: Option<UserView>,
    pub homes: Homes,
    /// On an event's public pages, the id of the entry that the reader plays for, or nothing.
    pub own_entry: String,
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
    pub refusal: Option<Refusal>,
    /// What the form that led to this page did.
    pub told: Option<String>,
    /// New with each page, so that its form is known if it is sent twice. Script has keys of its own.
    pub nonce: String,
    /// Whether the page is drawn for a folder of static pages, which has no server behind it.
    pub is_for_folder: bool,
    pub can_send_email: bool,
}

impl Ui {
    /// Holds only the language and the address, and nothing of who is asking.
    pub(super) fn impersonal(
        language: Language,
        origin: String,
        path: String,
        query: Form,
    ) -> Self {
        Self {
            language,
            user: None,
            homes: Homes::default(),
            own_entry: String::new(),
            csrf: String::new(),
            path,
            origin,
            query,
            form: Form::default(),
            file: None,
            refusal: None,
            told: None,
            nonce: String::new(),
            is_for_folder: false,
            can_send_email: false,
        }
    }

    /// Translates a message that has no arguments.
    pub(super) fn t(&self, id: impl Display) -> String {
        self.language.say(&Message::new(id.to_string()))
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.language.say(message)
    }

    /// The form of this page that has that action.
    pub(super) fn form_for(&self, action: impl Display) -> FormView<'_> {
        FormView::new(self, action)
    }

    /// The address of the stylesheet, the icon or a module of the script.
    pub(super) fn asset(&self, name: &str) -> String {
        if self.is_for_folder {
            return name.to_owned();
        }
        assets::address_of(name)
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

    /// The content of the form's file, which is empty if none was chosen.
    pub(super) fn file_content(&self) -> &[u8] {
        self.file.as_deref().unwrap_or_default()
    }

    pub(super) fn refuse(&mut self, error: &Error) {
        self.refusal = Some(Refusal::of(error, self.language));
    }

    pub(super) fn was_refused_as(&self, code: Code) -> bool {
        self.refusal
            .as_ref()
            .is_some_and(|refusal| refusal.code == code)
    }

    /// Keeps a refusal to show it on the page.
    pub(super) fn unless_refused<T>(&mut self, outcome: Result<T>) -> Option<T> {
        match outcome {
            Ok(value) => Some(value),
            Err(error) => {
                self.refuse(&error);
                None
            }
        }
    }

    /// What the forms call a field of the service, if they have a word for it.
    pub(super) fn known_label(&self, field: &str) -> Option<String> {
        let is_name = |step: &&str| step.starts_with(|letter: char| letter.is_ascii_lowercase());
        let last_name = field.rsplit(['.', '[']).find(is_name)?;
        let name = last_name.replace('_', "-");
        [format!("column-{name}"), name]
            .into_iter()
            .find(|id| self.language.has_label(id))
            .map(|id| self.t(id))
    }

    /// The causes of the refusal that the page has not shown so far.
    pub(super) fn unshown_refusals(&self) -> Vec<String> {
        let Some(refusal) = &self.refusal else {
            return Vec::new();
        };
        let mut sentences = Vec::new();
        for cause in refusal.take_rest() {
            let Some(label) = self.known_label(&cause.path) else {
                sentences.push(cause.sentence.clone());
                continue;
            };
            let labelled = Message::new("fault")
                .text("field", label)
                .text("cause", &cause.sentence);
            sentences.push(self.say(&labelled));
        }
        sentences
    }

    /// This only serves to leave out forms that the service would refuse. It guards nothing.
    pub(super) fn has_role(&self, role: UserRole) -> bool {
        self.user
            .as_ref()
            .is_some_and(|user| user.role == role || user.role == UserRole::Admin)
    }

    /// Whether the page's script asks, which is given no nonce.
    pub(super) fn is_for_script(&self) -> bool {
        self.nonce.is_empty()
    }

    /// Whether the reader is coming to this page. Script only reads it again.
    pub(super) fn is_arriving(&self) -> bool {
        !self.is_for_script() && self.form.action().is_empty()
    }

    pub(super) fn is_at(&self, path: impl AsRef<str>) -> bool {
        self.path == path.as_ref()
    }

    pub(super) fn is_under(&self, path: impl AsRef<str>) -> bool {
        self.path.starts_with(path.as_ref())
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

    /// The page for signing in, which leads back to this one if it can.
    pub(super) fn sign_in_link(&self) -> String {
        if !session::can_lead_to(&self.path) {
            return "/sign-in".to_owned();
        }
        format!("/sign-in?{}", query_string([("to", self.here())]))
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

    /// An opening's code with its name, or nothing if there is no such opening.
    pub(super) fn opening_name(&self, code: impl AsRef<str>) -> String {
        match Opening::from_code(&code.as_ref().to_uppercase()) {
            Some(opening) => format!("{opening} {}", self.language.opening_name(opening)),
            None => String::new(),
        }
    }

    /// The sentence that says by whose clocks a page gives its times.
    pub(super) fn times_are_in(&self, zone: impl AsRef<str>) -> String {
        let name = time_zones::name(self, time_zone(zone.as_ref()));
        self.with("venue-time", "zone", name)
    }

    pub(super) fn tiebreak(&self, column: &str) -> String {
        self.language.say(&Message::tiebreak(column))
    }

    pub(super) fn clock(&self, clock: &TimeControl) -> String {
        self.language.say(&describe_clock(clock))
    }
}
