//! The API's routes, in one file for each subject.
//!
//! A handler's name is its operation id, and its doc comment its summary and description.

mod auth;
mod clocks;
mod disputes;
mod entries;
mod events;
mod files;
mod games;
mod judging;
mod mail;
mod mirror;
mod own;
mod players;
mod ratings;
mod registrations;
mod rounds;
mod series;
mod standings;
mod teams;
mod tokens;
mod users;
mod webhooks;

use actix_web::dev::HttpServiceFactory;
use actix_web::web::ServiceConfig;
use utoipa_actix_web::OpenApiFactory;

/// What the routes are added to: the server, or the OpenAPI document.
pub(super) trait Registry {
    fn service(&mut self, route: impl HttpServiceFactory + OpenApiFactory + 'static) -> &mut Self;
}

impl Registry for ServiceConfig {
    fn service(&mut self, route: impl HttpServiceFactory + 'static) -> &mut Self {
        Self::service(self, route)
    }
}

/// The bytes of a file.
#[derive(utoipa::ToSchema)]
#[schema(value_type = String, format = Binary)]
#[allow(dead_code, reason = "it only describes a body")]
struct File(Vec<u8>);

/// What every file of routes uses.
mod prelude {
    pub(super) use actix_web::web::Path;
    pub(super) use actix_web::{HttpResponse, delete, get, patch, post, put};

    pub(super) use super::Registry;
    pub(super) use crate::api::call::Call;
    pub(super) use crate::api::input::{Body, Listing, Params};
    pub(super) use crate::api::upload::Upload;
    pub(super) use crate::model::{EntryId, EventId, GameId, PlayerId, SeriesId, UserId};
    pub(super) use crate::service::core::{Document, Fields, Reasoned, Versioned};
    pub(super) use crate::service::core::{EventPage, Page, Paging};
    pub(super) use crate::service::uploads::Purpose;
}

pub(super) fn configure(api: &mut impl Registry) {
    auth::configure(api);
    users::configure(api);
    players::configure(api);
    events::configure(api);
    entries::configure(api);
    rounds::configure(api);
    // Its `/events/import/results` would otherwise be taken for the results of an event.
    files::configure(api);
    games::configure(api);
    standings::configure(api);
    disputes::configure(api);
    tokens::configure(api);
    registrations::configure(api);
    own::configure(api);
    teams::configure(api);
    series::configure(api);
    ratings::configure(api);
    judging::configure(api);
    webhooks::configure(api);
    mirror::configure(api);
    clocks::configure(api);
    mail::configure(api);
}
