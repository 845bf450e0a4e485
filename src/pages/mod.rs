//! The HTML routes. They call the same service functions as the API.

mod account;
mod analysis;
mod assets;
mod chart;
mod crosstable;
mod desk;
mod downloads;
mod event;
mod forms;
mod game;
mod move_picker;
mod openings;
mod own;
mod people;
mod qr;
mod ratings;
mod registration;
mod requests;
mod series;
mod session;
mod tables;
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
    app.route("/", get().to(event::list))
        .route("/assets/{name}", get().to(assets::latest))
        .route("/assets/{edition}/{name}", get().to(assets::of_edition))
        .route("/analysis", get().to(analysis::show))
        .route("/ratings", get().to(ratings::list))
        .route("/openings", get().to(openings::statistics))
        .route("/games", get().to(openings::search))
        .route("/download/{what}", get().to(downloads::of_federation))
        .route(r"/players/{id:\d{1,18}}", get().to(ratings::player))
        .route(r"/series/{id:\d{1,18}}", get().to(series::show))
        .route(r"/games/{id:\d{1,18}}", get().to(game::show))
        .route(
            r"/games/{id:\d{1,18}}/download/record",
            get().to(downloads::record),
        )
        .service(
            resource("/sign-in")
                .get(session::ask)
                .post(session::sign_in),
        )
        .service(resource("/sign-out").post(session::sign_out))
        .service(with_forms("/password/{token}", account::by_link))
        .service(with_forms("/p/{token}", own::link::handle))
        .service(with_forms(own::HOME, own::home::handle))
        .service(
            web::scope(r"/events/{id:\d{1,18}}")
                .route("", get().to(event::overview))
                .route("/stream", get().to(event::stream))
                .route("/entries", get().to(event::start_list))
                .route(r"/entries/{entry:\d{1,18}}", get().to(tables::card))
                .route(r"/rounds/{number:\d{1,4}}", get().to(event::round))
                .route(
                    r"/rounds/{number:\d{1,4}}/scoresheets",
                    get().to(event::scoresheets),
                )
                .route(r"/rounds/{number:\d{1,4}}/boards", get().to(game::boards))
                .service(with_forms("/register", registration::handle))
                .service(with_forms("/me", own::participation::handle))
                .route("/standings", get().to(tables::standings))
                .route("/crosstable", get().to(tables::crosstable))
                .route("/report", get().to(tables::report))
                .route("/bracket", get().to(tables::bracket))
                .route("/standings/boards", get().to(tables::boards))
                .route("/files", get().to(downloads::list))
                .route("/download/{what}", get().to(downloads::of_event))
                .route("/hall", get().to(tables::hall)),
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
