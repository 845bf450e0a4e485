//! The OpenAPI document. utoipa collects routes and types; the conventions that all routes share
//! are added here, once.

mod errors;
mod examples;
mod json;
mod operations;
mod schemas;

use std::sync::LazyLock;

use actix_web::App;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::{AppExt, scope};

use super::{PREFIX, routes};
use crate::service::core::Problem;

#[derive(OpenApi)]
#[openapi(
    info(title = "Tengen", description = include_str!("introduction.md"), license(name = "MIT", identifier = "MIT")),
    components(schemas(Problem)),
    tags(
        (name = "auth", description = "Signing in and out"),
        (name = "users", description = "Accounts"),
        (name = "players", description = "The federation's register"),
        (name = "events", description = "Events, their staff and their log"),
        (name = "entries", description = "Who takes part in an event"),
        (name = "rounds", description = "Pairing, publishing and the schedule"),
        (name = "games", description = "Records and results"),
        (name = "disputes", description = "Cases, rulings and appeals"),
        (name = "standings", description = "Rankings and tie-breaks"),
        (name = "teams", description = "Rosters and line-ups"),
        (name = "series", description = "Sections, stages and play-offs"),
        (name = "ratings", description = "The rating list, and opening statistics"),
        (name = "files", description = "Rosters, records, reports, archives and backups"),
        (name = "publishing", description = "Webhooks, and the mirror of a hall's event"),
        (name = "rules", description = "The rules engine, open to anyone"),
    )
)]
struct Base;

pub(crate) static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let app = App::new()
        .into_utoipa_app()
        .openapi(Base::openapi())
        .service(scope(PREFIX).configure(routes::configure));
    let mut document = json!(app.split_for_parts().1);
    document["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}});
    schemas::refine(&mut document);
    operations::complete(&mut document);
    schemas::drop_unused(&mut document);
    document
});
