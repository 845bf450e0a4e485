//! Writes an event's games in RenjuNet's layout. Ids count from 1 within the file, and 0 stands
//! for none.

use std::fmt::Display;

use crate::formats::xml::escape;
use crate::rules::{Action, Colour, Game, Opening, OpeningRule};

/// The id of the file's only city and only tournament, and of that tournament's rule.
const ONLY: usize = 1;
const NONE: usize = 0;
/// The category of the rules of renju.
const RENJU: usize = 1;

/// One event, for the federation.
pub(crate) struct Report {
    pub name: String,
    pub city: String,
    pub rule: OpeningRule,
    /// The first and the last day. Either may be empty.
    pub dates: [String; 2],
    pub is_rated: bool,
    pub players: Vec<ReportedPlayer>,
    pub games: Vec<ReportedGame>,
    /// Where each game was played that the layout cannot hold. These go into a comment, unescaped.
    pub without_colours: Vec<String>,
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
    /// `None` without a result. Otherwise the winner, who is `None` after a draw.
    pub result: Option<Option<Colour>>,
    pub game: Game,
}

impl Report {
    pub(crate) fn write(&self) -> String {
        let countries = self.countries();
        let city = Element::new("city")
            .attribute("id", ONLY)
            .attribute("country", NONE)
            .attribute("name", &self.city);
        let rules = self.rules();
        let players = self
            .players
            .iter()
            .zip(1..)
            .map(|(player, id)| player.element(id, &countries));
        let games = self
            .games
            .iter()
            .zip(1..)
            .map(|(game, id)| game.element(id, &rules));

        let tables = [
            Element::new("countries").children(
                countries
                    .iter()
                    .zip(1..)
                    .map(|(name, id)| country(name, id)),
            ),
            Element::new("cities").children([city]),
            Element::new("rules").children(rules.iter().zip(1..).map(|(one, id)| rule(*one, id))),
            Element::new("openings").children(Opening::all().map(opening)),
            Element::new("players").children(players),
            Element::new("tournaments").children([self.tournament()]),
            Element::new("games").children(games),
        ];
        let [_, last_day] = &self.dates;
        let database = Element::new("database")
            .attribute("version", "1.0")
            .attribute("date", last_day)
            .children(tables);
        let omissions = self.omissions();
        format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{omissions}{database}\n")
    }

    fn omissions(&self) -> String {
        if self.without_colours.is_empty() {
            return String::new();
        }
        let count = self.without_colours.len();
        let list = self.without_colours.join("\n");
        format!("<!-- Games left out, since it is not known who had Black: {count}\n{list}\n-->\n")
    }

    /// The event's rule, and then any other that a game was played under.
    fn rules(&self) -> Vec<OpeningRule> {
        let mut rules = vec![self.rule];
        for reported in &self.games {
            if !rules.contains(&reported.game.rule()) {
                rules.push(reported.game.rule());
            }
        }
        rules
    }

    /// The players' countries, sorted and each once.
    fn countries(&self) -> Vec<&str> {
        let mut countries: Vec<&str> = self
            .players
            .iter()
            .map(|player| player.country.as_str())
            .filter(|country| !country.is_empty())
            .collect();
        countries.sort_unstable();
        countries.dedup();
        countries
    }

    fn tournament(&self) -> Element {
        let [first_day, last_day] = &self.dates;
        let year = first_day.get(..4).unwrap_or_default();
        let month = first_day.get(5..7).unwrap_or_default();
        Element::new("tournament")
            .attribute("id", ONLY)
            .attribute("name", &self.name)
            .attribute("country", NONE)
            .attribute("city", ONLY)
            .attribute("year", year)
            .attribute("month", month.trim_start_matches('0'))
            .attribute("start", first_day)
            .attribute("end", last_day)
            .attribute("rule", ONLY)
            .attribute("rated", u8::from(self.is_rated))
    }
}

fn country(name: &str, id: usize) -> Element {
    Element::new("country")
        .attribute("id", id)
        .attribute("name", name)
        .attribute("abbr", name)
}

fn rule(rule: OpeningRule, id: usize) -> Element {
    Element::new("rule")
        .attribute("id", id)
        .attribute("name", rule)
        .attribute("category", RENJU)
}

fn opening(opening: Opening) -> Element {
    Element::new("opening")
        .attribute("id", opening_id(opening))
        .attribute("abbr", opening.code().to_lowercase())
        .attribute("name", opening.name())
}

fn opening_id(opening: Opening) -> usize {
    Opening::all()
        .position(|other| other == opening)
        .map_or(NONE, |index| index + 1)
}

impl ReportedPlayer {
    fn element(&self, id: usize, countries: &[&str]) -> Element {
        let country_id = countries
            .binary_search(&self.country.as_str())
            .map_or(NONE, |index| index + 1);
        Element::new("player")
            .attribute("id", id)
            .attribute("disp_id", &self.external_id)
            .attribute("name", &self.given_name)
            .attribute("surname", &self.family_name)
            .attribute("native_name", &self.native_name)
            .attribute("country", country_id)
            .attribute("city", NONE)
    }
}

impl ReportedGame {
    fn element(&self, id: usize, rules: &[OpeningRule]) -> Element {
        let moves: Vec<String> = self
            .game
            .moves()
            .map(|point| match point {
                Some(point) => point.to_string(),
                None => "--".to_owned(),
            })
            .collect();
        let fifth_move = moves.get(4);
        let unpicked_offers: Vec<String> = self
            .game
            .offers()
            .iter()
            .map(ToString::to_string)
            .filter(|offer| Some(offer) != fifth_move)
            .collect();
        let score_of_black = match self.result {
            Some(Some(Colour::Black)) => "1",
            Some(Some(Colour::White)) => "0",
            Some(None) => "0.5",
            None => "",
        };
        let [black, white] = self.players;
        let rule_id = rules
            .iter()
            .position(|rule| *rule == self.game.rule())
            .map_or(NONE, |index| index + 1);

        Element::new("game")
            .attribute("id", id)
            .attribute("tournament", ONLY)
            .attribute("round", self.round)
            .attribute("rule", rule_id)
            .attribute("black", black + 1)
            .attribute("white", white + 1)
            .attribute("bresult", score_of_black)
            .attribute("opening", self.game.opening().map_or(NONE, opening_id))
            .attribute("alt", unpicked_offers.join(" "))
            .attribute("swap", self.swaps())
            // Some readers go by lines, and look for both tags even around no moves.
            .content(format!("\n<move>{}</move>\n", moves.join(" ")))
    }

    /// One character for each chance to swap: `R` if it was taken, and `-` if not.
    fn swaps(&self) -> String {
        self.game
            .actions()
            .iter()
            .filter_map(|action| match action {
                Action::Swap => Some('R'),
                Action::Stay => Some('-'),
                _ => None,
            })
            .collect()
    }
}

/// An element of XML. Its attributes and its content are held as they will be written.
struct Element {
    name: &'static str,
    attributes: String,
    content: String,
}

impl Element {
    fn new(name: &'static str) -> Self {
        Self {
            name,
            attributes: String::new(),
            content: String::new(),
        }
    }

    fn attribute(mut self, name: &str, value: impl Display) -> Self {
        self.attributes += &format!(" {name}=\"{}\"", escape(&value.to_string()));
        self
    }

    /// Takes markup, which is not escaped.
    fn content(mut self, content: impl Display) -> Self {
        self.content = content.to_string();
        self
    }

    /// Puts each on a line of its own.
    fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.content.push('\n');
        for child in children {
            self.content += &format!("{child}\n");
        }
        self
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self {
            name,
            attributes,
            content,
        } = self;
        if content.is_empty() {
            write!(f, "<{name}{attributes}/>")
        } else {
            write!(f, "<{name}{attributes}>{content}</{name}>")
        }
    }
}
