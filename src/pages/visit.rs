//! Carries a browser's request to a page, with its cookies, its language and its guard against forgery.

use std::sync::Arc;

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::dev::Payload;
use actix_web::http::{StatusCode, header};
use actix_web::{FromRequest, HttpRequest, HttpResponse, ResponseError, web};
use askama::Template;
use futures_util::future::LocalBoxFuture;

use super::form::Form;
use super::ui::Ui;
use crate::api::{Prepared, Shared, blocking};
use crate::render::Language;
use crate::service::accounts::users;
use crate::service::vocabulary::EventId;
use crate::service::{Code, Context, Document, Error, Result, digest};

const LARGEST_PUBLIC_FORM: usize = 256 << 10;
const LARGEST_UPLOAD: usize = crate::service::files::archive::LARGEST_FILE + LARGEST_PUBLIC_FORM;
const HTML: &str = "text/html; charset=utf-8";
const SESSION: &str = "tengen_session";
const VISITOR: &str = "tengen_visitor";
const LANGUAGE: &str = "tengen_language";

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

pub(super) struct Visit {
    pub request: HttpRequest,
    /// What was sent, or why it cannot be read.
    sent: Result<(Form, Option<web::Bytes>)>,
}

/// What a page answers with.
pub(super) enum Reply {
    Page(String),
    File(Document),
    /// A page that every anonymous reader gets alike.
    Shared(Arc<Prepared>),
    /// After a form, so that reloading does not send it again.
    Redirect(String),
    /// A redirect that sets the session, or clears it with an empty token.
    Session {
        token: String,
        to: String,
    },
}

pub(super) fn page(template: &impl Template) -> Result<Reply> {
    template.render().map(Reply::Page).map_err(Error::internal)
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    ui: &'a Ui,
}

impl FromRequest for Visit {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (payload, request) = (
            web::Payload::from_request(request, payload),
            request.clone(),
        );
        Box::pin(async move {
            Ok(Self {
                sent: read_form(&request, payload.await?).await,
                request,
            })
        })
    }
}

async fn read_form(
    request: &HttpRequest,
    payload: web::Payload,
) -> Result<(Form, Option<web::Bytes>)> {
    let content_type = request
        .headers()
        .get(header::CONTENT_TYPE)
        .and_then(|value| value.to_str().ok());
    let (shared, session) = (
        Shared::of(request)?,
        request
            .cookie(SESSION)
            .filter(|_| request.method() == "POST"),
    );
    let may_upload = match session {
        Some(session) => {
            blocking(move || {
                Ok(shared
                    .service
                    .browse(Some(session.value()), Language::default())?
                    .user()
                    .is_ok())
            })
            .await?
        }
        None => false,
    };
    let largest = if may_upload {
        LARGEST_UPLOAD
    } else {
        LARGEST_PUBLIC_FORM
    };
    let body = crate::api::read_body(payload, largest).await?;
    match content_type.map(multer::parse_boundary) {
        Some(Ok(boundary)) => Form::decode_multipart(boundary, body)
            .await
            .map_err(|_| Code::FormExpired.into()),
        _ => Ok((Form::decode(&body), None)),
    }
}

impl Visit {
    fn cookie(&self, name: &str) -> Option<String> {
        self.request
            .cookie(name)
            .map(|cookie| cookie.value().to_owned())
    }

    /// The service, and the token of the reader's session.
    pub(super) fn reader(&self) -> Result<(web::Data<Shared>, Option<String>)> {
        Ok((Shared::of(&self.request)?, self.cookie(SESSION)))
    }

    fn ui(&self, visitor: &str) -> Ui {
        let query = Form::decode(self.request.query_string().as_bytes());
        let chosen = query
            .get("lang")
            .map(str::to_owned)
            .or_else(|| self.cookie(LANGUAGE));
        let connection = self.request.connection_info();
        let is_local = ["localhost", "127.", "[::1]", "0.0.0.0"]
            .iter()
            .any(|name| connection.host().starts_with(name));
        let on_the_network = Shared::of(&self.request)
            .ok()
            .and_then(|shared| shared.public_address.clone());
        Ui {
            language: chosen
                .and_then(|tag| Language::from_tag(&tag))
                .unwrap_or_else(|| crate::api::language_of(&self.request)),
            user: None,
            csrf: digest(format!(
                "{visitor} {}",
                self.cookie(SESSION).unwrap_or_default()
            )),
            path: self.request.path().to_owned(),
            origin: on_the_network
                .filter(|_| is_local)
                .unwrap_or_else(|| format!("{}://{}", connection.scheme(), connection.host())),
            query,
            form: Form::default(),
            file: None,
            problem: None,
        }
    }

    /// The event that the page is about, unless it has a form or is a file.
    fn shareable_event(&self) -> Option<EventId> {
        let path = self
            .request
            .match_pattern()
            .filter(|path| path.starts_with("/events/") && self.request.method() == "GET")?;
        let id = self
            .request
            .match_info()
            .get("id")
            .filter(|_| !path.contains("/register") && !path.contains("/download/"))?;
        id.parse().ok().map(EventId)
    }

    /// Runs a page off the async threads. A form must carry the token that its page was given.
    pub(super) async fn run(
        mut self,
        work: impl FnOnce(&Context<'_>, &mut Ui) -> Result<Reply> + Send + 'static,
    ) -> HttpResponse {
        let visitor = self
            .cookie(VISITOR)
            .unwrap_or_else(|| hex::encode(rand::random::<[u8; 16]>()));
        let (mut ui, is_form) = (self.ui(&visitor), self.request.method() == "POST");
        let is_foreign = self
            .request
            .headers()
            .get("Sec-Fetch-Site")
            .is_some_and(|site| site != "same-origin" && site != "none");
        let chosen_language = ui.query.get("lang").map(|_| ui.language.tag());
        let (address, event) = (
            crate::api::watch::client_address(&self.request),
            self.shareable_event(),
        );
        let (shared, session) = match self.reader() {
            Ok(reader) => reader,
            Err(error) => return error.error_response(),
        };
        let sent = std::mem::replace(&mut self.sent, Ok(Default::default()));
        let outcome = blocking(move || {
            let cx = shared.service.browse(session.as_deref(), ui.language);
            let reply = cx.and_then(|mut cx| {
                cx.address = address;
                ui.user = users::me(&cx).ok();
                (ui.form, ui.file) = sent?;
                if is_form && (is_foreign || ui.form.get("_csrf") != Some(&ui.csrf)) {
                    Err(Code::FormExpired.into())
                } else if let Some(event) = event.filter(|_| ui.user.is_none()) {
                    let view = format!("{} {}{}", ui.language.tag(), ui.origin, ui.here());
                    let draw = || match work(&cx, &mut ui)? {
                        Reply::Page(html) => Ok(Document::new(HTML, html)),
                        _ => Err(Error::internal("a shared page gave no page")),
                    };
                    shared.cached(event, view, draw).map(Reply::Shared)
                } else {
                    work(&cx, &mut ui)
                }
            });
            let reply = reply.or_else(|error| explain(&mut ui, &error));
            reply.map(|reply| (reply, ui.problem.map_or(200, |problem| problem.status)))
        });
        match outcome.await {
            Ok((reply, status)) => self.respond(reply, status, &visitor, chosen_language),
            Err(error) => error.error_response(),
        }
    }

    fn respond(
        &self,
        reply: Reply,
        status: u16,
        visitor: &str,
        language: Option<&str>,
    ) -> HttpResponse {
        let cookie = |name, value: &str, days| {
            let cookie = Cookie::build(name, value.to_owned())
                .path("/")
                .http_only(true)
                .same_site(SameSite::Lax);
            cookie
                .secure(self.request.connection_info().scheme() == "https")
                .max_age(Duration::days(days))
                .finish()
        };
        let mut response = HttpResponse::SeeOther();
        response
            .cookie(cookie(VISITOR, visitor, 365))
            .insert_header((header::CACHE_CONTROL, "private, no-store"));
        if let Some(tag) = language {
            response.cookie(cookie(LANGUAGE, tag, 365));
        }
        let send_page = |mut response: actix_web::HttpResponseBuilder, page: &Prepared| {
            response
                .status(StatusCode::from_u16(status).unwrap_or(StatusCode::OK))
                .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
                .insert_header((header::REFERRER_POLICY, "same-origin"));
            page.send(&self.request, response)
        };
        match reply {
            Reply::File(document) => {
                response.status(StatusCode::OK);
                Prepared::from(document).send(&self.request, response)
            }
            Reply::Redirect(to) => response.insert_header((header::LOCATION, to)).finish(),
            Reply::Session { token, to } => response
                .cookie(cookie(
                    SESSION,
                    &token,
                    if token.is_empty() { 0 } else { 7 },
                ))
                .insert_header((header::LOCATION, to))
                .finish(),
            Reply::Page(html) => send_page(response, &Document::new(HTML, html).into()),
            Reply::Shared(page) => send_page(response, &page),
        }
    }
}

fn explain(ui: &mut Ui, error: &Error) -> Result<Reply> {
    if error.code() == Code::SignInRequired {
        return Ok(Reply::Redirect(format!(
            "/sign-in?{}",
            form_urlencoded::Serializer::new(String::new())
                .append_pair("to", &ui.here())
                .finish()
        )));
    }
    ui.problem = Some(error.problem(ui.language));
    page(&ErrorPage { ui })
}
