//! The staff of an event or a series, as their pages show and change it.

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use super::users;
use crate::model::{Error, EventId, Message, Result, SeriesId, StaffRole, UserId, UserRole};
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::accounts::users::UserView;
use crate::service::core::Context;
use crate::service::events::staff::{Appointment, Official};
use crate::service::{events, series};

/// From the least power to the most.
const ROLES: [StaffRole; 5] = [
    StaffRole::Committee,
    StaffRole::Scorer,
    StaffRole::Arbiter,
    StaffRole::ChiefArbiter,
    StaffRole::Organizer,
];

/// What a staff belongs to.
#[derive(Clone, Copy)]
pub(super) enum StaffOf {
    Event(EventId),
    Series(SeriesId),
}

impl StaffOf {
    fn members(self, cx: &Context<'_>) -> Result<Vec<Official>> {
        match self {
            Self::Event(id) => events::staff::officials(cx, id),
            Self::Series(id) => series::staff::officials(cx, id),
        }
    }

    fn name_of(self, cx: &Context<'_>, user: UserId) -> Result<String> {
        let mut members = self.members(cx)?.into_iter();
        let member = members.find(|member| member.user_id == user);
        Ok(member.ok_or_else(|| Error::not_found("staff", user))?.name)
    }

    fn give_role(self, cx: &Context<'_>, user: UserId, role: StaffRole) -> Result<()> {
        let appointment = Appointment { role };
        match self {
            Self::Event(id) => events::staff::appoint(cx, id, user, appointment).map(drop),
            Self::Series(id) => series::staff::appoint(cx, id, user, appointment).map(drop),
        }
    }

    fn take_role(self, cx: &Context<'_>, user: UserId) -> Result<()> {
        match self {
            Self::Event(id) => events::staff::dismiss(cx, id, user),
            Self::Series(id) => series::staff::dismiss(cx, id, user),
        }
    }
}

#[derive(Template)]
#[template(path = "desk/setup/staff.html")]
pub(super) struct StaffCard<'a> {
    ui: &'a Ui,
    members: Vec<Official>,
    /// The users who could be added. `None` for a reader who may not choose the staff.
    candidates: Option<Vec<Choice>>,
}

impl HtmlSafe for StaffCard<'_> {}

impl<'a> StaffCard<'a> {
    pub(super) fn to_read(cx: &Context<'_>, ui: &'a Ui, staff: StaffOf) -> Result<Self> {
        Ok(Self {
            ui,
            members: staff.members(cx)?,
            candidates: None,
        })
    }

    pub(super) fn to_edit(cx: &Context<'_>, ui: &'a Ui, staff: StaffOf) -> Result<Self> {
        let members = staff.members(cx)?;
        let is_on_staff = |id: UserId| members.iter().any(|member| member.user_id == id);
        let mut candidates: Vec<Choice> = users::all(cx)?
            .iter()
            .filter(|user| !user.disabled && !is_on_staff(user.id))
            .map(|user| Choice::new(user.id, both_names(user)))
            .collect();
        candidates.sort_by_key(|choice| choice.label.to_lowercase());
        Ok(Self {
            ui,
            members,
            candidates: Some(candidates),
        })
    }

    /// Only an admin may take the last organizer's role away.
    fn may_change(&self, member: &Official) -> bool {
        let is_organizer = |member: &Official| member.role == StaffRole::Organizer;
        let organizers = self.members.iter().filter(|member| is_organizer(member));
        let is_last_organizer = is_organizer(member) && organizers.count() == 1;
        self.candidates.is_some() && (!is_last_organizer || self.ui.has_role(UserRole::Admin))
    }
}

/// The username tells namesakes apart.
fn both_names(user: &UserView) -> String {
    match &user.full_name {
        Some(name) => format!("{name} ({})", user.username),
        None => user.username.clone(),
    }
}

#[derive(Deserialize)]
struct NewMember {
    user: UserId,
    role: StaffRole,
}

pub(super) fn appoint(cx: &Context<'_>, ui: &Ui, staff: StaffOf) -> Result<Outcome> {
    let NewMember { user, role } = ui.form.parse()?;
    staff.give_role(cx, user, role)?;
    Ok(appointed(&staff.name_of(cx, user)?, role))
}

pub(super) fn change_role(cx: &Context<'_>, ui: &Ui, staff: StaffOf) -> Result<Outcome> {
    let user = UserId(ui.form.id()?);
    let Appointment { role } = ui.form.parse()?;
    // Whoever lowers their own role may not read the staff afterwards.
    let name = staff.name_of(cx, user)?;
    staff.give_role(cx, user, role)?;
    Ok(appointed(&name, role))
}

fn appointed(name: &str, role: StaffRole) -> Outcome {
    let told = Message::new("staff-appointed")
        .text("name", name)
        .part("role", Message::term("role", role));
    Outcome::done(told)
}

pub(super) fn dismiss(cx: &Context<'_>, ui: &Ui, staff: StaffOf) -> Result<Outcome> {
    let user = UserId(ui.form.id()?);
    let name = staff.name_of(cx, user)?;
    let question = Question::new(ui.with("dismiss-question", "name", &name), ui.t("remove"))
        .saying(ui.t("dismiss-effect"))
        .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }

    staff.take_role(cx, user)?;
    let told = Message::new("staff-dismissed").text("name", name);
    let is_the_reader = ui.user.as_ref().is_some_and(|reader| reader.id == user);
    if is_the_reader && !ui.has_role(UserRole::Admin) {
        return Ok(Outcome::done_and_go(told, "/desk".to_owned()));
    }
    Ok(Outcome::done(told))
}
