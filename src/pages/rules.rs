//! A page for each opening rule, and the list of them with the 26 openings.

use actix_web::HttpResponse;
use actix_web::web::Path;
use askama::Template;

use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::model::{Message, Result};
use crate::render::diagram::Diagram;
use crate::render::rule_example::illustrated_steps;
use crate::rules::{Opening, OpeningRule};
use crate::service::core::{Context, Paging};
use crate::service::judging::catalogue::{self, RuleView};

#[derive(Template)]
#[template(path = "rules.html")]
struct Rules<'a> {
    ui: &'a Ui,
    rules: Vec<RuleView>,
}

impl Rules<'_> {
    /// Each with its name and its diagram.
    fn openings(&self) -> Vec<(Opening, String, String)> {
        let illustrate = |opening: Opening| {
            let name = format!("{opening} {}", self.ui.language.opening_name(opening));
            let svg = Diagram::of_opening(&opening.stones()).svg(&name);
            (opening, name, svg)
        };
        Opening::all().map(illustrate).collect()
    }
}

#[derive(Template)]
#[template(path = "rule.html")]
struct Rule<'a> {
    ui: &'a Ui,
    rule: RuleView,
}

impl Rule<'_> {
    /// Each step's sentence, and its diagram if it changes the board.
    fn steps(&self) -> Vec<(String, Option<String>)> {
        let write = |(message, diagram): (Message, Option<Diagram>)| {
            let svg = diagram.map(|diagram| diagram.svg(&self.ui.t("rule-example")));
            (self.ui.say(&message), svg)
        };
        illustrated_steps(self.rule.name.0)
            .into_iter()
            .map(write)
            .collect()
    }

    /// Under the rejection system, the three rules to choose from.
    fn candidates(&self) -> Vec<OpeningRule> {
        let rule = self.rule.name.0;
        rule.candidates().filter(|_| rule.is_rejection()).collect()
    }
}

fn championships(ui: &Ui, rule: &RuleView) -> Option<String> {
    let years = rule.world_championships.as_ref()?;
    let span = if years.from == years.to {
        years.from.to_string()
    } else {
        format!("{}–{}", years.from, years.to)
    };
    Some(ui.say(&Message::new("rule-championships").text("years", span)))
}

pub(super) async fn list(visit: Visit) -> HttpResponse {
    let draw = |cx: &Context<'_>, ui: &mut Ui| -> Result<Reply> {
        let rules = catalogue::rules(cx, &Paging::default())?.items;
        page(&Rules { ui, rules })
    };
    visit.run(draw).await
}

pub(super) async fn show(visit: Visit, name: Path<String>) -> HttpResponse {
    let draw = move |cx: &Context<'_>, ui: &mut Ui| -> Result<Reply> {
        let rule = catalogue::rule(cx, &name)?;
        page(&Rule { ui, rule })
    };
    visit.run(draw).await
}
