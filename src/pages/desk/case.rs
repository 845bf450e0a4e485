//! A case file, its ruling form, and the ruling as it is printed.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::{serve, stay};
use crate::pages::event::all_entries;
use crate::pages::ui::{Shown, Ui, signed, venue_time};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::disputes::rulings::{self, NewRuling, RulingPreview};
use crate::service::disputes::{self, DisputeView, appeals, evidence};
use crate::service::entries::{EntrySearch, EntryView};
use crate::service::events::{self, EventView};
use crate::service::games::{self, GameView};
use crate::service::vocabulary::Level;
use crate::service::vocabulary::{AttachmentId, DisputeId};
use crate::service::{Code, Context, Result};

#[derive(Template)]
#[template(path = "desk/case.html")]
struct CaseFile<'a> {
    ui: &'a Ui,
    event: EventView,
    file: DisputeView,
    game: Option<GameView>,
    /// Whom a ruling can name, the parties first.
    entries: Vec<EntryView>,
    preview: Option<RulingPreview>,
}

#[derive(Template)]
#[template(path = "desk/ruling.html")]
struct PrintedRuling<'a> {
    ui: &'a Ui,
    event: EventView,
    file: DisputeView,
}

impl CaseFile<'_> {
    /// Each seat, with its player.
    fn seats(&self) -> Vec<(&'static str, String)> {
        let seats = self.game.iter().map(|game| {
            [
                ("first", game.heading.first.shown()),
                ("second", game.heading.second.shown()),
            ]
        });
        seats.flatten().collect()
    }

    fn vote_of(&self, juror: impl AsRef<str>) -> &str {
        let mut votes = self.ui.form.all("_juror").zip(self.ui.form.all("_vote"));
        votes
            .find(|(voter, _)| *voter == juror.as_ref())
            .map_or("", |(_, vote)| vote)
    }

    fn articles(&self) -> String {
        let stone = self
            .file
            .verdict
            .as_ref()
            .and_then(|verdict| verdict.stone.as_ref());
        stone
            .map(|stone| stone.articles.join(", "))
            .unwrap_or_default()
    }
}

fn ruling(Ui { form, .. }: &Ui) -> Result<NewRuling> {
    let mut request = form.without_unticked_rows("remedies.");
    for (row, (juror, vote)) in form
        .all("_juror")
        .zip(form.all("_vote"))
        .filter(|(_, vote)| !vote.is_empty())
        .enumerate()
    {
        request = request
            .with(&format!("votes.{row}.user_id#n"), juror)
            .with(&format!("votes.{row}.in_favour#b"), vote);
    }
    request.read()
}

fn show(cx: &Context<'_>, ui: &Ui, id: DisputeId, preview: Option<RulingPreview>) -> Result<Reply> {
    let file = disputes::get(cx, id)?;
    let event = events::get(cx, file.heading.event_id)?;
    let mut entries = if file.may_rule {
        all_entries(cx, event.id, &EntrySearch::default())?
    } else {
        Vec::new()
    };
    entries.sort_by_key(|entry| {
        file.heading
            .parties
            .iter()
            .all(|party| party.entry_id != entry.id)
    });
    let game = file
        .heading
        .game_id
        .map(|game| games::get(cx, game))
        .transpose()?;
    page(&CaseFile {
        ui,
        event,
        file,
        game,
        entries,
        preview,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Option<String>> {
    match ui.form.action() {
        "statement" => stay(evidence::add_statement(cx, id, ui.form.read()?)),
        "attach" => stay(evidence::attach(
            cx,
            id,
            ui.form.read()?,
            ui.file.as_deref().unwrap_or_default(),
        )),
        "rule" => stay(rulings::rule(cx, id, ruling(ui)?)),
        "appeal" => stay(appeals::appeal(cx, id, ui.form.read()?)),
        "withdraw-case" => stay(appeals::withdraw(cx, id, ui.form.read()?)),
        _ => Err(Code::FormExpired.into()),
    }
}

pub(super) async fn handle(visit: Visit, id: Path<DisputeId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        if ui.form.get("_preview").is_none() {
            return serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id, None));
        }
        let preview = ruling(ui).and_then(|ruling| rulings::preview(cx, *id, ruling));
        let preview = ui.unless_refused(preview);
        show(cx, ui, *id, preview)
    };
    visit.run(work).await
}

pub(super) async fn printed(visit: Visit, id: Path<DisputeId>) -> HttpResponse {
    let work = move |cx: &Context<'_>, ui: &mut Ui| {
        let file = disputes::get(cx, *id)?;
        page(&PrintedRuling {
            ui,
            event: events::get(cx, file.heading.event_id)?,
            file,
        })
    };
    visit.run(work).await
}

pub(super) async fn attachment(
    visit: Visit,
    path: Path<(DisputeId, AttachmentId)>,
) -> HttpResponse {
    visit
        .run(move |cx, _| evidence::attachment(cx, path.0, path.1).map(Reply::File))
        .await
}
