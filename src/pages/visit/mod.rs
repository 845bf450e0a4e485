//! Carries a browser's request to a page, with its cookies, its language and its guard against
//! forgery.

mod cookieless;
mod reply;
mod sharing;
mod submission;

use std::future::{Ready, ready};
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::Method;
use actix_web::{FromRequest, HttpRequest, HttpResponse};
use futures_util::future::LocalBoxFuture;

use self::reply::Answer;
use self::submission::Submission;
use super::forms::{Form, Outcome, take_form};
use super::own;
use super::ui::Ui;
use crate::http::middleware::client_address;
use crate::http::stream::Pulse;
use crate::http::{self, BodyReader, Coding, Lane, Responding, Shared, preferred_language};
use crate::model::{Code, Error, EventId, Result, digest};
use crate::render::Language;
use crate::service::accounts::reader::{self, Reader};
use crate::service::core::{Context, Service};
use crate::service::stream::{self, Followed, Games, Interest, StreamQuery};
use crate::service::uploads::Purpose;

pub(super) use self::cookieless::{CookielessVisit, Subject};
pub(super) use self::reply::{Reply, page};
pub(super) use self::sharing::SameFor;

const SESSION_COOKIE: &str = "tengen_session";
/// Holds a random value, from which the token of the browser's forms is derived.
const VISITOR_COOKIE: &str = "tengen_visitor";
const LANGUAGE_COOKIE: &str = "tengen_language";
/// Carries what a form did to the page that it leads to, for a browser without script.
const TOLD_COOKIE: &str = "tengen_told";
/// The script sends it with each request.
const SCRIPT_HEADER: &str = "Tengen-Script";

/// What a page does with a request.
type Work = Box<dyn FnOnce(&Context<'_>, &mut Ui) -> Result<Reply> + Send>;

pub(super) struct Visit {
    browser: Browser,
    /// What was sent, or why it cannot be read.
    submission: Result<Submission>,
}

impl FromRequest for Visit {
    type Error = actix_web::Error;
    type Future = LocalBoxFuture<'static, actix_web::Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let unread = UnreadVisit::from_request(request, payload);
        Box::pin(async move { Ok(unread.await?.read(None).await) })
    }
}

/// For a page that takes a file, which is read only once the page has said what it is for.
pub(super) struct UnreadVisit {
    browser: Browser,
    reader: BodyReader,
}

impl FromRequest for UnreadVisit {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        ready(Self::new(request, payload))
    }
}

impl UnreadVisit {
    fn new(request: &HttpRequest, payload: &mut Payload) -> Result<Self> {
        Ok(Self {
            browser: Browser::of(request)?,
            reader: BodyReader::new(request, payload)?,
        })
    }

    pub(super) async fn receive(self, purpose: Purpose) -> Visit {
        self.read(Some(purpose)).await
    }

    async fn read(self, purpose: Option<Purpose>) -> Visit {
        Visit {
            submission: Submission::read(&self.browser, self.reader, purpose).await,
            browser: self.browser,
        }
    }
}

impl Visit {
    /// Runs a page of the desk that takes its own forms. A player is led to their own page instead.
    pub(super) fn serve(
        self,
        act: impl FnOnce(&Context<'_>, &Ui) -> Result<Outcome> + Send + 'static,
        show: impl FnOnce(&Context<'_>, &Ui) -> Result<Reply> + Send + 'static,
    ) -> Responding {
        self.run(|cx, ui| {
            cx.require_person()?;
            if !ui.homes.desk && ui.form.action().is_empty() {
                return Ok(Reply::Redirect(own::HOME.to_owned()));
            }
            take_form(cx, ui, act, show)
        })
    }

    /// As `serve`, for a page about what its address names.
    pub(super) fn serve_about<Subject: Copy + Send + 'static>(
        self,
        subject: Subject,
        act: fn(&Context<'_>, &Ui, Subject) -> Result<Outcome>,
        show: fn(&Context<'_>, &Ui, Subject) -> Result<Reply>,
    ) -> Responding {
        self.serve(
            move |cx, ui| act(cx, ui, subject),
            move |cx, ui| show(cx, ui, subject),
        )
    }

    /// As `serve_about`, for a page that players use too.
    pub(super) fn serve_players_too<Subject: Copy + Send + 'static>(
        self,
        subject: Subject,
        act: fn(&Context<'_>, &Ui, Subject) -> Result<Outcome>,
        show: fn(&Context<'_>, &Ui, Subject) -> Result<Reply>,
    ) -> Responding {
        self.run(move |cx, ui| {
            cx.require_person()?;
            take_form(
                cx,
                ui,
                |cx, ui| act(cx, ui, subject),
                |cx, ui| show(cx, ui, subject),
            )
        })
    }

    /// The browser then names the address to nobody, not even in asking us for the stylesheet.
    pub(super) const fn with_secret_address(mut self) -> Self {
        self.browser.is_address_secret = true;
        self
    }

    /// Runs a page for this reader alone.
    pub(super) fn run(
        self,
        work: impl FnOnce(&Context<'_>, &mut Ui) -> Result<Reply> + Send + 'static,
    ) -> Responding {
        let lane = if self.browser.sends_form() {
            Lane::Write
        } else {
            Lane::Read
        };
        self.run_in(lane, work)
    }

    /// The same for a page that is neither an ordinary read nor an ordinary write.
    pub(super) fn run_in(
        self,
        lane: Lane,
        work: impl FnOnce(&Context<'_>, &mut Ui) -> Result<Reply> + Send + 'static,
    ) -> Responding {
        Box::pin(self.respond(lane, Box::new(work)))
    }

    async fn respond(self, lane: Lane, work: Work) -> HttpResponse {
        let browser = self.browser;
        let job = Job {
            session: browser.session.clone(),
            client: client_address(&browser.request),
            submission: self.submission,
            forgery_check: browser.forgery_check(),
            asker: browser.asker(),
        };
        let mut ui = browser.ui();
        let coding = Coding::accepted_by(&browser.request);
        let asker = browser.asker();

        let answer = browser.shared.run(lane, move |service| {
            let reply = job.run(service, &mut ui, work);
            Answer::new(reply, ui, asker, coding)
        });
        browser.respond(answer.await)
    }

    /// Answers with the event's changes, as the API's stream does, but without their games. Under
    /// `/quiet` it leaves out the moves that decide nothing.
    pub(super) async fn stream(self, event: EventId) -> Result<HttpResponse> {
        let Browser {
            request, session, ..
        } = self.browser;
        let followed = Followed::Event(event);
        let query: StreamQuery = http::from_query(request.query_string())?;
        let interest = Interest {
            games: Games::LeftOut,
            is_quiet: request.path().ends_with("/quiet"),
            ..query.interest()?
        };

        let topic = interest.topic();
        let credentials = session.clone();
        let read = move |service: &Service, place: Option<&str>| {
            let cx = service.browse(session.as_deref(), Language::default())?;
            stream::since(&cx, followed, place, &interest)
        };
        http::stream::respond(
            &request,
            (followed, topic),
            query,
            credentials,
            Pulse::Event,
            read,
        )
        .await
    }
}

/// What a blocking thread needs of a request, which cannot itself leave its thread.
struct Job {
    session: Option<String>,
    client: Option<std::net::IpAddr>,
    submission: Result<Submission>,
    forgery_check: ForgeryCheck,
    asker: Asker,
}

/// What sent a request.
#[derive(Clone, Copy, PartialEq)]
enum Asker {
    /// It shows whatever comes back, and follows redirects.
    Browser,
    /// It stays on its page, and needs to be told what happened.
    Script,
}

enum ForgeryCheck {
    /// The request sends no form.
    NotNeeded,
    /// The form must carry the token that its page was given.
    CompareToken,
    /// The browser says that another site sent the form.
    Failed,
}

impl Job {
    fn run(self, service: &Service, ui: &mut Ui, work: Work) -> Result<Reply> {
        let mut cx = service.browse(self.session.as_deref(), ui.language)?;
        cx.address = self.client;
        ui.can_send_email = cx.can_send_email();
        Reader {
            user: ui.user,
            homes: ui.homes,
        } = reader::get(&cx)?;

        let submission = self.submission?;
        ui.form = submission.form;
        ui.file = submission.file;

        match self.forgery_check {
            ForgeryCheck::NotNeeded => {}
            ForgeryCheck::CompareToken if ui.form.get("_csrf") == Some(&ui.csrf) => {}
            // The session has ended or changed since the page was drawn, which script can mend.
            ForgeryCheck::CompareToken if self.asker == Asker::Script => {
                return Err(Code::SignInRequired.into());
            }
            ForgeryCheck::CompareToken | ForgeryCheck::Failed => {
                return Err(Code::FormExpired.into());
            }
        }
        if let Some(key) = key_of_submission(ui) {
            cx.apply_once(&key);
        }
        work(&cx, ui)
    }
}

/// It is the same only if the same form of the same page is sent again with the same content.
fn key_of_submission(ui: &Ui) -> Option<String> {
    ui.form.get("_once").filter(|nonce| !nonce.is_empty())?;
    let fields = ui.form.clone().without("_csrf").encode();
    let file = digest(ui.file_content());
    Some(format!("{} {fields} {file}", ui.path))
}

/// What a request's headers and address say about who is asking.
struct Browser {
    request: HttpRequest,
    shared: Arc<Shared>,
    session: Option<String>,
    /// From the visitor's cookie, or new if there is none.
    visitor: String,
    query: Form,
    language: Language,
    is_address_secret: bool,
}

impl Browser {
    fn of(request: &HttpRequest) -> Result<Self> {
        let cookie = |name| Some(request.cookie(name)?.value().to_owned());
        let query = Form::decode(request.query_string().as_bytes());
        let chosen_language = match query.get("lang") {
            Some(tag) => Language::from_tag(tag),
            None => cookie(LANGUAGE_COOKIE).and_then(|tag| Language::from_tag(&tag)),
        };

        Ok(Self {
            request: request.clone(),
            shared: Shared::of(request)?,
            session: cookie(SESSION_COOKIE),
            visitor: cookie(VISITOR_COOKIE).unwrap_or_else(random_word),
            query,
            language: chosen_language.unwrap_or_else(|| preferred_language(request)),
            is_address_secret: false,
        })
    }

    fn asker(&self) -> Asker {
        if self.request.headers().contains_key(SCRIPT_HEADER) {
            Asker::Script
        } else {
            Asker::Browser
        }
    }

    fn sends_form(&self) -> bool {
        self.request.method() == Method::POST
    }

    fn forgery_check(&self) -> ForgeryCheck {
        if !self.sends_form() {
            return ForgeryCheck::NotNeeded;
        }
        match self.request.headers().get("Sec-Fetch-Site") {
            Some(site) if site != "same-origin" && site != "none" => ForgeryCheck::Failed,
            _ => ForgeryCheck::CompareToken,
        }
    }

    /// The token of this browser's forms. Another site cannot read the cookies that it comes from.
    fn csrf(&self) -> String {
        let session = self.session.as_deref().unwrap_or_default();
        digest(format!("{} {session}", self.visitor))
    }

    fn ui(&self) -> Ui {
        let nonce = match self.asker() {
            Asker::Browser => random_word(),
            Asker::Script => String::new(),
        };
        Ui {
            csrf: self.csrf(),
            told: self.told(),
            nonce,
            ..self.impersonal_ui()
        }
    }

    fn impersonal_ui(&self) -> Ui {
        let path = self.request.path().to_owned();
        Ui::impersonal(
            self.language,
            http::origin_of(&self.request),
            path,
            self.query.clone(),
        )
    }
}

fn random_word() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}
