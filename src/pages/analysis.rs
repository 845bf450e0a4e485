//! The arbiter's analysis board. The position lives in the address, so it can be shared.

use actix_web::HttpResponse;
use askama::Template;
use serde_json::json;

use super::form::Form;
use super::game::grid;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::http::Lane;
use crate::render::diagram::Diagram;
use crate::rules::{Board, Point};
use crate::service::judging::SentenceView;
use crate::service::judging::positions::{self, Analysis};
use crate::service::{Context, Result, parse};

/// Kept in the address while a position is set up for a case.
const CARRIED: [&str; 2] = ["event", "game_id"];

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    ui: &'a Ui,
    /// Black's points, then White's.
    stones: [Vec<String>; 2],
    tool: String,
    svg: String,
    sentences: Vec<SentenceView>,
    scan: Option<Analysis>,
}

impl AnalysisPage<'_> {
    /// To the form that opens a case, with this position as its evidence.
    fn case_link(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        query
            .append_pair("black", &self.stones[0].join(" "))
            .append_pair("white", &self.stones[1].join(" "));
        query.extend_pairs(["point", "game_id"].map(|name| (name, self.ui.asked(name))));
        let event = self
            .ui
            .query
            .number("event")
            .map_or_else(String::new, |id: i64| format!("/events/{id}"));
        format!("/desk{event}/disputes?{}", query.finish())
    }

    fn is_tool(&self, name: &str) -> bool {
        self.tool == name
    }
}

/// The position after the tap or the paste that the query holds.
fn stones(query: &Form, tool: &str) -> [Vec<String>; 2] {
    let words = |text: &str| -> Vec<String> {
        text.to_lowercase()
            .split([' ', ','])
            .filter(|word| !word.is_empty())
            .map(str::to_owned)
            .collect()
    };
    if let Some(moves) = query.get("moves") {
        let moves = words(moves);
        return [0, 1].map(|colour| {
            moves
                .iter()
                .skip(colour)
                .step_by(2)
                .filter(|word| *word != "pass")
                .cloned()
                .collect()
        });
    }
    ["black", "white"].map(|colour| {
        let mut stones = words(query.get(colour).unwrap_or_default());
        if let Some(point) = query.get("point").filter(|_| tool != "judge") {
            stones.retain(|stone| stone != point);
            stones.extend((tool == colour).then(|| point.to_owned()));
        }
        stones
    })
}

fn render(cx: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    cx.pace_analysis()?;
    let tool = ui
        .query
        .get("tool")
        .unwrap_or(if ui.query.get("moves").is_some() {
            "judge"
        } else {
            "black"
        })
        .to_owned();
    let stones = stones(&ui.query, &tool);
    let mut position = json!({"black": stones[0], "white": stones[1]});
    let scan = parse(position.clone()).and_then(|position| positions::analyse(&position));
    let asked = ui
        .query
        .get("point")
        .filter(|_| tool == "judge")
        .map(|point| {
            position["point"] = json!(point);
            positions::explain(cx, parse(position)?)
        });
    let (scan, explanation) = match scan.and_then(|scan| Ok((scan, asked.transpose()?))) {
        Ok((scan, explanation)) => (Some(scan), explanation),
        Err(error) => {
            ui.problem = Some(error.problem(ui.language));
            (None, None)
        }
    };
    let [black, white] = stones.each_ref().map(|stones| {
        stones
            .iter()
            .filter_map(|stone| stone.parse().ok())
            .collect::<Vec<Point>>()
    });
    let plain = || {
        (
            Diagram::of_board(&Board::from_stones(&black, &white).unwrap_or_default())
                .svg(&ui.t("analysis")),
            Vec::new(),
        )
    };
    let (svg, sentences) = explanation.map_or_else(plain, |explanation| {
        (explanation.svg, explanation.sentences)
    });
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
    visit.run_in(Lane::Slow, render).await
}
