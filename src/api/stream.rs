//! Server-sent events. The next batch is read only once the last was taken, so nothing piles up
//! for a slow reader. Readers with the same view and place share one wait for it.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use actix_web::http::header::{self, ContentEncoding};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::future::{BoxFuture, Shared, WeakShared};
use futures_util::{FutureExt, StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::service::stream::News;
use crate::service::{Code, Error, Result};

const POLL: Duration = Duration::from_millis(100);
/// A comment now and then keeps proxies from closing the stream, and shows when the reader has gone.
const POLLS_BETWEEN_COMMENTS: u32 = 100;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(crate) struct Since {
    /// The id of the last event seen, or a `revision` from any read. `Last-Event-ID` takes its place.
    pub since: Option<String>,
}

type Read = Arc<dyn Fn(Option<&str>) -> Result<News> + Send + Sync>;
/// The next frames and the place after them, or `None` if the stream is over.
type Batch = BoxFuture<'static, Option<(Bytes, String)>>;

/// The streams that this process serves.
pub(crate) struct Streams {
    /// By view and place.
    waits: Mutex<HashMap<(String, String), WeakShared<Batch>>>,
    most: i64,
    is_closing: Arc<AtomicBool>,
}

/// Counts one stream for as long as it is open.
struct Ticket(web::Data<super::Shared>);

impl Ticket {
    fn wait(&self, view: &str, place: String, read: &Read) -> Shared<Batch> {
        self.0.streams.wait(view, place, read)
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.metrics.open_streams.dec();
    }
}

impl Streams {
    pub(crate) fn new(most: u32) -> Self {
        Self {
            waits: Mutex::default(),
            most: most.into(),
            is_closing: Arc::default(),
        }
    }

    /// Ends every stream. Its reader resumes from another instance, or from this one once it is back.
    pub(crate) fn close(&self) {
        self.is_closing.store(true, Ordering::Relaxed);
    }

    fn wait(&self, view: &str, place: String, read: &Read) -> Shared<Batch> {
        let mut waits = self.waits.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (view.to_owned(), place.clone());
        if let Some(wait) = waits
            .get(&key)
            .and_then(WeakShared::upgrade)
            .filter(|wait| wait.peek().is_none())
        {
            return wait;
        }
        let wait = next_batch(Arc::clone(read), place, Arc::clone(&self.is_closing))
            .boxed()
            .shared();
        waits.retain(|_, other| other.upgrade().is_some());
        waits.extend(wait.downgrade().map(|weak| (key, weak)));
        wait
    }
}

async fn poll(read: Read, place: Option<String>) -> Result<News> {
    super::blocking(move || read(place.as_deref())).await
}

async fn next_batch(
    read: Read,
    mut place: String,
    is_closing: Arc<AtomicBool>,
) -> Option<(Bytes, String)> {
    for _ in 0..POLLS_BETWEEN_COMMENTS {
        actix_web::rt::time::sleep(POLL).await;
        let news = poll(Arc::clone(&read), Some(place)).await.ok()?;
        let text = frames(&news);
        place = news.place;
        if !text.is_empty() {
            return Some((text.into(), place));
        } else if is_closing.load(Ordering::Relaxed) {
            return None;
        }
    }
    Some((":\n\n".into(), place))
}

/// `read` is asked again for every batch, so a reader who loses access loses the stream. It must
/// depend on nothing but the request's path and `credentials`.
pub(crate) async fn respond(
    request: &HttpRequest,
    credentials: Option<String>,
    read: impl Fn(Option<&str>) -> Result<News> + Send + Sync + 'static,
) -> Result<HttpResponse> {
    let ticket = Ticket(super::Shared::of(request)?);
    if ticket.0.metrics.open_streams.inc() >= ticket.0.streams.most {
        return Err(Code::TooManyStreams.into());
    }
    let (read, view): (Read, _) = (
        Arc::new(read),
        format!("{} {credentials:?}", request.path()),
    );
    let resumed = request
        .headers()
        .get("Last-Event-ID")
        .map(|id| String::from_utf8_lossy(id.as_bytes()).into_owned());
    let since = super::input::from_query::<Since>(request.query_string())?.since;
    let first = poll(Arc::clone(&read), resumed.or(since)).await?;
    let opening = format!(
        "{}event: ready\nid: {}\ndata: {{}}\n\n",
        frames(&first),
        first.place
    );
    let later = stream::unfold(first.place, move |place| ticket.wait(&view, place, &read));
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header(ContentEncoding::Identity)
        .insert_header((header::CACHE_CONTROL, "private, no-store"))
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(
            stream::iter([opening.into()])
                .chain(later)
                .map(Ok::<Bytes, Error>),
        ))
}

fn frames(news: &News) -> String {
    let reset = news
        .is_reset
        .then(|| format!("event: reset\nid: {}\ndata: {{}}\n\n", news.place));
    let changes = news.changes.iter().map(|(id, change)| {
        format!(
            "event: change\nid: {id}\ndata: {}\n\n",
            serde_json::json!(change)
        )
    });
    reset.into_iter().chain(changes).collect()
}
