//! The OpenAPI document. utoipa collects routes and types; the conventions that all routes share
//! are added here, once.

mod examples;
mod operations;
mod schemas;

use std::sync::LazyLock;

use actix_web::App;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa_actix_web::{AppExt, scope};

use super::{PREFIX, routes};
use crate::service::Problem;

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

const SCHEMAS: &str = "#/components/schemas/";

fn reference(name: &str) -> Value {
    json!({"$ref": format!("{SCHEMAS}{name}")})
}

/// The component that a schema refers to.
fn referred(schema: &Value) -> Option<&str> {
    schema.get("$ref")?.as_str()?.strip_prefix(SCHEMAS)
}

/// Every operation, with its path and method.
fn operations(paths: &mut Value) -> impl Iterator<Item = (&str, &str, &mut Value)> {
    fields(paths).flat_map(|(path, item)| {
        fields(item).map(move |(method, operation)| (path, method, operation))
    })
}

fn fields(object: &mut Value) -> impl Iterator<Item = (&str, &mut Value)> {
    object
        .as_object_mut()
        .into_iter()
        .flatten()
        .map(|(name, value)| (name.as_str(), value))
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

fn remove(object: &mut Value, name: &str) -> Option<Value> {
    object.as_object_mut()?.shift_remove(name)
}

/// Calls `visit` on every object, inner ones first.
fn walk(value: &mut Value, visit: &mut impl FnMut(&mut Value)) {
    match value {
        Value::Array(array) => array.iter_mut().for_each(|item| walk(item, visit)),
        Value::Object(object) => {
            object.values_mut().for_each(|field| walk(field, visit));
            visit(value);
        }
        _ => {}
    }
}
