//! Changes a round's tables by hand.

use serde::Deserialize;

use super::RoundAddress;
use crate::event::{HandTable, RoundEdit, TableNumber};
use crate::model::{
    Code, EntryId, Error, Message, PairingId, Result, RoundStatus, WarningCode, fault,
};
use crate::pages::forms::{Outcome, Question};
use crate::pages::ui::Ui;
use crate::service::core::Context;
use crate::service::rounds::{self, edit};
use crate::service::views::{PairingView, RoundView};

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum TableChange {
    Move,
    SwapSeats,
    Dissolve,
}

#[derive(Deserialize)]
struct TableForm {
    change: TableChange,
    table: Option<i32>,
}

#[derive(Deserialize)]
struct NewTableForm {
    first: EntryId,
    second: EntryId,
}

#[derive(Deserialize)]
struct ByeForm {
    bye: EntryId,
}

/// What a form comes back with once its sender has agreed to break a rule.
#[derive(Deserialize)]
pub(super) struct Waiver {
    #[serde(default)]
    pub overrides: Vec<WarningCode>,
    pub reason: Option<String>,
}

fn apply(cx: &Context<'_>, ui: &Ui, round: RoundAddress, mut edit: RoundEdit) -> Result<RoundView> {
    let waiver: Waiver = ui.form.parse()?;
    edit.overrides.extend(waiver.overrides);
    edit.reason = waiver.reason;
    edit::apply(cx, round.event, round.number, &edit)
}

/// Such as `Ann – Bob`.
pub(super) fn names_at(pairing: &PairingView) -> String {
    let entries = pairing.first.iter().chain(&pairing.second);
    let names: Vec<&str> = entries.map(|entry| entry.name.as_str()).collect();
    names.join(" – ")
}

fn about_table(id: &'static str, pairing: &PairingView) -> Message {
    Message::new(id)
        .number("table", pairing.table)
        .text("names", names_at(pairing))
}

/// Says who now sits at the table of that entry.
fn tell_table_of(round: &RoundView, entry: EntryId) -> Result<Outcome> {
    let seats_entry = |pairing: &&PairingView| {
        let opener = pairing.first.as_ref();
        opener.is_some_and(|opener| opener.entry_id == entry)
    };
    let pairing = round.pairings.iter().find(seats_entry);
    let pairing = pairing.ok_or_else(|| Error::internal("a table was saved without its opener"))?;
    Ok(Outcome::done(about_table("round-table-seated", pairing)))
}

pub(super) fn change(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    let form: TableForm = ui.form.parse()?;
    let id = PairingId(ui.form.id()?);
    let paired = rounds::get(cx, round.event, round.number)?;
    let pairing = paired.pairings.iter().find(|pairing| pairing.id == id);
    let pairing = pairing.ok_or(Code::StaleVersion)?;

    match form.change {
        TableChange::Move => {
            let table = form.table.ok_or_else(|| fault("table", "required"))?;
            move_to(cx, ui, round, pairing, table)
        }
        TableChange::SwapSeats => swap_seats(cx, ui, round, pairing),
        TableChange::Dissolve => dissolve(cx, ui, round, pairing, paired.status),
    }
}

fn move_to(
    cx: &Context<'_>,
    ui: &Ui,
    round: RoundAddress,
    pairing: &PairingView,
    table: i32,
) -> Result<Outcome> {
    let edit = RoundEdit {
        renumber: vec![TableNumber {
            pairing_id: pairing.id,
            table,
        }],
        ..RoundEdit::default()
    };
    apply(cx, ui, round, edit)?;
    let told = Message::new("round-table-seated")
        .number("table", table)
        .text("names", names_at(pairing));
    Ok(Outcome::done(told))
}

fn swap_seats(
    cx: &Context<'_>,
    ui: &Ui,
    round: RoundAddress,
    pairing: &PairingView,
) -> Result<Outcome> {
    let (Some(first), Some(second)) = (&pairing.first, &pairing.second) else {
        return Err(Code::FormExpired.into());
    };
    let edit = RoundEdit {
        dissolve: vec![pairing.id],
        add: vec![HandTable {
            first: second.entry_id,
            second: first.entry_id,
            table: Some(pairing.table),
        }],
        ..RoundEdit::default()
    };
    tell_table_of(&apply(cx, ui, round, edit)?, second.entry_id)
}

/// The service refuses a table at which play has begun, so no game is lost by this.
fn dissolve(
    cx: &Context<'_>,
    ui: &Ui,
    round: RoundAddress,
    pairing: &PairingView,
    status: RoundStatus,
) -> Result<Outcome> {
    if status == RoundStatus::Published {
        let title = ui.say(&about_table("round-dissolve-question", pairing));
        let question = Question::new(title, ui.t("dissolve"))
            .saying(ui.t("round-dissolve-effect"))
            .destructive()
            .needing_reason();
        if question.is_open(&ui.form) {
            return Ok(Outcome::Ask(question));
        }
    }

    let edit = RoundEdit {
        dissolve: vec![pairing.id],
        overrides: vec![WarningCode::Unpaired],
        ..RoundEdit::default()
    };
    apply(cx, ui, round, edit)?;
    Ok(Outcome::done(about_table("round-table-dissolved", pairing)))
}

pub(super) fn add(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    let NewTableForm { first, second } = ui.form.parse()?;
    let edit = RoundEdit {
        add: vec![HandTable {
            first,
            second,
            table: None,
        }],
        ..RoundEdit::default()
    };
    tell_table_of(&apply(cx, ui, round, edit)?, first)
}

pub(super) fn give_bye(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    let ByeForm { bye } = ui.form.parse()?;
    let edit = RoundEdit {
        bye: Some(bye),
        ..RoundEdit::default()
    };
    let paired = apply(cx, ui, round, edit)?;

    let entries = paired.byes.iter().map(|given| &given.entry);
    let holder = entries.filter(|entry| entry.entry_id == bye);
    let told = Message::new("round-bye-given").texts("name", holder.map(|entry| &entry.name));
    Ok(Outcome::done(told))
}

pub(super) fn pair_rest(cx: &Context<'_>, ui: &Ui, round: RoundAddress) -> Result<Outcome> {
    let edit = RoundEdit {
        pair_rest: true,
        ..RoundEdit::default()
    };
    apply(cx, ui, round, edit)?;
    Ok(Outcome::done(Message::new("round-rest-paired")))
}
