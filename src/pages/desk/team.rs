//! Entering a team, or changing one.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::entries::entries_of;
use super::frame::Desk;
use super::submit::{Destination, serve};
use super::users;
use crate::event::{NewEntry, Team};
use crate::model::{EntryId, EventId, PlayerId, Result};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::accounts::users::UserView;
use crate::service::core::Context;
use crate::service::entries::{self, teams};
use crate::service::players::{self, PlayerSearch};
use crate::service::views::{EntryView, MemberView};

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
        self.entry
            .as_ref()
            .map(|entry| entry.name.clone())
            .to_text()
    }

    fn is_captain(&self, user: &UserView) -> bool {
        let captain = self.entry.as_ref().and_then(|entry| entry.captain_id);
        let saved = captain.map(|id| id.to_string()).unwrap_or_default();
        self.ui.is_chosen("team", "captain_id#n", saved, user.id)
    }
}

/// The team's own players and then those whom the search finds, each with a label.
fn candidates(
    cx: &Context<'_>,
    ui: &Ui,
    members: &[MemberView],
) -> Result<Vec<(PlayerId, String)>> {
    let mut candidates = Vec::new();
    for member in members {
        candidates.push((member.player_id, member.name.clone()));
    }

    let search = PlayerSearch {
        q: ui.query.get("q").map(str::to_owned),
        ..PlayerSearch::default()
    };
    for player in players::list(cx, search, &ui.paging(500))?.items {
        if members.iter().all(|member| member.player_id != player.id) {
            let label = format!("{} {}", player.name, player.details.country.to_text());
            candidates.push((player.id, label));
        }
    }
    Ok(candidates)
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let entry = match ui.query.number("entry") {
        Some(entry) => Some(entries::get(cx, id, EntryId(entry))?),
        None => None,
    };
    let members = entry.as_ref().map_or(&[][..], |entry| &entry.members);
    let players = candidates(cx, ui, members)?;

    let member_ids: Vec<PlayerId> = members.iter().map(|member| member.player_id).collect();
    let team_size = desk
        .event
        .settings
        .teams
        .map_or(0, |teams| teams.boards + teams.reserves);
    let mut places = ui.typed_list("team", "player_ids#l", &member_ids);
    places.resize(team_size.into(), String::new());

    page(&TeamDesk {
        ui,
        desk,
        entry,
        players,
        places,
        users: users::all(cx)?,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Destination> {
    let team: Team = ui.form.read()?;
    if let Some(entry) = ui.query.number("entry") {
        teams::set(cx, id, EntryId(entry), team)?;
    } else {
        let entry = NewEntry {
            team: Some(team),
            ..NewEntry::default()
        };
        entries::create(cx, id, entry)?;
    }
    Ok(entries_of(id))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit
        .run(move |cx, ui| serve(cx, ui, |ui| act(cx, ui, *id), |ui| show(cx, ui, *id)))
        .await
}
