use super::prelude::*;
use crate::service::standings::{self, Standings, StandingsQuery};

pub(super) fn configure(api: &mut ServiceConfig<'_>) {
    api.service(get_standings);
}

/// Read the standings
#[utoipa::path(tag = "standings", params(StandingsQuery), responses((status = 200, body = Standings)))]
#[get("/events/{event_id}/standings")]
async fn get_standings(call: Call<Params<StandingsQuery>>, event: Path<EventId>) -> HttpResponse {
    call.ok(move |cx, query| standings::get(cx, *event, &query)).await
}
