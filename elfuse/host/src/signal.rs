//! Host signal handling.

use std::sync::atomic::AtomicBool;

thread_local! {
    static CAUGHT: AtomicBool = const { AtomicBool::new(false) };
}

/// Set while this thread holds a signal that the guest has yet to be given.
pub(crate) fn caught_flag() -> *const AtomicBool {
    CAUGHT.with(std::ptr::from_ref)
}
