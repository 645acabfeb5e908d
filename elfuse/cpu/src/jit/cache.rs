//! The translations that a process's threads share.

use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::sync::Arc;

use elfuse_host::code_memory::CodeMemory;
use rustc_hash::FxHashMap;

use super::faults::Sites;
use super::profile::{Profile, Tier};
use super::recorder::Recorder;
use super::region::Region;
use super::thread::{STALE, Thread};
use super::x64::{self, Assembler, Features, Modes, Toolkit, Trampolines, Translation};
use crate::executable::Fetcher;

/// The unit by which translations are found from guest addresses.
const GRANULE: u64 = 4096;
/// Code past this much goes in huge pages, which would only slow the start of a small program.
const SMALL_PROGRAM_BYTES: usize = 1 << 20;
/// A guess at the least code for each guest access, which sizes the table of sites.
const BYTES_PER_SITE: usize = 32;

/// A guest address at which translated code can be entered in the standard state.
struct Entry {
    translation: usize,
    code: usize,
    /// The way in that first checks for requests. A jump to the same or a newer translation has to
    /// use it, as does any call or indirect jump, so that no cycle goes unchecked.
    checked: Option<usize>,
    tier: Tier,
    is_worth_copying: bool,
    /// The jumps that have been linked to it, and what each held before.
    incoming: Vec<(usize, u32)>,
}

/// What is needed to discard a translation.
#[derive(Default)]
struct Record {
    extents: Vec<Range<u64>>,
    entries: Vec<u64>,
}

pub struct Cache {
    // Before `memory`, so that its addresses are unregistered before they can be reused.
    sites: Box<Sites>,
    memory: CodeMemory,
    /// The usual paths and the rare ones are kept apart. These are the two areas.
    areas: [Range<usize>; 2],
    assembler: Assembler,
    recorder: Recorder,
    pub toolkit: Toolkit,
    entries: FxHashMap<u64, Entry>,
    records: Vec<Record>,
    by_granule: BTreeMap<u64, Vec<usize>>,
    pub threads: Vec<Arc<Thread>>,
    pub flushes: usize,
}

impl Cache {
    pub fn new(mut memory: CodeMemory, features: Features) -> io::Result<Self> {
        let bytes = memory.addresses().len();
        let Range { start, end } = memory.addresses();
        let middle = start + bytes / 2;
        memory.prefer_huge_pages(start + SMALL_PROGRAM_BYTES..middle);
        let mut assembler = Assembler::new([start, middle]);
        let trampolines = Trampolines::emit(&mut assembler);
        assembler.commit(&mut memory);
        Ok(Self {
            sites: Sites::register(start..end, bytes / BYTES_PER_SITE)?,
            memory,
            areas: [assembler.ends()[0]..middle, assembler.ends()[1]..end],
            assembler,
            recorder: Recorder::new(features),
            toolkit: Toolkit::new(features, trampolines),
            entries: FxHashMap::default(),
            records: Vec::new(),
            by_granule: BTreeMap::new(),
            threads: Vec::new(),
            flushes: 0,
        })
    }

    /// Sees that `head` has a translation of at least this tier, unless there is no room, in which
    /// case it empties the cache.
    pub fn translate(&mut self, head: u64, tier: Tier, fetcher: &mut Fetcher, profile: &Profile) {
        if self.entries.get(&head).is_some_and(|entry| entry.tier >= tier) {
            return;
        }
        let could_be_better = |entry: &Entry| {
            tier == Tier::Optimised && (entry.tier < tier || entry.is_worth_copying)
        };
        // Asking the profile first saves many a cache miss.
        let entry = |pc| profile.is_warm(pc).then(|| self.entries.get(&pc)).flatten();
        let wanted = |pc| profile.deserves(tier, pc) && entry(pc).is_none_or(could_be_better);
        let region = Region::discover(&mut self.recorder, fetcher, head, wanted);
        let translation =
            x64::translate(&mut self.assembler, &mut self.toolkit, &region, profile, tier);
        let extents = region.extents();
        if self.sites.has_room_for(translation.sites.len()) && self.commit() {
            self.install(translation, tier, extents, profile);
        } else {
            self.flush();
        }
    }

    fn commit(&mut self) -> bool {
        let fits =
            self.assembler.ends().iter().zip(&self.areas).all(|(end, area)| *end <= area.end);
        if fits {
            self.assembler.commit(&mut self.memory);
        }
        fits
    }

    fn install(
        &mut self,
        translation: Translation,
        tier: Tier,
        extents: Vec<Range<u64>>,
        profile: &Profile,
    ) {
        let index = self.records.len();
        self.sites.extend(&translation.sites);
        for granule in
            extents.iter().flat_map(|extent| extent.start / GRANULE..=(extent.end - 1) / GRANULE)
        {
            let users = self.by_granule.entry(granule).or_default();
            if users.last() != Some(&index) {
                users.push(index);
            }
        }
        let mut entries = Vec::with_capacity(translation.entries.len());
        for x64::Entry { pc, code, checked, is_worth_copying } in translation.entries {
            if self.entries.get(&pc).is_none_or(|entry| entry.tier < tier) {
                self.remove_entry(pc);
                self.entries.insert(
                    pc,
                    Entry {
                        translation: index,
                        code,
                        checked,
                        tier,
                        is_worth_copying,
                        incoming: Vec::new(),
                    },
                );
                profile.mark_translated(pc);
                entries.push(pc);
            }
        }
        self.records.push(Record { extents, entries });
        for exit in translation.exits.into_iter().filter(|exit| profile.is_warm(exit.target)) {
            match self.entries.get(&exit.target) {
                Some(entry) if !exit.is_call && entry.translation != index => {
                    self.link(exit.site, exit.target, entry.code)
                }
                Some(_) => drop(self.enter(exit.target, Some(exit.site))),
                None => {}
            }
        }
    }

    /// The code stays valid for any thread that still knows its address.
    fn remove_entry(&mut self, pc: u64) {
        let incoming = self.entries.remove(&pc).into_iter().flat_map(|entry| entry.incoming);
        // In reverse, since two threads may have left by the same jump and both linked it.
        for (site, unlinked) in incoming.rev() {
            self.memory.patch(site, unlinked);
        }
    }

    /// The checked way into `pc`, to which the jump at `site` is linked.
    pub fn enter(&mut self, pc: u64, site: Option<usize>) -> Option<usize> {
        let &Entry { code, checked, .. } = self.entries.get(&pc)?;
        let checked = checked.or_else(|| self.add_check(pc, code))?;
        if let Some(site) = site {
            self.link(site, pc, checked);
        }
        Some(checked)
    }

    fn add_check(&mut self, pc: u64, code: usize) -> Option<usize> {
        let checked = self.toolkit.trampolines.emit_checked_entry(&mut self.assembler, pc, code);
        if !self.commit() {
            self.flush();
        }
        self.entries.get_mut(&pc).map(|entry| *entry.checked.insert(checked))
    }

    fn link(&mut self, site: usize, pc: u64, code: usize) {
        if let Some(entry) = self.entries.get_mut(&pc) {
            let displacement = code.wrapping_sub(site + size_of::<u32>()) as u32;
            entry.incoming.push((site, self.memory.patch(site, displacement)));
        }
    }

    /// Waits until no thread is in translated code. None enters again before it has had the lock.
    fn stop_threads(&self) {
        self.threads.iter().for_each(|thread| thread.request(STALE));
        self.threads.iter().for_each(|thread| thread.wait_until_outside());
    }

    /// Discards the translations of any code in `range`. Their space waits for the next flush.
    pub fn invalidate(&mut self, range: Range<u64>, profile: &Profile) {
        let overlaps = |extent: &Range<u64>| extent.start < range.end && range.start < extent.end;
        let mut stale = Vec::new();
        for (_, users) in
            self.by_granule.range_mut(range.start / GRANULE..range.end.div_ceil(GRANULE))
        {
            users.retain(|&index| {
                let record = &mut self.records[index];
                if record.extents.iter().any(overlaps) {
                    stale.push((index, std::mem::take(record)));
                }
                !record.extents.is_empty()
            });
        }
        if !stale.is_empty() {
            self.stop_threads();
        }
        for (index, record) in stale {
            for pc in record.entries {
                if self.entries.get(&pc).is_some_and(|entry| entry.translation == index) {
                    self.remove_entry(pc);
                    profile.set_count(pc, 0);
                }
            }
        }
    }

    pub fn flush(&mut self) {
        self.stop_threads();
        self.assembler.restart(self.areas.clone().map(|area| area.start));
        self.sites.clear();
        self.entries.clear();
        self.records.clear();
        self.by_granule.clear();
        self.flushes += 1;
    }

    /// From now on, translates for what `change` says that the guest does.
    pub fn widen(&mut self, change: impl FnOnce(&mut Modes)) {
        let before = self.toolkit.modes;
        change(&mut self.toolkit.modes);
        if self.toolkit.modes != before {
            self.flush();
        }
    }
}
