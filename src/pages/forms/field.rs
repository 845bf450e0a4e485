//! One field of a form, with its label, what was typed in it, and what is wrong with that.

use std::fmt::Display;

use askama::Template;
use askama::filters::HtmlSafe;

use super::FormView;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Control {
    /// With the `type` of its element.
    Input(&'static str),
    Number,
    Money,
    Area,
    Select,
    /// Radio buttons or checkboxes, by the `type` of their elements.
    Group(&'static str),
    Tick,
}

/// One of the things that a field offers.
#[derive(Clone)]
pub(in crate::pages) struct Choice {
    pub value: String,
    pub label: String,
}

impl Choice {
    pub(in crate::pages) fn new(value: impl Display, label: impl Display) -> Self {
        Self {
            value: value.to_string(),
            label: label.to_string(),
        }
    }
}

/// Choices of a list that stand under a heading.
struct ChoiceGroup {
    heading: String,
    choices: Vec<Choice>,
}

#[derive(Template)]
#[template(path = "parts/form/field.html")]
pub(in crate::pages) struct Field<'a> {
    form: &'a FormView<'a>,
    control: Control,
    name: String,
    label: String,
    hint: Option<String>,
    /// What it starts with. Only a group of checkboxes has more than one.
    initial: Vec<String>,
    choices: Vec<Choice>,
    groups: Vec<ChoiceGroup>,
    why_fixed: Option<String>,
    classes: Vec<&'static str>,
    attributes: Vec<(&'static str, String)>,
    faults: Vec<String>,
}

impl HtmlSafe for Field<'_> {}

/// What a template says about a field.
impl<'a> Field<'a> {
    pub(super) fn new(form: &'a FormView<'a>, control: Control, name: String) -> Self {
        let mut field = Self {
            form,
            control,
            name,
            label: String::new(),
            hint: None,
            initial: Vec::new(),
            choices: Vec::new(),
            groups: Vec::new(),
            why_fixed: None,
            classes: Vec::new(),
            attributes: Vec::new(),
            faults: Vec::new(),
        };
        field.take_faults(&field.name.clone());
        field
    }

    /// The label in words, for one that is no plain message, such as a player's name.
    pub(in crate::pages) fn labelled(mut self, label: impl Display) -> Self {
        self.label = label.to_string();
        self
    }

    pub(in crate::pages) fn hint(mut self, words: impl Display) -> Self {
        self.hint = Some(words.to_string());
        self
    }

    pub(in crate::pages) fn value(self, initial: impl Display) -> Self {
        self.values([initial])
    }

    pub(in crate::pages) fn values(
        mut self,
        initial: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        self.initial = initial.into_iter().map(|item| item.to_string()).collect();
        self
    }

    pub(in crate::pages) fn choice(mut self, value: impl Display, label: impl Display) -> Self {
        self.choices.push(Choice::new(value, label));
        self
    }

    pub(in crate::pages) fn choices(mut self, choices: impl AsRef<[Choice]>) -> Self {
        self.choices.extend_from_slice(choices.as_ref());
        self
    }

    /// Further choices of a list, under a heading.
    pub(in crate::pages) fn group(
        mut self,
        heading: impl Display,
        choices: impl AsRef<[Choice]>,
    ) -> Self {
        self.groups.push(ChoiceGroup {
            heading: heading.to_string(),
            choices: choices.as_ref().to_vec(),
        });
        self
    }

    /// Given a reason, it shows its value as text with that reason, and sends nothing.
    pub(in crate::pages) fn fixed(mut self, why: Option<String>) -> Self {
        self.why_fixed = why;
        self
    }

    /// Offers codes of a vocabulary, each by what the reader's language calls it.
    pub(in crate::pages) fn terms(
        mut self,
        vocabulary: &str,
        codes: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        for code in codes {
            let label = self.form.ui.name_of(vocabulary, &code);
            self = self.choice(code, label);
        }
        self
    }

    /// It only marks the field. The service refuses a blank one, in the reader's language.
    pub(in crate::pages) fn required(self) -> Self {
        self.class("required").attribute("aria-required", true)
    }

    /// A class for the element around the label and the control.
    pub(in crate::pages) fn class(mut self, class: &'static str) -> Self {
        self.classes.push(class);
        self
    }

    /// Offers the encodings in which people's files are met.
    pub(in crate::pages) fn encodings(self) -> Self {
        let labels = [
            "utf-8",
            "utf-16le",
            "windows-1251",
            "windows-1252",
            "gbk",
            "big5",
            "shift_jis",
            "euc-kr",
        ];
        self.terms("encoding", labels)
    }

    /// A further attribute of the control.
    pub(in crate::pages) fn attribute(mut self, name: &'static str, value: impl Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    /// Also shows the faults of a field that the service knows by another name.
    pub(in crate::pages) fn standing_for(mut self, field: impl AsRef<str>) -> Self {
        self.take_faults(field.as_ref());
        self
    }

    fn take_faults(&mut self, field: &str) {
        let ui = self.form.ui;
        let Some(refusal) = ui.refusal.as_ref().filter(|_| self.form.was_sent()) else {
            return;
        };
        for cause in refusal.take_about(field) {
            self.faults.push(match (self.control, cause.code) {
                (Control::Number, "invalid") => ui.t("fault-not_a_number"),
                (Control::Money, "invalid") => ui.t("fault-not_a_sum"),
                _ => cause.sentence.clone(),
            });
        }
    }
}

/// What its own template asks.
impl Field<'_> {
    fn id(&self) -> String {
        let name = self.name.replace('[', "-").replace(']', "");
        format!("{}-{name}", self.form.id())
    }

    fn shown_value(&self) -> String {
        // A password is never sent back.
        if self.control == Control::Input("password") {
            return String::new();
        }
        let initial = self.initial.first().map_or("", String::as_str);
        self.form.typed(&self.name, initial)
    }

    fn is_chosen(&self, choice: &Choice) -> bool {
        if self.form.was_sent() {
            let mut sent = self.form.ui.form.all(&self.name);
            return sent.any(|value| value == choice.value);
        }
        self.initial.contains(&choice.value)
    }

    fn value_in_words(&self) -> String {
        let initial = self.initial.first().map_or("", String::as_str);
        if self.control == Control::Tick {
            return self.form.ui.name_of("answer", initial == "true");
        }
        match self.choices.iter().find(|choice| choice.value == initial) {
            Some(choice) => choice.label.clone(),
            None if initial.is_empty() => "–".to_owned(),
            None => initial.to_owned(),
        }
    }

    fn is_ticked(&self) -> bool {
        self.shown_value() == "true"
    }
}
