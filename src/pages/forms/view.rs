//! One form of a page, as its template draws it.

use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;

use super::field::{Control, Field};
use crate::pages::ui::Ui;

pub(in crate::pages) struct FormView<'a> {
    pub(super) ui: &'a Ui,
    /// Tells `act` which of the page's forms was sent.
    action: String,
    /// The id of the record that the form is about, if a page has it once for each.
    subject: Option<String>,
}

#[derive(Template)]
#[template(path = "parts/form/hidden_fields.html")]
pub(in crate::pages) struct HiddenFields<'a> {
    form: &'a FormView<'a>,
}

impl HtmlSafe for HiddenFields<'_> {}

/// A place for refusals. It is drawn while it is empty too, so that script can fill it.
#[derive(Template)]
#[template(path = "parts/form/refusal.html")]
pub(in crate::pages) struct RefusalSlot<'a> {
    form: &'a FormView<'a>,
}

impl HtmlSafe for RefusalSlot<'_> {}

impl RefusalSlot<'_> {
    /// It takes them only when it is drawn, since a template before it may still claim some.
    fn sentences(&self) -> Vec<String> {
        if self.form.was_sent() {
            self.form.ui.unshown_refusals()
        } else {
            Vec::new()
        }
    }
}

impl<'a> FormView<'a> {
    pub(in crate::pages) fn new(ui: &'a Ui, action: impl Display) -> Self {
        Self {
            ui,
            action: action.to_string(),
            subject: None,
        }
    }

    /// For a form that the page has once for each record. `Form::id` gives the id back.
    pub(in crate::pages) fn about(mut self, id: impl Display) -> Self {
        self.subject = Some(id.to_string());
        self
    }

    /// The id of its element.
    pub(in crate::pages) fn id(&self) -> String {
        match &self.subject {
            Some(subject) => format!("form-{}-{subject}", self.action),
            None => format!("form-{}", self.action),
        }
    }

    /// Whether this is the form that was just refused or previewed.
    pub(in crate::pages) fn was_sent(&self) -> bool {
        let sent = &self.ui.form;
        sent.action() == self.action && sent.get("_id") == self.subject.as_deref()
    }

    /// What was typed in that field if the form was sent, or else the value that it starts with.
    pub(in crate::pages) fn typed(&self, name: impl AsRef<str>, initial: impl Display) -> String {
        match self.ui.form.get(name.as_ref()) {
            Some(typed) if self.was_sent() => typed.to_owned(),
            _ => initial.to_string(),
        }
    }

    pub(in crate::pages) fn hidden_fields(&self) -> HiddenFields<'_> {
        HiddenFields { form: self }
    }

    /// Whatever no field has shown, so it stands after the fields.
    pub(in crate::pages) fn refusal(&self) -> RefusalSlot<'_> {
        RefusalSlot { form: self }
    }

    pub(in crate::pages) fn text(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Input("text"), name, label)
    }

    /// It is a text field, since a browser sends nothing of what a number field cannot read.
    pub(in crate::pages) fn number(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Number, name, label)
    }

    /// It is read as a `TypedMoney`.
    pub(in crate::pages) fn money(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Money, name, label)
    }

    /// A field of another type that HTML has, such as `date`, `password` or `email`.
    pub(in crate::pages) fn input(
        &self,
        kind: &'static str,
        name: impl Display,
        label: &str,
    ) -> Field<'_> {
        self.field(Control::Input(kind), name, label)
    }

    pub(in crate::pages) fn area(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Area, name, label)
    }

    pub(in crate::pages) fn select(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Select, name, label)
    }

    /// One choice of a few, which are all in sight.
    pub(in crate::pages) fn radios(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Group("radio"), name, label)
    }

    /// Any number of choices, which are read as a list.
    pub(in crate::pages) fn ticks(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Group("checkbox"), name, label)
    }

    /// Yes or no, which is read as a `bool`.
    pub(in crate::pages) fn tick(&self, name: impl Display, label: &str) -> Field<'_> {
        self.field(Control::Tick, name, label)
    }

    /// `label` is the id of a message. An empty one leaves the label to `Field::labelled`.
    fn field(&self, control: Control, name: impl Display, label: &str) -> Field<'_> {
        let field = Field::new(self, control, name.to_string());
        if label.is_empty() {
            return field;
        }
        field.labelled(self.ui.t(label))
    }
}
