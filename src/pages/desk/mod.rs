//! The pages for staff. Each shows itself on `GET`, and takes its own forms on `POST`.

mod board;
mod case;
mod cases;
mod entries;
mod entry;
mod event;
mod home;
mod lineups;
mod log;
mod records;
mod register;
mod roster;
mod round;
mod series;
mod settings;
mod stages;
mod team;
mod tokens;
mod users;

use actix_web::web::{self, resource};
use askama::Template;

use super::ui::Ui;
use super::visit::{Reply, page};
use crate::service::{Context, Result};

/// The actions that ask first, each with its label.
const DESTRUCTIVE: &[(&str, &str)] = &[
    ("dissolve", "dissolve"),
    ("delete-event", "delete-event"),
    ("delete-player", "delete-player"),
    ("delete-adjustment", "remove"),
    ("undo-lots", "undo-lots"),
    ("withdraw-case", "withdraw-case"),
    ("revoke", "revoke"),
    ("merge-section", "merge-section"),
    ("delete-series", "delete-series"),
    ("close-lineups", "close-lineups"),
    ("merge", "merge-player"),
    ("erase", "erase-player"),
    ("decline", "decline"),
    ("finish", "finish"),
    ("finish-early", "finish-early"),
    ("draw-lots", "draw-lots"),
    ("delete-entry", "remove"),
    ("withdraw", "withdraw"),
    ("delete-draft", "delete-draft"),
    ("unpair", "unpair"),
    ("dismiss", "remove"),
];

pub(super) fn configure(app: &mut web::ServiceConfig) {
    macro_rules! pages {
($($path:literal => $handler:path,)*) => { $(app.service(resource(concat!("/desk", $path)).get($handler).post($handler));)* };
}
    pages! {
        "" => home::handle,
        "/users" => users::handle,
        "/players/import" => roster::into_register,
        "/download/backup" => home::backup,
        "/players" => register::list,
        r"/players/{id:\d{1,18}}" => register::player,
        r"/games/{id:\d{1,18}}" => board::handle,
        r"/events/{id:\d{1,18}}" => event::handle,
        r"/events/{id:\d{1,18}}/settings" => settings::handle,
        r"/events/{id:\d{1,18}}/entries" => entries::handle,
        r"/events/{id:\d{1,18}}/entries/{entry:\d{1,18}}" => entry::handle,
        r"/events/{id:\d{1,18}}/rounds/{number:\d{1,4}}" => round::handle,
        r"/events/{id:\d{1,18}}/records" => records::handle,
        r"/events/{id:\d{1,18}}/log" => log::handle,
        r"/events/{id:\d{1,18}}/tokens" => tokens::handle,
        r"/events/{id:\d{1,18}}/disputes" => cases::handle,
        r"/events/{id:\d{1,18}}/import" => roster::into_event,
        r"/events/{id:\d{1,18}}/team" => team::handle,
        r"/events/{id:\d{1,18}}/lineups" => lineups::handle,
        r"/events/{id:\d{1,18}}/stages" => stages::handle,
        "/series" => series::list,
        r"/series/{id:\d{1,18}}" => series::handle,
        "/disputes" => cases::choose_event,
        r"/disputes/{id:\d{1,18}}" => case::handle,
        r"/disputes/{id:\d{1,18}}/ruling" => case::printed,
        r"/disputes/{id:\d{1,18}}/download/{attachment:\d{1,18}}" => case::attachment,
    }
}

/// Sends a form again, once its sender has confirmed it or given the reason that it needs.
#[derive(Template)]
#[template(path = "desk/confirm.html")]
struct Confirm<'a> {
    ui: &'a Ui,
    warnings: Vec<(String, String)>,
    /// The label of a destructive action. Without one, the form needs a reason.
    label: Option<&'static str>,
}

/// `act` carries out the form and may name another page to go to. If it is refused, `show` draws
/// this page again, with the cause and what was typed.
fn serve(
    cx: &Context<'_>,
    ui: &mut Ui,
    act: impl FnOnce(&Ui) -> Result<Option<String>>,
    show: impl FnOnce(&Ui) -> Result<Reply>,
) -> Result<Reply> {
    cx.user()?;
    if ui.form.action().is_empty() {
        return show(ui);
    }
    let label = DESTRUCTIVE
        .iter()
        .find(|(action, _)| *action == ui.form.action())
        .map(|(_, label)| *label);
    if label.is_some() && ui.form.get("_confirmed").is_none() {
        return page(&Confirm {
            ui,
            warnings: Vec::new(),
            label,
        });
    }
    let problem = match act(ui) {
        Ok(elsewhere) => return Ok(Reply::Redirect(elsewhere.unwrap_or_else(|| ui.here()))),
        Err(error) => error.problem(ui.language),
    };
    if !problem.warnings.is_empty()
        || problem
            .errors
            .iter()
            .any(|fault| fault.code == "reason_required")
    {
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
    ui.problem = Some(problem);
    show(ui)
}

/// For an action that stays on its page.
fn stay<T>(done: Result<T>) -> Result<Option<String>> {
    done.map(|_| None)
}
