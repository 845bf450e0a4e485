//! Times many requests.

use std::time::{Duration, Instant};

/// Whether a client made another request, or had none left to make.
#[derive(PartialEq)]
pub(crate) enum Step {
    Made,
    NoneLeft,
}

pub(crate) struct Timings {
    /// Shortest first.
    sorted: Vec<Duration>,
    pub per_second: f64,
}

impl Timings {
    /// `times` were taken within `elapsed`.
    pub(crate) fn new(mut times: Vec<Duration>, elapsed: Duration) -> Self {
        times.sort_unstable();
        Self {
            per_second: times.len() as f64 / elapsed.as_secs_f64(),
            sorted: times,
        }
    }

    /// Runs each client on a thread of its own, for so long or until it has no request left.
    pub(crate) fn of(clients: Vec<impl FnMut() -> Step + Send>, length: Duration) -> Self {
        let started = Instant::now();
        let mut times = Vec::new();
        std::thread::scope(|scope| {
            let mut threads = Vec::new();
            for client in clients {
                threads.push(scope.spawn(move || repeat(client, started + length)));
            }
            for thread in threads {
                times.extend(thread.join().unwrap());
            }
        });
        Self::new(times, started.elapsed())
    }

    pub(crate) fn median(&self) -> Duration {
        self.percentile(50)
    }

    pub(crate) fn percentile(&self, percent: usize) -> Duration {
        self.sorted[self.sorted.len() * percent / 100]
    }
}

fn repeat(mut client: impl FnMut() -> Step, until: Instant) -> Vec<Duration> {
    let mut times = Vec::new();
    loop {
        let sent = Instant::now();
        if sent >= until || client() == Step::NoneLeft {
            return times;
        }
        times.push(sent.elapsed());
    }
}
