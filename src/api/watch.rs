//! What happens to every request: its origin is settled, and it gets an id, a line in the log and a count.

use std::net::IpAddr;
use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest};
use ipnet::IpNet;
use tracing::Instrument;

use super::Shared;
use super::metrics::Route;

pub(super) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const FORWARDING: [HeaderName; 4] = [
    header::FORWARDED,
    header::X_FORWARDED_FOR,
    header::X_FORWARDED_HOST,
    header::X_FORWARDED_PROTO,
];

pub(crate) fn client_address(request: &HttpRequest) -> Option<IpAddr> {
    request.extensions().get().copied()
}

/// Each proxy adds whom it heard from at the end, so the first that we do not trust, from there, is the client.
fn settle_origin(request: &mut ServiceRequest, proxies: &[IpNet]) {
    let Some(mut address) = request.peer_addr().map(|peer| peer.ip()) else {
        return;
    };
    let is_trusted = |address: IpAddr| {
        proxies
            .iter()
            .any(|proxy| proxy.contains(&address.to_canonical()))
    };
    if !is_trusted(address) {
        FORWARDING
            .into_iter()
            .for_each(|name| drop(request.headers_mut().remove(name)));
    }
    let hops: Vec<&str> = request
        .headers()
        .get_all(header::X_FORWARDED_FOR)
        .flat_map(|list| list.to_str().unwrap_or_default().split(','))
        .collect();
    for hop in hops
        .into_iter()
        .rev()
        .map_while(|hop| hop.trim().parse().ok())
    {
        address = if is_trusted(address) { hop } else { address };
    }
    request.extensions_mut().insert(address);
}

pub(crate) async fn watch(
    mut request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let (shared, started, id) = (
        Shared::of(request.request())?,
        Instant::now(),
        hex::encode(rand::random::<[u8; 8]>()),
    );
    settle_origin(&mut request, &shared.trusted_proxies);
    let method = ["GET", "POST", "PUT", "PATCH", "DELETE"]
        .into_iter()
        .find(|known| request.method() == *known)
        .unwrap_or("other");
    let span = tracing::error_span!("request", id);
    let mut response = next.call(request).instrument(span.clone()).await?;

    // The pattern and not the address, whose query can hold names and reasons.
    let (route, status, time) = (
        response.request().match_pattern().unwrap_or_default(),
        response.status().as_u16(),
        started.elapsed(),
    );
    tracing::info!(parent: &span, method, route, status, ms = time.as_millis() as u64);
    shared.metrics.record(Route { method, route }, status, time);
    response
        .headers_mut()
        .insert(REQUEST_ID, HeaderValue::try_from(id)?);
    response.headers_mut().insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    Ok(response)
}
