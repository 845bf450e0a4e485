//! Reads the form that a browser sent.

use actix_web::http::header;
use actix_web::web::Bytes;

use super::Browser;
use crate::http::{BodyReader, Lane, Received, too_large};
use crate::model::{Code, Result};
use crate::pages::forms::Form;
use crate::service::core::Service;
use crate::service::uploads::Purpose;

const LARGEST_PUBLIC_FORM: usize = 256 << 10;
/// For a signed-in user's form without a file, such as that of a large round.
const LARGEST_FORM: usize = 4 << 20;

#[derive(Default)]
pub(super) struct Submission {
    pub form: Form,
    /// `None` unless the form has a file field, and a file was chosen.
    pub file: Option<Bytes>,
    /// Emptied, but still counted in place of what was made of it.
    _body: Received,
}

impl Submission {
    /// `purpose` is that of the file which the page takes, if it takes one.
    pub(super) async fn read(
        browser: &Browser,
        reader: BodyReader,
        purpose: Option<Purpose>,
    ) -> Result<Self> {
        let mut body = read_body(browser, reader, purpose).await?;
        let bytes = std::mem::take(&mut body.bytes);
        let decoded = match multipart_boundary(browser) {
            Some(boundary) => decode_multipart(boundary, bytes)
                .await
                .map_err(|_| Code::FormExpired)?,
            None => Self {
                form: Form::decode(&bytes),
                ..Self::default()
            },
        };
        Ok(Self {
            _body: body,
            ..decoded
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.form.0.is_empty() && self.file.is_none()
    }
}

/// A small form is read without asking who sent it.
async fn read_body(
    browser: &Browser,
    reader: BodyReader,
    purpose: Option<Purpose>,
) -> Result<Received> {
    if !browser.sends_form() || browser.session.is_none() {
        let body = reader.read(LARGEST_PUBLIC_FORM).await;
        // The file would have fitted, had its sender's session not ended.
        return body.map_err(|error| match purpose {
            Some(_) if error.code() == Code::BodyTooLarge => Code::SignInRequired.into(),
            _ => error,
        });
    }

    let session = browser.session.clone();
    let language = browser.language;
    let sender = browser.shared.run(Lane::Write, move |service: &Service| {
        let cx = service.browse(session.as_deref(), language)?;
        match purpose {
            Some(purpose) => purpose.allowed_sender(&cx),
            None => cx.require_caller(),
        }
    });
    let most_bytes = purpose.map_or(LARGEST_FORM, largest_form_with_file);
    let body = reader
        .read_upload(LARGEST_PUBLIC_FORM, most_bytes, sender)
        .await;

    // What the sender can act on is the limit of the file.
    body.map_err(|error| match purpose {
        Some(purpose) if error.code() == Code::BodyTooLarge => too_large(purpose.largest_file()),
        _ => error,
    })
}

fn largest_form_with_file(purpose: Purpose) -> usize {
    // A roster's form can hold both a new file and, in Base64, the one that was previewed.
    let files = if matches!(purpose, Purpose::Roster(_)) {
        3
    } else {
        1
    };
    files * purpose.largest_file() + LARGEST_PUBLIC_FORM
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
