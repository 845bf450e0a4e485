//! What comes of a form that is not refused.

use std::fmt::Display;

use askama::Template;

use super::{Form, plainly};
use crate::model::{Error, Message, Result, digest};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};

pub(in crate::pages) enum Outcome {
    Done {
        /// Says what happened.
        told: Message,
        /// Where the reader goes on, unless that is the same page.
        address: Option<String>,
    },
    /// Nothing was done, and the form is sent again once its sender has agreed.
    Ask(Question),
    /// A page that only this answer can show, such as a preview.
    Page(Reply),
}

impl Outcome {
    pub(in crate::pages) const fn done(told: Message) -> Self {
        Self::Done {
            told,
            address: None,
        }
    }

    pub(in crate::pages) const fn done_and_go(told: Message, address: String) -> Self {
        Self::Done {
            told,
            address: Some(address),
        }
    }
}

/// What someone must agree to before their form is carried out.
pub(in crate::pages) struct Question {
    title: String,
    parts: Vec<Part>,
    /// The label of the button that agrees.
    button: String,
    is_destructive: bool,
    /// The message that labels the field for a reason, if one is needed.
    reason_label: Option<&'static str>,
    /// The codes of the warnings that agreeing overrides.
    overrides: Vec<String>,
}

enum Part {
    Sentence(String),
    List(Vec<String>),
}

#[derive(Template)]
#[template(path = "question.html")]
struct QuestionPage<'a> {
    ui: &'a Ui,
    question: &'a Question,
}

impl Question {
    /// Both are words in the reader's language, as is all that is added.
    pub(in crate::pages) fn new(title: impl Display, button: impl Display) -> Self {
        Self {
            title: title.to_string(),
            parts: Vec::new(),
            button: button.to_string(),
            is_destructive: false,
            reason_label: None,
            overrides: Vec::new(),
        }
    }

    /// The question that a refusal raises, if a reason would overcome it.
    pub(super) fn raised_by(error: &Error, ui: &Ui) -> Option<Self> {
        let details = error.details();
        let mut faults = details.faults.iter();
        let lacks_reason = faults.any(|fault| fault.code == "reason_required");
        if details.warnings.is_empty() && !lacks_reason {
            return None;
        }

        let mut question = Self::new(ui.t("confirm"), ui.t("go-ahead")).needing_reason();
        for warning in &details.warnings {
            question = question.saying(ui.say(&plainly(warning.message.clone())));
            question.overrides.push(warning.code.to_string());
        }
        Some(question)
    }

    pub(in crate::pages) fn saying(mut self, sentence: impl Display) -> Self {
        self.parts.push(Part::Sentence(sentence.to_string()));
        self
    }

    /// Adds a list under a sentence that introduces it, unless the list is empty.
    pub(in crate::pages) fn listing(
        mut self,
        introduction: impl Display,
        items: Vec<String>,
    ) -> Self {
        if !items.is_empty() {
            self = self.saying(introduction);
            self.parts.push(Part::List(items));
        }
        self
    }

    pub(in crate::pages) const fn destructive(mut self) -> Self {
        self.is_destructive = true;
        self
    }

    /// The form then comes back with a field `reason`.
    pub(in crate::pages) const fn needing_reason(self) -> Self {
        self.needing_reason_called("reason")
    }

    pub(in crate::pages) const fn needing_reason_called(mut self, label: &'static str) -> Self {
        self.reason_label = Some(label);
        self
    }

    /// Whether the sender has yet to agree to these very words. So if what would be struck out
    /// changes while they read, they are asked again.
    pub(in crate::pages) fn is_open(&self, form: &Form) -> bool {
        let fingerprint = self.fingerprint();
        let has_agreed = form.all("_agreed").any(|agreed| agreed == fingerprint);
        let reason = form.get("reason").unwrap_or_default();
        !has_agreed || (self.reason_label.is_some() && reason.trim().is_empty())
    }

    fn fingerprint(&self) -> String {
        let mut words = vec![self.title.as_str()];
        for part in &self.parts {
            match part {
                Part::Sentence(sentence) => words.push(sentence),
                Part::List(items) => words.extend(items.iter().map(String::as_str)),
            }
        }
        digest(words.join("\n"))
    }

    pub(super) fn page(&self, ui: &Ui) -> Result<Reply> {
        page(&QuestionPage { ui, question: self })
    }
}

impl QuestionPage<'_> {
    /// The fields of the form that raised the question, but for the one that is asked for anew.
    fn carried_fields(&self) -> Form {
        let form = self.ui.form.clone();
        if self.question.reason_label.is_some() {
            return form.without("reason");
        }
        form
    }

    fn given_reason(&self) -> &str {
        self.ui.form.get("reason").unwrap_or_default().trim()
    }

    /// Whether they have agreed, and left the reason blank.
    fn lacks_reason(&self) -> bool {
        self.ui.form.get("_agreed").is_some() && self.ui.form.get("reason").is_some_and(is_blank)
    }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
