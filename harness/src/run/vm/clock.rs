//! Time as a machine lived it, so that a busy host does not make a guest look hung.

use std::{
    collections::HashMap,
    ffi::OsString,
    fs,
    time::{Duration, Instant},
};

/// How often the clock wants to be read.
pub const TICK: Duration = Duration::from_millis(100);

/// However busy the host, the clock runs at no less than wall time over this, so every wait ends.
const GREATEST_SLOWDOWN: u32 = 100;

/// Wall time, less what the process spent waiting for a core (which only Linux tells).
pub struct FairClock {
    pid: u32,
    elapsed: Duration,
    last_tick: Instant,
    /// By thread: how much of its waiting has been allowed for. A wait is only booked once it
    /// ends, so one that is longer than a tick is spread over those that follow.
    allowed: HashMap<OsString, Duration>,
}

impl FairClock {
    pub fn new(pid: u32) -> Self {
        Self { pid, elapsed: Duration::ZERO, last_tick: Instant::now(), allowed: HashMap::new() }
    }

    /// Never ahead of wall time.
    pub fn now(&mut self) -> Duration {
        let wall = self.last_tick.elapsed();
        if wall >= TICK {
            self.last_tick = Instant::now();
            self.advance(wall, waits(self.pid));
        }
        self.elapsed
    }

    fn advance(&mut self, wall: Duration, waits: impl Iterator<Item = (OsString, Duration)>) {
        let allowances = waits.map(|(thread, total)| {
            let allowed = self.allowed.entry(thread).or_default();
            let allowance = total.saturating_sub(*allowed).min(wall);
            *allowed += allowance;
            allowance
        });
        let lived = wall - allowances.max().unwrap_or_default();
        // A long gap means that the harness was suspended, or was not watching this machine.
        self.elapsed += lived.max(wall / GREATEST_SLOWDOWN).min(2 * TICK);
    }
}

/// How long each thread of `pid` has been ready to run, but not running.
fn waits(pid: u32) -> impl Iterator<Item = (OsString, Duration)> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten();
    threads.flatten().filter_map(|thread| {
        let statistics = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        Some((
            thread.file_name(),
            Duration::from_nanos(statistics.split(' ').nth(1)?.parse().ok()?),
        ))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds lived in ticks of 100 ms, given two threads' total waits at each.
    fn lived(ticks: &[[u64; 2]]) -> u128 {
        let mut clock = FairClock::new(0);
        for totals in ticks {
            let threads = ["a", "b"].map(OsString::from).into_iter();
            clock.advance(TICK, threads.zip(totals.map(Duration::from_millis)));
        }
        clock.elapsed.as_millis()
    }

    #[test]
    fn waiting_for_a_core_slows_the_clock_but_never_stops_it() {
        assert_eq!(lived(&[[0, 0], [0, 0]]), 200);
        assert_eq!(lived(&[[80, 70], [160, 140]]), 40);
        assert_eq!(lived(&[[250, 0], [250, 0], [250, 0], [250, 0]]), 1 + 1 + 50 + 100);
    }
}
