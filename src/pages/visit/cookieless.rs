//! Carries a request for what other sites show or fetch: an embed, a feed or a preview.
//!
//! It reads no cookie and sets none, so whoever asks gets what a stranger may see. That is why these
//! pages, and no others, can be framed.

use std::future::{Ready, ready};
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, ETag};
use actix_web::{FromRequest, HttpRequest, HttpResponse};

use crate::http::{
    self, CacheKey, Coding, HTML, Lane, Prepared, Shared, preferred_language, problem,
};
use crate::model::{Error, EventId, GameId, Result};
use crate::pages::forms::Form;
use crate::pages::ui::Ui;
use crate::render::Language;
use crate::service::core::{Context, Document, Service};
use crate::service::games;

const POLICY: &str = "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors *";

/// What an answer is about. It is kept until that changes.
#[derive(Clone, Copy)]
pub(in crate::pages) enum Subject {
    Event(EventId),
    Game(GameId),
}

pub(in crate::pages) struct CookielessVisit {
    request: HttpRequest,
    shared: Arc<Shared>,
}

impl FromRequest for CookielessVisit {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Shared::of(request).map(|shared| Self {
            request: request.clone(),
            shared,
        }))
    }
}

impl CookielessVisit {
    /// Answers with a page that any site may frame. `explain` draws the one that stands in for it.
    pub(in crate::pages) async fn frame(
        self,
        subject: Subject,
        draw: impl FnOnce(&Context<'_>, &Ui) -> Result<String> + Send + 'static,
        explain: fn(&Ui, &Error) -> Result<String>,
    ) -> Result<HttpResponse> {
        let as_document = move |cx: &Context<'_>, ui: &Ui| Ok(Document::new(HTML, draw(cx, ui)?));
        let mut response = match self.shared_answer(subject, as_document).await {
            Ok(answer) => self.respond(StatusCode::OK, &answer),
            Err(error) => {
                let status =
                    StatusCode::from_u16(error.code().status()).map_err(Error::internal)?;
                let page = Document::new(HTML, explain(&self.ui(), &error)?);
                self.respond(status, &Prepared::new(page, Coding::Plain)?)
            }
        };
        let policy = header::HeaderValue::from_static(POLICY);
        response
            .headers_mut()
            .insert(header::CONTENT_SECURITY_POLICY, policy);
        Ok(response)
    }

    pub(in crate::pages) async fn file(
        self,
        subject: Subject,
        make: impl FnOnce(&Context<'_>, &Ui) -> Result<Document> + Send + 'static,
    ) -> HttpResponse {
        match self.shared_answer(subject, make).await {
            Ok(answer) => self.respond(StatusCode::OK, &answer),
            Err(error) => problem::respond(&error, self.ui().language),
        }
    }

    fn ui(&self) -> Ui {
        let request = &self.request;
        let query = Form::decode(request.query_string().as_bytes());
        let chosen_language = query.get("lang").and_then(Language::from_tag);
        let language = chosen_language.unwrap_or_else(|| preferred_language(request));
        Ui::impersonal(
            language,
            http::origin_of(request),
            request.path().to_owned(),
            query,
        )
    }

    async fn shared_answer(
        &self,
        subject: Subject,
        make: impl FnOnce(&Context<'_>, &Ui) -> Result<Document> + Send + 'static,
    ) -> Result<Arc<Prepared>> {
        let shared = &self.shared;
        let ui = self.ui();
        let language = ui.language;
        let event = match subject {
            Subject::Event(id) => id,
            Subject::Game(id) => {
                let look_up =
                    move |service: &Service| games::event_of(&service.anonymous(language), id);
                shared.run(Lane::Revision, look_up).await?
            }
        };

        let coding = Coding::accepted_by(&self.request);
        let address = format!("cookieless {} {}", ui.origin, ui.here());
        let key = CacheKey::current(shared, event, language, address).await?;
        let key = key
            .ok_or_else(|| Error::not_found("event", event))?
            .in_coding(coding);
        let answer = shared.run(Lane::Read, move |service| {
            Prepared::tagged(make(&service.anonymous(language), &ui)?, coding)
        });
        shared.public_answers.get_or_make(&key, answer).await
    }

    fn respond(&self, status: StatusCode, answer: &Prepared) -> HttpResponse {
        let mut response = HttpResponse::build(status);
        response.insert_header((header::CACHE_CONTROL, "no-cache"));
        response.insert_header((header::VARY, "Accept-Language"));
        if let Some(tag) = answer.tag() {
            response.insert_header(ETag(tag.clone()));
        }
        if answer.is_known_to(&self.request) {
            return response.status(StatusCode::NOT_MODIFIED).finish();
        }
        answer.send(response)
    }
}
