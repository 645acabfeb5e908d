//! The table of memory calls, and those that act on whatever is mapped in a range.

use elfuse_abi::memory::*;
use elfuse_abi::process::RLIMIT_MEMLOCK;
use elfuse_abi::{Errno, Fd, Pid, SysResult};
use elfuse_host::mapping::{self, Direction, Span};
use elfuse_host::{Addr, Ptr, process};

use super::{map, remap};
use crate::Task;

crate::syscall::syscalls! {
    214 brk => map::brk;
    215 munmap => map::munmap;
    216 mremap => remap::mremap;
    222 mmap => map::mmap, partial "addresses end at 2^46, not 2^48";
    226 mprotect => map::mprotect;
    227 msync => msync;
    228 mlock => mlock;
    229 munlock => munlock;
    230 mlockall => mlockall;
    231 munlockall => munlockall;
    232 mincore => mincore;
    233 madvise => madvise;
    234 remap_file_pages => remap_file_pages;
    235 mbind => mbind;
    236 get_mempolicy => mapping::get_mempolicy;
    237 set_mempolicy => mapping::set_mempolicy;
    238 migrate_pages => mapping::migrate_pages;
    239 move_pages => mapping::move_pages;
    270 process_vm_readv => process_vm_readv;
    271 process_vm_writev => process_vm_writev;
    282 userfaultfd => mapping::userfaultfd;
    283 membarrier => mapping::membarrier;
    284 mlock2 => mlock2;
    288 pkey_mprotect => pkey_mprotect;
    289 pkey_alloc => pkey_alloc;
    290 pkey_free => pkey_free;
    440 process_madvise => process_madvise;
    447 memfd_secret => mapping::memfd_secret;
    448 process_mrelease => process::process_mrelease;
    450 set_mempolicy_home_node => set_mempolicy_home_node;
    453 map_shadow_stack, absent "AArch64 Linux 6.12 has no shadow stacks";
    462 mseal => mseal;
}

/// The most entries in an array of `struct iovec`.
const MAX_VECTORS: usize = 1024;

fn span(address: Addr, length: usize) -> Span {
    Span::new(address.address(), length as u64)
}

fn msync(address: Addr, length: usize, flags: u32) -> SysResult {
    mapping::sync(span(address, length), flags)
}

fn mlock(address: Addr, length: usize) -> SysResult {
    mlock2(address, length, 0)
}

fn mlock2(address: Addr, length: usize, flags: u32) -> SysResult {
    mapping::lock(span(address, length), flags)
}

fn munlock(address: Addr, length: usize) -> SysResult {
    mapping::unlock(span(address, length))
}

/// The host's own `mlockall` would lock the emulator's memory too, and count it against the limit.
fn mlockall(task: &mut Task, flags: u32) -> SysResult {
    let unknown = flags & !(MCL_CURRENT | MCL_FUTURE | MCL_ONFAULT) != 0;
    Errno::EINVAL.when(unknown || flags & (MCL_CURRENT | MCL_FUTURE) == 0)?;
    // Locking nothing fails if the process may not lock at all.
    mapping::lock(Span::new(0, 0), 0)?;
    let lock_flags = if flags & MCL_ONFAULT == 0 { 0 } else { MLOCK_ONFAULT };
    let mut space = task.process.memory.lock();
    if flags & MCL_CURRENT != 0 {
        let over_limit = space.total_size() > process::limit(RLIMIT_MEMLOCK)?.soft;
        Errno::ENOMEM.when(over_limit && !task.is_superuser())?;
        for pages in space.mapped().iter() {
            // As in the kernel, pages that cannot be brought in are no reason to fail.
            let _ = mapping::lock(Span::of(pages), lock_flags);
        }
    }
    space.lock_future = (flags & MCL_FUTURE != 0).then_some(lock_flags);
    Ok(0)
}

fn munlockall(task: &mut Task) -> SysResult {
    task.process.memory.lock().lock_future = None;
    mapping::unlock_all()
}

fn mincore(address: Addr, length: usize, vector: Addr) -> SysResult {
    mapping::residency(span(address, length), vector)
}

/// Hosts newer than the guest's kernel know more.
fn check_advice(advice: i32) -> SysResult<()> {
    Errno::EINVAL.when(!matches!(advice, 0..=MADV_COLLAPSE | MADV_HWPOISON | MADV_SOFT_OFFLINE))
}

fn madvise(task: &mut Task, address: Addr, length: usize, advice: i32) -> SysResult {
    check_advice(advice)?;
    let span = span(address, length);
    let result = mapping::advise(span, advice);
    if matches!(advice, MADV_DONTNEED | MADV_DONTNEED_LOCKED | MADV_REMOVE) {
        task.process.memory.lock().contents_changed(&span.pages());
    }
    result
}

fn process_madvise(
    pidfd: Fd,
    ranges: Ptr<[u64; 2]>,
    count: usize,
    advice: i32,
    flags: u32,
) -> SysResult {
    /// From Linux 6.13 a process may give itself any advice this way, and not only these.
    const HARMLESS_ADVICE: [i32; 4] = [MADV_WILLNEED, MADV_COLD, MADV_PAGEOUT, MADV_COLLAPSE];
    Errno::EINVAL.when(flags != 0)?;
    let advice = if HARMLESS_ADVICE.contains(&advice) { advice } else { -1 };
    mapping::advise_other(pidfd, &read_ranges(ranges, count)?, advice, flags)
}

fn remap_file_pages(
    task: &mut Task,
    address: Addr,
    length: usize,
    protection: u64,
    page: u64,
    flags: u64,
) -> SysResult {
    let span = span(address, length);
    mapping::remap_file_pages(span, protection, page, flags)?;
    task.process.memory.lock().contents_changed(&span.pages());
    Ok(0)
}

fn mbind(
    address: Addr,
    length: usize,
    mode: u64,
    nodes: Addr,
    count: u64,
    flags: u32,
) -> SysResult {
    mapping::bind(span(address, length), mode, nodes, count, flags)
}

fn set_mempolicy_home_node(address: Addr, length: usize, node: u64, flags: u64) -> SysResult {
    mapping::set_home_node(span(address, length), node, flags)
}

fn mseal(address: Addr, length: usize, flags: u64) -> SysResult {
    mapping::seal(span(address, length), flags)
}

// The CPU has no protection keys, so these three answer as Linux does on such hardware.

fn pkey_mprotect(
    task: &mut Task,
    address: Addr,
    length: usize,
    protection: u64,
    key: i32,
) -> SysResult {
    Errno::EINVAL.when(key != -1 && length != 0)?;
    map::mprotect(task, address, length, protection)
}

fn pkey_alloc(flags: u64, rights: u64) -> SysResult {
    const ALL_RIGHTS: u64 = 0xf;
    Err(if flags != 0 || rights & !ALL_RIGHTS != 0 { Errno::EINVAL } else { Errno::ENOSPC })
}

fn pkey_free(_key: i32) -> SysResult {
    Err(Errno::EINVAL)
}

fn read_ranges(ranges: Ptr<[u64; 2]>, count: usize) -> SysResult<Vec<[u64; 2]>> {
    Errno::EINVAL.when(count > MAX_VECTORS)?;
    let ranges = ranges.read_vec(count)?;
    Errno::EINVAL.when(ranges.iter().any(|&[_, length]| length.cast_signed() < 0))?;
    Ok(ranges)
}

type Ranges = Ptr<[u64; 2]>;

fn copy_between(
    pid: Pid,
    way: Direction,
    local: (Ranges, usize),
    remote: (Ranges, usize),
    flags: u64,
) -> SysResult {
    Errno::EINVAL.when(flags != 0)?;
    let local = read_ranges(local.0, local.1)?;
    let is_empty = local.iter().all(|&[_, length]| length == 0);
    let remote = if is_empty { Vec::new() } else { read_ranges(remote.0, remote.1)? };
    mapping::copy_between(pid, way, &local, &remote)
}

fn process_vm_readv(
    pid: Pid,
    local: Ranges,
    local_count: usize,
    remote: Ranges,
    remote_count: usize,
    flags: u64,
) -> SysResult {
    copy_between(pid, Direction::Read, (local, local_count), (remote, remote_count), flags)
}

fn process_vm_writev(
    pid: Pid,
    local: Ranges,
    local_count: usize,
    remote: Ranges,
    remote_count: usize,
    flags: u64,
) -> SysResult {
    copy_between(pid, Direction::Write, (local, local_count), (remote, remote_count), flags)
}
