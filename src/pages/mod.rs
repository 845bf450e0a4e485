//! The HTML routes. They call the same service functions as the API.

mod account;
mod analysis;
mod assets;
mod chart;
mod clock_face;
mod desk;
mod downloads;
mod event;
mod event_words;
mod feeds;
mod forms;
mod frame;
mod game;
mod game_search;
mod home;
mod mail;
mod move_picker;
mod openings;
mod own;
mod people;
mod qr;
mod ratings;
mod registration;
mod requests;
mod rules;
mod series;
mod series_registration;
mod session;
mod text;
mod time_zones;
mod times;
mod ui;
mod visit;

use actix_web::http::header;
use actix_web::web::{self, get, resource};
use actix_web::{FromRequest, Handler, HttpResponse, Resource, guard};

use self::ui::Ui;
use self::visit::{Reply, Visit};
use crate::model::{Error, Result};
use crate::service::core::Context;

pub(crate) fn configure(app: &mut web::ServiceConfig) {
    app.route("/", get().to(home::handle))
        .route("/assets/{name}", get().to(assets::latest))
        .route("/assets/{edition}/{name}", get().to(assets::of_edition))
        .route("/time", get().to(clock_face::server_time))
        .route("/analysis", get().to(analysis::show))
        .route("/ratings", get().to(ratings::list))
        .route("/openings", get().to(openings::statistics))
        .route("/games", get().to(game_search::handle))
        .route("/opening-rules", get().to(rules::list))
        .route("/opening-rules/{name}", get().to(rules::show))
        .route("/download/{what}", get().to(downloads::of_federation))
        .route(r"/players/{id:\d{1,18}}", get().to(ratings::player))
        .route(r"/series/{id:\d{1,18}}", get().to(series::show))
        .route(
            r"/series/{id:\d{1,18}}/standings/clubs",
            get().to(series::clubs),
        )
        .service(with_forms(
            r"/series/{id:\d{1,18}}/register",
            series_registration::handle,
        ))
        .route(r"/games/{id:\d{1,18}}", get().to(game::show))
        .route(
            r"/games/{id:\d{1,18}}/download/record",
            get().to(downloads::record),
        )
        .route(
            r"/games/{id:\d{1,18}}/preview.png",
            get().to(feeds::picture_of_game),
        )
        .service(web::scope("/embed").configure(event::embeds::configure))
        .service(
            resource("/sign-in")
                .get(session::ask)
                .post(session::sign_in),
        )
        .service(resource("/sign-out").post(session::sign_out))
        .service(with_forms("/password/{token}", account::by_link))
        .service(with_forms("/forgotten-password", mail::forgotten_password))
        .service(with_forms("/me/email", mail::own_address))
        .service(with_forms("/mail/{key}", mail::choices))
        .service(
            resource("/mail/{key}/stop")
                .get(mail::choices)
                .post(mail::stop_at_once),
        )
        .service(with_forms("/p/{token}", own::link::handle))
        .service(with_forms(own::HOME, own::home::handle))
        .service(
            web::scope(r"/events/{id:\d{1,18}}")
                .configure(event::configure)
                .service(with_forms("/register", registration::handle))
                .service(with_forms("/me", own::participation::handle))
                .route("/calendar.ics", get().to(feeds::calendar))
                .route("/preview.png", get().to(feeds::picture_of_event))
                .route("/files", get().to(downloads::list))
                .route("/download/{what}", get().to(downloads::of_event)),
        )
        .configure(desk::configure)
        .service(
            resource("/{rest:.*}")
                .guard(guard::fn_guard(wants_a_page))
                .to(unknown),
        );
}

/// A page that shows itself on `GET`, and takes its own forms on `POST`.
fn with_forms<Extracted: FromRequest + 'static>(
    path: &str,
    handler: impl Handler<Extracted, Output = HttpResponse>,
) -> Resource {
    resource(path).get(handler.clone()).post(handler)
}

/// Programs get the API's error for an unknown address.
fn wants_a_page(request: &guard::GuardContext<'_>) -> bool {
    request
        .head()
        .headers()
        .get(header::ACCEPT)
        .is_some_and(|accept| accept.as_bytes().starts_with(b"text/html"))
}

async fn unknown(visit: Visit) -> HttpResponse {
    visit.run(not_found).await
}

fn not_found(_: &Context<'_>, ui: &mut Ui) -> Result<Reply> {
    let address = format!("{:.200}", ui.path);
    Err(Error::not_found("address", address))
}
