//! Chooses addresses for the guest's mappings, and remembers what the host does not say cheaply.
//!
//! The host kernel holds the mappings themselves and has the last word on what is free: a stack
//! grows without this record being told.

use std::iter::{once_with, successors};
use std::ops::Range;

use elfuse_abi::memory::{
    MAP_ANONYMOUS, MAP_GROWSDOWN, MAP_PRIVATE, MAP_TYPE, PROT_EXEC, PROT_NONE, PROT_WRITE,
};
use elfuse_abi::process::{Limit, RLIM_INFINITY};
use elfuse_abi::{Errno, Fd, PAGE_SIZE, SysResult};
use elfuse_cpu::{Cpu, Processor, Registers, Watcher};
use elfuse_host::guest_memory::ADDRESS_LIMIT;
use elfuse_host::mapping::{self, Span};
use rangemap::RangeSet;

use super::free::FreeSpace;

/// No mapping reaches above this address.
pub(crate) const MAPPING_END: u64 = ADDRESS_LIMIT;

/// Nothing is put below this address unless the guest insists.
const MAPPING_START: u64 = 0x1_0000;

/// What the kernel keeps free below a mapping that grows down.
const STACK_GUARD_GAP: u64 = 256 * PAGE_SIZE;

pub(crate) const fn page_floor(address: u64) -> u64 {
    address - address % PAGE_SIZE
}

/// Wraps to zero, as the kernel's rounding does.
pub(crate) const fn page_ceil(address: u64) -> u64 {
    page_floor(address.wrapping_add(PAGE_SIZE - 1))
}

/// `RLIMIT_AS` and `RLIMIT_DATA`. The host would count the emulator's memory against them too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MemoryLimits {
    pub total: Limit,
    pub data: Limit,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Attributes {
    pub protection: u64,
    pub shared: bool,
    pub grows_down: bool,
}

impl Attributes {
    /// From the arguments of `mmap`.
    pub fn new(protection: u64, flags: u64) -> Self {
        let shared = flags & MAP_TYPE != MAP_PRIVATE;
        Self { protection, shared, grows_down: flags & MAP_GROWSDOWN != 0 }
    }

    fn is_data(self) -> bool {
        self.protection & PROT_WRITE != 0 && !self.shared && !self.grows_down
    }
}

/// Where a mapping may go when the guest does not insist on an address.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub hint: u64,
    /// A multiple of the page size.
    pub length: u64,
    pub alignment: u64,
}

impl Placement {
    pub fn anywhere(length: u64) -> Self {
        Self { hint: 0, length, alignment: PAGE_SIZE }
    }
}

pub(crate) struct AddressSpace {
    processor: Processor,
    mapped: RangeSet<u64>,
    writable: RangeSet<u64>,
    executable: RangeSet<u64>,
    shared: RangeSet<u64>,
    stacks: RangeSet<u64>,
    free: FreeSpace,
    /// From the first break to the present one.
    pub heap: Range<u64>,
    /// After `mlockall(MCL_FUTURE)`, the flags with which to lock new mappings.
    pub lock_future: Option<u32>,
}

fn assign(set: &mut RangeSet<u64>, pages: &Range<u64>, member: bool) {
    match member {
        _ if pages.is_empty() => {}
        true => set.insert(pages.clone()),
        false => set.remove(pages.clone()),
    }
}

fn size(ranges: impl Iterator<Item = Range<u64>>) -> u64 {
    ranges.map(|range| range.end - range.start).sum()
}

impl AddressSpace {
    pub fn new(processor: Processor) -> Self {
        Self {
            processor,
            mapped: RangeSet::new(),
            writable: RangeSet::new(),
            executable: RangeSet::new(),
            shared: RangeSet::new(),
            stacks: RangeSet::new(),
            free: FreeSpace::default(),
            heap: 0..0,
            lock_future: None,
        }
    }

    pub fn create_cpu(&self, registers: Registers) -> Box<dyn Cpu> {
        self.processor.create_cpu(registers)
    }

    pub fn create_watcher(&self) -> Watcher {
        self.processor.create_watcher()
    }

    /// Says, before anything is mapped, where the room for the stack ends and mappings begin.
    pub fn set_search_start(&mut self, address: u64) {
        self.free = FreeSpace::new(MAPPING_START..address);
    }

    pub fn search_start(&self) -> u64 {
        self.free.top()
    }

    /// Notes a mapping that the host has made.
    pub fn record(&mut self, pages: &Range<u64>, attributes: Attributes) {
        self.free.take(pages);
        assign(&mut self.mapped, pages, true);
        assign(&mut self.shared, pages, attributes.shared);
        assign(&mut self.stacks, pages, attributes.grows_down);
        self.record_protection(pages, attributes.protection);
    }

    pub fn record_protection(&mut self, pages: &Range<u64>, protection: u64) {
        let executable = protection & PROT_EXEC != 0;
        if executable || self.executable.overlaps(pages) {
            self.processor.set_executable(pages.clone(), executable);
            assign(&mut self.executable, pages, executable);
        }
        assign(&mut self.writable, pages, protection & PROT_WRITE != 0);
    }

    /// Notes that the host has unmapped `pages`.
    pub fn forget(&mut self, pages: &Range<u64>) {
        self.free.give_back(pages);
        self.record_protection(pages, PROT_NONE);
        for set in [&mut self.mapped, &mut self.shared, &mut self.stacks] {
            assign(set, pages, false);
        }
    }

    /// Notes that `pages` changed by other means than the guest's instructions.
    pub fn contents_changed(&self, pages: &Range<u64>) {
        if self.executable.overlaps(pages) {
            self.processor.code_changed(pages.clone());
        }
    }

    pub fn unmap(&mut self, pages: &Range<u64>) -> SysResult {
        mapping::unmap(Span::of(pages))?;
        self.forget(pages);
        Ok(0)
    }

    pub fn attributes_at(&self, address: u64) -> Attributes {
        let bit = |set: &RangeSet<u64>, bit| if set.contains(&address) { bit } else { 0 };
        Attributes {
            protection: bit(&self.writable, PROT_WRITE) | bit(&self.executable, PROT_EXEC),
            shared: self.shared.contains(&address),
            grows_down: self.stacks.contains(&address),
        }
    }

    pub fn mapped(&self) -> &RangeSet<u64> {
        &self.mapped
    }

    /// The lowest address to which the stack that holds `address` could grow.
    pub fn stack_floor(&self, address: u64) -> u64 {
        let start = self.stacks.get(&address).map_or(address, |stack| stack.start);
        let below = self.mapped.iter().rev().find(|range| range.start < start);
        below.map_or(MAPPING_START, |range| range.end.min(start))
    }

    pub fn total_size(&self) -> u64 {
        size(self.mapped.iter().cloned())
    }

    fn data_size(&self) -> u64 {
        let private = self.writable.iter().flat_map(|range| self.shared.gaps(range));
        let data = private.flat_map(|range| self.stacks.gaps(&range).collect::<Vec<_>>());
        // The room below an executable stack has its protection before it is mapped.
        data.map(|range| range.end - range.start - self.free_in(&range)).sum()
    }

    /// Fails if `growth` more bytes would break a limit.
    pub fn check_growth(
        &self,
        growth: u64,
        kind: Attributes,
        limits: MemoryLimits,
    ) -> SysResult<()> {
        let total = limits.total.soft;
        Errno::ENOMEM
            .when(total != RLIM_INFINITY && self.total_size().saturating_add(growth) > total)?;
        if kind.is_data() { self.check_data_growth(growth, limits) } else { Ok(()) }
    }

    fn check_data_growth(&self, growth: u64, limits: MemoryLimits) -> SysResult<()> {
        // Linux lets a soft limit of zero stand for the hard one, for Valgrind's sake.
        let limit = if limits.data.soft == 0 { limits.data.hard } else { limits.data.soft };
        Errno::ENOMEM
            .when(limit != RLIM_INFINITY && self.data_size().saturating_add(growth) > limit)
    }

    /// Fails if making `pages` writable would break the limit on data.
    pub fn check_unprotect(&self, pages: &Range<u64>, limits: MemoryLimits) -> SysResult<()> {
        let private = self.writable.gaps(pages).map(|range| size(self.shared.gaps(&range)));
        match private.sum() {
            0 => Ok(()),
            growth => self.check_data_growth(growth, limits),
        }
    }

    /// How much of `pages` is not mapped yet.
    pub fn free_in(&self, pages: &Range<u64>) -> u64 {
        size(self.mapped.gaps(pages))
    }

    /// Offers free ranges to `attempt` until it takes one. It must not replace a mapping, and
    /// answers `EEXIST` if it meets one.
    pub fn place(
        &self,
        placement: Placement,
        mut attempt: impl FnMut(&Range<u64>) -> SysResult,
    ) -> SysResult<Range<u64>> {
        let Placement { hint, length, alignment } = placement;
        Errno::ENOMEM.when(length > MAPPING_END - MAPPING_START)?;
        let hinted = (page_floor(hint) != 0 && hint < MAPPING_END)
            .then(|| page_floor(hint).max(MAPPING_START).next_multiple_of(alignment))
            .map(|start| start..start + length)
            .filter(|pages| pages.end <= MAPPING_END && !self.mapped.overlaps(pages));
        // Searching starts only once the hint has failed.
        let holes = once_with(|| self.free.holes(length)).flatten();
        let searched = holes.flat_map(|hole| {
            // Below a stack, look ever further down, since it may have grown.
            let first = if self.stacks.contains(&hole.end) { STACK_GUARD_GAP } else { 0 };
            let distances = successors(Some(first), |&last| Some((last * 2).max(STACK_GUARD_GAP)));
            distances.map_while(move |distance| {
                let start = hole.end.checked_sub(distance + length)? / alignment * alignment;
                (start >= hole.start).then(|| start..start + length)
            })
        });
        for pages in hinted.into_iter().chain(searched) {
            match attempt(&pages) {
                Err(Errno::EEXIST) => {}
                result => return result.map(|_| pages),
            }
        }
        Err(Errno::ENOMEM)
    }

    /// Claims free addresses with an inaccessible mapping, for the caller to replace or unmap.
    pub fn reserve(&self, placement: Placement) -> SysResult<Range<u64>> {
        self.place(placement, |pages| {
            mapping::map(pages, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, Fd(-1), 0)
        })
    }

    /// Maps exactly `pages`, with no regard to limits.
    pub fn map_at(
        &mut self,
        pages: &Range<u64>,
        protection: u64,
        flags: u64,
        fd: Fd,
        offset: u64,
    ) -> SysResult {
        mapping::map(pages, protection, flags, fd, offset)?;
        self.record(pages, Attributes::new(protection, flags));
        Ok(pages.start)
    }
}
