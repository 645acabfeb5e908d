//! Mappings in the guest's part of the address space. Nothing here can reach the emulator's part.

use std::ops::Range;

use elfuse_abi::memory::{
    MAP_FIXED, MAP_FIXED_NOREPLACE, MREMAP_FIXED, MREMAP_MAYMOVE, PROT_EXEC, PROT_READ, PROT_WRITE,
};
use elfuse_abi::{Errno, Fd, PAGE_SIZE, Pid, SysResult};

use crate::call::host_calls;
use crate::guest_memory::ADDRESS_LIMIT;
use crate::{Addr, Ptr};

/// A range as the guest gave it, made safe for a call that works on whatever is mapped there.
/// Beyond the guest's addresses it is cut down to one page, where the kernel finds a hole.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    start: u64,
    length: u64,
}

impl Span {
    pub fn new(address: u64, length: u64) -> Self {
        let address = Addr::new(address).untagged();
        let start = address.min(ADDRESS_LIMIT + address % PAGE_SIZE);
        let end = length.checked_next_multiple_of(PAGE_SIZE).and_then(|l| address.checked_add(l));
        let length = match end {
            Some(_) => length.min(ADDRESS_LIMIT + PAGE_SIZE - start),
            // Still wraps around, which every call refuses.
            None => length.max(start.wrapping_neg()),
        };
        Self { start, length }
    }

    pub fn of(range: &Range<u64>) -> Self {
        Self::new(range.start, range.end - range.start)
    }

    /// The pages that the span touches.
    pub fn pages(self) -> Range<u64> {
        let end = self.start.saturating_add(self.length).min(ADDRESS_LIMIT + PAGE_SIZE);
        self.start - self.start % PAGE_SIZE..end.next_multiple_of(PAGE_SIZE)
    }

    /// The span as a `struct iovec`.
    pub fn as_vector(self) -> [u64; 2] {
        [self.start, self.length]
    }
}

host_calls! {
    fn mmap(address: u64, length: u64, protection: u64, flags: u64, fd: Fd, offset: u64)
        = plain SYS_mmap;
    fn mremap(old: u64, old_length: u64, new_length: u64, flags: u64, new: u64) = plain SYS_mremap;
    pub fn unmap(span: Span) = plain SYS_munmap(span.start, span.length);
    fn mprotect(span: Span, protection: u64) = plain SYS_mprotect(span.start, span.length, protection);
    fn protect_with_default_key(span: Span, protection: u64)
        = plain SYS_pkey_mprotect(span.start, span.length, protection, 0);
    pub fn advise(span: Span, advice: i32) = blocking SYS_madvise(span.start, span.length, advice);
    pub fn sync(span: Span, flags: u32) = plain SYS_msync(span.start, span.length, flags);
    pub fn residency(span: Span, vector: Addr) = plain SYS_mincore(span.start, span.length, vector);
    pub fn lock(span: Span, flags: u32) = plain SYS_mlock2(span.start, span.length, flags);
    pub fn unlock(span: Span) = plain SYS_munlock(span.start, span.length);
    pub fn unlock_all() = plain SYS_munlockall;
    pub fn seal(span: Span, flags: u64) = plain SYS_mseal(span.start, span.length, flags);
    pub fn remap_file_pages(span: Span, protection: u64, page: u64, flags: u64)
        = plain SYS_remap_file_pages(span.start, span.length, protection, page, flags);
    pub fn bind(span: Span, mode: u64, nodes: Addr, node_count: u64, flags: u32)
        = plain SYS_mbind(span.start, span.length, mode, nodes, node_count, flags);
    pub fn set_home_node(span: Span, node: u64, flags: u64)
        = plain SYS_set_mempolicy_home_node(span.start, span.length, node, flags);
    pub fn set_mempolicy(mode: i32, nodes: Addr, node_count: u64) = plain SYS_set_mempolicy;
    pub fn get_mempolicy(mode: Ptr<i32>, nodes: Addr, node_count: u64, address: Addr, flags: u64)
        = plain SYS_get_mempolicy;
    pub fn migrate_pages(pid: Pid, node_count: u64, from: Addr, to: Addr) = plain SYS_migrate_pages;
    /// Moving a page between nodes changes nothing that the emulator could notice.
    pub fn move_pages(pid: Pid, count: usize, pages: Addr, nodes: Addr, status: Addr, flags: u32)
        = plain SYS_move_pages;
    pub fn membarrier(command: i32, flags: u32, cpu: i32) = plain SYS_membarrier;
    pub fn userfaultfd(flags: u32) = plain SYS_userfaultfd;
    pub fn memfd_secret(flags: u32) = plain SYS_memfd_secret;

    fn advise_process(pidfd: Fd, spans: &[[u64; 2]], advice: i32, flags: u32)
        = plain SYS_process_madvise(pidfd, spans, spans.len(), advice, flags);
    fn read_process(pid: Pid, local: &[[u64; 2]], remote: &[[u64; 2]])
        = plain SYS_process_vm_readv(pid, local, local.len(), remote, remote.len(), 0);
    fn write_process(pid: Pid, local: &[[u64; 2]], remote: &[[u64; 2]])
        = plain SYS_process_vm_writev(pid, local, local.len(), remote, remote.len(), 0);
}

/// A host with protection keys uses one to make such pages unreadable. The guest may read them, as
/// on most Arm processors, and the CPU must, to fetch instructions.
fn is_execute_only(protection: u64) -> bool {
    protection & (PROT_READ | PROT_WRITE | PROT_EXEC) == PROT_EXEC
}

pub fn protect(span: Span, protection: u64) -> SysResult {
    if is_execute_only(protection) && protect_with_default_key(span, protection).is_ok() {
        return Ok(0);
    }
    mprotect(span, protection)
}

fn check_is_guests(pages: &Range<u64>) -> SysResult<u64> {
    Errno::ENOMEM.when(pages.start > pages.end || pages.end > ADDRESS_LIMIT)?;
    Ok(pages.end - pages.start)
}

/// Maps exactly `pages`. What is there is replaced only if `flags` has `MAP_FIXED`.
pub fn map(pages: &Range<u64>, protection: u64, flags: u64, fd: Fd, offset: u64) -> SysResult {
    let flags = if flags & MAP_FIXED == 0 { flags | MAP_FIXED_NOREPLACE } else { flags };
    let length = check_is_guests(pages)?;
    mmap(pages.start, length, protection, flags, fd, offset)?;
    if is_execute_only(protection) {
        protect(Span::of(pages), PROT_EXEC)?;
    }
    Ok(pages.start)
}

/// Changes the length of a mapping without moving it.
pub fn resize(old: &Range<u64>, new_length: u64) -> SysResult {
    check_is_guests(&(old.start..old.start.saturating_add(new_length)))?;
    mremap(old.start, check_is_guests(old)?, new_length, 0, 0)
}

/// Moves a mapping onto `new`, replacing what is there.
pub fn relocate(old: &Range<u64>, new: &Range<u64>, flags: u64) -> SysResult {
    let flags = flags | MREMAP_MAYMOVE | MREMAP_FIXED;
    mremap(old.start, check_is_guests(old)?, check_is_guests(new)?, flags, new.start)
}

/// `process_madvise`, on a list of addresses and lengths.
pub fn advise_other(pidfd: Fd, ranges: &[[u64; 2]], advice: i32, flags: u32) -> SysResult {
    let confined = ranges.iter().map(|&[start, length]| Span::new(start, length).as_vector());
    advise_process(pidfd, &confined.collect::<Vec<_>>(), advice, flags)
}

#[derive(Clone, Copy)]
pub enum Direction {
    Read,
    Write,
}

/// Copies between this guest's memory and another's, given lists of addresses and lengths.
pub fn copy_between(
    pid: Pid,
    way: Direction,
    local: &[[u64; 2]],
    remote: &[[u64; 2]],
) -> SysResult {
    let [local, remote] = [local, remote].map(|ranges| -> Vec<_> {
        ranges.iter().map(|&[start, length]| [Addr::new(start).for_host(), length]).collect()
    });
    match way {
        Direction::Read => read_process(pid, &local, &remote),
        Direction::Write => write_process(pid, &local, &remote),
    }
}
