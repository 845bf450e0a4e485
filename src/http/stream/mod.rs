//! Server-sent events about an event or a series.
//!
//! A stream reads when its watcher reports a change, and before each keep-alive comment.
//! It reads the next batch only once the last was taken, so nothing piles up for a slow reader.

mod watcher;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use actix_web::http::header::{self, ContentEncoding};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse};
use futures_util::future::{self, BoxFuture, WeakShared};
use futures_util::{FutureExt, StreamExt, stream};
use tokio::time::{Instant, timeout_at};

use self::watcher::{Subscription, Watchers};
use super::{Lane, Shared};
use crate::model::{Code, Error, GameId, Result};
use crate::service::core::Service;
use crate::service::stream::{Followed, News, StreamQuery, Topic};

/// A comment this often keeps proxies from closing a quiet stream, and shows when its reader has
/// gone. It is also the longest that a reader who has lost access stays connected.
const KEEP_ALIVE: Duration = Duration::from_secs(10);

/// What a quiet stream sends to show that it is alive.
#[derive(Clone, Copy)]
pub(crate) enum Pulse {
    Comment,
    /// A page's script is not told of comments, and could not tell a dead link from a quiet one.
    Event,
    /// A comment and the reader's place. A narrowed stream passes over changes, and its reader would
    /// otherwise come back with an id that is too old.
    Place,
}

impl Pulse {
    fn frame(self, place: &str) -> String {
        match self {
            Self::Comment => ":\n\n".to_owned(),
            Self::Event => "event: alive\ndata: {}\n\n".to_owned(),
            Self::Place => format!(":\nid: {place}\n\n"),
        }
    }
}

/// The streams that this process serves.
#[derive(Default)]
pub(crate) struct Streams {
    watchers: Arc<Watchers>,
    /// Readers who see the same and have come equally far share one wait for their next batch.
    waits: Mutex<HashMap<WaitKey, WeakShared<NextBatch>>>,
}

impl Streams {
    /// Has the service tell the streams of each game that it changes.
    pub(super) fn listening_to(service: &mut Service) -> Self {
        let streams = Self::default();
        let watchers = Arc::clone(&streams.watchers);
        service.on_game_change =
            Box::new(move |event, game, revision| watchers.wake_readers_of(event, game, revision));
        streams
    }

    /// Ends every stream. Its reader resumes from another instance, or from this one once it is back.
    pub(crate) fn close(&self) {
        self.watchers.stop();
    }
}

/// All that decides what a reader is told.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Audience {
    path: String,
    credentials: Option<String>,
    game: Option<GameId>,
    touching: Option<String>,
}

#[derive(PartialEq, Eq, Hash)]
struct WaitKey {
    audience: Audience,
    place: String,
}

/// The next frames and the position after them, or `None` if the stream is over.
type NextBatch = BoxFuture<'static, Option<(Bytes, Position)>>;

/// How far a stream has come.
#[derive(Clone)]
struct Position {
    place: String,
    /// Reports what has changed since just before `place` was read.
    subscription: Subscription,
}

type ReadNews = dyn Fn(&Service, Option<&str>) -> Result<News> + Send + Sync;

/// Where one reader's news come from.
#[derive(Clone)]
struct Source {
    shared: Arc<Shared>,
    read: Arc<ReadNews>,
    pulse: Pulse,
}

impl Source {
    async fn news_since(&self, place: Option<String>) -> Result<News> {
        let read = Arc::clone(&self.read);
        let work = move |service: &Service| read(service, place.as_deref());
        self.shared.run(Lane::Stream, work).await
    }

    async fn next_batch(self, mut position: Position) -> Option<(Bytes, Position)> {
        let comment_due = Instant::now() + KEEP_ALIVE;
        loop {
            let change = timeout_at(comment_due, position.subscription.changed()).await;
            let has_watcher_stopped = matches!(change, Ok(Err(_)));
            if has_watcher_stopped {
                return None;
            }

            let news = self.news_since(Some(position.place)).await.ok()?;
            let text = frames(&news);
            position.place = news.place;
            if !text.is_empty() {
                return Some((text.into(), position));
            }
            if Instant::now() >= comment_due {
                return Some((self.pulse.frame(&position.place).into(), position));
            }
        }
    }
}

/// One reader's stream, which is counted for as long as this lives.
struct OpenStream {
    source: Source,
    audience: Audience,
}

impl OpenStream {
    fn new(source: Source, audience: Audience) -> Result<Self> {
        let most = i64::from(source.shared.options.most_streams);
        let open_before = source.shared.metrics.open_streams.inc();
        let stream = Self { source, audience };
        if open_before >= most {
            return Err(Code::TooManyStreams.into());
        }
        Ok(stream)
    }

    fn wait(&self, position: Position) -> future::Shared<NextBatch> {
        let key = WaitKey {
            audience: self.audience.clone(),
            place: position.place.clone(),
        };
        let waits = &self.source.shared.streams.waits;
        let mut waits = waits.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(wait) = waits.get(&key).and_then(WeakShared::upgrade)
            && wait.peek().is_none()
        {
            return wait;
        }

        // Finished waits are swept out only when the map is full, which keeps the sweeps rare.
        if waits.len() == waits.capacity() {
            waits.retain(|_, wait| wait.upgrade().is_some());
            let unfinished = waits.len();
            waits.reserve(unfinished);
        }
        let wait = self.source.clone().next_batch(position).boxed().shared();
        if let Some(weak) = wait.downgrade() {
            waits.insert(key, weak);
        }
        wait
    }
}

impl Drop for OpenStream {
    fn drop(&mut self) {
        self.source.shared.metrics.open_streams.dec();
    }
}

/// `read` gives the news after a place. It must check the reader's access each time, and depend
/// on nothing but the request's path, `query` and `credentials`.
pub(crate) async fn respond(
    request: &HttpRequest,
    (followed, topic): (Followed, Topic),
    query: StreamQuery,
    credentials: Option<String>,
    pulse: Pulse,
    read: impl Fn(&Service, Option<&str>) -> Result<News> + Send + Sync + 'static,
) -> Result<HttpResponse> {
    let source = Source {
        shared: Shared::of(request)?,
        read: Arc::new(read),
        pulse,
    };
    let audience = Audience {
        path: request.path().to_owned(),
        credentials,
        game: query.game_id,
        touching: query.touching,
    };
    let open = OpenStream::new(source, audience)?;
    let start = last_event_id(request).or(query.since);

    // Subscribing comes before the first read, so that no change falls between the two.
    let subscription = watcher::subscribe(&open.source.shared, followed, topic);
    let news = open.source.news_since(start).await?;
    let opening = frames(&news) + &frame("ready", &news.place, "{}");

    let position = Position {
        place: news.place,
        subscription,
    };
    let later_batches = stream::unfold(position, move |position| open.wait(position));
    let batches = stream::iter([opening.into()]).chain(later_batches);
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header(ContentEncoding::Identity)
        .insert_header((header::CACHE_CONTROL, "private, no-store"))
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(batches.map(Ok::<Bytes, Error>)))
}

fn last_event_id(request: &HttpRequest) -> Option<String> {
    let id = request.headers().get("Last-Event-ID")?;
    Some(String::from_utf8_lossy(id.as_bytes()).into_owned())
}

fn frames(news: &News) -> String {
    let mut text = String::new();
    if news.is_reset {
        text += &frame("reset", &news.place, "{}");
    }
    for (id, change) in &news.changes {
        text += &frame("change", id, serde_json::json!(change));
    }
    text
}

fn frame(kind: &str, id: &str, data: impl std::fmt::Display) -> String {
    format!("event: {kind}\nid: {id}\ndata: {data}\n\n")
}
