//! Time as a machine lived it, so that a busy host does not make a guest look hung.

use std::{
    collections::HashMap,
    ffi::OsString,
    fs,
    time::{Duration, Instant},
};

/// How often the clock wants to be read.
pub const TICK: Duration = Duration::from_millis(100);

/// Wall time, less what the process spent waiting for a core (which only Linux tells).
pub struct FairClock {
    pid: u32,
    elapsed: Duration,
    last_tick: Instant,
    /// By thread: its total wait so far.
    waits: HashMap<OsString, Duration>,
    /// Waiting is only booked once it ends, so it can exceed the tick that learns of it.
    owed: Duration,
}

impl FairClock {
    pub fn new(pid: u32) -> Self {
        let (elapsed, owed) = Default::default();
        Self { pid, elapsed, last_tick: Instant::now(), waits: HashMap::new(), owed }
    }

    /// Never ahead of wall time.
    pub fn now(&mut self) -> Duration {
        let wall = self.last_tick.elapsed();
        if wall >= TICK {
            self.last_tick = Instant::now();
            let waited = self.longest_new_wait() + self.owed;
            self.owed = waited.saturating_sub(wall);
            // A long gap means that the harness was suspended, or was not watching this machine.
            self.elapsed += wall.saturating_sub(waited).min(2 * TICK);
        }
        self.elapsed
    }

    fn longest_new_wait(&mut self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.pid)).into_iter().flatten();
        let new_waits = threads.flatten().filter_map(|thread| {
            let statistics = fs::read_to_string(thread.path().join("schedstat")).ok()?;
            let total = Duration::from_nanos(statistics.split(' ').nth(1)?.parse().ok()?);
            let before = self.waits.insert(thread.file_name(), total).unwrap_or_default();
            Some(total.saturating_sub(before))
        });
        new_waits.max().unwrap_or_default()
    }
}
