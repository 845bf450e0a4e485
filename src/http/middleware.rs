//! What happens to every request: its origin is settled, and it gets an id, a line in the log and
//! a count.

use std::net::IpAddr;
use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{HttpMessage, HttpRequest};
use ipnet::IpNet;
use tracing::Instrument;

use super::Shared;
use super::metrics::Route;

pub(crate) const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const FORWARDING_HEADERS: [HeaderName; 4] = [
    header::FORWARDED,
    header::X_FORWARDED_FOR,
    header::X_FORWARDED_HOST,
    header::X_FORWARDED_PROTO,
];

pub(crate) async fn observe(
    mut request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let started = Instant::now();
    let shared = Shared::of(request.request())?;
    let id = hex::encode(rand::random::<[u8; 8]>());
    let method = method_label(request.method());
    settle_origin(&mut request, &shared.options.trusted_proxies);

    let span = tracing::error_span!("request", id);
    let mut response = next.call(request).instrument(span.clone()).await?;

    // The route's pattern is logged and not the address, whose query can hold names and reasons.
    let route = response.request().match_pattern().unwrap_or_default();
    let status = response.status().as_u16();
    let time = started.elapsed();
    tracing::info!(parent: &span, method, route, status, ms = time.as_millis() as u64);
    shared.metrics.record(Route { method, route }, status, time);

    let headers = response.headers_mut();
    headers.insert(REQUEST_ID, HeaderValue::try_from(id)?);
    headers.insert(
        header::X_CONTENT_TYPE_OPTIONS,
        HeaderValue::from_static("nosniff"),
    );
    Ok(response)
}

/// A client can make up any method, and each would become a metric of its own.
fn method_label(method: &Method) -> &'static str {
    ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"]
        .into_iter()
        .find(|known| method == *known)
        .unwrap_or("other")
}

/// Where the request comes from, behind any trusted proxies.
pub(crate) fn client_address(request: &HttpRequest) -> Option<IpAddr> {
    request.extensions().get().copied()
}

/// Notes the client's address, and drops the forwarding headers unless a trusted proxy sent them.
fn settle_origin(request: &mut ServiceRequest, proxies: &[IpNet]) {
    let Some(peer) = request.peer_addr() else {
        return;
    };
    let mut client = peer.ip();
    if !is_trusted(client, proxies) {
        for name in FORWARDING_HEADERS {
            request.headers_mut().remove(name);
        }
    }

    // Each proxy appends whom it heard from, so the client is the last one that is not trusted.
    let hops: Vec<&str> = request
        .headers()
        .get_all(header::X_FORWARDED_FOR)
        .flat_map(|list| list.to_str().unwrap_or_default().split(','))
        .collect();
    for hop in hops.into_iter().rev() {
        match hop.trim().parse() {
            Ok(sender) if is_trusted(client, proxies) => client = sender,
            _ => break,
        }
    }
    request.extensions_mut().insert(client);
}

fn is_trusted(address: IpAddr, proxies: &[IpNet]) -> bool {
    let address = address.to_canonical();
    proxies.iter().any(|proxy| proxy.contains(&address))
}
