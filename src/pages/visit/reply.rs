//! What a page answers with, and the headers and cookies that go with it.

use std::sync::Arc;

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue};
use actix_web::{HttpResponse, HttpResponseBuilder, ResponseError};
use askama::Template;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde_json::json;

use super::{Asker, Browser, LANGUAGE_COOKIE, SESSION_COOKIE, TOLD_COOKIE, VISITOR_COOKIE};
use crate::http::{Coding, HTML, Prepared};
use crate::model::{Code, Error, Result};

use crate::pages::ui::Ui;
use crate::service::accounts::entry_links;
use crate::service::core::Document;

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
const A_YEAR: Duration = Duration::days(365);
const SESSION_LIFETIME: Duration = Duration::days(7);
/// A player opens their link once, and it must outlast a championship.
const LINK_LIFETIME: Duration = Duration::days(60);
/// In characters. Proxies allow 4 KB for all the headers of an answer.
const LONGEST_TOLD: usize = 400;
/// A shorter value is an id or a choice, or is quickly typed again.
const SHORTEST_RESCUED: usize = 12;

pub(in crate::pages) enum Reply {
    Page(String),
    File(Document),
    Redirect(String),
    /// A form was carried out. A browser is redirected, so that reloading does not send it again.
    Done {
        told: String,
        address: Option<String>,
    },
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

impl Reply {
    /// For a caller who has drawn what can only be a page.
    pub(in crate::pages) fn into_html(self) -> Result<String> {
        match self {
            Self::Page(html) => Ok(html),
            _ => Err(Error::internal("a public page gave no page")),
        }
    }
}

pub(in crate::pages) fn page(template: &impl Template) -> Result<Reply> {
    template.render().map(Reply::Page).map_err(Error::internal)
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    ui: &'a Ui,
}

impl ErrorPage<'_> {
    /// The texts of a form that was not taken, for its sender to copy.
    fn rescued_texts(&self) -> Vec<&str> {
        let mut texts = Vec::new();
        for (name, value) in &self.ui.form.0 {
            let is_private = name.starts_with('_') || name.contains("password");
            if !is_private && value.len() >= SHORTEST_RESCUED {
                texts.push(value.as_str());
            }
        }
        texts
    }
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
    Done {
        told: String,
        address: Option<String>,
    },
}

pub(super) enum SessionChange {
    Keep,
    Set(String),
    Clear,
}

impl Answer {
    /// An error becomes a page that explains it.
    pub(super) fn new(
        outcome: Result<Reply>,
        mut ui: Ui,
        asker: Asker,
        coding: Coding,
    ) -> Result<Self> {
        let reply = match outcome {
            Ok(reply) => reply,
            Err(error) => explain(&mut ui, asker, &error)?,
        };
        Ok(match reply {
            Reply::Page(html) => Self::Page {
                status: status_of(&ui),
                body: Arc::new(Prepared::new(Document::new(HTML, html), coding)?),
            },
            Reply::File(document) => Self::File(Prepared::new(document, coding)?),
            Reply::Done { told, address } => Self::Done { told, address },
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

fn explain(ui: &mut Ui, asker: Asker, error: &Error) -> Result<Reply> {
    // Script signs in without leaving its page, and a form's sender must not lose what they typed.
    let loses_nothing = asker == Asker::Browser && ui.form.0.is_empty();
    if error.code() == Code::SignInRequired && loses_nothing {
        return Ok(Reply::Redirect(ui.sign_in_link()));
    }
    ui.refuse(error);
    page(&ErrorPage { ui })
}

/// A page that shows a refusal has that refusal's status.
fn status_of(ui: &Ui) -> StatusCode {
    match &ui.refusal {
        Some(refusal) => StatusCode::from_u16(refusal.status).unwrap_or(StatusCode::OK),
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
                response.insert_header((header::REFERRER_POLICY, self.referrer_policy()));
                if self.told().is_some() {
                    response.cookie(self.cookie(TOLD_COOKIE, "", Duration::ZERO));
                }
                body.send(response)
            }
            Ok(Answer::File(file)) => file.send(self.response(StatusCode::OK)),
            Ok(Answer::Redirect { to, session }) => self.redirect(to, session),
            Ok(Answer::Done { told, address }) => self.tell(&told, address),
            Err(error) => error.error_response(),
        }
    }

    const fn referrer_policy(&self) -> &'static str {
        if self.is_address_secret {
            "no-referrer"
        } else {
            "same-origin"
        }
    }

    fn tell(&self, told: &str, address: Option<String>) -> HttpResponse {
        if self.asker() == Asker::Script {
            let answer = json!({"told": told, "address": address});
            return self.response(StatusCode::OK).json(answer);
        }
        let to = address.unwrap_or_else(|| self.impersonal_ui().here());
        let encoded = BASE64_URL_SAFE_NO_PAD.encode(format!("{told:.LONGEST_TOLD$}"));
        self.response(StatusCode::SEE_OTHER)
            .cookie(self.cookie(TOLD_COOKIE, &encoded, Duration::MINUTE))
            .insert_header((header::LOCATION, to))
            .finish()
    }

    /// What the form did that led to this request.
    pub(super) fn told(&self) -> Option<String> {
        let cookie = self.request.cookie(TOLD_COOKIE)?;
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(cookie.value()).ok()?;
        String::from_utf8(bytes)
            .ok()
            .filter(|told| !told.is_empty())
    }

    fn redirect(&self, to: String, session: SessionChange) -> HttpResponse {
        let mut response = self.response(StatusCode::SEE_OTHER);
        match session {
            SessionChange::Keep => {}
            SessionChange::Set(token) => {
                let is_link = token.starts_with(entry_links::PREFIX);
                let lifetime = if is_link {
                    LINK_LIFETIME
                } else {
                    SESSION_LIFETIME
                };
                response.cookie(self.cookie(SESSION_COOKIE, &token, lifetime));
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
