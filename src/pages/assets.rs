use actix_web::http::header::CACHE_CONTROL;
use actix_web::{HttpResponse, web};

use crate::service::{Error, Result};

const ASSETS: [(&str, &str, &str); 3] = [
    (
        "style.css",
        "text/css; charset=utf-8",
        include_str!("../../templates/assets/style.css"),
    ),
    (
        "script.js",
        "text/javascript; charset=utf-8",
        include_str!("../../templates/assets/script.js"),
    ),
    (
        "icon.svg",
        "image/svg+xml",
        include_str!("../../templates/assets/icon.svg"),
    ),
];

pub(super) async fn serve(name: web::Path<String>) -> Result<HttpResponse> {
    let (_, media_type, body) = ASSETS
        .into_iter()
        .find(|(known, ..)| *known == *name)
        .ok_or_else(|| Error::not_found("address", &name))?;
    Ok(HttpResponse::Ok()
        .content_type(media_type)
        .insert_header((CACHE_CONTROL, "max-age=300"))
        .body(body))
}
