//! Tells of players' links, and of what they asked for.

use super::{Telling, Told};
use crate::model::log_details::{LoggedEntries, LoggedRequest};
use crate::model::{Message, RequestKind};

impl Telling<'_> {
    pub(super) fn links_issued(self, sentence: Message) -> Told {
        let holders: LoggedEntries = self.after();
        Told::from(sentence).remarking(Some(self.narrator.entries(&holders.entry_ids)))
    }

    /// The sentence says what was done with a request, and is given what that was for.
    pub(super) fn about_request(self, sentence: Message) -> Told {
        let LoggedRequest { request, reported } = self.after();
        let narrator = self.narrator;
        let game = self.logged.game_id;
        let wish = match request {
            Some(kind) => Message::term("log-asked", kind),
            None => Message::new("log-asked-something"),
        };
        let mut wish = wish
            .number("round", self.logged.round_number.unwrap_or_default())
            .text("game", narrator.game(game));
        if request == Some(RequestKind::Result) {
            wish = wish.text("result", narrator.result(game, reported));
        }
        self.about_entry(sentence.part("wish", wish))
    }
}
