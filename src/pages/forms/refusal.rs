//! Why a request was refused, in the words of the pages.

use std::cell::Cell;

use crate::model::message::Argument;
use crate::model::{Code, Error, Message};
use crate::render::Language;

pub(in crate::pages) struct Refusal {
    pub status: u16,
    pub code: Code,
    causes: Vec<Cause>,
}

pub(in crate::pages) struct Cause {
    /// The path of the field at fault, such as `rounds.0.starts_at`. Empty if it blames no field.
    pub path: String,
    pub code: &'static str,
    pub sentence: String,
    /// A cause is shown once: at its field, or else in its form, or else on its page.
    is_shown: Cell<bool>,
}

impl Refusal {
    pub(in crate::pages) fn of(error: &Error, language: Language) -> Self {
        let details = error.details();
        let cause = |field: &str, code, message: &Message| Cause {
            path: path_of(field),
            code,
            sentence: language.say(&plainly(message.clone())),
            is_shown: Cell::new(false),
        };

        let mut causes: Vec<Cause> = details
            .faults
            .iter()
            .map(|fault| cause(&fault.field, fault.code, &fault.message))
            .collect();
        if causes.is_empty() {
            causes.push(cause("", "", &details.message));
        }
        Self {
            status: details.code.status(),
            code: details.code,
            causes,
        }
    }

    /// The causes that blame that field, or an item of it, and that have not been shown.
    pub(in crate::pages) fn take_about(&self, field: &str) -> Vec<&Cause> {
        let path = path_of(field);
        self.take(|cause| match cause.path.strip_prefix(&path) {
            Some(rest) => rest.is_empty() || rest.starts_with('.'),
            None => false,
        })
    }

    /// All the causes that have not been shown.
    pub(in crate::pages) fn take_rest(&self) -> Vec<&Cause> {
        self.take(|_| true)
    }

    fn take(&self, is_wanted: impl Fn(&Cause) -> bool) -> Vec<&Cause> {
        let mut taken = Vec::new();
        for cause in &self.causes {
            if !cause.is_shown.get() && is_wanted(cause) {
                cause.is_shown.set(true);
                taken.push(cause);
            }
        }
        taken
    }
}

/// The service writes `add[0].first` for the field that a form names `add[0][first]`.
fn path_of(field: &str) -> String {
    field.replace('[', ".").replace(']', "")
}

/// Some of the service's messages name fields, ids or versions, for the authors of programs. Such a
/// message has a twin for people, whose id starts with `plain-`.
pub(in crate::pages) fn plainly(mut message: Message) -> Message {
    let twin = format!("plain-{}", message.id);
    if Language::default().has_message(&twin) {
        message.id = twin.into();
    }
    for (_, argument) in &mut message.arguments {
        make_plain(argument);
    }
    message
}

fn make_plain(argument: &mut Argument) {
    match argument {
        Argument::Message(message) => *message = plainly(message.clone()),
        Argument::List(items, _) => items.iter_mut().for_each(make_plain),
        Argument::Text(_) | Argument::Number(_) => {}
    }
}
