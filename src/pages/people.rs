//! How the pages describe a player, and draw the fields for one.

use askama::Template;
use askama::filters::HtmlSafe;

use super::forms::FormView;
use super::text::ToText;
use super::ui::Ui;
use crate::model::{Eligibility, Message, printed_name};
use crate::service::players::PlayerDetails;

/// One of a player's details, in words. A missing one is blank.
pub(super) struct Detail {
    pub label: String,
    pub value: String,
}

pub(super) fn name_of(details: &PlayerDetails) -> String {
    printed_name(&details.family_name, details.given_name.as_deref())
}

/// What tells someone from their namesakes, such as `EST · Tallinn · 2310`.
pub(super) fn summary(details: &PlayerDetails) -> String {
    joined([
        details.native_name.to_text(),
        details.country.to_text(),
        details.club.to_text(),
        details.rating.to_text(),
    ])
}

pub(super) fn name_and_summary(details: &PlayerDetails) -> String {
    joined([name_of(details), summary(details)])
}

/// The parts that are not blank, on one line.
pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> String {
    let filled: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    filled.join(" · ")
}

/// One detail that a change touches.
pub(super) struct Difference {
    pub label: String,
    pub before: String,
    pub after: String,
}

pub(super) fn differences(
    ui: &Ui,
    before: &PlayerDetails,
    after: &PlayerDetails,
) -> Vec<Difference> {
    let both = details_in_words(ui, before)
        .into_iter()
        .zip(details_in_words(ui, after));
    both.filter(|(before, after)| before.value != after.value)
        .map(|(before, after)| Difference {
            label: before.label,
            before: before.value,
            after: after.value,
        })
        .collect()
}

/// All of them, always in the same order.
pub(super) fn details_in_words(ui: &Ui, details: &PlayerDetails) -> Vec<Detail> {
    let detail = |label: &str, value: String| Detail {
        label: ui.t(label),
        value,
    };
    let gender = details.gender.map(|gender| ui.name_of("gender", gender));
    vec![
        detail("family-name", details.family_name.clone()),
        detail("given-name", details.given_name.to_text()),
        detail("native-name", details.native_name.to_text()),
        detail("column-country", details.country.to_text()),
        detail("column-club", details.club.to_text()),
        detail("column-rating", details.rating.to_text()),
        detail("grade", details.rank.to_text()),
        detail("member-number", details.member_number.to_text()),
        detail("member-until", details.member_until.to_text()),
        detail("renjunet-id", details.renjunet_id.to_text()),
        detail("online-name", details.online_name.to_text()),
        detail("external-id", details.external_id.to_text()),
        detail("gender", gender.to_text()),
        detail("birth-date", details.birth_date.to_text()),
        detail("year-of-birth", details.birth_year.to_text()),
        detail("email", details.email.to_text()),
        detail("phone", details.phone.to_text()),
    ]
}

/// Says whom an event admits. It is blank for an event that admits everyone.
pub(super) fn limits_in_words(ui: &Ui, limits: Eligibility) -> String {
    let years = match (limits.born_from, limits.born_to) {
        (Some(from), Some(to)) => Some(
            Message::new("limit-born-between")
                .text("from", from)
                .text("to", to),
        ),
        (Some(from), None) => Some(Message::new("limit-born-from").text("from", from)),
        (None, Some(to)) => Some(Message::new("limit-born-to").text("to", to)),
        (None, None) => None,
    };
    let gender = limits
        .gender
        .map(|gender| Message::new("limit-gender").part("gender", Message::term("gender", gender)));
    let parts: Vec<Message> = years.into_iter().chain(gender).collect();
    if parts.is_empty() {
        return String::new();
    }
    ui.say(&Message::new("event-limits").parts("limits", parts))
}

/// Which fields a form about a player has.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    /// The few that the door has time for, with the rest folded away.
    Brief,
    Public,
    /// What players say of themselves, which is all but their membership and their external id.
    Own,
    Whole,
}

/// They are read as the `player` of the form's struct.
#[derive(Template)]
#[template(path = "parts/player_fields.html")]
pub(super) struct PlayerFields<'a> {
    ui: &'a Ui,
    form: &'a FormView<'a>,
    details: PlayerDetails,
    extent: Extent,
    /// The fields that these depend on are never folded away.
    limits: Eligibility,
}

impl HtmlSafe for PlayerFields<'_> {}

impl<'a> PlayerFields<'a> {
    pub(super) fn new(ui: &'a Ui, form: &'a FormView<'a>, extent: Extent) -> Self {
        Self {
            ui,
            form,
            details: PlayerDetails::default(),
            extent,
            limits: Eligibility::default(),
        }
    }

    pub(super) fn showing(self, details: PlayerDetails) -> Self {
        Self { details, ..self }
    }

    pub(super) fn limited_by(self, limits: Eligibility) -> Self {
        Self { limits, ..self }
    }

    fn is_brief(&self) -> bool {
        self.extent == Extent::Brief
    }

    fn has_private_fields(&self) -> bool {
        self.extent != Extent::Public
    }

    fn has_membership(&self) -> bool {
        matches!(self.extent, Extent::Brief | Extent::Whole)
    }

    fn needs_gender(&self) -> bool {
        self.limits.gender.is_some()
    }
}
