//! A finished answer, and the headers that go with it.

use std::io::Write;
use std::sync::OnceLock;

use actix_web::http::header::{
    self, AcceptEncoding, CacheControl, CacheDirective, ContentEncoding, ETag, Encoding, EntityTag,
    IfNoneMatch,
};
use actix_web::http::{Method, StatusCode};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::service::{Document, digest};

pub(super) const JSON: &str = "application/json";
/// Anything shorter fits a packet as it is.
const WORTH_COMPRESSING: usize = 1400;

/// A cached answer is hashed and compressed once, for all its readers.
pub(crate) struct Prepared {
    media_type: String,
    file_name: Option<String>,
    pub bytes: Bytes,
    tag: OnceLock<EntityTag>,
    gzip: Option<Bytes>,
}

impl From<Document> for Prepared {
    fn from(
        Document {
            media_type,
            file_name,
            bytes,
        }: Document,
    ) -> Self {
        Self {
            media_type,
            file_name,
            bytes: bytes.into(),
            tag: OnceLock::new(),
            gzip: None,
        }
    }
}

impl Prepared {
    pub(super) fn compressed(self) -> Self {
        let gzip = || {
            let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
            encoder
                .write_all(&self.bytes)
                .and_then(|()| encoder.finish())
                .ok()
        };
        Self {
            gzip: (self.bytes.len() > WORTH_COMPRESSING)
                .then(gzip)
                .flatten()
                .map(Bytes::from),
            ..self
        }
    }

    /// It runs after the work, so that nobody gets a 304 for what they may not read.
    pub(super) fn respond(&self, request: &HttpRequest, status: StatusCode) -> HttpResponse {
        let mut response = HttpResponse::build(status);
        let is_read = request.method() == Method::GET;
        let is_public = is_read && !request.headers().contains_key(header::AUTHORIZATION);
        let caching = if is_public {
            vec![CacheDirective::NoCache]
        } else {
            vec![CacheDirective::Private, CacheDirective::NoStore]
        };
        response.insert_header(CacheControl(caching));
        if is_read {
            // Weak, since compression changes the bytes.
            let tag = self
                .tag
                .get_or_init(|| EntityTag::new_weak(digest(&self.bytes)[..32].to_owned()));
            let is_known = match request.get_header() {
                Some(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(tag)),
                known => known.is_some(),
            };
            response.insert_header(ETag(tag.clone())).insert_header((
                header::VARY,
                "Authorization, Accept-Language, Accept-Encoding",
            ));
            if is_known {
                return response.status(StatusCode::NOT_MODIFIED).finish();
            }
        }
        if status == StatusCode::NO_CONTENT {
            response.finish()
        } else {
            self.send(request, response)
        }
    }

    pub(crate) fn send(
        &self,
        request: &HttpRequest,
        mut response: HttpResponseBuilder,
    ) -> HttpResponse {
        if let Some(name) = &self.file_name {
            response.insert_header((
                header::CONTENT_DISPOSITION,
                format!("attachment; filename=\"{name}\""),
            ));
        }
        if self.media_type != JSON && !self.media_type.starts_with("text/html") {
            response.insert_header((
                header::CONTENT_SECURITY_POLICY,
                "default-src 'none'; sandbox",
            ));
        }
        let takes_gzip = || {
            request.get_header::<AcceptEncoding>().and_then(|wanted| {
                wanted.negotiate([Encoding::gzip(), Encoding::identity()].iter())
            }) == Some(Encoding::gzip())
        };
        response.content_type(self.media_type.as_str());
        match self.gzip.as_ref().filter(|_| takes_gzip()) {
            Some(gzip) => response
                .insert_header(ContentEncoding::Gzip)
                .body(gzip.clone()),
            None => response.body(self.bytes.clone()),
        }
    }
}
