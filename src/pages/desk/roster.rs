//! Importing a roster: a preview first, which carries the file along to the real thing.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chrono::NaiveDate;
use serde::Deserialize;

use super::entries::entries_address;
use super::reading::{Reading, ReadingForm};
use super::roster_preview::{self, Preview};
use crate::model::{Eligibility, Error, EventId, Message, Result, SeriesId, UserRole, fault};
use crate::pages::forms::Outcome;
use crate::pages::ui::Ui;
use crate::pages::visit::{Reply, UnreadVisit, page};
use crate::service::core::Context;
use crate::service::files::rosters::preview;
use crate::service::files::rosters::{self, Destination, RosterOptions};
use crate::service::uploads::Purpose;
use crate::service::{events, series};

#[derive(Template)]
#[template(path = "desk/roster.html")]
struct RosterDesk<'a> {
    ui: &'a Ui,
    target: Target,
    /// What the link back is called.
    home: String,
    preview: Option<Preview<'a>>,
}

/// What the page imports.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Players(Destination),
    /// Into the register, with each rating as the player's starting rating.
    StartingRatings,
}

impl Target {
    const fn destination(self) -> Destination {
        match self {
            Self::Players(destination) => destination,
            Self::StartingRatings => Destination::Register,
        }
    }

    fn way_back(self) -> String {
        match self {
            Self::Players(Destination::Register) => "/desk/players".to_owned(),
            Self::Players(Destination::Event(event)) => entries_address(event),
            Self::Players(Destination::Series(series)) => format!("/desk/series/{series}"),
            Self::StartingRatings => "/desk/ratings".to_owned(),
        }
    }

    fn home(self, cx: &Context<'_>, ui: &Ui) -> Result<String> {
        Ok(match self {
            Self::Players(Destination::Register) => ui.t("players"),
            Self::Players(Destination::Event(id)) => events::get(cx, id)?.settings.name,
            Self::Players(Destination::Series(id)) => series::get(cx, id)?.details.name,
            Self::StartingRatings => ui.t("ratings"),
        })
    }

    const fn title(self) -> &'static str {
        match self {
            Self::Players(_) => "import-roster",
            Self::StartingRatings => "starting-ratings-import",
        }
    }

    const fn hint(self) -> &'static str {
        match self {
            Self::Players(Destination::Series(_)) => "series-roster-hint",
            Self::Players(Destination::Register | Destination::Event(_)) => "roster-hint",
            Self::StartingRatings => "starting-ratings-file-hint",
        }
    }

    fn require_permission(self, cx: &Context<'_>, ui: &Ui) -> Result<()> {
        if self == Self::StartingRatings && !ui.has_role(UserRole::Admin) {
            return Err(Error::forbidden("admins"));
        }
        rosters::require_permission(cx, self.destination())
    }
}

#[derive(Deserialize)]
struct RosterForm {
    /// What to do with some rows, each as the service takes it.
    #[serde(default)]
    choices: Vec<String>,
    #[serde(default)]
    update: bool,
    #[serde(default)]
    despite_eligibility: bool,
    /// Where some rows go, each as the service takes it. A row can also be left out here.
    #[serde(default)]
    sections: Vec<String>,
    #[serde(default)]
    narrowest: bool,
    rating_date: Option<NaiveDate>,
    #[serde(default)]
    import: bool,
}

/// A list of players as it was sent.
struct Source {
    content: Vec<u8>,
    is_pasted: bool,
}

impl RosterDesk<'_> {
    fn asks_for_date(&self) -> bool {
        self.target == Target::StartingRatings
    }

    fn has_kept_file(&self) -> bool {
        let preview = self.preview.as_ref();
        preview.is_some_and(|preview| preview.carried_file.is_some())
    }
}

impl Source {
    /// The file that was just chosen, or else the pasted text, or else the file that was carried along.
    fn of(ui: &Ui) -> Result<Self> {
        let pasted = ui.form.get("_text").filter(|text| !text.trim().is_empty());
        let carried = ui.form.get("_file").unwrap_or_default();
        let content = match (&ui.file, pasted) {
            (Some(file), _) => file.to_vec(),
            (None, Some(text)) => text.as_bytes().to_vec(),
            (None, None) => BASE64_STANDARD.decode(carried).unwrap_or_default(),
        };
        if content.is_empty() {
            return Err(fault("file", "no_roster"));
        }
        Ok(Self {
            content,
            is_pasted: ui.file.is_none() && pasted.is_some(),
        })
    }
}

fn show(cx: &Context<'_>, ui: &Ui, target: Target) -> Result<Reply> {
    target.require_permission(cx, ui)?;
    page(&RosterDesk {
        ui,
        target,
        home: target.home(cx, ui)?,
        preview: None,
    })
}

fn act(cx: &Context<'_>, ui: &Ui, target: Target) -> Result<Outcome> {
    target.require_permission(cx, ui)?;
    let destination = target.destination();
    let form: RosterForm = ui.form.parse()?;
    if target == Target::StartingRatings && form.rating_date.is_none() {
        return Err(fault("rating_date", "required"));
    }
    let sent: ReadingForm = ui.form.parse()?;
    let source = Source::of(ui)?;
    let mut options = RosterOptions {
        dry_run: Some(true),
        encoding: sent.encoding.clone(),
        sheet: sent.sheet.clone(),
        date_order: sent.date_order,
        update: Some(form.update),
        despite_eligibility: Some(form.despite_eligibility),
        narrowest: Some(form.narrowest),
        rating_date: form.rating_date,
        ..RosterOptions::default()
    };
    if source.is_pasted {
        // The browser has sent it as UTF-8, whatever file it was copied from.
        options.encoding = Some("utf-8".to_owned());
    }

    // The preview below gives the cause if the file cannot be read.
    let outline = preview::outline(cx, destination, &options, &source.content).unwrap_or_default();
    let reading = Reading::new(ui, sent, &source.content, outline);
    if reading.is_of_same_table() {
        options.columns.clone_from(&reading.columns);
        let (skipped, placed): (Vec<_>, Vec<_>) = form
            .sections
            .iter()
            .cloned()
            .partition(|choice| choice.ends_with(":skip"));
        options.rows = Some([&form.choices[..], &skipped].concat().join(","));
        options.sections = Some(placed.join(","));
    }

    let found = preview::preview(cx, destination, &options, &source.content)?;
    if form.import && reading.is_as_previewed() && roster_preview::is_ready(&found) {
        options.dry_run = None;
        let imported = rosters::import(cx, destination, &options, &source.content)?;
        let told = match target {
            Target::Players(_) => {
                Message::new("roster-imported").number("count", imported.rows.len())
            }
            Target::StartingRatings => {
                let players = imported.rows.iter().filter_map(|row| row.player.as_ref());
                let rated = players.filter(|player| player.details.rating.is_some());
                Message::new("starting-ratings-imported").number("count", rated.count())
            }
        };
        return Ok(Outcome::done_and_go(told, target.way_back()));
    }

    let preview = Preview {
        ui,
        limits: match destination {
            Destination::Event(id) => events::get(cx, id)?.settings.eligibility,
            Destination::Register | Destination::Series(_) => Eligibility::default(),
        },
        carried_file: (!source.is_pasted).then(|| BASE64_STANDARD.encode(&source.content)),
        reading,
        options,
        found,
    };
    let desk = RosterDesk {
        ui,
        target,
        home: target.home(cx, ui)?,
        preview: Some(preview),
    };
    page(&desk).map(Outcome::Page)
}

async fn serve(visit: UnreadVisit, target: Target) -> HttpResponse {
    let visit = visit.receive(Purpose::Roster(target.destination())).await;
    visit.serve_about(target, act, show).await
}

pub(super) async fn into_register(visit: UnreadVisit) -> HttpResponse {
    serve(visit, Target::Players(Destination::Register)).await
}

pub(super) async fn into_event(visit: UnreadVisit, id: Path<EventId>) -> HttpResponse {
    serve(visit, Target::Players(Destination::Event(*id))).await
}

pub(super) async fn into_series(visit: UnreadVisit, id: Path<SeriesId>) -> HttpResponse {
    serve(visit, Target::Players(Destination::Series(*id))).await
}

pub(super) async fn starting_ratings(visit: UnreadVisit) -> HttpResponse {
    serve(visit, Target::StartingRatings).await
}
