//! What a page answers with, and the headers and cookies that go with it.

use std::sync::Arc;

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpResponse, HttpResponseBuilder, ResponseError};
use askama::Template;

use super::{Browser, LANGUAGE_COOKIE, SESSION_COOKIE, VISITOR_COOKIE};
use crate::http::{Coding, HTML, Prepared};
use crate::model::{Code, Error, Result};
use crate::pages::form::query_string;
use crate::pages::ui::Ui;
use crate::service::core::Document;

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const A_YEAR: Duration = Duration::days(365);
const SESSION_LIFETIME: Duration = Duration::days(7);

pub(in crate::pages) enum Reply {
    Page(String),
    File(Document),
    /// Follows a form, so that reloading does not send it again.
    Redirect(String),
    /// A redirect that also sets the session's cookie.
    SignedIn {
        session: String,
        to: String,
    },
    /// A redirect that also clears the session's cookie.
    SignedOut {
        to: String,
    },
}

pub(in crate::pages) fn page(template: &impl Template) -> Result<Reply> {
    template.render().map(Reply::Page).map_err(Error::internal)
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    ui: &'a Ui,
}

/// A reply whose body is ready to be sent.
pub(super) enum Answer {
    Page {
        status: StatusCode,
        body: Arc<Prepared>,
    },
    File(Prepared),
    Redirect {
        to: String,
        session: SessionChange,
    },
}

pub(super) enum SessionChange {
    Keep,
    Set(String),
    Clear,
}

impl Answer {
    /// An error becomes a page that explains it.
    pub(super) fn new(outcome: Result<Reply>, mut ui: Ui, coding: Coding) -> Result<Self> {
        let reply = match outcome {
            Ok(reply) => reply,
            Err(error) => explain(&mut ui, &error)?,
        };
        Ok(match reply {
            Reply::Page(html) => Self::Page {
                status: status_of(&ui),
                body: Arc::new(Prepared::new(Document::new(HTML, html), coding)?),
            },
            Reply::File(document) => Self::File(Prepared::new(document, coding)?),
            Reply::Redirect(to) => Self::Redirect {
                to,
                session: SessionChange::Keep,
            },
            Reply::SignedIn { session, to } => Self::Redirect {
                to,
                session: SessionChange::Set(session),
            },
            Reply::SignedOut { to } => Self::Redirect {
                to,
                session: SessionChange::Clear,
            },
        })
    }
}

fn explain(ui: &mut Ui, error: &Error) -> Result<Reply> {
    if error.code() == Code::SignInRequired {
        let way_back = query_string([("to", ui.here())]);
        return Ok(Reply::Redirect(format!("/sign-in?{way_back}")));
    }
    ui.problem = Some(error.problem(ui.language));
    page(&ErrorPage { ui })
}

/// A page that shows a refusal has that refusal's status.
fn status_of(ui: &Ui) -> StatusCode {
    match &ui.problem {
        Some(problem) => StatusCode::from_u16(problem.status).unwrap_or(StatusCode::OK),
        None => StatusCode::OK,
    }
}

impl Browser {
    pub(super) fn respond(&self, answer: Result<Answer>) -> HttpResponse {
        match answer {
            Ok(Answer::Page { status, body }) => {
                let policy = HeaderValue::from_static(POLICY);
                let mut response = self.response(status);
                response.insert_header((header::CONTENT_SECURITY_POLICY, policy));
                response.insert_header((header::REFERRER_POLICY, "same-origin"));
                body.send(response)
            }
            Ok(Answer::File(file)) => file.send(self.response(StatusCode::OK)),
            Ok(Answer::Redirect { to, session }) => self.redirect(to, session),
            Err(error) => error.error_response(),
        }
    }

    fn redirect(&self, to: String, session: SessionChange) -> HttpResponse {
        let mut response = self.response(StatusCode::SEE_OTHER);
        match session {
            SessionChange::Keep => {}
            SessionChange::Set(token) => {
                response.cookie(self.cookie(SESSION_COOKIE, &token, SESSION_LIFETIME));
            }
            SessionChange::Clear => {
                response.cookie(self.cookie(SESSION_COOKIE, "", Duration::ZERO));
            }
        }
        response.insert_header((header::LOCATION, to)).finish()
    }

    /// With the headers that every answer has.
    fn response(&self, status: StatusCode) -> HttpResponseBuilder {
        let mut response = HttpResponse::build(status);
        response.insert_header((header::CACHE_CONTROL, "private, no-store"));
        response.cookie(self.cookie(VISITOR_COOKIE, &self.visitor, A_YEAR));
        if self.query.get("lang").is_some() {
            response.cookie(self.cookie(LANGUAGE_COOKIE, self.language.tag(), A_YEAR));
        }
        response
    }

    fn cookie<'a>(&self, name: &'a str, value: &'a str, lifetime: Duration) -> Cookie<'a> {
        Cookie::build(name, value)
            .path("/")
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.request.connection_info().scheme() == "https")
            .max_age(lifetime)
            .finish()
    }
}
