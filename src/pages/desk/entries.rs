//! An event's entries: those who wait for an answer, the list at the door, and entering more.

use std::collections::HashSet;

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::arrival::{self, ArrivalForm, NEW_PLAYER};
use super::check_in::{self, Door, Row};
use super::frame::Desk;
use crate::event::Entrance;
use crate::model::{Code, EventId, Message, PlayerId, RegistrationId, Result};
use crate::pages::event::all_entries;
use crate::pages::forms::{Choice, FormView, Outcome, Question};
use crate::pages::people::{self, Extent, PlayerFields};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, Visit, page};
use crate::service::core::{Context, Paging};
use crate::service::entries::absences::{self, RequestedBye};
use crate::service::entries::memberships::{self, LapsedMember};
use crate::service::entries::newcomers::Source;
use crate::service::entries::registrations::{self, RegistrationView};
use crate::service::entries::{self, EntrySearch};
use crate::service::players::{self, PlayerSearch, PlayerView};
use crate::service::views::EntryView;

/// How many players of the register a search offers.
const MOST_OFFERED: usize = 8;
/// More waiting registrations than this start folded, so that the list stays in sight.
const MOST_UNFOLDED: usize = 4;

#[derive(Template)]
#[template(path = "desk/entries.html")]
struct Entries<'a> {
    ui: &'a Ui,
    desk: Desk,
    entrance: Entrance,
    door: Door,
    /// Those whom the search finds in the register, and who are not entered.
    offered: Vec<PlayerView>,
    byes: Vec<RequestedBye>,
    waiting: Vec<RegistrationView>,
    non_members: Vec<LapsedMember>,
}

impl Entries<'_> {
    fn has_teams(&self) -> bool {
        self.desk.event.settings.teams.is_some()
    }

    fn may_enter(&self) -> bool {
        self.desk.agenda.may_direct && self.closure().is_none()
    }

    /// Why nobody can be entered.
    fn closure(&self) -> Option<String> {
        match self.entrance {
            Entrance::FieldFixed => Some(self.ui.t("field-fixed")),
            Entrance::Finished => Some(self.ui.t("field-finished")),
            Entrance::Open { .. } | Entrance::LastRoundOnly { .. } => None,
        }
    }

    /// When a newcomer would begin, if play has begun.
    fn lateness(&self) -> Option<String> {
        match self.entrance {
            Entrance::Open { round } if round > 1 => {
                Some(self.ui.with("newcomers-join", "round", round))
            }
            Entrance::LastRoundOnly { round } => {
                Some(self.ui.with("newcomers-join-last", "round", round))
            }
            Entrance::Open { .. } | Entrance::FieldFixed | Entrance::Finished => None,
        }
    }

    /// The round whose draft was made without those who check in now.
    fn drafted_round(&self) -> Option<i32> {
        let paired = self.desk.agenda.paired_rounds;
        let has_draft = paired > self.desk.event.published_rounds;
        (has_draft && self.door.has_check_in()).then_some(paired)
    }

    fn takes_check_in(&self) -> bool {
        self.door.has_check_in() && self.door.is_editable && self.door.expected() > 0
    }

    fn may_import(&self) -> bool {
        matches!(self.entrance, Entrance::Open { .. })
    }

    fn unfolds_waiting(&self) -> bool {
        self.waiting.len() <= MOST_UNFOLDED || self.door.rows.is_empty()
    }

    fn unfolds_walk_in(&self) -> bool {
        self.door.rows.is_empty() || self.ui.form.action() == "walk-in"
    }

    fn is_by_number(&self) -> bool {
        self.ui.asked("by") == "number"
    }

    fn filters(&self) -> Vec<Choice> {
        let mut filters = vec![Choice::new("all", self.ui.t("everyone"))];
        if self.door.has_check_in() {
            filters.push(Choice::new("absent", self.ui.t("only-absent")));
        }
        if self.door.has_fees {
            filters.push(Choice::new("unpaid", self.ui.t("only-unpaid")));
        }
        filters
    }

    fn is_filtered_by(&self, filter: &Choice) -> bool {
        self.ui.query.get("only").unwrap_or("all") == filter.value
    }

    fn walk_in_fields<'a>(&'a self, form: &'a FormView<'a>) -> PlayerFields<'a> {
        PlayerFields::new(self.ui, form, Extent::Brief)
            .limited_by(self.desk.event.settings.eligibility)
    }

    fn lacks_membership(&self, row: &Row) -> bool {
        let mut lapsed = self.non_members.iter();
        lapsed.any(|player| player.entry_id == row.entry.id)
    }

    fn end_of_membership(&self, player: &LapsedMember) -> String {
        match player.member_until {
            Some(day) => self
                .ui
                .with("member-only-until", "date", self.ui.language.date(day)),
            None => self.ui.t("membership-unknown"),
        }
    }

    fn about_request(&self, request: &RegistrationView) -> String {
        let player = &request.player;
        people::joined([
            people::summary(player),
            player.birth_year.to_text(),
            player.email.to_text(),
            player.phone.to_text(),
        ])
    }

    /// Who the sender of a registration may be. Only a sure match is chosen in advance.
    fn identities(&self, request: &RegistrationView) -> Vec<Choice> {
        let mut choices = Vec::new();
        if request.suggested_player_id.is_none() {
            choices.push(Choice::new("", "–"));
        }
        for known in &request.namesakes {
            choices.push(Choice::new(
                known.id,
                people::name_and_summary(&known.details),
            ));
        }
        choices.push(Choice::new(NEW_PLAYER, self.ui.t("someone-new")));
        choices
    }

    fn suggested_identity(&self, request: &RegistrationView) -> String {
        let suggested = request.suggested_player_id;
        suggested.map(|id| id.to_string()).unwrap_or_default()
    }
}

/// The page on which an event's entries are listed.
pub(super) fn entries_address(event: EventId) -> String {
    format!("/desk/events/{event}/entries")
}

/// The first players of the register who match `words` and are in none of these entries.
pub(super) fn players_to_enter(
    cx: &Context<'_>,
    words: &str,
    entries: &[EntryView],
) -> Result<Vec<PlayerView>> {
    let members = entries.iter().flat_map(|entry| &entry.members);
    let entered: HashSet<PlayerId> = members.map(|member| member.player_id).collect();
    let letters = words.chars().filter(|letter| !letter.is_control());
    let search = PlayerSearch {
        q: Some(letters.take(100).collect()),
        ..PlayerSearch::default()
    };
    let mut found = players::list(cx, search, &Paging::default())?.items;
    found.retain(|player| !entered.contains(&player.id));
    found.truncate(MOST_OFFERED);
    Ok(found)
}

fn waiting_for(cx: &Context<'_>, id: EventId) -> Result<Vec<RegistrationView>> {
    Paging::all(|paging| registrations::list(cx, id, paging))
}

fn show(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Reply> {
    let desk = Desk::load(cx, id)?;
    let entrance = entries::entrance(cx, id)?;
    let entries = all_entries(cx, id, &EntrySearch::default())?;
    let offered = players_to_enter(cx, ui.asked("q"), &entries)?;
    let door = Door::new(ui, &desk, entrance, entries);

    let waiting = if desk.agenda.may_direct {
        waiting_for(cx, id)?
    } else {
        Vec::new()
    };
    let non_members = if desk.agenda.may_arbitrate {
        memberships::warnings(cx, id)?.players
    } else {
        Vec::new()
    };
    let mut byes = Paging::all(|paging| absences::list_byes(cx, id, paging))?;
    byes.retain(|bye| bye.round > desk.event.published_rounds);
    page(&Entries {
        ui,
        desk,
        entrance,
        door,
        offered,
        byes,
        waiting,
        non_members,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Outcome> {
    let form = &ui.form;
    let admit = |source| arrival::admit(cx, ui, id, form.parse()?, source);
    match form.action() {
        "mark" => check_in::mark(cx, ui, id),
        "mark-everyone" => check_in::mark_everyone(cx, ui, id),
        "turn-on-check-in" => check_in::turn_on(cx, ui, id),
        "walk-in" => {
            let typed = form.parse::<ArrivalForm>()?.player;
            admit(Source::Typed(Box::new(typed)))
        }
        "enter" => admit(Source::Register(PlayerId(form.id()?))),
        "approve" => admit(Source::Registration(RegistrationId(form.id()?))),
        "decline" => decline(cx, ui, id, RegistrationId(form.id()?)),
        _ => Err(Code::FormExpired.into()),
    }
}

fn decline(cx: &Context<'_>, ui: &Ui, event: EventId, id: RegistrationId) -> Result<Outcome> {
    let request = waiting_for(cx, event)?
        .into_iter()
        .find(|request| request.id == id)
        .ok_or_else(|| Code::NotFound.saying(Message::new("registration-answered")))?;
    let name = people::name_of(&request.player);
    let question = Question::new(ui.with("decline-question", "name", &name), ui.t("decline"))
        .saying(ui.t("decline-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    registrations::decline(cx, event, id)?;
    Ok(Outcome::done(
        Message::new("registration-declined").text("name", name),
    ))
}

pub(super) async fn handle(visit: Visit, id: Path<EventId>) -> HttpResponse {
    visit.serve_about(*id, act, show).await
}
