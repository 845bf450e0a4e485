//! An event as a folder of static pages, which needs no server.
//!
//! They are the public pages, drawn for a stranger and found by following their links from the first.

use std::collections::{HashSet, VecDeque};
use std::io::{Cursor, Write};

use url::Url;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{boards, bracket, card, clubs, overview, prizes, report, round, start_list, tables};
use crate::model::{EntryId, Error, EventId, GameId, Result, digest};
use crate::pages::forms::Form;
use crate::pages::ui::Ui;
use crate::pages::visit::Reply;
use crate::pages::{assets, game};
use crate::service::core::{Context, Document};
use crate::service::events;
use crate::service::files::records::{self, RecordsExport};
use crate::service::views::EventView;

/// The parameters that choose another page. A link with any other, such as a search, needs a server.
const CHOOSERS: [&str; 4] = ["by", "category", "cursor", "round"];

#[derive(Clone, Copy)]
enum Page {
    Whole(fn(&Context<'_>, &Ui, &EventView) -> Result<Reply>),
    Round(i32),
    Boards(i32),
    Card(EntryId),
    Game(GameId),
}

/// A page of the folder.
struct Leaf {
    page: Page,
    path: String,
    query: Form,
    file_name: String,
}

impl Leaf {
    /// `None` for an address that the folder has no page for.
    fn at(event: EventId, address: &Url) -> Option<Self> {
        let own_id = event.to_string();
        let segments: Vec<&str> = address.path_segments()?.collect();
        let (page, name) = match segments[..] {
            ["games", id] => (Page::Game(GameId(id.parse().ok()?)), format!("game-{id}")),
            ["events", id] if id == own_id => (Page::Whole(overview::show), "index".to_owned()),
            ["events", id, ref rest @ ..] if id == own_id => {
                (Page::under_event(rest)?, rest.join("-"))
            }
            _ => return None,
        };

        let query = Form::decode(address.query().unwrap_or_default().as_bytes());
        let mut query = query.without_blanks().without("move");
        query
            .0
            .retain(|(name, value)| (name.as_str(), value.as_str()) != ("by", "table"));
        query.0.sort();
        let mut file_name = name;
        for (chooser, value) in &query.0 {
            if !CHOOSERS.contains(&chooser.as_str()) {
                return None;
            }
            file_name += &format!("-{chooser}-{}", fit_for_a_file_name(value));
        }
        Some(Self {
            page,
            path: address.path().to_owned(),
            query,
            file_name: file_name + ".html",
        })
    }
}

/// A category's name can be any text, and some file systems tell no capitals from small letters.
fn fit_for_a_file_name(value: &str) -> String {
    let is_plain = value.len() <= 20
        && value
            .bytes()
            .all(|sign| sign.is_ascii_lowercase() || sign.is_ascii_digit());
    if is_plain {
        value.to_owned()
    } else {
        format!("{:.10}", digest(value))
    }
}

impl Page {
    fn under_event(segments: &[&str]) -> Option<Self> {
        Some(match *segments {
            ["entries"] => Self::Whole(start_list::show),
            ["schedule"] => Self::Whole(round::schedule),
            ["standings"] => Self::Whole(tables::standings),
            ["standings", "boards"] => Self::Whole(tables::boards),
            ["standings", "clubs"] => Self::Whole(clubs::show),
            ["prizes"] => Self::Whole(prizes::show),
            ["crosstable"] => Self::Whole(tables::crosstable),
            ["bracket"] => Self::Whole(bracket::show),
            ["report"] => Self::Whole(report::show),
            ["entries", id] => Self::Card(EntryId(id.parse().ok()?)),
            ["rounds", number] => Self::Round(number.parse().ok()?),
            ["rounds", number, "boards"] => Self::Boards(number.parse().ok()?),
            _ => return None,
        })
    }

    fn draw(self, cx: &Context<'_>, ui: &Ui, event: &EventView) -> Result<String> {
        let reply = match self {
            Self::Whole(show) => show(cx, ui, event),
            Self::Round(number) => round::show(cx, ui, event, number),
            Self::Boards(number) => boards::show(cx, ui, event, number),
            Self::Card(entry) => card::show(cx, ui, event, entry),
            Self::Game(id) => game::draw_game(cx, ui, id),
        };
        reply?.into_html()
    }
}

/// The folder in a ZIP file, in the reader's language.
pub(in crate::pages) fn export(cx: &Context<'_>, ui: &Ui, id: EventId) -> Result<Document> {
    let public = cx.as_a_stranger();
    let event = events::get(&public, id)?;
    let mut folder = Folder {
        name: format!("event-{id}"),
        zip: ZipWriter::new(Cursor::new(Vec::new())),
    };
    let mut links = Links {
        event: id,
        found: HashSet::new(),
        waiting: VecDeque::new(),
    };
    links.follow(&address_of(&format!("/events/{id}"))?);

    while let Some(Leaf {
        page,
        path,
        query,
        file_name,
    }) = links.waiting.pop_front()
    {
        let ui = Ui {
            is_for_folder: true,
            ..Ui::impersonal(ui.language, ui.origin.clone(), path, query)
        };
        let html = page.draw(&public, &ui, &event)?;
        folder.add(
            &file_name,
            links
                .make_relative(&html, &address_of(&ui.here())?)
                .as_bytes(),
        )?;
    }
    for (name, content) in assets::FOR_A_FOLDER {
        folder.add(name, content.as_bytes())?;
    }
    let every_game = RecordsExport {
        format: None,
        round: None,
    };
    folder.add(
        "games.sgf",
        &records::of_event(&public, id, &every_game)?.bytes,
    )?;

    let zip = folder.zip.finish().map_err(Error::internal)?.into_inner();
    Ok(Document::new("application/zip", zip).named(format!("event-{id}-site.zip")))
}

/// Only its path and its query matter.
fn address_of(path: &str) -> Result<Url> {
    Url::parse(&format!("http://folder.invalid{path}")).map_err(Error::internal)
}

struct Folder {
    name: String,
    zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl Folder {
    fn add(&mut self, file_name: &str, content: &[u8]) -> Result<()> {
        let path = format!("{}/{file_name}", self.name);
        self.zip
            .start_file(path, SimpleFileOptions::default())
            .map_err(Error::internal)?;
        self.zip.write_all(content).map_err(Error::internal)
    }
}

/// The pages that links have led to so far.
struct Links {
    event: EventId,
    /// By file name.
    found: HashSet<String>,
    /// Those that are not drawn yet.
    waiting: VecDeque<Leaf>,
}

impl Links {
    /// Points each link to the server at its file, and unlinks those that have none. Users' text is
    /// escaped, so only an attribute can read `href="`.
    fn make_relative(&mut self, html: &str, here: &Url) -> String {
        let mut pieces = html.split(" href=\"");
        let mut relinked = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (link, rest) = piece.split_once('"').unwrap_or((piece, ""));
            let target = if link.starts_with(['/', '?']) {
                let unescaped = link.replace("&#38;", "&").replace("&amp;", "&");
                here.join(&unescaped)
                    .ok()
                    .and_then(|address| self.follow(&address))
            } else {
                Some(link.to_owned())
            };
            if let Some(target) = target {
                relinked += &format!(" href=\"{target}\"");
            }
            relinked += rest;
        }
        relinked
    }

    /// Gives the link to the address's file. A game has one file, whose script steps to the move.
    fn follow(&mut self, address: &Url) -> Option<String> {
        let leaf = Leaf::at(self.event, address)?;
        let wanted_move = address.query_pairs().find(|(name, _)| name == "move");
        let link = match (wanted_move, address.fragment()) {
            (Some((_, number)), _) => format!("{}#move-{number}", leaf.file_name),
            (None, Some(fragment)) => format!("{}#{fragment}", leaf.file_name),
            (None, None) => leaf.file_name.clone(),
        };
        if self.found.insert(leaf.file_name.clone()) {
            self.waiting.push_back(leaf);
        }
        Some(link)
    }
}
