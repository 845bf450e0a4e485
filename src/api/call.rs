//! Carries a request to a service function, off the async threads, and its answer back.

use std::marker::PhantomData;
use std::net::IpAddr;
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header::{self, ETag, HeaderValue};
use actix_web::http::{Method, StatusCode, Uri};
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use futures_util::future::LocalBoxFuture;
use serde::Serialize;

use super::input::{Input, LARGEST_JSON};
use crate::http::middleware::client_address;
use crate::http::stream::Pulse;
use crate::http::{
    self, BodyReader, CacheKey, Coding, JSON, Lane, Prepared, Received, Responding, Shared,
    preferred_language, problem,
};
use crate::model::{Code, EventId, Result};
use crate::render::Language;
use crate::service::core::{Context, Document, Service, idempotency};
use crate::service::stream::{self, Followed, StreamQuery};

/// How a route treats tokens and idempotency keys.
#[derive(Clone, Copy, PartialEq)]
enum Tokens {
    /// The route is the same for everyone.
    Ignored,
    /// A valid token lifts the rate limit, and any other is ignored.
    LiftRateLimit,
    /// A write needs a token, and may carry an idempotency key.
    NeededToWrite,
    /// The service decides whether a token is needed, and no answer is kept for a repeat.
    LeftToService,
}

/// How a route is run, and its status if it succeeds.
#[derive(Clone, Copy)]
struct Handling {
    status: StatusCode,
    tokens: Tokens,
    /// `None` leaves it to the method: `GET` reads, and all others write.
    lane: Option<Lane>,
}

impl Handling {
    const USUAL: Self = Self {
        status: StatusCode::OK,
        tokens: Tokens::NeededToWrite,
        lane: None,
    };
}

/// A request whose route reads `I` from it.
pub(super) struct Call<I = ()> {
    request: HttpRequest,
    /// What was sent, or why it was not read.
    body: Result<Received>,
    input: PhantomData<I>,
}

impl<I: Input> FromRequest for Call<I> {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let request = request.clone();
        let reader = BodyReader::new(&request, payload);
        Box::pin(async move {
            let body = reader?.read(LARGEST_JSON).await;
            Ok(Self::new(request, body))
        })
    }
}

/// A service function, with its route's ids already bound.
pub(super) trait Work<I: Input, T>:
    FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static
{
}

impl<I: Input, T, F> Work<I, T> for F where
    F: FnOnce(&Context<'_>, I::Value) -> Result<T> + Send + 'static
{
}

impl<I: Input> Call<I> {
    pub(super) const fn new(request: HttpRequest, body: Result<Received>) -> Self {
        Self {
            request,
            body,
            input: PhantomData,
        }
    }

    pub(super) fn ok<T: Serialize>(self, work: impl Work<I, T>) -> Responding {
        self.answer_json(Handling::USUAL, work)
    }

    pub(super) fn created<T: Serialize>(self, work: impl Work<I, T>) -> Responding {
        let handling = Handling {
            status: StatusCode::CREATED,
            ..Handling::USUAL
        };
        self.answer_json(handling, work)
    }

    /// For a route that returns a secret, or that takes writes from anyone.
    pub(super) fn created_once<T: Serialize>(self, work: impl Work<I, T>) -> Responding {
        let handling = Handling {
            status: StatusCode::CREATED,
            tokens: Tokens::LeftToService,
            ..Handling::USUAL
        };
        self.answer_json(handling, work)
    }

    pub(super) fn no_content(self, work: impl Work<I, ()>) -> Responding {
        let handling = Handling {
            status: StatusCode::NO_CONTENT,
            ..Handling::USUAL
        };
        self.answer_json(handling, work)
    }

    /// The same, for a route that ignores tokens and idempotency keys.
    pub(super) fn no_content_for_anyone(self, work: impl Work<I, ()>) -> Responding {
        let handling = Handling {
            status: StatusCode::NO_CONTENT,
            tokens: Tokens::Ignored,
            lane: Some(Lane::SignIn),
        };
        self.answer_json(handling, work)
    }

    /// For a route that is the same for everyone. It ignores tokens and idempotency keys.
    pub(super) fn anonymous<T: Serialize>(self, work: impl Work<I, T>) -> Responding {
        let handling = Handling {
            tokens: Tokens::Ignored,
            ..Handling::USUAL
        };
        self.answer_json(handling, work)
    }

    /// For a route that checks a password for anyone.
    pub(super) fn sign_in<T: Serialize>(self, work: impl Work<I, T>) -> Responding {
        let handling = Handling {
            tokens: Tokens::Ignored,
            lane: Some(Lane::SignIn),
            ..Handling::USUAL
        };
        self.answer_json(handling, work)
    }

    /// For a route that makes the engine work for anyone, and so has a rate limit.
    pub(super) fn analysis<T: Serialize>(self, work: impl Work<I, T>) -> Responding {
        let handling = Handling {
            tokens: Tokens::LiftRateLimit,
            lane: Some(Lane::Slow),
            ..Handling::USUAL
        };
        let within_rate_limit = |cx: &Context<'_>, input| {
            cx.pace_analysis()?;
            work(cx, input)
        };
        self.answer_json(handling, within_rate_limit)
    }

    /// For a file that is quick to make.
    pub(super) fn document(self, work: impl Work<I, Document>) -> Responding {
        self.answer(Handling::USUAL, work)
    }

    /// For a file that may take long to make.
    pub(super) fn export(self, work: impl Work<I, Document>) -> Responding {
        let handling = Handling {
            lane: Some(Lane::Slow),
            ..Handling::USUAL
        };
        self.answer(handling, work)
    }

    /// Answers with the changes to an event or a series, as server-sent events.
    pub(super) async fn stream(self, followed: Followed) -> Result<HttpResponse> {
        self.body?;
        let token = bearer_token(&self.request)?;
        let language = preferred_language(&self.request);
        let query: StreamQuery = http::from_query(self.request.query_string())?;
        let interest = query.interest()?;
        let pulse = if interest.is_narrow() {
            Pulse::Place
        } else {
            Pulse::Comment
        };

        let topic = interest.topic();
        let credentials = token.clone();
        let read = move |service: &Service, place: Option<&str>| {
            let cx = context(service, token.as_deref(), language)?;
            stream::since(&cx, followed, place, &interest)
        };
        http::stream::respond(
            &self.request,
            (followed, topic),
            query,
            credentials,
            pulse,
            read,
        )
        .await
    }

    fn answer_json<T: Serialize>(self, handling: Handling, work: impl Work<I, T>) -> Responding {
        let as_json = move |cx: &Context<'_>, input| {
            let view = work(cx, input)?;
            Ok(Document::new(JSON, serde_json::to_vec(&view)?))
        };
        self.answer(handling, as_json)
    }

    fn answer(self, handling: Handling, work: impl Work<I, Document>) -> Responding {
        let work: BoxedWork = Box::new(move |cx, query, body| work(cx, I::read(query, body)?));
        handle(self.request, self.body, handling, work)
    }
}

/// A route's work on a query string and a body. With a box, the rest is compiled once for all routes.
type BoxedWork = Box<dyn FnOnce(&Context<'_>, &str, &Bytes) -> Result<Document> + Send>;

fn handle(
    request: HttpRequest,
    body: Result<Received>,
    handling: Handling,
    work: BoxedWork,
) -> Responding {
    Box::pin(async move {
        match run(&request, body, handling, work).await {
            Ok(answer) => respond(&request, handling.status, &answer),
            Err(error) => problem::respond(&error, preferred_language(&request)),
        }
    })
}

async fn run(
    request: &HttpRequest,
    body: Result<Received>,
    handling: Handling,
    work: BoxedWork,
) -> Result<Arc<Prepared>> {
    let shared = Shared::of(request)?;
    let job = Job::new(request, body?, handling)?;
    let lane = match handling.lane {
        Some(lane) => lane,
        None if job.is_read => Lane::Read,
        None => Lane::Write,
    };

    let mut cache_key = None;
    if job.is_anonymous_read()
        && let Some(event) = event_in_path(request)
    {
        let key = CacheKey::current(&shared, event, job.language, job.uri.to_string()).await?;
        cache_key = key.map(|key| key.in_coding(job.coding));
    }

    let answer = shared.run(lane, move |service| job.run(service, work));
    match cache_key {
        Some(key) => shared.public_answers.get_or_make(&key, answer).await,
        None => answer.await.map(Arc::new),
    }
}

fn event_in_path(request: &HttpRequest) -> Option<EventId> {
    let id = request.match_info().get("event_id")?;
    id.parse().ok().map(EventId)
}

/// What a blocking thread needs of a request, which cannot itself leave its thread.
struct Job {
    is_read: bool,
    uri: Uri,
    body: Received,
    tokens: Tokens,
    token: Option<String>,
    idempotency_key: Option<HeaderValue>,
    client: Option<IpAddr>,
    language: Language,
    coding: Coding,
}

impl Job {
    fn new(request: &HttpRequest, body: Received, handling: Handling) -> Result<Self> {
        let token = match handling.tokens {
            Tokens::Ignored => None,
            Tokens::LiftRateLimit => bearer_token(request).unwrap_or_default(),
            Tokens::NeededToWrite | Tokens::LeftToService => bearer_token(request)?,
        };
        let mut idempotency_key = None;
        if handling.tokens == Tokens::NeededToWrite && request.method() == Method::POST {
            idempotency_key = request.headers().get("Idempotency-Key").cloned();
        }
        Ok(Self {
            is_read: request.method() == Method::GET,
            uri: request.uri().clone(),
            body,
            tokens: handling.tokens,
            token,
            idempotency_key,
            client: client_address(request),
            language: preferred_language(request),
            coding: Coding::accepted_by(request),
        })
    }

    fn is_anonymous_read(&self) -> bool {
        self.is_read && self.token.is_none() && self.body.bytes.is_empty()
    }

    fn run(self, service: &Service, work: BoxedWork) -> Result<Prepared> {
        let cx = self.caller(service)?;
        let query = self.uri.query().unwrap_or_default();
        let body = &self.body.bytes;
        let document = match &self.idempotency_key {
            Some(key) => {
                let address = self.uri.to_string();
                let json = idempotency::once(cx, key.as_bytes(), &address, body, |cx| {
                    Ok(work(cx, query, body)?.bytes)
                })?;
                Document::new(JSON, json)
            }
            None => work(&cx, query, body)?,
        };

        if self.is_read {
            Prepared::tagged(document, self.coding)
        } else {
            Prepared::new(document, self.coding)
        }
    }

    fn caller<'a>(&self, service: &'a Service) -> Result<Context<'a>> {
        let mut cx = match context(service, self.token.as_deref(), self.language) {
            Ok(cx) => cx,
            Err(_) if self.tokens == Tokens::LiftRateLimit => service.anonymous(self.language),
            Err(error) => return Err(error),
        };
        cx.address = self.client;
        if self.tokens == Tokens::NeededToWrite && !self.is_read {
            cx.require_caller()?;
        }
        Ok(cx)
    }
}

pub(super) fn context<'a>(
    service: &'a Service,
    token: Option<&str>,
    language: Language,
) -> Result<Context<'a>> {
    match token {
        Some(token) => service.authenticate(token, language),
        None => Ok(service.anonymous(language)),
    }
}

pub(super) fn bearer_token(request: &HttpRequest) -> Result<Option<String>> {
    let Some(value) = request.headers().get(header::AUTHORIZATION) else {
        return Ok(None);
    };
    match value.to_str().unwrap_or_default().split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Ok(Some(token.trim().to_owned()))
        }
        _ => Err(Code::InvalidToken.into()),
    }
}

/// Tags are compared only here, after the work, so nobody gets a 304 for what they may not read.
fn respond(request: &HttpRequest, status: StatusCode, answer: &Prepared) -> HttpResponse {
    let mut response = HttpResponse::build(status);
    let is_public =
        request.method() == Method::GET && !request.headers().contains_key(header::AUTHORIZATION);
    let caching = if is_public {
        "no-cache"
    } else {
        "private, no-store"
    };
    response.insert_header((header::CACHE_CONTROL, HeaderValue::from_static(caching)));

    if let Some(tag) = answer.tag() {
        let varies_by = HeaderValue::from_static("Authorization, Accept-Language, Accept-Encoding");
        response.insert_header(ETag(tag.clone()));
        response.insert_header((header::VARY, varies_by));
        if answer.is_known_to(request) {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
    }
    if status == StatusCode::NO_CONTENT {
        return response.finish();
    }
    answer.send(response)
}
