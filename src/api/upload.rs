//! A request that carries a file, which is read only once its route has said what it is for.

use std::future::{Ready, ready};
use std::marker::PhantomData;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::de::DeserializeOwned;

use super::call::{Call, bearer_token, context};
use super::input::{File, LARGEST_JSON};
use crate::http::{BodyReader, Lane, Shared};
use crate::model::{Error, Result, UserId};
use crate::render::Language;
use crate::service::core::Service;
use crate::service::uploads::Purpose;

/// `Q` is its query string.
pub(super) struct Upload<Q> {
    request: HttpRequest,
    reader: BodyReader,
    query: PhantomData<Q>,
}

impl<Q> FromRequest for Upload<Q> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        ready(BodyReader::new(request, payload).map(|reader| Self {
            request: request.clone(),
            reader,
            query: PhantomData,
        }))
    }
}

impl<Q: DeserializeOwned + 'static> Upload<Q> {
    pub(super) async fn receive(self, purpose: Purpose) -> Call<File<Q>> {
        let sender = allowed_sender(&self.request, purpose);
        let most_bytes = purpose.largest_file();
        let body = self
            .reader
            .read_upload(LARGEST_JSON, most_bytes, sender)
            .await;
        Call::new(self.request, body)
    }
}

async fn allowed_sender(request: &HttpRequest, purpose: Purpose) -> Result<UserId> {
    let token = bearer_token(request)?;
    let check = move |service: &Service| {
        purpose.allowed_sender(&context(service, token.as_deref(), Language::default())?)
    };
    Shared::of(request)?.run(Lane::Write, check).await
}
