//! Draws a page of a public event once for all the readers who see it alike.
//!
//! A page that is kept is always drawn with an anonymous reader's rights and with nobody's name or
//! token. So it cannot hold anything that the public may not see, whoever asked for it first.

use std::sync::Arc;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;

use super::reply::Answer;
use super::{Browser, Reply, Submission, Visit};
use crate::http::{CacheKey, Coding, HTML, Lane, Personal, Prepared, SharedPage};
use crate::model::{Code, EventId, Result, UserId, UserRole};
use crate::pages::ui::Ui;
use crate::render::Language;
use crate::service::accounts::reader::{self, Homes, Reader};
use crate::service::accounts::users::UserView;
use crate::service::core::{Context, Document, Service};

/// Who sees a page alike.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::pages) enum SameFor {
    /// The staff may see more, such as a draft, a fee or moves without their delay.
    AllButStaff,
    /// The page shows published results alone. No role adds anything to it, and signing in changes
    /// only the links, the name and the token in its heading, and which rows are marked.
    Everyone,
}

/// Draws a page that depends only on its event, its address, its language and its reader.
trait Draw: Fn(&Context<'_>, &Ui) -> Result<Reply> + Copy + Send + 'static {}

impl<F: Fn(&Context<'_>, &Ui) -> Result<Reply> + Copy + Send + 'static> Draw for F {}

impl Visit {
    /// Runs a page about `event` that has no form of its own.
    pub(in crate::pages) async fn run_shared(
        self,
        event: EventId,
        same_for: SameFor,
        draw: impl Fn(&Context<'_>, &Ui) -> Result<Reply> + Copy + Send + 'static,
    ) -> HttpResponse {
        let browser = &self.browser;
        let has_no_body = self.submission.as_ref().is_ok_and(Submission::is_empty);

        if has_no_body {
            let coding = Coding::accepted_by(&browser.request);
            match shared_copy(browser, event, same_for, coding, draw).await {
                Ok(Some(body)) => {
                    let status = StatusCode::OK;
                    return browser.respond(Ok(Answer::Page { status, body }));
                }
                Err(error) if error.code() == Code::Unavailable => {
                    let answer = Answer::new(Err(error), browser.ui(), browser.asker(), coding);
                    return browser.respond(answer);
                }
                // What is private, or is refused to the public, is decided for each reader.
                Ok(None) | Err(_) => {}
            }
        }
        self.run(move |cx, ui| {
            ui.own_entry = own_entry(cx, event)?;
            draw(cx, ui)
        })
        .await
    }
}

/// `None` unless the event is public, which is all the access that a shared page asks for.
async fn shared_copy(
    browser: &Browser,
    event: EventId,
    same_for: SameFor,
    coding: Coding,
    draw: impl Draw,
) -> Result<Option<Arc<Prepared>>> {
    let (homes, personal) = look_up_reader(browser, event).await?;
    if homes.desk && same_for == SameFor::AllButStaff {
        return Ok(None);
    }

    let shared = &browser.shared;
    let ui = Ui {
        homes,
        ..browser.impersonal_ui()
    };
    // The space keeps a host that a client made up from running on into the path.
    let address = format!("{homes:?} {} {}", ui.origin, ui.here());
    let Some(key) = CacheKey::current(shared, event, ui.language, address).await? else {
        return Ok(None);
    };

    let Some(personal) = personal else {
        let make = shared.run(Lane::Read, move |service| {
            let html = draw_for_the_public(service, &ui, draw)?;
            Prepared::new(Document::new(HTML, html), coding)
        });
        let key = key.in_coding(coding);
        return Ok(Some(shared.public_answers.get_or_make(&key, make).await?));
    };

    let make = shared.run(Lane::Read, move |service| {
        draw_with_blanks(service, ui, draw)
    });
    let page = shared.shared_pages.get_or_make(&key, make).await?;
    Ok(Some(Arc::new(page.fill_in(&personal, coding)?)))
}

/// Nothing is personal to a reader who has no session, or whose session has ended.
async fn look_up_reader(browser: &Browser, event: EventId) -> Result<(Homes, Option<Personal>)> {
    let Some(session) = browser.session.clone() else {
        return Ok((Homes::default(), None));
    };
    let csrf = browser.csrf();
    let look_up = move |service: &Service| {
        let cx = service.browse(Some(&session), Language::default())?;
        let Reader { user, homes } = reader::get(&cx)?;
        let personal = Personal {
            username: user.map(|user| user.username).unwrap_or_default(),
            csrf,
            own_entry: if homes.own_page {
                own_entry(&cx, event)?
            } else {
                String::new()
            },
        };
        Ok((homes, homes.is_signed_in().then_some(personal)))
    };
    browser.shared.run(Lane::Read, look_up).await
}

fn own_entry(cx: &Context<'_>, event: EventId) -> Result<String> {
    let entry = reader::own_entry(cx, event)?;
    Ok(entry.map(|id| id.to_string()).unwrap_or_default())
}

fn draw_with_blanks(service: &Service, mut ui: Ui, draw: impl Draw) -> Result<SharedPage> {
    let placeholders = Personal::placeholders();
    ui.csrf.clone_from(&placeholders.csrf);
    ui.own_entry.clone_from(&placeholders.own_entry);
    ui.user = Some(UserView {
        id: UserId::default(),
        version: 0,
        username: placeholders.username.clone(),
        role: UserRole::Member,
        player_id: None,
        disabled: false,
        full_name: None,
    });
    let html = draw_for_the_public(service, &ui, draw)?;
    SharedPage::new(&html, &placeholders)
}

fn draw_for_the_public(service: &Service, ui: &Ui, draw: impl Draw) -> Result<String> {
    draw(&service.anonymous(ui.language), ui)?.into_html()
}
