//! The arbiter's analysis board. The position lives in the address, so it can be shared.
//!
//! An address gives a position, as `moves` or as `black` and `white`, and then the taps on it. The
//! script adds each as `tap=white:h9`, and a form without script sends one as `tool` and `point`.

use actix_web::HttpResponse;
use askama::Template;
use strum::{Display, EnumString, VariantArray};

use super::forms::{Form, plainly, query_string};
use super::game::grid;
use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::http::Lane;
use crate::model::{Message, Result};
use crate::rules::{Colour, Fouls, Point, Scan};
use crate::service::core::Context;
use crate::service::judging::SentenceView;
use crate::service::judging::study::{Reading, Study};

/// These parameters stay in the address while a position is set up for a case.
const CARRIED: [&str; 2] = ["event", "game_id"];

/// What a tap on the board does.
#[derive(Clone, Copy, Display, EnumString, PartialEq, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Tool {
    Black,
    White,
    Erase,
    Judge,
}

/// What an address comes to, once its taps are carried out.
struct Setup {
    study: Study,
    /// The text that was pasted, until a tap changes its position.
    record: Option<String>,
    fault: Option<Message>,
    tool: Tool,
    judged: Option<Point>,
}

impl Setup {
    fn of_query(query: &Form) -> Self {
        let asked = |name| query.get(name).unwrap_or_default();
        let record = query.get("moves");
        let (reading, usual_tool) = match record {
            Some(text) => (Reading::of_record(text), Tool::Judge),
            None => (
                Reading::of_lists(asked("black"), asked("white")),
                Tool::Black,
            ),
        };
        let mut setup = Self {
            study: reading.study,
            record: record.map(str::to_owned),
            fault: reading.fault,
            tool: asked("tool").parse().unwrap_or(usual_tool),
            judged: None,
        };

        if let Some(point) = query.get("point") {
            setup.tap(setup.tool, point);
        }
        for (tool, point) in query.all("tap").filter_map(|tap| tap.split_once(':')) {
            setup.tap(tool.parse().unwrap_or(setup.tool), point);
        }
        setup
    }

    fn tap(&mut self, tool: Tool, point: &str) {
        let Ok(point) = point.to_lowercase().parse() else {
            self.fault = Some(Message::new("analysis-no-point").text("word", point));
            return;
        };
        let colour = match tool {
            Tool::Black => Some(Colour::Black),
            Tool::White => Some(Colour::White),
            Tool::Erase => None,
            Tool::Judge => {
                self.judged = Some(point);
                return;
            }
        };
        self.study.set(point, colour);
        self.record = None;
        self.fault = None;
        self.judged = None;
    }

    fn listed(&self, colour: Colour) -> String {
        let points = self.study.points(colour);
        let names: Vec<String> = points.iter().map(Point::to_string).collect();
        names.join(" ")
    }
}

/// A verdict is about the position with its stone in it, where other points are forbidden than
/// before. So the page never shows the two together.
enum Findings {
    Scan(Scan),
    Verdict(Vec<SentenceView>),
    Refused(String),
}

#[derive(Template)]
#[template(path = "analysis.html")]
struct AnalysisPage<'a> {
    ui: &'a Ui,
    setup: Setup,
    svg: String,
    findings: Findings,
}

impl AnalysisPage<'_> {
    fn carried_fields(&self) -> Form {
        let mut fields = Form::default();
        for name in CARRIED {
            fields = fields.with(name, self.ui.asked(name));
        }
        fields.without_blanks()
    }

    fn position_fields(&self) -> Form {
        let fields = self.carried_fields();
        match &self.setup.record {
            Some(record) => fields.with("moves", record),
            None => fields
                .with("black", self.setup.listed(Colour::Black))
                .with("white", self.setup.listed(Colour::White))
                .without_blanks(),
        }
    }

    fn link_with(&self, tool: Tool, point: Option<Point>) -> String {
        let mut query = self.position_fields().with("tool", tool);
        if let Some(point) = point {
            query = query.with("point", point);
        }
        format!("/analysis?{}", query.encode())
    }

    /// The shortest address of what the page shows.
    fn address(&self) -> String {
        match self.setup.judged {
            Some(point) => self.link_to_verdict(&point),
            None => self.link_with(self.setup.tool, None),
        }
    }

    fn link_to_verdict(&self, point: &Point) -> String {
        self.link_with(Tool::Judge, Some(*point))
    }

    fn link_to_position(&self) -> String {
        self.link_with(Tool::Judge, None)
    }

    fn link_to_empty_board(&self) -> String {
        format!("/analysis?{}", self.carried_fields().encode())
    }

    /// Leads to the form that opens a case, with this position as its evidence.
    fn link_to_new_case(&self) -> Option<String> {
        if !self.ui.homes.is_signed_in() {
            return None;
        }
        let query = query_string([
            ("black", self.setup.listed(Colour::Black)),
            ("white", self.setup.listed(Colour::White)),
            ("point", self.setup.judged?.to_string()),
            ("game_id", self.ui.asked("game_id").to_owned()),
        ]);
        Some(match self.ui.query.number::<i64>("event") {
            Some(event) => format!("/desk/events/{event}/disputes?{query}"),
            None => format!("/desk/disputes?{query}"),
        })
    }

    fn is_tool(&self, tool: &Tool) -> bool {
        self.setup.tool == *tool
    }

    fn count_of_stones(&self) -> String {
        let message = Message::new("analysis-stones")
            .number("black", self.setup.study.points(Colour::Black).len())
            .number("white", self.setup.study.points(Colour::White).len());
        self.ui.say(&message)
    }

    fn foul_names(&self, fouls: &Fouls) -> String {
        let names = fouls.iter().map(|foul| Message::term("foul", foul));
        self.ui
            .say(&Message::new("analysis-makes").parts("fouls", names))
    }
}

fn find(cx: &Context<'_>, ui: &Ui, setup: &Setup) -> Result<(Findings, String)> {
    if let Some(point) = setup.judged {
        let explanation = setup.study.judge(cx, point)?;
        return Ok((Findings::Verdict(explanation.sentences), explanation.svg));
    }
    let scan = setup.study.scan()?;
    let svg = setup.study.diagram().marking(&scan).svg(&ui.t("analysis"));
    Ok((Findings::Scan(scan), svg))
}

fn draw(cx: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    cx.pace_analysis()?;
    let setup = Setup::of_query(&ui.query);
    let (findings, svg) = find(cx, ui, &setup).unwrap_or_else(|error| {
        let cause = ui.say(&plainly(error.details().message.clone()));
        let svg = setup.study.diagram().svg(&ui.t("analysis"));
        (Findings::Refused(cause), svg)
    });
    page(&AnalysisPage {
        ui,
        setup,
        svg,
        findings,
    })
}

pub(super) async fn show(visit: Visit) -> HttpResponse {
    visit.run_in(Lane::Slow, draw).await
}
