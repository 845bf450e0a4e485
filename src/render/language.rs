use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Message;
use super::message::Argument;
use crate::rules::Opening;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
    Chinese,
    Russian,
    Japanese,
}

type Bundle = FluentBundle<FluentResource>;

macro_rules! sources {
    ($($tag:literal),*) => {
        [$([sources!(@$tag "rules"), sources!(@$tag "service"), sources!(@$tag "pages"), sources!(@$tag "files"), sources!(@$tag "calendar")]),*]
    };
    (@$tag:literal $file:literal) => {
        include_str!(concat!("../../templates/locales/", $tag, "/", $file, ".ftl"))
    };
}

/// In the order of the languages.
const SOURCES: [[&str; 5]; 4] = sources!("en", "zh", "ru", "ja");

static BUNDLES: LazyLock<[Bundle; 4]> = LazyLock::new(|| {
    Language::ALL.map(|language| bundle(language.tag(), &SOURCES[language as usize]))
});

fn bundle(tag: &str, sources: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // No language of ours runs right to left, and the marks would end up in JSON and terminals.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource =
            FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

impl Language {
    const ALL: [Self; 4] = [Self::English, Self::Chinese, Self::Russian, Self::Japanese];
    /// Each one's tag, and its name for itself.
    pub(crate) const NAMES: [(&str, &str); 4] = [
        ("en", "English"),
        ("zh", "简体中文"),
        ("ru", "Русский"),
        ("ja", "日本語"),
    ];

    pub(crate) const fn tag(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    /// By the first part of a tag such as `zh-CN`.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| {
            tag.split('-')
                .next()
                .is_some_and(|primary| primary.eq_ignore_ascii_case(language.tag()))
        })
    }

    pub(crate) fn opening_name(self, opening: Opening) -> &'static str {
        match self {
            Self::English | Self::Russian => opening.name(),
            Self::Chinese => opening.chinese(),
            Self::Japanese => opening.japanese(),
        }
    }

    /// Whether there is such a message, and it takes no arguments.
    pub(crate) fn has_label(self, id: &str) -> bool {
        let (bundle, mut errors) = (&BUNDLES[self as usize], Vec::new());
        let pattern = bundle.get_message(id).and_then(|found| found.value());
        pattern
            .map(|pattern| bundle.format_pattern(pattern, None, &mut errors))
            .is_some()
            && errors.is_empty()
    }

    pub(crate) fn say(self, message: &Message) -> String {
        let bundle = &BUNDLES[self as usize];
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
            Argument::List(items, separator) => items
                .iter()
                .map(|item| self.spell(item))
                .collect::<Vec<_>>()
                .join(&self.say(&Message::new(*separator))),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each message's id, and the variables that it uses.
    fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        assert_eq!(
            FluentResource::try_new(source.to_owned())
                .err()
                .map(|(_, errors)| errors),
            None
        );
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in source
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            if line.starts_with(|letter: char| letter.is_ascii_lowercase()) {
                id = line.split(' ').next().unwrap();
            }
            let variables = line.split('$').skip(1).filter_map(|rest| {
                rest.split(|letter: char| !letter.is_ascii_lowercase())
                    .next()
            });
            messages.entry(id).or_default().extend(variables);
        }
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        for (language, sources) in Language::ALL.into_iter().zip(SOURCES) {
            for (english, translated) in SOURCES[0]
                .map(messages)
                .into_iter()
                .zip(sources.map(messages))
            {
                english.iter().for_each(|(id, variables)| {
                    assert_eq!(translated.get(id), Some(variables), "{language:?}: {id}")
                });
                assert_eq!(translated.len(), english.len(), "{language:?}");
            }
        }
    }

    #[test]
    fn no_message_is_defined_in_two_files() {
        let ids: Vec<&str> = SOURCES[0]
            .into_iter()
            .flat_map(|source| messages(source).into_keys())
            .collect();
        assert_eq!(
            ids.iter()
                .filter(|id| ids.iter().filter(|other| other == id).count() > 1)
                .collect::<Vec<_>>(),
            [&""; 0]
        );
    }
}
