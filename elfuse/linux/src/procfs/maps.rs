//! `maps` and its relatives, without the emulator's own mappings.

use std::collections::HashMap;
use std::ops::Range;

use bstr::ByteSlice;
use elfuse_abi::process::auxv::AT_SYSINFO_EHDR;
use elfuse_abi::{Pid, SysResult};
use elfuse_host::Addr;
use elfuse_host::fs::procfs as host;
use zerocopy::FromBytes;

use super::entry::Process;
use super::status::{END_DATA, Stat};
use crate::Task;
use crate::memory::AddressSpace;

pub(super) const KILOBYTE: u64 = 1024;
const NAME_COLUMN: usize = 73;

/// The line that starts a mapping's entry.
#[derive(Debug)]
pub(super) struct Mapping<'a> {
    pub range: Range<u64>,
    /// As in `rw-p`.
    pub permissions: &'a [u8],
    /// A path, a label in brackets, or nothing.
    pub name: &'a [u8],
}

impl<'a> Mapping<'a> {
    fn parse(line: &'a [u8]) -> Option<Self> {
        let mut fields = line.trim_end_with(|end| end == '\n').splitn_str(6, " ");
        let (start, end) = fields.next()?.split_once_str("-")?;
        let (range, permissions) = (hexadecimal(start)?..hexadecimal(end)?, fields.next()?);
        Some(Self {
            range,
            permissions,
            name: fields.nth(3).unwrap_or_default().trim_ascii_start(),
        })
    }

    /// Whether it shares pages that no file system on a disk holds.
    pub(super) fn is_shared_memory(&self) -> bool {
        let is_in_memory =
            self.name.ends_with(b" (deleted)") || self.name.starts_with(b"/dev/shm/");
        self.permissions.ends_with(b"s") && is_in_memory
    }

    /// The name as a path: the kernel escapes newlines.
    pub(super) fn file(&self) -> Vec<u8> {
        self.name.replace(br"\012", b"\n")
    }
}

/// The guest's mappings in some process.
pub(super) struct Maps(Vec<u8>);

impl Maps {
    pub(super) fn of(pid: Pid) -> SysResult<Self> {
        host::read(format!("/proc/{pid}/maps")).map(Self)
    }

    pub(super) fn with_amounts(pid: Pid) -> SysResult<Self> {
        host::read(format!("/proc/{pid}/smaps")).map(Self)
    }

    /// Each mapping, and the amounts listed under it.
    pub(super) fn entries(&self) -> Vec<(Mapping<'_>, Vec<(&str, u64)>)> {
        let mut entries = Vec::new();
        for line in guest_lines(&self.0) {
            if let Some(mapping) = Mapping::parse(line) {
                entries.push((mapping, Vec::new()));
            } else if let Some((_, amounts)) = entries.last_mut() {
                amounts.extend(amount(line));
            }
        }
        entries
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Mapping<'_>> {
        guest_lines(&self.0).filter_map(Mapping::parse)
    }
}

/// Brings the record up to date after a call by which the host unmaps pages of its own choosing.
pub(crate) fn forget_unmapped(space: &mut AddressSpace) {
    // A stale record only keeps addresses from being used again.
    let Ok(maps) = host::read("/proc/thread-self/maps").map(Maps) else { return };
    let mut gone = space.mapped().clone();
    maps.iter().for_each(|mapping| gone.remove(mapping.range));
    gone.iter().for_each(|pages| space.forget(pages));
}

fn hexadecimal(digits: &[u8]) -> Option<u64> {
    u64::from_str_radix(digits.to_str().ok()?, 16).ok()
}

/// Entries come in order of address, and the emulator's lie above the guest's.
fn guest_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.lines_with_terminator().take_while(|line| {
        let start = line.split(|byte| b"- ".contains(byte)).next().and_then(hexadecimal);
        start.is_none_or(|start| Addr::new(start).for_host() == start)
    })
}

/// Rewrites `maps`, `smaps` or `numa_maps`.
pub(super) fn for_guest(task: &Task, process: Process, text: &[u8]) -> SysResult<Vec<u8>> {
    let (heap, vdso) = match process.is_own() {
        true => (task.process.memory.lock().heap.clone(), task.process.program.vdso.pages().start),
        false => (guess_heap(process.thread, text)?, find_vdso(process.thread).unwrap_or(0)),
    };
    Ok(rewrite(text, |Mapping { range, name, .. }| match *name {
        [] if range.start < heap.end && range.end > heap.start => b"[heap]",
        [] if range.start == vdso => b"[vdso]",
        name => task.guest_path(name),
    }))
}

/// Only a process's own emulator knows its break. It is a random way after the program's data.
fn guess_heap(pid: Pid, text: &[u8]) -> SysResult<Range<u64>> {
    const FURTHEST_GAP: u64 = 1 << 30;

    let data_end = Stat::of(pid)?.number(END_DATA).unwrap_or_default();
    let mappings: Vec<_> = guest_lines(text).filter_map(Mapping::parse).collect();
    let ranges = mappings.windows(2).map(|pair| (pair[0].range.end, pair[1].range.clone()));
    let mut after_gaps = ranges.filter(|(end, next)| *end >= data_end && next.start > *end);
    let heap = after_gaps.next().filter(|(end, next)| next.start - end <= FURTHEST_GAP);
    Ok(heap.map_or(0..0, |(_, heap)| heap))
}

fn find_vdso(pid: Pid) -> Option<u64> {
    let vector = host::read(format!("/proc/{pid}/auxv")).ok()?;
    let mut pairs = vector.chunks(16).filter_map(|pair| <[u64; 2]>::read_from_bytes(pair).ok());
    pairs.find_map(|[key, value]| (key == AT_SYSINFO_EHDR).then_some(value))
}

fn rewrite(text: &[u8], name_of: impl for<'a> Fn(&Mapping<'a>) -> &'a [u8]) -> Vec<u8> {
    let mut rewritten = Vec::new();
    for line in guest_lines(text).filter(|line| !line.starts_with(b"ProtectionKey:")) {
        match Mapping::parse(line).map(|mapping| (name_of(&mapping), mapping.name)) {
            Some((new, old)) if new != old => {
                let mut head = line[..line.len() - old.len() - 1].to_vec();
                head.resize(head.len().max(NAME_COLUMN), b' ');
                rewritten.extend([&head, new, b"\n"].concat());
            }
            _ => rewritten.extend_from_slice(line),
        }
    }
    rewritten
}

/// The name and the number of bytes in a line such as `Rss:   4 kB`.
pub(super) fn amount(line: &[u8]) -> Option<(&str, u64)> {
    let (name, value) = line.to_str().ok()?.split_once(':')?;
    Some((name, value.trim().strip_suffix(" kB")?.parse::<u64>().ok()? * KILOBYTE))
}

/// Rewrites `smaps_rollup` with the sums over the guest's mappings.
pub(super) fn rollup(pid: Pid, text: &[u8]) -> SysResult<Vec<u8>> {
    let smaps = Maps::with_amounts(pid)?;
    let mut sums = HashMap::<&str, u64>::new();
    for (mapping, amounts) in smaps.entries() {
        let share = match mapping.name {
            [] | [b'[', ..] => "Pss_Anon",
            _ if mapping.is_shared_memory() => "Pss_Shmem",
            _ => "Pss_File",
        };
        for (name, bytes) in amounts {
            for name in [name].into_iter().chain((name == "Pss").then_some(share)) {
                *sums.entry(name).or_default() += bytes;
            }
        }
    }
    let start = smaps.iter().next().map_or(0, |first| first.range.start);
    let end = smaps.iter().last().map_or(0, |last| last.range.end);
    let header = format!("{start:08x}-{end:08x} ---p 00000000 00:00 0");
    let mut rollup = format!("{header:<NAME_COLUMN$}[rollup]\n");
    for (name, _) in text.lines().filter_map(amount) {
        let (label, sum) = (format!("{name}:"), sums.get(name).unwrap_or(&0) / KILOBYTE);
        rollup += &format!("{label:<16}{sum:>8} kB\n");
    }
    Ok(rollup.into_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_emulators_mappings_are_left_out() {
        let guest = "00400000-00401000 r-xp 00000000 fe:00 12      /a b\nRss:      4 kB\n\
                     3ffffffde000-3ffffffff000 rw-p 00000000 00:00 0 \n";
        let emulator = "555555554000-555555555000 r--p 00000000 fe:00 9   /elfuse\nRss:   8 kB\n";
        assert_eq!(
            rewrite([guest, emulator].concat().as_bytes(), |mapping| mapping.name),
            guest.as_bytes()
        );
    }
}
