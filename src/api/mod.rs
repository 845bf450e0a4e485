//! The JSON routes and their OpenAPI description.

mod call;
mod health;
mod input;
mod routes;
#[cfg(test)]
mod spec;
mod swagger_ui;
mod unknown;
mod upload;

use std::sync::LazyLock;

use actix_cors::Cors;
use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};
use serde_json::Value;

use crate::http::middleware::REQUEST_ID;
use crate::model::Error;
use crate::render::packed::unpacked;

const PREFIX: &str = "/api/v1";
const SECONDS_PER_DAY: usize = 86_400;

#[allow(clippy::expect_used, reason = "a test writes the file")]
static OPENAPI: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_slice(&openapi_json()).expect("openapi/openapi.json is JSON")
});

/// A test in `spec` makes this file from the routes. Their descriptions then need not be compiled
/// into the program.
pub(crate) fn openapi_json() -> Vec<u8> {
    unpacked!("openapi")
}

pub(crate) fn configure(app: &mut web::ServiceConfig) {
    let unreadable_id =
        |_, request: &HttpRequest| Error::not_found("address", request.path()).into();
    let api = web::scope(PREFIX)
        .app_data(web::PathConfig::default().error_handler(unreadable_id))
        .configure(routes::configure)
        .wrap(any_origin());
    let document = web::resource("/openapi.json")
        .wrap(any_origin())
        .get(openapi);

    app.service(api)
        .service(document)
        .configure(swagger_ui::configure)
        .configure(health::configure)
        .default_service(web::to(unknown::respond));
}

/// This is safe because the API ignores cookies: a page on another site acts only with a token
/// that it was given.
fn any_origin() -> Cors {
    let exposed = [
        header::ETAG,
        header::RETRY_AFTER,
        header::CONTENT_DISPOSITION,
        REQUEST_ID,
    ];
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .expose_headers(exposed)
        .max_age(SECONDS_PER_DAY)
}

async fn openapi() -> HttpResponse {
    HttpResponse::Ok().json(&*OPENAPI)
}
