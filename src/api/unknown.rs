//! Answers a request that no route takes.

use actix_web::dev::ResourceDef;
use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse, ResponseError};

use super::OPENAPI;
use crate::model::{Code, Error};

/// 405 if the address takes other methods, otherwise 404.
pub(super) async fn respond(request: HttpRequest) -> HttpResponse {
    let allowed = methods_of(request.path()).join(", ");
    if allowed.is_empty() {
        let address = format!("{:.200}", request.path());
        return Error::not_found("address", address).error_response();
    }

    let error = Code::MethodNotAllowed.with(|message| {
        message
            .text("method", request.method())
            .text("allowed", &allowed)
    });
    let mut response = error.error_response();
    if let Ok(allowed) = allowed.parse() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}

/// The methods that the OpenAPI document lists for an address.
fn methods_of(address: &str) -> Vec<String> {
    let Some(paths) = OPENAPI["paths"].as_object() else {
        return Vec::new();
    };
    let mut methods = Vec::new();
    for (pattern, operations) in paths {
        if ResourceDef::new(pattern.as_str()).is_match(address)
            && let Some(operations) = operations.as_object()
        {
            methods.extend(operations.keys().map(|method| method.to_uppercase()));
        }
    }
    methods
}
