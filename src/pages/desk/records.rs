//! The games whose scoresheets are still to be typed in or looked at.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::frame::Desk;
use crate::model::{EventId, Message, Result};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::Context;
use crate::service::games::records_due::{self, DueGame, RecordsDue, RoundRecords};

#[derive(Template)]
#[template(path = "desk/records.html")]
struct Records<'a> {
    ui: &'a Ui,
    desk: Desk,
    due: RecordsDue,
}

impl Records<'_> {
    fn count_missing(&self) -> usize {
        let rounds = self.due.rounds.iter();
        rounds.map(|round| round.missing.len()).sum()
    }

    fn count_disagreeing(&self) -> usize {
        let rounds = self.due.rounds.iter();
        rounds.map(|round| round.disagreeing.len()).sum()
    }

    fn progress(&self, round: &RoundRecords) -> String {
        let sentence = Message::new("records-progress")
            .number("count", round.typed_in)
            .number("all", round.typed_in + round.missing.len());
        self.ui.say(&sentence)
    }

    fn address_of(&self, game: &DueGame) -> String {
        if self.due.may_type_in {
            format!("/desk/games/{}?mode=scoresheet", game.id)
        } else {
            format!("/games/{}", game.id)
        }
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    page(&Records {
        ui,
        desk: Desk::load(cx, id)?,
        due: records_due::get(cx, id)?,
    })
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.run(move |cx, ui| show(cx, ui, *id)).await
}
