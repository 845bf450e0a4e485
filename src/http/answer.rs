//! A finished answer, and the headers that describe its body.

use actix_web::http::header::{
    self, AcceptEncoding, ContentEncoding, Encoding, HeaderValue, IfNoneMatch,
};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use futures_util::future::LocalBoxFuture;

use super::cache::Weighed;
use super::gzip;
use crate::model::{Result, digest};
use crate::service::core::Document;

pub(crate) const JSON: &str = "application/json";
pub(crate) const HTML: &str = "text/html; charset=utf-8";

/// A response that is being made. In a box, the work towards it is compiled once and not into each route.
pub(crate) type Responding = LocalBoxFuture<'static, HttpResponse>;

/// Whether a body is compressed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Coding {
    Plain,
    Gzip,
}

impl Coding {
    pub(crate) fn accepted_by(request: &HttpRequest) -> Self {
        let Some(accepted) = request.get_header::<AcceptEncoding>() else {
            return Self::Plain;
        };
        let offered = [Encoding::gzip(), Encoding::identity()];
        if accepted.negotiate(offered.iter()) == Some(Encoding::gzip()) {
            Self::Gzip
        } else {
            Self::Plain
        }
    }
}

/// A body that is ready to be sent. It is compressed and hashed by the thread that made it, which
/// leaves the async threads nothing slow to do.
pub(crate) struct Prepared {
    media_type: String,
    file_name: Option<String>,
    coding: Coding,
    body: Bytes,
    tag: Option<header::EntityTag>,
}

impl Prepared {
    pub(crate) fn new(document: Document, wanted: Coding) -> Result<Self> {
        let is_compressed_already =
            ["image/png", "image/jpeg", "application/zip"].contains(&document.media_type.as_str());
        let coding = if is_compressed_already {
            Coding::Plain
        } else {
            wanted
        };
        let body = match coding {
            Coding::Plain => document.bytes.into(),
            Coding::Gzip => gzip::compress(&document.bytes)?,
        };
        Ok(Self {
            media_type: document.media_type,
            file_name: document.file_name,
            coding,
            body,
            tag: None,
        })
    }

    /// With an `ETag`. The tag is weak, because it is the same for both codings.
    pub(crate) fn tagged(document: Document, wanted: Coding) -> Result<Self> {
        let hash = digest(&document.bytes);
        let tag = header::EntityTag::new_weak(hash[..32].to_owned());
        Ok(Self {
            tag: Some(tag),
            ..Self::new(document, wanted)?
        })
    }

    /// A page whose `body` is in that coding already.
    pub(super) fn encoded_page(body: Bytes, coding: Coding) -> Self {
        Self {
            media_type: HTML.to_owned(),
            file_name: None,
            coding,
            body,
            tag: None,
        }
    }

    pub(crate) fn tag(&self) -> Option<&header::EntityTag> {
        self.tag.as_ref()
    }

    /// Whether the request names its tag in `If-None-Match`.
    pub(crate) fn is_known_to(&self, request: &HttpRequest) -> bool {
        match (request.get_header(), &self.tag) {
            (Some(IfNoneMatch::Items(known)), Some(tag)) => {
                known.iter().any(|known| known.weak_eq(tag))
            }
            (Some(IfNoneMatch::Any), Some(_)) => true,
            (None, _) | (_, None) => false,
        }
    }

    pub(crate) fn send(&self, mut response: HttpResponseBuilder) -> HttpResponse {
        response.content_type(self.media_type.as_str());
        if let Some(name) = &self.file_name {
            let disposition = format!("attachment; filename=\"{name}\"");
            response.insert_header((header::CONTENT_DISPOSITION, disposition));
        }
        // A file may come from a user, so a browser must run nothing in it.
        if self.media_type != JSON && !self.media_type.starts_with("text/html") {
            let policy = "default-src 'none'; sandbox";
            response.insert_header((header::CONTENT_SECURITY_POLICY, policy));
        }
        if self.coding == Coding::Gzip {
            let varies_by = HeaderValue::from_static("accept-encoding");
            response.insert_header(ContentEncoding::Gzip);
            response.append_header((header::VARY, varies_by));
        }
        response.body(self.body.clone())
    }
}

impl Weighed for Prepared {
    fn bytes(&self) -> usize {
        self.body.len()
    }
}
