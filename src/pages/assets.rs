//! The stylesheet, the script's modules and the icon, which are built into the program.

use std::sync::LazyLock;

use actix_web::http::header::CACHE_CONTROL;
use actix_web::{HttpResponse, web};

use crate::model::{Error, Result, digest};

macro_rules! joined_styles {
    ($($name:literal,)*) => {
        concat!($(include_str!(concat!("../../templates/assets/style/", $name)),)*)
    };
}

macro_rules! named_modules {
    ($($name:literal,)*) => {
        &[$(($name, include_str!(concat!("../../templates/assets/script/", $name))),)*]
    };
}

/// The shared styles are in a layer of their own, so the order of the files does not matter.
static STYLE: &str = joined_styles![
    "analysis.css",
    "base.css",
    "board.css",
    "bracket.css",
    "cases.css",
    "clocks.css",
    "crosstable.css",
    "door.css",
    "embeds.css",
    "entries.css",
    "forms.css",
    "frame.css",
    "game.css",
    "game_moves.css",
    "hall.css",
    "keepsakes.css",
    "log.css",
    "move_picker.css",
    "notices.css",
    "own.css",
    "paper_sheets.css",
    "print.css",
    "public.css",
    "public_tables.css",
    "publishing.css",
    "round_tables.css",
    "rounds.css",
    "rules.css",
    "scoresheet.css",
    "season.css",
    "settings.css",
    "setup.css",
];

/// What every page runs. The first imports the others, and a page asks for all at once.
pub(super) const SHARED_MODULES: &[(&str, &str)] = named_modules![
    "script.js",
    "call.js",
    "clocks.js",
    "dialog.js",
    "drafts.js",
    "fields.js",
    "forms.js",
    "keys.js",
    "live.js",
    "morph.js",
    "own_rows.js",
    "page.js",
    "poll.js",
    "queue.js",
    "server_time.js",
    "session.js",
    "sightings.js",
    "transport.js",
    "tray.js",
];

/// What only some pages run.
const PAGE_MODULES: &[(&str, &str)] = named_modules![
    "analysis.js",
    "copy.js",
    "door.js",
    "door_marks.js",
    "embed.js",
    "grid.js",
    "hall.js",
    "lineups.js",
    "move_picker.js",
    "new_event.js",
    "offers.js",
    "play.js",
    "record.js",
    "result_cursor.js",
    "result_rows.js",
    "results.js",
    "roster.js",
    "scoresheet.js",
    "settings.js",
    "sheet_draft.js",
    "sheet_edits.js",
    "sheet_reader.js",
    "spelling.js",
    "stepper.js",
    "team.js",
    "team_places.js",
    "turn.js",
];

const ICON: &str = include_str!("../../templates/assets/icon.svg");

/// What a folder of static pages needs beside them. A browser loads no module from a disk, so its script is none.
pub(super) const FOR_A_FOLDER: [(&str, &str); 3] = [
    ("style.css", STYLE),
    ("icon.svg", ICON),
    (
        "folder.js",
        include_str!("../../templates/assets/script/folder.js"),
    ),
];

/// It changes with any asset. So a browser keeps them for good, and never mixes two releases.
static EDITION: LazyLock<String> = LazyLock::new(|| {
    let mut sources = vec![STYLE, ICON];
    sources.extend(modules().map(|(_, source)| *source));
    format!("{:.12}", digest(sources.concat()))
});

fn modules() -> impl Iterator<Item = &'static (&'static str, &'static str)> {
    SHARED_MODULES.iter().chain(PAGE_MODULES)
}

pub(super) fn address_of(name: &str) -> String {
    format!("/assets/{}/{name}", *EDITION)
}

pub(super) async fn of_edition(path: web::Path<(String, String)>) -> Result<HttpResponse> {
    let (edition, name) = path.into_inner();
    if edition == *EDITION {
        respond(&name, "max-age=31536000, immutable")
    } else {
        respond(&name, "no-store")
    }
}

pub(super) async fn latest(name: web::Path<String>) -> Result<HttpResponse> {
    respond(&name, "max-age=300")
}

fn respond(name: &str, caching: &'static str) -> Result<HttpResponse> {
    let (media_type, content) = match name {
        "style.css" => ("text/css; charset=utf-8", STYLE),
        "icon.svg" => ("image/svg+xml", ICON),
        _ => match modules().find(|(module, _)| *module == name) {
            Some((_, source)) => ("text/javascript; charset=utf-8", *source),
            None => return Err(Error::not_found("address", name)),
        },
    };
    Ok(HttpResponse::Ok()
        .content_type(media_type)
        .insert_header((CACHE_CONTROL, caching))
        .body(content))
}
