//! The arbiter's analysis board. The position lives in the address, so it can be shared.

use actix_web::HttpResponse;
use askama::Template;
use serde_json::{Value, json};

use super::forms::{Form, query_string};
use super::game::grid;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::http::Lane;
use crate::model::Result;
use crate::render::diagram::Diagram;
use crate::rules::{Board, Colour, Point};
use crate::service::core::{Context, parse};
use crate::service::judging::positions::{self, Analysis};
use crate::service::judging::{Explanation, SentenceView};

/// These parameters stay in the address while a position is set up for a case.
const CARRIED: [&str; 2] = ["event", "game_id"];

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    ui: &'a Ui,
    stones: Stones,
    /// What a tap on the board does: `black`, `white`, `erase` or `judge`.
    tool: String,
    svg: String,
    sentences: Vec<SentenceView>,
    scan: Option<Analysis>,
}

impl AnalysisPage<'_> {
    /// Leads to the form that opens a case, with this position as its evidence.
    fn case_link(&self) -> String {
        let query = query_string([
            ("black", self.stones.black.join(" ").as_str()),
            ("white", self.stones.white.join(" ").as_str()),
            ("point", self.ui.asked("point")),
            ("game_id", self.ui.asked("game_id")),
        ]);
        match self.ui.query.number::<i64>("event") {
            Some(event) => format!("/desk/events/{event}/disputes?{query}"),
            None => format!("/desk/disputes?{query}"),
        }
    }

    fn is_tool(&self, name: &str) -> bool {
        self.tool == name
    }
}

/// The points as they were typed. The service refuses those that are not on the board.
struct Stones {
    black: Vec<String>,
    white: Vec<String>,
}

impl Stones {
    /// The position after the tap or the paste that the query holds.
    fn of_query(query: &Form, tool: &str) -> Self {
        if let Some(moves) = query.get("moves") {
            return Self::of_moves(moves);
        }

        let mut stones = Self {
            black: words(query.get("black").unwrap_or_default()),
            white: words(query.get("white").unwrap_or_default()),
        };
        if let Some(point) = query.get("point")
            && tool != "judge"
        {
            stones.tap(point, tool);
        }
        stones
    }

    fn of_moves(moves: &str) -> Self {
        let mut black = Vec::new();
        let mut white = Vec::new();
        for (index, word) in words(moves).into_iter().enumerate() {
            if word == "pass" {
                continue;
            }
            match Colour::of_move(index) {
                Colour::Black => black.push(word),
                Colour::White => white.push(word),
            }
        }
        Self { black, white }
    }

    fn tap(&mut self, point: &str, tool: &str) {
        self.black.retain(|stone| stone != point);
        self.white.retain(|stone| stone != point);
        match tool {
            "black" => self.black.push(point.to_owned()),
            "white" => self.white.push(point.to_owned()),
            _ => {}
        }
    }

    fn as_request(&self) -> Value {
        json!({"black": self.black, "white": self.white})
    }

    /// Leaves out what is no point, and is empty if the stones make no position.
    fn board(&self) -> Board {
        Board::from_stones(&points(&self.black), &points(&self.white)).unwrap_or_default()
    }
}

fn words(text: &str) -> Vec<String> {
    text.to_lowercase()
        .split([' ', ','])
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn points(words: &[String]) -> Vec<Point> {
    words.iter().filter_map(|word| word.parse().ok()).collect()
}

/// What the engine says about a position.
struct Findings {
    scan: Analysis,
    /// Only if a point is being judged.
    explanation: Option<Explanation>,
}

fn analyse(cx: &Context<'_>, query: &Form, stones: &Stones, tool: &str) -> Result<Findings> {
    let scan = positions::analyse(&parse(stones.as_request())?)?;

    let mut explanation = None;
    if let Some(point) = query.get("point")
        && tool == "judge"
    {
        let mut question = stones.as_request();
        question["point"] = json!(point);
        explanation = Some(positions::explain(cx, parse(question)?)?);
    }
    Ok(Findings { scan, explanation })
}

fn chosen_tool(query: &Form) -> &str {
    match query.get("tool") {
        Some(tool) => tool,
        None if query.get("moves").is_some() => "judge",
        None => "black",
    }
}

fn draw(cx: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    cx.pace_analysis()?;
    let tool = chosen_tool(&ui.query).to_owned();
    let stones = Stones::of_query(&ui.query, &tool);

    let outcome = analyse(cx, &ui.query, &stones, &tool);
    let mut scan = None;
    let mut explanation = None;
    if let Some(findings) = ui.unless_refused(outcome) {
        scan = Some(findings.scan);
        explanation = findings.explanation;
    }

    let mut sentences = Vec::new();
    let svg = match explanation {
        Some(explanation) => {
            sentences = explanation.sentences;
            explanation.svg
        }
        None => Diagram::of_board(&stones.board()).svg(&ui.t("analysis")),
    };
    page(&AnalysisPage {
        ui,
        stones,
        tool,
        svg,
        sentences,
        scan,
    })
}

pub(super) async fn show(visit: Visit) -> HttpResponse {
    visit.run_in(Lane::Slow, draw).await
}
