//! How often the interpreter has started a block at each address.

use std::sync::atomic::{AtomicU8, Ordering};

use crate::executable::INSTRUCTION_BYTES;

pub const COUNTERS: usize = 1 << 18;
/// Set in a counter whose address has been translated.
const TRANSLATED: u8 = 0x80;

/// Addresses share counters and threads race on them; both only move the moment of translation.
pub struct Profile {
    counters: Box<[AtomicU8; COUNTERS]>,
    threshold: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heat {
    Cold,
    /// Not worth translating, but it may be part of something that was.
    Translated,
    Hot,
}

impl Profile {
    #[expect(unsafe_code, reason = "zeroed pages cost nothing until they are touched")]
    pub fn new(threshold: u8) -> Self {
        // SAFETY: zero is a valid counter.
        Self {
            counters: unsafe { Box::new_zeroed().assume_init() },
            threshold: threshold.min(!TRANSLATED),
        }
    }

    fn counter(&self, pc: u64) -> &AtomicU8 {
        &self.counters[(pc / INSTRUCTION_BYTES) as usize % COUNTERS]
    }

    #[inline]
    pub fn visit(&self, pc: u64) -> Heat {
        let state = self.counter(pc).load(Ordering::Relaxed);
        if state & !TRANSLATED >= self.threshold {
            return Heat::Hot;
        }
        self.counter(pc).store(state + 1, Ordering::Relaxed);
        if state & TRANSLATED == 0 { Heat::Cold } else { Heat::Translated }
    }

    pub fn visits(&self, pc: u64) -> u32 {
        (self.counter(pc).load(Ordering::Relaxed) & !TRANSLATED).into()
    }

    /// With no threshold nothing is interpreted, so everything counts as having run.
    pub fn has_run(&self, pc: u64) -> bool {
        self.threshold == 0 || self.counter(pc).load(Ordering::Relaxed) != 0
    }

    pub fn mark_translated(&self, pc: u64) {
        self.counter(pc)
            .store(self.counter(pc).load(Ordering::Relaxed) | TRANSLATED, Ordering::Relaxed);
    }

    pub fn forget(&self, pc: u64) {
        self.counter(pc).store(0, Ordering::Relaxed);
    }
}
