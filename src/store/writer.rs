//! SQLite's single writer, which commits together whatever is waiting.
//!
//! Each caller runs its work on its own thread, in a savepoint of the open transaction. The last
//! in the queue commits, so a busy hall shares one fsync, and all of them wait for that commit.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::{Conn, Location, Result, StoreError};

/// Bounds how long the first of a batch waits for its answer.
const LARGEST_BATCH: usize = 64;

pub(super) struct Writer {
    waiting: AtomicUsize,
    state: Mutex<State>,
}

struct State {
    location: Location,
    /// Dropped after any failure, which rolls back, and opened again for the next write.
    conn: Option<Conn>,
    batch: Arc<OnceLock<Result<()>>>,
    batch_size: usize,
}

impl Writer {
    pub(super) fn new(location: Location) -> Self {
        let state = State {
            location,
            conn: None,
            batch: Arc::default(),
            batch_size: 0,
        };
        Self {
            waiting: AtomicUsize::new(0),
            state: Mutex::new(state),
        }
    }

    pub(super) fn write<T, E: From<StoreError>>(
        &self,
        work: impl FnOnce(&mut Conn) -> Result<T, E>,
    ) -> Result<T, E> {
        self.waiting.fetch_add(1, Ordering::SeqCst);
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        self.waiting.fetch_sub(1, Ordering::SeqCst);

        let batch = Arc::clone(&state.batch);
        let attempt = state.join_batch().and_then(|conn| {
            let result = catch_unwind(AssertUnwindSafe(|| work(conn)));
            conn.end(matches!(result, Ok(Ok(_)))).map(|()| result)
        });
        match &attempt {
            // When the disk fails, SQLite drops the whole transaction and its savepoints with it.
            Err(error) => state.end_batch(Err(StoreError::Unavailable(error.to_string()))),
            Ok(_)
                if self.waiting.load(Ordering::SeqCst) == 0
                    || state.batch_size >= LARGEST_BATCH =>
            {
                let committed = state.conn.as_mut().map_or(Ok(()), |conn| conn.end(true));
                state.end_batch(committed);
            }
            Ok(_) => {}
        }
        drop(state);

        batch.wait().clone()?;
        attempt?.unwrap_or_else(|panic| resume_unwind(panic))
    }
}

impl State {
    fn join_batch(&mut self) -> Result<&mut Conn> {
        let conn = self.conn.take().map_or_else(|| self.location.open(), Ok)?;
        let conn = self.conn.insert(conn);
        if self.batch_size == 0 {
            conn.begin_write()?;
        }
        self.batch_size += 1;
        conn.begin_savepoint()?;
        Ok(conn)
    }

    fn end_batch(&mut self, outcome: Result<()>) {
        if outcome.is_err() {
            self.conn = None;
        }
        self.batch_size = 0;
        std::mem::take(&mut self.batch).get_or_init(|| outcome);
    }
}

#[cfg(test)]
mod tests {
    use crate::store::{Location, Store, StoreError, secrets};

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
