//! Swagger UI, whose files the program holds compressed.

use std::sync::Arc;

use actix_web::http::header::{ContentEncoding, VARY};
use actix_web::{HttpRequest, HttpResponse, web};
use utoipa_swagger_ui::Config;

use crate::http::Coding;
use crate::model::{Error, Result};
use crate::render::packed::unpack;

pub(super) fn configure(app: &mut web::ServiceConfig) {
    app.service(web::redirect("/docs", "/docs/"))
        .route("/docs/{_:.*}", web::get().to(file));
}

/// The library's own route would send gzip to a client that has not asked for it.
async fn file(request: HttpRequest, name: web::Path<String>) -> Result<HttpResponse> {
    let config = Config::new(["/openapi.json"])
        .validator_url("none")
        .persist_authorization(false);
    let found = utoipa_swagger_ui::serve(&name, Arc::new(config)).map_err(Error::internal)?;
    let Some(file) = found else {
        return Ok(HttpResponse::NotFound().finish());
    };

    let mut response = HttpResponse::Ok();
    response.content_type(file.content_type);
    if !file.gzpipped {
        return Ok(response.body(file.bytes));
    }

    response.insert_header((VARY, "accept-encoding"));
    match Coding::accepted_by(&request) {
        Coding::Gzip => Ok(response
            .insert_header(ContentEncoding::Gzip)
            .body(file.bytes)),
        Coding::Plain => Ok(response.body(unpack(&file.bytes))),
    }
}
