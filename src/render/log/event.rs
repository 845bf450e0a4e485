//! Tells what happened to the event itself, and to its staff.

use super::{Telling, Told};
use crate::model::Message;
use crate::model::log_details::{LoggedEntries, LoggedHost, LoggedRole};
use crate::render::narrator::Difference;

impl Telling<'_> {
    pub(super) fn event_created(self, sentence: Message) -> Told {
        Told::from(sentence).showing(self.first_settings())
    }

    /// The event that was replaced counts what it lost. The copy that keeps its former state does not.
    pub(super) fn archive_replaced(self, sentence: Message) -> Told {
        let details: LoggedEntries = self.after();
        let other = self.narrator.other_event(details.other_event_id);
        let sentence = match details.undone_changes {
            Some(count) => sentence.number("count", count),
            None => Message::new("log-kept-as-copy"),
        };
        sentence.text("event", other).into()
    }

    /// An archive leaves the series behind, so all that is sure to be known is whether one was joined.
    pub(super) fn series_changed(self, sentence: Message) -> Told {
        let had_one = self.logged.old_value["series_id"].is_number();
        let has_one = self.logged.new_value["series_id"].is_number();
        match (had_one, has_one) {
            (_, true) => Message::new("log-series-joined").into(),
            (true, false) => Message::new("log-series-left").into(),
            (false, false) => sentence.into(),
        }
    }

    pub(super) fn playoff_created(self, sentence: Message) -> Told {
        let details: LoggedEntries = self.after();
        let other = self.narrator.other_event(details.other_event_id);
        let place = details
            .rank
            .map(|rank| self.fact("log-for-place", rank.to_string()));
        Told::from(sentence.text("event", other)).showing(place)
    }

    pub(super) fn playoff_settled(self, sentence: Message) -> Told {
        let details: LoggedEntries = self.after();
        let other = self.narrator.other_event(details.other_event_id);
        let scores = details.entries.iter().map(|listed| Difference {
            label: self.narrator.entry(listed.entry_id),
            before: None,
            after: self.or_none(listed.playoff_score),
        });
        Told::from(sentence.text("event", other)).showing(scores)
    }

    pub(super) fn staff_changed(self, sentence: Message) -> Told {
        let old: LoggedRole = self.before();
        let new: LoggedRole = self.after();
        let sentence = match (old.role, new.role) {
            (None, Some(_)) => Message::new("log-staff-appointed"),
            (Some(_), None) => Message::new("log-staff-dismissed"),
            (Some(_), Some(_)) | (None, None) => sentence,
        };
        let name = self.narrator.user(new.user_id.or(old.user_id));
        let role = |logged: &LoggedRole| logged.role.map(|role| self.narrator.term("role", role));
        let difference = old.role.or(new.role).map(|_| Difference {
            before: role(&old),
            ..self.fact("role", self.or_none(role(&new)))
        });
        Told::from(sentence.text("name", name)).showing(difference)
    }

    pub(super) fn naming_host(self, sentence: Message, receiver: LoggedHost) -> Told {
        let host = receiver.host.map(|host| self.fact("log-receiver", host));
        Told::from(sentence).showing(host)
    }

    pub(super) fn token(self, sentence: Message, token: LoggedRole) -> Told {
        let name = token.name.map(|name| self.fact("log-field-name", name));
        let role = token
            .role
            .map(|role| self.fact("role", self.narrator.term("role", role)));
        Told::from(sentence).showing(name).showing(role)
    }
}
