//! Chooses the language of an answer.

use actix_web::http::header::AcceptLanguage;
use actix_web::{HttpMessage, HttpRequest};

use crate::render::Language;

/// The first of the reader's languages that we have.
pub(crate) fn preferred_language(request: &HttpRequest) -> Language {
    let Some(wanted) = request.get_header::<AcceptLanguage>() else {
        return Language::default();
    };
    wanted
        .ranked()
        .iter()
        .find_map(|tag| Language::from_tag(tag.item()?.as_str()))
        .unwrap_or_default()
}
