//! Getting out of translated code that has faulted.
//!
//! Each guest access has a site that names a piece of code which restores the state from before its
//! instruction. The interpreter then runs the instruction, and finds out what was wrong with it.
#![expect(unsafe_code, reason = "a signal handler reads the tables without a lock")]

use std::io;
use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicU64, AtomicUsize};

use elfuse_host::guest_memory::HostFault;

#[derive(Clone, Copy)]
pub struct Site {
    /// At or before the host instruction, and after the previous site's.
    pub host: usize,
    pub recovery: usize,
    pub pc: u64,
}

/// Addresses are relative to the start of the code.
struct StoredSite {
    host: AtomicU32,
    recovery: AtomicU32,
    pc: AtomicU64,
}

/// The sites of one cache, in the order of their addresses.
pub struct Sites {
    code: Range<usize>,
    sites: Box<[StoredSite]>,
    length: AtomicUsize,
}

/// A process has one cache, but tests make more.
struct Registration {
    start: AtomicUsize,
    end: AtomicUsize,
    sites: AtomicPtr<Sites>,
}

static REGISTERED: [Registration; 256] = [const {
    Registration {
        start: AtomicUsize::new(0),
        end: AtomicUsize::new(0),
        sites: AtomicPtr::new(std::ptr::null_mut()),
    }
}; _];

impl Sites {
    pub fn register(code: Range<usize>, capacity: usize) -> io::Result<Box<Self>> {
        // SAFETY: zero is a valid site.
        let sites = unsafe { Box::new_zeroed_slice(capacity).assume_init() };
        let mut table = Box::new(Self { code: code.clone(), sites, length: AtomicUsize::new(0) });
        let claim = |entry: &&Registration| {
            entry.start.compare_exchange(0, code.start, SeqCst, SeqCst).is_ok()
        };
        let entry = REGISTERED
            .iter()
            .find(claim)
            .ok_or_else(|| io::Error::other("too many code caches"))?;
        entry.sites.store(&raw mut *table, SeqCst);
        entry.end.store(code.end, SeqCst);
        Ok(table)
    }

    pub fn has_room_for(&self, count: usize) -> bool {
        self.length.load(Relaxed) + count <= self.sites.len()
    }

    /// Only one thread at a time may change the table.
    pub fn extend(&self, new: &[Site]) {
        let length = self.length.load(Relaxed);
        for (stored, site) in self.sites[length..].iter().zip(new) {
            stored.host.store((site.host - self.code.start) as u32, Relaxed);
            stored.recovery.store((site.recovery - self.code.start) as u32, Relaxed);
            stored.pc.store(site.pc, Relaxed);
        }
        self.length.store(length + new.len(), Release);
    }

    pub fn clear(&self) {
        self.length.store(0, Release);
    }

    fn find(&self, host: usize) -> Option<&StoredSite> {
        let sites = &self.sites[..self.length.load(Acquire)];
        sites[..sites
            .partition_point(|site| self.code.start + site.host.load(Relaxed) as usize <= host)]
            .last()
    }
}

impl Drop for Sites {
    fn drop(&mut self) {
        for entry in REGISTERED.iter().filter(|entry| entry.start.load(SeqCst) == self.code.start) {
            entry.end.store(0, SeqCst);
            entry.start.store(0, SeqCst);
        }
    }
}

/// If the fault is in translated code, arranges to leave it, and says so. Async-signal-safe.
pub fn recover(fault: &mut HostFault) -> bool {
    let host = fault.pc();
    let holds_host =
        |entry: &&Registration| (entry.start.load(SeqCst)..entry.end.load(SeqCst)).contains(&host);
    let Some(entry) = REGISTERED.iter().find(holds_host) else { return false };
    // SAFETY: this thread was running the table's code, so it keeps their cache alive.
    let table = unsafe { &*entry.sites.load(SeqCst) };
    let Some(site) = table.find(host) else { return false };
    fault.divert(table.code.start + site.recovery.load(Relaxed) as usize, site.pc.load(Relaxed));
    true
}
