//! Makes `openapi/openapi.json`, in a test. utoipa collects routes and types; the conventions that
//! all routes share are added here, once.

mod errors;
mod examples;
mod json;
mod operations;
mod schemas;

use std::{env, fs};

use actix_web::App;
use actix_web::dev::HttpServiceFactory;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::service_config::ServiceConfig;
use utoipa_actix_web::{AppExt, OpenApiFactory, scope};

use super::PREFIX;
use super::routes::{self, Registry};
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

impl Registry for ServiceConfig<'_> {
    fn service(&mut self, route: impl HttpServiceFactory + OpenApiFactory + 'static) -> &mut Self {
        Self::service(self, route)
    }
}

fn describe_the_routes() -> Value {
    let app = App::new()
        .into_utoipa_app()
        .openapi(Base::openapi())
        .service(scope(PREFIX).configure(|api| routes::configure(api)));
    let mut document = json!(app.split_for_parts().1);
    document["components"]["securitySchemes"] =
        json!({"token": {"type": "http", "scheme": "bearer", "bearerFormat": "JWT"}});
    schemas::refine(&mut document);
    operations::complete(&mut document);
    schemas::drop_unused(&mut document);
    document
}

#[test]
fn the_committed_spec_describes_the_routes() {
    let described = describe_the_routes();
    if env::var_os("TENGEN_WRITE_SPEC").is_some() {
        fs::write("openapi/openapi.json", format!("{described:#}\n")).unwrap();
    }

    let committed = fs::read_to_string("openapi/openapi.json").unwrap();

    assert!(
        committed == format!("{described:#}\n"),
        "it is stale; run: TENGEN_WRITE_SPEC=1 cargo test --lib spec"
    );
}
