//! Reads the form that a browser sent.

use actix_web::http::header;
use actix_web::web::Bytes;

use super::Browser;
use crate::http::{BodyReader, Lane};
use crate::model::{Code, Result};
use crate::pages::form::Form;
use crate::service::files::archive;

const LARGEST_PUBLIC_FORM: usize = 256 << 10;
const LARGEST_UPLOAD: usize = archive::LARGEST_FILE + LARGEST_PUBLIC_FORM;

#[derive(Default)]
pub(super) struct Submission {
    pub form: Form,
    /// `None` unless the form has a file field, and a file was chosen.
    pub file: Option<Bytes>,
}

impl Submission {
    pub(super) async fn read(browser: &Browser, reader: BodyReader) -> Result<Self> {
        let body = read_body(browser, reader).await?;
        match multipart_boundary(browser) {
            Some(boundary) => decode_multipart(boundary, body)
                .await
                .map_err(|_| Code::FormExpired.into()),
            None => Ok(Self {
                form: Form::decode(&body),
                file: None,
            }),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.form.0.is_empty() && self.file.is_none()
    }
}

/// Only a signed-in user may send a large form. A small one is read without asking who sent it.
async fn read_body(browser: &Browser, mut reader: BodyReader) -> Result<Bytes> {
    let outcome = reader.read(LARGEST_PUBLIC_FORM).await;
    let is_large = matches!(&outcome, Err(error) if error.code() == Code::BodyTooLarge);
    if is_large && browser.sends_form() && browser.username(Lane::Write).await?.is_some() {
        return reader.read(LARGEST_UPLOAD).await;
    }
    outcome
}

fn multipart_boundary(browser: &Browser) -> Option<String> {
    let content_type = browser.request.headers().get(header::CONTENT_TYPE)?;
    multer::parse_boundary(content_type.to_str().ok()?).ok()
}

async fn decode_multipart(boundary: String, body: Bytes) -> multer::Result<Submission> {
    let chunks = futures_util::stream::iter([Ok::<_, std::convert::Infallible>(body)]);
    let mut parts = multer::Multipart::new(chunks, boundary);

    let mut submission = Submission::default();
    while let Some(part) = parts.next_field().await? {
        match part.file_name() {
            // A file field in which nothing was chosen is sent with an empty name.
            Some("") => {}
            Some(_) => submission.file = Some(part.bytes().await?),
            None => {
                let name = part.name().unwrap_or_default().to_owned();
                submission.form.0.push((name, part.text().await?));
            }
        }
    }
    Ok(submission)
}
