use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Message;
use super::message::Argument;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    English,
}

type Bundle = FluentBundle<FluentResource>;

const ENGLISH_SOURCES: [&str; 2] =
    [include_str!("../../templates/locales/en/rules.ftl"), include_str!("../../templates/locales/en/service.ftl")];

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle("en", &ENGLISH_SOURCES));

fn bundle(tag: &str, sources: &[&str]) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    // No language of ours runs right to left, and the marks would end up in JSON and terminals.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(readable, _)| readable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

impl Language {
    pub(crate) fn say(self, message: &Message) -> String {
        let bundle = match self {
            Self::English => &*ENGLISH,
        };
        let pattern = bundle.get_message(&message.id).and_then(|found| found.value());
        debug_assert!(pattern.is_some(), "{self:?} has no message {}", message.id);
        let Some(pattern) = pattern else { return message.id.to_string() };
        let arguments: FluentArgs<'_> =
            message.arguments.iter().map(|(name, argument)| (*name, self.value(argument))).collect();
        let mut errors = Vec::new();
        let sentence = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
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
            Argument::List(items, separator) => {
                items.iter().map(|item| self.spell(item)).collect::<Vec<_>>().join(&self.say(&Message::new(*separator)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_translation_file_is_well_formed() {
        for source in ENGLISH_SOURCES {
            assert_eq!(FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors), None);
        }
    }
}
