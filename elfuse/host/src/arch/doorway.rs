//! Closes the gap between looking for a caught signal and going to sleep in the kernel.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use elfuse_abi::Errno;

use super::native::{WINDOW, pc_and_result};

/// The result of a call that was turned back.
pub(super) const RESTART: i64 = -(Errno::ERESTART_AFTER_SIGNAL.0 as i64);

/// What a thread's interruptible calls share with its signal handler.
#[repr(C)]
pub(crate) struct Doorway {
    /// No call starts while this is set.
    pub shut: AtomicBool,
    /// The address after the instruction with which the latest call enters the kernel.
    pub(super) exit: AtomicU64,
}

impl Doorway {
    pub const fn new() -> Self {
        Self { shut: AtomicBool::new(false), exit: AtomicU64::new(0) }
    }

    /// For a signal handler: makes the thread give up a call that it was about to start, or that
    /// the kernel has wound back to start again.
    pub fn turn_back(&self, context: &mut libc::ucontext_t) {
        let ([pc, result], exit) = (pc_and_result(context), self.exit.load(Ordering::Relaxed));
        if (1..=WINDOW).contains(&exit.wrapping_sub(*pc as _)) {
            (*pc, *result) = (exit as _, RESTART as _);
        }
    }
}
