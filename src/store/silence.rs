//! Ends the wait for a PostgreSQL that keeps its connections open and does not answer.
//!
//! libpq has no time limit for an answer, and Diesel does not give out its socket. So once an
//! answer is overdue, a watchdog shuts all of this process's sockets to the server. Each wait then
//! ends in an ordinary error, which frees its thread and its locks, and the pools connect anew.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::time::{Duration, Instant};

use diesel::connection::{Instrumentation, InstrumentationEvent};

/// The server itself gives up on a statement after 30 seconds, and says so.
const LONGEST_QUERY: Duration = Duration::from_secs(35);
const LONGEST_PING: Duration = Duration::from_secs(5);
const WATCHDOG_PAUSE: Duration = Duration::from_millis(250);

/// When each awaited answer is due, by the number of its watch.
fn deadlines() -> MutexGuard<'static, BTreeMap<u64, Instant>> {
    static DEADLINES: Mutex<BTreeMap<u64, Instant>> = Mutex::new(BTreeMap::new());
    DEADLINES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Times the queries of the connection that it is the instrumentation of.
pub(super) struct Watch {
    number: u64,
    patience: Duration,
}

impl Watch {
    pub(super) fn for_queries() -> Self {
        Self::new(LONGEST_QUERY)
    }

    pub(super) fn for_pings() -> Self {
        Self::new(LONGEST_PING)
    }

    fn new(patience: Duration) -> Self {
        static WATCHES_MADE: AtomicU64 = AtomicU64::new(0);
        let number = WATCHES_MADE.fetch_add(1, Ordering::Relaxed);
        Self { number, patience }
    }

    pub(super) fn start(&self) {
        deadlines().insert(self.number, Instant::now() + self.patience);
    }

    fn stop(&self) {
        deadlines().remove(&self.number);
    }
}

impl Instrumentation for Watch {
    fn on_connection_event(&mut self, event: InstrumentationEvent<'_>) {
        match event {
            InstrumentationEvent::StartQuery { .. } => self.start(),
            InstrumentationEvent::FinishQuery { .. } => self.stop(),
            _ => {}
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.stop();
    }
}

/// A process has one PostgreSQL, so only the first call counts.
pub(super) fn start_watchdog(server_ports: Vec<u16>) {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        std::thread::spawn(move || {
            loop {
                std::thread::sleep(WATCHDOG_PAUSE);
                if take_overdue() > 0 {
                    hang_up(&server_ports);
                }
            }
        });
    });
}

fn take_overdue() -> usize {
    let now = Instant::now();
    deadlines().extract_if(.., |_, due| *due < now).count()
}

#[cfg(unix)]
fn hang_up(server_ports: &[u16]) {
    use nix::sys::socket::{Shutdown, SockaddrStorage, getpeername, shutdown};

    let is_the_server = |peer: SockaddrStorage| {
        if let Some(path) = peer.as_unix_addr().and_then(|address| address.path()) {
            return path.to_string_lossy().contains(".s.PGSQL.");
        }
        let port_in_v4 = peer.as_sockaddr_in().map(|address| address.port());
        let port_in_v6 = peer.as_sockaddr_in6().map(|address| address.port());
        port_in_v4
            .or(port_in_v6)
            .is_some_and(|port| server_ports.contains(&port))
    };

    for open_file in std::fs::read_dir("/dev/fd").into_iter().flatten().flatten() {
        if let Ok(descriptor) = open_file.file_name().to_string_lossy().parse()
            && getpeername(descriptor).is_ok_and(is_the_server)
        {
            // It may have been closed meanwhile.
            shutdown(descriptor, Shutdown::Both).ok();
        }
    }
    tracing::warn!("PostgreSQL does not answer, so its connections were closed");
}

/// Other systems do not list a process's sockets, which leaves only the keep-alives.
#[cfg(not(unix))]
fn hang_up(_: &[u16]) {
    tracing::warn!("PostgreSQL does not answer");
}
