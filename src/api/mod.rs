//! The JSON routes and their OpenAPI description.

mod answer;
mod body;
pub(crate) mod cache;
mod call;
mod health;
mod input;
pub(crate) mod metrics;
mod problem;
mod routes;
pub(crate) mod spec;
pub(crate) mod stream;
pub(crate) mod watch;

use actix_cors::Cors;
use actix_web::http::header;
use actix_web::{HttpMessage, HttpResponse, web};
use utoipa_swagger_ui::{Config, SwaggerUi};

use crate::render::Language;
use crate::service::{Error, Service};

pub(crate) use self::answer::Prepared;
pub(crate) use self::body::read_body;

const PREFIX: &str = "/api/v1";

/// All that the requests of one process share. The routes expect it as application data.
pub(crate) struct Shared {
    pub service: Service,
    pub cache: cache::Cache,
    pub streams: stream::Streams,
    pub metrics: metrics::Metrics,
    /// Whose word on a request's origin counts.
    pub trusted_proxies: Vec<ipnet::IpNet>,
    /// The origin on the local network, if the server listens there.
    pub public_address: Option<String>,
}

impl Shared {
    pub(crate) fn of(request: &actix_web::HttpRequest) -> crate::service::Result<web::Data<Self>> {
        request
            .app_data()
            .cloned()
            .ok_or_else(|| Error::internal("the app has no service"))
    }
}

/// Runs work off the async threads. What it logs carries the request's id, and a panic is an internal error.
pub(crate) async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> crate::service::Result<T> + Send + 'static,
) -> crate::service::Result<T> {
    let span = tracing::Span::current();
    web::block(move || span.in_scope(work))
        .await
        .map_err(Error::internal)?
}

pub(crate) fn configure(app: &mut web::ServiceConfig) {
    let unreadable_id =
        |_, request: &actix_web::HttpRequest| Error::not_found("address", request.path()).into();
    let api = web::scope(PREFIX)
        .app_data(web::PathConfig::default().error_handler(unreadable_id))
        .configure(|api| {
            routes::configure(&mut utoipa_actix_web::service_config::ServiceConfig::new(
                api,
            ))
        });
    let docs = SwaggerUi::new("/docs/{_:.*}").config(
        Config::new(["/openapi.json"])
            .validator_url("none")
            .persist_authorization(false),
    );
    app.service(api.wrap(any_origin()))
        .service(
            web::resource("/openapi.json")
                .wrap(any_origin())
                .get(openapi),
        )
        .service(web::redirect("/docs", "/docs/"))
        .service(docs)
        .configure(health::configure)
        .default_service(web::to(problem::unknown_route));
}

/// Safe because the API ignores cookies: a page on another site acts only with a token it was given.
fn any_origin() -> Cors {
    let exposed = [
        header::ETAG,
        header::RETRY_AFTER,
        header::CONTENT_DISPOSITION,
        watch::REQUEST_ID,
    ];
    Cors::default()
        .allow_any_origin()
        .send_wildcard()
        .allow_any_method()
        .allow_any_header()
        .expose_headers(exposed)
        .max_age(86_400)
}

async fn openapi() -> HttpResponse {
    HttpResponse::Ok().json(&*spec::DOCUMENT)
}

/// The first of the reader's languages that we have.
pub(crate) fn language_of(request: &actix_web::HttpRequest) -> Language {
    let wanted = request
        .get_header::<header::AcceptLanguage>()
        .map(|wanted| wanted.ranked())
        .unwrap_or_default();
    wanted
        .iter()
        .find_map(|tag| Language::from_tag(tag.item()?.as_str()))
        .unwrap_or_default()
}
