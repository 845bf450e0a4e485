//! Filling an event from the top places of an earlier stage, and passing over those who decline.

use askama::Template;
use askama::filters::HtmlSafe;
use serde::Deserialize;

use crate::event::{Prospect, Qualification, Seeding, Successor};
use crate::model::{Code, EntryId, Error, EventId, EventStatus, Message, Result};
use crate::pages::forms::{Choice, Outcome, Question};
use crate::pages::text::ToText;
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::series::qualifiers::{self, NamedContender, Source};

/// One earlier stage: who has come from it, who is next, and the form that fills the places.
#[derive(Template)]
#[template(path = "desk/setup/source.html")]
pub(super) struct SourceCard<'a> {
    ui: &'a Ui,
    source: Source,
}

impl HtmlSafe for SourceCard<'_> {}

impl<'a> SourceCard<'a> {
    /// `None` for an event that the reader cannot see.
    pub(super) fn load(
        cx: &Context<'_>,
        ui: &'a Ui,
        event: EventId,
        from: EventId,
    ) -> Result<Option<Self>> {
        match qualifiers::source(cx, event, from) {
            Ok(source) => Ok(Some(Self { ui, source })),
            Err(error) if error.code() == Code::NotFound => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn is_finished(&self) -> bool {
        self.source.event.status == EventStatus::Finished
    }

    /// Down to the last one who has a place.
    fn decided(&self) -> &[NamedContender] {
        let all = &self.source.contenders;
        let last = all
            .iter()
            .rposition(|contender| contender.is(Prospect::Qualified));
        &all[..last.map_or(0, |last| last + 1)]
    }

    fn needs_filling(&self) -> bool {
        self.decided().is_empty() || self.source.is_outdated
    }

    fn may_decline(&self, contender: &NamedContender) -> bool {
        contender.is(Prospect::Qualified)
            && self.is_finished()
            && !self.source.is_outdated
            && self.tie_for_next_place().is_none()
    }

    const fn tie_for_next_place(&self) -> Option<usize> {
        match self.source.successor {
            Successor::Tied { rank } => Some(rank),
            Successor::Next(_) | Successor::Nobody => None,
        }
    }

    fn next_in_line(&self) -> Option<&str> {
        match self.source.successor {
            Successor::Next(entry) if !self.source.is_outdated => self.source.name_of(entry),
            Successor::Next(_) | Successor::Tied { .. } | Successor::Nobody => None,
        }
    }

    fn places(&self) -> String {
        let qualified = self.source.those(Prospect::Qualified).len();
        Some(qualified).filter(|count| *count > 0).to_text()
    }

    fn passed_over(&self) -> Vec<EntryId> {
        self.source.those(Prospect::PassedOver)
    }

    fn candidates(&self) -> Vec<Choice> {
        let choice = |contender: &NamedContender| {
            let standing = contender.standing;
            let points = standing.points.to_text();
            Choice::new(
                standing.entry,
                format!("{}. {} ({points})", standing.rank, contender.name),
            )
        };
        self.source.candidates().map(choice).collect()
    }

    /// The shared place for which this card's form was just refused.
    fn tie_in_the_way(&self) -> Option<usize> {
        let form = self.ui.form_for("qualify").about(self.source.event.id);
        if !form.was_sent() {
            return None;
        }
        self.source.tie_at_the_cut(&request_of(self.ui).ok()?)
    }
}

#[derive(Deserialize)]
struct QualifyForm {
    places: usize,
    #[serde(default)]
    declined_entry_ids: Vec<EntryId>,
    #[serde(default)]
    seeding: Seeding,
}

fn request_of(ui: &Ui) -> Result<Qualification> {
    let sent: QualifyForm = ui.form.parse()?;
    Ok(Qualification {
        from_event_id: EventId(ui.form.id()?),
        places: sent.places,
        declined_entry_ids: sent.declined_entry_ids,
        seeding: sent.seeding,
    })
}

pub(super) fn fill(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let request = request_of(ui)?;
    let source = qualifiers::source(cx, event, request.from_event_id)?;
    let dropped = source.dropped_by(&request);
    if !dropped.is_empty() && source.tie_at_the_cut(&request).is_none() {
        let question = Question::new(ui.t("requalify-question"), ui.t("enter-qualifiers"))
            .listing(ui.t("requalify-drops"), dropped)
            .destructive();
        if question.is_open(&ui.form) {
            return Ok(Outcome::Ask(question));
        }
    }

    let entered = qualifiers::fill(cx, event, &request)?.entries;
    Ok(Outcome::done(
        Message::new("qualifiers-entered").number("count", entered.len()),
    ))
}

#[derive(Deserialize)]
struct DeclineForm {
    from_event_id: EventId,
}

pub(super) fn pass_over(cx: &Context<'_>, ui: &Ui, event: EventId) -> Result<Outcome> {
    let from = ui.form.parse::<DeclineForm>()?.from_event_id;
    let declining = EntryId(ui.form.id()?);
    let source = qualifiers::source(cx, event, from)?;
    let name = source
        .name_of(declining)
        .ok_or_else(|| Error::not_found("entry", declining))?;
    let successor = match source.successor {
        Successor::Next(entry) => source.name_of(entry),
        Successor::Tied { .. } | Successor::Nobody => None,
    };
    let effect = match successor {
        Some(successor) => Message::new("place-goes-to").text("name", successor),
        None => Message::new("place-stays-empty"),
    };

    let question = Question::new(
        ui.with("pass-over-question", "name", name),
        ui.t("pass-over"),
    )
    .saying(ui.say(&effect))
    .destructive();
    if question.is_open(&ui.form) {
        return Ok(Outcome::Ask(question));
    }
    qualifiers::pass_over(cx, event, from, declining)?;
    let told = Message::new("passed-over")
        .text("name", name)
        .part("effect", effect);
    Ok(Outcome::done(told))
}
