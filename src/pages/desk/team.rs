//! Entering a team, or changing one.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::event::Desk;
use super::{serve, users};
use crate::pages::ui::{Shown, Ui};
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::users::UserView;
use crate::service::entries::teams::{self, Team};
use crate::service::entries::{self, EntryView, NewEntry};
use crate::service::players::{self, PlayerSearch};
use crate::service::vocabulary::{EntryId, EventId, PlayerId};
use crate::service::{Context, Result};

#[derive(Template)]
#[template(path = "desk/team.html")]
struct TeamDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    entry: Option<EntryView>,
    /// The team's own players, and those whom the search finds.
    players: Vec<(PlayerId, String)>,
    /// For each place of the roster, its player's id or nothing.
    places: Vec<String>,
    users: Vec<UserView>,
}

impl TeamDesk<'_> {
    fn name(&self) -> String {
        self.entry.as_ref().map(|entry| entry.name.clone()).shown()
    }

    fn is_captain(&self, user: &UserView) -> bool {
        let now = self
            .entry
            .as_ref()
            .and_then(|entry| entry.captain_id)
            .map(|id| id.to_string());
        self.ui
            .is_chosen("team", "captain_id#n", now.shown(), user.id)
    }
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let (desk, entry) = (
        Desk::load(cx, id)?,
        ui.query
            .number("entry")
            .map(|entry| entries::get(cx, id, EntryId(entry)))
            .transpose()?,
    );
    let own: Vec<_> = entry
        .iter()
        .flat_map(|entry| &entry.members)
        .map(|member| (member.player_id, member.name.clone()))
        .collect();
    let search = PlayerSearch {
        q: ui.query.get("q").map(str::to_owned),
        ..PlayerSearch::default()
    };
    let found = players::list(cx, search, &ui.paging(500))?
        .items
        .into_iter()
        .filter(|player| own.iter().all(|(id, _)| *id != player.id));
    let found: Vec<_> = found
        .map(|player| {
            (
                player.id,
                format!("{} {}", player.name, player.details.country.shown()),
            )
        })
        .collect();
    let mut places = ui.typed_list(
        "team",
        "player_ids#l",
        &own.iter().map(|(id, _)| id).collect::<Vec<_>>(),
    );
    places.resize(
        desk.event
            .settings
            .teams
            .map_or(0, |teams| teams.boards + teams.reserves)
            .into(),
        String::new(),
    );
    page(&TeamDesk {
        ui,
        desk,
        entry,
        players: [own, found].concat(),
        places,
        users: users::all(cx)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Option<String>> {
    let team: Team = ui.form.read()?;
    match ui.query.number("entry") {
        Some(entry) => teams::set(cx, id, EntryId(entry), team)?,
        None => entries::create(
            cx,
            id,
            NewEntry {
                team: Some(team),
                ..NewEntry::default()
            },
        )?,
    };
    Ok(Some(format!("/desk/events/{id}/entries")))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
