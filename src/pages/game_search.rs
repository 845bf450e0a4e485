//! The search for games.

use actix_web::HttpResponse;
use askama::Template;

use super::forms::{Choice, Form};
use super::people::joined;
use super::text::ToText;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{EventId, PlayerId, Result, fold};
use crate::rules::Opening;
use crate::service::core::{Context, Page, Paging};
use crate::service::events::{self, EventSearch};
use crate::service::games::search::{self, FoundGame};
use crate::service::judging::catalogue;
use crate::service::players::{self, PlayerSearch};
use crate::service::views::EventView;

const ENDINGS: [&str; 8] = [
    "five",
    "forbidden_move",
    "resignation",
    "time",
    "pass_pass",
    "board_full",
    "agreement",
    "both_out_of_time",
];
const GAMES_ON_A_PAGE: i32 = 50;
const MOST_NAMESAKES: i32 = 20;

#[derive(Template)]
#[template(path = "games.html")]
struct Search<'a> {
    ui: &'a Ui,
    filters: Vec<Filter>,
    doubt: Option<Doubt>,
    games: Option<Page<FoundGame>>,
}

/// What narrows the search, with the address of the same search without it.
struct Filter {
    words: String,
    without: String,
}

/// A name that was typed, and all that it may mean.
struct Doubt {
    typed: String,
    /// Each one's description, and the address of the search for it.
    meanings: Vec<(String, String)>,
}

impl Search<'_> {
    /// The common rules, and any other that the address asks for.
    fn rules(&self) -> Vec<Choice> {
        let mut rules: Vec<String> = catalogue::well_known_rules()
            .map(|rule| rule.to_string())
            .collect();
        let asked = self.ui.asked("opening_rule").to_owned();
        if !asked.is_empty() && !rules.contains(&asked) {
            rules.push(asked);
        }
        let choice = |rule: &String| Choice::new(rule, self.ui.rule_name(rule));
        rules.iter().map(choice).collect()
    }

    fn openings(&self) -> Vec<Choice> {
        let choice = |opening: Opening| Choice::new(opening, self.ui.opening_name(opening.code()));
        Opening::all().map(choice).collect()
    }
}

fn address_of(query: Form) -> String {
    format!(
        "/games?{}",
        query
            .without_blanks()
            .without("lang")
            .without("cursor")
            .encode()
    )
}

/// The first of the player and the event that is given by a name, and not by its id yet.
fn doubt(cx: &Context<'_>, ui: &Ui) -> Result<Option<Doubt>> {
    let typed_in =
        |field| Some((field, ui.asked(field).trim())).filter(|(_, name)| !name.is_empty());
    let Some((field, typed)) = typed_in("player").or_else(|| typed_in("event")) else {
        return Ok(None);
    };
    let paging = Paging {
        limit: Some(MOST_NAMESAKES),
        cursor: None,
    };
    let found = match field {
        "player" => players_named(cx, typed, &paging)?,
        _ => events_named(cx, ui, typed, &paging)?,
    };

    let id_field = format!("{field}_id");
    let search_for = |id| {
        address_of(
            ui.query
                .clone()
                .without(field)
                .without(&id_field)
                .with(&id_field, id),
        )
    };
    Ok(Some(Doubt {
        typed: typed.to_owned(),
        meanings: found
            .into_iter()
            .map(|(id, words)| (words, search_for(id)))
            .collect(),
    }))
}

fn players_named(cx: &Context<'_>, name: &str, paging: &Paging) -> Result<Vec<(i64, String)>> {
    let search = PlayerSearch {
        q: Some(name.to_owned()),
        ..PlayerSearch::default()
    };
    let found = players::list(cx, search, paging)?.items.into_iter();
    Ok(found
        .map(|player| {
            let details = [
                player.details.native_name,
                player.details.country,
                player.details.club,
            ];
            (
                player.id.0,
                joined(
                    [player.name]
                        .into_iter()
                        .chain(details.into_iter().flatten()),
                ),
            )
        })
        .collect())
}

fn events_named(
    cx: &Context<'_>,
    ui: &Ui,
    name: &str,
    paging: &Paging,
) -> Result<Vec<(i64, String)>> {
    let search = EventSearch {
        q: Some(name.to_owned()),
        ..EventSearch::default()
    };
    let mut found = events::list(cx, &search, paging)?.items;
    // A play-off's name holds the whole of its event's.
    let is_exact = |event: &EventView| fold(&event.settings.name) == fold(name);
    if found.iter().any(is_exact) {
        found.retain(is_exact);
    }
    let found = found.into_iter();
    Ok(found
        .map(|event| {
            (
                event.id.0,
                joined([event.settings.name.clone(), ui.days_of(&event)]),
            )
        })
        .collect())
}

fn filters(cx: &Context<'_>, ui: &Ui) -> Result<Vec<Filter>> {
    let player = ui
        .query
        .number("player_id")
        .map(|id| players::get(cx, PlayerId(id)))
        .transpose()?;
    let event = ui
        .query
        .number("event_id")
        .map(|id| events::get(cx, EventId(id)))
        .transpose()?;
    let ending = ENDINGS.iter().find(|ending| **ending == ui.asked("ending"));
    let all = [
        ("player_id", player.map(|player| player.name).to_text()),
        ("event_id", event.map(|event| event.settings.name).to_text()),
        ("opening_rule", ui.rule_name(ui.asked("opening_rule"))),
        ("opening", ui.opening_name(ui.asked("opening"))),
        (
            "ending",
            ending.map(|ending| ui.name_of("ending", ending)).to_text(),
        ),
        ("position", ui.asked("position").trim().to_owned()),
    ];
    let filter = |(field, words)| Filter {
        words,
        without: address_of(ui.query.clone().without(field)),
    };
    Ok(all
        .into_iter()
        .filter(|(_, words)| !words.is_empty())
        .map(filter)
        .collect())
}

fn show(cx: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    let filters = filters(cx, ui)?;
    let doubt = doubt(cx, ui)?;
    let games = match doubt.as_ref().map(|doubt| doubt.meanings.as_slice()) {
        Some([(_, only_meaning)]) => return Ok(Reply::Redirect(only_meaning.clone())),
        Some(_) => None,
        None => {
            let query = ui
                .query
                .clone()
                .without("player")
                .without("event")
                .as_request();
            let found =
                query.and_then(|query| search::find(cx, query, &ui.paging(GAMES_ON_A_PAGE)));
            ui.unless_refused(found)
        }
    };
    page(&Search {
        ui,
        filters,
        doubt,
        games,
    })
}

pub(super) async fn handle(visit: Visit) -> HttpResponse {
    visit.run(show).await
}
