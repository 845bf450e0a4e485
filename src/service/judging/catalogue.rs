//! The opening rules and the 26 openings, described.

use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{Error, PointName, Result, RuleName};
use crate::render::opening_rule::steps;
use crate::rules::{Opening, OpeningRule};
use crate::service::core::{Context, Page, Paging};

/// The rules listed, with the first and last World Championship played under each.
const LISTED: [(&str, Option<Years>); 12] = [
    ("rif", Some(Years::new(1997, 2007))),
    ("swap", Some(Years::new(1989, 1995))),
    ("yamaguchi", Some(Years::new(2009, 2015))),
    ("soosorv", None),
    ("soosorv-8", Some(Years::new(2017, 2023))),
    ("tarannikov", None),
    ("taraguchi", None),
    ("taraguchi-10", Some(Years::new(2025, 2025))),
    ("sakata", None),
    ("super-sakata", None),
    ("free", None),
    ("rejection:rif,yamaguchi,soosorv-8", None),
];

#[derive(Serialize, ToSchema)]
#[schema(as = OpeningRuleDescription)]
pub(crate) struct RuleView {
    /// As an event's `opening_rule` takes it.
    pub name: RuleName,
    /// "Black" and "White" are whoever holds that colour at that moment. The opener starts as Black.
    #[schema(example = json!(["Black places stone 1 on the centre."]))]
    pub steps: Vec<String>,
    /// When the World Championship used it.
    pub world_championships: Option<Years>,
    pub requirements: Requirements,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Years {
    #[schema(example = 2017)]
    pub from: u16,
    #[schema(example = 2023)]
    pub to: u16,
}

impl Years {
    const fn new(from: u16, to: u16) -> Self {
        Self { from, to }
    }
}

/// Those of the RIF's requirements for an opening rule that follow from its steps. The last, that
/// both sides win about equally often, only games can show.
#[derive(Serialize, ToSchema)]
pub(crate) struct Requirements {
    #[schema(example = true)]
    pub basic_rules_hold: bool,
    #[schema(example = true)]
    pub at_most_five_moves: bool,
    /// All 26 openings can arise, and no other three stones.
    #[schema(example = true)]
    pub exactly_the_26_openings: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Opening)]
pub(crate) struct OpeningView {
    #[schema(example = "D1")]
    pub code: &'static str,
    /// The reading of the Japanese name.
    #[schema(example = "Kansei")]
    pub name: &'static str,
    #[schema(example = "寒星")]
    pub japanese: &'static str,
    /// In simplified characters.
    #[schema(example = "寒星")]
    pub chinese: &'static str,
    /// Whether the second stone is beside the first, and not diagonal to it.
    #[schema(example = true)]
    pub direct: bool,
    /// One of the ways to place it.
    #[schema(example = json!(["h8", "h9", "h10"]))]
    pub moves: Vec<PointName>,
}

pub(crate) fn rule(cx: &Context<'_>, name: &str) -> Result<RuleView> {
    let rule: OpeningRule = name
        .parse()
        .map_err(|_| Error::not_found("opening_rule", format_args!("{name:.100}")))?;
    let years = LISTED
        .into_iter()
        .find(|(listed, _)| listed.parse() == Ok(rule))
        .and_then(|(_, years)| years);
    Ok(RuleView {
        name: RuleName(rule),
        steps: steps(rule).iter().map(|step| cx.say(step)).collect(),
        world_championships: years,
        requirements: Requirements {
            basic_rules_hold: rule.keeps_the_basic_rules(),
            at_most_five_moves: rule.longest_opening().is_some_and(|stones| stones <= 5),
            exactly_the_26_openings: rule.gives_exactly_the_26_openings(),
        },
    })
}

pub(crate) fn well_known_rules() -> impl Iterator<Item = OpeningRule> {
    LISTED.into_iter().filter_map(|(name, _)| name.parse().ok())
}

pub(crate) fn rules(cx: &Context<'_>, paging: &Paging) -> Result<Page<RuleView>> {
    let mut views = Vec::new();
    for (name, _) in LISTED {
        views.push(rule(cx, name)?);
    }
    paging.fixed(views)
}

pub(crate) fn openings(paging: &Paging) -> Result<Page<OpeningView>> {
    paging.fixed(Opening::all().map(|opening| OpeningView {
        code: opening.code(),
        name: opening.name(),
        japanese: opening.japanese(),
        chinese: opening.chinese(),
        direct: opening.is_direct(),
        moves: opening.stones().map(PointName).to_vec(),
    }))
}
