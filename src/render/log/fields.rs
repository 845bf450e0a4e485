//! The logged values of an entry, a team or a round's times, by their labels.

use serde_json::Value;

use super::{Telling, compare};
use crate::model::log_details::{LoggedField, read_fields};
use crate::render::narrator::Difference;

impl Telling<'_> {
    pub(super) fn changed_fields(self) -> Vec<Difference> {
        let in_words = |details: &Value| -> Vec<Difference> {
            let fields = read_fields(details).into_iter();
            let has_exact_sum = details.get("amount_paid").is_some();
            let telling =
                fields.filter(|field| !(has_exact_sum && matches!(field, LoggedField::Paid(_))));
            telling.map(|field| self.field(field)).collect()
        };
        let before = in_words(&self.logged.old_value);
        compare(&before, in_words(&self.logged.new_value))
    }

    fn field(self, field: LoggedField) -> Difference {
        let narrator = self.narrator;
        let (label, value) = match field {
            LoggedField::Rating(rating) => ("column-rating", self.or_none(rating)),
            LoggedField::CheckedIn(answer) => {
                ("log-field-checked-in", narrator.term("log", answer))
            }
            LoggedField::Paid(amount) => ("log-field-paid", self.or_none(amount)),
            LoggedField::AmountPaid(amount) => ("log-field-paid", self.or_none(amount)),
            LoggedField::FixedTable(table) => ("log-field-fixed-table", self.or_none(table)),
            LoggedField::Labels(labels) => (
                "log-field-labels",
                self.or_none(Some(narrator.join(labels))),
            ),
            LoggedField::PlayoffScore(score) => ("log-field-playoff-score", score.to_string()),
            LoggedField::Name(name) => ("log-field-name", name),
            LoggedField::PlayerIds(ids) => {
                let names = ids.into_iter().map(|id| narrator.player(id));
                ("players", narrator.join(names))
            }
            LoggedField::CaptainId(id) => {
                let name = id.map(|id| narrator.user(Some(id)));
                ("log-field-captain", self.or_none(name))
            }
            LoggedField::StartsAt(time) => {
                let time = time.map(|time| narrator.time(time));
                ("log-field-starts-at", self.or_none(time))
            }
            LoggedField::EndsAt(time) => {
                let time = time.map(|time| narrator.time(time));
                ("log-field-ends-at", self.or_none(time))
            }
        };
        self.fact(label, value)
    }
}
