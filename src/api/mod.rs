//! The JSON routes and their OpenAPI description.

mod call;
mod health;
mod input;
mod routes;
pub(crate) mod spec;
mod unknown;
mod upload;

use actix_cors::Cors;
use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, web};
use utoipa_actix_web::service_config::ServiceConfig;
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::http::middleware::REQUEST_ID;
use crate::model::Error;

const PREFIX: &str = "/api/v1";
const SECONDS_PER_DAY: usize = 86_400;

pub(crate) fn configure(app: &mut web::ServiceConfig) {
    let unreadable_id =
        |_, request: &HttpRequest| Error::not_found("address", request.path()).into();
    let api = web::scope(PREFIX)
        .app_data(web::PathConfig::default().error_handler(unreadable_id))
        .configure(|api| routes::configure(&mut ServiceConfig::new(api)))
        .wrap(any_origin());
    let document = web::resource("/openapi.json")
        .wrap(any_origin())
        .get(openapi);
    let docs_config = Config::new(["/openapi.json"])
        .validator_url("none")
        .persist_authorization(false);

    app.service(api)
        .service(document)
        .service(web::redirect("/docs", "/docs/"))
        .service(SwaggerUi::new("/docs/{_:.*}").config(docs_config))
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
    HttpResponse::Ok().json(&*spec::DOCUMENT)
}
