//! Something to say, not yet in any language.

use std::borrow::Cow;
use std::fmt::Display;

/// Something to say, as the id of a translation and its arguments.
#[derive(Clone, Debug)]
pub(crate) struct Message {
    pub(crate) id: Cow<'static, str>,
    pub(crate) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Text(String),
    Number(i64),
    /// With the id of what goes between them.
    List(Vec<Argument>, &'static str),
    Message(Message),
}

/// A longer list ends with how many more there are.
const LONGEST_LIST: usize = 20;

impl Message {
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self {
            id: id.into(),
            arguments: Vec::new(),
        }
    }

    /// The translation of one term of a vocabulary, such as `colour-black`.
    pub(crate) fn term(vocabulary: &str, term: impl Display) -> Self {
        Self::new(format!("{vocabulary}-{term}"))
    }

    /// The name of a column of the standings.
    pub(crate) fn tiebreak(column: &str) -> Self {
        if column.starts_with("direct_encounter") {
            return Self::term("tiebreak", "direct_encounter");
        }
        Self::term("tiebreak", column)
    }

    pub(crate) fn text(self, name: &'static str, text: impl Display) -> Self {
        self.with(name, Argument::Text(text.to_string()))
    }

    pub(crate) fn number(self, name: &'static str, number: impl TryInto<i64>) -> Self {
        let number = number.try_into().unwrap_or(i64::MAX);
        self.with(name, Argument::Number(number))
    }

    pub(crate) fn part(self, name: &'static str, part: Self) -> Self {
        self.with(name, Argument::Message(part))
    }

    pub(crate) fn texts(
        self,
        name: &'static str,
        items: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        let items = items
            .into_iter()
            .map(|item| Argument::Text(item.to_string()))
            .collect();
        self.list(name, "list-separator", items)
    }

    pub(crate) fn parts(self, name: &'static str, parts: impl IntoIterator<Item = Self>) -> Self {
        let items = parts.into_iter().map(Argument::Message).collect();
        self.list(name, "list-separator", items)
    }

    pub(crate) fn sentences(
        self,
        name: &'static str,
        sentences: impl IntoIterator<Item = Self>,
    ) -> Self {
        let items = sentences.into_iter().map(Argument::Message).collect();
        self.list(name, "sentence-separator", items)
    }

    fn list(self, name: &'static str, separator: &'static str, mut items: Vec<Argument>) -> Self {
        if items.len() > LONGEST_LIST {
            let more = Self::new("list-more").number("count", items.len() - LONGEST_LIST);
            items.truncate(LONGEST_LIST);
            items.push(Argument::Message(more));
        }
        self.with(name, Argument::List(items, separator))
    }

    fn with(mut self, name: &'static str, argument: Argument) -> Self {
        self.arguments.push((name, argument));
        self
    }
}
