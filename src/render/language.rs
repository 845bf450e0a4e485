//! The languages that Tengen speaks, and turning a message into a sentence in one of them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::packed::unpacked;
use crate::model::Message;
use crate::model::message::Argument;
use crate::rules::{Opening, OpeningRule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
    Russian,
    Japanese,
    Korean,
    Estonian,
}

type Bundle = FluentBundle<FluentResource>;

/// In the order of [`Language::ALL`]. Each is read when it is first spoken.
static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] =
    [const { OnceLock::new() }; Language::ALL.len()];

fn load_bundle(language: Language) -> Bundle {
    let locales = language.tag().parse().into_iter().collect();
    let mut bundle = Bundle::new_concurrent(locales);
    // No language of ours runs right to left, and direction marks would end up in JSON and
    // terminals.
    bundle.set_use_isolating(false);
    // A test finds any fault in a message. Here the others are still used.
    let resource =
        FluentResource::try_new(language.source()).unwrap_or_else(|(readable, _)| readable);
    bundle.add_resource_overriding(resource);
    bundle
}

impl Language {
    pub(super) const ALL: [Self; 6] = [
        Self::English,
        Self::Chinese,
        Self::Russian,
        Self::Japanese,
        Self::Korean,
        Self::Estonian,
    ];
    /// Each one's tag, and its name for itself.
    pub(crate) const NAMES: [(&str, &str); Self::ALL.len()] = [
        ("en", "English"),
        ("zh", "简体中文"),
        ("ru", "Русский"),
        ("ja", "日本語"),
        ("ko", "한국어"),
        ("et", "Eesti"),
    ];

    pub(crate) const fn tag(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// All the files of its folder in `templates/locales`.
    fn source(self) -> String {
        let bytes = match self {
            Self::English => unpacked!("en"),
            Self::Chinese => unpacked!("zh"),
            Self::Russian => unpacked!("ru"),
            Self::Japanese => unpacked!("ja"),
            Self::Korean => unpacked!("ko"),
            Self::Estonian => unpacked!("et"),
        };
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn bundle(self) -> &'static Bundle {
        BUNDLES[self as usize].get_or_init(|| load_bundle(self))
    }

    /// The language that the first part of a tag such as `zh-CN` names.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let primary = tag.split('-').next()?;
        Self::ALL
            .into_iter()
            .find(|language| primary.eq_ignore_ascii_case(language.tag()))
    }

    pub(crate) fn opening_name(self, opening: Opening) -> &'static str {
        match self {
            Self::English | Self::Russian | Self::Estonian => opening.name(),
            Self::Korean => opening.korean(),
            Self::Chinese => opening.chinese(),
            Self::Japanese => opening.japanese(),
        }
    }

    pub(crate) fn rule_name(self, rule: OpeningRule) -> String {
        self.say(&super::opening_rule::name(rule))
    }

    pub(crate) fn has_message(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// Whether there is such a message, and it takes no arguments.
    pub(crate) fn has_label(self, id: &str) -> bool {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|found| found.value()) else {
            return false;
        };
        let mut errors = Vec::new();
        bundle.format_pattern(pattern, None, &mut errors);
        errors.is_empty()
    }

    /// The message as a sentence. A missing translation gives its id, and fails a debug build.
    pub(crate) fn say(self, message: &Message) -> String {
        let bundle = self.bundle();
        let pattern = bundle
            .get_message(&message.id)
            .and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "{self:?} has no message {}", message.id);
        let Some(pattern) = pattern else {
            return message.id.to_string();
        };
        let arguments: FluentArgs<'_> = message
            .arguments
            .iter()
            .map(|(name, argument)| (*name, self.value(argument)))
            .collect();
        let mut errors = Vec::new();
        let sentence = bundle
            .format_pattern(pattern, Some(&arguments), &mut errors)
            .into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
        sentence
    }

    /// Numbers stay numbers, so that a translation can choose its plural by them.
    fn value(self, argument: &Argument) -> FluentValue<'static> {
        match argument {
            Argument::Number(number) => (*number).into(),
            _ => self.spell(argument).into(),
        }
    }

    fn spell(self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => number.to_string(),
            Argument::Message(message) => self.say(message),
            Argument::List(items, separator) => {
                let items: Vec<String> = items.iter().map(|item| self.spell(item)).collect();
                items.join(&self.say(&Message::new(*separator)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use strum::{VariantArray, VariantNames};

    use super::*;
    use crate::model::LogKind;
    use crate::tournament::standings::Tiebreak;

    /// The id of each message in a file, and the variables that it uses.
    fn variables_by_message(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut messages: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        let mut id = "";
        for line in source.lines() {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            // A message starts at the margin, and its further lines are indented.
            if line.starts_with(|letter: char| letter.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
            }
            let variables = messages.entry(id).or_default();
            for after_dollar in line.split('$').skip(1) {
                let mut words = after_dollar.split(|letter: char| !letter.is_ascii_lowercase());
                variables.insert(words.next().unwrap());
            }
        }
        messages
    }

    #[test]
    fn every_language_is_valid_fluent_and_defines_no_message_twice() {
        for language in Language::ALL {
            let resource = FluentResource::try_new(language.source())
                .unwrap_or_else(|(_, errors)| panic!("{language:?}: {errors:?}"));

            let added = Bundle::new_concurrent(Vec::new()).add_resource(resource);

            assert_eq!(added, Ok(()), "{language:?}");
        }
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = Language::English.source();
        let english = variables_by_message(&english);
        for language in Language::ALL {
            let translated = language.source();
            let translated = variables_by_message(&translated);
            for (id, variables) in &english {
                assert_eq!(translated.get(id), Some(variables), "{language:?}: {id}");
            }
            assert_eq!(translated.len(), english.len(), "{language:?}");
        }
    }

    #[test]
    fn every_message_is_in_the_same_file_in_every_language() {
        let locales = std::path::Path::new("templates/locales");
        for file in std::fs::read_dir(locales.join("en")).unwrap() {
            let name = file.unwrap().file_name();
            let [english, translations @ ..] = Language::ALL.map(|language| {
                let path = locales.join(language.tag()).join(&name);
                (language, std::fs::read_to_string(path).unwrap())
            });
            for (language, translated) in &translations {
                assert!(
                    variables_by_message(translated) == variables_by_message(&english.1),
                    "{language:?}: {name:?}"
                );
            }
        }
    }

    #[test]
    fn every_tiebreak_has_a_name_in_every_language() {
        for language in Language::ALL {
            for tiebreak in Tiebreak::VARIANTS {
                let id = format!("tiebreak-{tiebreak}");
                assert!(language.has_label(&id), "{language:?} has no {id}");
            }
        }
    }

    #[test]
    fn every_kind_of_log_entry_is_told_in_every_language() {
        for language in Language::ALL {
            for kind in LogKind::VARIANTS {
                assert!(
                    language.has_label(&kind.message().id),
                    "{language:?} cannot tell {kind}"
                );
            }
        }
    }
}
