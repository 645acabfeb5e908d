//! `--timeout`: ends a process in which a thread runs for too long without a system call.
//!
//! Only with this option does the emulator have threads of its own, one beside each of the guest's.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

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
        // The new thread takes this mask, and must catch nothing that is meant for the guest.
        let mask = signal::swap_mask(SignalSet::ALL);
        if let Err(errno) = process::spawn(move || watch(&stretch, timeout)) {
            complain(&format!("cannot enforce the timeout: {errno}"));
        }
        self.process.actions.lock().reclaim_from_host_library();
        signal::swap_mask(mask);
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
    signal::swap_mask(SignalSet::ALL);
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
