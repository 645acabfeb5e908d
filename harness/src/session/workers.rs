//! Spreads work over threads, and hands each result to the calling thread.

use std::{
    process,
    sync::{
        atomic::{AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use anyhow::Result;
use rayon::{ThreadPoolBuilder, prelude::*};

use super::interrupt::Watch;
use crate::{
    error::{Absent, Exit},
    plan::{Planned, Prepared, Preparer},
    progress,
};

const INTERRUPT_POLL: Duration = Duration::from_millis(50);

/// Prepares each of `tests` that has a definition. A missing prerequisite stops only its own tests.
pub fn prepare_all(
    preparer: &Preparer<'_>,
    tests: &[&Planned<'_>],
    jobs: usize,
) -> Result<Vec<Result<Prepared, Absent>>> {
    let bar = progress::bar("Building", tests.len());
    let prepare = |(corpus, test)| {
        let prepared = preparer.prepare(Some(corpus), test);
        bar.inc(1);
        prepared.map(Ok).or_else(|error| error.downcast().map(Err))
    };
    let pool = ThreadPoolBuilder::new().num_threads(jobs).build()?;
    pool.install(|| tests.par_iter().filter_map(|test| test.definition).map(prepare).collect())
}

/// Runs `work` on each item, `jobs` at a time, and gives `receive` the results as they come.
///
/// On SIGINT or SIGTERM it calls `wind_up` and ends the process: a running test may take minutes,
/// and runners leave nothing behind when the harness dies.
pub fn for_each<T: Sync, R: Send, S>(
    items: &[T],
    jobs: usize,
    work: impl Fn(&T) -> Result<R> + Sync,
    state: &mut S,
    receive: impl Fn(&mut S, R) -> Result<()>,
    wind_up: impl FnOnce(&mut S) -> Result<()>,
) -> Result<()> {
    let watch = Watch::begin();
    let next = AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, results) = mpsc::sync_channel(jobs * 16);
        for sender in vec![sender; jobs.min(items.len())] {
            let (next, work) = (&next, &work);
            scope.spawn(move || {
                while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender.send(work(item)).is_ok()
                {}
            });
        }
        loop {
            match results.recv_timeout(INTERRUPT_POLL) {
                // A result that comes after the signal may be of a test that the signal killed.
                _ if watch.interrupted() => break,
                Ok(result) => receive(state, result?)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(()),
            }
        }
        process::exit(wind_up(state).map_or_else(Exit::report, |()| Exit::Incomplete) as i32)
    })
}
