//! Building a team, or changing one.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::arrival::shortfall_in_words;
use super::entries::{entries_address, players_to_enter};
use super::frame::Desk;
use super::team_form::{Place, Shown, TeamForm, player_ids_of};
use super::{edits, users};
use crate::model::{Code, EntryId, Error, EventId, Message, Result, TeamRules, fold};
use crate::pages::event::all_entries;
use crate::pages::forms::{Choice, FormView, Outcome, Question};
use crate::pages::people;
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::entries::registrations::{self, RegistrationView};
use crate::service::entries::team_drafts::{self, TeamDoubts};
use crate::service::entries::{self, EntrySearch};
use crate::service::views::EntryView;
use crate::service::{events, players};

/// More than any team has, so that a crafted form cannot ask for thousands of players.
const MOST_PLACES: usize = 40;

#[derive(Template)]
#[template(path = "desk/team.html")]
struct TeamDesk<'a> {
    ui: &'a Ui,
    desk: Desk,
    rules: TeamRules,
    stored: Option<EntryView>,
    team: TeamForm,
    rows: Vec<Row>,
    /// Those who could join the team.
    candidates: Vec<Candidate>,
    /// It is empty for a reader who may not see the users.
    captains: Vec<Choice>,
}

/// A place of the roster, as it is drawn.
#[derive(Default)]
struct Row {
    index: usize,
    place: Place,
    name: String,
    summary: String,
    /// Once a round is paired, those who are in the team keep their places.
    is_fixed: bool,
}

struct Candidate {
    /// `player` or `registration`.
    kind: &'static str,
    id: i64,
    name: String,
    summary: String,
    is_in_roster: bool,
}

impl Row {
    /// The name of one of its fields in the form.
    fn field(&self, name: &str) -> String {
        format!("members[{}][{name}]", self.index)
    }
}

impl Candidate {
    fn is_waiting(&self) -> bool {
        self.kind == "registration"
    }
}

impl TeamDesk<'_> {
    fn title(&self) -> String {
        match &self.stored {
            Some(team) => team.name.clone(),
            None => self.ui.t("new-team"),
        }
    }

    fn shown(&self) -> String {
        if let Some(carried) = &self.team.shown {
            return carried.clone();
        }
        let shown = self.stored.as_ref().map(|team| Shown {
            name: team.name.clone(),
            player_ids: player_ids_of(team),
            captain_id: team.captain_id.filter(|_| !self.captains.is_empty()),
        });
        edits::carried(&shown.unwrap_or_default())
    }

    fn captain(&self) -> String {
        let captain = self.team.captain_id;
        captain.map(|id| id.to_string()).unwrap_or_default()
    }

    fn size_in_words(&self) -> String {
        let message = Message::new("team-size")
            .number("least", *self.rules.roster_size().start())
            .number("most", self.most_members());
        self.ui.say(&message)
    }

    fn most_members(&self) -> usize {
        usize::from(self.rules.boards) + usize::from(self.rules.reserves)
    }

    fn is_full(&self) -> bool {
        self.rows.len() >= self.most_members()
    }

    fn has_fixed_places(&self) -> bool {
        self.rows.iter().any(|row| row.is_fixed)
    }

    fn role_of(&self, row: &Row) -> String {
        self.role_at(row.index)
    }

    fn role_at(&self, index: usize) -> String {
        if index < usize::from(self.rules.boards) {
            self.ui.with("roster-board", "board", index + 1)
        } else {
            self.ui.t("roster-reserve")
        }
    }

    /// One for each place that a roster can have, which script hands out as it reorders.
    fn roles(&self) -> String {
        let roles: Vec<String> = (0..self.most_members())
            .map(|index| self.role_at(index))
            .collect();
        edits::carried(&roles)
    }

    fn may_move_up(&self, row: &Row) -> bool {
        row.index > 0 && !self.rows[row.index - 1].is_fixed
    }

    fn may_move_down(&self, row: &Row) -> bool {
        row.index + 1 < self.rows.len()
    }

    /// After a step the places have moved, so their fields must not show what was sent in them.
    fn form_of_places(&self) -> FormView<'_> {
        match self.team.step {
            Some(_) => self.ui.form_for("stepped-team"),
            None => self.ui.form_for("team"),
        }
    }
}

/// What script copies for a place: one for a known player, and one for a new one.
fn blank_rows() -> [Row; 2] {
    [false, true].map(|is_new| Row {
        place: Place {
            is_new,
            ..Place::default()
        },
        ..Row::default()
    })
}

fn stored_team(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Option<EntryView>> {
    match ui.query.number("entry") {
        Some(entry) => entries::get(cx, event, EntryId(entry)).map(Some),
        None => Ok(None),
    }
}

fn row_of(
    cx: &Context<'_>,
    index: usize,
    place: &Place,
    waiting: &[RegistrationView],
) -> Result<Row> {
    let details = if let Some(id) = place.player_id {
        match players::get(cx, id) {
            Err(error) if error.code() == Code::NotFound => None,
            found => Some(found?.details),
        }
    } else {
        let request = waiting
            .iter()
            .find(|request| Some(request.id) == place.registration_id);
        request.map(|request| request.player.clone())
    };
    let details = details.unwrap_or_default();
    Ok(Row {
        index,
        place: place.clone(),
        name: people::name_of(&details),
        summary: people::summary(&details),
        is_fixed: false,
    })
}

/// The waiting registrations that the search finds, and then the players who are in no other team.
fn candidates(
    cx: &Context<'_>,
    team: &TeamForm,
    other_teams: &[EntryView],
    waiting: &[RegistrationView],
) -> Result<Vec<Candidate>> {
    let mut candidates = Vec::new();
    for request in waiting {
        if fold(&people::name_and_summary(&request.player)).contains(&fold(&team.q)) {
            let mut places = team.members.iter();
            candidates.push(Candidate {
                kind: "registration",
                id: request.id.0,
                name: people::name_of(&request.player),
                summary: people::summary(&request.player),
                is_in_roster: places.any(|place| place.registration_id == Some(request.id)),
            });
        }
    }
    for player in players_to_enter(cx, &team.q, other_teams)? {
        let mut places = team.members.iter();
        candidates.push(Candidate {
            kind: "player",
            id: player.id.0,
            summary: people::summary(&player.details),
            name: player.name,
            is_in_roster: places.any(|place| place.player_id == Some(player.id)),
        });
    }
    Ok(candidates)
}

fn draw(cx: &Context<'_>, ui: &Ui, id: EventId, team: TeamForm) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let rules = desk.event.settings.teams;
    let rules = rules.ok_or_else(|| Error::not_found("address", &ui.path))?;
    let waiting = Paging::all(|paging| registrations::list(cx, id, paging))?;
    let stored = stored_team(cx, ui, id)?;

    let mut other_teams = all_entries(cx, id, &EntrySearch::default())?;
    other_teams.retain(|other| stored.as_ref().is_none_or(|own| own.id != other.id));
    let candidates = candidates(cx, &team, &other_teams, &waiting)?;

    let fixed_players = match &stored {
        Some(team) if desk.agenda.paired_rounds > 0 => player_ids_of(team),
        _ => Vec::new(),
    };
    let mut rows = Vec::new();
    for (index, place) in team.members.iter().take(MOST_PLACES).enumerate() {
        let mut row = row_of(cx, index, place, &waiting)?;
        row.is_fixed = place
            .player_id
            .is_some_and(|id| fixed_players.contains(&id));
        rows.push(row);
    }
    let users = users::all(cx)?;
    page(&TeamDesk {
        ui,
        desk,
        rules,
        stored,
        team,
        rows,
        candidates,
        captains: users
            .iter()
            .map(|user| {
                Choice::new(
                    user.id,
                    people::joined([user.full_name.to_text(), user.username.clone()]),
                )
            })
            .collect(),
    })
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let team = if ui.form.action().is_empty() {
        let stored = stored_team(cx, ui, id)?;
        TeamForm {
            q: ui.asked("q").to_owned(),
            ..stored.as_ref().map(TeamForm::of).unwrap_or_default()
        }
    } else {
        ui.form.parse()?
    };
    draw(cx, ui, id, team)
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let mut team: TeamForm = ui.form.parse()?;
    if let Some(step) = team.step.clone() {
        team.take_step(&step)?;
        return draw(cx, ui, id, team).map(Outcome::Page);
    }

    let stored = stored_team(cx, ui, id)?;
    let shown: Shown = match &team.shown {
        Some(carried) => edits::shown(carried)?,
        None => Shown::default(),
    };
    let draft = team.draft(&shown, stored.as_ref());
    let doubts = team_drafts::doubts(cx, id, &draft)?;
    let overwritten = stored
        .as_ref()
        .filter(|stored| player_ids_of(stored) != shown.player_ids)
        .filter(|_| !team.has_the_roster(&shown.player_ids));
    if overwritten.is_some() || !doubts.is_empty() {
        let limits = people::limits_in_words(ui, events::get(cx, id)?.settings.eligibility);
        let question = question(ui, &draft.name, &doubts, overwritten, limits);
        if question.is_open(&ui.form) {
            return Ok(Outcome::Ask(question));
        }
    }

    let saved = team_drafts::save(cx, id, &draft, &doubts)?;
    let mut sentences = vec![Message::new("team-saved").text("name", &saved.name)];
    let is_reordered = !player_ids_of(&saved).starts_with(&shown.player_ids);
    if is_reordered
        && !entries::prospects(cx, id, saved.id)?
            .lineup_rounds
            .is_empty()
    {
        sentences.push(Message::new("team-lineups-kept"));
    }
    let told = Message::new("told-in-sentences").sentences("sentences", sentences);
    Ok(Outcome::done_and_go(told, entries_address(id)))
}

/// `overwritten` is the team as someone else has saved it since the form was drawn.
fn question(
    ui: &Ui,
    name: &str,
    doubts: &TeamDoubts,
    overwritten: Option<&EntryView>,
    limits: String,
) -> Question {
    let members_meanwhile = overwritten.iter().flat_map(|team| &team.members);
    let names_meanwhile = members_meanwhile
        .map(|member| member.name.clone())
        .collect();
    let lineups = doubts.lost_lineups.iter();
    let rounds = lineups.map(|round| ui.with("round-number", "round", round));
    let shortfalls = doubts.shortfalls.iter();
    let ineligible = shortfalls.map(|shortfall| shortfall_in_words(ui, shortfall));

    let question = Question::new(
        ui.with("team-question", "name", name),
        ui.t("team-save-anyway"),
    )
    .listing(ui.t("team-changed-meanwhile"), names_meanwhile)
    .listing(ui.t("team-lineups-lost"), rounds.collect())
    .listing(limits, ineligible.collect())
    .listing(ui.t("team-namesakes"), doubts.namesakes.clone());
    match doubts.last_round {
        Some(round) => question.saying(ui.with("last-round-effect", "round", round)),
        None => question,
    }
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
