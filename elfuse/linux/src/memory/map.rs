//! `mmap`, `munmap`, `mprotect` and `brk`.

use std::ops::Range;

use elfuse_abi::memory::*;
use elfuse_abi::process::RLIM_INFINITY;
use elfuse_abi::{Errno, Fd, PAGE_SIZE, SysResult};
use elfuse_host::Addr;
use elfuse_host::mapping::{self, Span};

use super::{AddressSpace, Attributes, MAPPING_END, Placement, page_ceil};
use crate::Task;

const HUGE_PAGE_SIZE: u64 = 2 << 20;

/// Bits of `mmap`'s flags that mean something on some hosts and nothing on AArch64.
const HOST_ONLY_FLAGS: u64 = 0xc0;
/// A bit that means nothing anywhere, so that only `MAP_SHARED_VALIDATE` objects to it.
const MEANINGLESS_FLAG: u64 = 0x200;

pub(super) fn mmap(
    task: &mut Task,
    address: Addr,
    length: usize,
    protection: u64,
    flags: u64,
    fd: Fd,
    offset: u64,
) -> SysResult {
    let (address, length) = (address.address(), length as u64);
    let flags = match flags & HOST_ONLY_FLAGS {
        0 => flags,
        _ => flags & !HOST_ONLY_FLAGS | MEANINGLESS_FLAG,
    };
    let protection = task.effective_protection(protection);
    let host_map = |pages: &Range<u64>, flags| mapping::map(pages, protection, flags, fd, offset);
    // An empty range has the host check the offset and the descriptor, and then say EINVAL.
    let refuse = |errno| match host_map(&(0..0), flags) {
        Err(Errno::EINVAL) if length != 0 && offset.is_multiple_of(PAGE_SIZE) => Err(errno),
        earlier => earlier,
    };
    let granule = if flags & MAP_HUGETLB == 0 { PAGE_SIZE } else { HUGE_PAGE_SIZE };
    let Some(length @ 1..MAPPING_END) = length.checked_next_multiple_of(granule) else {
        return refuse(Errno::ENOMEM);
    };

    let (attributes, limits) = (Attributes::new(protection, flags), task.process.memory_limits());
    let mut space = task.process.memory.lock();
    let pages = if flags & (MAP_FIXED | MAP_FIXED_NOREPLACE) != 0 {
        let pages = address..address.saturating_add(length);
        if pages.end > MAPPING_END
            || space.check_growth(space.free_in(&pages), attributes, limits).is_err()
        {
            return refuse(Errno::ENOMEM);
        }
        host_map(&pages, flags).inspect_err(|_| forget_if_lost(&mut space, &pages))?;
        pages
    } else {
        space.check_growth(length, attributes, limits).or_else(|errno| refuse(errno).map(drop))?;
        // Like the kernel, line up what huge pages could back.
        let huge =
            flags & MAP_HUGETLB != 0 || address == 0 && length.is_multiple_of(HUGE_PAGE_SIZE);
        let alignment = if huge { HUGE_PAGE_SIZE } else { PAGE_SIZE };
        let placement = Placement { hint: address, length, alignment };
        if flags & MAP_TYPE == MAP_SHARED_VALIDATE {
            // Validation rejects MAP_FIXED_NOREPLACE, on which the usual way depends.
            let pages = space.reserve(placement)?;
            host_map(&pages, flags | MAP_FIXED)
                .or_else(|errno| space.unmap(&pages).and(Err(errno)))?;
            pages
        } else {
            space.place(placement, |pages| host_map(pages, flags))?
        }
    };
    space.record(&pages, attributes);
    lock_if_asked(&mut space, &pages, protection)?;
    Ok(pages.start)
}

/// A file may refuse to be mapped only after `MAP_FIXED` has taken all of the old pages away.
fn forget_if_lost(space: &mut AddressSpace, pages: &Range<u64>) {
    let first = space.mapped().overlapping(pages).next().map(|run| run.start.max(pages.start));
    if first.is_some_and(|page| mapping::sync(Span::new(page, 1), 0) == Err(Errno::ENOMEM)) {
        space.forget(pages);
    }
}

/// Applies `mlockall(MCL_FUTURE)` to a new mapping, which goes again if it is over the limit.
fn lock_if_asked(space: &mut AddressSpace, pages: &Range<u64>, protection: u64) -> SysResult<()> {
    let Some(flags) = space.lock_future else { return Ok(()) };
    if mapping::lock(Span::of(pages), MLOCK_ONFAULT).is_err() {
        space.unmap(pages)?;
        return Err(Errno::EAGAIN);
    }
    if protection != PROT_NONE {
        // Pages that cannot be brought in are no reason to fail.
        let _ = mapping::lock(Span::of(pages), flags);
    }
    Ok(())
}

pub(super) fn munmap(task: &mut Task, address: Addr, length: usize) -> SysResult {
    let (start, length) = (address.untagged(), length as u64);
    let outside = start > TASK_SIZE || length > TASK_SIZE - start;
    Errno::EINVAL.when(outside || length == 0 || !start.is_multiple_of(PAGE_SIZE))?;
    task.process.memory.lock().unmap(&Span::new(start, length).pages())
}

pub(super) fn mprotect(
    task: &mut Task,
    address: Addr,
    length: usize,
    protection: u64,
) -> SysResult {
    let (protection, limits) =
        (task.effective_protection(protection), task.process.memory_limits());
    let span = Span::new(address.address(), length as u64);
    let mut pages = span.pages();
    let mut space = task.process.memory.lock();
    if protection & PROT_WRITE != 0 && limits.data.soft != RLIM_INFINITY {
        space.check_unprotect(&pages, limits)?;
    }
    let result = mapping::protect(span, protection);
    match result {
        Ok(_) if protection & PROT_GROWSDOWN != 0 => pages.start = space.stack_floor(pages.start),
        Ok(_) => {}
        // The pages before the first hole have been changed.
        Err(Errno::ENOMEM) if (length as u64) < TASK_SIZE => match space.mapped().get(&pages.start)
        {
            Some(run) if run.end < pages.end => pages.end = run.end,
            _ => return result,
        },
        Err(_) => return result,
    }
    space.record_protection(&pages, protection);
    result
}

pub(super) fn brk(task: &mut Task, requested: Addr) -> SysResult {
    let (requested, limits) = (requested.address(), task.process.memory_limits());
    let data = &task.process.program.layout.data;
    let mut space = task.process.memory.lock();
    let allowed = (space.heap.start..MAPPING_END).contains(&requested)
        && requested - space.heap.start + (data.end - data.start) <= limits.data.soft;
    if allowed && resize_heap(&mut space, page_ceil(requested), limits).is_ok() {
        space.heap.end = requested;
    }
    Ok(space.heap.end)
}

fn resize_heap(
    space: &mut AddressSpace,
    new_end: u64,
    limits: super::MemoryLimits,
) -> SysResult<()> {
    let old_end = page_ceil(space.heap.end);
    if new_end < old_end {
        Errno::ENOMEM.when(!space.mapped().overlaps(&(new_end..old_end)))?;
        space.unmap(&(new_end..old_end))?;
    } else if new_end > old_end {
        let (protection, flags) = (PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS);
        // The heap keeps a page away from the next mapping.
        Errno::ENOMEM.when(space.mapped().contains(&new_end))?;
        space.check_growth(new_end - old_end, Attributes::new(protection, flags), limits)?;
        space.map_at(&(old_end..new_end), protection, flags, Fd(-1), 0)?;
        lock_if_asked(space, &(old_end..new_end), protection)?;
    }
    Ok(())
}
