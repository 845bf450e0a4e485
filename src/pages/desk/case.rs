//! A case file, its ruling form, and the ruling as it is printed.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::submit::{Destination, serve, to_same_page};
use crate::model::{AttachmentId, Code, DisputeId, Level, Result};
use crate::pages::event::all_entries;
use crate::pages::forms::Form;
use crate::pages::text::{ToText, signed, venue_time};
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, Visit, page};
use crate::service::core::Context;
use crate::service::disputes::rulings::{self, NewRuling, RulingPreview};
use crate::service::disputes::{self, DisputeView, appeals, evidence};
use crate::service::entries::EntrySearch;
use crate::service::uploads::Purpose;
use crate::service::views::{EntryView, EventView, GameView};
use crate::service::{events, games};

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
        let Some(game) = &self.game else {
            return Vec::new();
        };
        vec![
            ("first", game.heading.first.to_text()),
            ("second", game.heading.second.to_text()),
        ]
    }

    /// The vote that the refused or previewed form gave a juror.
    fn vote_of(&self, juror: impl AsRef<str>) -> &str {
        let found = votes(&self.ui.form).find(|(voter, _)| *voter == juror.as_ref());
        found.map_or("", |(_, vote)| vote)
    }

    /// The articles of the rules that the engine's verdict rests on.
    fn articles(&self) -> String {
        if let Some(verdict) = &self.file.verdict
            && let Some(stone) = &verdict.stone
        {
            return stone.articles.join(", ");
        }
        String::new()
    }
}

/// Each juror's id, with their vote or a blank.
fn votes(form: &Form) -> impl Iterator<Item = (&str, &str)> {
    form.all("_juror").zip(form.all("_vote"))
}

fn read_ruling(form: &Form) -> Result<NewRuling> {
    let mut request = form.without_unticked_rows("remedies.");
    let cast_votes = votes(form).filter(|(_, vote)| !vote.is_empty());
    for (row, (juror, vote)) in cast_votes.enumerate() {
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
    let parties = &file.heading.parties;
    let is_party = |entry: &EntryView| parties.iter().any(|party| party.entry_id == entry.id);
    entries.sort_by_key(|entry| !is_party(entry));

    let game = match file.heading.game_id {
        Some(game) => Some(games::get(cx, game)?),
        None => None,
    };
    page(&CaseFile {
        ui,
        event,
        file,
        game,
        entries,
        preview,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Destination> {
    match ui.form.action() {
        "statement" => evidence::add_statement(cx, id, ui.form.read()?).map(to_same_page),
        "attach" => evidence::attach(cx, id, ui.form.read()?, ui.file_content()).map(to_same_page),
        "rule" => rulings::rule(cx, id, read_ruling(&ui.form)?).map(to_same_page),
        "appeal" => appeals::appeal(cx, id, ui.form.read()?).map(to_same_page),
        "withdraw-case" => appeals::withdraw(cx, id, ui.form.read()?).map(to_same_page),
        _ => Err(Code::FormExpired.into()),
    }
}

fn serve_or_preview(cx: &Context<'_>, ui: &mut Ui, id: DisputeId) -> Result<Reply> {
    if ui.form.get("_preview").is_none() {
        return serve(cx, ui, |ui| act(cx, ui, id), |ui| show(cx, ui, id, None));
    }
    let outcome = read_ruling(&ui.form).and_then(|ruling| rulings::preview(cx, id, ruling));
    let preview = ui.unless_refused(outcome);
    show(cx, ui, id, preview)
}

pub(super) async fn handle(visit: UnreadVisit, id: Path<DisputeId>) -> HttpResponse {
    let visit = visit.receive(Purpose::Evidence(*id)).await;
    visit.run(move |cx, ui| serve_or_preview(cx, ui, *id)).await
}

fn show_printed(cx: &Context<'_>, ui: &Ui, id: DisputeId) -> Result<Reply> {
    let file = disputes::get(cx, id)?;
    let event = events::get(cx, file.heading.event_id)?;
    page(&PrintedRuling { ui, event, file })
}

pub(super) async fn printed(visit: Visit, id: Path<DisputeId>) -> HttpResponse {
    visit.run(move |cx, ui| show_printed(cx, ui, *id)).await
}

pub(super) async fn attachment(
    visit: Visit,
    path: Path<(DisputeId, AttachmentId)>,
) -> HttpResponse {
    let (dispute, attachment) = path.into_inner();
    visit
        .run(move |cx, _| evidence::attachment(cx, dispute, attachment).map(Reply::File))
        .await
}
