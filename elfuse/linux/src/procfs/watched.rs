//! The descriptors whose reads and writes the emulator has to look at.

use std::sync::atomic::{AtomicBool, Ordering};

use elfuse_abi::Fd;
use elfuse_host::fs::procfs as host;

/// Marks those that may be, which spares every other a question to the host on each transfer.
/// A file above these, or reached through another descriptor, is left to itself.
pub(super) struct Watched([AtomicBool; 4096]);

impl Watched {
    pub(super) const fn new() -> Self {
        Self([const { AtomicBool::new(false) }; _])
    }

    pub(super) fn add(&self, fd: Fd) {
        if let Some(mark) = self.0.get(fd.0 as usize) {
            mark.store(true, Ordering::Relaxed);
        }
    }

    /// The number may have been closed and used again, so `recognise` is shown the file's name.
    #[inline]
    pub(super) fn find<T>(&self, fd: Fd, recognise: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let mark = self.0.get(fd.0 as usize).filter(|mark| mark.load(Ordering::Relaxed))?;
        let found = recognise(&host::path_of(fd).unwrap_or_default());
        mark.store(found.is_some(), Ordering::Relaxed);
        found
    }
}
