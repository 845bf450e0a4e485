//! How a desk page takes its forms: it asks first where it must, acts, and shows a refusal.

use askama::Template;

use crate::model::Result;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, page};
use crate::service::core::{Context, Problem};
use crate::service::files::warning::FileWarning;

/// Where the browser goes once an action has succeeded.
pub(super) enum Destination {
    SamePage,
    Address(String),
}

/// Discards what an action returned, since its page is drawn afresh.
pub(super) fn to_same_page<T>(_: T) -> Destination {
    Destination::SamePage
}

pub(super) fn to_page_with(path: &str, warnings: &[FileWarning]) -> Destination {
    Destination::Address(super::event_import::address_with_warnings(path, warnings))
}

/// Sends a form again, once its sender has confirmed it or given the reason that it needs.
#[derive(Template)]
#[template(path = "desk/confirm.html")]
struct Confirm<'a> {
    ui: &'a Ui,
    /// The code and the sentence of each warning that the sender must override.
    warnings: Vec<(String, String)>,
    /// The label of a destructive action. Without one, the form needs a reason.
    label: Option<&'static str>,
}

/// `act` carries out the form, if one was sent. If none was, or it is refused, `show` draws the
/// page, with the cause and what was typed.
pub(super) fn serve(
    cx: &Context<'_>,
    ui: &mut Ui,
    act: impl FnOnce(&Ui) -> Result<Destination>,
    show: impl FnOnce(&Ui) -> Result<Reply>,
) -> Result<Reply> {
    cx.require_signed_in_user()?;
    if ui.form.action().is_empty() {
        return show(ui);
    }

    let label = label_if_destructive(ui.form.action());
    if label.is_some() && ui.form.get("_confirmed").is_none() {
        return page(&Confirm {
            ui,
            warnings: Vec::new(),
            label,
        });
    }

    // The warnings of an import are shown until the next action.
    ui.query = ui.query.clone().without("warning").without("more_warnings");
    let error = match act(ui) {
        Ok(Destination::SamePage) => return Ok(Reply::Redirect(ui.here())),
        Ok(Destination::Address(address)) => return Ok(Reply::Redirect(address)),
        Err(error) => error,
    };
    let problem = error.problem(ui.language);
    if can_be_overridden(&problem) {
        let warnings = problem
            .warnings
            .into_iter()
            .map(|warning| (warning.code.to_string(), warning.detail))
            .collect();
        return page(&Confirm {
            ui,
            warnings,
            label: None,
        });
    }
    ui.refuse(&error);
    show(ui)
}

fn can_be_overridden(problem: &Problem) -> bool {
    let needs_reason = problem
        .errors
        .iter()
        .any(|fault| fault.code == "reason_required");
    needs_reason || !problem.warnings.is_empty()
}

/// An action that has a label here is carried out only once it is confirmed.
fn label_if_destructive(action: &str) -> Option<&'static str> {
    Some(match action {
        "anonymize-history" => "anonymize-history",
        "close-lineups" => "close-lineups",
        "decline" => "decline",
        "delete-adjustment" | "delete-entry" | "dismiss" => "remove",
        "delete-draft" => "delete-draft",
        "delete-event" => "delete-event",
        "delete-player" => "delete-player",
        "delete-series" => "delete-series",
        "dissolve" => "dissolve",
        "draw-lots" => "draw-lots",
        "erase" => "erase-player",
        "finish" => "finish",
        "finish-early" => "finish-early",
        "merge" => "merge-player",
        "merge-section" => "merge-section",
        "revoke" => "revoke",
        "undo-lots" => "undo-lots",
        "unpair" => "unpair",
        "withdraw" => "withdraw",
        "withdraw-case" => "withdraw-case",
        _ => return None,
    })
}
