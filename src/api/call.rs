//! Carries a request to a service function, off the async threads, and its answer back.

use std::marker::PhantomData;

use actix_web::dev::Payload;
use actix_web::http::header::{self, CacheControl, CacheDirective, ETag, EntityTag, IfNoneMatch};
use actix_web::http::{Method, StatusCode};
use actix_web::{FromRequest, HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder, web};
use futures_util::future::LocalBoxFuture;
use serde::Serialize;

use super::input::Input;
use super::problem;
use crate::render::Language;
use crate::service::stream::News;
use crate::service::{Code, Context, Document, Error, Result, Service, digest, idempotency};

const JSON: &str = "application/json";

/// How a route treats tokens and idempotency keys.
#[derive(Clone, Copy, PartialEq)]
enum Caller {
    Ignored,
    /// A write needs a token, and may carry a key.
    Known,
    /// The service decides whether a token is needed, and the answer is never kept.
    Forgotten,
}

/// A request whose route reads `I` from it.
pub(super) struct Call<I = ()> {
    request: HttpRequest,
    body: web::Bytes,
    input: PhantomData<I>,
}

impl<I: Input> FromRequest for Call<I> {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (payload, request) = (web::Payload::from_request(request, payload), request.clone());
        // Nobody gets to send a large file without a token.
        let largest = if request.headers().contains_key(header::AUTHORIZATION) { I::LARGEST } else { <()>::LARGEST };
        Box::pin(
            async move { Ok(Self { body: read_body(payload.await?, largest).await?, request, input: PhantomData }) },
        )
    }
}

pub(crate) async fn read_body(payload: web::Payload, largest: usize) -> Result<web::Bytes> {
    match payload.to_bytes_limited(largest).await {
        Ok(read) => read.map_err(|cause| Code::Unreadable.with(|message| message.text("cause", cause))),
        Err(_) => Err(Code::BodyTooLarge.with(|message| message.number("most", largest / 1024))),
    }
}

/// A service function, with its route's ids already bound.
pub(super) trait Work<I: Input, T>: FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static {}

impl<I: Input, T, F: FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static> Work<I, T> for F {}

impl<I: Input> Call<I> {
    pub(super) async fn ok<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::OK, Caller::Known, work).await
    }

    pub(super) async fn created<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::CREATED, Caller::Known, work).await
    }

    pub(super) async fn no_content(self, work: impl Work<I, ()>) -> HttpResponse {
        self.answer(StatusCode::NO_CONTENT, Caller::Known, work).await
    }

    /// For a route that is the same for everyone. It ignores tokens and idempotency keys.
    pub(super) async fn anonymous<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::OK, Caller::Ignored, work).await
    }

    /// For a route that returns a secret, or that takes writes from anyone.
    pub(super) async fn created_once<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::CREATED, Caller::Forgotten, work).await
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

    pub(super) async fn document(self, work: impl Work<I, Document>) -> HttpResponse {
        self.finish(StatusCode::OK, Caller::Known, work).await
    }

    async fn answer<T: Serialize>(self, status: StatusCode, caller: Caller, work: impl Work<I, T>) -> HttpResponse {
        let as_json = move |cx: &Context<'_>, input| Ok(Document::new(JSON, serde_json::to_vec(&work(cx, input)?)?));
        self.finish(status, caller, as_json).await
    }

    async fn finish(self, status: StatusCode, caller: Caller, work: impl Work<I, Document>) -> HttpResponse {
        let work = move |cx: &Context<'_>, query: &str, body: &web::Bytes| work(cx, I::read(query, body)?);
        let language = super::language_of(&self.request);
        match run(&self.request, self.body, language, caller, Box::new(work)).await {
            Ok(document) => respond(&self.request, status, document),
            Err(error) => problem::respond(&error, language),
        }
    }
}

type Job = Box<dyn FnOnce(&Context<'_>, &str, &web::Bytes) -> Result<Document> + Send>;

async fn run(
    request: &HttpRequest,
    body: web::Bytes,
    language: Language,
    caller: Caller,
    job: Job,
) -> Result<Document> {
    let service = service_of(request)?;
    let token = if caller == Caller::Ignored { None } else { bearer_token(request)? };
    let is_write = caller == Caller::Known && request.method() != Method::GET;
    let key =
        request.headers().get("Idempotency-Key").filter(|_| is_write && request.method() == Method::POST).cloned();
    let uri = request.uri().clone();
    let blocking = move || {
        let cx = context(&service, token.as_deref(), language)?;
        if is_write {
            cx.person()?;
        }
        let query = uri.query().unwrap_or_default();
        let Some(key) = key else { return job(&cx, query, &body) };
        let kept =
            idempotency::once(cx, key.as_bytes(), (&uri.to_string(), &body), |cx| Ok(job(cx, query, &body)?.bytes));
        kept.map(|answer| Document::new(JSON, answer))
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
fn respond(request: &HttpRequest, status: StatusCode, document: Document) -> HttpResponse {
    let mut response = HttpResponse::build(status);
    let is_read = request.method() == Method::GET;
    let is_public = is_read && !request.headers().contains_key(header::AUTHORIZATION);
    let caching =
        if is_public { vec![CacheDirective::NoCache] } else { vec![CacheDirective::Private, CacheDirective::NoStore] };
    response.insert_header(CacheControl(caching));
    if is_read {
        // Weak, since compression changes the bytes.
        let tag = EntityTag::new_weak(digest(&document.bytes)[..32].to_owned());
        let is_known = match request.get_header() {
            Some(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(&tag)),
            known => known.is_some(),
        };
        response.insert_header(ETag(tag)).insert_header((header::VARY, "Authorization, Accept-Language"));
        if is_known {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
    }
    if status == StatusCode::NO_CONTENT { response.finish() } else { send(response, document) }
}

pub(crate) fn send(
    mut response: HttpResponseBuilder,
    Document { media_type, file_name, bytes }: Document,
) -> HttpResponse {
    if let Some(name) = file_name {
        response.insert_header((header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\"")));
    }
    if media_type != JSON {
        response.insert_header((header::CONTENT_SECURITY_POLICY, "default-src 'none'; sandbox"));
    }
    response.content_type(media_type).body(bytes)
}
