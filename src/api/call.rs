//! Carries a request to a service function, off the async threads, and its answer back.

use std::marker::PhantomData;
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::{Method, StatusCode, header};
use actix_web::{FromRequest, HttpRequest, HttpResponse, web};
use futures_util::future::LocalBoxFuture;
use serde::Serialize;

use super::answer::{JSON, Prepared};
use super::input::Input;
use super::{Shared, blocking, problem, read_body};
use crate::render::Language;
use crate::service::stream::News;
use crate::service::vocabulary::EventId;
use crate::service::{Code, Context, Document, Result, Service, idempotency};

/// How a route treats tokens and idempotency keys.
#[derive(Clone, Copy, PartialEq)]
enum Caller {
    Ignored,
    /// A token only lifts the rate limit.
    Optional,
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
        let (payload, request) = (
            web::Payload::from_request(request, payload),
            request.clone(),
        );
        Box::pin(async move {
            // Nobody gets to send a large file without a valid token.
            let token = bearer_token(&request)
                .ok()
                .flatten()
                .filter(|_| I::LARGEST > <()>::LARGEST);
            let (shared, largest) = (
                Shared::of(&request)?,
                if token.is_some() {
                    I::LARGEST
                } else {
                    <()>::LARGEST
                },
            );
            if let Some(token) = token {
                blocking(move || {
                    shared
                        .service
                        .authenticate(&token, Language::default())
                        .map(drop)
                })
                .await?;
            }
            Ok(Self {
                body: read_body(payload.await?, largest).await?,
                request,
                input: PhantomData,
            })
        })
    }
}

/// A service function, with its route's ids already bound.
pub(super) trait Work<I: Input, T>:
    FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static
{
}

impl<I: Input, T, F: FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static> Work<I, T>
    for F
{
}

impl<I: Input> Call<I> {
    pub(super) async fn ok<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::OK, Caller::Known, work).await
    }

    pub(super) async fn created<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::CREATED, Caller::Known, work).await
    }

    pub(super) async fn no_content(self, work: impl Work<I, ()>) -> HttpResponse {
        self.answer(StatusCode::NO_CONTENT, Caller::Known, work)
            .await
    }

    /// For a route that is the same for everyone. It ignores tokens and idempotency keys.
    pub(super) async fn anonymous<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::OK, Caller::Ignored, work).await
    }

    /// For a route that makes the engine work for anyone, and so has a rate limit.
    pub(super) async fn analysis<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(
            StatusCode::OK,
            Caller::Optional,
            |cx: &Context<'_>, input| cx.pace_analysis().and_then(|()| work(cx, input)),
        )
        .await
    }

    /// For a route that returns a secret, or that takes writes from anyone.
    pub(super) async fn created_once<T: Serialize>(self, work: impl Work<I, T>) -> HttpResponse {
        self.answer(StatusCode::CREATED, Caller::Forgotten, work)
            .await
    }

    /// For a route that answers with server-sent events.
    pub(super) async fn events(
        self,
        read: impl Fn(&Context<'_>, Option<&str>) -> Result<News> + Send + Sync + 'static,
    ) -> Result<HttpResponse> {
        let (shared, token, language) = (
            Shared::of(&self.request)?,
            bearer_token(&self.request)?,
            super::language_of(&self.request),
        );
        super::stream::respond(&self.request, token.clone(), move |place| {
            read(
                &context(&shared.service, token.as_deref(), language)?,
                place,
            )
        })
        .await
    }

    pub(super) async fn document(self, work: impl Work<I, Document>) -> HttpResponse {
        self.finish(StatusCode::OK, Caller::Known, work).await
    }

    async fn answer<T: Serialize>(
        self,
        status: StatusCode,
        caller: Caller,
        work: impl Work<I, T>,
    ) -> HttpResponse {
        let as_json = move |cx: &Context<'_>, input| {
            Ok(Document::new(JSON, serde_json::to_vec(&work(cx, input)?)?))
        };
        self.finish(status, caller, as_json).await
    }

    async fn finish(
        self,
        status: StatusCode,
        caller: Caller,
        work: impl Work<I, Document>,
    ) -> HttpResponse {
        let work =
            move |cx: &Context<'_>, query: &str, body: &web::Bytes| work(cx, I::read(query, body)?);
        let language = super::language_of(&self.request);
        match run(&self.request, self.body, language, caller, Box::new(work)).await {
            Ok(answer) => answer.respond(&self.request, status),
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
) -> Result<Arc<Prepared>> {
    let (shared, address, uri) = (
        Shared::of(request)?,
        super::watch::client_address(request),
        request.uri().clone(),
    );
    let token = match caller {
        Caller::Ignored => None,
        Caller::Optional => bearer_token(request).ok().flatten(),
        Caller::Known | Caller::Forgotten => bearer_token(request)?,
    };
    let is_write = caller == Caller::Known && request.method() != Method::GET;
    let key = request
        .headers()
        .get("Idempotency-Key")
        .filter(|_| is_write && request.method() == Method::POST)
        .cloned();
    let is_public_read = request.method() == Method::GET && token.is_none() && body.is_empty();
    let event = request
        .match_info()
        .get("event_id")
        .filter(|_| is_public_read)
        .and_then(|id| id.parse().ok());

    blocking(move || {
        let mut cx = match context(&shared.service, token.as_deref(), language) {
            Err(_) if caller == Caller::Optional => shared.service.anonymous(language),
            cx => cx?,
        };
        cx.address = address;
        if is_write {
            cx.person()?;
        }
        let work = |cx: &Context<'_>| job(cx, uri.query().unwrap_or_default(), &body);
        let document = match (event, key) {
            (Some(event), _) => {
                return shared.cached(EventId(event), format!("{} {uri}", language.tag()), || {
                    work(&cx)
                });
            }
            (None, Some(key)) => Document::new(
                JSON,
                idempotency::once(cx, key.as_bytes(), (&uri.to_string(), &body), |cx| {
                    Ok(work(cx)?.bytes)
                })?,
            ),
            (None, None) => work(&cx)?,
        };
        Ok(Arc::new(document.into()))
    })
    .await
}

fn context<'a>(
    service: &'a Service,
    token: Option<&str>,
    language: Language,
) -> Result<Context<'a>> {
    token.map_or_else(
        || Ok(service.anonymous(language)),
        |token| service.authenticate(token, language),
    )
}

fn bearer_token(request: &HttpRequest) -> Result<Option<String>> {
    let Some(value) = request.headers().get(header::AUTHORIZATION) else {
        return Ok(None);
    };
    match value.to_str().ok().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(Some(token.trim().to_owned()))
        }
        _ => Err(Code::InvalidToken.into()),
    }
}
