//! Errors as `application/problem+json`.

use actix_web::dev::ResourceDef;
use actix_web::http::{StatusCode, header};
use actix_web::{HttpRequest, HttpResponse, ResponseError};

use super::spec;
use crate::render::Language;
use crate::service::{Code, Error};

pub(super) const CONTENT_TYPE: &str = "application/problem+json";

pub(super) fn respond(error: &Error, language: Language) -> HttpResponse {
    let mut response = HttpResponse::build(error.status_code());
    if error.status_code() == StatusCode::UNAUTHORIZED {
        response.insert_header((header::WWW_AUTHENTICATE, "Bearer"));
    }
    if let Some(seconds) = error.retry_after() {
        response.insert_header((header::RETRY_AFTER, seconds));
    }
    response
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .content_type(CONTENT_TYPE)
        .json(error.problem(language))
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.code().status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        respond(self, Language::default())
    }
}

/// 405 if the address takes other methods, otherwise 404.
pub(super) async fn unknown_route(request: HttpRequest) -> HttpResponse {
    let paths = spec::DOCUMENT["paths"].as_object().into_iter().flatten();
    let methods = paths
        .filter(|(path, _)| ResourceDef::new(path.as_str()).is_match(request.path()))
        .filter_map(|(_, item)| item.as_object());
    let allowed = methods
        .flat_map(|item| item.keys())
        .map(|method| method.to_uppercase())
        .collect::<Vec<_>>()
        .join(", ");
    if allowed.is_empty() {
        return Error::not_found("address", format_args!("{:.200}", request.path()))
            .error_response();
    }
    let mut response = Code::MethodNotAllowed
        .with(|message| {
            message
                .text("method", request.method())
                .text("allowed", &allowed)
        })
        .error_response();
    if let Ok(allowed) = allowed.parse() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}
