//! Runs the service's functions off the async threads, and decides who waits for whom.
//!
//! Only a few reads run at once, and the rest queue without holding a thread. Writes pass them
//! all, so that a hall full of phones cannot keep a scorer waiting. Each kind of read has a queue
//! of its own, so that a crowd of one kind does not hold up the others.

use std::num::NonZero;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use actix_web::web;
use futures_util::future::{Either, select};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::Shared;
use crate::model::{Code, Error, Result};
use crate::service::core::Service;

/// Work that takes longer than this makes way for the next in its queue.
const TURN: Duration = Duration::from_millis(100);
/// Whoever has queued for this long is told to try again later.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
/// How many threads each worker can start for writes, even while every queue is full.
const THREADS_FOR_WRITES: usize = 256;

/// What a blocking thread runs. With the box, the queues are not compiled anew for each caller.
type Work<T> = Box<dyn FnOnce() -> Result<T> + Send>;

#[derive(Clone, Copy)]
pub(crate) enum Lane {
    /// Starts at once.
    Write,
    /// The check of readiness, which also starts at once.
    Probe,
    Read,
    /// Exports, backups and analysis.
    Slow,
    /// Checking a password, which is slow by design.
    SignIn,
    /// Reading the changes for a stream.
    Stream,
    /// The small queries that tell whether an event has changed.
    Revision,
}

pub(super) struct Lanes {
    reads: Queue,
    slow: Queue,
    sign_ins: Queue,
    streams: Queue,
    revisions: Queue,
}

impl Lanes {
    pub(super) fn for_this_machine() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let half_the_cores = cores.div_ceil(2);
        Self {
            reads: Queue::new(cores).with_overtime_places(4),
            slow: Queue::new(half_the_cores).with_overtime_places(2),
            // Passwords are hashed one at a time, so more places would only hold more threads.
            sign_ins: Queue::new(2),
            streams: Queue::new(half_the_cores).with_overtime_places(2),
            revisions: Queue::new(cores).with_overtime_places(2),
        }
    }

    async fn run<T: Send + 'static>(&self, lane: Lane, work: Work<T>) -> Result<T> {
        match self.queue(lane) {
            Some(queue) => queue.run(work).await,
            None => on_blocking_thread(work).await,
        }
    }

    fn queue(&self, lane: Lane) -> Option<&Queue> {
        match lane {
            Lane::Write | Lane::Probe => None,
            Lane::Read => Some(&self.reads),
            Lane::Slow => Some(&self.slow),
            Lane::SignIn => Some(&self.sign_ins),
            Lane::Stream => Some(&self.streams),
            Lane::Revision => Some(&self.revisions),
        }
    }
}

impl Shared {
    /// What `work` logs carries the request's id, and a panic in it is an internal error.
    pub(crate) async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        lane: Lane,
        work: impl FnOnce(&Service) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let shared = Arc::clone(self);
        let work: Work<T> = Box::new(move || work(&shared.service));
        self.lanes.run(lane, work).await
    }

    /// How many blocking threads each worker must be allowed, so that reads never take them all.
    pub(crate) fn threads_per_worker(&self) -> usize {
        let Lanes {
            reads,
            slow,
            sign_ins,
            streams,
            revisions,
        } = &self.lanes;
        let queues = [reads, slow, sign_ins, streams, revisions];
        let for_reads: usize = queues.iter().map(|queue| queue.most_running).sum();
        for_reads + THREADS_FOR_WRITES
    }
}

async fn on_blocking_thread<T: Send + 'static>(work: Work<T>) -> Result<T> {
    let span = tracing::Span::current();
    web::block(move || span.in_scope(work))
        .await
        .map_err(Error::internal)?
}

/// Lets a few pieces of work run at once, in the order in which they came.
struct Queue {
    places: Arc<Semaphore>,
    /// Work that outlasts its turn moves to one of these, so that a few slow requests do not
    /// block the queue.
    overtime_places: Arc<Semaphore>,
    most_running: usize,
}

impl Queue {
    fn new(places: usize) -> Self {
        Self {
            places: Arc::new(Semaphore::new(places)),
            overtime_places: Arc::new(Semaphore::new(0)),
            most_running: places,
        }
    }

    fn with_overtime_places(mut self, places: usize) -> Self {
        self.overtime_places.add_permits(places);
        self.most_running += places;
        self
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Ok(place) = timeout(LONGEST_WAIT, take_place(&self.places)).await else {
            return Err(Code::Unavailable.into());
        };

        // The thread holds the place too, because it works on even if the client hangs up.
        let place = Arc::new(Mutex::new(place?));
        let held_by_thread = Arc::clone(&place);
        let mut running = pin!(on_blocking_thread(Box::new(move || {
            let _place = held_by_thread;
            work()
        })));
        if let Ok(outcome) = timeout(TURN, &mut running).await {
            return outcome;
        }

        let overtime_place = pin!(take_place(&self.overtime_places));
        match select(running, overtime_place).await {
            Either::Left((outcome, _)) => outcome,
            Either::Right((overtime_place, running)) => {
                *place.lock().unwrap_or_else(PoisonError::into_inner) = overtime_place?;
                running.await
            }
        }
    }
}

async fn take_place(places: &Arc<Semaphore>) -> Result<OwnedSemaphorePermit> {
    let place = Arc::clone(places).acquire_owned().await;
    place.map_err(Error::internal)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::sync::mpsc;

    use futures_util::future::{join, join_all};

    use super::*;

    #[actix_web::test]
    async fn no_more_work_runs_at_once_than_there_are_places() {
        static RUNNING: AtomicUsize = AtomicUsize::new(0);
        let count_running = || {
            let running = RUNNING.fetch_add(1, Ordering::SeqCst) + 1;
            std::thread::sleep(Duration::from_millis(2));
            RUNNING.fetch_sub(1, Ordering::SeqCst);
            Ok(running)
        };

        let queue = Queue::new(2);
        for running in join_all((0..30).map(|_| queue.run(count_running))).await {
            assert!(running.unwrap() <= 2);
        }
    }

    #[actix_web::test]
    async fn slow_work_makes_way_for_the_next_in_the_queue() {
        let queue = Queue::new(1).with_overtime_places(1);
        let (sender, receiver) = mpsc::channel();

        let slow = queue.run(move || Ok(receiver.recv_timeout(LONGEST_WAIT)));
        let next = queue.run(move || Ok(sender.send("the next has run")));

        let (heard_by_slow, _) = join(slow, next).await;
        assert_eq!(heard_by_slow.unwrap(), Ok("the next has run"));
    }
}
