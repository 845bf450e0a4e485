//! Holds settings to the bounds that their `#[schema]` attributes document.

use std::collections::HashMap;

use serde_json::Value;

use super::schema;
use crate::model::Faults;

/// Ends of ranges that other settings decide, by the field's path. They replace the documented ones.
#[derive(Default)]
pub(super) struct DependentBounds {
    pub least: HashMap<String, i32>,
    pub most: HashMap<String, i32>,
}

/// `settings` is their JSON. An empty text is left to the tidying, which reports it as `required`.
pub(super) fn check(faults: &mut Faults, settings: &Value, dependent: &DependentBounds) {
    Checker { faults, dependent }.check("", settings, schema::of_settings());
}

struct Checker<'a> {
    faults: &'a mut Faults,
    dependent: &'a DependentBounds,
}

impl Checker<'_> {
    fn check(&mut self, path: &str, value: &Value, documented: &'static Value) {
        for part in schema::parts(documented) {
            if !is_another_variant(part, value) {
                self.check(path, value, part);
            }
        }

        match value {
            Value::Number(number) => {
                self.check_number(path, number.as_f64().unwrap_or_default(), documented);
            }
            Value::String(text) => self.check_text(path, text, documented),
            Value::Array(items) => self.check_list(path, items, documented),
            Value::Object(fields) => {
                for (name, field) in fields {
                    if let Some(of_field) = documented["properties"].get(name) {
                        self.check(&path_of_field(path, name), field, of_field);
                    }
                }
            }
            Value::Null | Value::Bool(_) => {}
        }
    }

    fn check_number(&mut self, path: &str, number: f64, documented: &Value) {
        let minimum = documented["minimum"].as_f64();
        let maximum = documented["maximum"].as_f64();
        if minimum.is_none() && maximum.is_none() {
            return;
        }

        let least = match self.dependent.least.get(path) {
            Some(least) => *least,
            None => minimum.map_or(i32::MIN, |minimum| minimum as i32),
        };
        let most = match self.dependent.most.get(path) {
            Some(most) => *most,
            None => maximum.map_or(i32::MAX, |maximum| maximum as i32),
        };
        if number < f64::from(least) || number > f64::from(most) {
            self.faults.add_with(path, "out_of_range", |message| {
                message.number("least", least).number("most", most)
            });
        }
    }

    fn check_text(&mut self, path: &str, text: &str, documented: &Value) {
        if let Some(longest) = documented["maxLength"].as_u64()
            && text.chars().count() as u64 > longest
        {
            self.faults
                .add_with(path, "too_long", |message| message.number("most", longest));
        }
    }

    fn check_list(&mut self, path: &str, items: &[Value], documented: &'static Value) {
        let Some(of_item) = documented.get("items") else {
            return;
        };
        let most = schema::most_items(documented);
        self.faults.at_most(path, items.len(), most);

        // The surplus is not looked at, so that a huge list does not get a huge answer.
        for (index, item) in items.iter().enumerate().take(most) {
            self.check(&format!("{path}[{index}]"), item, of_item);
        }
    }
}

/// Whether the schema is that of a tagged enum's variant, and the value has another tag.
fn is_another_variant(variant: &Value, value: &Value) -> bool {
    let Some(fields) = variant["properties"].as_object() else {
        return false;
    };
    fields.iter().any(|(name, field)| {
        field["enum"]
            .as_array()
            .is_some_and(|tags| tags.len() == 1 && tags[0] != value[name.as_str()])
    })
}

fn path_of_field(path: &str, name: &str) -> String {
    if path.is_empty() {
        name.to_owned()
    } else {
        format!("{path}.{name}")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::model::Settings;

    /// The faults of a round robin that has these settings, each as `field: code`.
    fn faults_with(mut fields: Value) -> Vec<String> {
        fields["name"] = json!("Spring Cup");
        fields["format"] = json!("round_robin");
        fields["opening_rule"] = json!("free");
        let mut settings: Settings = serde_json::from_value(fields).unwrap();

        let Err(error) = settings.check() else {
            return Vec::new();
        };
        let faults = error.details().faults.iter();
        faults
            .map(|fault| format!("{}: {}", fault.field, fault.code))
            .collect()
    }

    #[test]
    fn a_plain_setting_is_held_to_both_ends_of_its_range() {
        assert!(faults_with(json!({"appeal_minutes": 0})).is_empty());
        assert!(faults_with(json!({"appeal_minutes": 43_200})).is_empty());
        assert_eq!(
            faults_with(json!({"appeal_minutes": -1})),
            ["appeal_minutes: out_of_range"]
        );
        assert_eq!(
            faults_with(json!({"appeal_minutes": 43_201})),
            ["appeal_minutes: out_of_range"]
        );
    }

    #[test]
    fn a_nested_setting_is_held_to_its_range() {
        assert!(faults_with(json!({"matches": {"playoff_games": 2}})).is_empty());
        assert_eq!(
            faults_with(json!({"matches": {"playoff_games": 3}})),
            ["matches.playoff_games: out_of_range"]
        );
    }

    #[test]
    fn an_optional_setting_is_held_to_its_bounds_when_it_is_given() {
        assert!(faults_with(json!({"teams": {"reserves": 10}})).is_empty());
        assert_eq!(
            faults_with(json!({"teams": {"reserves": 11}})),
            ["teams.reserves: out_of_range"]
        );

        assert!(faults_with(json!({"location": "é".repeat(200)})).is_empty());
        assert_eq!(
            faults_with(json!({"location": "é".repeat(201)})),
            ["location: too_long"]
        );
    }

    #[test]
    fn a_list_and_its_items_are_held_to_their_bounds() {
        let with_ranks = |count: usize| {
            let ranks = vec!["1 dan"; count];
            json!({"categories": [{"name": "Masters", "ranks": ranks}]})
        };
        assert!(faults_with(with_ranks(40)).is_empty());
        assert_eq!(
            faults_with(with_ranks(41)),
            ["categories[0].ranks: too_many"]
        );

        let with_name = |length: usize| json!({"categories": [{"name": "a".repeat(length)}]});
        assert!(faults_with(with_name(40)).is_empty());
        assert_eq!(faults_with(with_name(41)), ["categories[0].name: too_long"]);
    }

    #[test]
    fn a_bound_that_another_setting_decides_is_reported_once() {
        let born = |to: i32| json!({"eligibility": {"born_from": 2000, "born_to": to}});
        assert!(faults_with(born(2000)).is_empty());
        assert_eq!(
            faults_with(born(1999)),
            ["eligibility.born_to: out_of_range"]
        );
        assert_eq!(
            faults_with(born(3000)),
            ["eligibility.born_to: out_of_range"]
        );
    }
}
