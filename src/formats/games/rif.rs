//! RenjuNet's XML layout, as its public readers describe it.

use std::collections::HashMap;
use std::io::BufRead;

use super::{About, Reader, Written, moves};
use crate::formats::FormatError;
use crate::formats::xml::{Piece, Pieces, Tag, escape};
use crate::rules::{Action, Colour, Game, Opening};

const MOST_NAMES: usize = 1_000_000;
const GOMOKU: &str = "2";

/// Games of gomoku are passed over. A name is known if its table comes before the games.
pub(super) struct Games<R> {
    pieces: Pieces<R>,
    /// A player's or a tournament's name, or a rule's category, by element and id.
    known: HashMap<(String, u64), String>,
}

impl<R: BufRead> Games<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            pieces: Pieces::new(source),
            known: HashMap::new(),
        }
    }

    fn look_up(&self, element: &str, id: &str) -> String {
        let known = id
            .parse()
            .ok()
            .and_then(|id| self.known.get(&(element.to_owned(), id)));
        known
            .cloned()
            .unwrap_or_else(|| format!("{element} {id:.20}"))
    }

    fn game(&mut self, tag: &Tag) -> Result<Written, FormatError> {
        let result = match tag.get("bresult") {
            "1" | "1.0" => Some(Some(Colour::Black)),
            "0" | "0.0" => Some(Some(Colour::White)),
            "0.5" => Some(None),
            _ => None,
        };
        let [black, white] =
            ["black", "white"].map(|colour| self.look_up("player", tag.get(colour)));
        let event = self.look_up("tournament", tag.get("tournament"));
        let about = About {
            event,
            round: tag.get("round").to_owned(),
            date: String::new(),
            black,
            white,
            result,
        };
        let (mut game, mut in_moves) = (
            Written {
                line: self.pieces.line,
                about,
                has_stones_only: true,
                ..Written::default()
            },
            false,
        );
        loop {
            match self.pieces.next()? {
                Some(Piece::Open(tag)) => in_moves = tag.name == "move",
                Some(Piece::Text(text)) if in_moves => game.add(moves::split(&text))?,
                Some(Piece::Text(_)) => {}
                Some(Piece::Close(name)) if name != "game" => in_moves = false,
                _ => return Ok(game),
            }
        }
    }
}

impl<R: BufRead> Reader for Games<R> {
    fn next(&mut self) -> Result<Option<Written>, FormatError> {
        while let Some(piece) = self.pieces.next()? {
            let Piece::Open(tag) = piece else { continue };
            let text = match tag.name.as_str() {
                "game" if self.look_up("rule", tag.get("rule")) != GOMOKU => {
                    return self.game(&tag).map(Some);
                }
                "rule" => tag.get("category").to_owned(),
                "player" | "tournament" => {
                    format!("{:.60} {:.100}", tag.get("surname"), tag.get("name"))
                }
                _ => continue,
            };
            if let Some(id) = tag
                .get("id")
                .parse()
                .ok()
                .filter(|_| self.known.len() < MOST_NAMES)
            {
                self.known
                    .insert((tag.name, id), format!("{:.160}", text.trim()));
            }
        }
        Ok(None)
    }
}

/// One event, for the federation.
pub(crate) struct Report {
    pub name: String,
    pub city: String,
    pub rule: String,
    /// The first and the last day. Either may be empty.
    pub dates: [String; 2],
    pub is_rated: bool,
    pub players: Vec<ReportedPlayer>,
    pub games: Vec<ReportedGame>,
}

pub(crate) struct ReportedPlayer {
    pub external_id: String,
    pub family_name: String,
    pub given_name: String,
    pub native_name: String,
    pub country: String,
}

pub(crate) struct ReportedGame {
    pub round: i32,
    /// Black's and White's places in the list of players.
    pub players: [usize; 2],
    pub result: Option<Option<Colour>>,
    pub game: Game,
}

fn element(name: &str, attributes: &[(&str, &dyn ToString)], content: &str) -> String {
    let attributes: String = attributes
        .iter()
        .map(|(key, value)| format!(" {key}=\"{}\"", escape(&value.to_string())))
        .collect();
    if content.is_empty() {
        format!("<{name}{attributes}/>\n")
    } else {
        format!("<{name}{attributes}>{content}</{name}>\n")
    }
}

fn container(name: &str, elements: impl IntoIterator<Item = String>) -> String {
    element(
        name,
        &[],
        &format!("\n{}", elements.into_iter().collect::<String>()),
    )
}

impl Report {
    /// Ids count from 1 within the file, and 0 stands for none.
    pub(crate) fn write(&self) -> String {
        let mut countries: Vec<&String> = self
            .players
            .iter()
            .map(|player| &player.country)
            .filter(|country| !country.is_empty())
            .collect();
        countries.sort_unstable();
        countries.dedup();
        let player = |(player, id): (&ReportedPlayer, usize)| {
            let country = countries
                .binary_search(&&player.country)
                .map_or(0, |index| index + 1);
            let ReportedPlayer {
                external_id,
                family_name,
                given_name,
                native_name,
                ..
            } = player;
            let attributes: [(&str, &dyn ToString); 7] = [
                ("id", &id),
                ("disp_id", external_id),
                ("name", given_name),
                ("surname", family_name),
                ("native_name", native_name),
                ("country", &country),
                ("city", &0),
            ];
            element("player", &attributes, "")
        };
        let opening = |(opening, id): (Opening, usize)| {
            element(
                "opening",
                &[
                    ("id", &id),
                    ("abbr", &opening.code().to_lowercase()),
                    ("name", &opening.name()),
                ],
                "",
            )
        };
        let [start, end] = &self.dates;
        let (year, month) = (
            start.get(..4).unwrap_or_default(),
            start.get(5..7).unwrap_or_default().trim_start_matches('0'),
        );
        let tournament: [(&str, &dyn ToString); 10] = [
            ("id", &1),
            ("name", &self.name),
            ("country", &0),
            ("city", &1),
            ("year", &year),
            ("month", &month),
            ("start", start),
            ("end", end),
            ("rule", &1),
            ("rated", &u8::from(self.is_rated)),
        ];
        let tables = [
            container(
                "countries",
                countries.iter().zip(1..).map(|(name, id)| {
                    element(
                        "country",
                        &[("id", &id), ("name", name), ("abbr", name)],
                        "",
                    )
                }),
            ),
            container(
                "cities",
                [element(
                    "city",
                    &[("id", &1), ("country", &0), ("name", &self.city)],
                    "",
                )],
            ),
            container(
                "rules",
                [element(
                    "rule",
                    &[("id", &1), ("name", &self.rule), ("category", &1)],
                    "",
                )],
            ),
            container("openings", Opening::all().zip(1..).map(opening)),
            container("players", self.players.iter().zip(1..).map(player)),
            container("tournaments", [element("tournament", &tournament, "")]),
            container(
                "games",
                self.games.iter().zip(1..).map(|(game, id)| game.write(id)),
            ),
        ];
        let root = element(
            "database",
            &[("version", &"1.0"), ("date", end)],
            &format!("\n{}", tables.concat()),
        );
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{root}")
    }
}

impl ReportedGame {
    fn write(&self, id: usize) -> String {
        let game = &self.game;
        let moves: Vec<String> = game
            .moves()
            .map(|point| point.map_or_else(|| "--".to_owned(), |point| point.to_string()))
            .collect();
        let unpicked: Vec<String> = game
            .offers()
            .iter()
            .map(ToString::to_string)
            .filter(|offer| moves.get(4) != Some(offer))
            .collect();
        let choices = game
            .actions()
            .iter()
            .filter(|action| matches!(action, Action::Swap | Action::Stay));
        let swaps: String = choices
            .map(|action| if *action == Action::Swap { 'R' } else { '-' })
            .collect();
        let opening = Opening::all()
            .position(|opening| Some(opening) == game.opening())
            .map_or(0, |index| index + 1);
        let score = self.result.map_or("", |winner| {
            winner.map_or(
                "0.5",
                |colour| if colour == Colour::Black { "1" } else { "0" },
            )
        });
        let [black, white] = self.players.map(|place| place + 1);
        let attributes: [(&str, &dyn ToString); 10] = [
            ("id", &id),
            ("tournament", &1),
            ("round", &self.round),
            ("rule", &1),
            ("black", &black),
            ("white", &white),
            ("bresult", &score),
            ("opening", &opening),
            ("alt", &unpicked.join(" ")),
            ("swap", &swaps),
        ];
        element(
            "game",
            &attributes,
            element("move", &[], &moves.join(" ")).trim_end(),
        )
    }
}
