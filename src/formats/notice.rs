//! What a reader has skipped or taken otherwise than it was written, in a file that it can use.

use std::fmt::Display;

/// A damaged file can have the same fault in every line.
const MOST_OF_A_KIND: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    /// The message's id in the locales, without its prefix `notice-`.
    pub code: &'static str,
    pub line: Option<usize>,
    /// The text that the message is about.
    pub value: String,
}

/// Each notice once, in the order in which they came.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    /// One about the whole file.
    pub(crate) fn add(&mut self, code: &'static str, value: impl Display) {
        self.push(code, None, value);
    }

    pub(crate) fn add_at(&mut self, line: usize, code: &'static str, value: impl Display) {
        self.push(code, Some(line), value);
    }

    fn push(&mut self, code: &'static str, line: Option<usize>, value: impl Display) {
        let alike = self.0.iter().filter(|other| other.code == code).count();
        if alike == MOST_OF_A_KIND {
            return self.add("more", "");
        }
        let value = format!("{:.60}", value.to_string()).replace(char::is_control, " ");
        let notice = Notice { code, line, value };
        if !self.0.contains(&notice) {
            self.0.push(notice);
        }
    }

    pub(crate) fn all(&self) -> &[Notice] {
        &self.0
    }
}
