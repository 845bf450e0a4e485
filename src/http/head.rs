//! Answers `HEAD` with the headers of `GET`, on every route.

use std::convert::Infallible;

use actix_web::body::{BodySize, BodyStream, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use futures_util::stream;

/// The server remembers the method that the client sent, and leaves the body out.
pub(crate) async fn answer_as_get(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let is_head = request.method() == Method::HEAD;
    if is_head {
        request.head_mut().method = Method::GET;
    }
    let response = next.call(request).await?;

    // It would still read a stream to its end, which a live one never reaches.
    if is_head && response.response().body().size() == BodySize::Stream {
        let nothing = BodyStream::new(stream::empty::<Result<Bytes, Infallible>>());
        return Ok(response.map_body(|_, _| nothing).map_into_right_body());
    }
    Ok(response.map_into_left_body())
}
