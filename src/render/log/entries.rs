//! Tells what happened to entries.

use super::{Telling, Told, compare};
use crate::model::Message;
use crate::model::log_details::{
    ListedEntry, LoggedBye, LoggedEntries, LoggedEntry, LoggedField, read_fields,
};
use crate::render::narrator::Difference;

impl Telling<'_> {
    pub(super) fn naming_entry(self, sentence: Message) -> Message {
        sentence.text("name", self.narrator.entry(self.logged.entry_id))
    }

    pub(super) fn about_entry(self, sentence: Message) -> Told {
        self.naming_entry(sentence).into()
    }

    pub(super) fn entry_added(self, sentence: Message) -> Told {
        let had_registered = self.logged.old_value.get("registration_id").is_some();
        let sentence = if had_registered {
            Message::new("log-registration-approved")
        } else {
            sentence
        };
        let late_start = self
            .after::<LoggedEntry>()
            .first_round
            .filter(|round| *round > 1)
            .map(|round| self.fact("log-first-round", round.to_string()));
        self.about_entry(sentence).showing(late_start)
    }

    /// A check-in is by far the commonest change, and has a sentence of its own.
    pub(super) fn entry_changed(self, sentence: Message) -> Told {
        match read_fields(&self.logged.new_value).as_slice() {
            [LoggedField::CheckedIn(true)] => self.about_entry(Message::new("log-checked-in")),
            [LoggedField::CheckedIn(false)] => self.about_entry(Message::new("log-checked-out")),
            _ => self.about_entry(sentence).showing(self.changed_fields()),
        }
    }

    pub(super) fn all_checked_in(self, sentence: Message) -> Told {
        let changed: LoggedEntries = self.after();
        let sentence = match changed.checked_in {
            Some(false) => Message::new("log-entries-checked-out"),
            Some(true) | None => sentence,
        };
        let names = self.narrator.entries(&changed.entry_ids);
        Told::from(sentence).remarking(Some(names))
    }

    pub(super) fn bye_changed(self, sentence: Message) -> Told {
        let name = |bye: LoggedBye| bye.kind.map(|kind| self.narrator.term("byekind", kind));
        let old = name(self.before());
        let new = name(self.after());
        let sentence = match (&old, &new) {
            (None, Some(_)) => Message::new("log-bye-given"),
            (Some(_), None) => Message::new("log-bye-cancelled"),
            (Some(_), Some(_)) | (None, None) => sentence,
        };
        let difference = (old != new).then(|| Difference {
            before: old,
            ..self.fact("log-bye", self.or_none(new))
        });
        self.about_round(self.naming_entry(sentence))
            .showing(difference)
    }

    pub(super) fn points(self, sentence: Message, adjustment: &LoggedEntry) -> Told {
        let signed = adjustment.points.map(|points| {
            let number = points.to_string();
            match number.strip_prefix('-') {
                Some(size) => format!("−{size}"),
                None => format!("+{number}"),
            }
        });
        self.about_entry(sentence)
            .showing(signed.map(|points| self.fact("column-points", points)))
    }

    /// Entries that came from a file or from another event, or went to one.
    pub(super) fn entries_moved(self, sentence: Message) -> Told {
        let old: LoggedEntries = self.before();
        let new: LoggedEntries = self.after();
        let lists = [("log-entered", &new), ("log-taken-out", &old)];
        let names = lists
            .into_iter()
            .filter(|(_, list)| !list.entry_ids.is_empty())
            .map(|(label, list)| self.fact(label, self.narrator.entries(&list.entry_ids)));
        let other = self.narrator.other_event(new.other_event_id);
        Told::from(sentence.text("event", other)).showing(names)
    }

    pub(super) fn renumbered(self, sentence: Message) -> Told {
        let numbers = |list: &LoggedEntries| -> Vec<Difference> {
            let numbered = list.entry_ids.iter().zip(1_usize..);
            numbered
                .map(|(entry, number)| Difference {
                    label: self.narrator.entry(Some(*entry)),
                    before: None,
                    after: number.to_string(),
                })
                .collect()
        };
        let new: LoggedEntries = self.after();
        let seed = new.seed.as_ref().map(|seed| {
            self.narrator
                .say(&Message::new("log-seed").text("seed", seed))
        });
        Told::from(sentence)
            .remarking(seed)
            .showing(compare(&numbers(&self.before()), numbers(&new)))
    }

    /// The two lists name the same players in the same order.
    pub(super) fn seeded(self, sentence: Message) -> Told {
        self.with_value_of_each(sentence, |listed| self.or_none(listed.rating))
    }

    pub(super) fn payments_imported(self, sentence: Message) -> Told {
        self.with_value_of_each(sentence, |listed| self.or_none(listed.amount_paid))
    }

    /// A line for each listed entry, with one of its values before and after.
    fn with_value_of_each(self, sentence: Message, value: impl Fn(&ListedEntry) -> String) -> Told {
        let old = self.before::<LoggedEntries>().entries;
        let new = self.after::<LoggedEntries>().entries;
        let lines = new.iter().enumerate().map(|(index, listed)| Difference {
            label: self.narrator.entry(listed.entry_id),
            before: old.get(index).filter(|old| *old != listed).map(&value),
            after: value(listed),
        });
        Told::from(sentence).showing(lines)
    }
}
