//! The address by which other devices reach this server.

use actix_web::HttpRequest;

use super::Shared;

/// How a host name starts that only the server's own machine can reach it by.
const LOCAL_HOSTS: [&str; 4] = ["localhost", "127.", "[::1]", "0.0.0.0"];

/// How other devices reach this server, such as `https://renju.example.org`.
pub(crate) enum PublicOrigin {
    /// By the operator, so it holds for every request.
    Given(String),
    /// The server's address on the local network.
    Guessed(String),
    Unknown,
}

/// The origin for a link that is made in answer to this request, and is opened on another device.
pub(crate) fn origin_of(request: &HttpRequest) -> String {
    let connection = request.connection_info();
    let host = connection.host();
    let is_local = LOCAL_HOSTS.iter().any(|local| host.starts_with(local));
    let shared = Shared::of(request).ok();
    match shared.as_ref().map(|shared| &shared.options.public_origin) {
        Some(PublicOrigin::Given(origin)) => origin.clone(),
        Some(PublicOrigin::Guessed(origin)) if is_local => origin.clone(),
        _ => format!("{}://{host}", connection.scheme()),
    }
}
