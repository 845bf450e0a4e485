//! Takes writes one at a time, and commits together whatever is waiting.
//!
//! Each caller runs its work on its own thread, in a savepoint of the open transaction. The last
//! in the queue commits, so a busy hall shares one fsync, and all of them wait for that commit.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::pool::{Lease, Pool};
use super::work::Work;
use super::{Result, StoreError};

/// These two bound how long the first of a batch waits for its answer.
const LARGEST_BATCH: usize = 64;
const LONGEST_BATCH: Duration = Duration::from_secs(1);

pub(super) struct Writer {
    pool: Pool,
    longest_wait: Duration,
    waiting: AtomicUsize,
    /// After a long write this lock goes to whoever has waited longest. The standard one would let
    /// an import take it again and again.
    open_batch: Mutex<Option<Batch>>,
}

/// A transaction that several writes share.
struct Batch {
    lease: Lease,
    size: usize,
    begun: Instant,
    /// Whether it was committed, once it has ended.
    outcome: Arc<OnceLock<Result<()>>>,
}

impl Writer {
    pub(super) fn new(pool: Pool) -> Self {
        Self {
            pool,
            longest_wait: Duration::MAX,
            waiting: AtomicUsize::new(0),
            open_batch: Mutex::new(None),
        }
    }

    /// Refuses a write that has queued for longer. Without this, each write behind a held lock or
    /// a lost server would wait for its own timeout after those of all before it.
    pub(super) fn giving_up_after(self, longest_wait: Duration) -> Self {
        Self {
            longest_wait,
            ..self
        }
    }

    pub(super) fn write(&self, work: Work<'_>) -> Result<()> {
        let queued = Instant::now();
        self.waiting.fetch_add(1, Ordering::SeqCst);
        let mut open_batch = self.open_batch.lock();
        self.waiting.fetch_sub(1, Ordering::SeqCst);

        if queued.elapsed() >= self.longest_wait {
            // The writes before this one left their commit to it.
            if let Some(batch) = open_batch.take() {
                batch.commit();
            }
            return Err(StoreError::Unavailable(
                "earlier writes took too long".into(),
            ));
        }

        let mut batch = match open_batch.take() {
            Some(batch) => batch,
            None => Batch::begin(&self.pool)?,
        };
        let outcome = Arc::clone(&batch.outcome);
        let attempt = batch.run(work);
        let is_last = self.waiting.load(Ordering::SeqCst) == 0 || batch.is_full();
        match &attempt {
            // When the disk or the connection fails, the whole transaction is lost with its savepoints.
            Err(error) => batch.end(Err(StoreError::Unavailable(error.to_string()))),
            Ok(_) if is_last => batch.commit(),
            Ok(_) => *open_batch = Some(batch),
        }
        drop(open_batch);

        outcome.wait().clone()?;
        attempt?.unwrap_or_else(|panic| resume_unwind(panic));
        Ok(())
    }
}

impl Batch {
    fn begin(pool: &Pool) -> Result<Self> {
        let mut lease = pool.take()?;
        lease.begin_write()?;
        Ok(Self {
            lease,
            size: 0,
            begun: Instant::now(),
            outcome: Arc::default(),
        })
    }

    /// Work that fails or panics is undone, and leaves the rest of the batch as it is.
    fn run(&mut self, work: Work<'_>) -> Result<std::thread::Result<()>> {
        let conn = &mut *self.lease;
        // Each savepoint is released together with taking the next, which saves a round trip. The
        // commit releases the last.
        if self.size == 0 {
            conn.execute("SAVEPOINT one_write")?;
        } else {
            conn.execute("RELEASE one_write; SAVEPOINT one_write")?;
        }
        self.size += 1;

        let result = catch_unwind(AssertUnwindSafe(|| work(conn)));
        if !matches!(result, Ok(true)) {
            conn.execute("ROLLBACK TO one_write")?;
        }
        Ok(result.map(drop))
    }

    fn is_full(&self) -> bool {
        self.size >= LARGEST_BATCH || self.begun.elapsed() >= LONGEST_BATCH
    }

    fn commit(mut self) {
        let committed = self.lease.commit();
        self.end(committed);
    }

    fn end(self, outcome: Result<()>) {
        self.outcome.get_or_init(|| outcome);
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Pool, Writer};
    use crate::store::{Location, Store, StoreError, secrets};

    #[test]
    fn a_write_that_has_queued_too_long_is_refused_without_running() {
        let folder = tempfile::tempdir().unwrap();
        let location = Location::Sqlite(folder.path().join("test.db").display().to_string());
        let writer =
            Writer::new(Pool::for_writing(&location, 1).unwrap()).giving_up_after(Duration::ZERO);

        let result = writer.write(Box::new(|_| panic!("the write ran")));

        assert!(matches!(result, Err(StoreError::Unavailable(_))));
    }

    #[test]
    fn a_failure_or_a_panic_undoes_only_its_own_work() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(Location::Sqlite(
            folder.path().join("test.db").display().to_string(),
        ))
        .unwrap();
        let write = |number: usize| {
            store.write(|conn| {
                secrets::get_or_insert(conn, &number.to_string(), "written")?;
                match number % 3 {
                    0 => Ok(()),
                    1 => Err(StoreError::Other("refused".into())),
                    _ => panic!("a bug"),
                }
            })
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..30)
                .map(|number| scope.spawn(move || write(number)))
                .collect();
            for (number, thread) in threads.into_iter().enumerate() {
                assert_eq!(
                    thread.join().map(|result| result.is_ok()).ok(),
                    [Some(true), Some(false), None][number % 3]
                );
            }
        });
        for number in 0..30 {
            let value = store
                .write(|conn| secrets::get_or_insert(conn, &number.to_string(), "absent"))
                .unwrap();
            assert_eq!(value, if number % 3 == 0 { "written" } else { "absent" });
        }
    }
}
