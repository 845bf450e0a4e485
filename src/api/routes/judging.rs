//! The routes for the rules engine, which are open to anyone.

use super::prelude::*;
use crate::service::judging::catalogue::{self, OpeningView, RuleView};
use crate::service::judging::positions::{self, Analysis, Position, PositionQuestion};
use crate::service::judging::{Explanation, MoveQuery, Record};
use crate::service::views::GameState;

pub(super) fn configure(api: &mut impl Registry) {
    api.service(list_opening_rules)
        .service(get_opening_rule)
        .service(list_openings)
        .service(analyse_position)
        .service(explain_position)
        .service(adjudicate_record)
        .service(explain_record);
}

/// List the opening rules
///
/// Any N from 1 to 50 also works in `soosorv-N` and `taraguchi-N`, and any three rules after
/// `rejection:`.
#[utoipa::path(tag = "rules", params(Paging), security(()), responses((status = 200, body = Page<RuleView>)))]
#[get("/opening-rules")]
async fn list_opening_rules(call: Call<Listing>) -> HttpResponse {
    call.anonymous(|cx, (_, paging)| catalogue::rules(cx, &paging))
        .await
}

/// Describe one opening rule
#[utoipa::path(tag = "rules", security(()), responses((status = 200, body = RuleView)))]
#[get("/opening-rules/{name}")]
async fn get_opening_rule(call: Call, name: Path<String>) -> HttpResponse {
    call.anonymous(move |cx, ()| catalogue::rule(cx, &name))
        .await
}

/// List the 26 openings
#[utoipa::path(tag = "rules", params(Paging), security(()), responses((status = 200, body = Page<OpeningView>)))]
#[get("/openings")]
async fn list_openings(call: Call<Listing>) -> HttpResponse {
    call.anonymous(|_, (_, paging)| catalogue::openings(&paging))
        .await
}

/// Find Black's forbidden and winning points
///
/// Any numbers of stones will do. Nothing is stored.
#[utoipa::path(tag = "rules", request_body = Position, security(()), responses((status = 200, body = Analysis)))]
#[post("/positions/analysis")]
async fn analyse_position(call: Call<Body<Position>>) -> HttpResponse {
    call.analysis(|_, position| positions::analyse(&position))
        .await
}

/// Explain a stone in a position
#[utoipa::path(
    tag = "rules",
    request_body = PositionQuestion,
    security(()),
    responses((status = 200, body = Explanation)),
)]
#[post("/positions/explanation")]
async fn explain_position(call: Call<Body<PositionQuestion>>) -> HttpResponse {
    call.analysis(positions::explain).await
}

/// Judge a record
///
/// A refusal is 422 with its `code`, and the action's place in `action`. Nothing is stored.
#[utoipa::path(tag = "rules", request_body = Record, security(()), responses((status = 200, body = GameState)))]
#[post("/adjudications")]
async fn adjudicate_record(call: Call<Body<Record>>) -> HttpResponse {
    call.analysis(|_, record| record.adjudicate()).await
}

/// Explain a move of a record
///
/// A record that is refused for symmetric offers gets those explained instead.
#[utoipa::path(
    tag = "rules",
    request_body = Record,
    params(MoveQuery),
    security(()),
    responses((status = 200, body = Explanation)),
)]
#[post("/adjudications/explanation")]
async fn explain_record(call: Call<(Params<MoveQuery>, Body<Record>)>) -> HttpResponse {
    call.analysis(|cx, (query, record)| Ok(record.report(query.number)?.view(cx.language)))
        .await
}
