use actix_web::HttpResponse;
use askama::Template;

use super::ui::Ui;
use super::visit::{Reply, Visit, page};
use crate::service::accounts::sign_in;

#[derive(Template)]
#[template(path = "sign_in.html")]
struct SignIn<'a> {
    ui: &'a Ui,
}

pub(super) async fn ask(visit: Visit) -> HttpResponse {
    visit.run(|_, ui| page(&SignIn { ui })).await
}

pub(super) async fn sign_in(visit: Visit) -> HttpResponse {
    let work = |cx: &crate::service::Context<'_>, ui: &mut Ui| match ui
        .form
        .read()
        .and_then(|credentials| sign_in::open_session(cx, &credentials))
    {
        Ok(token) => {
            // Only ever to the desk, so that a link cannot send someone elsewhere through us.
            let is_desk = |path: &&str| {
                path.starts_with("/desk")
                    && path
                        .bytes()
                        .all(|byte| byte.is_ascii_alphanumeric() || b"/?&=%+_-.".contains(&byte))
            };
            Ok(Reply::Session {
                token,
                to: ui
                    .query
                    .get("to")
                    .filter(is_desk)
                    .unwrap_or("/desk")
                    .to_owned(),
            })
        }
        Err(error) => {
            ui.problem = Some(error.problem(ui.language));
            page(&SignIn { ui })
        }
    };
    visit.run(work).await
}

pub(super) async fn sign_out(visit: Visit) -> HttpResponse {
    visit
        .run(|cx, _| {
            sign_in::log_out(cx).map(|()| Reply::Session {
                token: String::new(),
                to: "/".to_owned(),
            })
        })
        .await
}
