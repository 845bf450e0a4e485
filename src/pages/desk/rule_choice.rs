//! The fields with which an opening rule is chosen, by its real name.

use serde::Deserialize;

use crate::model::{Faults, Result, RuleName, fault};
use crate::pages::forms::Choice;
use crate::pages::ui::Ui;
use crate::rules::{Family, MOST_OFFERS, OpeningRule};
use crate::service::judging::catalogue;

/// The options that need a further field. `setup.css` shows that field by these values.
const OTHER_SOOSORV: &str = "soosorv-n";
const OTHER_TARAGUCHI: &str = "taraguchi-n";
const REJECTION: &str = "rejection";

/// What the fields send.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ChosenRule {
    name: Option<String>,
    offers: Option<i32>,
    /// The three rules of the rejection system.
    first: String,
    second: String,
    third: String,
}

impl ChosenRule {
    /// `None` if none was chosen.
    pub(super) fn rule(&self) -> Result<Option<RuleName>> {
        let written = match self.name.as_deref() {
            None => return Ok(None),
            Some(OTHER_SOOSORV) => format!("soosorv-{}", self.checked_offers()?),
            Some(OTHER_TARAGUCHI) => format!("taraguchi-{}", self.checked_offers()?),
            Some(REJECTION) => format!("rejection:{},{},{}", self.first, self.second, self.third),
            Some(name) => name.to_owned(),
        };
        match written.parse() {
            Ok(rule) => Ok(Some(RuleName(rule))),
            Err(_) if written.starts_with(REJECTION) => {
                Err(fault("opening_rule.third", "three_different_rules"))
            }
            Err(_) => Err(fault("opening_rule.name", "required")),
        }
    }

    fn checked_offers(&self) -> Result<i32> {
        let offers = self.offers.unwrap_or_default();
        let mut faults = Faults::default();
        faults.within("opening_rule.offers", offers, 1..=MOST_OFFERS.into());
        faults.finish()?;
        Ok(offers)
    }
}

/// What the fields offer, and what they start with.
pub(super) struct RuleFields {
    pub choices: Vec<Choice>,
    pub chosen: String,
    pub single_rules: Vec<Choice>,
    pub of_rejection: [String; 3],
    /// Why the rule can no longer change.
    pub why_fixed: Option<String>,
}

impl RuleFields {
    pub(super) fn new(ui: &Ui, current: OpeningRule) -> Self {
        let mut fields = Self::offering(ui, current.candidates());
        if current.is_rejection() {
            fields.chosen = REJECTION.to_owned();
            fields.set_rejection(current);
        } else {
            fields.chosen = current.to_string();
        }
        fields
    }

    pub(super) fn well_known(ui: &Ui) -> Self {
        Self::offering(ui, [])
    }

    /// Nothing is chosen at first, and `blank` says what that means.
    pub(super) fn starting_blank(ui: &Ui, blank: &str) -> Self {
        let mut fields = Self::well_known(ui);
        fields.choices.insert(0, Choice::new("", ui.t(blank)));
        fields
    }

    /// The rule alone, for an event in which it can no longer change.
    pub(super) fn fixed(ui: &Ui, current: OpeningRule, why: String) -> Self {
        Self {
            choices: vec![Choice::new(current, ui.rule_name(current))],
            chosen: current.to_string(),
            why_fixed: Some(why),
            ..Self::well_known(ui)
        }
    }

    /// The well-known rules, and these besides.
    fn offering(ui: &Ui, others: impl IntoIterator<Item = OpeningRule>) -> Self {
        let (rejections, mut rules): (Vec<_>, Vec<_>) =
            catalogue::well_known_rules().partition(|rule| rule.is_rejection());
        for rule in others {
            if !rules.contains(&rule) {
                rules.push(rule);
            }
        }
        // The rules with a number are the ones that championships are played under.
        rules.sort_by_key(|rule| rule.family().and_then(Family::number).is_none());

        let single_rules: Vec<Choice> = rules
            .iter()
            .map(|rule| Choice::new(rule, ui.rule_name(rule)))
            .collect();
        let mut choices = single_rules.clone();
        for option in [OTHER_SOOSORV, OTHER_TARAGUCHI, REJECTION] {
            choices.push(Choice::new(option, ui.name_of("rule-option", option)));
        }
        let mut fields = Self {
            choices,
            chosen: String::new(),
            single_rules,
            of_rejection: Default::default(),
            why_fixed: None,
        };
        if let Some(usual) = rejections.first() {
            fields.set_rejection(*usual);
        }
        fields
    }

    fn set_rejection(&mut self, rejection: OpeningRule) {
        for (field, rule) in self.of_rejection.iter_mut().zip(rejection.candidates()) {
            *field = rule.to_string();
        }
    }
}
