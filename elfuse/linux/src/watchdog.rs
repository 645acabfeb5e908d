//! `--timeout`: ends a process in which a thread runs for too long without a system call.
//!
//! It does so from threads of the emulator's own, one beside each of the guest's.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use elfuse_abi::SysResult;
use elfuse_abi::signal::SignalSet;
use elfuse_host::{process, signal};

use crate::Task;

/// The status with which `timeout(1)` reports the same.
const TIMED_OUT: i32 = 124;
const LOOKS_PER_TIMEOUT: u32 = 10;

/// Counts the times that a thread has entered or left the guest's code: odd while it is inside.
#[derive(Default)]
pub(crate) struct Stretch(AtomicU64);

impl Task {
    /// To be called once in each new thread or process.
    pub(crate) fn start_watch(&mut self) {
        let Some(timeout) = self.process.settings.timeout else { return };
        let stretch = Arc::downgrade(self.stretch.insert(Arc::default()));
        if let Err(errno) = self.spawn_emulator_thread(move || watch(&stretch, timeout)) {
            complain(&format!("cannot enforce the timeout: {errno}"));
        }
    }

    /// Starts a thread that catches nothing meant for the guest.
    pub(crate) fn spawn_emulator_thread(
        &self,
        body: impl FnOnce() + Send + 'static,
    ) -> SysResult<()> {
        let mask = signal::swap_mask(SignalSet::ALL);
        let spawned = process::spawn(|| {
            signal::swap_mask(SignalSet::ALL);
            body();
        });
        self.process.actions.lock().reclaim_from_host_library();
        signal::swap_mask(mask);
        spawned
    }

    #[inline]
    pub(crate) fn mark_stretch(&self) {
        if let Some(stretch) = &self.stretch {
            stretch.0.fetch_add(1, Ordering::Relaxed);
        }
    }
}

fn complain(message: &str) {
    let _ = process::write_standard_error(format!("elfuse: {message}\n").as_bytes());
}

fn watch(stretch: &Weak<Stretch>, timeout: Duration) {
    let (mut last, mut looks) = (0, 0);
    while let Some(now) = stretch.upgrade().map(|stretch| stretch.0.load(Ordering::Relaxed)) {
        looks = if now == last && now % 2 == 1 { looks + 1 } else { 0 };
        if looks == LOOKS_PER_TIMEOUT {
            complain(&format!("the guest ran for {timeout:?} without making a system call"));
            process::exit(TIMED_OUT);
        }
        last = now;
        std::thread::sleep(timeout / LOOKS_PER_TIMEOUT);
    }
}
