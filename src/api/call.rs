//! Carries a request to a service function, off the async threads, and its answer back.

use std::marker::PhantomData;

use actix_web::dev::Payload;
use actix_web::http::header::{self, CacheControl, CacheDirective, ETag, EntityTag, IfNoneMatch};
use actix_web::http::{Method, StatusCode};
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse, web};
use futures_util::future::LocalBoxFuture;
use serde::Serialize;

use super::input::Input;
use super::problem;
use crate::render::Language;
use crate::service::stream::News;
use crate::service::{Code, Context, Error, Result, Service, digest, idempotency};

const LARGEST_BODY: usize = 1024 * 1024;

/// A request whose route reads `I` from it.
pub(super) struct Call<I = ()> {
    request: HttpRequest,
    body: web::Bytes,
    input: PhantomData<I>,
}

impl<I> FromRequest for Call<I> {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (payload, request) = (web::Payload::from_request(request, payload), request.clone());
        Box::pin(async move { Ok(Self { body: read_body(payload.await?).await?, request, input: PhantomData }) })
    }
}

async fn read_body(payload: web::Payload) -> Result<web::Bytes> {
    match payload.to_bytes_limited(LARGEST_BODY).await {
        Ok(read) => read.map_err(|cause| Code::Unreadable.with(|message| message.text("cause", cause))),
        Err(_) => Err(Code::BodyTooLarge.with(|message| message.number("most", LARGEST_BODY / 1024))),
    }
}

/// A service function, with its route's ids already bound.
pub(super) trait Work<I: Input, T>: FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static {}

impl<I: Input, T, F: FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static> Work<I, T> for F {}

impl<I: Input> Call<I> {
    pub(super) async fn ok<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::OK, true, work).await
    }

    pub(super) async fn created<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::CREATED, true, work).await
    }

    pub(super) async fn no_content(self, work: impl Work<I, ()>) -> HttpResponse {
        self.answer(StatusCode::NO_CONTENT, true, work).await
    }

    /// For a route that is the same for everyone. It ignores tokens and idempotency keys.
    pub(super) async fn anonymous<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::OK, false, work).await
    }

    /// For a route that answers with server-sent events.
    pub(super) async fn events(
        self,
        read: impl Fn(&Context<'_>, Option<&str>) -> Result<News> + Send + Sync + 'static,
    ) -> Result<HttpResponse> {
        let (service, token, language) =
            (service_of(&self.request)?, bearer_token(&self.request)?, super::language_of(&self.request));
        super::stream::respond(&self.request, token.clone(), move |place| {
            read(&context(&service, token.as_deref(), language)?, place)
        })
        .await
    }

    /// For a route whose answer is a document of that media type.
    pub(super) async fn document(self, media_type: &'static str, work: impl Work<I, String>) -> HttpResponse {
        self.finish(StatusCode::OK, media_type, true, work).await
    }

    async fn answer<T: Serialize>(self, status: StatusCode, knows_caller: bool, work: impl Work<I, T>) -> HttpResponse {
        let as_json = move |cx: &Context<'_>, input| Ok(serde_json::to_string(&work(cx, input)?)?);
        self.finish(status, "application/json", knows_caller, as_json).await
    }

    async fn finish(
        self,
        status: StatusCode,
        media_type: &str,
        knows_caller: bool,
        work: impl Work<I, String>,
    ) -> HttpResponse {
        let work = move |cx: &Context<'_>, query: &str, body: &[u8]| work(cx, I::read(query, body)?);
        let language = super::language_of(&self.request);
        match run(&self.request, self.body, language, knows_caller, Box::new(work)).await {
            Ok(body) => respond(&self.request, status, media_type, body),
            Err(error) => problem::respond(&error, language),
        }
    }
}

type Job = Box<dyn FnOnce(&Context<'_>, &str, &[u8]) -> Result<String> + Send>;

async fn run(
    request: &HttpRequest,
    body: web::Bytes,
    language: Language,
    knows_caller: bool,
    job: Job,
) -> Result<String> {
    let service = service_of(request)?;
    let token = if knows_caller { bearer_token(request)? } else { None };
    let is_write = knows_caller && request.method() != Method::GET;
    let key =
        request.headers().get("Idempotency-Key").filter(|_| knows_caller && request.method() == Method::POST).cloned();
    let uri = request.uri().clone();
    let blocking = move || {
        let cx = context(&service, token.as_deref(), language)?;
        if is_write {
            cx.user()?;
        }
        let query = uri.query().unwrap_or_default();
        match key {
            Some(key) => idempotency::once(cx, key.as_bytes(), (uri.path(), &body), |cx| job(cx, query, &body)),
            None => job(&cx, query, &body),
        }
    };
    web::block(blocking).await.map_err(Error::internal)?
}

pub(crate) fn service_of(request: &HttpRequest) -> Result<web::Data<Service>> {
    request.app_data().cloned().ok_or_else(|| Error::internal("the app has no service"))
}

fn context<'a>(service: &'a Service, token: Option<&str>, language: Language) -> Result<Context<'a>> {
    token.map_or_else(|| Ok(service.anonymous(language)), |token| service.authenticate(token, language))
}

fn bearer_token(request: &HttpRequest) -> Result<Option<String>> {
    let Some(value) = request.headers().get(header::AUTHORIZATION) else { return Ok(None) };
    match value.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(Some(token.trim().to_owned())),
        _ => Err(Code::InvalidToken.into()),
    }
}

/// It runs after the work, so that nobody gets a 304 for what they may not read.
fn respond(request: &HttpRequest, status: StatusCode, media_type: &str, body: String) -> HttpResponse {
    let mut response = HttpResponse::build(status);
    let is_read = request.method() == Method::GET;
    let is_public = is_read && !request.headers().contains_key(header::AUTHORIZATION);
    let caching =
        if is_public { vec![CacheDirective::NoCache] } else { vec![CacheDirective::Private, CacheDirective::NoStore] };
    response.insert_header(CacheControl(caching));
    if is_read {
        // Weak, since compression changes the bytes.
        let tag = EntityTag::new_weak(digest(&body)[..32].to_owned());
        let is_known = match request.get_header() {
            Some(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(&tag)),
            known => known.is_some(),
        };
        response.insert_header(ETag(tag)).insert_header((header::VARY, "Authorization, Accept-Language"));
        if is_known {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
    }
    if status == StatusCode::NO_CONTENT { response.finish() } else { response.content_type(media_type).body(body) }
}
