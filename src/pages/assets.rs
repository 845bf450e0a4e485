//! The stylesheet, the script and the icon, which are built into the program.

use actix_web::http::header::CACHE_CONTROL;
use actix_web::{HttpResponse, web};

use crate::model::{Error, Result};

const STYLE: &str = include_str!("../../templates/assets/style.css");
const SCRIPT: &str = include_str!("../../templates/assets/script.js");
const ICON: &str = include_str!("../../templates/assets/icon.svg");

pub(super) async fn serve(name: web::Path<String>) -> Result<HttpResponse> {
    let (media_type, content) = match name.as_str() {
        "style.css" => ("text/css; charset=utf-8", STYLE),
        "script.js" => ("text/javascript; charset=utf-8", SCRIPT),
        "icon.svg" => ("image/svg+xml", ICON),
        _ => return Err(Error::not_found("address", &name)),
    };
    Ok(HttpResponse::Ok()
        .content_type(media_type)
        .insert_header((CACHE_CONTROL, "max-age=300"))
        .body(content))
}
