//! Which guest addresses may be run, and fetching instructions from them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use elfuse_host::Lock;
use elfuse_host::guest_memory::{self, FaultCause, MemoryFault, Size};

pub const INSTRUCTION_BYTES: u64 = 4;

#[derive(Default)]
pub struct ExecutableMemory {
    /// The end of each range, by its start. None overlap.
    ranges: Lock<BTreeMap<u64, u64>>,
    /// Goes up whenever a range is cut.
    generation: AtomicU64,
}

impl ExecutableMemory {
    /// Returns whether any of `range` was executable before.
    pub fn set(&self, range: Range<u64>, executable: bool) -> bool {
        if range.is_empty() {
            return false;
        }
        let mut ranges = self.ranges.lock();
        let mut overlapped = false;
        while let Some((&start, &end)) =
            ranges.range(..range.end).next_back().filter(|(_, end)| **end > range.start)
        {
            overlapped = true;
            ranges.remove(&start);
            let remains = [(start, range.start), (range.end, end)];
            ranges.extend(remains.into_iter().filter(|(start, end)| start < end));
        }
        if executable {
            ranges.insert(range.start, range.end);
        }
        self.generation.fetch_add(overlapped.into(), Ordering::SeqCst);
        overlapped
    }

    fn range_around(&self, address: u64) -> Option<Range<u64>> {
        let ranges = self.ranges.lock();
        let (&start, &end) = ranges.range(..=address).next_back()?;
        (address < end).then_some(start..end)
    }
}

/// Reads instructions, remembering the last range so that most reads need no lock.
pub struct Fetcher {
    memory: Arc<ExecutableMemory>,
    range: Range<u64>,
    generation: u64,
}

impl Fetcher {
    pub fn new(memory: Arc<ExecutableMemory>) -> Self {
        Self { memory, range: 0..0, generation: 0 }
    }

    #[inline]
    pub fn fetch(&mut self, address: u64) -> Result<u32, MemoryFault> {
        let generation = self.memory.generation.load(Ordering::Acquire);
        if !(self.range.contains(&address)
            && address.is_multiple_of(INSTRUCTION_BYTES)
            && generation == self.generation)
        {
            self.range = self.look_up(address)?;
            self.generation = generation;
        }
        Ok(guest_memory::load(address, Size::Word)? as u32)
    }

    #[cold]
    fn look_up(&self, address: u64) -> Result<Range<u64>, MemoryFault> {
        if !address.is_multiple_of(INSTRUCTION_BYTES) {
            return Err(MemoryFault { address, cause: FaultCause::Misaligned });
        }
        self.memory.range_around(address).ok_or_else(|| {
            match guest_memory::load(address, Size::Byte) {
                Err(fault) if fault.cause == FaultCause::Unmapped => fault,
                _ => MemoryFault { address, cause: FaultCause::Protection },
            }
        })
    }
}
