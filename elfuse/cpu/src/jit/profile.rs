//! How often a block has started at each address, in the interpreter or in first-tier code.

use std::sync::atomic::{AtomicU16, Ordering};

use elfuse_host::code_memory::CodeMemory;

use crate::executable::INSTRUCTION_BYTES;

/// Enough for 16 MiB of code. Only the pages for code that runs are touched.
const COUNTERS: usize = 1 << 22;

/// How much work goes into a translation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// Quickly made; it counts the blocks that it runs.
    Counting,
    /// Shaped by those counts.
    Optimised,
}

/// The counts at which a block moves up.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    pub translation: u16,
    pub optimisation: u16,
}

/// Addresses share counters and threads race on them. Both affect only speed.
pub struct Profile {
    /// Next to the code, which reaches it by relative addresses.
    counters: CodeMemory,
    pub thresholds: Thresholds,
}

impl Profile {
    pub const BYTES: usize = COUNTERS * size_of::<u16>();

    pub fn new(counters: CodeMemory, thresholds: Thresholds) -> Self {
        assert_eq!(counters.addresses().len(), Self::BYTES);
        Self { counters, thresholds }
    }

    #[inline]
    pub fn address_of_counter(&self, pc: u64) -> usize {
        self.counters.addresses().start
            + (pc / INSTRUCTION_BYTES) as usize % COUNTERS * size_of::<u16>()
    }

    #[inline]
    #[expect(unsafe_code, reason = "the counters are in a raw mapping")]
    fn counter(&self, pc: u64) -> &AtomicU16 {
        // SAFETY: the address is aligned and in the mapping, which holds nothing but counters.
        unsafe { AtomicU16::from_ptr(self.address_of_counter(pc) as *mut u16) }
    }

    #[inline]
    pub fn count(&self, pc: u64) -> u16 {
        self.counter(pc).load(Ordering::Relaxed)
    }

    #[inline]
    pub fn set_count(&self, pc: u64, count: u16) {
        self.counter(pc).store(count, Ordering::Relaxed);
    }

    /// True of whatever has been translated.
    #[inline]
    pub fn is_warm(&self, pc: u64) -> bool {
        self.count(pc) >= self.thresholds.translation
    }

    /// Returns whether the block should be translated; if not, counts it.
    #[inline]
    pub fn visit(&self, pc: u64) -> bool {
        let is_warm = self.is_warm(pc);
        if !is_warm {
            self.set_count(pc, self.count(pc).wrapping_add(1));
        }
        is_warm
    }

    pub fn mark_translated(&self, pc: u64) {
        self.set_count(pc, self.count(pc).max(self.thresholds.translation));
    }

    pub fn tier_for(&self, pc: u64) -> Tier {
        if self.count(pc) >= self.thresholds.optimisation {
            Tier::Optimised
        } else {
            Tier::Counting
        }
    }

    /// Whether a block has run enough to be taken into a region of this tier.
    pub fn deserves(&self, tier: Tier, pc: u64) -> bool {
        const RAREST_SHARE: u16 = 128;
        self.count(pc)
            >= match tier {
                Tier::Counting => self.thresholds.translation.min(1),
                Tier::Optimised => self.thresholds.optimisation.div_ceil(RAREST_SHARE),
            }
    }
}
