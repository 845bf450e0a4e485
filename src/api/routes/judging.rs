use super::prelude::*;
use crate::service::judging::{self, Analysis, GameState, Position, Record};

pub(super) fn configure(api: &mut ServiceConfig<'_>) {
    api.service(analyse_position).service(adjudicate_record);
}

/// Find Black's forbidden and winning points
///
/// Any numbers of stones will do. Nothing is stored.
#[utoipa::path(tag = "rules", request_body = Position, security(()), responses((status = 200, body = Analysis)))]
#[post("/positions/analysis")]
async fn analyse_position(call: Call<Body<Position>>) -> HttpResponse {
    call.anonymous(|_, position| judging::analyse(&position)).await
}

/// Judge a record
///
/// A refusal is 422 with its `code`, and the action's place in `action`. Nothing is stored.
#[utoipa::path(tag = "rules", request_body = Record, security(()), responses((status = 200, body = GameState)))]
#[post("/adjudications")]
async fn adjudicate_record(call: Call<Body<Record>>) -> HttpResponse {
    call.anonymous(|_, record| judging::adjudicate(&record)).await
}
